"""`python -m benchmarks.session`: what 40 reads cost in context, against loading every rule.

Figures are in characters. The real rule sets come with their repositories' file names but not
the files' text, so there a brief rests on the path alone.
"""

import json
import os
import posixpath
import random
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from actual_rules.index.ruleset import RuleSet
from actual_rules.model.languages import languages_of
from benchmarks.fixtures import ours
from benchmarks.fixtures.content import Size
from benchmarks.quality_sets import benches
from benchmarks.workspace import Workspace

READS = 40
_PER_FOLDER = 5
_SIZE = Size(425, 425)
# Four reads in five go through the shell.
_COMMANDS = ("cat {}", "sed -n 1,80p {}", "head -40 {} | nl", "grep -n . {}", None)


def files_of_a_task(rules: RuleSet) -> list[str]:
    """A few files from each of several folders, the same on every run."""
    folders: dict[str, list[str]] = {}
    for file in rules.files:
        if not file.startswith(".") and set(languages_of(file)) - {"markdown", "json", "yaml"}:
            folders.setdefault(posixpath.dirname(file), []).append(file)
    chosen = random.Random(0).sample(sorted(folders), len(folders))
    return [file for folder in chosen for file in folders[folder][:_PER_FOLDER]][:READS]


def replay(workspace: Workspace, files: list[str]) -> Iterator[str]:
    """What the real hook adds to the context after each read."""
    for number, file in enumerate(files):
        command = _COMMANDS[number % len(_COMMANDS)]
        envelope = {
            "session_id": "replay",
            "cwd": str(workspace.root),
            "hook_event_name": "PostToolUse",
            "tool_name": "Bash" if command else "Read",
            "tool_input": {"command": command.format(shlex.quote(file))}
            if command
            else {"file_path": file},
        }
        reply = subprocess.check_output(
            ["actual", "hook", "claude"],
            input=json.dumps(envelope).encode(),
            env=workspace.environment,
        )
        yield json.loads(reply)["hookSpecificOutput"]["additionalContext"] if reply else ""


def row(name: str, workspace: Workspace) -> str:
    rules = RuleSet(str(workspace.root))
    files = files_of_a_task(rules)
    briefs = list(filter(None, replay(workspace, files)))
    delivered = sum(map(len, briefs))
    statements = sum(len(rule.statement) for each in rules.active for rule in each.rules)
    whole = sum(len((workspace.root / each.path).read_text("utf-8")) for each in rules.active)
    counts = (len(rules.active), len(files), len(briefs), delivered, statements, whole)
    cells = [name, *(f"{count:,}" for count in counts), f"{delivered / whole:.1%}"]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    print(
        "| Rule set | Documents | Reads | Briefs | Delivered | All statements | All files | Share |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory(prefix="actual-session-") as temporary:
        folder = Path(temporary).resolve()
        os.environ["ACTUAL_CACHE_DIR"] = str(folder / "cache")
        for name, fixture in (("scoped", ours.scoped), ("header-less", ours.generated)):
            print(row(f"synthetic, {name}", Workspace(folder / name, fixture, _SIZE)), flush=True)
        for bench in benches(folder, ["generated"]):
            workspace = Workspace(folder / bench.name, ours.scoped, Size(0, 0))
            shutil.rmtree(workspace.root)
            shutil.copytree(bench.rules.root, workspace.root)
            print(row(bench.name, workspace), flush=True)


if __name__ == "__main__":
    main()
