/** The tutorials of the site. */

export async function buildTutorials(): Promise<void> {}
