//! A hunt's report, for a terminal or for another program.

use gridplay::Lang;
use gridplay::hunt::{Outcome, Report, Setting, Summary, Wording};
use gridplay::link::Link;
use gridplay::statues::Judge;
use serde::Serialize;

use super::Args;
use crate::phrases;

/// How much of a program's output is shown. The longest right answer has 12 lines.
const SHOWN_LINES: usize = 24;
const SHOWN_COLUMNS: usize = 160;

pub fn json(report: &Report) -> String {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Faults<'a> {
        #[serde(flatten)]
        first: &'a Summary,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        other_faults: Vec<&'a Summary>,
    }
    let other_faults = report.other_faults.iter().map(|fault| &fault.summary).collect();
    serde_json::to_string(&Faults { first: &report.summary, other_faults })
        .expect("it holds only text and numbers")
        + "\n"
}

pub fn text(report: &Report, args: &Args, lang: Lang) -> String {
    let summary = &report.summary;
    let mut out = format!("{}\n", report.headline.text(lang));
    out += &sentences(report.shrunk.as_slice(), lang);
    out += &sentences(&report.explanation, lang);
    for setting in &report.settings {
        let option = match setting {
            Setting::Timeout if summary.outcome == Outcome::Timeout => phrases::TRY_TIMEOUT,
            Setting::Judge(Judge::Baekjoon) => phrases::TRY_BAEKJOON,
            Setting::Judge(Judge::Codeforces) => phrases::TRY_CODEFORCES,
            _ => continue,
        };
        out += &format!("{}\n", option.text(lang));
    }
    let mut section = |title: &str, body: &str| out += &format!("\n{title}\n{body}");
    let (title, output) = match &summary.answer {
        Some(answer) if !report.only_prints => (phrases::ANSWER, Some(answer)),
        _ => (phrases::ACTUAL, summary.actual.as_ref()),
    };
    let texts = [
        (phrases::INPUT, summary.input.clone()),
        (phrases::EXPECTED, summary.expected.clone()),
        (title, output.map(|output| echo(output, lang))),
    ];
    for (title, body) in texts {
        body.inspect(|body| section(title.text(lang), body));
    }
    if !report.errors.trim().is_empty() {
        let lines: Vec<&str> = report.errors.trim_end().lines().collect();
        let last = &lines[lines.len().saturating_sub(SHOWN_LINES)..];
        section(phrases::ERRORS.text(lang), &echo(&last.join("\n"), lang));
    }
    if let Some(diagnosis) = &report.diagnosis {
        let items = report.suspects.iter().map(|it| {
            format!("- {} [{}]\n  {}\n", it.name.text(lang), it.id, it.explanation.text(lang))
        });
        section(diagnosis.text(lang), &items.collect::<String>());
    }
    if let Some(base_url) = args.base_url.as_deref().filter(|url| !url.is_empty())
        && let Some(view) = &report.view
    {
        let mut link = Link::new(args.choice.puzzle, view.text.clone());
        link.step = view.step;
        section(phrases::LINK.text(lang), &(link.url(base_url) + "\n"));
    }
    for fault in &report.other_faults {
        section(phrases::ANOTHER_FAULT.text(lang), &text(fault, args, lang));
    }
    out
}

/// What goes to standard error: the report's notes, and the options that bear on them.
pub fn notes(report: &Report, lang: Lang) -> String {
    let options = report.settings.iter().filter_map(|setting| match setting {
        Setting::Timeout if report.summary.outcome != Outcome::Timeout => {
            Some(phrases::TRY_TIMEOUT)
        }
        Setting::Strict => Some(phrases::TRY_STRICT),
        _ => None,
    });
    let options: String = options.map(|option| format!("{}\n", option.text(lang))).collect();
    sentences(&report.notes, lang) + &options
}

fn sentences(all: &[Wording], lang: Lang) -> String {
    all.iter().map(|sentence| format!("{}\n", sentence.text(lang))).collect()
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
