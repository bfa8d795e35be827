/** The kit: a zip of the scripts that a site needs for its boards, with the steps to set them up. */

import { type Lang, say, type Words } from "../shared/lang.js";
import { loadGlobal } from "../shared/script.js";
import { LICENCES_FILE } from "../shared/site.js";
import { loadSources } from "./file.js";
import { noticesOf } from "./notices.js";
import { SET_UPS, type SetUp, type Site } from "./set-ups.js";

declare global {
  /** What only a kit needs: see `kit-script.ts`. */
  var gridplayKit:
    | { markdown: string; plugins: string; zip(files: Record<string, string>): Blob }
    | undefined;
}

/** Whether the site's boards are fenced blocks or tags. */
export type KitForm = "block" | "tag";

/** Both plugins in one file, for a site that has not installed the package. */
const PLUGINS_FILE = "gridplay-plugins.mjs";
const PLUGIN_NAMES = { "markdown-it": "markdownIt", remark: "remark" };

const COPY_TO: Words = ["Copy these into {0}:", "把以下文件复制到 {0}："];
const COPY_TO_TOP: Words = [
  "Copy these to the top folder of your site:",
  "把以下文件复制到网站的根目录：",
];
const COPY_PLUGINS: Words = ["Put {0} beside {1}.", "把 {0} 放在 {1} 所在的目录。"];
const RUN: Words = ["Run:", "运行："];
const ADD_TO: Words = ["Add to {0}:", "在 {0} 中加入："];
const ADD_TO_LAYOUT: Words = ["Add to the <head> of your pages:", "在页面的 <head> 中加入："];
const PASTE_BLOCK: Words = ["Paste the fenced block into a post.", "把围栏代码块粘贴到文章中。"];
const PASTE_TAG: Words = [
  "In the Embed dialog, set Site address to /. If your site is under a path, such as /blog/, give that. Then paste the snippet into a post.",
  "在“嵌入”对话框中把“站点地址”设为 /。如果网站位于 /blog/ 之类的路径下，请填写该路径。再把嵌入代码粘贴到文章中。",
];
const NO_TAGS: Words = [
  "{0} runs no script that is written in a post. Use the Markdown form, with these steps.",
  "{0} 不会运行写在文章里的脚本。请改用 Markdown 方式，步骤如下。",
];

/** The form that `site` gets when `form` is asked for, and the files that it serves for that. */
function needsOf(site: Site, form: KitForm) {
  const setUp: SetUp = SET_UPS[site];
  const isTag = form === "tag" && setUp.takesTags;
  // A later post's board may need the engine, though this one does not.
  const scripts = ["gridplay.js", "gridplay-engine.js", ...(isTag ? [] : ["gridplay-markdown.js"])];
  return { ...setUp, isTag, scripts, plugin: isTag ? undefined : setUp.plugin };
}

/** A sentence, and what there is to copy for it. */
export interface Step {
  text: string;
  code?: string;
}

export function stepsOf(site: Site, form: KitForm, lang: Lang): Step[] {
  const { isTag, scripts, folder, plugin, install, additions } = needsOf(site, form);
  const copy = {
    text: folder ? say(lang, COPY_TO, folder) : say(lang, COPY_TO_TOP),
    code: [...scripts, LICENCES_FILE].join("\n"),
  };
  if (isTag) return [copy, { text: say(lang, PASTE_TAG) }];
  const fromKit = plugin && `{ ${PLUGIN_NAMES[plugin]} as gridplay } from "./${PLUGINS_FILE}"`;
  return [
    ...(form === "tag" ? [{ text: say(lang, NO_TAGS, site) }] : []),
    copy,
    ...(plugin ? [{ text: say(lang, COPY_PLUGINS, PLUGINS_FILE, additions[0]?.file ?? "") }] : []),
    ...(install ? [{ text: say(lang, RUN), code: `npm install ${install}` }] : []),
    ...additions.map(({ file, lines }) => ({
      text: file ? say(lang, ADD_TO, file) : say(lang, ADD_TO_LAYOUT),
      code: lines.replace(`gridplay from "gridplay/${plugin}"`, fromKit ?? ""),
    })),
    { text: say(lang, PASTE_BLOCK) },
  ];
}

/** The zip, or `null` if the scripts' text did not load. */
export async function kitOf(site: Site, form: KitForm, lang: Lang): Promise<Blob | null> {
  const [sources, kit] = await Promise.all([loadSources(), loadGlobal("gridplayKit", "kit.js")]);
  if (!sources || !kit) return null;
  const { isTag, scripts, plugin } = needsOf(site, form);
  const steps = stepsOf(site, form, lang).map(({ text, code }, index) =>
    [`${index + 1}. ${text}\n`, ...(code ? [`${code}\n`] : [])].join("\n"),
  );
  const notices = noticesOf(sources.licences, plugin ? [...scripts, `${plugin}.js`] : scripts);
  return kit.zip({
    "README.txt": steps.join("\n"),
    "gridplay.js": sources.elements,
    "gridplay-engine.js": sources.engine,
    ...(!isTag && { "gridplay-markdown.js": kit.markdown }),
    ...(plugin && { [PLUGINS_FILE]: kit.plugins }),
    // The byte-order mark tells a browser the encoding, which few hosts do for a text file.
    [LICENCES_FILE]: `\ufeff${notices}`,
  });
}
