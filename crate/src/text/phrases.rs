//! What there is to say about any text.

crate::phrases! {
    TOO_LARGE = "too-large", "The text is over 16 MiB.", "文本超过 16 MiB。";
    ENCODING = "encoding",
        "The file is not UTF-8 or UTF-16 text. Save it as UTF-8.",
        "文件不是 UTF-8 或 UTF-16 文本，请另存为 UTF-8。";
    TITLE = "title", "This title line is skipped.", "已跳过这行标题。";
    OUTPUT = "sample-output",
        "The sample's output, from here on, is skipped.",
        "已跳过从这里开始的样例输出。";
    ABOVE = "surroundings",
        "The text above the puzzle is skipped.",
        "已跳过题目数据上方的文字。";
    BELOW = "surroundings",
        "The text below the puzzle, from here on, is skipped.",
        "已跳过题目数据下方从这里开始的文字。";
    NOT_A_NUMBER = "not-a-number", "Expected a number, found {0}.", "这里应是数字，却是 {0}。";
}
