"""Which code is tests, by the conventions of the common languages and test runners."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ast_grep_py import SgNode

    from actual_rules.checks.source import Source

_FOLDER = (
    r"(?i:tests?|specs?|e2e|cypress|testdata|test[-_]?(?:utils?|helpers?|support)"
    r"|__(?:tests?|mocks?|fixtures?|snapshots?)__|(?:unit|integration|e2e)[-_]?tests?"
    r"|tests?[-_](?:e2e|unit|integration)|(?!ab[-_])[^/]*[-_]tests)"
    r"|[^/]+\.(?:\w*Tests|Test|Specs|tests)|(?!AB)[A-Z]\w*Tests|src/(?:\w+Test|testFixtures)"
)
_NAME = (
    r"(?i:(?:conftest|tests?|setupTests|(?:jest|vitest)\.setup)\.\w+"
    r"|test_.*\.(?:py|ipynb|rb|c|cc|cpp|lua|sh|r)"
    r"|.*(?:_(?:tests?|unittest)|\.(?:tests?|e2e|e2e-spec|cy|test-d)|-test)\.\w+"
    r"|.*[._]spec\.(?:[cm]?[jt]sx?|rb|lua|cr))"
    r"|(?:.*[a-z0-9](?:Tests?|IT|TestCase))\.(?:java|kt|cs|fs|vb|scala|groovy|swift|php|m)"
    r"|.*[a-z0-9](?:Spec|Suite)\.(?:scala|groovy|hs)"
)
_RUST_TEST = (
    r"#!?\[(?:cfg\((?:test|all\((?:[^()]*,|.*\),)?test[,)].*)\)|(?:\w+::)*(?:rs)?test(?:\(.*)?)\]"
)


def is_test_file(path: str) -> bool:
    folder, _, name = path.rpartition("/")
    return _is_test_folder(folder) or re.fullmatch(_NAME, name) is not None


def test_lines(source: "Source") -> list[range]:
    """The lines of the tests that stand inside a source file, as Rust, Zig and Vitest allow."""
    if source.grammar == "rust" and "test" in source.text:
        return list(_rust_test_lines(source.tree))
    if source.grammar == "zig":
        return [_lines(node, node) for node in source.tree.find_all(kind="test_declaration")]
    if source.grammar in ("javascript", "typescript", "tsx") and "meta.vitest" in source.text:
        blocks = source.tree.find_all(pattern="if (import.meta.vitest) $BODY")
        return [_lines(node, node.field("consequence") or node) for node in blocks]
    return []


@cache
def _is_test_folder(folder: str) -> bool:
    # Below `src/main`, folders spell the names of packages.
    return re.search(f"/(?:{_FOLDER})/", f"/{folder}/".partition("/src/main/")[0] + "/") is not None


def _rust_test_lines(tree: "SgNode") -> Iterator[range]:
    for attribute in tree.find_all(kind="attribute_item, inner_attribute_item", regex="test"):
        if not re.fullmatch(_RUST_TEST, "".join(attribute.text().split())):
            continue
        if attribute.kind() == "inner_attribute_item":
            module = attribute.parent() or attribute
            yield _lines(module, module)
            continue
        item = attribute
        while item.kind().endswith(("attribute_item", "comment")) and (following := item.next()):
            item = following
        yield _lines(attribute, item)


def _lines(first: "SgNode", last: "SgNode") -> range:
    return range(first.range().start.line + 1, last.range().end.line + 2)
