/** The commit whose interfaces and stored formats every later one keeps. */
export const RELEASE = "a94efcf";
