declare module "*.shadow.css" {
  const text: string;
  export default text;
}

/** A page's stylesheet, which the bundler gathers into one file. */
declare module "*.page.css";
