"""What authors write in YAML: a rule document's header, and the entries of its Checks."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from actual_rules.model.records import GOVERNING_STATUSES, INACTIVE_STATUSES


def _blank_as_absent(value: object) -> object:
    return value.strip() or None if isinstance(value, str) else value


def _folded(value: object) -> object:
    text = _blank_as_absent(value)
    return text.lower() if isinstance(text, str) else text


def _folded_status(value: object) -> object:
    text = _folded(value)
    return "-".join(text.replace("_", " ").split()) if isinstance(text, str) else text


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value or []


STATUSES = (*GOVERNING_STATUSES, *INACTIVE_STATUSES)
Text = Annotated[str | None, BeforeValidator(_blank_as_absent)]
TextList = Annotated[list[str], BeforeValidator(_as_list, json_schema_input_type=list[str] | str)]
_EmptyAsAbsent = BeforeValidator(lambda value: {} if value is None else value)


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class HeaderSource(_Section):
    path: Text = Field(default=None, description="The file that this document was imported from.")
    digest: Text = Field(default=None, description="That file's digest at the last import.")


class Provenance(_Section):
    adr_id: Text = Field(default=None, description="The id of the decision or policy.")
    candidate_group_id: Text = Field(
        default=None, description="Shared by the documents of one decision."
    )
    status: Annotated[str | None, BeforeValidator(_folded_status)] = Field(
        default=None,
        description="Whether the document governs. It does when none is given.",
        json_schema_extra={"enum": [*STATUSES, None]},
    )
    kind: Annotated[Literal["rules", "reference"] | None, BeforeValidator(_folded)] = Field(
        default=None, description="A reference decision records a choice and needs no rules."
    )
    source: Annotated[HeaderSource, _EmptyAsAbsent] = Field(default_factory=HeaderSource)
    moved_from: Text = Field(default=None, description="The file that `import --move` replaced.")
    version: Text = Field(default=None, json_schema_extra={"deprecated": True})
    evidence: object = Field(
        default=None, description="Where a generator found the decision. Unused."
    )
    evidence_source: Text = Field(default=None, json_schema_extra={"deprecated": True})


class DeclaredScope(_Section):
    root: Text = Field(default=None, description="The folder that `paths` are relative to.")
    paths: TextList = Field(default_factory=list, description="Globs; a leading `!` excludes.")
    languages: TextList = Field(default_factory=list, description="Only these languages' files.")


class Metadata(_Section):
    actual: Annotated[Provenance, _EmptyAsAbsent] = Field(default_factory=Provenance)
    scope: Annotated[DeclaredScope, _EmptyAsAbsent] = Field(default_factory=DeclaredScope)


class Header(_Section):
    """The YAML header of a rule document."""

    version: Annotated[
        str | None, BeforeValidator(_blank_as_absent, json_schema_input_type=int | str | None)
    ] = Field(default=None, description="The format's version: 2.")
    name: Text = Field(default=None, description="Unused, but as an amended source's slug.")
    description: Text = Field(default=None, description="The title, if the body has none.")
    amends: Text = Field(default=None, description="The source whose rules this file amends.")
    metadata: Annotated[Metadata, _EmptyAsAbsent] = Field(default_factory=Metadata)
