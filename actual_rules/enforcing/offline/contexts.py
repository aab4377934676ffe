"""Bans that hold only in some code: "in a loop", "inside `useEffect`", "never raise `A`"."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Entry
from actual_rules.enforcing.offline.bans import Ban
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
_TYPE_OR_VALUE = re.compile(r"[\w.:]+(?:<[A-Z]>|\[[A-Z]\])?")
_CALL_OR_TAG = re.compile(r"[\w.:]+\((?:\.\.\.?)?\)|<\w[\w.]* ?/?>")


class Context(NamedTuple):
    kind: str  # A key of `contexts.yaml`, or "with" for code that a call or tag must hold.
    words: str = ""

    def applied_to(self, entry: Entry) -> Entry | None:
        """A `code` check that finds its matches in this context alone."""
        options = entry["forbid"]
        if "code" not in options or not (
            found := self._condition(options["language"], entry["bad"])
        ):
            return None
        code = options["code"] if isinstance(options["code"], dict) else {"any": [options["code"]]}
        condition, bad = found
        both = {"all": [code, condition]} if code.keys() & condition.keys() else code | condition
        return entry | {"forbid": options | {"code": both}, "bad": bad}

    def _condition(self, language: str, bad: str) -> tuple[dict[str, Any], str] | None:
        if self.kind == "with":
            held = re.sub(r"^\.|\((?:\.\.\.?)?\)$", "", self.words)
            condition = {"regex": rf"\b{literal(re.sub(' ?= ?', ' = ', held))}(?:\W|$)"}
            return condition, re.sub(r"\)$|/>$", lambda end: held + end[0], bad)
        found = _contexts()[self.kind].get("typescript" if language in SCRIPTS else language)
        if not found:
            return None
        expression = "^{}$".format(self.words.replace("*", r"\w*"))
        condition = json.loads(json.dumps(found[0]).replace('"/NAME/"', json.dumps(expression)))
        return condition, found[1].replace("NAME", self.words.replace("*", "item")) % bad


def context_of(term: str, ban: Ban, area: Area) -> Context | None:
    """What a ban's verb, or the words after the banned thing, say of the code around it."""
    if ban.verb in _contexts():
        return Context(ban.verb) if _TYPE_OR_VALUE.fullmatch(term) else None
    found = _CONTEXT.match(ban.rest)
    if not found or (found["name"] and path_globs(found["name"], area)):
        return None
    return Context(found.lastgroup or "", found[found.lastindex or 0])


def combinations_in(ban: str) -> list[tuple[str, Context]]:
    """For "pass `a` to `f()`": each call or tag, with what it must not hold."""
    found = _TOGETHER.match(ban)
    pairs = (found.groups(), found.groups()[::-1]) if found else ()
    return [(a, Context("with", b)) for a, b in pairs if _CALL_OR_TAG.fullmatch(a)]


@cache
def _contexts() -> dict[str, dict[str, Any]]:
    contexts: dict[str, dict[str, Any]] = yaml.load(
        Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader
    )
    return contexts
