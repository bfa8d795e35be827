//! A lesson in the Markdown that Luogu reads.
#![cfg(feature = "engine")]

use gridplay::Lang;
use gridplay::lesson::illustrate_for_luogu;
use proptest::prelude::*;

fn posted(markdown: &str) -> String {
    illustrate_for_luogu(markdown, "a", Lang::En).unwrap().markdown
}

fn check(cases: &[(&str, &str)]) {
    for (markdown, post) in cases {
        for end in ["\n", "\r\n"] {
            let [markdown, post] = [markdown, post].map(|it| format!("{it}\n").replace('\n', end));
            assert_eq!(posted(&markdown), post, "{markdown:?}");
        }
    }
}

#[test]
fn details_become_folds() {
    check(&[
        (
            "<details>\n<summary>Why <b>$a[i]$</b> < <code>n</code>?</summary>\n\nSo.\n\n</details>",
            ":::info[Why $a[i]$ < `n`?]\n\nSo.\n\n:::",
        ),
        ("<DETAILS open><summary>[</summary>So.</DETAILS>", ":::info[&#91;]{open}\n\nSo.\n\n:::"),
        (
            "> Ask. <details>So.</details> On.",
            "> Ask. \n>\n> :::info\n>\n> So.\n>\n> :::\n>\n> On.",
        ),
        (
            "<details>\n    <summary>A</summary>\n    <details>\n        So.\n    </details>\n</details>",
            "::::info[A]\n\n:::info\n\nSo.\n\n:::\n\n::::",
        ),
        (
            "- <details>\n\n  <summary>A</summary>\n\n  So.\n  </details>",
            "- :::info[A]\n\n  So.\n  \n  :::",
        ),
    ]);
}

#[test]
fn admonitions_and_tabs_become_folds() {
    check(&[
        (
            "??? danger \"A\"\n\n\tSo.\n\n\t    code\nOn.",
            ":::error[A]\n\nSo.\n\n    code\n:::\nOn.",
        ),
        (
            "=== \"C++\"\n    !!! tip\n        So.\n=== \"Python\"\n    On.",
            "::::info[C++]{open}\n:::success[Tip]{open}\nSo.\n:::\n::::\n:::info[Python]{open}\nOn.\n:::",
        ),
        ("> ??? note\n>     So.", "> :::info[Note]\n> So.\n> :::"),
        (
            ":::tip Mind\n::: details Why\nSo.\n:::\n:::",
            "::::success[Mind]{open}\n:::info[Why]\nSo.\n:::\n::::",
        ),
    ]);
}

#[test]
fn front_matter_leaves_only_its_title() {
    check(&[
        ("+++\ntitle = \"A \\\"b\\\"\"\n+++\n\nSo.", "# A \"b\"\n\nSo."),
        ("---\ntitle: A # c\n---\n\n# A", "# A"),
    ]);
}

#[test]
fn what_luogu_reads_already_is_kept() {
    for markdown in [
        "::::info[$a$]{open}\n:::align{center}\n$ n $\n:::\n::::\n\n::cute-table{tuack}\n",
        "`<details>`\n\n```html\n<details>\n??? a\n    b\n```\n\n<!--\n<details>\n-->\n",
    ] {
        assert_eq!(posted(markdown), markdown);
    }
}

#[test]
fn exercises_have_the_numbers_that_the_reader_gives_them() {
    let blocks = [
        "capture\n4 0",
        "capture\n4\n//: exercise Take one.\n1 2 2 2",
        "cpp\n// gridplay: solve statues",
        "cpp\n// solve statues",
        "statues\n//: options hide-verdict compact\n.A\nM.",
        "statues\n//: options hide-verdict\n.A\nM.",
        "python\n# gridplay: solve capture",
    ];
    let post = posted(&blocks.map(|block| format!("```{block}\n```\n")).concat());
    assert_eq!(
        Vec::from_iter(post.lines().filter(|line| line.contains("Exercise"))),
        [
            "**Exercise 1.** Take one.",
            "**Exercise 2.** Complete this program.",
            "**Exercise 3.** Can Maria reach Anna? If so, how?",
            "**Exercise 4.** Complete this program.",
        ]
    );
    assert!(post.ends_with("program.\n\n```python\n# gridplay: solve capture\n```\n"), "{post}");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]
    #[test]
    fn any_jumble_of_marks_keeps_its_words(
        pieces in prop::collection::vec(prop::sample::select(&[
            "\n", "\n", "\n\n", "\r\n", "\r", "    ", "\t", "> ", "- ", "\u{feff}", "\u{3000}", "红", "<",
            "<details>", "</details>", "<summary>", "</summary>", "<!--", "-->", "```", ":::", "::::",
            ":::info[", "]", "??? a", "=== \"b\"", "::cute-table", "\n\n甲\n\n",
        ]), 0..24),
    ) {
        let markdown = pieces.concat();
        prop_assert_eq!(posted(&markdown).matches('甲').count(), markdown.matches('甲').count());
    }
}

#[test]
fn code_flags_become_luogus() {
    check(&[
        (
            "So:\n```cpp title=\"a b_c.cpp\" linenums=\"1\" hl_lines=\"2 4-5\"\nx\n```",
            "So:\n\n**a b\\_c.cpp**\n\n```cpp line-numbers lines=2,4-5\nx\n```",
        ),
        ("~~~~ { .py .copy title='红' linenums=0 }\nx\n~~~~", "**红**\n\n~~~~py\nx\n~~~~"),
        ("``` hl_lines=\"1\"\nx\n```", "```text lines=1\nx\n```"),
        ("> - ```c title=a\n>   x\n>   ```", "> - **a**\n>\n>   ```c\n>   x\n>   ```"),
        (
            "=== \"C\"\n\n    ```c linenums=\"7\"\n    x\n    ```",
            ":::info[C]{open}\n\n```c line-numbers\nx\n```\n:::",
        ),
    ]);
    let unchanged =
        ["```cpp  lines=2-3 line-numbers\nx\n```", "````md\n```c title=\"a\"\n```\n````"];
    check(&unchanged.map(|it| (it, it)));
}
