// The files that a team puts beside the page. Each is asked for afresh on every visit.

const FOLDER = new URL(".", location.href).href;
const KEPT = `plainword team ${FOLDER}`;
const PATIENCE_MS = 8000;
// Some servers forbid what is hidden or absent.
const ABSENT = [401, 403, 404, 410];
const A_PAGE = /^\s*<(?:!doctype|html|head|body|\?xml|!--)/i;

export class Unreachable extends Error {}

const asked = new Map<string, Promise<Blob | null>>();

/** Null if there is no such file. `path` is from the page's folder. */
export function teamFile(path: string): Promise<Blob | null> {
  const file =
    asked.get(path) ?? freshOrKept(FOLDER + path.split("/").map(encodeURIComponent).join("/"));
  file.catch(() => undefined);
  asked.set(path, file);
  return file;
}

/** Offline, a file is as it was on the last visit. */
async function freshOrKept(address: string): Promise<Blob | null> {
  const kept = "caches" in window ? await caches.open(KEPT).catch(() => undefined) : undefined;
  try {
    const file = await fresh(address);
    await kept?.put(address, new Response(file)).catch(() => undefined);
    return file;
  } catch {
    const earlier = await (await kept?.match(address))?.blob();
    if (!earlier) throw new Unreachable();
    return earlier.size ? earlier : null;
  }
}

async function fresh(address: string): Promise<Blob | null> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  const response = await fetch(address, {
    cache: "no-cache",
    redirect: "manual",
    signal: abort.signal,
  });
  clearTimeout(timer);
  if (ABSENT.includes(response.status) || response.type === "opaqueredirect") return null;
  if (!response.ok) throw new Unreachable();
  // Many servers answer for a missing file with a page, and call that a success.
  const file = await response.blob();
  const isPage =
    response.headers.get("Content-Type")?.includes("html") &&
    (await file.slice(0, 200).text()).trim().startsWith("<");
  return isPage || A_PAGE.test(await file.slice(0, 200).text()) ? null : file;
}
