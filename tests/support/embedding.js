// The Embed dialog, as its tests drive it.

import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { test as base, expect } from "./index.js";

/** Maria must dodge to the right first. She wins in 9 turns. */
export const STATUES = {
  puzzle: "statues",
  text: ".......A\n........\n........\n........\n........\n.SS.....\nS.......\nM.S.....\n",
};

/** Red takes (4,3) with the third move, and the fourth is illegal. */
export const CAPTURE = {
  puzzle: "capture",
  text: "4\nhh.l\nh..l\n.h.l\nh.hl\n1 2 2 2 // first\n4 1 3 1\n3 4 3 3\n4 4 1 1\n",
};

export const HOSTILE = `</title></script><script>document.title="owned"</script> "a" 'b' ]]> &amp; <!--`;

export function fragmentOf({ text, ...header }) {
  return `1.${deflateRawSync(`${JSON.stringify(header)}\n${text}`).toString("base64url")}`;
}

/** Opens the playground at `site` on `state`, then its Embed dialog on the form called `form`, or with `null` its first. */
export async function openDialog(page, site, state, form = "Tag") {
  await page.goto("about:blank");
  await page.goto(`${site}#${fragmentOf(state)}`);
  await page.locator(".toolbar .menu > summary").click();
  await page.getByRole("button", { name: /^(Embed|嵌入)$/ }).click();
  const root = page.getByRole("dialog");
  const settled = () => expect(root.locator(".middle")).toHaveAttribute("aria-busy", "false");
  const press = (name) => root.getByRole("button", { name, exact: true }).click();
  if (form) await press(form);
  await settled();
  return {
    root,
    press,
    warning: root.locator(".warning"),
    /** Sets fields by their labels. */
    async set(values) {
      for (const [name, value] of Object.entries(values)) {
        const field = (role) =>
          root.locator(".fields, footer").getByRole(role, { name, exact: true });
        if (typeof value === "boolean") await field("checkbox").setChecked(value);
        else if (typeof value === "number") await field("spinbutton").fill(`${value}`);
        else if (await field("combobox").count()) await field("combobox").selectOption(value);
        else await field("textbox").fill(value);
        if (typeof value === "number") await field("spinbutton").blur();
        await settled();
      }
    },
    async code() {
      await settled();
      return root.locator("footer textarea").inputValue();
    },
    /** Presses a button, and gives the name and bytes of the file that it downloads. */
    async download(button) {
      const [file] = await Promise.all([page.waitForEvent("download"), press(button)]);
      return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    },
  };
}

export const test = base.extend({
  dialog: async ({ page, server }, use) => {
    await use((state, form) => openDialog(page, server.site, state, form));
  },
  /** Opens a post that is `html`, on another origin than the site's. */
  post: async ({ page, server }, use) => {
    await use((html, headers) => {
      const address = server.serve(
        `<!doctype html><html lang="en"><title>Post</title>${html}`,
        headers,
      );
      return page.goto(address.replace("127.0.0.1", "localhost"));
    });
  },
});

/** What a board has made of its text and attributes, once it is ready. */
export function readBoard(board) {
  return board.evaluate(async (it) => {
    await customElements.whenDefined(it.localName);
    await it.ready;
    const { value, step, mode, result } = it;
    return { value, step, mode, result };
  });
}
