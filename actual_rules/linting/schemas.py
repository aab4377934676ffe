"""JSON Schemas of what authors write in YAML, from the types that validate it."""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from actual_rules.agents import all_targets
from actual_rules.model.header import Header, HeaderSource
from actual_rules.model.settings import TeamSettings
from actual_rules.parsing.checks import entry_type

_Checks: Any = list[entry_type()]  # type: ignore[misc]
_TYPES: dict[str, Any] = {"header": Header, "config": TeamSettings, "checks": _Checks}


def json_schema(name: str | None = None) -> JsonSchemaValue:
    """The schema of one of the types, or with no name one that takes any of the three."""
    described: Any = _TYPES[name] if name else Header | TeamSettings | _Checks
    schema = TypeAdapter(described).json_schema(schema_generator=_AsWritten)
    return {"$schema": _AsWritten.schema_dialect, **schema}


class _AsWritten(GenerateJsonSchema):
    """Describes the YAML as an editor's loader sees it, and flags the keys that we do not read."""

    def named_tuple_schema(self, schema: core_schema.NamedTupleSchema) -> JsonSchemaValue:
        properties = {
            each["name"]: self.generate_inner(each["schema"]) for each in schema["fields"]
        }
        if schema["cls"] is TeamSettings:
            properties["targets"]["anyOf"][0]["items"]["enum"] = list(all_targets())
        return {
            "type": "object",
            "description": schema["cls"].__doc__,
            "properties": properties,
            "additionalProperties": False,
        }

    def encode_default(self, dft: Any) -> Any:
        return dft._asdict() if hasattr(dft, "_asdict") else super().encode_default(dft)

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        # Generators name the keys of `source` as they like.
        return {
            "additionalProperties": schema["cls"] is HeaderSource,
            **super().model_schema(schema),
        }

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        """We read `adr_id: 12` as text; other loaders make it a number."""
        inner = self.generate_inner(schema["schema"])
        if inner.get("type") == "string" and "enum" not in inner:
            return {**inner, "type": ["string", "number", "null"]}
        return super().nullable_schema(schema)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
