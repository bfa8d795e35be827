/** The Embed dialog's wording. */

import type { Words } from "../../shared/lang.js";
import { EDIT, PLAY } from "../words.js";
import type { Form, Settings } from "./settings.js";

export { COPIED, EMBED } from "../../page/words.js";
export { SHOW, SHOW_LATER } from "../words.js";

export const CLOSE: Words = ["Close", "关闭"];
export const FORM: Words = ["Form", "嵌入方式"];
export const MAKING: Words = ["Making…", "生成中…"];
export const FILMING: Words = ["Making the GIF…", "正在生成 GIF…"];
export const PREVIEW: Words = ["Preview", "预览"];

/** `code` names what there is to copy, if anything is. */
export const FORMS: Record<Form, { name: Words; about: Words; code?: Words }> = {
  block: {
    name: ["Markdown", "Markdown"],
    about: [
      "A fenced block, for a lesson or your own site. It becomes a live board where the site has gridplay-markdown.js or a gridplay plugin, and stays readable anywhere else.",
      "围栏代码块，适合教程或你自己的网站。网站引入 gridplay-markdown.js 或 gridplay 插件后，它会变成可交互的棋盘；在其他地方也能直接阅读。",
    ],
    code: ["Fenced block", "围栏代码块"],
  },
  tag: {
    name: ["Tag", "标签"],
    about: [
      "A live board for a blog or docs site that allows scripts. Paste it into HTML or Markdown.",
      "可交互的棋盘，适合允许脚本的博客或文档站。可直接粘贴到 HTML 或 Markdown 中。",
    ],
    code: ["Snippet", "嵌入代码"],
  },
  iframe: {
    name: ["Iframe", "Iframe"],
    about: [
      "A live board for a site that allows frames. Where it allows no scripts, leave out the one that fits the height.",
      "可交互的棋盘，适合允许 iframe 的网站。若网站不允许脚本，请去掉自动调整高度的脚本。",
    ],
    code: ["Snippet", "嵌入代码"],
  },
  link: {
    name: ["Link", "链接"],
    about: [
      "Opens this puzzle in the playground. The link itself holds the whole text.",
      "在练习场中打开这道题，全部内容都保存在链接里。",
    ],
    code: ["Link", "链接"],
  },
  picture: {
    name: ["Picture", "图片"],
    about: [
      "For sites that take only images: PNG for Luogu, SVG for OI Wiki.",
      "适合只能插图的网站：洛谷用 PNG，OI Wiki 用 SVG。",
    ],
  },
  file: {
    name: ["File", "文件"],
    about: [
      "One HTML file with a live board. It opens with a double click, and needs no site or network.",
      "含可交互棋盘的单个 HTML 文件，双击即可打开，不需要网站或网络。",
    ],
  },
};

export const MODE: Words = ["Readers can", "读者可以"];
export const MODES: Record<string, Words> = {
  "": ["Step through", "逐步查看"],
  play: PLAY,
  edit: EDIT,
};
export const LINK_MODES: Record<string, Words> = { "": EDIT, play: PLAY };
export const START: Words = ["Start at step", "起始步"];
export const LINE: Words = ["Line", "分支"];
export const MAIN_LINE: Words = ["Main line", "主线"];
export const THEME: Words = ["Theme", "主题"];
export const THEMES: Record<string, Words> = {
  light: ["Light", "浅色"],
  dark: ["Dark", "深色"],
};
export const LANGUAGE: Words = ["Language", "语言"];
export const LANGUAGES: Record<string, Words> = {
  en: ["English", "English"],
  zh: ["中文", "中文"],
};

/** Where a form takes its theme or its language from, if none is chosen. */
export function followed(form: Form, option: "theme" | "lang"): Words {
  const isFixed = form === "picture" || (form === "file" && option === "lang");
  if (isFixed) return ["As on screen", "与当前一致"];
  const isAlone = form === "iframe" || form === "file";
  return isAlone ? ["The browser's", "跟随浏览器"] : ["Follow the page", "跟随页面"];
}

export const AUTOPLAY: Words = ["Autoplay", "自动播放"];
export const HIDE_VERDICT: Words = ["Hide the verdict", "隐藏结果"];
export const COMPACT: Words = ["Compact: board and caption", "紧凑：只有棋盘和注释"];
export const SIDE_LINES: Words = ["Readers' moves open side lines", "读者走棋时另开分支"];
export const ANSWERS: Words = ["Show the answer", "显示答案"];
export const UNCOVER: Words = ["Show the text, which has the answer", "显示文本（其中有答案）"];
export const TEXT_PANE: Words = ["Editable text pane", "可编辑的文本框"];
export const LINK_BACK: Words = ["Link to the playground", "附上练习场链接"];
export const PICTURED: Words = ["A picture until the script has run", "脚本运行前先显示图片"];
export const SEAL: Words = ["Seal the answer in the text", "封存文本中的答案"];
export const RESIZE: Words = ["Add a script to fit the height", "附上自动调整高度的脚本"];

