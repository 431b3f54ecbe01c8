type Child = Node | string | false | null | undefined;

/** An element of `index.html`. */
export function byId(id: string): HTMLElement;
export function byId<T extends HTMLElement>(id: string, kind: new () => T): T;
export function byId(id: string, kind: new () => HTMLElement = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page lacks #${id}.`);
  return found;
}

/** A string among its children stays text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function button(
  className: string,
  onclick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, ...children);
}

/** Who was on a button of the old content is left on the one in its place. */
export function refill(parent: HTMLElement, ...children: Child[]): void {
  const focused = [...parent.querySelectorAll("button")].findIndex(
    (each) => each === document.activeElement,
  );
  parent.replaceChildren(...element("div", {}, ...children).childNodes);
  const buttons = parent.querySelectorAll("button");
  if (focused >= 0) buttons[Math.min(focused, buttons.length - 1)]?.focus({ preventScroll: true });
}

/** Of a row of controls only one is a stop for Tab, and the arrow keys move along it. */
export function moveByArrows(
  row: HTMLElement,
  reached: (control: HTMLElement) => void = () => undefined,
): void {
  const controls = () => [...row.querySelectorAll("button")].filter((each) => each.offsetParent);
  row.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    for (const each of row.querySelectorAll("button")) each.tabIndex = each === target ? 0 : -1;
  });
  row.addEventListener("keydown", (event) => {
    const all = controls();
    const at = all.findIndex((each) => each === event.target);
    const goals: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
    };
    const next = at < 0 ? undefined : all.at((goals[event.key] ?? NaN) % all.length);
    if (!next || !(event.key in goals)) return;
    event.preventDefault();
    next.focus();
    reached(next);
  });
}
