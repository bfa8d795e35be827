// Pressing a button by its name, which may first take the opening of a menu or a fold.

/** The playground's buttons that may be one step away. */
const FOLDED = new RegExp(
  `^(${[
    "Copy link|Embed|Add to (the|a new) lesson|Copy (in|out)put|Download|复制链接|嵌入|加入新?教程",
    "Lessons|Saved work|(Dark|Light) theme|教程|存档",
    "Sample 4|A narrow escape|A wrong turn|A wide board|Walking in is safe|With side lines",
    "A diagram|An exercise|Open a file|New puzzle|Start a game|Play on from this game",
  ].join("|")})$`,
);

/** The button called `name` in `scope`, once it can be seen. */
export async function reach(scope, name) {
  const control = scope.getByRole("button", { name, exact: true });
  if (!FOLDED.test(name)) return control;
  const fold = scope.locator(
    `details:not([open]):has(button:text-is("${name}")) > summary:visible`,
  );
  await control.or(fold).first().waitFor();
  if ((await control.count()) === 0) await fold.click();
  return control;
}

/** Opens the fold with the engine's games and puzzles. */
export const openPractice = (page) => reach(page, "New puzzle");

export const press = async (scope, name) => (await reach(scope, name)).click();
