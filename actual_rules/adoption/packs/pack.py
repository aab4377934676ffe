"""A pack: rule documents, and an optional `pack.yaml` that says when each applies."""

import hashlib
import os
import posixpath
from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, field_validator

from actual_rules.model.errors import ParseError
from actual_rules.model.header import TextList
from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.parsing.data.yaml_text import parse_yaml
from actual_rules.parsing.globs import compile_globs

MANIFEST = "pack.yaml"
BUNDLED_FOLDER = os.path.join(os.path.dirname(__file__), "..", "..", "packs")
_KIND = "bad_pack"


class StackCondition(BaseModel):
    """Holds when each list that is given has an entry that matches."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    languages: TextList = []
    frameworks: TextList = []
    imports: TextList = []
    files: TextList = []
    mentions: TextList = []  # Text in a file that the document covers.

    @field_validator("languages")
    @classmethod
    def _known(cls, names: list[str]) -> list[str]:
        if unknown := [name for name in names if name.lower() not in LANGUAGE_NAMES]:
            raise ValueError(f"unknown language `{unknown[0]}`")
        return names

    @field_validator("files")
    @classmethod
    def _sound(cls, globs: list[str]) -> list[str]:
        try:
            for glob in globs:
                compile_globs(glob, "")
        except ParseError as error:
            raise ValueError(error.message) from None
        return globs


_When = Annotated[StackCondition, BeforeValidator(lambda value: value or {})]


class PackManifest(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal["1"] = "1"
    name: str | None = None
    description: str | None = None
    when: _When = StackCondition()
    documents: dict[str, _When] = {}  # The most valuable first.


class Pack(NamedTuple):
    """`files` holds the text of the manifest, if there is one, and of each document."""

    files: Mapping[str, str]
    manifest: PackManifest

    @classmethod
    def of(cls, files: Mapping[str, str]) -> "Pack":
        try:
            return cls(files, _manifest(files))
        except ParseError as error:
            raise error.in_file(MANIFEST) from None

    @property
    def documents(self) -> dict[str, str]:
        names = (*self.manifest.documents, *sorted(self.files))
        return {name: self.files[name] for name in names if name != MANIFEST}

    @property
    def digest(self) -> str:
        listing = (f"{digest_of(self.files[name])} {name}\n" for name in sorted(self.files))
        return digest_of("".join(listing))

    def conditions(self, name: str) -> tuple[StackCondition, StackCondition]:
        return self.manifest.when, self.manifest.documents.get(name, StackCondition())


def digest_of(text: str) -> str:
    """The digest of decoded text, so that other line ends do not count as an edit."""
    return f"sha256:{hashlib.sha256(text.encode(errors='replace')).hexdigest()}"


def stem_of(name: str) -> str:
    return posixpath.splitext(posixpath.basename(name))[0]


def bundled_names() -> list[str]:
    return sorted(os.listdir(BUNDLED_FOLDER))


def bundled_pack(name: str) -> Pack:
    files = {}
    for entry in os.scandir(os.path.join(BUNDLED_FOLDER, name)):
        with open(entry, encoding="utf-8") as file:
            files[entry.name] = file.read()
    return Pack.of(files)


def _manifest(files: Mapping[str, str]) -> PackManifest:
    yaml = parse_yaml(files.get(MANIFEST, ""), _KIND)
    try:
        manifest = PackManifest.model_validate(yaml.value or {})
    except ValidationError as error:
        raise yaml.invalid(error, _KIND) from None
    for name in manifest.documents:
        if name not in files:
            message = f"the pack has no rule document `{name}`"
            raise ParseError(_KIND, yaml.line_of("documents", name), message)
    return manifest
