"""The runners, by name. A new one is a subclass of `Backend` and one entry here.

Classes are named as text, so that `--help` and the config can list runners without importing them.
"""

RUNNERS = {
    "claude-cli": "actual_rules.runners.clients.claude:ClaudeCli",
    "anthropic-api": "actual_rules.runners.apis.anthropic:AnthropicApi",
    "openai-api": "actual_rules.runners.apis.openai:OpenAiApi",
    "codex-cli": "actual_rules.runners.clients.codex:CodexCli",
    "cursor-cli": "actual_rules.runners.clients.cursor:CursorCli",
}
