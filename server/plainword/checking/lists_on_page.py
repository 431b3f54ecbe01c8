"""Which blocks are the items of one list."""

from plainword.text.blocks import Block


def lists_in(blocks: list[Block]) -> list[list[int]]:
    """For each list, the numbers of the blocks that start its items. A sub-list is another list."""
    lists: list[list[int]] = []
    open_at: dict[int, list[int]] = {}
    for number, block in enumerate(blocks):
        depth, item = block.list_depth, block.item
        if open_at:
            open_at = {level: items for level, items in open_at.items() if level <= depth}
        if not item:
            continue
        last = blocks[open_at[depth][-1]].item if depth in open_at else None
        if not last or last.kind != item.kind or last.number >= item.number:
            open_at[depth] = []
            lists.append(open_at[depth])
        open_at[depth].append(number)
    return lists
