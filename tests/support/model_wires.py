"""How each provider's API spells an answer, whole or as a stream of events."""

import json

INPUT_TOKENS = 120
OUTPUT_TOKENS = 30
_USAGE = {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS}


class Anthropic:
    name = "anthropic"

    @staticmethod
    def schema(body):
        """The answer's schema and the tool that carries it."""
        for tool in body.get("tools", ()):
            if tool.get("name") in ("return_result", "StructuredOutput"):
                return tool["input_schema"], tool["name"]
        return None, None

    @staticmethod
    def whole(turn, request):
        blocks = [{"type": "text", "text": turn.text}] if turn.text else []
        for call_id, tool, arguments in _numbered(turn, request):
            blocks.append({"type": "tool_use", "id": call_id, "name": tool, "input": arguments})
        ending = "tool_use" if turn.calls else "end_turn"
        return {
            "type": "message",
            "id": f"msg_{request.number}",
            "model": request.model,
            "role": "assistant",
            "content": blocks,
            "stop_reason": "max_tokens" if turn.truncated else ending,
            "usage": _USAGE | {"input_tokens": turn.input_tokens},
        }

    @staticmethod
    def events(message):
        events = [("message_start", {"message": message | {"content": [], "stop_reason": None}})]
        for index, block in enumerate(message["content"]):
            if "text" in block:
                empty, piece = {"text": ""}, {"type": "text_delta", "text": block["text"]}
            else:
                arguments = json.dumps(block["input"])
                empty = {"input": {}}
                piece = {"type": "input_json_delta", "partial_json": arguments}
            events += [
                ("content_block_start", {"index": index, "content_block": block | empty}),
                ("content_block_delta", {"index": index, "delta": piece}),
                ("content_block_stop", {"index": index}),
            ]
        ending = {"delta": {"stop_reason": message["stop_reason"]}, "usage": _USAGE}
        return _named([*events, ("message_delta", ending), ("message_stop", {})])


class OpenAi:
    name = "openai"

    @staticmethod
    def schema(body):
        return ((body.get("text") or {}).get("format") or {}).get("schema"), None

    @classmethod
    def whole(cls, turn, request):
        items = [cls._call(*call) for call in _numbered(turn, request)]
        if turn.text:
            content = [{"type": "output_text", "text": turn.text, "annotations": []}]
            said = {"type": "message", "role": "assistant", "content": content}
            items.insert(0, said | {"id": f"msg_{request.number}", "status": "completed"})
        return {
            "object": "response",
            "id": f"resp_{request.number}",
            "model": request.model,
            "status": "incomplete" if turn.truncated else "completed",
            "incomplete_details": {"reason": "max_output_tokens"} if turn.truncated else None,
            "output": items,
            "usage": _USAGE | {"total_tokens": INPUT_TOKENS + OUTPUT_TOKENS},
        }

    @staticmethod
    def _call(call_id, tool, arguments):
        """Text arguments make a free-form call, and `group.tool` is a tool in a namespace."""
        *group, name = tool.rsplit(".", 1)
        item = {"id": f"item_{call_id}", "call_id": call_id, "name": name, "status": "completed"}
        item |= {"namespace": group[0]} if group else {}
        if isinstance(arguments, str):
            return item | {"type": "custom_tool_call", "input": arguments}
        return item | {"type": "function_call", "arguments": json.dumps(arguments)}

    @staticmethod
    def events(response):
        opening = response | {"status": "in_progress", "output": []}
        items = [
            (f"response.output_item.{step}", {"output_index": index, "item": item})
            for index, item in enumerate(response["output"])
            for step in ("added", "done")
        ]
        ending = (f"response.{response['status']}", {"response": response})
        return _named([("response.created", {"response": opening}), *items, ending])


class Chat:
    name = "chat"

    @staticmethod
    def schema(body):
        return ((body.get("response_format") or {}).get("json_schema") or {}).get("schema"), None

    @staticmethod
    def whole(turn, request):
        choice = {"index": 0, "message": {"role": "assistant", "content": turn.text}}
        return {
            "object": "chat.completion",
            "choices": [choice | {"finish_reason": "length" if turn.truncated else "stop"}],
            "usage": {"prompt_tokens": turn.input_tokens, "completion_tokens": OUTPUT_TOKENS},
        }


class Gemini:
    name = "gemini"

    @staticmethod
    def schema(body):
        return body.get("generationConfig", {}).get("responseJsonSchema"), None

    @staticmethod
    def whole(turn, request):
        calls = [{"functionCall": {"name": tool, "args": given}} for tool, given in turn.calls]
        content = {"role": "model", "parts": [{"text": turn.text}] * bool(turn.text) + calls}
        ending = "MAX_TOKENS" if turn.truncated else "STOP"
        counts = {"promptTokenCount": INPUT_TOKENS, "candidatesTokenCount": OUTPUT_TOKENS}
        return {
            "candidates": [{"content": content, "finishReason": ending}],
            "usageMetadata": counts | {"totalTokenCount": INPUT_TOKENS + OUTPUT_TOKENS},
        }

    @staticmethod
    def events(response):
        return f"data: {json.dumps(response)}\n\n"


def wire_of(path):
    """The format of a request for an answer; `None` for any other request."""
    action = path.replace(":", "/").rpartition("/")[2]
    gemini = dict.fromkeys(("generateContent", "streamGenerateContent"), Gemini)
    return {"messages": Anthropic, "responses": OpenAi, "completions": Chat, **gemini}.get(action)


def _numbered(turn, request):
    return [(f"call_{request.number}_{n}", *call) for n, call in enumerate(turn.calls)]


def _named(events):
    return "".join(
        f"event: {name}\ndata: {json.dumps({'type': name, **fields})}\n\n"
        for name, fields in events
    )
