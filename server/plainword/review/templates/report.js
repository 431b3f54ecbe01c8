"use strict";

const help = document.getElementById("help");
let closing;

function showHelp(mark) {
  clearTimeout(closing);
  const notes = mark.getAttribute("aria-describedby").split(" ").map((id) => {
    const paragraph = document.createElement("p");
    paragraph.append(...document.getElementById(id).cloneNode(true).childNodes);
    return paragraph;
  });
  help.replaceChildren(...notes);
  help.hidden = false;
  const box = mark.getBoundingClientRect();
  const room = document.documentElement.clientWidth - help.offsetWidth - 8;
  const fitsBelow = box.bottom + help.offsetHeight + 8 < innerHeight;
  help.style.left = `${scrollX + Math.max(8, Math.min(box.left, room))}px`;
  help.style.top = `${scrollY + (fitsBelow ? box.bottom + 4 : box.top - help.offsetHeight - 4)}px`;
}

function follow({ target }) {
  const mark = target.closest("mark[aria-describedby]");
  clearTimeout(closing);
  if (mark) {
    showHelp(mark);
  } else if (!help.contains(target)) {
    // The pointer needs a moment to cross from a mark to its help.
    closing = setTimeout(() => (help.hidden = true), 200);
  }
}

function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const isNumeric = heading.classList.contains("n");
  const before = heading.getAttribute("aria-sort");
  const isDescending = before ? before === "ascending" : isNumeric;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", isDescending ? "descending" : "ascending");
  const number = (text) => (/\d/.test(text) ? parseFloat(text.replaceAll(",", "")) : -1);
  const byText = new Intl.Collator("en", { numeric: true }).compare;
  const compare = isNumeric ? (one, other) => number(one) - number(other) : byText;
  const rows = Array.from(body.rows, (row) => ({ row, text: row.cells[heading.cellIndex].textContent }));
  rows.sort((one, other) => compare(one.text, other.text) * (isDescending ? -1 : 1));
  for (const { row } of rows) body.append(row);
}

document.addEventListener("mouseover", follow);
document.addEventListener("focusin", follow);
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") help.hidden = true;
});
for (const button of document.querySelectorAll(".sortable button")) {
  button.addEventListener("click", () => sortBy(button.parentElement));
}
