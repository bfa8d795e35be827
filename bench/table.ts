/** Prints Markdown that also lines up in a terminal. The first line is the headings. */
export function printTable(lines: string[][]): void {
  const widths = (lines[0] ?? []).map((_, at) =>
    Math.max(...lines.map((line) => line[at]?.length ?? 0)),
  );
  const rule = widths.map((width) => "-".repeat(width));
  for (const line of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${line.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`);
  }
}
