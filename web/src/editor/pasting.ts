// Pasted HTML is parsed where nothing runs or loads, and only what `schema.ts` knows is taken from it.

import { Fragment, type Node, Slice } from "prosemirror-model";
import { Plugin } from "prosemirror-state";
import signs from "../../../models/lists/signs.tsv";
import { nodes, schema } from "./schema";
import { rebuildWordLists } from "./word-lists";

const NEVER_SEEN =
  "head, style, script, template, [hidden], .msoDel, .MsoCommentReference, .msocomanchor";
const HIDDEN = /display:\s*none|mso-hide:\s*all|mso-element:\s*comment/i;
const PRIVATE_LETTERS = 0xf000;
const SYMBOL_FONT = new Map(
  signs
    .split(/\r?\n/)
    .map((row) => row.split("\t"))
    .filter(([kind]) => kind === "symbol font")
    .map(([, code = "", sign = ""]) => [parseInt(code.slice(2), 16), sign]),
);

/** In the Symbol font "m" is µ, and without its font 5 µg would become 5 mg. */
function spellOutSymbols(body: HTMLElement): void {
  const texts = body.ownerDocument.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const setter = text.parentElement?.closest<HTMLElement>('[style*="font-family" i], font[face]');
    const isSymbol = /^["']?symbol\b/i.test(
      setter?.getAttribute("face") ?? setter?.style.fontFamily ?? "",
    );
    const spelled = (letter: string) =>
      SYMBOL_FONT.get(letter.charCodeAt(0) | PRIVATE_LETTERS) ?? letter;
    text.nodeValue =
      text.nodeValue?.replace(isSymbol ? /[!-\xff\uf020-\uf0ff]/g : /[\uf020-\uf0ff]/g, spelled) ??
      "";
  }
}

function tidied(html: string): string {
  if (html.includes("data-pm-slice")) return html;
  // A lone row or cell keeps its tags only in a template.
  const template = document.createElement("template");
  template.innerHTML = html;
  const body = template.content.ownerDocument.createElement("div");
  body.append(template.content);
  for (const each of body.querySelectorAll("*")) {
    if (each.matches(NEVER_SEEN) || HIDDEN.test(each.getAttribute("style") ?? "")) each.remove();
  }
  rebuildWordLists(body);
  spellOutSymbols(body);
  for (const each of body.querySelectorAll('p.MsoTitle, p[role="heading"]')) {
    const heading = body.ownerDocument.createElement(
      `h${/^[1-6]$/.exec(each.getAttribute("aria-level") ?? "")?.[0] ?? 1}`,
    );
    heading.append(...each.childNodes);
    each.replaceWith(heading);
  }
  // In Word an empty paragraph is only space, which the editor gives anyway.
  for (const each of body.querySelectorAll("p"))
    if (!each.textContent.trim() && !each.querySelector("img")) each.remove();
  return body.innerHTML;
}

/** Empty lines part paragraphs. With none, every line end does, unless a small letter follows. */
function paragraphsOf(pasted: string): Slice {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/^\n+|\n+$/g, "");
  const emptyLines = /\n(?:[^\S\n]*\n)+/;
  const paragraphs = text
    .split(emptyLines.test(text) ? emptyLines : /\n(?!\p{Ll})/u)
    .map((paragraph) => {
      const lines = paragraph
        .split("\n")
        .flatMap((line): Node[] => [
          nodes.hard_break.create({ wrap: true }),
          ...(line ? [schema.text(line)] : []),
        ]);
      return nodes.paragraph.create(null, lines.slice(1));
    });
  return Slice.maxOpen(Fragment.from(paragraphs));
}

export const pasting = new Plugin({
  props: { transformPastedHTML: tidied, clipboardTextParser: paragraphsOf },
});
