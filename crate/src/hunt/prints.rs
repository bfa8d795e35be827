//! Telling a program's answer from its debugging prints.
//!
//! An answer starts with a heading: a line that is just `WIN` or `LOSE`, or `0`, `1` or `2`. Prints
//! come before the answer as a rule, so the answer is the one under the last heading. Where that
//! could be mistaken, the output is left whole.

use super::output::{lines, same_output};
use super::subject::Subject;
use super::wording::excerpt;
use super::{Wording, phrases};

/// An output, parted into the answer and the rest.
pub struct Split {
    /// A well-formed answer, right or wrong.
    pub answer: String,
    /// How many lines are prints.
    count: usize,
    /// The first print, cut short.
    pub example: String,
    /// The answer's line as it was printed, if a print stands before the answer on that line.
    shared_line: Option<String>,
}

impl Split {
    /// Says what has to go from the output.
    pub fn advice(&self) -> Wording {
        match &self.shared_line {
            Some(line) if self.count == 1 => {
                Wording::fill(phrases::PADDED, &[line, &self.answer.trim_end()])
            }
            _ => with_advice(Wording::fill(phrases::EXTRA_LINES, &[&self.count, &self.example])),
        }
    }
}

/// `sentence`, and then where prints belong.
pub fn with_advice(sentence: Wording) -> Wording {
    Wording::new(|lang| phrases::TO_STANDARD_ERROR.fill(lang, &[&sentence.text(lang)]))
}

/// Parts `output`, if it has prints and its answer can be told from them.
pub fn split<S: Subject>(subject: S, case: &S::Case, output: &str) -> Option<Split> {
    let all: Vec<&str> = lines(output).filter(|line| !is_blank(line)).collect();
    let headings: Vec<usize> = (0..all.len()).filter(|&at| is_heading(subject, all[at])).collect();
    let Some((&last, earlier)) = headings.split_last() else {
        return split_last_line(subject, case, &all);
    };
    let taken = subject.answer_lines(case, &all[last..])?;
    let answer = join(&all[last..], &taken);
    let is_taken = |at: usize| at >= last && taken.contains(&(at - last));
    let prints: Vec<&str> = (0..all.len()).filter(|&at| !is_taken(at)).map(|at| all[at]).collect();
    let example = excerpt(prints.first()?);
    if subject.wrong_form(case, &answer).is_some() {
        return None;
    }

    // An earlier answer may be the real one, from a program that goes on when it should stop.
    let rivals: Vec<String> = (earlier.iter().zip(&headings[1..]))
        .filter_map(|(&from, &to)| {
            let part = &all[from..to];
            let taken = || subject.answer_lines(case, part).unwrap_or(vec![0]);
            S::is_final(part).then(|| join(part, &taken()))
        })
        .collect();
    if !rivals.is_empty() {
        let expected = subject.output(case, &[]);
        let is_right = |it: &String| same_output(it, &expected);
        let has_other_lines = prints.len() > rivals.iter().map(|it| it.lines().count()).sum();
        let ends_output = is_taken(all.len() - 1);
        if !has_other_lines || !ends_output || !is_right(&answer) && rivals.iter().any(is_right) {
            return None;
        }
    }
    Some(Split { answer, count: prints.len(), example, shared_line: None })
}

/// A print with no line break after it shares its line with the answer, as in `t=7 WIN`. A digit
/// there could be anything, so only a word is taken, and only if it is the one such word.
fn split_last_line<S: Subject>(subject: S, case: &S::Case, all: &[&str]) -> Option<Split> {
    let words = all.iter().flat_map(|line| line.split(|it: char| !it.is_alphabetic()));
    let mut verdicts = words.filter(|word| is_heading(subject, word));
    let (word, line) = (verdicts.next()?, all.last()?);
    let before = line.strip_suffix(word)?;
    // Any other character there is more likely rubbish in the answer than the end of a print.
    let has_print = !is_blank(before)
        && before.ends_with(|it: char| it.is_ascii_graphic() || matches!(it, ' ' | '\t' | '：'));
    (has_print && verdicts.next().is_none() && subject.wrong_form(case, word).is_none()).then(
        || Split {
            answer: format!("{word}\n"),
            count: all.len(),
            example: excerpt(all[0]),
            shared_line: Some(excerpt(line)),
        },
    )
}

fn is_blank(line: &str) -> bool {
    line.chars().all(|it| it.is_whitespace() || it.is_control() || it == '\u{feff}')
}

/// Whether `line` starts an answer, perhaps with a slip of form.
fn is_heading(subject: impl Subject, line: &str) -> bool {
    const LONGEST: usize = "LOSE".len();
    let line = line.trim();
    line.len() <= LONGEST && subject.starts_answer(&line.to_ascii_lowercase())
}

fn join(lines: &[&str], taken: &[usize]) -> String {
    taken.iter().flat_map(|&at| [lines[at], "\n"]).collect()
}
