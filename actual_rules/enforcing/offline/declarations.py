"""How each language's syntax spells a kind of declaration, and the traits that one may have.

Everything here is a rule in ast-grep's format, so the same rule samples the tree and is the check.
"""

import re
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from actual_rules.checks.syntax.nodes import SyntaxNode

Syntax = dict[str, Any]
# "mention" is anywhere in a declaration or above it. "chain" is a call with those chained to it.
Part = Literal[
    "name",
    "modifier",
    "annotation",
    "base",
    "parameter",
    "returns",
    "type",
    "doc",
    "mention",
    "chain",
]


class Trait(NamedTuple):
    part: Part
    regex: str


def either(*rules: Syntax) -> Syntax:
    flat = (each for rule in rules for each in (rule["any"] if [*rule] == ["any"] else [rule]))
    distinct = list({repr(each): each for each in flat}.values())
    return distinct[0] if len(distinct) == 1 else {"any": distinct}


def both(*rules: Syntax) -> Syntax:
    joined: Syntax = {}
    for key, value in (each for rule in rules for each in rule.items()):
        if key == "not" and key in joined:
            joined[key] = either(joined[key], value)
        elif key == "all" or key in joined:
            joined["all"] = [*joined.get("all", ()), *(value if key == "all" else [{key: value}])]
        else:
            joined[key] = value
    return joined


def _kinds(names: str) -> Syntax:
    return either(*({"kind": each} for each in names.split()))


_TOP_OF_SCRIPT = {"kind": "lexical_declaration", "inside": _kinds("program export_statement")}
_SCRIPT_FUNCTION = {
    "kind": "variable_declarator",
    "inside": _TOP_OF_SCRIPT,
    "has": {
        "field": "value",
        **_kinds("arrow_function function_expression call_expression"),
        "regex": r"=>|\bfunction\b",
    },
}
_CSHARP_FIELD = {"kind": "variable_declaration", "inside": {"kind": "field_declaration"}}
_KINDS: dict[str, dict[str, Syntax]] = {
    "typescript": {
        "class": _kinds("class_declaration"),
        "interface": _kinds("interface_declaration"),
        "type": _kinds("interface_declaration type_alias_declaration"),
        "enum": _kinds("enum_declaration"),
        "function": either({"kind": "function_declaration"}, _SCRIPT_FUNCTION),
        "method": {"kind": "method_definition", "not": {"regex": r"^(?:constructor|[gs]et )"}},
        "field": _kinds("public_field_definition property_signature"),
        "variable": _kinds("variable_declarator"),
        "use": _kinds(
            "call_expression new_expression jsx_opening_element jsx_self_closing_element"
        ),
        "catch": _kinds("catch_clause"),
    },
    "python": {
        "class": _kinds("class_definition"),
        "function": {
            "kind": "function_definition",
            "not": either(
                {"regex": r"^(?:async )?def __"},
                {"inside": {"kind": "function_definition", "stopBy": "end"}},
            ),
        },
        "field": {
            "kind": "assignment",
            "inside": {"inside": {"inside": {"kind": "class_definition"}}},
        },
        "variable": _kinds("assignment"),
        "use": _kinds("call decorator"),
        "catch": _kinds("except_clause"),
    },
    "rust": {
        "struct": _kinds("struct_item"),
        "enum": _kinds("enum_item"),
        "type": _kinds("struct_item enum_item"),
        "interface": _kinds("trait_item"),
        "function": _kinds("function_item"),
        "field": _kinds("field_declaration"),
        "use": _kinds("call_expression macro_invocation attribute"),
    },
    "csharp": {
        "class": _kinds("class_declaration"),
        "record": _kinds("record_declaration"),
        "struct": _kinds("struct_declaration"),
        "type": _kinds("class_declaration record_declaration struct_declaration"),
        "interface": _kinds("interface_declaration"),
        "enum": _kinds("enum_declaration"),
        "function": _kinds("method_declaration"),
        "field": _kinds("property_declaration"),
        "variable": {"kind": "variable_declarator", "inside": _CSHARP_FIELD},
        "use": _kinds("invocation_expression object_creation_expression attribute"),
        "await": _kinds("await_expression"),
        "catch": _kinds("catch_clause"),
    },
    "java": {
        "class": _kinds("class_declaration"),
        "type": _kinds("class_declaration record_declaration"),
        "function": _kinds("method_declaration"),
    },
}
LANGUAGES = tuple(_KINDS)
# Strings that name something: a call's first argument, and the value of a key or a constant.
STRINGS = ("argument", "value")
_STRINGS = {
    "typescript": ("string", "arguments", "pair variable_declarator jsx_attribute"),
    "python": ("string", "argument_list", "keyword_argument assignment"),
    "rust": ("string_literal", "arguments", "const_item field_initializer"),
    "csharp": ("string_literal", "argument attribute_argument", "variable_declarator"),
}
_SAME_KIND = {"method": "function", "type": "class", "enum": "class", "class": "type"}
_CHAINS = {
    "typescript": "call_expression member_expression",
    "python": "call attribute",
    "rust": "call_expression field_expression await_expression try_expression",
    "csharp": "invocation_expression member_access_expression",
}
_BASES = {
    "typescript": _kinds("class_heritage extends_type_clause"),
    "python": {"field": "superclasses"},
    "csharp": _kinds("base_list"),
    "java": _kinds("superclass super_interfaces"),
}
_SPREADS = {
    "typescript": ("spread_element", "arguments object jsx_expression"),
    "python": ("dictionary_splat", "argument_list"),
}
_ABOVE = {
    "typescript": "comment decorator",
    "rust": "line_comment attribute_item",
    "java": "block_comment",
}
_BODIES = {
    "typescript": "class_body interface_body",
    "python": "block expression_statement",
    "rust": "field_declaration_list",
    "csharp": "declaration_list",
    "java": "class_body",
}
_RETURNS = {"csharp": "returns", "java": "type"}
_OWNERS = {"python": "class_definition", "rust": "impl_item"}


