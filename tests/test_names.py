import ast
import re
from collections import defaultdict
from pathlib import Path

import twentyone


def types_in(module):
    """Each class and type alias, by name, with what it means."""
    for node in ast.parse(module.read_text("utf-8")).body:
        if isinstance(node, ast.ClassDef):
            yield node.name, str(module)
        elif isinstance(node, ast.Assign):
            name = ast.unparse(node.targets[0])
            if re.fullmatch(r"[A-Z][a-z]\w*", name):
                yield name, ast.unparse(node.value)


def test_the_name_of_a_type_has_one_meaning():
    meanings = defaultdict(set)
    for module in Path(twentyone.__file__).parent.rglob("*.py"):
        for name, meaning in types_in(module):
            meanings[name].add(meaning)
    assert "Session" in meanings
    assert {name: found for name, found in meanings.items() if len(found) > 1} == {}
