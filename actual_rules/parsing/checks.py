"""The YAML of a Checks section, to `Check` records and back."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, Self, TypeVar, Union, get_args, get_origin

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    create_model,
    model_validator,
)

from actual_rules.checks.kinds import kind_names, matcher_type
from actual_rules.model.errors import ParseError
from actual_rules.model.header import Text, TextList
from actual_rules.model.records import Check, CodeBlock, Document, Glob
from actual_rules.parsing.data.yaml_text import Location, YamlText, parse_yaml
from actual_rules.parsing.scope import parse_globs
from actual_rules.parsing.spelling import nearest

_KIND = "bad_check"
_YAML = (None, "yaml", "yml")
_STRICT = ConfigDict(extra="forbid", frozen=True, defer_build=True)

_Model = TypeVar("_Model", bound=BaseModel)


class CheckEntry(BaseModel):
    """One entry of a document's Checks section."""

    model_config = _STRICT

    rule: str = Field(description="The id of a rule in this document.")
    forbid: dict[str, Any] | None = None
    require: dict[str, Any] | None = None
    elsewhere: Text = Field(default=None, description="The other tool that decides the rule.")
    paths: TextList = Field(default_factory=list, description="Check only these files.")
    except_: TextList = Field(default_factory=list, alias="except", description="Skip these files.")
    allow: list[Any] | dict[str, Any] | str | None = Field(
        default=None, description="Patterns of the same kind whose matches are excused."
    )
    tests: bool = Field(default=True, description="Whether test code is checked too.")
    advisory: bool = Field(default=False, description="Advise, whatever the rule's level.")
    partial: bool = Field(default=False, description="The judge decides the rest of the rule.")
    wording: Text = Field(default=None, description="The digest of the rule that was checked.")
    bad: str | None = Field(default=None, description="An example that must fail the check.")
    good: str | None = Field(default=None, description="An example that must pass it.")

    @model_validator(mode="after")
    def _has_one_mode(self) -> Self:
        if [self.forbid, self.require, self.elsewhere].count(None) != 2:
            raise ValueError("give exactly one of `forbid`, `require` and `elsewhere`")
        return self


def parse_checks(
    blocks: Sequence[CodeBlock], rule_ids: Collection[str], root: str, warnings: list[ParseError]
) -> tuple[Check, ...]:
    """Every sound check. Each unsound one adds a `bad_check` to `warnings`."""
    checks = []
    for yaml, location, entry in _entries(blocks, warnings):
        try:
            checks.append(_check(entry, yaml, location, rule_ids, root))
        except ParseError as error:
            warnings.append(ParseError(_KIND, error.line, error.message, error.fix))
    return tuple(checks)


def check_of(entry: Mapping[str, Any], document: Document, yaml: YamlText | None = None) -> Check:
    """The check that an entry would be in this document. Raises `ParseError`.

    `yaml` is what the entry was read from, for the lines of errors.
    """
    rule_ids = {rule.id for rule in document.rules}
    return _check(entry, yaml or YamlText(entry, {(): 1}), (), rule_ids, document.scope.root)


def entry_of(check: Check) -> dict[str, Any]:
    """A check as the Checks section spells it."""
    entry = {
        "rule": check.rule,
        check.mode: check.pattern if check.mode == "elsewhere" else check.options,
        "paths": _as_written(check.paths),
        "except": _as_written(check.exceptions),
        "allow": [each.value for each in check.allowed()],
        "advisory": check.advisory,
        "partial": check.partial,
        "wording": check.wording,
        "bad": check.bad,
        "good": check.good,
    }
    given = {key: value for key, value in entry.items() if value}
    return given if check.tests else {**given, "tests": False}


def entry_type() -> type[BaseModel]:
    """`CheckEntry` with every kind's keys spelt out, for a schema."""
    fields: dict[str, Any] = {}
    for mode in ("forbid", "require"):
        models = [_options_type(kind) for kind in kind_names() if mode in matcher_type(kind).modes]
        fields[mode] = (Union[(*models, None)], None)
    return create_model("CheckEntry", __base__=CheckEntry, __doc__=CheckEntry.__doc__, **fields)


def _entries(
    blocks: Sequence[CodeBlock], warnings: list[ParseError]
) -> Iterator[tuple[YamlText, Location, object]]:
    for block in blocks:
        try:
            if (block.lang and block.lang.lower()) not in _YAML:
                raise ParseError("ignored_text", block.line, "only YAML blocks hold checks")
            yaml = parse_yaml(f"{block.body}\n", _KIND, block.line + 1, fold_keys=True)
        except ParseError as error:
            warnings.append(error)
            continue
        if isinstance(yaml.value, list):
            yield from ((yaml, (position,), entry) for position, entry in enumerate(yaml.value))
        elif yaml.value is not None:
            yield yaml, (), yaml.value


