"""`sync`: one plan of every change, which a dry run, a check and the real run share."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.agents import DEFAULT_TARGETS, all_targets
from actual_rules.agents.common.context import AGENTS_FILE
from actual_rules.agents.common.target import Target
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError, UsageError
from actual_rules.model.managed import SIGNATURE
from actual_rules.model.records import Problem
from actual_rules.model.text import counted
from actual_rules.renderers.files import ContextFile, plan_file
from actual_rules.renderers.merge import text_of
from actual_rules.renderers.outputs import Output, OutputBuilder
from actual_rules.system.changes import Change, WorkTree, combined
from actual_rules.system.listing import ignored, outside_sparse_checkout
from actual_rules.system.unfinished import left_unfinished, noted_until_done


class SyncPlan(NamedTuple):
    targets: tuple[str, ...]
    files: tuple[ContextFile, ...]
    migration: tuple[Change, ...] = ()  # Trims version 1.0's copies, and follows renamed sources.
    notices: tuple[str, ...] = ()
    errors: tuple[Problem, ...] = ()  # Rule files that stop the sync.

    @property
    def changes(self) -> list[Change]:
        return [*self.migration, *(file.change for file in self.files if file.change)]

    def without_ignored(self) -> "SyncPlan":
        """Only what a commit lacks: output that git ignores is in none, and so is never drift."""
        return self._replace(files=tuple(file for file in self.files if not file.is_ignored))

    def raise_if_blocked(self) -> None:
        faults = [ActualError(str(error), error.fix) for error in self.errors]
        faults += [file.fault for file in self.files if file.fault]
        if faults:
            lines = [f"nothing was written, because of {counted(len(faults), 'fault')}:"]
            raise ActualError("\n".join(lines + [fault.message for fault in faults]), faults[0].fix)


def sync(
    rules: RuleSet, targets: Sequence[str] = (), *, dry_run: bool = False, remove: bool = False
) -> SyncPlan:
    """Bring the context files up to date, and return what was, or would be, changed.

    With no `targets`, the team's config or the files already there decide. `remove` takes all
    our output away. If any rule or context file is faulty, this raises and writes nothing.
    """
    plan = plan_removal(rules, targets) if remove else plan_sync(rules, targets)
    plan.raise_if_blocked()
    if not dry_run:
        # The files of a half-done first sync would otherwise pass for the team's choice of targets.
        with noted_until_done("sync", rules.root, () if remove or targets else plan.targets):
            WorkTree(rules.root).apply(plan.changes)
    return plan


def plan_sync(rules: RuleSet, targets: Sequence[str] = ()) -> SyncPlan:
    if hidden := [p for p in outside_sparse_checkout(rules.root) if _holds_rules(rules, p)]:
        fix = f"Run `git sparse-checkout add {os.path.dirname(hidden[0])}` first."
        raise ActualError(f"this sparse checkout lacks {counted(len(hidden), 'rule file')}", fix)
    tree, settings = WorkTree(rules.root), rules.settings
    usual = _targets_in_use(rules) if settings.targets is None else settings.targets
    chosen = _targets(targets or usual)
    migration = _migration(rules)
    rules = rules.with_changes(migration)
    documents = rules.active
    builder = OutputBuilder(tree, rules.files, documents, settings.budgets)
    # Naming targets narrows the run: the other targets' files stay as they are.
    in_agents_file = bool(targets) and "agents-md" not in targets and _has_block(tree, AGENTS_FILE)
    outputs: list[Output] = []
    for target in chosen:
        outputs += builder.outputs(target, agents_file_has_rules=in_agents_file)
        in_agents_file = in_agents_file or any(each.path == AGENTS_FILE for each in outputs[:1])
    outputs += _removals(tree, chosen if targets else list(all_targets().values()))
    if in_agents_file:
        # Through a link, a pointer to AGENTS.md would replace the rules that it points to.
        real = _identity(tree, AGENTS_FILE)
        outputs = [
            o
            for o in outputs
            if o.path == AGENTS_FILE or o.is_scoped or _identity(tree, o.path) != real
        ]
    files = _plan_files(tree, outputs)
    unseen = ignored(rules.root, [file.path for file in files if file.change])
    files = tuple(file._replace(is_ignored=file.path in unseen) for file in files)
    # What was not read in a source is left for `validate` to report.
    warnings = [
        str(w) for d in documents for w in d.warnings if not d.is_followed or w.path != d.file
    ]
    warnings += map(str, rules.orphans.values())
    return SyncPlan(
        tuple(target.name for target in chosen),
        files,
        tuple(migration),
        (*warnings, *builder.notices, *(notice for file in files for notice in file.notices)),
        tuple(rules.errors),
    )


def _migration(rules: RuleSet) -> list[Change]:
    """Most runs have none, and importing the parsers would take longer than the rest of them."""
    if not (rules.orphans or any(folder.copies() for folder in rules.folders)):
        return []
    from actual_rules.importing.migration import plan_migration
    from actual_rules.importing.renames import plan_renames

    renames = list(plan_renames(rules))
    return combined(renames, plan_migration(rules.with_changes(renames)))


def plan_removal(rules: RuleSet, targets: Sequence[str] = ()) -> SyncPlan:
    tree, chosen = WorkTree(rules.root), _targets(targets or list(all_targets()))
    names = tuple(target.name for target in chosen)
    return SyncPlan(names, _plan_files(tree, list(_removals(tree, chosen))))


def _holds_rules(rules: RuleSet, path: str) -> bool:
    return "/.actual/" in f"/{path}" or rules.is_followed(path)


def _targets(names: Sequence[str]) -> list[Target]:
    if unknown := set(names) - set(all_targets()):
        raise UsageError(f"unknown target `{min(unknown)}`", f"Use {', '.join(all_targets())}.")
    return [target for target in all_targets().values() if target.name in names]


def _targets_in_use(rules: RuleSet) -> Sequence[str]:
    """A host whose files `import --move` took away depends on us for their rules."""
    moved = [f"{each.moved_from}/" for each in rules.documents if each.moved_from]

    def is_seen(sign: str) -> bool:
        was_there = any(path.startswith(f"{sign}/") for path in moved)
        return was_there or os.path.lexists(os.path.join(rules.root, sign))

    used = [target.name for target in all_targets().values() if any(map(is_seen, target.signs))]
    return left_unfinished("sync", rules.root) or used or DEFAULT_TARGETS


def _has_block(tree: WorkTree, path: str) -> bool:
    try:
        return SIGNATURE in text_of(tree.read(path))
    except (ActualError, OSError):
        return False


def _identity(tree: WorkTree, path: str) -> str:
    try:
        return tree.resolve(path)
    except ActualError:
        return path


def _removals(tree: WorkTree, targets: Sequence[Target]) -> Iterator[Output]:
    """Every file in which an earlier sync may have left a block."""
    for target in targets:
        yield from (Output(file.path, file.opening, "") for file in target.root_files)
        for form in target.scoped:
            for name in tree.names_in(form.folder):
                if name.startswith("actual-") and name.endswith(form.suffix):
                    yield Output(f"{form.folder}/{name}", "", "", is_scoped=True)


def _plan_files(tree: WorkTree, outputs: Sequence[Output]) -> tuple[ContextFile, ...]:
    """Links can give one file several names; the first output for it counts."""
    unique: dict[str, Output] = {}
    for output in outputs:
        unique.setdefault(_identity(tree, output.path), output)
    planned = ((output, plan_file(tree, output)) for output in unique.values())
    # A file that we cannot read, and have nothing to write to, is not ours to complain about.
    return tuple(
        file
        for output, file in planned
        if file and (output.block or not file.fault or _has_block(tree, output.path))
    )
