"""How each host names its events and takes a reply. All else is shared between them."""

from collections.abc import Mapping
from typing import Any, ClassVar

Message = dict[str, Any]


class Reply:
    """`context` is for the agent, `block` is why it may not go on, and `notice` is for the user.

    There is no way to allow: that would skip a prompt that the user should see.
    """

    def __init__(self, context: str = "", block: str = "", notice: str = "") -> None:
        self.context, self.block, self.notice = context, block, notice


class Claude:
    name = "claude"
    # Each event that we answer, to the moment that it stands for.
    moments: ClassVar[Mapping[str, str]] = {
        "SessionStart": "start",
        "PostCompact": "compaction",
        "UserPromptSubmit": "prompt",
        "PreToolUse": "before-tool",
        "PostToolUse": "after-tool",
        "PostToolUseFailure": "after-tool",
        "Stop": "stop",
    }
    max_context = 10_000
    takes_context_before_tool = True

    def size(self, text: str) -> int:
        """Text as the host measures it against `max_context`. JavaScript counts UTF-16 units."""
        return len(text) + sum(each > "\uffff" for each in ("" if text.isascii() else text))

    def message(self, event: str, reply: Reply) -> Message:
        message: Message = {}
        if reply.block:
            message = self._refusal(event, reply.block)
        elif reply.context:
            specific = {"hookEventName": event, "additionalContext": reply.context}
            message = {"hookSpecificOutput": specific}
        return {**message, "systemMessage": reply.notice} if reply.notice else message

    def _refusal(self, event: str, reason: str) -> Message:
        if self.moments[event] == "stop":
            return {"decision": "block", "reason": reason}
        denial = {"permissionDecision": "deny", "permissionDecisionReason": reason}
        return {"hookSpecificOutput": {"hookEventName": event, **denial}}


class Codex(Claude):
    name = "codex"
    max_context = 9_600  # It cuts at about 10,000 bytes.

    def size(self, text: str) -> int:
        return len(text.encode(errors="replace"))


class Gemini(Claude):
    name = "gemini"
    moments: ClassVar[Mapping[str, str]] = {
        "SessionStart": "start",
        "PreCompress": "compaction",
        "BeforeAgent": "prompt",
        "BeforeTool": "before-tool",
        "AfterTool": "after-tool",
        "AfterAgent": "stop",
    }
    max_context = 20_000
    takes_context_before_tool = False

    def _refusal(self, event: str, reason: str) -> Message:
        return {"decision": "block" if self.moments[event] == "stop" else "deny", "reason": reason}


class Cursor(Claude):
    """From Cursor's documentation, and untried. It has no message for the user alone."""

    name = "cursor"
    moments: ClassVar[Mapping[str, str]] = {
        **Claude.moments,
        "sessionStart": "start",
        "preCompact": "compaction",
        "beforeSubmitPrompt": "prompt",
        "preToolUse": "before-tool",
        "postToolUse": "after-tool",
        "stop": "stop",
    }
    takes_context_before_tool = False

    def message(self, event: str, reply: Reply) -> Message:
        if not reply.block:
            return {"additional_context": reply.context} if reply.context else {}
        if self.moments[event] == "stop":
            return {"followup_message": reply.block}
        return {"permission": "deny", "agent_message": reply.block}


Dialect = Claude
DIALECTS: dict[str, Dialect] = {each.name: each() for each in (Claude, Codex, Gemini, Cursor)}
