"""`.actual/packs.lock`: where each pack came from, and which files are its documents."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from actual_rules.model.errors import ParseError
from actual_rules.parsing.data.yaml_entries import dump_yaml
from actual_rules.parsing.data.yaml_text import parse_yaml
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.files import MEBIBYTE, decode
from actual_rules.system.repository import RULES_FOLDER

LOCK_FILE = ".actual/packs.lock"
VERSION = 1
_KIND = "bad_lock"
_NOTICE = "# Written by `actual packs`. Commit this file.\n"


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class InstalledDocument(_Frozen):
    # A bare name, so that no lock file can point an update or a removal at another folder.
    file: Annotated[str, Field(pattern=r"^[^./\\\x00][^/\\\x00]*\.md$")]
    digest: str  # Of the pack's own text. A file that differs has local edits.

    @property
    def path(self) -> str:
        return f"{RULES_FOLDER}/{self.file}"


class PackSource(_Frozen):
    source: str  # A git URL, a folder, or `bundled:NAME`.
    ref: str | None = None
    folder: str | None = None  # Of the pack, inside the source.


class LockedPack(PackSource):
    commit: Annotated[str, Field(pattern="^[0-9a-f]{40,64}$")] | None = None
    digest: str
    documents: dict[str, InstalledDocument] = {}
    unused: list[str] = []  # Documents whose conditions did not hold.


class _Lock(_Frozen):
    version: int
    packs: dict[str, LockedPack] = {}


def read_lock(tree: WorkTree) -> dict[str, LockedPack]:
    try:
        return _parse(decode(tree.read(LOCK_FILE, 4 * MEBIBYTE) or b""))
    except ParseError as error:
        raise error.in_file(LOCK_FILE) from None


def plan_lock(tree: WorkTree, packs: dict[str, LockedPack]) -> list[Change]:
    """The change to the lock file, or none if it has this content in any layout."""
    if packs == read_lock(tree):
        return []
    lock = _Lock(version=VERSION, packs=dict(sorted(packs.items())))
    text = _NOTICE + dump_yaml(lock.model_dump(exclude_defaults=True))
    _parse(text)  # What cannot be read back is never written.
    return [tree.plan(LOCK_FILE, text.encode() if packs else None)]


def _parse(text: str) -> dict[str, LockedPack]:
    yaml = parse_yaml(text, _KIND)
    if yaml.value is None:
        return {}
    version = yaml.value.get("version") if isinstance(yaml.value, dict) else None
    if version not in (None, str(VERSION)):
        message = f"the lock file has version {version}, and this release reads version {VERSION}"
        raise ParseError(_KIND, yaml.line_of("version"), message, "Upgrade actual.")
    try:
        return _Lock.model_validate(yaml.value).packs
    except ValidationError as error:
        raise yaml.invalid(error, _KIND) from None
