// The editor's document as a new Word file.

import {
  Document,
  ExternalHyperlink,
  type ILevelsOptions,
  type IParagraphOptions,
  LevelFormat,
  Packer,
  Paragraph,
  type ParagraphChild,
  Table,
  TableCell,
  TableRow,
  TextRun,
  WidthType,
} from "docx";
import type { Node } from "prosemirror-model";
import { TableMap } from "prosemirror-tables";
import { isSafeLink, nodes } from "../editor/schema";

type Block = Paragraph | Table;

// Word measures in twentieths of a point, and letters in halves of one.
const INDENT = 420;
const TEXT_WIDTH = 9000;
const DEEPEST = 8;
const NARROWEST_LETTERS = 6;
const WIDEST_LETTERS = 24;
const HEADING_SIZES = [36, 30, 26, 24, 24, 24];
const FORMATS: Record<string, ILevelsOptions["format"]> = {
  a: LevelFormat.LOWER_LETTER,
  A: LevelFormat.UPPER_LETTER,
  i: LevelFormat.LOWER_ROMAN,
  I: LevelFormat.UPPER_ROMAN,
};

function runOf(node: Node): ParagraphChild {
  if (node.type === nodes.hard_break) return new TextRun({ break: 1 });
  const marks = new Map(
    node.marks.map(({ type, attrs }) => [type.name, attrs as Record<string, string>]),
  );
  const has = (name: string) => marks.has(name) || undefined;
  const [link = "", language] = [marks.get("link")?.href, marks.get("language")?.tag];
  const run = new TextRun({
    // XML cannot hold these, and Word would refuse the whole file.
    text: node.textContent.toWellFormed().replace(/[^\P{Cc}\t]|[\ufffe\uffff]/gu, " "),
    bold: has("strong"),
    italics: has("em"),
    strike: has("strike"),
    superScript: has("sup"),
    subScript: has("sub"),
    style: isSafeLink(link) ? "Hyperlink" : undefined,
    language: language ? { value: language } : undefined,
  });
  return isSafeLink(link) ? new ExternalHyperlink({ link, children: [run] }) : run;
}

/** By the text in each column. A form has many empty ones, which would squeeze its labels. */
function widthsOf(table: Node): number[] {
  const map = TableMap.get(table);
  const letters = Array<number>(map.width).fill(NARROWEST_LETTERS);
  map.map.forEach((place, at) => {
    const [cell, column] = [table.nodeAt(place), at % map.width];
    const wanted = Math.min(cell?.textContent.length ?? 0, WIDEST_LETTERS);
    letters[column] = Math.max(letters[column] ?? 0, wanted / Number(cell?.attrs.colspan ?? 1));
  });
  const all = letters.reduce((sum, each) => sum + each, 0);
  return letters.map((each) => Math.floor((TEXT_WIDTH * each) / all));
}

class Writer {
  readonly numberings: { reference: string; levels: ILevelsOptions[] }[] = [];

  /** `depth` lists are open around them, and `numbering` is for the first. */
  blocks(parent: Node, depth = 0, numbering?: IParagraphOptions["numbering"]): Block[] {
    return parent.children.flatMap((node, at): Block[] => {
      if (node.type === nodes.table) return [this.table(node)];
      if (node.type === nodes.bullet_list || node.type === nodes.ordered_list)
        return this.list(node, depth);
      if (node.type.name === "rule") return [new Paragraph({ thematicBreak: true })];
      if (node.type.name === "part")
        return [
          new Paragraph({
            children: [new TextRun({ text: node.attrs.text as string, bold: true })],
          }),
        ];
      const heading =
        node.type === nodes.heading
          ? (`Heading${node.attrs.level as number}` as IParagraphOptions["heading"])
          : undefined;
      const place =
        numbering && !at ? { numbering } : depth ? { indent: { left: INDENT * depth } } : {};
      const style = parent.type === nodes.table_header && !heading ? "TableTitle" : undefined;
      return [new Paragraph({ heading, style, ...place, children: node.children.map(runOf) })];
    });
  }

  private list(list: Node, depth: number): Block[] {
    const level = Math.min(depth, DEEPEST);
    const { order = 1, like } = list.attrs as { order?: number; like?: string };
    const counting = (start: number) =>
      like
        ? { format: FORMATS[like] ?? LevelFormat.DECIMAL, text: `%${level + 1}.`, start }
        : { format: LevelFormat.BULLET, text: "•" };
    let reference = "";
    return list.children.flatMap((item, at) => {
      const label = item.attrs.label as string | null;
      // After an item with a label of its own, the count starts again from where it would be.
      if (label || !at || list.child(at - 1).attrs.label)
        reference = this.numbering(
          level,
          label ? { format: LevelFormat.DECIMAL, text: label } : counting(order + at),
        );
      return this.blocks(item, depth + 1, { reference, level });
    });
  }

  private numbering(depth: number, own: Partial<ILevelsOptions>): string {
    const reference = `list-${this.numberings.length}`;
    const levels = Array.from({ length: depth + 1 }, (_, level) => ({
      ...own,
      level,
      style: { paragraph: { indent: { left: INDENT * (level + 1), hanging: INDENT } } },
    }));
    this.numberings.push({ reference, levels });
    return reference;
  }

  private table(table: Node): Table {
    const rows = table.children.map((row, at) => {
      const children = row.children.map((cell) => {
        const { colspan: columnSpan, rowspan: rowSpan } = cell.attrs as {
          colspan: number;
          rowspan: number;
        };
        return new TableCell({ children: this.blocks(cell), columnSpan, rowSpan });
      });
      return new TableRow({
        children,
        tableHeader:
          (!at && row.children.every(({ type }) => type === nodes.table_header)) || undefined,
      });
    });
    return new Table({
      rows,
      columnWidths: widthsOf(table),
      width: { size: 100, type: WidthType.PERCENTAGE },
      margins: { top: 80, left: 100, right: 100 },
    });
  }
}

export function wordFileOf(doc: Node): Promise<Blob> {
  const writer = new Writer();
  const children = writer.blocks(doc);
  const headings = HEADING_SIZES.map((size, at) => {
    const look = {
      run: { size, bold: true, color: "000000" },
      paragraph: { keepNext: true, outlineLevel: at, spacing: { before: 280, after: 120 } },
    };
    return [`heading${at + 1}`, look] as const;
  });
  const styles = {
    default: {
      document: { run: { font: "Arial", size: 24 }, paragraph: { spacing: { after: 140 } } },
      ...Object.fromEntries(headings),
    },
    paragraphStyles: [{ id: "TableTitle", name: "Table Title", run: { bold: true } }],
  };
  return Packer.toBlob(
    new Document({
      creator: "",
      lastModifiedBy: "",
      styles,
      numbering: { config: writer.numberings },
      sections: [{ children }],
    }),
  );
}
