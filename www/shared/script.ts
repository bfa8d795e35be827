/** Runs a classic script: the one way to load code from `file://`, across origins and under CSP. */
export function loadScript(src: string): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(script, { onload, onerror }));
  }).catch((error) => {
    script.remove();
    throw error;
  });
}