export const KIND: Words = ["Picture of", "图片内容"];
export const KINDS: Record<Settings["kind"], Words> = {
  step: ["One step", "单步"],
  sheet: ["All steps", "分步总览"],
  animation: ["Animation", "动画"],
};
export const STEP: Words = ["Step", "第几步"];
export const FIRST: Words = ["From step", "起始步"];
export const LAST: Words = ["To step", "结束步"];
export const PACE: Words = ["Pace", "速度"];
export const PACES: Record<string, Words> = {
  600: ["Quick", "快"],
  1200: ["Steady", "适中"],
  3000: ["Time to read", "慢，便于阅读"],
};
export const TITLE: Words = ["Title", "标题"];
export const NOTES: Words = ["Captions and notes", "注释和说明"];

export const ADDRESS: Words = ["Site address", "站点地址"];
export const COPY: Words = ["Copy", "复制"];
export const TRY_LINK: Words = ["Try it here", "在本站试用"];
export const COPY_PICTURE: Words = ["Copy image", "复制图片"];
export const DOWNLOAD = {
  png: ["Download PNG", "下载 PNG"],
  svg: ["Download SVG", "下载 SVG"],
  gif: ["Download GIF", "下载 GIF"],
} satisfies Record<string, Words>;
export const DOWNLOAD_FILE: Words = ["Download HTML", "下载 HTML"];

export const DOWNLOADED: Words = ["Downloaded.", "已下载。"];
export const COPY_BY_HAND: Words = [
  "The browser would not copy it. It is selected: copy it by hand.",
  "浏览器不允许复制。内容已选中，请手动复制。",
];
export const DOWNLOAD_INSTEAD: Words = [
  "The browser would not copy the image. Download it instead.",
  "浏览器不允许复制图片，请改用下载。",
];
export const LOCAL: Words = [
  "Readers cannot reach this address: it is on your own computer or network. Publish dist/site and give its address above, or use a picture or a file.",
  "读者访问不了这个地址：它位于你自己的电脑或内网。请发布 dist/site 并在上方填写其地址，或改用图片、文件。",
];
export const INSECURE: Words = [
  "Browsers block an http:// board on an https:// page. Use an https:// address if you can.",
  "浏览器会拦截 https:// 页面中来自 http:// 的棋盘，请尽量使用 https:// 地址。",
];
export const ONLY_THERE: Words = [
  "With a path for its address, this link works only in a page of your own site.",
  "地址只是路径，因此这个链接只能用在你自己网站的页面中。",
];
export const SEARCH: Words = ["The search, not the route", "画搜索过程，不画路线"];
export const NO_ENGINE_MARKS: Words = [
  "A picture leaves out the engine's marks: move values, the best move and the graph.",
  "图片不包含引擎的标记：着法评估、最佳着法和局势图。",
];
export const NO_ADDRESS: Words = [
  "That is not a web address. Give one such as https://example.org/gridplay/.",
  "这不是有效的网址，请填写形如 https://example.org/gridplay/ 的地址。",
];
export const TOO_LONG: Words = [
  "The text is too long for this form. Use a file or a picture.",
  "文本太长，无法用这种方式嵌入。请改用文件或图片。",
];
export const MALFORMED: Words = [
  "The puzzle text has an error, and readers will see it in place of the board.",
  "题目文本有错误，读者看到的将是错误信息而不是棋盘。",
];
export const NO_PICTURE: Words = [
  "The puzzle text has an error. Close this dialog and mend it first.",
  "题目文本有错误，请先关闭对话框并改正。",
];
export const NO_PNG: Words = [
  "The browser could not make a PNG this large. Choose fewer steps, or download the SVG.",
  "浏览器无法生成这么大的 PNG。请减少步数，或下载 SVG。",
];
export const NO_KIT: Words = [
  "The scripts did not load. Check the connection, or reload the page.",
  "脚本加载失败。请检查网络，或刷新页面。",
];
export const NO_LINK_BACK: Words = [
  "The board has no link to the playground: this path may be your own page, and readers cannot reach this playground. If you have published one, give its whole address.",
  "棋盘不附练习场链接：这个路径可能是你自己的页面，而读者访问不了当前的练习场。如果你已发布练习场，请填写它的完整地址。",
];
export const NO_SOURCES: Words = [
  "sources.js did not load. Check the connection, or reload the page.",
  "sources.js 加载失败。请检查网络，或刷新页面。",
];
