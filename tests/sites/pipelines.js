// The pipelines in which Docusaurus and Astro run a remark plugin. Each gives HTML.

import { evaluate } from "@mdx-js/mdx";
import { createElement } from "react";
import * as runtime from "react/jsx-runtime";
import { renderToStaticMarkup } from "react-dom/server";
import rehypeRaw from "rehype-raw";
import rehypeStringify from "rehype-stringify";
import remarkMath from "remark-math";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";

export const PIPELINES = {
  async MDX(plugin, markdown) {
    const page = await evaluate(markdown, { ...runtime, remarkPlugins: [remarkMath, plugin] });
    return renderToStaticMarkup(createElement(page.default));
  },
  async "remark-rehype"(plugin, markdown) {
    const processor = unified().use(remarkParse).use(plugin).use(remarkRehype).use(rehypeRaw);
    return String(await processor.use(rehypeStringify).process(markdown));
  },
};