def kind_rule(language: str, kind: str) -> Syntax | None:
    if kind in STRINGS:
        return _kinds(_STRINGS[language][0]) if language in _STRINGS else None
    kinds = _KINDS[language]
    return kinds.get(kind) or kinds.get(_SAME_KIND.get(kind, ""))


def trait_rule(language: str, kind: str, trait: Trait) -> Syntax:
    text = {"regex": trait.regex}
    match trait.part:
        case "name" if kind == "use":
            return {"has": {"nthChild": 1, **text}}
        case "name":
            is_assigned = language == "python" and kind in ("field", "variable")
            return {"has": {"field": "left" if is_assigned else "name", **text}}
        case "annotation":
            return _annotated(language, text)
        case "base":
            return _implements(text) if language == "rust" else {"has": _BASES[language] | text}
        case "type":
            return {"has": {"field": "type", **text}}
        case "doc":
            return _documented(language, text)
        case "mention":
            is_above = language in ("python", "rust") or kind in ("class", "method")
            return either(text, _annotated(language, text)) if is_above else text
        case "chain":
            outside = {"not": _kinds(_CHAINS[language])}
            chained = {"inside": {**_kinds(_CHAINS[language]), **text, "stopBy": outside}}
            return either(text, chained)
    return _in_signature(language, kind, trait)


def traits_of(node: SyntaxNode) -> list[tuple[Trait, str]]:
    """A declaration's bases and annotations, and the call that makes it, each with its word."""
    siblings = node.parent.children if node.parent else [node]
    earlier = reversed(siblings[: siblings.index(node)])
    above = takewhile(
        lambda each: each.role == "annotation" or not each.is_named or "comment" in each.traits,
        earlier,
    )
    found = []
    for each in (*above, *node.children):
        if each.role == "annotation":
            head = re.sub(r"^#\[derive\(|\(.*", " ", each.text, flags=re.DOTALL)
            words = re.findall(r"(\w+)(?![\w.:])", head)
            found += [(Trait("annotation", rf"\b{word}\b"), word) for word in words]
        elif each.kind in ("base_list", "class_heritage", "extends_type_clause", "argument_list"):
            words = re.findall(
                r"\b[A-Z]\w+", re.sub(r"(?<=\w)[<\[(].*", "", each.text, flags=re.DOTALL)
            )
            found += [(Trait("base", rf"\b{word}\b"), word) for word in words]
        elif "parameter" in each.kind and not each.kind.startswith("type"):
            words = re.findall(r"\b[A-Z][a-z]\w+", each.text)
            found += [(Trait("parameter", rf"\b{word}\b"), word) for word in words]
        elif each.kind == "call_expression" and (maker := re.match(r"\w+", each.text)):
            found.append((Trait("mention", rf"^\w+ = {maker[0]}\b"), maker[0]))
    return list(dict.fromkeys(found))


def public_rule(language: str, kind: str) -> Syntax:
    if language == "python":
        return {"not": trait_rule(language, kind, Trait("name", "^_"))}
    if language != "typescript":
        return {"has": {"regex": r"^(?:pub|public)$|^public "}}
    if kind in ("method", "field"):
        return {"not": {"has": {"regex": r"^(?:private|protected|#\w+)$"}}}
    return {"inside": {"kind": "export_statement", "stopBy": {"not": _TOP_OF_SCRIPT}}}


def modifier_rule(language: str, kind: str, word: str) -> Syntax:
    """What a rule means by a "public", a "private" or an "async" one."""
    if kind == "variable" and language == "csharp":
        return {"inside": {"inside": {"has": {"regex": f"^{word}$"}}}}
    if word in ("public", "exported", "pub"):
        return public_rule(language, kind)
    if word == "private" and language in ("python", "rust"):
        return {"not": public_rule(language, kind)}
    return trait_rule(language, kind, Trait("modifier", word.removesuffix("hronous")))


