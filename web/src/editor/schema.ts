// What the editor can hold. `plainword/browser/rich_text.py` reads it.

import {
  type DOMOutputSpec,
  type MarkSpec,
  type MarkType,
  type NodeSpec,
  type NodeType,
  Schema,
} from "prosemirror-model";
import { tableNodes } from "prosemirror-tables";
import { isKnownKind, type StandIn, wordsFor } from "./stand-ins";

export const LEVELS = [1, 2, 3, 4, 5, 6];
const WAYS_TO_COUNT = ["1", "a", "A", "i", "I"];

/** Any other address is kept for the checks, but never becomes a link. */
export function isSafeLink(address: string): boolean {
  return /^(?:https?|mailto|tel):/i.test(address);
}

const blocks: Record<string, NodeSpec> = {
  paragraph: {
    group: "block",
    content: "inline*",
    // A text file has no headings, but may start with its title.
    attrs: { isTitle: { default: false } },
    parseDOM: [{ tag: "p" }, { tag: "pre", preserveWhitespace: true }],
    toDOM: () => ["p", 0],
  },
  heading: {
    group: "block",
    content: "inline*",
    defining: true,
    attrs: { level: { default: 1 } },
    parseDOM: LEVELS.map((level) => ({ tag: `h${level}`, attrs: { level } })),
    toDOM: ({ attrs }) => [`h${attrs.level as number}`, 0],
  },
  bullet_list: {
    group: "block",
    content: "list_item+",
    parseDOM: [{ tag: "ul" }],
    toDOM: () => ["ul", 0],
  },
  ordered_list: {
    group: "block",
    content: "list_item+",
    attrs: { order: { default: 1 }, like: { default: "1" } },
    parseDOM: [
      {
        tag: "ol",
        getAttrs(list) {
          const { start, type } = list as HTMLOListElement;
          return { order: Math.max(start, 0), like: WAYS_TO_COUNT.includes(type) ? type : "1" };
        },
      },
    ],
    toDOM: ({ attrs }) => ["ol", { start: attrs.order as number, type: attrs.like as string }, 0],
  },
  list_item: {
    content: "block+",
    defining: true,
    // A `label` is a number that counting does not give, such as "2.1".
    attrs: { label: { default: null } },
    parseDOM: [{ tag: "li", getAttrs: (item) => ({ label: item.getAttribute("data-label") }) }],
    toDOM: ({ attrs }) => ["li", { "data-label": attrs.label as string | null }, 0],
  },
  ...tableNodes({ tableGroup: "block", cellContent: "block+", cellAttributes: {} }),
  rule: { group: "block", parseDOM: [{ tag: "hr" }], toDOM: () => ["hr"] },
  // The title over a Word file's footnotes, or its headers and footers.
  part: {
    group: "block",
    atom: true,
    attrs: { text: {} },
    parseDOM: [
      { tag: "p[data-part]", priority: 60, getAttrs: (title) => ({ text: title.textContent }) },
    ],
    toDOM: ({ attrs }) => ["p", { "data-part": "" }, attrs.text as string],
  },
};

const inline: Record<string, NodeSpec> = {
  text: { group: "inline" },
  // A `wrap` is the end of a line in a text file, where a sentence may go on.
  hard_break: {
    group: "inline",
    inline: true,
    selectable: false,
    attrs: { wrap: { default: false } },
    leafText: () => "\n",
    parseDOM: [{ tag: "br", getAttrs: (end) => ({ wrap: end.hasAttribute("data-wrap") }) }],
    toDOM: ({ attrs }) => ["br", attrs.wrap ? { "data-wrap": "" } : {}],
  },
  stand_in: {
    group: "inline",
    inline: true,
    atom: true,
    attrs: { kind: {}, text: { default: "" }, gap: { default: true } },
    leafText: ({ attrs }) => wordsFor(attrs as StandIn),
    parseDOM: [
      {
        tag: "span[data-stand-in]",
        getAttrs: ({ dataset: { standIn = "", text = "", gap } }) =>
          isKnownKind(standIn) && { kind: standIn, text, gap: gap === "true" },
      },
      {
        tag: "img",
        getAttrs: (picture) => ({ kind: "picture", text: picture.getAttribute("alt") ?? "" }),
      },
    ],
    toDOM({ attrs }) {
      const own = attrs as StandIn;
      const data = {
        "data-stand-in": own.kind,
        "data-text": own.text,
        "data-gap": String(own.gap),
      };
      return ["span", { ...data, title: "This is not checked" }, wordsFor(own)];
    },
  },
};

