// Getting text in: a chosen or dropped file, or the example.

import { DOMParser, type Node } from "prosemirror-model";
import { Refusal } from "../checker/protocol";
import { byId } from "../dom";
import type { Editor } from "../editor/editor";
import { schema } from "../editor/schema";
import { LARGEST_FILE_MB, MOST_CHARACTERS } from "../limits";
import { agrees } from "../panels/dialogs";
import { messageOf, tell, warn, withdraw } from "../panels/notices";
import type { Work } from "../work";

const EXAMPLE = "Example";

async function read({ quick, settings }: Work, file: File): Promise<Node> {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) {
    throw new Refusal(
      `${file.name}: larger than this page's limit of ${LARGEST_FILE_MB} MB; save it with smaller pictures, or use the installed program`,
    );
  }
  const given = { choices: settings.choices, name: file.name, mostCharacters: MOST_CHARACTERS };
  return schema.nodeFromJSON(
    await quick.ask("open", given, { data: file, packs: /\.pdf$/i.test(file.name) ? ["pdf"] : [] }),
  );
}

/** A copy, since the file on disk may be changed or moved while she works. */
async function held(file: File): Promise<File> {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) return file;
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(`${file.name}: this is a folder, or a file that the browser may not read`);
  });
  return new File([bytes], file.name);
}

/** She is asked only once the file is known to be good, so a bad one costs her nothing. */
async function open(work: Work, editor: Editor, chosen: File): Promise<void> {
  withdraw("file");
  tell(`Opening ${chosen.name}…`);
  try {
    const file = await held(chosen);
    const doc = await read(work, file);
    const what = editor === work.draft ? "your text" : "the source";
    const question = [
      `Replace ${what}?`,
      `${file.name} will take the place of ${what}. This cannot be undone.`,
      "Replace",
    ] as const;
    if (!editor.isEmpty && !(await agrees(...question))) {
      tell("");
      return;
    }
    load(work, editor, file.name, doc, /\.(?:docx|pdf)$/i.test(file.name) ? file : undefined);
    tell(`Opened ${file.name}.`);
  } catch (error) {
    tell("");
    warn("file", messageOf(error));
  }
}

function load(work: Work, editor: Editor, name: string, doc: Node, original?: File): void {
  if (editor === work.draft) work.original = original;
  editor.load(name, doc);
  if (editor === work.draft) work.isUnsaved = false;
  editor.view.focus();
}

function acceptDrops(work: Work): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const isOnSource = ({ target }: DragEvent) =>
    target instanceof Element && Boolean(target.closest("#source-pane, #lines"));
  const { dataset } = byId("desk");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dataset.drop = isOnSource(event) ? "source" : "draft";
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget ?? delete dataset.drop);
  // Before the editors, which would insert the file's name.
  addEventListener(
    "drop",
    (event) => {
      delete dataset.drop;
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      if (another) warn("file", "Drop one file at a time.");
      else void open(work, isOnSource(event) ? work.source : work.draft, file);
    },
    { capture: true },
  );
}

export function startOpening(work: Work): void {
  const { draft, source } = work;
  const picker = byId("picker", HTMLInputElement);
  for (const [editor, opener, example, template] of [
    [draft, "open", "example", "example-draft"],
    [source, "open-source", "example-source", "example-original"],
  ] as const) {
    byId(opener).onclick = () => {
      picker.onchange = () => {
        const [file] = picker.files ?? [];
        picker.value = "";
        if (file) void open(work, editor, file);
      };
      picker.click();
    };
    byId(example).onclick = () =>
      load(
        work,
        editor,
        EXAMPLE,
        DOMParser.fromSchema(schema).parse(byId(template, HTMLTemplateElement).content),
      );
    editor.onEdit(() => {
      byId("draft-empty").hidden = !draft.isEmpty;
      byId("source-empty").hidden = !source.isEmpty;
      byId("remove-source").hidden = source.isEmpty;
      byId("example-source").hidden = draft.name !== EXAMPLE;
      byId("source-name").textContent = source.isEmpty ? "" : source.name;
      byId("desk").toggleAttribute("data-has-source", !source.isEmpty);
    });
  }
  byId("remove-source").onclick = async () => {
    if (!(await agrees("Remove the source?", "Your own text stays as it is.", "Remove"))) return;
    source.load("");
    draft.view.focus();
  };
  acceptDrops(work);
}
