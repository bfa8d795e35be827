//! A failure, in words.

use gridplay::link::{Link, Puzzle};
use gridplay::message::Phrase;
use gridplay::mistakes::Subject;
use gridplay::{Lang, say};

use super::Args;
use super::hunt::{Fault, Suspects};
use super::program::{End, MAX_OUTPUT};
use crate::phrases;

/// How much of a program's output is shown. The longest right answer has 12 lines.
const SHOWN_LINES: usize = 24;
const SHOWN_COLUMNS: usize = 160;

pub fn write<S: Subject>(
    subject: S,
    fault: &Fault<S>,
    suspects: &Suspects<S>,
    args: &Args,
    lang: Lang,
) -> String {
    let Fault { case, run, .. } = fault;
    let (puzzle, input, count) = (args.choice.puzzle, subject.input(case), S::size(case).1);
    let mut out = headline(fault, args, lang);
    if count < fault.found_at {
        let shrunk =
            if puzzle == Puzzle::Statues { phrases::SHRUNK_STATUES } else { phrases::SHRUNK_MOVES };
        out += &(say!(shrunk, fault.found_at, count).text(lang) + "\n");
    }
    let mut section = |title: Phrase, body: &str| out += &format!("\n{}\n{body}", title.text(lang));
    section(phrases::INPUT, &input);
    section(phrases::EXPECTED, &subject.output(case, None));
    section(phrases::ACTUAL, &echo(&run.output, lang));
    if !run.errors.trim().is_empty() {
        let lines: Vec<&str> = run.errors.trim_end().lines().collect();
        let last = &lines[lines.len().saturating_sub(SHOWN_LINES)..];
        section(phrases::ERRORS, &echo(&last.join("\n"), lang));
    }
    if matches!(run.end, End::Finished) {
        let title = match suspects {
            Suspects { mistakes, .. } if mistakes.is_empty() => phrases::MATCHES_NONE,
            Suspects { match_pack: true, .. } => phrases::MATCHES_ALWAYS,
            Suspects { match_pack: false, .. } => phrases::MATCHES_HERE,
        };
        let words = suspects.mistakes.iter().map(|mistake| mistake.summary(lang));
        let items = words.map(|it| format!("- {} [{}]\n  {}\n", it.name, it.id, it.explanation));
        section(title, &items.collect::<String>());
    }
    if let Some(base_url) = args.base_url.as_deref().filter(|url| !url.is_empty()) {
        let mut link = Link::new(puzzle, input);
        link.step = if puzzle == Puzzle::Capture { count as u32 } else { 0 };
        section(phrases::LINK, &(link.url(base_url) + "\n"));
    }
    out
}

/// What went wrong, a sentence a line.
fn headline<S: Subject>(fault: &Fault<S>, args: &Args, lang: Lang) -> String {
    let (number, seed) = (fault.number, args.choice.seed);
    let message = match fault.run.end {
        End::Finished => say!(phrases::WRONG_ANSWER, number, seed),
        End::Crashed(_) => say!(phrases::CRASHED, number, seed),
        End::Hung => say!(phrases::HUNG, number, seed, args.timeout.as_millis() as u32),
        End::Flooded => say!(phrases::FLOODED, number, seed, MAX_OUTPUT >> 10),
    };
    let mut out = message.text(lang) + "\n";
    if let End::Crashed(status) = fault.run.end {
        out += &(phrases::ENDED_WITH.fill(lang, &[&status]) + "\n");
    }
    if fault.run.ignored_input {
        out += &format!("{}\n", phrases::UNREAD.text(lang));
    }
    out
}

/// A program's text, cut short, with nothing in it that a terminal would obey or hide.
fn echo(text: &str, lang: Lang) -> String {
    if text.trim().is_empty() {
        return format!("{}\n", phrases::NOTHING.text(lang));
    }
    let mut out = String::new();
    let mut lines = text.trim_end().lines();
    for line in lines.by_ref().take(SHOWN_LINES) {
        let mut characters = line.chars();
        for character in characters.by_ref().take(SHOWN_COLUMNS) {
            match character {
                '"' | '\'' | '\\' => out.push(character),
                _ => out.extend(character.escape_debug()),
            }
        }
        out += if characters.next().is_some() { "…\n" } else { "\n" };
    }
    if lines.next().is_some() {
        out += "…\n";
    }
    out
}
