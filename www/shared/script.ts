/** Runs a classic script: the one way to load code from `file://`, across origins and under CSP. */
export function loadScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}
