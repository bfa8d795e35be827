//! Share links: whole, damaged, newer and too large.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridplay::link::{Link, LinkError, Puzzle};
use gridplay::text::MAX_BYTES;
use miniz_oxide::deflate::compress_to_vec;
use proptest::collection::btree_map;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const HEADER: &[u8] = b"{\"puzzle\":\"capture\"}\n";

fn fragment(deflated: &[u8]) -> String {
    format!("1.{}", URL_SAFE_NO_PAD.encode(deflated))
}

fn read_state(state: &[u8]) -> Result<Link, LinkError> {
    Link::parse(&fragment(&compress_to_vec(state, 1)))
}

fn links() -> impl Strategy<Value = Link> {
    let puzzle = prop_oneof![Just(Puzzle::Statues), Just(Puzzle::Capture)];
    (puzzle, any::<u32>(), btree_map("(?s).{0,9}", "(?s).{0,9}", 0..4), "(?s).{0,200}")
        .prop_map(|(puzzle, step, options, text)| Link { puzzle, step, options, text })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_link_reads_back_with_or_without_its_address(link in links()) {
        let url = link.url("https://example.org/play/?v=1.5#old");
        prop_assert_eq!(&url, &format!("https://example.org/play/?v=1.5#{}", link.fragment()));
        for written in [link.fragment(), link.url(""), format!(" {url}\r\n")] {
            prop_assert_eq!(Link::parse(&written), Ok(link.clone()));
        }
    }

    #[test]
    fn a_link_cut_anywhere_is_damaged(link in links()) {
        let fragment = link.fragment();
        for end in (0..fragment.len()).rev().step_by(5) {
            prop_assert_eq!(Link::parse(&fragment[..end]), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn what_is_no_link_is_damaged() {
    for url in
        ["https://example.org/", "192.0.2.1/play/", "#intro", "0.AA", "+2.AA", "1.a b", "1.____"]
    {
        assert_eq!(Link::parse(url), Err(LinkError::Damaged), "{url}");
    }
    let padded = [b" ".repeat(5000), HEADER.to_vec()].concat();
    for state in [
        &b"{\"puzzle\":\"capture\"}"[..],
        b"{\"puzzle\":\"chess\"}\n",
        b"{\"puzzle\":\"capture\",\"step\":-1}\n",
        b"{\"puzzle\":\"capture\"}\n\xff",
        b"4 0\n",
        &padded,
    ] {
        assert_eq!(read_state(state), Err(LinkError::Damaged));
    }
}

#[test]
fn a_later_version_is_told_apart_and_a_later_field_is_passed_over() {
    for url in ["2.AA", "https://example.org/#10.any/thing"] {
        assert_eq!(Link::parse(url), Err(LinkError::Newer));
    }
    let link = read_state(b"{\"puzzle\":\"capture\",\"later\":[1]}\n4 0");
    assert_eq!(link, Ok(Link::new(Puzzle::Capture, "4 0")));
}

#[test]
fn the_text_limit_is_exact() {
    let length = |bytes| read_state(&[HEADER, &vec![b' '; bytes]].concat()).map(|l| l.text.len());
    assert_eq!(length(MAX_BYTES), Ok(MAX_BYTES));
    assert_eq!(length(MAX_BYTES + 1), Err(LinkError::TooLarge));
}

#[test]
fn inflating_stops_at_the_limit() {
    // The stream is cut near its end: whoever inflated that far would call it damaged.
    let deflated = compress_to_vec(&[HEADER, &vec![b' '; MAX_BYTES + (1 << 20)]].concat(), 1);
    assert_eq!(Link::parse(&fragment(&deflated[..deflated.len() - 9])), Err(LinkError::TooLarge));
}
