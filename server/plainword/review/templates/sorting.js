// The order of the list of pages, and of a page's lines.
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

function orderLines(box) {
  const table = box.closest("section").querySelector(".lines");
  const groups = Array.from(table.tBodies);
  const rows = Array.from(table.querySelectorAll("tr[data-order]"));
  rows.sort((one, other) => one.dataset.order - other.dataset.order);
  for (const row of rows) row.dataset.group ??= groups.indexOf(row.parentElement);
  for (const row of rows) {
    // A note has a row of its own under its line.
    const note = document.getElementById(`${row.id}-note`);
    groups[box.checked ? 0 : row.dataset.group].append(row, ...(note ? [note] : []));
  }
  table.classList.toggle("in-page-order", box.checked);
  box.toggleAttribute("checked", box.checked);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches(".sortable button")) sortBy(target.parentElement);
  if (target.matches(".in-order")) orderLines(target);
});
