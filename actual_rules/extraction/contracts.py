"""import-linter's contracts, as rules with checks."""

import configparser
import posixpath
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any

from actual_rules.extraction.places import Place
from actual_rules.extraction.result import (
    Extracted,
    compiled_scope,
    new_document,
    slugify,
    slugs_for,
)
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Check, Problem, Rule
from actual_rules.parsing.checks import check_of
from actual_rules.parsing.globs import literal

_Table = Mapping[str, Any]
_Entry = dict[str, Any]
_SECTION = "importlinter"
_EXEMPTIONS = ("ignore_imports", "ignored_imports", "allowed_imports")
_DEEPEST_SIBLINGS = 4
_ANY_MODULE = "{[!_],_[!_]}*"  # A package's own `__init__.py` is none of the modules inside it.


def from_contracts(text: str, path: str, files: Sequence[str]) -> list[Extracted]:
    """Nothing for a file with no contract."""
    settings, contracts = _tables(text, path)
    if not contracts:
        return []
    folder = posixpath.dirname(path)
    modules = _Modules(_listed(settings, "root_package", "root_packages"), folder, files)
    paths = tuple(modules.everything)
    if not paths:
        raise ParseError("io", 1, "its contracts have no `root_package`")
    rules: list[Rule] = []
    entries, warnings = [], []
    for contract, line in _with_lines(contracts, text):
        name, reader = str(contract.get("name", "")), _READERS.get(str(contract.get("type")))
        if not reader:
            detail = f"the contract `{name}` is of a custom type, which only import-linter can run"
            warnings.append(Problem(path, line, "unread_text", detail))
            continue
        statement, checks = reader(contract, modules)
        rule = _rule(name or statement, statement, line, rules)
        rules.append(rule)
        entries += [(rule, _completed(each, contract, settings, modules)) for each in checks]
        for option in ("exhaustive", "skip_descendants"):
            if contract.get(option) and _flag(contract, option, True):
                detail = f"`{option}` in the contract `{name}` is left to import-linter"
                warnings.append(Problem(path, line, "unread_text", detail))
    document = new_document(path, "Import Contracts", (), rules)
    document = document._replace(scope=compiled_scope(folder, paths))
    compiled: list[Check] = []
    for rule, entry in entries:
        try:
            check = check_of({"rule": rule.id, **entry}, document)
            compiled.append(check._replace(line=rule.line, key_lines=()))
        except ParseError as error:
            warnings.append(Problem(path, rule.line, "bad_check", error.message, error.fix))
    document = document._replace(checks=tuple(compiled), warnings=tuple(warnings))
    slugs = slugs_for(Place("import-linter", folder, "import-contracts"))
    return [Extracted("import-linter", document, slugs, paths=paths)]


def _tables(text: str, path: str) -> tuple[_Table, list[_Table]]:
    """The settings, and each contract."""
    if _SECTION not in text:
        return {}, []
    try:
        if path.endswith(".toml"):
            settings = tomllib.loads(text).get("tool", {}).get(_SECTION, {})
            return settings, [dict(each) for each in settings.get("contracts", ())]
        parser = configparser.ConfigParser(interpolation=None)
        parser.read_string(text)
    except (ValueError, TypeError, AttributeError, configparser.Error) as error:
        raise ParseError("io", getattr(error, "lineno", 1), f"it is not valid: {error}") from None
    names = (name for name in parser.sections() if name.startswith(f"{_SECTION}:"))
    settings = parser[_SECTION] if parser.has_section(_SECTION) else {}
    return settings, [parser[name] for name in names]


def _with_lines(contracts: list[_Table], text: str) -> Iterator[tuple[_Table, int]]:
    header = re.compile(rf"\s*\[+\s*(?:tool\.{_SECTION}\.contracts|{_SECTION}:)")
    lines = (number for number, line in enumerate(text.split("\n"), 1) if header.match(line))
    return ((contract, next(lines, 1)) for contract in contracts)


