"""Which declaration in the same file a name refers to, if any."""

import re
from collections import defaultdict
from itertools import islice
from typing import NamedTuple

from actual_rules.checks.syntax.nodes import SyntaxNode
from actual_rules.checks.syntax.tree import SyntaxTree

# The kinds that declare a name, by the field that holds it. `""` is for grammars without fields.
_DECLARING = {
    "name": r".*(_declaration|_definition|_declarator|_item|(var|const|type)_spec|parameter)"
    r"|.*function(_expression)?|class|named_expression|enhanced_for_statement|resource"
    r"|enum_constant|local_function_statement|from_clause|internal_module"
    r"|declaration_(pattern|expression)|instanceof_expression",
    "pattern": r".*parameter|let_(declaration|condition)|for_expression|match_arm",
    "left": r"python:assignment|for_statement|for_in_(clause|statement)|foreach_statement"
    r"|short_var_declaration|range_clause",
    "parameter": r"arrow_function|catch_clause",
    "parameters": r"lambda_expression",
    "alias": r"as_pattern|type_switch_statement",
    "": r"(formal_|lambda_|inferred_|closure_)?parameters|typed_parameter|java:type_parameter"
    r"|kotlin:(\w*parameter|(variable|function|class|object)_declaration|catch_block|type_alias|enum_entry)",
}
# A declared name may stand inside these, as in `const { a, b: [c] } = d`.
_DESTRUCTURING = re.compile(
    r"(?!as_pattern$|declaration_pattern).*pattern(_list|_target)?|expression_list|tuple|list"
)
_DEFINITION = (
    r".*(function|method|constructor|class|record)_(declaration|definition|item|statement"
    r"|signature)"
)
_VARIABLE = r"variable_declarator|(formal|required|optional)_parameter"
_HOISTED = r"(javascript|typescript|tsx):variable_declaration"  # `var`
_FUNCTION = (
    r".*(function|method|constructor|lambda|closure)(_(declaration|definition|expression|item"
    r"|literal|statement|signature))?"
)
_SCOPE = (
    rf"{_FUNCTION}|func_literal|.*comprehension|generator_expression"
    r"|class_(definition|declaration)|(class|enum|interface)_body|declaration_list|statement_block"
    r"|(?!python:)\w+:(block|statements|(enhanced_)?for(each|_in)?_(statement|expression))"
    r"|catch_(clause|block)|match_arm|(go|rust):(if|while|.*switch)_(statement|expression)"
    r"|function_type|record_declaration|query_expression|try_with_resources_statement"
)
_QUALIFIES = re.compile(r"\.\w|::")
# Here a variable exists only after its declaration, so that `url := url.Parse(s)` works.
_IN_ORDER = ("go", "rust", "kotlin")


class Local(NamedTuple):
    name: SyntaxNode
    declaration: SyntaxNode
    scope: SyntaxNode


class Scopes:
    def __init__(self, tree: SyntaxTree) -> None:
        self._tree = tree
        self._declared: dict[str, dict[SyntaxNode, list[Local]]] = {}

    def locals_for(self, use: SyntaxNode) -> list[Local]:
        """The first two declarations of a name in the nearest scope that has one."""
        if not (declared := self._declared_as(use.text)):
            return []
        in_function = False
        for scope in use.ancestors():
            # Python's methods do not see their class's names.
            is_hidden = in_function and scope.kind == "class_definition"
            found = [*islice((each for each in declared.get(scope, ()) if _reaches(each, use)), 2)]
            if found and not is_hidden:
                return found
            is_function = scope.kind in ("function_definition", "lambda")
            in_function = in_function or (is_function and _in_body(scope, use))
        return []

    def scope_at(self, offset: int) -> SyntaxNode:
        """The innermost scope around a place."""
        nodes = list(self._tree.nodes_at([offset]))
        return next((node for node in reversed(nodes) if node.is_one_of(_SCOPE)), self._tree.root)

    def _declared_as(self, word: str) -> dict[SyntaxNode, list[Local]]:
        if word not in self._declared:
            self._declared[word] = defaultdict(list)
            text, offsets = self._tree.text, self._tree.offsets_of([word], whole=True)
            places = [at for at in offsets if not _QUALIFIES.match(text, at + len(word))]
            for leaf in self._tree.leaves_at(places):
                if leaf.text == word and (declaration := declaration_of(leaf)):
                    local = Local(leaf, declaration, _scope_of(leaf, declaration))
                    self._declared[word][local.scope].append(local)
        return self._declared[word]


