"""What holds for the source as a whole."""

import ast
import re
from collections import Counter
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "server/plainword"
TREES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text("utf-8"))
    for path in PACKAGE.rglob("*.py")
}
DOZEN = 12


def words_listed(node):
    """How many words a collection, a string that is split, or a pattern's alternatives hold."""
    match node:
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return sum(isinstance(getattr(item, "value", None), str) for item in items)
        case ast.Dict(_, values):
            return sum(isinstance(value, ast.Constant) for value in values)
        case ast.Call(ast.Attribute(ast.Constant(str(text)), "split")):
            return len(text.split())
        case ast.Constant(str(text)):
            return len(re.findall(r"\|\s*[a-z]{2}", text)) + 1
    return 0


def test_lists_of_words_are_data():
    assert not [
        f"{name}:{node.lineno}"
        for name, tree in TREES.items()
        for node in ast.walk(tree)
        if words_listed(node) > DOZEN and name != "__init__.py"
    ]


def test_no_two_classes_share_a_name():
    nodes = (node for tree in TREES.values() for node in tree.body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, uses in names.items() if uses > 1 and not name.startswith("_")] == []
