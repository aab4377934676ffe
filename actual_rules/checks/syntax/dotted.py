"""Dotted names as code spells them: `os.path.join`, `std::env::var` or `process["env"]`."""

from bisect import bisect_left
from typing import NamedTuple

from actual_rules.checks.syntax.nodes import SEPARATORS, SyntaxNode
from actual_rules.checks.syntax.scopes import declaration_of, is_word

Words = tuple[str, ...]

_MAX_WORDS = 32
_NEARBY = 8  # Siblings, since a list may have thousands.
_NAMES = r"user_type|subscript_expression|(method|callable)_reference|alias_qualified_name"
_IMPORTERS = ("require", "import", "__import__", "import_module", "importlib.import_module")
_NOT_USES = (
    r"(future_)?import_(from_)?(statement|declaration|header)|use_declaration|using_directive"
    r"|extern_crate_declaration|package_(declaration|header|clause)|jsx_closing_element"
    r"|export_specifier"
    r"|python:(global|nonlocal)_statement"
)
# In these, a word before `=` or `:` is a label.
_LABELLED = (
    r"keyword_argument|value_argument|(attribute_)?argument|element_value_pair|keyed_element"
    r"|tuple_element|name_equals|anonymous_object_creation_expression|subpattern|with_initializer"
)


class DottedName(NamedTuple):
    """`head` is the first word, or a call such as `require("fs")` that stands for a module."""

    head: SyntaxNode
    words: Words
    start: int
    end: int

    @property
    def starts_with_import(self) -> bool:
        return bool(self.head.parts)


def dotted_name(node: SyntaxNode) -> DottedName | None:
    """The name that a node is, with any brackets, type arguments and assertions left out."""
    node = node.innermost()
    span, later = node.span, list[str]()
    while len(later) < _MAX_WORDS:
        if is_word(node) or node.kind in ("crate", "super"):
            return DottedName(node, (node.text, *later), *span)
        if later and (module := _imported_module(node)):
            return DottedName(node, (module, *later), *span)
        parts = [part for part in node.parts if not part.is_optional]
        if _is_global_prefix(parts[:-1]):
            node = parts[-1].innermost()
        elif later and node.kind in ("as_expression", "satisfies_expression"):
            node = parts[0].innermost()
        elif members := _members(node, parts):
            node, later = parts[0].innermost(), members + later
        else:
            break
    return None


def is_name(node: SyntaxNode) -> bool:
    """Whether a node is of a kind that can be a dotted name by itself."""
    return node.role in ("name", "member") or node.is_one_of(_NAMES)


def is_use(word: SyntaxNode) -> bool:
    """Whether a word refers to something by itself: it is no member, label or declaration."""
    if word.role != "name" and word.kind not in ("crate", "super"):
        return False
    if declaration_of(word) or any(node.is_one_of(_NOT_USES) for node in word.ancestors()):
        return False
    node = word
    while node.parent and node.parent.kind in ("generic_name", "literal_element"):
        node = node.parent
    if not (parent := node.parent):
        return False
    siblings = parent.children
    position = bisect_left(siblings, node.span, key=lambda each: each.span)
    before = _significant(siblings[max(0, position - _NEARBY) : position])
    after = _significant(siblings[position + 1 : position + _NEARBY])
    if before and _is_separator(before[-1]) and before[-1].kind != "->":
        return _is_global_prefix(before)
    if parent.role == "tag":
        return not word.text.islower()
    is_initialiser = parent.parent is not None and parent.parent.kind == "initializer_expression"
    may_be_label = is_initialiser or parent.is_one_of(_LABELLED)
    return not (may_be_label and after and after[0].kind in ("=", ":"))


def assigned_name(variable: SyntaxNode, declaration: SyntaxNode) -> DottedName | None:
    """What `out = console` or `const { env } = process` makes a variable stand for."""
    if declaration.kind == "variable_declaration" and declaration.parent:
        declaration = declaration.parent
    parts = declaration.parts
    if len(parts) < 3 or parts[-2].kind not in ("=", ":=") or "parameter" in declaration.kind:
        return None
    value, keys = dotted_name(parts[-1]), _destructured_keys(variable)
    return value._replace(words=(*value.words, *keys)) if value and keys is not None else None


def destructured_name(node: SyntaxNode) -> DottedName | None:
    """In `const { env: e } = process`, the key is a use of `process.env`."""
    if node.kind not in ("pair_pattern", "shorthand_property_identifier_pattern"):
        return None
    variable = node.parts[-1] if node.parts else node
    declaration = declaration_of(variable)
    name = assigned_name(variable, declaration) if declaration else None
    return name._replace(start=node.span[0], end=node.span[1]) if name else None


def _destructured_keys(variable: SyntaxNode) -> Words | None:
    """The keys that lead to a variable: `a` and `b` in `{ a: { b } }`. `None` inside a list."""
    keys = [variable.text] if variable.kind.startswith("shorthand_") else []
    for node in variable.ancestors():
        is_only_target = node.kind == "expression_list" and len(node.parts) == 1
        if node.kind == "pair_pattern":
            keys.append(node.parts[0].text)
        elif not (node.kind.startswith("object_") or is_only_target):
            return None if node.kind.endswith(("pattern", "_list")) else tuple(keys[::-1])
    return None


def _members(node: SyntaxNode, parts: list[SyntaxNode]) -> list[str]:
    """The words that a node puts after its first part, if it is an access to a member."""
    if node.kind == "subscript_expression" and len(parts) == 4:
        return [quoted[3]] if (quoted := parts[2].quoted) else []
    if len(parts) % 2 == 0 or not all(map(_is_separator, parts[1::2])):
        return []
    members = [part.innermost() for part in parts[2::2]]
    return [each.text for each in members] if all(map(is_word, members)) else []


def _significant(nodes: list[SyntaxNode]) -> list[SyntaxNode]:
    return [each for each in nodes if not each.traits & {"comment", "detail"}]


def _is_separator(node: SyntaxNode) -> bool:
    return node.kind in SEPARATORS or node.kind == "optional_chain"


def _is_global_prefix(nodes: list[SyntaxNode]) -> bool:
    """Rust's `::` or C#'s `global::`."""
    if not 0 < len(nodes) < 3 or nodes[-1].kind != "::":
        return False
    return len(nodes) == 1 or nodes[0].text == "global"


def _imported_module(node: SyntaxNode) -> str | None:
    """The module of `require("fs")` or `await import("fs")`. `import.meta` counts as one."""
    if node.kind == "meta_property":
        return node.text
    call = node.parts[-1] if node.kind == "await_expression" else node
    if call.role != "call" or len(call.parts) != 2:
        return None
    function, arguments = call.parts[0], call.parts[1].parts
    quoted = arguments[1].quoted if len(arguments) == 3 else None
    return quoted[3] if quoted and function.text in _IMPORTERS else None
