import ast
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src/sayfly"


def test_every_public_class_says_what_it_is_for():
    classes = {
        f"{path.relative_to(SOURCE)}:{node.lineno} {node.name}": ast.get_docstring(node)
        for path in sorted(SOURCE.rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    }
    assert classes
    assert [where for where, docstring in classes.items() if not docstring] == []
