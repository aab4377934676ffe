"""One call of a hook: the agent's event, the rules where it happened, and the way to answer."""

import json
import os
import sys
from collections.abc import Collection
from functools import cached_property

from actual_rules import RuleSet, load
from actual_rules.agents import agent_named
from actual_rules.agents.common.agent import Agent
from actual_rules.agents.common.event import Json, Reply
from actual_rules.briefing.session import Session
from actual_rules.hooks.environment import briefs_are_off, named_rules_dir
from actual_rules.index.folder import RulesFolder
from actual_rules.system.files import is_within, native_path
from actual_rules.system.repository import find_root, is_checkout, root_of_file

MAX_ENVELOPE_BYTES = 64 << 20
# The rules that govern a file, and its path under their root.
GovernedFile = tuple[RuleSet, str]


def read_envelope() -> Json:
    """Raises `ValueError` unless stdin holds one JSON object."""
    data = sys.stdin.buffer.read(MAX_ENVELOPE_BYTES) if sys.stdin else b""
    # On Windows, any number of byte order marks come first, and some are garbled.
    envelope: Json = json.loads(data[data.index(b"{") :].decode(errors="replace"))
    return envelope


def write_reply(reply: Json) -> None:
    text = json.dumps(reply, ensure_ascii=False, separators=(",", ":"))
    sys.stdout.buffer.write(f"{text}\n".encode(errors="replace"))
    sys.stdout.buffer.flush()


class HookCall:
    """`configured` is the agent in whose settings the hook stands, and `agent` the caller."""

    def __init__(self, configured: Agent, envelope: Json, flags: Collection[str] = ()) -> None:
        self.agent = agent_named(configured.sender_of(envelope)) or configured
        self.event = self.agent.read_event(envelope)
        self.may_brief = "--no-brief" not in flags and not briefs_are_off()
        self.is_from_plugin = (
            "--plugin" in flags or os.environ.get("ACTUAL_HOOK_ORIGIN") == "plugin"
        )
        self._origin = "plugin" if self.is_from_plugin else configured.name
        self._occurrence = self.agent.occurrence(self.event)
        if self._occurrence and self.agent is not configured:
            # Each of the other agent's files has the hook, so each delivery is its own origin.
            self._origin = os.urandom(4).hex()

    @property
    def identity(self) -> str:
        """What two deliveries of one event share."""
        ids = map(self.event.text, ("prompt_id", "turn_id", "tool_use_id"))
        return " ".join([self.agent.name, str(self.event.kind), self._occurrence, *ids])

    def is_first_delivery(self, session: Session) -> bool:
        """An event comes once for each place that has our hooks, and is answered once."""
        return session.claim(self.identity, self._origin)

    @cached_property
    def cwd(self) -> str:
        """Of a workspace's several roots, it is the one that holds the tool's file."""
        listed, file = self.event.envelope.get("workspace_roots"), native_path(self.event.file)
        roots = [native_path(str(root)) for root in (listed if isinstance(listed, list) else ())]
        holding = (root for root in roots if is_within(file, root))
        named = [*holding, native_path(self.event.text("cwd")), *roots]
        return os.path.realpath(next(filter(os.path.isdir, named), "."))

    @cached_property
    def rules(self) -> RuleSet:
        """The rules where the agent stands; if it has stepped out, those where it started."""
        rules = _rules_around(self.cwd)
        start = os.environ.get("CLAUDE_PROJECT_DIR", "")  # Most agents set it.
        is_nowhere = not (is_checkout(rules.root) or os.path.lexists(f"{rules.root}/.actual"))
        return _rules_around(start) if is_nowhere and os.path.isdir(start) else rules

    @cached_property
    def has_rules(self) -> bool:
        """Finding a package's rules folder takes git, so the usual place is tried first."""
        rules = self.rules
        if _hold_rules(rules.folders_for([])):
            return True
        return is_checkout(rules.root) and _hold_rules(rules.folders)

    def place(self, path: str, *, follow: bool = True) -> tuple[RuleSet, str | None]:
        """The rules of the checkout that holds a file, and its path there.

        Without `follow`, a link stands for itself and not for its target.
        """
        if not follow and os.path.islink(path):
            rules, beside = self.place(f"{path}.link")
            return rules, beside and beside.removesuffix(".link")
        rules, relative = self.rules.place(path)
        return (
            _rules_of_worktree(rules, path).place(path) if relative is None else (rules, relative)
        )

    def answer(self, reply: Reply) -> None:
        if message := self.agent.message(self.event, reply):
            write_reply(message)


def _rules_of_worktree(rules: RuleSet, path: str) -> RuleSet:
    """The rules of another checkout of the same repository that holds `path`, else `rules`.

    The rules of any other repository are not put into the agent's context.
    """
    root = root_of_file(os.path.realpath(path), os.sep)
    if rules.rules_dir or not os.path.isdir(os.path.join(root, ".actual")):
        return rules
    from actual_rules.system.git import GitError, git

    question = ("rev-parse", "--path-format=absolute", "--git-common-dir")
    try:
        is_same = git(root, *question) == git(rules.root, *question)
    except GitError:
        return rules
    return RuleSet(root) if is_same else rules


def _hold_rules(folders: list[RulesFolder]) -> bool:
    return any(folder.digests() or folder.errors for folder in folders)


def _rules_around(folder: str) -> RuleSet:
    # A folder that `load` is given can count as a repository itself; the current one cannot.
    os.chdir(folder)
    named = named_rules_dir()
    return load(rules_dir=os.path.join(find_root(), named) if named else None)
