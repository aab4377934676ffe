"""What a project's manifests declare. A new build tool is one entry in `_READERS`."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, NamedTuple

_REQUIREMENT = re.compile(r"\s*([A-Za-z0-9][\w.-]*)")
_QUOTED = re.compile(r"""["']([^"'\n]+)["']""")
_JSON_EXTRAS = re.compile(r'("(?:\\.|[^"\\])*+"?)|//.*|/\*[\s\S]*?(?:\*/|\Z)|,(?=\s*+[}\]])')
DEPENDENCY_TABLES = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")


class Manifest(NamedTuple):
    name: str | None = None  # For Go, the module's path.
    dependencies: tuple[str, ...] = ()


class Reader(NamedTuple):
    names: str  # A regular expression for the end of the manifest's path.
    read: Callable[[str], Manifest]
    marks_project: bool = True


def reader_of(path: str) -> tuple[str, Reader] | None:
    """For a manifest, the folder that it speaks for and how to read it."""
    found = _ANY_NAME.search(path)
    return (path[: found.start()], _READERS[(found.lastindex or 1) - 1]) if found else None


def declares(dependencies: Collection[str], module: str) -> bool:
    """Manifests have `-` where imports have `_`, and `PyYAML` is imported as `yaml`."""
    plain = module.lower().replace("_", "-")
    return any(name in dependencies for name in (module, plain, f"py{plain}", f"python-{plain}"))


def json_with_comments(text: str) -> dict[str, Any]:
    """An object in the JSON of tsconfig files, which may have trailing commas or be empty."""
    # The second pass finds the trailing commas that a comment hid.
    for _ in range(2):
        text = _JSON_EXTRAS.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    return table(json.loads(text if text.strip() else "{}", strict=False))


def toml(text: str) -> dict[str, Any]:
    import tomllib  # Most checks read no TOML.

    return tomllib.loads(text)


def strings(value: Any) -> list[str]:
    """The strings of a list, or a lone string as a list."""
    return [
        each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)
    ]


def table(value: Any, *keys: str) -> dict[str, Any]:
    """The table under these keys, or an empty one if the manifest has something else there."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def _name(section: dict[str, Any]) -> str | None:
    return name if isinstance(name := section.get("name"), str) else None


def _requirements(lines: Iterable[object]) -> tuple[str, ...]:
    found = (_REQUIREMENT.match(line) for line in lines if isinstance(line, str))
    return tuple(each[1].lower().replace("_", "-") for each in found if each)


def _listed(*lists: object) -> Iterator[object]:
    return (item for each in lists if isinstance(each, list | dict) for item in each)


def _package_json(text: str) -> Manifest:
    package = json_with_comments(text)
    names = (name for key in DEPENDENCY_TABLES for name in table(package, key))
    return Manifest(_name(package), tuple(names))


def _pyproject(text: str) -> Manifest:
    data = toml(text)
    project, poetry = table(data, "project"), table(data, "tool", "poetry")
    lists = [
        project.get("dependencies"),
        *table(project, "optional-dependencies").values(),
        *table(data, "dependency-groups").values(),
        poetry.get("dependencies"),
        *(table(group, "dependencies") for group in table(poetry, "group").values()),
    ]
    return Manifest(_name(project) or _name(poetry), _requirements(_listed(*lists)))


def _lines(text: str) -> Manifest:
    return Manifest(dependencies=_requirements(text.split("\n")))


def _setup_py(text: str) -> Manifest:
    return Manifest(dependencies=_requirements(_QUOTED.findall(text)))


def _cargo(text: str) -> Manifest:
    data = toml(text)
    names = (*table(data, "dependencies"), *table(data, "workspace", "dependencies"))
    return Manifest(_name(table(data, "package")), names)


def _go_mod(text: str) -> Manifest:
    module = re.search(r'^[ \t]*module[\s(]+["`]?([\w./~-]+?)(?:["`\s]|//|$)', text, re.MULTILINE)
    required = re.findall(r"^(?:require)?[ \t]+(\S+)[ \t]+v\d", text, re.MULTILINE)
    return Manifest(module[1] if module else None, tuple(required))


def _pom(text: str) -> Manifest:
    own = re.search(r"<artifactId>\s*([^<\s]+)", text.rpartition("</parent>")[2])
    return Manifest(own[1] if own else None, tuple(re.findall(r"<groupId>\s*([^<\s]+)", text)))


def _gradle(text: str) -> Manifest:
    """Build scripts are programs, so every quoted group or plugin id counts as declared."""
    groups = (quoted.partition(":")[0] for quoted in _QUOTED.findall(text))
    return Manifest(dependencies=tuple(group for group in groups if "." in group))


def _csproj(text: str) -> Manifest:
    names = re.findall(r"""<PackageReference\s[^<>]*?\bInclude\s*=\s*["']([^"'<>]+)""", text)
    return Manifest(dependencies=tuple(names))


_READERS = (
    Reader(r"package\.json", _package_json),
    Reader(r"pyproject\.toml", _pyproject),
    Reader(r"setup\.py", _setup_py),
    Reader(r"setup\.cfg|Pipfile|requirements(?:/?[\w.-]+)?\.(?:txt|in)", _lines),
    Reader(r"Cargo\.toml", _cargo),
    Reader(r"go\.mod", _go_mod),
    Reader(r"[^/]+\.csproj", _csproj),
    Reader(r"pom\.xml", _pom),
    Reader(r"build\.gradle(?:\.kts)?", _gradle),
    Reader(r"gradle/[\w-]+\.versions\.toml", _gradle, marks_project=False),
)
_ANY_NAME = re.compile(f"(?:^|/)(?:{'|'.join(f'({reader.names})' for reader in _READERS)})$")
