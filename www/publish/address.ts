/** Where readers reach the site: the base of every link and snippet. */

import { local } from "../shared/storage.js";

/** Where one address was kept for a whole origin. The first site to look there takes it over. */
const SHARED_KEY = "gridplay.base-url";
/** Each site on an origin has its own address, so the key has the site's folder. */
const key = () => `${SHARED_KEY}.${fileAt(location.pathname, "").replace(/\/+/g, "/")}`;

/** What the author set, for a browser that blocks storage. */
let unsaved: string | null = null;

const LOCAL_NAME = /^[^.]*$|\.(localhost|local|localdomain|internal|lan|home\.arpa)$/;
/** "This host", loopback, the private ranges, carrier-grade NAT and link-local. */
const LOCAL_IPV4 =
  /^(0|10|127|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)\./;
/** Unspecified, loopback, unique local and link-local. */
const LOCAL_IPV6 = /^\[(::1?\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/;

function parse(url: string): URL | null {
  try {
    return new URL(url);
  } catch {
    return null;
  }
}

/** Whether `url` can be opened only on the author's machine or network. */
export function isLocal(url: string): boolean {
  const { protocol, hostname = "" } = parse(url) ?? {};
  if (protocol !== "http:" && protocol !== "https:") return protocol === "file:";
  const mapped = /^\[::ffff:([\da-f]+):[\da-f]+\]$/.exec(hostname)?.[1];
  if (mapped) {
    const high = Number.parseInt(mapped, 16);
    return LOCAL_IPV4.test(`${high >> 8}.${high & 255}.`);
  }
  if (hostname.startsWith("[")) return LOCAL_IPV6.test(hostname);
  if (/^[\d.]+$/.test(hostname)) return LOCAL_IPV4.test(hostname);
  return LOCAL_NAME.test(hostname.replace(/\.$/, ""));
}

/** An address that names no page names a folder. */
const asPage = (address: string) => (/(\/|\.html?)$/.test(address) ? address : `${address}/`);

/** Whether `base` is a path, such as `./` or `/gridplay/`, on the site of the author's page. */
export const isPath = (base: string) => /^(\.\.?(\/|$)|\/(?!\/))/.test(base);

/**
 * The playground for a board to link to, if its scripts are at `base`. A path such as `./` or `/blog/`
 * may be the author's own post or front page. So unless it names a page, or is the folder of the
 * playground at `own`, the link goes to `own`, if readers can reach that.
 */
export function playgroundFor(base: string, own: string): string | undefined {
  const folder = base.replace(/(?<=\/)index\.html?$/, "");
  // Any site has a top folder, so `/` is no sign that the post is on this playground's site.
  const isOwnFolder = folder !== "/" && folder === fileAt(new URL(own).pathname, "");
  if (!isPath(base) || !folder.endsWith("/") || isOwnFolder) return base;
  return isLocal(own) ? undefined : own;
}

/** The address of one of the site's files. */
export const fileAt = (base: string, name: string) => base.replace(/[^/]*$/, () => name);

/** The playground's address as an author may type it, made whole; `null` if it is no address. */
export function toBaseUrl(typed: string): string | null {
  const text = typed.trim();
  if (isPath(text)) return asPage(text.replace(/[?#].*/s, "").replace(/\s/g, encodeURIComponent));
  const url = parse(/^[a-z]+:\//i.test(text) ? text : `https://${text}`);
  if (!url || !/^(https?|file):$/.test(url.protocol) || /%|^\./.test(url.host)) return null;
  url.hash = url.search = url.username = url.password = "";
  return asPage(url.href);
}

/** The address that the author set, or `""`. */
export function chosenBaseUrl(): string {
  const shared = local.get(SHARED_KEY);
  if (shared && local.set(key(), shared)) local.set(SHARED_KEY, null);
  return unsaved ?? local.get(key()) ?? "";
}

/** Remembers `url` as the site's address; `""` forgets it. */
export function chooseBaseUrl(url: string): void {
  unsaved = local.set(key(), url || null) ? null : url;
}

/** The address that this playground was opened at. */
export function ownUrl(): string {
  return location.href.replace(/[?#].*/, "");
}

/** The playground's address for readers. Add `#` and a fragment to make a link. */
export function baseUrl(): string {
  const chosen = toBaseUrl(chosenBaseUrl());
  return chosen && !isPath(chosen) ? chosen : ownUrl();
}
