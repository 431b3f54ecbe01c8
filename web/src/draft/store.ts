// Where a draft waits: in the tab's own storage, and in the browser's only if the writer asks.

import type { Choices, Named } from "../checker/protocol";

export type Stored = {
  format: 1;
  draft: Named;
  source: Named;
  choices: Choices;
  isUnsaved: boolean;
};
export type Place = "tab" | "browser";

/** Two copies of the page on one server keep their drafts apart. */
export const KEY = `plainword ${new URL(".", location.href).pathname}`;
const FILE_KEY = `${KEY} file`;
// Browsers allow about 5 MB, and the text comes first.
const LARGEST_KEPT_FILE = 2 * 2 ** 20;

/** A browser may be set to refuse storage, or have none left. */
function attempt<Result>(place: Place, use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(place === "tab" ? sessionStorage : localStorage);
  } catch {
    return undefined;
  }
}

export function read(place: Place): Stored | undefined {
  return attempt(
    place,
    (storage) => (JSON.parse(storage.getItem(KEY) ?? "null") as Stored | null) ?? undefined,
  );
}

/** Whether it could be stored. To make room, the opened file is given up. */
export function write(place: Place, stored: Stored): boolean {
  const put = (storage: Storage) => (storage.setItem(KEY, JSON.stringify(stored)), true);
  return (
    attempt(place, put) ??
    attempt(place, (storage) => (storage.removeItem(FILE_KEY), put(storage))) ??
    false
  );
}

export function readFile(place: Place): File | undefined {
  return attempt(place, (storage) => {
    const [name, encoded] = JSON.parse(storage.getItem(FILE_KEY) ?? "") as [string, string];
    return new File([Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0))], name);
  });
}

/** As `writeFile` takes it. One that is too large to keep gives nothing. */
export async function encoded(file: File | undefined): Promise<string | undefined> {
  if (!file || file.size > LARGEST_KEPT_FILE) return undefined;
  const letters = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  return JSON.stringify([file.name, btoa(letters.join(""))]);
}

export function writeFile(place: Place, file: string | undefined): void {
  attempt(place, (storage) => {
    storage.removeItem(FILE_KEY);
    if (file) storage.setItem(FILE_KEY, file);
  });
}

export function erase(place: Place): void {
  for (const key of [KEY, FILE_KEY]) attempt(place, (storage) => storage.removeItem(key));
}
