"""What each target's files should hold, given the documents."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from actual_rules.agents.common.context import ContextFiles
from actual_rules.agents.common.globs import included_files
from actual_rules.agents.common.target import Placement, ScopedFormat, Target
from actual_rules.model.errors import ActualError
from actual_rules.model.records import Document
from actual_rules.model.settings import Budgets
from actual_rules.model.text import counted
from actual_rules.renderers.blocks import BlockRenderer, RootBlock, read_overrides, unused_templates
from actual_rules.renderers.gaps import Gaps, within_budget
from actual_rules.renderers.merge import bytes_of, text_of, with_block
from actual_rules.system.changes import WorkTree


class Output(NamedTuple):
    path: str
    opening: str
    block: str
    is_scoped: bool = False  # If so, the opening is front matter that sync maintains.


class OutputBuilder:
    def __init__(
        self, tree: WorkTree, files: Sequence[str], documents: Sequence[Document], budgets: Budgets
    ) -> None:
        self.notices = unused_templates(tree)
        self._tree = tree
        self._context = ContextFiles(tree.root)
        self._files = files
        self._gaps = Gaps(documents, self._context, files)
        self._max_chars, self._shared_lines = budgets
        self._has_sources = any(each.is_followed for each in documents)
        self._renderer = BlockRenderer(read_overrides(tree), has_sources=self._has_sources)
        self._scoped_blocks: dict[object, str] = {}

    def outputs(self, target: Target, *, agents_file_has_rules: bool) -> list[Output]:
        placement = target.place(self._context, self._files)
        documents = self._gaps.needed_by(target, placement)
        if not documents:
            return []
        self.notices += placement.notices
        in_scoped = self._for_scoped_files(documents, placement.scoped) if placement.scoped else []
        scoped = self._scoped(placement.scoped, in_scoped) if placement.scoped else []
        # Another tool's file needs no line in the index once a scoped file has its rules.
        shared = {each.path for each in in_scoped if each.is_followed}
        rest = [each for each in documents if each.path not in shared]
        if placement.reads_agents_file and agents_file_has_rules:
            block = "" if self._has_sources else self._renderer.pointer()
        else:
            block = self._root_block(rest, placement, scoped=bool(placement.scoped)) if rest else ""
        root = Output(placement.root_file.path, placement.root_file.opening, block)
        return [root, *scoped] if block else scoped

    def _for_scoped_files(self, documents: list[Document], form: ScopedFormat) -> list[Document]:
        declared = [each for each in documents if each.scope.kind == "declared" and each.rules]
        fitting, left_out = within_budget(declared, self._shared_lines)
        if left_out:
            self.notices.append(
                f"{form.folder}: {counted(left_out, 'rule')} of other tools' files left to briefs, "
                f"to stay within `budgets.shared_lines` ({self._shared_lines:,})"
            )
        return fitting

    def _root_block(self, documents: list[Document], placement: Placement, *, scoped: bool) -> str:
        room = self._room(placement)
        block = self._renderer.root(documents, self._max_chars, room, scoped=scoped)
        self._report(block, placement, room)
        return block.text

    def _room(self, placement: Placement) -> int | None:
        """The bytes that the host's limit leaves for our block, beside all else in the file."""
        if placement.max_bytes is None:
            return None
        empty = self._renderer.pointer()
        try:
            text = text_of(self._tree.read(placement.root_file.path)) or placement.root_file.opening
            text = with_block(text, empty).text.replace("\r\n", "\n")
        except (ActualError, OSError):
            return None  # Merging will report it.
        others = text.replace(empty, "")
        return placement.max_bytes - len(bytes_of(others)) - others.count("\n")

    def _report(self, block: RootBlock, placement: Placement, room: int | None) -> None:
        counts = (
            (block.rules_left_out, "repository-wide rule"),
            (block.decisions_left_out, "decision"),
        )
        left_out = " and ".join(counted(*count) for count in counts if count[0])
        path, limit = placement.root_file.path, placement.limit
        if room is not None and len(bytes_of(block.text)) > room:
            self.notices.append(f"{path}: other text already fills {limit}, so some is cut off")
        if left_out:
            if room is None or room >= self._max_chars:
                limit = f"`budgets.root_chars` ({self._max_chars:,})"
            self.notices.append(f"{path}: {left_out} left out, to stay within {limit}")

    def _scoped(self, form: ScopedFormat, documents: Sequence[Document]) -> list[Output]:
        groups: dict[str, list[Document]] = {}
        path_for = cache(form.path_for)
        for document in documents:
            groups.setdefault(path_for(document.scope), []).append(document)
        outputs = []
        for path, group in groups.items():
            # Agents can lack different rules of one document.
            scope, key = group[0].scope, tuple((each.path, each.rules) for each in group)
            if not included_files(scope):
                continue  # An empty list of globs would make a host load the file always.
            if key not in self._scoped_blocks:
                self._scoped_blocks[key] = self._renderer.scoped(scope, group)
            opening = form.front_matter(scope)
            outputs.append(Output(path, opening, self._scoped_blocks[key], is_scoped=True))
        return outputs