def _rule(name: str, statement: str, line: int, earlier: Sequence[Rule]) -> Rule:
    """Its id comes from the contract's name, so that it outlasts edits to the contract."""
    wanted = f"R-{slugify(name)[:40].strip('-').upper()}"
    twins = sum(rule.id == wanted or rule.id.startswith(f"{wanted}.") for rule in earlier)
    text = statement if name == statement else f"{name.rstrip('.')}: {statement}"
    return Rule(f"{wanted}.{twins + 1}" if twins else wanted, "MUST", text, line, last_line=line)


def _listed(table: _Table, *keys: str) -> list[str]:
    """An INI file gives a list as lines."""
    values = (table.get(key, ()) for key in keys)
    items = (i for v in values for i in (v if isinstance(v, list | tuple) else str(v).split("\n")))
    return [text for item in items if (text := str(item).strip())]


def _flag(table: _Table, key: str, default: bool) -> bool:
    return {"true": True, "false": False}.get(str(table.get(key)).lower(), default)


def _quoted(names: Sequence[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


class _Modules:
    """Turns the names of modules, which may have wildcards, into globs."""

    def __init__(self, roots: Sequence[str], folder: str, files: Sequence[str]) -> None:
        prefix = f"{folder}/".lstrip("/")
        code = [f"/{f[len(prefix) :]}" for f in files if f.startswith(prefix) and f.endswith(".py")]
        self.packages = {root: self._locate(root.replace(".", "/"), code) for root in roots}
        self.everything = [f"{place}/**/*.py" for place in self.packages.values()]

    def place(self, module: str) -> str:
        """A folder, or a file without its ending. A library keeps its name."""
        for root, place in self.packages.items():
            if f"{module}.".startswith(f"{root}."):
                return place + module[len(root) :].replace(".", "/")
        return f"**/{module.replace('.', '/')}" if module.startswith("*") else module

    def file(self, module: str) -> str:
        """The module alone, and not those inside it."""
        if not self.is_own(module):
            return module
        return self._spelt_out(re.sub(r"\*\*$", "**/*", self.place(module))) + "{.py,/__init__.py}"

    def parts(self, module: str) -> list[str]:
        place = self.place(module)
        return [place, f"{place}.py"] if place.endswith("*") else [place]

    def files(self, contract: _Table, names: Sequence[str]) -> list[str]:
        """Globs for `paths` and `except`."""
        if not _flag(contract, "as_packages", True):
            return list(map(self.file, names))
        return [f"{self._spelt_out(self.place(each))}{{/**,.py}}" for each in names]

    def target(self, contract: _Table, module: str) -> str:
        """The pattern of an `import` check."""
        if not (self.is_own(module) and _flag(contract, "as_packages", True)):
            return self.file(module)
        place = self._spelt_out(self.place(module))
        return place if "/" in place else f"{place}/**"

    def is_own(self, module: str) -> bool:
        return module in self.packages or self.place(module) != module

    @staticmethod
    def _spelt_out(place: str) -> str:
        return re.sub(r"\*+$", _ANY_MODULE, place)

    @staticmethod
    def _locate(package: str, files: Sequence[str]) -> str:
        """The shallowest folder of that name, a regular package before any other."""
        marker = f"/{package}/"
        holders = [file for file in files if f"{marker}__init__.py" in file]
        above = [file.partition(marker)[0] for file in holders or files if marker in file]
        best = min(above, key=lambda each: (each.count("/"), "test" in each, each), default="")
        return literal(f"{best}/{package}".lstrip("/"))


def _completed(entry: _Entry, contract: _Table, settings: _Table, modules: _Modules) -> _Entry:
    """With what every type of contract has: its exemptions, and the setting for types."""
    options = entry.get("forbid") or entry["require"]
    if _flag(settings, "exclude_type_checking_imports", False):
        options["types"] = False
    if options.get("transitive"):
        options["through"] = modules.everything
    pairs = (each.partition("->") for each in _listed(contract, *_EXEMPTIONS))
    allowed = [f"{modules.file(a.strip())} -> {modules.file(b.strip())}" for a, _, b in pairs]
    entry["allow"] = [*entry.get("allow", ()), *allowed]
    return {key: value for key, value in entry.items() if value}


def _forbidden(contract: _Table, modules: _Modules) -> tuple[str, list[_Entry]]:
    sources, banned = _listed(contract, "source_modules"), _listed(contract, "forbidden_modules")
    is_direct = _flag(contract, "allow_indirect_imports", False)
    checks = [
        {
            "paths": modules.files(contract, sources),
            "forbid": {"import": modules.target(contract, module), "transitive": not is_direct},
            # Where a source and a forbidden module overlap, imports within the overlap are allowed.
            "allow": [
                f"{modules.place(inner)} -> {modules.target(contract, inner)}"
                for inner in filter(None, (_overlap(source, module) for source in sources))
            ],
        }
        for module in banned
    ]
    how = "" if is_direct else ", directly or through other modules"
    return f"Keep {_quoted(sources)} from importing {_quoted(banned)}{how}.", checks


def _overlap(one: str, other: str) -> str | None:
    """The module in which two lie one inside the other, if they do."""
    pairs = list(zip(one.split("."), other.split("."), strict=False))
    if not all(fnmatchcase(a, b) or fnmatchcase(b, a) for a, b in pairs):
        return None
    shared = [b if "*" in a else a for a, b in pairs]
    inner = [*shared, *max(one.split("."), other.split("."), key=len)[len(shared) :]]
    return ".".join(inner)


def _protected(contract: _Table, modules: _Modules) -> tuple[str, list[_Entry]]:
    guarded, users = _listed(contract, "protected_modules"), _listed(contract, "allowed_importers")
    allowed = modules.files(contract, users)
    checks = [
        {
            "except": [*allowed, *modules.files(contract, [each] if modules.is_own(each) else [])],
            "forbid": {"import": modules.target(contract, each)},
        }
        for each in guarded
    ]
    return f"Import {_quoted(guarded)} only in {_quoted(users)}.", checks


def _layers(contract: _Table, modules: _Modules) -> tuple[str, list[_Entry]]:
    written, containers = _listed(contract, "layers"), _listed(contract, "containers")

    def place(name: str) -> str:
        name = name.strip("() ")
        return name.replace(".", "/") if containers else modules.place(name)

    def layer(line: str) -> str:
        if ":" in line:
            return f"{{{','.join(map(place, line.split(':')))}}}"
        return " | ".join(map(place, line.split("|")))

    options = {"layers": list(map(layer, written)), "transitive": True}
    if containers:
        options["containers"] = list(map(modules.place, containers))
    within = f" of {_quoted(containers)}" if containers else ""
    statement = f"Import only downwards through the layers{within}: {_quoted(written)}."
    return statement, [{"require": options}]


def _independence(contract: _Table, modules: _Modules) -> tuple[str, list[_Entry]]:
    names = _listed(contract, "modules")
    options = {"independent": [p for n in names for p in modules.parts(n)], "transitive": True}
    return f"Keep {_quoted(names)} from importing one another.", [{"require": options}]


def _acyclic(contract: _Table, modules: _Modules) -> tuple[str, list[_Entry]]:
    names, depth = _listed(contract, "ancestors"), str(contract.get("depth", ""))
    levels = min(int(depth) + 1 if depth.isdecimal() else _DEEPEST_SIBLINGS, _DEEPEST_SIBLINGS)
    checks = [
        {"forbid": {"cycle": modules.parts(name + ".*" * level)}}
        for name in names
        for level in range(1, 2 if contract.get("skip_descendants") else levels + 1)
    ]
    return f"Keep the modules in {_quoted(names)} free of import cycles.", checks


_READERS: dict[str, Callable[[_Table, _Modules], tuple[str, list[_Entry]]]] = {
    "forbidden": _forbidden,
    "protected": _protected,
    "layers": _layers,
    "independence": _independence,
    "acyclic_siblings": _acyclic,
}
