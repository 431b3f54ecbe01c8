// Getting work out: the clipboard, a Word file, the report and the annotated copy.

import { DOMSerializer, type Node } from "prosemirror-model";
import type { Bytes, Named, Pack } from "../checker/protocol";
import { FOR_COMPARING } from "../checker/runner";
import { byId, element } from "../dom";
import { schema } from "../editor/schema";
import { messageOf, tell, warn, withdraw } from "../panels/notices";
import type { Work } from "../work";
import { wordFileOf } from "./word";

const KEPT_FOR_THE_DOWNLOAD_MS = 60_000;

function download(name: string, content: Blob | Bytes): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_THE_DOWNLOAD_MS);
}

/** As plain text, with each item's bullet or number, and a tab between cells. */
function plainTextOf(node: Node): string {
  if (node.isTextblock) {
    const kept = node.children.filter(
      (child) => !child.marks.some(({ type }) => type.name === "strike"),
    );
    return kept.map((child) => child.textContent).join("");
  }
  const parts = node.children.map(plainTextOf);
  if (node.type.name.endsWith("_list")) {
    const marker = (at: number) =>
      (node.child(at).attrs.label as string | null) ??
      ("order" in node.attrs ? `${(node.attrs.order as number) + at}.` : "•");
    return parts.map((part, at) => `${marker(at)} ${part.replaceAll("\n", "\n   ")}`).join("\n");
  }
  return parts.join({ doc: "\n\n", table_row: "\t" }[node.type.name] ?? "\n");
}

function copy(doc: Node): boolean {
  const body = element("div", {}, DOMSerializer.fromSchema(schema).serializeFragment(doc.content));
  for (const table of body.querySelectorAll("table")) {
    table.setAttribute("border", "1");
    table.style.borderCollapse = "collapse";
  }
  const fill = (event: ClipboardEvent) => {
    event.preventDefault();
    event.stopPropagation();
    event.clipboardData?.setData("text/html", body.innerHTML);
    event.clipboardData?.setData("text/plain", plainTextOf(doc));
  };
  addEventListener("copy", fill, { capture: true });
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor needs HTTPS, which many intranets lack
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill, { capture: true });
  return isCopied;
}

export function startSaving(work: Work): void {
  const { draft, source, settings, quick, slow } = work;
  const stem = () => draft.name.replace(/\.\w+$/, "") || "draft";
  const reference = (): Named | null =>
    source.hasWords ? { name: source.name || "Pasted source", doc: source.json } : null;
  const runner = () => (source.hasWords ? slow : quick);
  const packs = (): Pack[] => (source.hasWords ? FOR_COMPARING : []);

  function hasText(): boolean {
    if (draft.isEmpty) warn("saving", "There is no text yet. Type, paste or open some first.");
    else withdraw("saving");
    return !draft.isEmpty;
  }

  async function save(name: string, make: () => Promise<Blob | Bytes>): Promise<boolean> {
    byId("save-menu").hidePopover();
    if (!hasText()) return false;
    tell(`Making ${name}…`);
    try {
      download(name, await make());
      tell(`Saved ${name} with your downloads.`);
      return true;
    } catch (error) {
      tell("");
      warn("saving", `${name} was not saved. ${messageOf(error)}`);
      return false;
    }
  }

  byId("copy").onclick = () => {
    if (!hasText()) return;
    if (copy(draft.view.state.doc)) tell("Copied all your text, with its formatting.");
    else warn("saving", "This browser would not copy. Select your text and press Ctrl+C.");
  };
  // Her own file has pictures and a layout, so this one must not take its name.
  byId("save-word").onclick = async () => {
    const name = `${stem()}${draft.name && !stem().endsWith("-plain") ? "-plain" : ""}.docx`;
    if (await save(name, () => wordFileOf(draft.view.state.doc))) work.isUnsaved = false;
  };
  byId("save-report").onclick = () => {
    const given = {
      choices: settings.choices,
      draft: { name: draft.name || "Untitled", doc: draft.json },
      source: reference(),
    };
    void save(`${stem()}-report.html`, () => runner().ask("report", given, { packs: packs() }));
  };
  byId("save-annotated").onclick = () => {
    const { original: data } = work;
    if (!data) return;
    const given = { choices: settings.choices, name: data.name, source: reference() };
    const extras = {
      data,
      packs: /\.pdf$/i.test(data.name) ? [...packs(), "pdf" as const] : packs(),
    };
    void save(data.name.replace(/\.\w+$/, "-annotated$&"), () =>
      runner().ask("annotate", given, extras),
    );
  };
  byId("save-menu").addEventListener(
    "beforetoggle",
    () => (byId("save-annotated").hidden = !work.original),
  );
}
