/** Where the site's files are, as seen from the playground or from a tutorial. */

/**
 * The address of one of the site's scripts. Each build has a folder of its own for them, and the
 * page's `gridplay.js` came from there. So a page never loads a script of another build.
 */
export function scriptAddress(name: string): string {
  const first = document.querySelector<HTMLScriptElement>('script[src$="/gridplay.js"]');
  return new URL(name, first?.src ?? document.baseURI).href;
}

/** The address of a file outside that folder. `path` starts from the folder of `index.html`. */
export const siteAddress = (path: string) => scriptAddress(`../${path}`);

/** Whether the page can keep files for use with no network. It cannot on plain HTTP or `file://`. */
export const canKeepFiles = () => location.protocol !== "file:" && "caches" in globalThis;

/** The window's event for each compiler's file that “Use offline” has fetched. Its `detail` is the file's name. */
export const FILE_KEPT = "gridplay:file-kept";

/** The notices of all that the site bundles. The package has a file of the same name. */
export const LICENCES_FILE = "gridplay-licenses.txt";
