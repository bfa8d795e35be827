/** How the reader's program for a lesson's code exercise is told from the user's other programs. */

const PREFIX = "exercise-";

/** Starts the `localStorage` key of each tick. A code exercise's goes on with its record's id. */
export const SOLVED = "gridplay.solved.";

/** The `sessionStorage` key of the exercise that Find my bug has shown, until its lesson is back on screen. */
export const VISITED = "gridplay.exercise";

/** The id of the record for the exercise with this hash. It is the same on every computer. */
export const exerciseId = (key: string) => PREFIX + key;

export const isExerciseId = (id: string) => id.startsWith(PREFIX);
