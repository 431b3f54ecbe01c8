-- Goes through the story in Neovim, and prints what was seen as JSON.
local function marks(severity)
  local found = vim.diagnostic.get(0, { severity = severity })
  table.sort(found, function(one, other) return one.lnum < other.lnum end)
  return vim.tbl_map(function(d)
    return vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {})[1]
  end, found)
end

local function wait_until(what, condition)
  assert(vim.wait(30000, condition, 20), "timed out waiting for " .. what)
end

local function wait_for_marks(count)
  wait_until(count .. " marks", function() return #marks() == count end)
end

local function press(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), "mtx", false)
end

local function act(keys, title)
  local titles
  vim.ui.select = function(items, _, choose)
    titles = vim.tbl_map(function(item) return item.action.title end, items)
    choose(vim.iter(items):find(function(item) return vim.startswith(item.action.title, title) end))
  end
  press(keys .. "gra<Esc>")
  wait_until(title, function() return titles end)
  return titles
end

dofile("init.lua")
vim.cmd("filetype on | edit leaflet.md")
wait_for_marks(2)
local seen = { marks = marks(), differences = {} }

press("/analgesic<CR>K")
wait_until("the hover", function() return vim.b.lsp_floating_preview end)
local hover = vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview)
seen.hover = table.concat(vim.api.nvim_buf_get_lines(hover, 0, -1, true), "\n")

seen.actions = act("", "Replace")
wait_for_marks(1)
act("/erythema<CR>", "Allow this term")
wait_for_marks(0)

local function note_differences()
  wait_for_marks(1)
  table.insert(seen.differences, marks(vim.diagnostic.severity.WARN))
  -- Mending the dose clears the warning, and reading the file again ends the comparison.
  press("9G0f5a0<Esc>")
  wait_for_marks(0)
  vim.cmd("edit!")
  wait_until("the server", function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)
end

vim.cmd("write")
act("7GV", "Use selection")
act("9GV", "Compare")
note_differences()
for _, keys in ipairs({
  "7Gyy9GV:PlainwordCompare<CR>",
  '7G"ayy1Gyy9G0v$:PlainwordCompare a<CR>',
  "1Gvl<Esc>:9PlainwordCompare a<CR>",
}) do
  press(keys)
  note_differences()
end

vim.cmd("edit letter.txt")
wait_for_marks(1)
seen.plain_text = marks()

vim.cmd("edit page.mdx")
wait_for_marks(1)
seen.mdx = marks()
io.stdout:write(vim.json.encode(seen))
