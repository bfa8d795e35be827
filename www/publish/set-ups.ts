/** What each kind of site needs for fenced blocks. A test keeps this the same as docs/lessons.md. */

export interface SetUp {
  /** The folder whose files the site serves as they are, at its top. */
  folder?: string;
  plugin?: "markdown-it" | "remark";
  /** A package that the site needs besides. */
  install?: string;
  /** Whether a page's Markdown may hold a `<script>`, as a tag's snippet does. */
  takesTags: boolean;
  /** The lines to add to each file, or with no `file` to the layout's head. */
  additions: { file?: string; lines: string }[];
}

export const SET_UPS = {
  "Any other site": {
    takesTags: true,
    additions: [{ lines: '<script defer src="/gridplay-markdown.js"></script>' }],
  },
  "MkDocs Material": {
    folder: "docs/",
    takesTags: true,
    additions: [
      {
        file: "mkdocs.yml",
        lines: `extra_javascript:
  - gridplay-markdown.js
markdown_extensions:
  - pymdownx.superfences:
      custom_fences:
        - { name: statues, class: statues }
        - { name: capture, class: capture }`,
      },
    ],
  },
  VitePress: {
    folder: "public/",
    plugin: "markdown-it",
    takesTags: false,
    additions: [
      {
        file: ".vitepress/config.js",
        lines: `import gridplay from "gridplay/markdown-it";

export default {
  head: [["script", { src: "/gridplay-markdown.js" }]],
  markdown: { config: (md) => md.use(gridplay) },
};`,
      },
    ],
  },
  Hexo: {
    folder: "source/",
    takesTags: true,
    additions: [
      { file: "_config.yml", lines: "highlight:\n  exclude_languages: [statues, capture]" },
      {
        file: "scripts/gridplay.js",
        lines: `hexo.extend.injector.register(
  "head_end",
  \`<script src="\${hexo.config.root}gridplay-markdown.js"></script>\`,
);`,
      },
    ],
  },
  Docusaurus: {
    folder: "static/",
    plugin: "remark",
    takesTags: false,
    additions: [
      {
        file: "docusaurus.config.js",
        lines: `import gridplay from "gridplay/remark";

export default {
  scripts: ["/gridplay-markdown.js"],
  presets: [
    ["classic", { docs: { remarkPlugins: [gridplay] }, blog: { remarkPlugins: [gridplay] } }],
  ],
};`,
      },
    ],
  },
  Astro: {
    folder: "public/",
    plugin: "remark",
    install: "@astrojs/markdown-remark",
    takesTags: true,
    additions: [
      {
        file: "astro.config.mjs",
        lines: `import { unified } from "@astrojs/markdown-remark";
import gridplay from "gridplay/remark";

export default { markdown: { processor: unified({ remarkPlugins: [gridplay] }) } };`,
      },
      { lines: '<script is:inline src="/gridplay-markdown.js"></script>' },
    ],
  },
} satisfies Record<string, SetUp>;

export type Site = keyof typeof SET_UPS;