def _check(
    value: object, yaml: YamlText, at: Location, rule_ids: Collection[str], root: str
) -> Check:
    entry, line = _validated(CheckEntry, value, yaml, at), yaml.line_of(*at)
    if entry.rule not in rule_ids:
        meant = nearest(entry.rule, rule_ids)
        message = f"the check names `{entry.rule}`, which is not a rule of this document"
        raise ParseError(_KIND, line, message, meant and f"Did you mean `{meant}`?")
    mode: Any = next(m for m in ("forbid", "require", "elsewhere") if getattr(entry, m) is not None)
    written = {mode: entry.elsewhere} if entry.elsewhere else getattr(entry, mode)
    written = {name: each for name, each in written.items() if each is not None}
    kind = _kind_of(written, mode, yaml.line_of(*at, mode))
    options = _options(kind, written, yaml, (*at, mode))
    patterns = _as_list(entry.allow or [])
    if patterns and mode != "forbid" and not matcher_type(kind).handles_allow:
        raise ParseError(_KIND, yaml.line_of(*at, "allow"), "`allow` goes with `forbid` only")
    allowed = [_options(kind, {**written, kind: each}, yaml, (*at, "allow")) for each in patterns]
    paths, excluded = parse_globs(entry.paths, root, yaml, (*at, "paths"))
    exceptions = sum(parse_globs(entry.except_, root, yaml, (*at, "except")), excluded)
    check = Check(
        *(entry.rule, mode, kind, "", options.get("language"), paths, exceptions),
        *(entry.bad, entry.good, line),
        allow_json=tuple(json.dumps(each[kind]) for each in allowed),
        tests=entry.tests,
        advisory=entry.advisory,
        partial=entry.partial,
        wording=entry.wording,
        watches_all=matcher_type(kind).watches_all(options),
        key_lines=tuple(_key_lines(value, yaml, at, ())),
    )
    return check.with_options(options)


def _kind_of(options: Mapping[str, Any], mode: str, line: int) -> str:
    known = [kind for kind in kind_names() if (kind == "elsewhere") == (mode == "elsewhere")]
    named = [key for key in options if key in known]
    if len(named) != 1:
        meant = None if named else next(filter(None, (nearest(k, known) for k in options)), None)
        message = f"`{mode}`: give exactly one of {', '.join(f'`{kind}`' for kind in known)}"
        raise ParseError(_KIND, line, message, meant and f"Did you mean `{meant}`?")
    if mode not in (modes := matcher_type(named[0]).modes):
        raise ParseError(_KIND, line, f"`{named[0]}` goes under `{modes[0]}`, not `{mode}`")
    return named[0]


def _options(kind: str, written: Mapping[str, Any], yaml: YamlText, at: Location) -> dict[str, Any]:
    for name, key in matcher_type(kind).keys.items():
        is_needed = key.required or name == kind
        if is_needed and written.get(name) in (None, "", [], {}):
            message = f"`{kind}` is empty" if name == kind else f"a `{kind}` check needs a `{name}`"
            raise ParseError(_KIND, yaml.line_of(*at, name), message)
    given = dict(written)
    if isinstance(language := given.get("language"), str):
        given["language"] = language.strip().lower()
    return _validated(_options_type(kind), given, yaml, at).model_dump(exclude_unset=True)


@cache
def _options_type(kind: str) -> type[BaseModel]:
    fields: dict[str, Any] = {}
    for name, (type_, description, required) in matcher_type(kind).keys.items():
        if get_origin(type_) is list:
            type_ = Annotated[type_, BeforeValidator(_as_list, type_ | get_args(type_)[0])]
        default = ... if required or name == kind else None
        fields[name] = (type_, Field(default, description=description))
    fields.setdefault("language", (str, Field(None, description="Only this language's files.")))
    return create_model(f"{kind.title()}Check", __config__=_STRICT, **fields)


def _validated(model: type[_Model], value: object, yaml: YamlText, at: Location) -> _Model:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise yaml.invalid(error, _KIND, at) from None


def _key_lines(
    value: Any, yaml: YamlText, at: Location, key: Location
) -> Iterator[tuple[str, int]]:
    """Each key inside the entry `at` a place that starts a new line, as a dotted name."""
    if key and (line := yaml.line_of(*at, *key)) != yaml.line_of(*at, *key[:-1]):
        yield ".".join(map(str, key)), line
    if isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _key_lines(item, yaml, at, (*key, name))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _as_written(globs: Sequence[Glob]) -> list[str]:
    return list(dict.fromkeys(glob.written.removeprefix("!") for glob in globs))
