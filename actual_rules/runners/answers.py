"""The schema that a model is given, and reading its answer back.

A hook imports the runners to learn whether there is one, so pydantic is imported where it is used.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from actual_rules.model.text import shortened
from actual_rules.runners.protocol import Answer

if TYPE_CHECKING:
    from pydantic import BaseModel


def strict_schema(answer_type: "type[BaseModel]") -> dict[str, Any]:
    """The JSON Schema in the subset that OpenAI's strict mode takes, and so every runner."""
    from pydantic.json_schema import GenerateJsonSchema

    class Untitled(GenerateJsonSchema):
        def field_title_should_be_set(self, schema: Any) -> bool:
            return False

    schema = answer_type.model_json_schema(schema_generator=Untitled)
    return _strict(schema, schema.pop("$defs", {}))


def read_answer(text: str, answer_type: type[Answer]) -> Answer:
    """Validate an answer, which may have a code fence or a sentence around it.

    Raises `ValueError` with the reason.
    """
    from pydantic import ValidationError

    faults = []
    for candidate in _candidates(text):
        try:
            return answer_type.model_validate_json(candidate)
        except ValidationError as error:
            faults.append(error.errors()[0])
    for fault in faults:
        if fault["type"] != "json_invalid":
            place = ".".join(map(str, fault["loc"])) or "the answer"
            raise ValueError(f"it misses the schema at {place}: {fault['msg']}")
    if text.lstrip().startswith("{"):
        raise ValueError("its JSON is malformed or cut short")
    raise ValueError(f"it is not JSON: {shortened(text, 1000)}" if text.strip() else "it is empty")


def joined_answers(parts: Iterable[Mapping[str, object]], schema: Mapping[str, Any]) -> str:
    """One answer from several tool calls. Lists are joined; of other values the first holds."""
    whole: dict[str, Any] = {}
    for part in parts:
        for name, given in part.items():
            is_text = schema["properties"].get(name, {}).get("type") == "string"
            value = given if is_text else _list_in(given)
            if isinstance(value, list) and isinstance(whole.get(name), list):
                whole[name] = whole[name] + value
            else:
                whole[name] = whole.get(name) or value
    return json.dumps(whole)


def json_objects(output: str) -> list[dict[str, Any]]:
    """The objects that a client printed: as one value, in an array, or one to a line."""
    values = [_json_or_none(output)]
    if values == [None]:
        values = [_json_or_none(line) for line in output.split("\n")]
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return [item for item in items if isinstance(item, dict)]


def _list_in(value: object) -> object:
    """Models sometimes give a tool a list as a string of JSON."""
    decoded = _json_or_none(value) if isinstance(value, str) else None
    return decoded if isinstance(decoded, list) else value


def _json_or_none(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return None


def _candidates(text: str) -> Iterator[str]:
    """The whole text, each fenced block from the last, and the outermost braces."""
    yield text
    for block in reversed(f"\n{text}".split("\n```")[1::2]):
        yield block.partition("\n")[2]
    yield text[text.find("{") : text.rfind("}") + 1]


def _strict(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """Inline references, drop defaults, and close every object with all its fields required."""
    if "$ref" in node:
        node = {**definitions[node["$ref"].rpartition("/")[2]], **node}
    node = {key: value for key, value in node.items() if key not in ("$ref", "default")}
    if "items" in node:
        node["items"] = _strict(node["items"], definitions)
    if "anyOf" in node:
        node["anyOf"] = [_strict(choice, definitions) for choice in node["anyOf"]]
    if "properties" in node:
        fields = {name: _strict(field, definitions) for name, field in node["properties"].items()}
        node |= {"properties": fields, "required": list(fields), "additionalProperties": False}
    return node
