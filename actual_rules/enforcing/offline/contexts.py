"""Bans that hold only in some code: "in a loop", "in async code", "inside `useEffect`"."""

import re
from typing import Any, NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Entry
from actual_rules.enforcing.offline.code_terms import SCRIPTS, literal
from actual_rules.enforcing.offline.limits import path_globs

_IN = r"(?:in|inside|within|from|from within)(?: of)? (?:an? |the |any )?"
_CONTEXT = re.compile(
    rf"{_IN}(?:(?P<loop>(?:`?(?:for|foreach|while)`? )?loop(?:s| body| bodies)?)"
    r"|(?P<coroutine>`?async(?: def| fn)?`?(?: (?:code|contexts?|functions?|methods?|blocks?))?)"
    r"|(?P<constructor>constructors?)|(?P<handler>`?(?:catch|except)`? (?:block|clause)s?)"
    r"|`(?P<name>[\w*]+)(?:\(\))?`(?: (?:function|method|callback|hook|block|call)s?)?)$"
    r"|(?P<top>at (?:the )?(?:(?:module|top|file)[ -](?:level|scope)|import time))$"
)


_TOGETHER = re.compile(
    r"(?i)(?:use|pass|set|combine|mix|call|put|add|chain) (?:an? |the )?`([^`]+)`(?: \w+)?"
    r" (?:(?:together |along )?with|on|to) (?:an? |the )?`([^`]+)`(?: \w+)?$"
)
_CALL_OR_TAG = re.compile(r"[\w.:]+\((?:\.\.\.?)?\)|<\w[\w.]* ?/?>")


class _Syntax(NamedTuple):
    """A language's nodes, each with code that has `%s` inside such a node."""

    functions: tuple[str, ...]
    function: str  # `NAME` is its name.
    coroutine: str
    loops: tuple[str, ...]
    loop: str
    constructor: str = ""  # Its name, where it is a function like any other.
    handler: tuple[str, str] | None = None


_SCRIPT = _Syntax(
    ("function_declaration", "function_expression", "arrow_function", "method_definition"),
    "class A { NAME() { %s } }",
    "async function a() { %s }",
    ("for_statement", "for_in_statement", "while_statement", "do_statement"),
    "while (a) { %s }",
    "constructor",
    ("catch_clause", "try {} catch { %s }"),
)
_SYNTAX = {
    **dict.fromkeys(SCRIPTS, _SCRIPT),
    "python": _Syntax(
        ("function_definition", "lambda"),
        "def NAME(): %s",
        "async def a(): %s",
        ("for_statement", "while_statement"),
        "while a: %s",
        "__init__",
        ("except_clause", "try: pass\nexcept A: %s"),
    ),
    "rust": _Syntax(
        ("function_item", "closure_expression", "async_block"),
        "fn NAME() { %s; }",
        "async fn a() { %s; }",
        ("for_expression", "while_expression", "loop_expression"),
        "fn a() { loop { %s; } }",
        "new",
    ),
    "csharp": _Syntax(
        ("method_declaration", "local_function_statement", "lambda_expression"),
        "class A { void NAME() { %s; } }",
        "class A { async Task F() { %s; } }",
        ("for_statement", "foreach_statement", "while_statement", "do_statement"),
        "while (a) { %s; }",
        handler=("catch_clause", "try {} catch { %s; }"),
    ),
}


class Context(NamedTuple):
    kind: str  # A group of `_CONTEXT`, or "with" for code that a call or tag must hold.
    words: str

    def applied_to(self, entry: Entry) -> Entry | None:
        """A `code` check that finds its matches in this context alone."""
        options = entry["forbid"]
        if "code" not in options or not (syntax := _SYNTAX.get(options["language"])):
            return None
        code = options["code"] if isinstance(options["code"], dict) else {"any": [options["code"]]}
        if self.kind == "with":
            held = re.sub(r"^\.|\((?:\.\.\.?)?\)$", "", self.words)
            condition = {"regex": rf"\b{literal(re.sub(' ?= ?', ' = ', held))}(?:\W|$)"}
            bad = re.sub(r"\)$|/>$", lambda end: held + end[0], entry["bad"])
        elif found := self._condition(syntax, options["language"]):
            condition, bad = found[0], found[1] % entry["bad"]
        else:
            return None
        return entry | {"forbid": options | {"code": code | condition}, "bad": bad}

    def _condition(self, syntax: _Syntax, language: str) -> tuple[dict[str, Any], str] | None:
        functions = _any_kind(*syntax.functions)
        match self.kind:
            case "loop":
                return _inside(_any_kind(*syntax.loops) | {"field": "body"}), syntax.loop
            case "coroutine":
                # A plain function inside one is how blocking work is handed to a thread.
                is_async = {"regex": r"^(?:(?:\[.*\]|[\w()]+)\s+)*async\b", "stopBy": functions}
                return {"inside": functions | is_async}, syntax.coroutine
            case "top":
                return {"not": _inside(functions)}, "%s"
            case "handler" if syntax.handler:
                return _inside({"kind": syntax.handler[0]}), syntax.handler[1]
            case "constructor" if language == "csharp":
                return _inside({"kind": "constructor_declaration"}), "class A { A() { %s; } }"
            case "constructor" | "name":
                name = syntax.constructor if self.kind == "constructor" else self.words
                around = syntax.function.replace("NAME", name.replace("*", "item"))
                return _inside(_named(name, syntax, language)), around
        return None


def context_in(rest: str, area: Area) -> Context | None:
    """What the words after a banned thing say of the code around it."""
    found = _CONTEXT.match(rest)
    if not found or (found["name"] and path_globs(found["name"], area)):
        return None
    return Context(found.lastgroup or "", found[found.lastindex or 0])


def combinations_in(ban: str) -> list[tuple[str, Context]]:
    """For "pass `a` to `f()`": each call or tag, with what it must not hold."""
    found = _TOGETHER.match(ban)
    pairs = (found.groups(), found.groups()[::-1]) if found else ()
    return [(a, Context("with", b)) for a, b in pairs if _CALL_OR_TAG.fullmatch(a)]


def _inside(rule: dict[str, Any]) -> dict[str, Any]:
    return {"inside": rule | {"stopBy": "end"}}


def _any_kind(*kinds: str) -> dict[str, Any]:
    return {"any": [{"kind": each} for each in kinds]}


def _named(name: str, syntax: _Syntax, language: str) -> dict[str, Any]:
    """A function of a name, in which `*` is any letters, or a call that is given a callback."""
    has_name = {"has": {"field": "name", "regex": "^{}$".format(name.replace("*", r"\w*"))}}
    kinds = [syntax.functions[0]]
    kinds += ["method_definition", "variable_declarator"] if language in SCRIPTS else []
    declared = _any_kind(*kinds) | has_name
    return declared if "*" in name else {"any": [declared, f"{name}($$$)", f"$_.{name}($$$)"]}
