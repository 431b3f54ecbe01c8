// The help on a mark, for the pointer and for the keyboard.
const MARK = "mark[aria-describedby]";
const help = document.getElementById("help");
let closing;
let pointed = null;
let pointer = "";

function show(mark) {
  clearTimeout(closing);
  help.hidden = !mark;
  if (!mark) return;
  const notes = mark.getAttribute("aria-describedby").split(" ").map((id) => {
    const note = document.createElement("div");
    const source = document.getElementById(id);
    const term = source.closest(".notes li")?.querySelector("b");
    if (term) note.append(term.cloneNode(true), ": ");
    note.append(...source.cloneNode(true).childNodes);
    return note;
  });
  help.replaceChildren(...notes);
  const box = mark.getBoundingClientRect();
  const room = document.documentElement.clientWidth - help.offsetWidth - 8;
  const fitsBelow = box.bottom + help.offsetHeight + 8 < innerHeight;
  help.style.left = `${scrollX + Math.max(8, Math.min(box.left, room))}px`;
  help.style.top = `${scrollY + (fitsBelow ? box.bottom + 4 : box.top - help.offsetHeight - 4)}px`;
}

document.addEventListener("mousemove", ({ target, screenX, screenY }) => {
  // Scrolling moves the text under a pointer that is at rest. That is no request for help.
  if (pointer === (pointer = `${screenX} ${screenY}`)) return;
  if (help.contains(target)) return clearTimeout(closing);
  const mark = target.closest?.(MARK) ?? null;
  if (mark === pointed) return;
  pointed = mark;
  if (mark) return show(mark);
  // The pointer needs a moment to cross from a mark to its help.
  closing = setTimeout(() => show(document.activeElement.closest(MARK)), 200);
});
document.addEventListener("focusin", ({ target }) => {
  pointed = null;
  show(target.closest(MARK));
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") show(null);
});