def declaration_of(leaf: SyntaxNode) -> SyntaxNode | None:
    """The node that declares this very leaf, or `None` if the leaf only uses its name."""
    if not is_word(leaf) or leaf.kind.startswith(("property_", "field_")):
        return None
    if leaf.kind == "implicit_parameter":
        return leaf
    node = leaf
    while (parent := node.parent) and _DESTRUCTURING.fullmatch(parent.kind):
        if any(node in parent.field(other) for other in ("type", "right", "condition")):
            return None
        node = parent
    if not parent:
        return None
    for field, kinds in _DECLARING.items():
        if parent.is_one_of(kinds) and (not field or node in parent.field(field)):
            is_assignment = parent.kind == "for_in_statement" and not parent.field("kind")
            return None if is_assignment else parent
    return None


def is_word(node: SyntaxNode) -> bool:
    others = r"(?!scoped|nested|qualified)\w*identifier(_pattern)?|implicit_parameter"
    return node.role == "name" or node.is_one_of(others)


def _scope_of(leaf: SyntaxNode, declaration: SyntaxNode) -> SyntaxNode:
    """A function's own name belongs to the scope around it, and its parameters to itself."""
    is_own_name = leaf.parent is declaration and declaration.is_one_of(_DEFINITION)
    scopes = [*declaration.ancestors()] if is_own_name else [declaration, *declaration.ancestors()]
    is_hoisted = declaration.parent is not None and declaration.parent.is_one_of(_HOISTED)
    kinds = _FUNCTION if is_hoisted else _SCOPE
    return next((node for node in scopes if node.is_one_of(kinds)), scopes[-1])


def _reaches(local: Local, use: SyntaxNode) -> bool:
    """Whether a declaration in an enclosing scope is the one that a use means."""
    if not _is_same_sort(local.declaration, use):
        return False
    if use.grammar == "python" and "parameter" in local.declaration.kind:
        return _in_body(local.scope, use)
    is_ordered = use.grammar in _IN_ORDER or local.scope.kind == "class_definition"
    holds_members = not local.scope.parent or local.scope.kind.endswith(("_body", "_list"))
    return not is_ordered or holds_members or _comes_after(local, use)


def _is_same_sort(declaration: SyntaxNode, use: SyntaxNode) -> bool:
    """A variable does not hide a type, nor a method a variable, nor `declare` a global."""
    if declaration.kind in ("method_declaration", "constructor_declaration"):
        is_call = use.parent is not None and use.parent.role == "call"
        return is_call and declaration.kind == "method_declaration" and use.grammar != "go"
    if use.grammar == "csharp":  # A property may be named for its type.
        return all(each.text.rstrip("?") != use.text for each in declaration.field("type"))
    if use.kind == "type_identifier" and declaration.is_one_of(_VARIABLE):
        return False
    return all(node.kind != "ambient_declaration" for node in declaration.ancestors())


def _comes_after(local: Local, use: SyntaxNode) -> bool:
    declaration = local.declaration
    if declaration.kind == "match_arm" or declaration.is_one_of(f"{_DEFINITION}|.*_item"):
        return True
    if declaration is local.scope:  # A loop's variable is not yet there in what it loops over.
        return not any(_holds(value, use) for value in declaration.field("value"))
    if declaration.parent and declaration.parent.kind == "property_declaration":
        declaration = declaration.parent
    return use.span[0] >= declaration.span[1]


def _in_body(function: SyntaxNode, use: SyntaxNode) -> bool:
    return _holds(function.children[-1], use) or any(_holds(b, use) for b in function.field("body"))


def _holds(outer: SyntaxNode, inner: SyntaxNode) -> bool:
    return outer.span[0] <= inner.span[0] < outer.span[1]
