// Word copies a list as paragraphs, each with its level in a style and its bullet or number as text.

const LEVEL = /mso-list:\s*\w+\s+level(\d)/i;
const MARKER = /mso-list:\s*ignore/i;

type Counted = { like: string; number: number };

/** "c)" is the third of a list that counts like "a". A bullet, such as Word's "o", gives nothing. */
function counted(marker: string): Counted | undefined {
  const [, figures, letters] = /^\(?(?:(\d+)[.)]?|([a-z]+)[.)])$/i.exec(marker) ?? [];
  if (figures) return { like: "1", number: Number(figures) };
  if (letters?.length !== 1) return undefined;
  const isSmall = letters === letters.toLowerCase();
  return {
    like: isSmall ? "a" : "A",
    number: letters.toLowerCase().charCodeAt(0) - "a".charCodeAt(0) + 1,
  };
}

/** Turns those paragraphs into lists. Every item keeps the number that Word showed. */
export function rebuildWordLists(body: HTMLElement): void {
  const make = <Tag extends "ol" | "ul" | "li">(tag: Tag) => body.ownerDocument.createElement(tag);
  let opened: { list: HTMLOListElement | HTMLUListElement; level: number }[] = [];
  for (const paragraph of body.querySelectorAll("p")) {
    const level = Number(LEVEL.exec(paragraph.getAttribute("style") ?? "")?.[1]);
    const sign = [...paragraph.querySelectorAll("span")].find((span) =>
      MARKER.test(span.getAttribute("style") ?? ""),
    );
    if (!level || !sign) continue;
    const marker = sign.textContent.trim();
    sign.remove();
    const isNumbered = /\d|[a-z][.)]/i.test(marker);
    const count = counted(marker);
    if (paragraph.previousElementSibling !== opened[0]?.list) opened = [];
    opened = opened.filter(
      (each) =>
        each.level < level || (each.level === level && each.list.matches("ol") === isNumbered),
    );
    let list = opened.at(-1)?.level === level ? opened.at(-1)?.list : undefined;
    if (!list) {
      list = isNumbered
        ? Object.assign(make("ol"), { start: count?.number ?? 1, type: count?.like ?? "1" })
        : make("ul");
      const outer = opened.at(-1)?.list.lastElementChild;
      if (outer) outer.append(list);
      else paragraph.before(list);
      opened.push({ list, level });
    }
    const item = list.appendChild(make("li"));
    const isAsCounted =
      list instanceof HTMLOListElement &&
      count?.like === list.type &&
      count.number === list.start + list.children.length - 1;
    if (isNumbered && !isAsCounted) item.dataset.label = marker;
    item.append(paragraph);
  }
}
