"""The runners, by name. A new one is a subclass of `Backend` and one entry here.

Classes are named as text, so that `--help` and the config can list runners without importing them.
"""

RUNNERS = {
    "claude-cli": "actual_rules.runners.claude_cli:ClaudeCli",
    "anthropic-api": "actual_rules.runners.anthropic_api:AnthropicApi",
    "openai-api": "actual_rules.runners.openai_api:OpenAiApi",
    "codex-cli": "actual_rules.runners.codex_cli:CodexCli",
    "cursor-cli": "actual_rules.runners.cursor_cli:CursorCli",
}
