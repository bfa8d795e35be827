import { scriptAddress } from "./site.js";

const tried = new Set<string>();
const loading = new Map<string, Promise<unknown>>();

/** Runs a classic script: the one way to load code from `file://`, across origins and under CSP. */
export async function loadScript(src: string): Promise<unknown> {
  // A second try must not get the first one's answer from the cache: that may be a page of HTML.
  if (tried.has(src))
    await fetch(src, { cache: "reload", mode: "no-cors" }).then((it) => it.blob(), String);
  tried.add(src);
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(script, { onload, onerror }));
  }).catch((error) => {
    script.remove();
    throw error;
  });
}

/** The global that the site's script `src` sets, or `undefined` if it does not load. The next call tries again. */
export async function loadGlobal<Name extends keyof typeof globalThis>(name: Name, src: string) {
  if (!globalThis[name]) {
    const done = () => loading.delete(src);
    if (!loading.has(src)) loading.set(src, loadScript(scriptAddress(src)).then(done, done));
    await loading.get(src);
  }
  return globalThis[name];
}
