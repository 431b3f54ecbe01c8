-- Open a leaflet, see the mark, apply its quick fix, and print what happened as JSON.
local function marks()
  return vim.tbl_map(function(d)
    return vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {})[1]
  end, vim.diagnostic.get(0))
end

local function wait_until(what, condition)
  assert(vim.wait(30000, condition, 20), "timed out waiting for " .. what)
end

dofile("init.lua")
vim.cmd("filetype on | edit leaflet.md")
wait_until("a mark", function() return #marks() > 0 end)
local before = marks()

local mark = vim.diagnostic.get(0)[1]
vim.api.nvim_win_set_cursor(0, { mark.lnum + 1, mark.col })
vim.ui.select = function(items, _, choose) choose(items[1], 1) end
vim.lsp.buf.code_action()
wait_until("the mark to go", function() return #marks() == 0 end)

io.stdout:write(vim.json.encode({ before = before, lines = vim.api.nvim_buf_get_lines(0, 0, -1, true) }))
