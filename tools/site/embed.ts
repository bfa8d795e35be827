/** The parts of the site that put a board elsewhere. */

export async function buildEmbed(): Promise<void> {}