def string_rule(language: str, kind: str, name: Trait) -> Syntax:
    """A string that is first in a call of some name, or is the value of something so named."""
    _, lists, holders = _STRINGS[language]
    named = trait_rule(language, "use", name)
    if kind == "value":
        holder = _kinds(holders) | {"has": {"regex": name.regex}}
        if language == "typescript":
            holder["not"] = {"inside": {"inside": {"kind": "array"}}}  # A table of data.
        return {"inside": holder, "not": {"nthChild": 1}}
    if language == "csharp":
        return {"inside": {**_kinds(lists), "nthChild": 1, "inside": {"inside": named}}}
    return {"nthChild": 1, "inside": {**_kinds(lists), "inside": named}}


def outermost_rule(language: str) -> Syntax:
    """Not a method, nor a class that lies within another."""
    return {"not": {"inside": _owner(language) | {"stopBy": "end"}}}


def member_rule(language: str, owner: Trait | None = None) -> Syntax:
    """Within a class that has a trait."""
    if owner and language == "rust":
        has = {"has": {"field": "type", "regex": owner.regex}}
    else:
        has = trait_rule(language, "class", owner) if owner else {}
    return {"inside": both(_owner(language), has) | {"stopBy": "end"}}


def field_rule(language: str, owner: Trait) -> Syntax:
    """Within a type of some name."""
    types = either(*filter(None, (kind_rule(language, each) for each in ("class", "type"))))
    named = both(types, trait_rule(language, "type", owner))
    return {"inside": named | {"stopBy": {"not": _kinds(_BODIES[language])}}}


def dictated_rule(language: str) -> Syntax:
    """A function whose name and signature another declaration sets, or that is wrapped or typed."""
    if language == "rust":
        return {"inside": {"inside": {"kind": "impl_item", "has": {"field": "trait"}}}}
    if language == "python":
        return _annotated(language, {"regex": r"override|property|\.setter"})
    return {"has": {"regex": "^override$"}}


def passing_rule(name: str) -> Syntax:
    """A call with an argument or an option of a name."""
    option = {"regex": rf"^{re.escape(name)} ?[=:]", "stopBy": {"not": {"regex": r"^[({]"}}}
    return {"has": {"field": "arguments", "has": option}}


def spread_rule(language: str) -> Syntax | None:
    """A call that passes on arguments which cannot be seen."""
    if language not in _SPREADS:
        return None
    spread, lists = map(_kinds, _SPREADS[language])
    return {"has": spread | {"stopBy": {"not": lists}}}


def _owner(language: str) -> Syntax:
    return _kinds(_OWNERS.get(language, "class_declaration"))


def _in_signature(language: str, kind: str, trait: Trait) -> Syntax:
    if trait.part == "modifier":
        # Rust and Java hold several modifiers in one node.
        others = r"(?:[a-z]+ )*", r"(?: [a-z]+)*"
        before, after = others if language in ("rust", "java") else ("", "")
        child = {"regex": f"^{before}(?:{trait.regex}){after}$"}
    else:
        field = "parameters" if trait.part == "parameter" else _RETURNS.get(language, "return_type")
        child = {"field": field, "regex": trait.regex}
    if (language, kind) == ("typescript", "function"):
        return either({"has": child}, {"has": {"field": "value", "has": child}})
    if language == "csharp" and trait.part == "parameter":
        return {"has": {"kind": "parameter_list", "regex": trait.regex}}
    return {"has": child}


def _annotated(language: str, text: Syntax) -> Syntax:
    if language == "csharp":
        return {"has": {"kind": "attribute_list", **text}}
    if language == "java":
        return {"has": {"kind": "modifiers", **text}}
    if language == "python":
        return {"follows": {"kind": "decorator", **text, "stopBy": "end"}}
    if language == "rust":
        others = {"not": _kinds("attribute_item line_comment")}
        return {"follows": {"kind": "attribute_item", **text, "stopBy": others}}
    others = {"not": either(_kinds("decorator comment"), {"regex": "^(?:export|default)$"})}
    decorator = {"kind": "decorator", **text}
    return either({"has": decorator}, {"follows": decorator | {"stopBy": others}})


def _documented(language: str, text: Syntax) -> Syntax:
    if language == "python":
        first = {"nthChild": 1, "has": {"kind": "string", **text}}
        return {"has": {"field": "body", "has": first}}
    others = {"not": _kinds(_ABOVE.get(language, "comment"))}
    above = {"follows": {"all": [{"regex": r"^(?:///|/\*\*)"}, text], "stopBy": others}}
    if language != "typescript":
        return above
    return either(above, {"inside": above | {"stopBy": {"not": _TOP_OF_SCRIPT}}})


def _implements(text: Syntax) -> Syntax:
    """A Rust type derives a trait, or its file implements the trait for it."""
    itself = {"field": "type", "any": [{"pattern": "$TYPE"}, {"has": {"pattern": "$TYPE"}}]}
    block = {"kind": "impl_item", "all": [{"has": {"field": "trait", **text}}, {"has": itself}]}
    by_hand = [{"has": {"field": "name", "pattern": "$TYPE"}}, {"inside": {"has": block}}]
    return either(_annotated("rust", text), {"all": by_hand})
