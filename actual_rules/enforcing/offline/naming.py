"""Drafts for naming conventions: a letter case, prefix or suffix for files or declarations."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from actual_rules.enforcing.area import Area, endings_of
from actual_rules.enforcing.drafts import Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, masked
from actual_rules.enforcing.offline.code_terms import any_depth, languages_meant
from actual_rules.parsing.globs import escape

# How rules spell each style, what its names match, and a name that does not.
_STYLES = {
    "upper": (
        r"(?:upper(?:case)?|screaming|all|constant)[_ -]?(?:snake[_ -]?)?(?:case|caps|snake)",
        r"_*[A-Z][A-Z0-9_]*",
        "maxSize",
    ),
    "pascal": (
        r"(?:pascal|upper ?camel)[ -]?case|capwords|(?-i:CamelCase)",
        r"_*[A-Z][A-Za-z0-9]*",
        "max_size",
    ),
    "_camel": (r"_camel ?case", r"(?:[st]?_)[a-z][A-Za-z0-9]*", "maxSize"),
    "camel": (r"(?:lower)?camel[ -]?case", r"[_#$]*[a-z][A-Za-z0-9]*", "max_size"),
    "snake": (r"(?:lower_?)?snake[_ -]?case|lowercase with underscores", r"[a-z0-9_]+", "maxSize"),
    "kebab": (
        r"(?:kebab|dash)[_ -]?case|lowercase with (?:hyphens|dashes)",
        r"[a-z0-9-]+",
        "maxSize",
    ),
}
_FILE_NAMES_NOT = {
    "kebab": "{*[A-Z]*,[a-z]*[a-z]_*}",
    "snake": "*[A-Z-]*",
    "pascal": "[a-z]*",
    "camel": "{[A-Z]*,[a-z]*[-_]*}",
}
_MOST_OLD_FOLDERS = 12
_SUBJECTS = {
    "member": r"(?:enum )?(?:values|members|variants)",
    "field": r"private (?:instance )?fields?",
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
    "variable": r"variables?|vars",
    "component": r"components?",
    "other": r"hooks?|columns?|tables?"
    r"|events?|propert(?:y|ies)|props|modules?"
    r"|packages?|parameters?|fields?|routes?|urls?|branch(?:es)?|ids?|attributes?|tags?",
}
_STYLE_WORDS = "|".join(f"(?P<{name}>{spelling})" for name, (spelling, _, _) in _STYLES.items())
_TOKEN = re.compile(
    rf"(?<![\w.])(?:{_STYLE_WORDS}"
    rf"|{'|'.join(f'(?P<{n}>{w})' for n, w in _SUBJECTS.items())})\b(?!\.\w)",
    re.IGNORECASE,
)
# Any other word before a subject narrows it: "test files", "boolean variables".
_PLAIN_LEAD = re.compile(
    r"(?:^|[^\w\s]|\b(?:all|for|and|or|name|new|on|to|in|the|prefix|suffix|public|exported|local"
    r"|source|react|python|rust|typescript|json|\w*case))\s*$",
    re.IGNORECASE,
)
_AFFIX = re.compile(
    r"(?:(?P<before>prefix|suffix|postfix|start|begin|end)\w*"
    r"(?: \w+){0,2}? (?:with|in|by) (?:an? |the )?)?"
    r"[`\"'](?P<affix>\w+)[`\"'](?:[ -](?P<after>prefix|suffix|postfix))?"
)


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
_PRIVATE = {
    "kind": "variable_declaration",
    "inside": {
        "kind": "field_declaration",
        "regex": "^private",
        "not": {"regex": r"^private (?:const|static)\b"},
    },
}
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
        "member": (_named("property_identifier", "enum_assignment"), "enum A {{ {} = 1 }}"),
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
    for subject in ("function", "method", "variable")
}
# Components, constants and aliases are declared as functions and variables are.
_ALSO_ALLOWED = {"function": ("camel",), "variable": ("camel", "snake")}


def naming_entries(target: Target, area: Area, clauses: Sequence[Clause]) -> Iterator[Entry]:
    named = languages_meant(target) or tuple(_DECLARATIONS)
    languages = area.among(each for each in _DECLARATIONS if each in named)
    asked = [each.text for each in clauses if each.role != "ban" and not each.is_example]
    conventions = [found for text in asked for found in _conventions(_unlabelled(text))]
    is_about_files = (
        re.search(r"(?i)\bfile ?nam|component files", target.rule.statement) is not None
    )
    for subject, style in conventions:
        # A convention that goes against a language's own is about another language.
        fitting = [e for e in languages if style in _CUSTOMS.get((e, subject), (style,))]
        if subject == "file" or (subject == "component" and is_about_files):
            yield from _file_names(subject, style, target, area)
        elif subject == "folder":
            yield from _folder_names(style, area)
        elif subject == "key" and area.code_endings[:1] == [".json"]:
            yield _key_names(style)
        elif style != "kebab":
            _, good, bad = _STYLES[style]
            if style in _ALSO_ALLOWED.get(subject, ()):
                good = f"{good}|{_STYLES['upper'][1]}|{_STYLES['pascal'][1]}|[_$]+"
            condition = {"not": {"regex": f"^(?:{good})$"}}
            yield from _declared(
                subject, fitting or languages[: len(languages) == 1], condition, bad
            )
    for clause in clauses:
        yield from _affixes(target, clause, languages)


def _unlabelled(text: str) -> str:
    """In "Naming: Files: X" the subject is the last label, and in "Files: X for a" it is none."""
    labels, _, words = re.sub(r"`(\w*[cC]ase|\w*CASE|kebab-case)`", r"\1", text).rpartition(": ")
    has_subject = any(kind not in (*_STYLES, "member") for kind, _ in _tokens(words))
    return words if has_subject else f"{labels.rpartition(': ')[2]}: {words}"


def _conventions(text: str) -> Iterator[tuple[str, str]]:
    """Each subject with its style, in "X for a and b, Y for c" and in "a and b: X; c: Y"."""
    tokens = _tokens(text)
    style_leads = bool(tokens) and tokens[0][0] in _STYLES
    for number, (kind, is_plain) in enumerate(tokens):
        earlier = [each for each, _ in reversed(tokens[:number]) if each in _STYLES]
        later = [each for each, _ in tokens[number:] if each in _STYLES]
        styles = earlier if style_leads or (kind == "member" and not later) else later
        is_member = kind == "member" and "enum" not in text.lower()
        if kind not in _STYLES and is_plain and styles and not is_member:
            yield kind, styles[0]


def _tokens(text: str) -> list[tuple[str, bool]]:
    blanked = masked(text)
    found = list(_TOKEN.finditer(blanked))
    tokens = []
    for each, following in zip(found, [*found[1:], None], strict=False):
        kind, is_plain = each.lastgroup or "", bool(_PLAIN_LEAD.search(blanked, 0, each.start()))
        is_adjective = (
            following
            and following.lastgroup not in _STYLES
            and blanked[each.end() : following.start()] == " "
        )
        # "Component files" are components. "Class methods" are neither all classes nor all methods.
        tokens.append((kind, is_plain and not (is_adjective and kind != "component")))
    return tokens


def _file_names(subject: str, style: str, target: Target, area: Area) -> Iterator[Entry]:
    endings = area.code_endings[:3]
    if languages := target.rule.languages:
        endings = [each for each in area.code_endings if each in endings_of(languages)]
    if subject == "component":
        endings = [
            each for each in area.code_endings if each in (".tsx", ".jsx", ".vue", ".svelte")
        ]
    if endings and style in _FILE_NAMES_NOT:
        folder = "**/components/**/" if subject == "component" else ""
        ending = any_depth(endings).removeprefix("*")
        bad = _FILE_NAMES_NOT[style] + ending
        allowed = {"allow": ["index.*", "use[A-Z]*"]} if style == "pascal" else {}
        yield {
            "forbid": {"path": bad, "change": ["added"]},
            "paths": [f"{folder}*{ending}"],
            **allowed,
        }


def _folder_names(style: str, area: Area) -> Iterator[Entry]:
    """A new file in a folder that is misnamed already is not at fault."""
    if style not in ("kebab", "snake") or not area.code_endings:
        return
    # A folder that starts with a sign, such as `[userId]`, is named for a framework.
    bad = "**/{[A-Z]*,[a-z]*[A-Z]*}/**"
    folders = (name for path in area.matching(bad) for name in path.split("/")[:-1])
    old = sorted({f"**/{escape(name)}/**" for name in folders if not name.islower()})
    if len(old) <= _MOST_OLD_FOLDERS:
        entry = {"forbid": {"path": bad, "change": ["added"]}, "advisory": True}
        yield entry | {"paths": [any_depth(area.code_endings[:3])], "except": old}


def _key_names(style: str) -> Entry:
    _, good, bad = _STYLES[style]
    code = _named("string", "pair", field="key") | {"not": {"regex": f'^"(?:{good})"$'}}
    return {"forbid": {"code": code, "language": "json"}, "bad": f'{{"{bad}": 1}}'}


def _affixes(target: Target, clause: Clause, languages: Sequence[str]) -> Iterator[Entry]:
    found = next((f for f in _AFFIX.finditer(clause.text) if f["before"] or f["after"]), None)
    if not found or clause.role not in ("ask", "ban") or clause.is_example:
        return
    affix = found["affix"]
    is_prefix = (found["before"] or found["after"]).lower() in ("prefix", "start", "begin")
    # The `I` of `Item` is no prefix.
    prefix = f"^{affix}" if affix.endswith("_") else f"^{affix}[A-Z]"
    expression, name = (prefix, f"{affix}Item") if is_prefix else (f"{affix}$", f"Item{affix}")
    tokens = _tokens(f"{clause.before}, {clause.text}")
    subjects = [kind for kind, is_plain in tokens if is_plain and kind not in _STYLES]
    if clause.role == "ban":
        for subject in subjects[:1] or (["class"] if affix[0].isupper() and not tokens else []):
            yield from _declared(subject, languages, {"regex": expression}, name)
    elif subjects[:1] == ["interface"]:
        # "Hooks start with `use`" is about functions of a kind that only the name tells.
        yield from _declared("interface", languages, {"not": {"regex": expression}}, "Plain")


def _declared(
    subject: str, languages: Sequence[str], condition: dict[str, Any], bad: str
) -> Iterator[Entry]:
    for language in languages[:2]:
        known = _DECLARATIONS[language]
        if found := known.get(subject) or known.get(_SAME_DECLARATION.get(subject, "")):
            code = {**found[0], **condition}
            yield {"forbid": {"code": code, "language": language}, "bad": found[1].format(bad)}
