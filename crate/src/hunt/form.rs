//! Slips of form: the right answer, printed in a way that a judge refuses.

use super::output::{is_row, lines};
use super::prints::{Split, with_advice};
use super::statues::Statues;
use super::subject::Subject;
use super::wording::excerpt;
use super::{Wording, phrases};
use crate::message::Phrase;
use crate::statues::Judge;

/// What is wrong with the form of an output.
#[derive(Default)]
pub struct Slips {
    pub sentences: Vec<Wording>,
    /// Whether the answer is right apart from these slips.
    pub is_all: bool,
    /// The other judge, if the output is in its form.
    pub judge: Option<Judge>,
}

impl Slips {
    /// The slips in `actual`, which a judge does not take for `expected`.
    pub fn find(subject: impl Subject, expected: &str, actual: &str) -> Self {
        let other = subject.judge().map(|judge| match judge {
            Judge::Luogu | Judge::Codeforces => (Judge::Baekjoon, phrases::BAEKJOON_FORM),
            Judge::Baekjoon => (Judge::Codeforces, phrases::CODEFORCES_FORM),
        });
        match other.filter(|&(judge, _)| Statues(judge).starts_answer(&squash(actual))) {
            Some((judge, phrase)) => {
                Self { sentences: vec![phrase.into()], is_all: true, judge: Some(judge) }
            }
            None => Self::against(subject, expected, actual, phrases::ONLY_FORM),
        }
    }

    /// The slip of a right answer that comes with prints.
    pub fn of_prints(split: &Split) -> Self {
        let advice = split.advice();
        let sentence = Wording::new(|lang| phrases::ONLY_FORM.fill(lang, &[&advice.text(lang)]));
        Self { sentences: vec![sentence], is_all: true, judge: None }
    }

    /// The wrong answer that `actual` gives, if it gives one with slips, and what they are.
    pub fn in_wrong_answer<S: Subject>(
        subject: S,
        case: &S::Case,
        actual: &str,
    ) -> Option<(String, Vec<Wording>)> {
        subject.possible_answers(case, actual).into_iter().find_map(|answer| {
            let slips = Self::against(subject, &answer, actual, phrases::FORM_TOO);
            slips.is_all.then_some((answer, slips.sentences))
        })
    }

    /// How `actual` differs from `answer`. If only in form, the first sentence starts with `opening`.
    fn against(subject: impl Subject, answer: &str, actual: &str, opening: Phrase) -> Self {
        let mut slips = if squash(actual) == squash(answer) {
            Self { sentences: spelling(answer, actual), is_all: true, judge: None }
        } else {
            extras(subject, answer, actual).unwrap_or_default()
        };
        if let Some(first) = slips.sentences.first_mut().filter(|_| slips.is_all) {
            *first = Wording::new(|lang| opening.fill(lang, &[&first.text(lang)]));
        }
        slips
    }
}

fn is_invisible(character: char) -> bool {
    character.is_control() && !character.is_whitespace() || character == '\u{feff}'
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !character.is_whitespace() && !is_invisible(character))
}

/// What shows of `text`, in lower case.
pub fn squash(text: &str) -> String {
    visible(text).map(|character| character.to_ascii_lowercase()).collect()
}

/// How two texts differ that are the same when squashed.
fn spelling(expected: &str, actual: &str) -> Vec<Wording> {
    let mut sentences = Vec::new();
    if let Some(character) = actual.chars().find(|&character| is_invisible(character)) {
        let code = format!("U+{:04X}", u32::from(character));
        sentences.push(Wording::fill(phrases::INVISIBLE, &[&code]));
    }
    let actual: String = actual.chars().filter(|&character| !is_invisible(character)).collect();
    let starts_blank = |line: &str| line.starts_with(char::is_whitespace);
    if starts_blank(&actual) || lines(&actual).any(starts_blank) {
        sentences.push(phrases::LEADING_SPACE.into());
    }
    let actual = actual.trim_start();
    if lines(actual).map(squash).ne(lines(expected).map(squash)) {
        sentences.push(phrases::LINE_BREAKS.into());
    } else if lines(actual).any(|line| line.trim().contains(char::is_whitespace)) {
        let has_board = lines(expected).any(is_row);
        sentences.push(if has_board { phrases::SPACED_CELLS } else { phrases::SPACED_WORD }.into());
    }
    let mut letters = visible(actual);
    let miswritten = lines(expected).find_map(|line| {
        let written: String = letters.by_ref().take(line.len()).collect();
        (written != line).then(|| Wording::fill(phrases::LETTER_CASE, &[&written, &line]))
    });
    sentences.extend(miswritten);
    sentences
}

/// What else `actual` holds, if it holds the lines of `expected`.
fn extras(subject: impl Subject, expected: &str, actual: &str) -> Option<Slips> {
    let mut others: Vec<&str> = lines(actual).filter(|line| !line.is_empty()).collect();
    let (mut end, mut padded) = (others.len(), None);
    for wanted in expected.lines().rev() {
        let find =
            |matches: &dyn Fn(&str) -> bool| others[..end].iter().rposition(|it| matches(it));
        let has_word = |line: &str| {
            !is_row(wanted) && line.split(|it: char| !it.is_alphanumeric()).any(|it| it == wanted)
        };
        let whole = find(&|line| squash(line) == squash(wanted));
        end = whole.or_else(|| find(&has_word))?;
        let line = others.remove(end);
        padded = padded.or(whole.is_none().then_some((line, wanted)));
    }
    let rival = others.iter().find(|line| subject.starts_answer(&squash(line)));
    let is_like_answer = |line: &&str| {
        subject.starts_answer(&squash(line)) || is_row(line) || matches!(*line, "red" | "blue")
    };
    // Debugging prints come before the answer, so a later one may be the program's real one.
    let later = others[end..].iter().rfind(|line| subject.starts_answer(&squash(line)));
    // So may a second board under the same heading.
    let rows = lines(expected).filter(|line| is_row(line)).count();
    let spare_rows: Vec<_> = others[end..].iter().filter(|line| is_row(line)).collect();
    let later =
        later.or(spare_rows.first().copied().filter(|_| (1..=spare_rows.len()).contains(&rows)));
    let mut slips = Slips { is_all: true, ..Slips::default() };
    match (later.or(rival), padded) {
        // The answer is the other one, and the word was there by chance.
        (Some(_), Some(_)) => return None,
        (Some(rival), None) if later.is_some() || others.iter().all(is_like_answer) => {
            let sentence = Wording::fill(phrases::SECOND_ANSWER, &[&excerpt(rival)]);
            slips.sentences.push(with_advice(sentence));
            slips.is_all = false;
        }
        _ => {
            if let Some((line, wanted)) = padded {
                slips.sentences.push(Wording::fill(phrases::PADDED, &[&excerpt(line), &wanted]));
            }
            if let Some(line) = others.first() {
                let sentence =
                    Wording::fill(phrases::EXTRA_LINES, &[&others.len(), &excerpt(line)]);
                slips.sentences.push(with_advice(sentence));
            }
        }
    }
    Some(slips)
}
