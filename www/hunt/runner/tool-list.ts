/** The files that the compilers are made of. The service worker reads this too, so it uses no DOM. */

import { libraryName, type Target, yearOf } from "./target.js";

/** A gzipped file in `runner/`. Its `path` is `COMPILER/NAME.HASH.bin`, with a hash of its content. */
export interface Tool {
  name: string;
  path: string;
  size: number;
}

export type Tools = Record<"clang" | "python", Tool[]>;

/** The build fills this in. */
declare const TOOLS: Tools;

export const toolsByCompiler = () => Object.values(TOOLS);

/** Whether it is the precompiled library of one standard of C++. */
export const isLibrary = ({ name }: Tool) => name.endsWith(".pch");

/** Of the precompiled libraries C needs none, and C++ that of its standard. */
export function toolsOf({ language, standard }: Pick<Target, "language" | "standard">): Tool[] {
  if (language === "python") return TOOLS.python;
  const library = language === "cpp" && libraryName(yearOf(standard));
  return TOOLS.clang.filter((tool) => !isLibrary(tool) || tool.name === library);
}

export const sizeOf = (tools: Tool[]) => tools.reduce((sum, { size }) => sum + size, 0);

/** The cache that keeps the tools from `folder`, which is the address of a site's `runner/`. */
export const openToolCache = (folder: string) => caches.open(`gridplay ${folder}`);
