"""Drafts for naming conventions: a letter case, prefix or suffix for a kind of declaration."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, masked
from actual_rules.enforcing.offline.code_terms import languages_meant
from actual_rules.enforcing.offline.file_names import file_name_entries
from actual_rules.enforcing.offline.marks import with_marks_quoted
from actual_rules.enforcing.offline.styles import STYLE_WORDS, STYLES, unquoted

_SUBJECTS = {
    "member": r"(?:enum )?(?:values|(?<!public )members|variants)",
    "field": r"private(?: instance| and internal|/internal)? (?:fields?|members|properties)",
    "generic": r"(?:generic )?type parameters?|generics",
    "file": r"file ?(?:names?|naming)|files?",
    "folder": r"(?:folder|directory) nam(?:es?|ing)|folders?|director(?:y|ies)",
    "key": r"keys?",
    "class": r"class(?:es)?",
    "interface": r"interfaces?",
    "type": r"type alias(?:es)?|types?",
    "enum": r"enums?",
    "struct": r"structs?",
    "trait": r"traits?",
    "function": r"functions?",
    "method": r"methods?",
    "constant": r"constants?",
    "variable": r"variables?|vars|locals",
    "parameter": r"(?:(?:method|function) )?(?:parameters?|params|arguments)",
    "property": r"propert(?:y|ies)|(?<=public )members",
    "component": r"components?",
    "other": r"hooks?|columns?|tables?"
    r"|events?|props|modules?"
    r"|packages?|fields?|routes?|urls?|branch(?:es)?|ids?|attributes?|tags?",
}
_TOKEN = re.compile(
    rf"(?<![\w.])(?:{STYLE_WORDS}"
    rf"|{'|'.join(f'(?P<{n}>{w})' for n, w in _SUBJECTS.items())})\b(?!\.\w)",
    re.IGNORECASE,
)
# Any other word before a subject narrows it: "test files", "boolean variables".
_PLAIN_LEAD = re.compile(
    r"(?:^|[^\w\s]|\b(?:all|for|and|or|name|new|on|to|in|the|prefix|suffix|public|exported|local"
    r"|source|react|python|rust|typescript|json|\w*case))\s*$",
    re.IGNORECASE,
)
_PREFIXED_INTERFACES = re.compile(r"(?i:interface).*\bI-?PascalCase\b")
_NAMED_AFTER = re.compile(r"(?i)\bfile\w* .{0,20}\b(?:after|match\w*) ")
_AFFIXES = r"""[`"']\w+[`"'](?:(?:,? or |, | ?/ ?)[`"']\w+[`"']){0,8}"""
_AFFIX = re.compile(
    r"(?i:prefix|suffix|postfix|start|begin|end)\w*(?:(?: \w+){0,3}? (?:with|in|by|like|such as))?"
    rf" (?:an? |the )?{_AFFIXES}|{_AFFIXES}[ -](?:prefix|suffix|postfix)"
)
_IN_NAMES = re.compile(rf"{_AFFIXES} in \w+ names|\bnames (?:like|such as) (?=.[A-Z]){_AFFIXES}")


def _named(name_kind: str, *parents: str, field: str = "name", **more: Any) -> dict[str, Any]:
    kinds = {"kind": parents[0]} if len(parents) == 1 else {"any": [{"kind": k} for k in parents]}
    return {"kind": name_kind, "inside": {**kinds, "field": field, **more}}


def _literal(field: str, *kinds: str) -> dict[str, Any]:
    return {"field": field, "any": [{"kind": kind} for kind in kinds]}


_EXPORTED = {
    "kind": "lexical_declaration",
    "regex": "^const",
    "inside": {"any": [{"kind": "program"}, {"kind": "export_statement"}]},
}
_AT_TOP = {"kind": "expression_statement", "inside": {"kind": "module"}}
_ENUM = {"kind": "class_definition", "has": {"field": "superclasses", "regex": r"Enum\b"}}
_PRIVATE = {
    "kind": "variable_declaration",
    "inside": {
        "kind": "field_declaration",
        "not": {"has": {"regex": "^(?:public|internal|protected|const|static)$"}},
    },
}
_RENDERS: dict[str, Any] = {
    "regex": r"(?:\breturn|=>)\s*\(?\s*<[A-Za-z]\w*[\s>]",
    "not": {
        "regex": r"^(?:\w+ )*(?:use|render|get|with|create|make)[A-Z]|^\w+(?::| = [\[{]| = \w+[.(])"
    },
    "inside": {"kind": "export_statement", "stopBy": {"not": {"kind": "lexical_declaration"}}},
}
_LOCAL = {"kind": "local_declaration_statement", "not": {"regex": "^const "}}
_CONSTANT = {"kind": "field_declaration", "has": {"regex": "^const$"}}
_CSHARP_TYPES = ("class_declaration", "record_declaration", "struct_declaration")
# By language and subject: where the name stands in the syntax tree, and such a declaration.
_DECLARATIONS: dict[str, dict[str, tuple[dict[str, Any], str]]] = {
    "typescript": {
        "class": (_named("type_identifier", "class_declaration"), "class {} {{}}"),
        "interface": (_named("type_identifier", "interface_declaration"), "interface {} {{}}"),
        "type": (
            _named("type_identifier", "type_alias_declaration", "interface_declaration"),
            "type {} = 1;",
        ),
        "enum": (_named("identifier", "enum_declaration"), "enum {} {{ A }}"),
        "member": (
            {
                "kind": "property_identifier",
                "inside": {"any": [{"kind": "enum_body"}, {"kind": "enum_assignment"}]},
            },
            "enum A {{ {} = 1 }}",
        ),
        "field": (
            _named("property_identifier", "public_field_definition", regex="^private "),
            "class A {{ private {} = 1; }}",
        ),
        "generic": (_named("type_identifier", "type_parameter"), "type A<{}> = 1;"),
        "parameter": (
            _named("identifier", "required_parameter", "optional_parameter", field="pattern"),
            "function f({}) {{}}",
        ),
        "component": (
            _named("identifier", "function_declaration", "variable_declarator", **_RENDERS),
            "export const {} = () => <a />;",
        ),
        "function": (_named("identifier", "function_declaration"), "function {}() {{}}"),
        "method": (_named("property_identifier", "method_definition"), "class A {{ {}() {{}} }}"),
        "variable": (_named("identifier", "variable_declarator"), "let {} = 1;"),
        "constant": (
            _named(
                "identifier",
                "variable_declarator",
                has=_literal("value", "number", "string"),
                inside=_EXPORTED,
            ),
            "const {} = 1;",
        ),
    },
    "javascript": {
        "class": (_named("identifier", "class_declaration"), "class {} {{}}"),
        "function": (_named("identifier", "function_declaration"), "function {}() {{}}"),
        "variable": (_named("identifier", "variable_declarator"), "let {} = 1;"),
    },
    "python": {
        "class": (_named("identifier", "class_definition"), "class {}: pass"),
        "function": (_named("identifier", "function_definition"), "def {}(): pass"),
        "variable": (_named("identifier", "assignment", field="left"), "{} = 1"),
        "member": (
            _named("identifier", "assignment", field="left", inside={"inside": {"inside": _ENUM}}),
            "class A(Enum):\n    {} = 1",
        ),
        "constant": (
            _named(
                "identifier",
                "assignment",
                field="left",
                has=_literal("right", "integer", "float"),
                inside=_AT_TOP,
            ),
            "{} = 1",
        ),
    },
    "rust": {
        "struct": (_named("type_identifier", "struct_item"), "struct {};"),
        "enum": (_named("type_identifier", "enum_item"), "enum {} {{}}"),
        "type": (_named("type_identifier", "struct_item", "enum_item", "type_item"), "struct {};"),
        "trait": (_named("type_identifier", "trait_item"), "trait {} {{}}"),
        "member": (_named("identifier", "enum_variant"), "enum A {{ {} }}"),
        "function": (_named("identifier", "function_item"), "fn {}() {{}}"),
        "variable": (
            _named("identifier", "let_declaration", field="pattern"),
            "fn f() {{ let {} = 1; }}",
        ),
        "constant": (
            _named("identifier", "const_item", "static_item", regex=r"^[^=]*\w\w:"),
            "const {}: u8 = 1;",
        ),
    },
    "csharp": {
        "class": (_named("identifier", *_CSHARP_TYPES), "class {} {{}}"),
        "interface": (_named("identifier", "interface_declaration"), "interface {} {{}}"),
        "enum": (_named("identifier", "enum_declaration"), "enum {} {{}}"),
        "function": (_named("identifier", "method_declaration"), "class A {{ void {}() {{}} }}"),
        "member": (_named("identifier", "enum_member_declaration"), "enum A {{ {} }}"),
        "generic": (_named("identifier", "type_parameter"), "class A<{}> {{}}"),
        "property": (_named("identifier", "property_declaration"), "class A {{ int {} => 1; }}"),
        "parameter": (
            _named("identifier", "parameter", inside={"inside": {"kind": "method_declaration"}}),
            "class A {{ void F(int {}) {{}} }}",
        ),
        "variable": (
            _named("identifier", "variable_declarator", inside={"inside": _LOCAL}),
            "class A {{ void F() {{ var {} = 1; }} }}",
        ),
        "constant": (
            _named("identifier", "variable_declarator", inside={"inside": _CONSTANT}),
            "class A {{ const int {} = 1; }}",
        ),
        "field": (
            _named("identifier", "variable_declarator", inside=_PRIVATE),
            "class A {{ private int {}; }}",
        ),
    },
    "java": {
        "class": (_named("identifier", "class_declaration"), "class {} {{}}"),
        "interface": (_named("identifier", "interface_declaration"), "interface {} {{}}"),
        "function": (_named("identifier", "method_declaration"), "class A {{ void {}() {{}} }}"),
    },
}
_SAME_DECLARATION = {"method": "function", "type": "class"}
_CUSTOMS = {
    (language, subject): styles
    for language, styles in (
        *((each, ("snake",)) for each in ("python", "rust")),
        *((each, ("camel",)) for each in ("typescript", "javascript", "java")),
        ("csharp", ("pascal",)),
    )
    for subject in ("function", "method", "variable", "parameter")
} | {("csharp", each): ("camel",) for each in ("variable", "parameter")}
_CUSTOMS["csharp", "property"] = ("pascal",)
# Code often has these names from elsewhere, or the syntax tells the kind only roughly.
_ADVISED = ("parameter", "property", "component")
# Components, constants and aliases are declared as functions and variables are.
_ALSO_ALLOWED = {"function": ("camel",), "variable": ("camel", "snake"), "parameter": ("camel",)}


def naming_entries(target: Target, area: Area, clauses: Sequence[Clause]) -> Iterator[Entry]:
    named = languages_meant(target) or tuple(_DECLARATIONS)
    languages = area.among(each for each in _DECLARATIONS if each in named)
    asked = [each.text for each in clauses if each.role != "ban" and not each.is_example]
    conventions = [found for text in asked for found in _conventions(_unlabelled(text))]
    is_for_json = not area.files and "JSON" in target.rule.statement
    for subject, style in conventions:
        # A convention that goes against a language's own is about another language.
        fitting = [e for e in languages if style in _CUSTOMS.get((e, subject), (style,))]
        if subject in ("function", "class") and _NAMED_AFTER.search(target.rule.statement):
            continue
        if subject == "key" and (area.code_endings[:1] == [".json"] or is_for_json):
            yield _key_names(style)
        elif style not in ("kebab", "lower"):
            good, bad = STYLES[style].name, STYLES[style].bad
            others = f"|{STYLES['upper'].name}|{STYLES['pascal'].name}"
            for language in (fitting or languages[: len(languages) == 1 and subject != "property"])[
                :2
            ]:
                is_open = style in _ALSO_ALLOWED.get(subject, ()) and language != "csharp"
                condition = {"not": {"regex": f"^(?:{good}{others * is_open}|[_$]+)$"}}
                yield from _declared(subject, [language], condition, bad)
    for clause in clauses:
        yield from _affixes(clause, languages)
        if clause.role == "ask" and _PREFIXED_INTERFACES.search(clause.text):
            yield from _declared("interface", languages, {"not": {"regex": "^I[A-Z]"}}, "Plain")
    yield from file_name_entries(target, area, clauses)


def _unlabelled(text: str) -> str:
    """In "Naming: Files: X" the subject is the last label, and in "Files: X for a" it is none."""
    labels, _, words = unquoted(text).rpartition(": ")
    has_subject = any(kind not in (*STYLES, "member") for kind, _ in _tokens(words))
    has_style = any(kind in STYLES for kind, _ in _tokens(words))
    return words if has_subject and has_style else f"{labels.rpartition(': ')[2]}: {words}"


def _conventions(text: str) -> Iterator[tuple[str, str]]:
    """Each subject with its style, in "X for a and b, Y for c" and in "a and b: X; c: Y"."""
    tokens = _tokens(text)
    style_leads = bool(tokens) and tokens[0][0] in STYLES
    for number, (kind, is_plain) in enumerate(tokens):
        earlier = [each for each, _ in reversed(tokens[:number]) if each in STYLES]
        later = [each for each, _ in tokens[number:] if each in STYLES]
        styles = earlier if style_leads or (kind == "member" and not later) else later
        is_member = kind == "member" and "enum" not in text.lower()
        if kind not in STYLES and is_plain and styles and not is_member:
            yield kind, styles[0]


def _tokens(text: str) -> list[tuple[str, bool]]:
    blanked = masked(text)
    found = list(_TOKEN.finditer(blanked))
    tokens = []
    for each, following in zip(found, [*found[1:], None], strict=False):
        kind, is_plain = each.lastgroup or "", bool(_PLAIN_LEAD.search(blanked, 0, each.start()))
        is_adjective = (
            following
            and following.lastgroup not in STYLES
            and blanked[each.end() : following.start()] == " "
        )
        # "Component files" are components. "Class methods" are neither all classes nor all methods.
        tokens.append((kind, is_plain and not (is_adjective and kind != "component")))
    return tokens


def _key_names(style: str) -> Entry:
    good, bad = STYLES[style].name, STYLES[style].bad
    code = _named("string", "pair", field="key") | {"not": {"regex": f'^"(?:{good})"$'}}
    return {"forbid": {"code": code, "language": "json"}, "bad": f'{{"{bad}": 1}}'}


def _affixes(clause: Clause, languages: Sequence[str]) -> Iterator[Entry]:
    text = with_marks_quoted(clause.text)
    found = _AFFIX.search(text) or (_IN_NAMES.search(text) if clause.role == "ban" else None)
    if not found or clause.role not in ("ask", "ban") or clause.is_example:
        return
    affixes = re.findall(r"[`\"'](\w+)[`\"']", found[0])
    affix = f"(?:{'|'.join(affixes)})" if affixes[1:] else affixes[0]
    if re.search(r"(?i)\b(?:prefix|start|begin)", masked(found[0])):
        # The `I` of `Item` is no prefix.
        expression = f"^{affix}" if affixes[0].endswith("_") else f"^{affix}[A-Z]"
        name = f"{affixes[0]}Item"
    else:
        expression, name = (
            f"{affix}s?$" if affixes[0].istitle() else f"{affix}$",
            f"Item{affixes[0]}",
        )
    tokens = _tokens(f"{clause.before}, {text}")
    subjects = [kind for kind, is_plain in tokens if is_plain and kind not in STYLES]
    if clause.role == "ban":
        for subject in subjects[:2] or (
            ["class"] if affixes[0][0].isupper() and not tokens else []
        ):
            entries = _declared(subject, languages, {"regex": expression}, name)
            # With no subject, that it means classes is only the likeliest reading.
            yield from (each if subjects else each | {"advisory": True} for each in entries)
    elif subjects[:1] in (["interface"], ["generic"], ["field"]):
        # "Hooks start with `use`" is about functions of a kind that only the code tells.
        expression += "|^T$" if subjects[0] == "generic" else ""
        yield from _declared(subjects[0], languages, {"not": {"regex": expression}}, "Plain")


def _declared(
    subject: str, languages: Sequence[str], condition: dict[str, Any], bad: str
) -> Iterator[Entry]:
    for language in languages[:2]:
        known = _DECLARATIONS[language]
        if found := known.get(subject) or known.get(_SAME_DECLARATION.get(subject, "")):
            code = {**found[0], **condition}
            entry = {"forbid": {"code": code, "language": language}, "bad": found[1].format(bad)}
            yield entry | ({"advisory": True} if subject in _ADVISED else {})
