/** The build gives the text of `main.ts`, bundled, for this name. */
declare module "gridplay:worker" {
  const text: string;
  export default text;
}
