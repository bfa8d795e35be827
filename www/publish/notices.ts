/** Licence notices as text: for the site, the package, and each file that the playground exports. */

/** One text of a licence, and the works that are under it. `tools/notices/` gathers these. */
export interface Licence {
  terms: string;
  works: {
    /** Its name, version and address. */
    title: string;
    /** What stands above the terms in its own copy of them. */
    copyright: string;
    /** The built files that hold it, such as `gridplay.js`. */
    scripts: string[];
  }[];
}

const RULE = "=".repeat(72);

/** The notices of all that is in `scripts`. Works that have the same terms share one copy of them. */
export function noticesOf(licences: Licence[], scripts: string[]): string {
  const sections = licences.flatMap(({ terms, works }) => {
    const titlesByCopyright = new Map<string, string>();
    for (const { title, copyright, scripts: holders } of works) {
      if (!holders.some((it) => scripts.includes(it))) continue;
      titlesByCopyright.set(copyright, `${titlesByCopyright.get(copyright) ?? ""}* ${title}\n`);
    }
    const heads = [...titlesByCopyright].map(([copyright, titles]) => (titles + copyright).trim());
    return heads.length > 0 ? [[RULE, ...heads, terms].join("\n\n")] : [];
  });
  const top = "gridplay includes these works (*). The terms of each follow its group.";
  return `${[top, ...sections].join("\n\n")}\n`;
}

/** The same as a comment of HTML. */
export function noticesComment(licences: Licence[], scripts: string[]): string {
  return `<!--\n${noticesOf(licences, scripts).replace(/--(?=!?>)/g, "-- ")}-->`;
}
