//! Share links: a format version, a dot, then the state as raw deflate in base64url.
//!
//! The state is one line of JSON (puzzle, step and options), then the puzzle text as it is.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};

use crate::Lang;
pub use crate::Puzzle;
use crate::text::MAX_BYTES;

const VERSION: &str = "1";
const MAX_HEADER_BYTES: usize = 4096;

mod phrases {
    crate::phrases! {
        NEWER = "", "The link was made by a newer gridplay.", "这个链接来自更新版本的 gridplay。";
        DAMAGED = "", "The link is cut off or damaged.", "链接不完整或已损坏。";
        TOO_LARGE = "", "The link's text is over 16 MiB.", "链接中的文本超过 16 MiB。";
    }
}

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// Which puzzle the text is.
    pub puzzle: Puzzle,
    /// The turn or move shown.
    #[serde(default)]
    pub step: u32,
    /// Attributes of the board element, such as `mode` or `allow-jumps`.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    /// The puzzle text.
    #[serde(skip)]
    pub text: String,
}

/// Why a link cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum LinkError {
    /// Its version is one this release does not know.
    Newer,
    /// It is not a whole link.
    Damaged,
    /// Its text is over the limit.
    TooLarge,
}

impl LinkError {
    /// The cause, as a sentence.
    pub fn text(self, lang: Lang) -> &'static str {
        let phrase = match self {
            Self::Newer => phrases::NEWER,
            Self::Damaged => phrases::DAMAGED,
            Self::TooLarge => phrases::TOO_LARGE,
        };
        phrase.text(lang)
    }
}

impl Link {
    /// A link to the start of `text`, with no options.
    pub fn new(puzzle: Puzzle, text: impl Into<String>) -> Self {
        Self { puzzle, step: 0, options: BTreeMap::new(), text: text.into() }
    }

    /// The part of the address after `#`.
    pub fn fragment(&self) -> String {
        let header = serde_json::to_string(self).expect("the header has only string keys");
        let deflated = compress_to_vec(format!("{header}\n{}", self.text).as_bytes(), 9);
        format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(deflated))
    }

    /// The whole address, for a playground served at `base_url`.
    pub fn url(&self, base_url: &str) -> String {
        let page = base_url.split('#').next().unwrap_or_default();
        format!("{page}#{}", self.fragment())
    }

    /// Reads a whole address or just its fragment, inflating no more than the text limit.
    pub fn parse(url: &str) -> Result<Self, LinkError> {
        let fragment = url.trim().rsplit('#').next().unwrap_or_default();
        let (version, payload) = fragment.split_once('.').ok_or(LinkError::Damaged)?;
        if version != VERSION {
            // An address such as 192.0.2.1 also starts with a number and a dot.
            let is_later = matches!(version.as_bytes(), [b'1'..=b'9', ..])
                && version.bytes().all(|byte| byte.is_ascii_digit())
                && (url.contains('#') || !payload.contains('.'));
            return Err(if is_later { LinkError::Newer } else { LinkError::Damaged });
        }
        let deflated = URL_SAFE_NO_PAD.decode(payload).map_err(|_| LinkError::Damaged)?;
        let state = decompress_to_vec_with_limit(&deflated, MAX_HEADER_BYTES + MAX_BYTES).map_err(
            |error| match error.status {
                TINFLStatus::HasMoreOutput => LinkError::TooLarge,
                _ => LinkError::Damaged,
            },
        )?;
        let state = String::from_utf8(state).map_err(|_| LinkError::Damaged)?;
        let (header, text) = state
            .split_once('\n')
            .filter(|(header, _)| header.len() < MAX_HEADER_BYTES)
            .ok_or(LinkError::Damaged)?;
        if text.len() > MAX_BYTES {
            return Err(LinkError::TooLarge);
        }
        let link: Self = serde_json::from_str(header).map_err(|_| LinkError::Damaged)?;
        Ok(Self { text: text.to_owned(), ..link })
    }
}
