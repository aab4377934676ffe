"""Reading a rule in ast-grep's format. It then runs on our own pattern matching."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ast_grep_py import SgRoot

from actual_rules.checks.kinds.text import compile_expression
from actual_rules.checks.source import CheckError
from actual_rules.checks.syntax import conditions
from actual_rules.checks.syntax.conditions import ALWAYS, NEVER, Condition, all_of, any_of
from actual_rules.checks.syntax.matching import Search
from actual_rules.checks.syntax.name_globs import NameGlob
from actual_rules.checks.syntax.names import NameResolver
from actual_rules.checks.syntax.namespaces import NAMESPACES
from actual_rules.checks.syntax.nodes import SyntaxNode
from actual_rules.checks.syntax.patterns import parse_pattern
from actual_rules.checks.syntax.relations import is_related
from actual_rules.parsing.spelling import nearest

MAX_PATTERN_CHARS = 2_000
MAX_CONDITIONS = 200
_Place = tuple[str | int, ...]
_RELATIONS = ("inside", "has", "follows", "precedes")
# In the order of evaluation, which puts the cheap ones first.
_KEYS = (
    "kind",
    "pattern",
    "name",
    "regex",
    "nthchild",
    "matches",
    "all",
    "any",
    *_RELATIONS,
    "not",
)


class SyntaxRule:
    """A `code` check's value, for one grammar. Raises `CheckError` at the key that is wrong.

    `other_grammar` is a close one, such as TSX for TypeScript. What only it knows matches nothing.
    """

    def __init__(self, value: object, grammar: str, other_grammar: str) -> None:
        self._grammar, self._other_grammar = grammar, other_grammar
        self._placeholders: set[str] = set()
        self._open_utilities: list[str] = []
        self._count = 0
        self._constraints: dict[str, Condition] = {}
        at: _Place = ("code",)
        rule = _rule_mapping(value, at)
        self._utilities = _mapping(rule.pop("utils", {}), (*at, "utils"))
        constraints = _mapping(rule.pop("constraints", {}), (*at, "constraints"))
        for key, each in constraints.items():
            self._constraints[_placeholder(key)] = self._rule(each, (*at, "constraints", key))
        if "rule" in rule:
            _refuse_unknown_keys(rule, ("rule", "constraints", "utils"), at)
            self._root = self._rule(rule["rule"], (*at, "rule"))
        else:
            self._root = self._rule(rule, at)
        if not self._root.selects:
            fix = "Give it a `kind`, or a `pattern` that is more than a placeholder."
            raise CheckError("the rule does not say what to find", fix, at)
        for key in constraints:
            if _placeholder(key) not in self._placeholders:
                message = f"no pattern has `${_placeholder(key)}`"
                raise CheckError(message, at=(*at, "constraints", key))
        self.prefilter = self._root.prefilter

    def find(self, names: NameResolver) -> Iterator[SyntaxNode]:
        search = Search(names, {name: each.test for name, each in self._constraints.items()})
        nodes = self._root.candidates(search, self._root.offsets(search))
        return (node for node in nodes if self._root.holds(search, node, {}))

    def _rule(self, value: object, at: _Place) -> Condition:
        self._count += 1
        if self._count > MAX_CONDITIONS:
            raise CheckError(f"the rule has over {MAX_CONDITIONS} parts", at=at)
        if not (rule := _rule_mapping(value, at)):
            raise CheckError("the rule is empty", "Give it a `pattern` or a `kind`.", at)
        _refuse_unknown_keys(rule, _KEYS, at)
        return all_of([self._condition(key, rule[key], (*at, key)) for key in _KEYS if key in rule])

    def _condition(self, key: str, value: object, at: _Place) -> Condition:
        match key:
            case "all" | "any":
                if not (isinstance(value, list) and value):
                    raise CheckError(f"`{key}` takes a list of rules", at=at)
                rules = [self._rule(each, (*at, n)) for n, each in enumerate(value)]
                return all_of(rules) if key == "all" else any_of(rules)
            case "not":
                return conditions.negated(self._rule(value, at))
            case "pattern":
                return self._pattern(value, at)
            case "kind":
                return self._kind(_text(value, at), at)
            case "name":
                if self._grammar not in NAMESPACES:
                    raise CheckError(f"`name` cannot read {self._grammar}", "Use a `pattern`.", at)
                return conditions.has_name(NameGlob(_text(value, at), at), self._grammar)
            case "regex":
                return conditions.has_text(_expression(_text(value, at), at))
            case "matches":
                return self._utility(_text(value, at).lower(), at)
            case "nthchild":
                return self._position(value, at)
        return self._relation(key, value, at)

    def _pattern(self, value: object, at: _Place) -> Condition:
        options = _mapping(value, at) if isinstance(value, dict) else {"context": value}
        _refuse_unknown_keys(options, ("context", "selector", "strictness"), at)
        text = _text(options.get("context"), at)
        selector = _text(options["selector"], (*at, "selector")) if "selector" in options else None
        if len(text) > MAX_PATTERN_CHARS:
            raise CheckError(f"the pattern is over {MAX_PATTERN_CHARS:,} characters", at=at)
        try:
            own = parse_pattern(text, self._grammar, selector)
            readings = own or parse_pattern(text, self._other_grammar, selector)
        except RecursionError:
            raise CheckError("the pattern is nested too deeply", at=at) from None
        if not readings:
            if selector:
                raise CheckError(f"the context is not {self._grammar} with a `{selector}`", at=at)
            fix = "Write one whole expression, statement or declaration, with `$A` and `$$$` in it."
            raise CheckError(f"the pattern is not one piece of {self._grammar} code", fix, at)
        names = readings[0].placeholder_names()
        self._placeholders |= names
        constraints = [self._constraints[name] for name in self._constraints if name in names]
        return any_of(
            [conditions.matches_pattern(each, self._grammar, constraints) for each in own]
        )

    def _kind(self, kind: str, at: _Place) -> Condition:
        if _is_valid({"kind": kind}, self._grammar):
            return conditions.has_kind(kind)
        if _is_valid({"kind": kind}, self._other_grammar):
            return NEVER
        fix = "Take the name from the language's tree-sitter grammar, or use a `pattern`."
        raise CheckError(f"the grammar has no kind `{kind}`", fix, at)

    def _position(self, value: object, at: _Place) -> Condition:
        options = _mapping(value, at) if isinstance(value, dict) else {"position": value}
        _refuse_unknown_keys(options, ("position", "reverse", "ofrule"), at)
        if not re.fullmatch(r"[1-9]\d{0,5}", position := str(options.get("position"))):
            raise CheckError("`nthChild` takes a position, counted from 1", at=at)
        among = self._rule(options["ofrule"], (*at, "ofrule")) if "ofrule" in options else ALWAYS
        from_end = str(options.get("reverse")).lower() == "true"
        return conditions.is_child(int(position), among, from_end)

    def _utility(self, name: str, at: _Place) -> Condition:
        if name not in self._utilities:
            raise CheckError(f"`utils` has no rule `{name}`", at=at)
        if name in self._open_utilities:
            raise CheckError(f"`{name}` refers to itself", "Use `stopBy: end` in its place.", at)
        self._open_utilities.append(name)
        condition = self._rule(self._utilities[name], ("code", "utils", name))
        self._open_utilities.pop()
        return condition

    def _relation(self, key: str, value: object, at: _Place) -> Condition:
        rule = _rule_mapping(value, at)
        field = self._field(key, rule.pop("field"), (*at, "field")) if "field" in rule else None
        stop_by = rule.pop("stopby", "neighbor")
        if not isinstance(stop_by, str):
            stop = self._rule(stop_by, (*at, "stopby"))
        elif stop_by in ("neighbor", "end"):
            stop = ALWAYS if stop_by == "neighbor" else NEVER
        else:
            raise CheckError("`stopBy` is `neighbor`, `end` or a rule", at=(*at, "stopby"))
        other = self._rule(rule, at) if rule or not field else ALWAYS
        return is_related(key, other, field, stop)

    def _field(self, relation: str, value: object, at: _Place) -> str:
        if relation not in ("inside", "has"):
            raise CheckError("only `inside` and `has` take a `field`", at=at)
        field = _text(value, at)
        trial = {"kind": "ERROR", "has": {"field": field, "kind": "ERROR"}}
        if not (_is_valid(trial, self._grammar) or _is_valid(trial, self._other_grammar)):
            raise CheckError(f"the grammar has no field `{field}`", at=at)
        return field


def _is_valid(rule: Any, grammar: str) -> bool:
    try:
        SgRoot("", grammar).root().find({"rule": rule})
    except RuntimeError:
        return False
    return True


def _expression(text: str, at: _Place) -> Any:
    """`^` and `$` are the ends of the node here, and not of each line."""
    try:
        return compile_expression(f"(?-m){text}", "regex")
    except CheckError as error:
        raise CheckError(error.message.replace("(?-m)", ""), error.fix, at) from None


def _placeholder(key: str) -> str:
    return key.lstrip("$").upper()


def _rule_mapping(value: object, at: _Place) -> dict[str, object]:
    """Text in place of a rule is its pattern."""
    return {"pattern": value} if isinstance(value, str) else _mapping(value, at)


def _mapping(value: object, at: _Place) -> dict[str, object]:
    """With keys in lower case, as those of a Checks section arrive."""
    if not isinstance(value, dict):
        raise CheckError(f"`{_key_of(at)}` takes a mapping, such as `{{pattern: ...}}`", at=at)
    return {key.lower(): each for key, each in value.items()}


def _text(value: object, at: _Place) -> str:
    if not (isinstance(value, str) and value.strip()):
        fix = "Put it in quotes if it starts with `[` or `{`."
        raise CheckError(f"`{_key_of(at)}` takes text", fix, at)
    return value.removesuffix("\n")


def _key_of(at: _Place) -> str:
    return next(key for key in reversed(at) if isinstance(key, str))


def _refuse_unknown_keys(rule: Mapping[str, object], known: Sequence[str], at: _Place) -> None:
    if (key := next((key for key in rule if key not in known), None)) is None:
        return
    if key in ("stopby", "field"):
        fix = "It belongs directly under `inside`, `has`, `follows` or `precedes`."
    elif key in ("constraints", "utils"):
        fix = "It belongs directly under `code`."
    else:
        meant = nearest(key, known)
        fix = f"Did you mean `{meant}`?" if meant else f"Use one of: {', '.join(known)}."
    raise CheckError(f"unknown key `{key}`", fix, (*at, key))