const tagged = (tag: string) => (): DOMOutputSpec => [tag, 0];

const marks: Record<string, MarkSpec> = {
  link: {
    attrs: { href: {} },
    inclusive: false,
    parseDOM: [{ tag: "a[href]", getAttrs: (link) => ({ href: link.getAttribute("href") }) }],
    toDOM: ({ attrs }) => [
      "a",
      isSafeLink(attrs.href as string) ? { href: attrs.href as string, rel: "noreferrer" } : {},
      0,
    ],
  },
  strong: {
    parseDOM: [
      { tag: "strong" },
      // Google Docs wraps all that it copies in a <b> that is not bold.
      { tag: "b", getAttrs: (bold) => bold.style.fontWeight !== "normal" && null },
      { style: "font-weight", getAttrs: (weight) => /^(?:bold|[6-9]00)/.test(weight) && null },
    ],
    toDOM: tagged("strong"),
  },
  em: {
    parseDOM: [{ tag: "em" }, { tag: "i" }, { style: "font-style=italic" }],
    toDOM: tagged("em"),
  },
  sup: {
    excludes: "sub sup",
    parseDOM: [{ tag: "sup" }, { style: "vertical-align=super" }],
    toDOM: tagged("sup"),
  },
  sub: {
    excludes: "sub sup",
    parseDOM: [{ tag: "sub" }, { style: "vertical-align=sub" }],
    toDOM: tagged("sub"),
  },
  strike: {
    inclusive: false,
    parseDOM: [
      { tag: "s" },
      { tag: "strike" },
      { tag: "del" },
      { style: "text-decoration", getAttrs: (line) => line.includes("line-through") && null },
    ],
    toDOM: tagged("s"),
  },
  // A picture's description, which is no part of the running text.
  label: {
    inclusive: false,
    parseDOM: [{ tag: "span[data-label]" }],
    toDOM: () => ["span", { "data-label": "", title: "A description that readers may not see" }, 0],
  },
  // An abbreviation that an HTML page spells out under the pointer.
  titled: { inclusive: false, toDOM: () => ["abbr", 0] },
  // Text whose checks a comment in the opened file switched off.
  off: {
    inclusive: false,
    toDOM: () => ["span", { "data-off": "", title: "This is not checked" }, 0],
  },
  // Word tags pasted text with the keyboard's language, so only an opened file's tags count.
  language: {
    attrs: { tag: {} },
    inclusive: false,
    parseDOM: [
      { tag: "span[data-language]", getAttrs: ({ dataset }) => ({ tag: dataset.language }) },
    ],
    toDOM: ({ attrs }) => ["span", { "data-language": attrs.tag as string }, 0],
  },
};

export const schema = new Schema({
  // `unread` says what of an opened file is not in the editor, and `allowed` is from its comments.
  nodes: {
    doc: { content: "block+", attrs: { unread: { default: [] }, allowed: { default: [] } } },
    ...blocks,
    ...inline,
  },
  marks,
});

type NodeName =
  | "doc"
  | "paragraph"
  | "heading"
  | "bullet_list"
  | "ordered_list"
  | "list_item"
  | "hard_break"
  | `table${"" | "_row" | "_cell" | "_header"}`;

export const nodes = schema.nodes as Record<NodeName, NodeType>;
export const styles = schema.marks as Record<
  "strong" | "em" | "link" | "sup" | "sub" | "strike",
  MarkType
>;
