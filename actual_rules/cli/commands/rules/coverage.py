"""`actual rules coverage`"""

import os
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output
from actual_rules.model.errors import UsageError
from actual_rules.model.text import counted, one_line

if TYPE_CHECKING:
    from actual_rules.index.coverage import Coverage, FolderCoverage
    from actual_rules.model.records import Document

_BAR_CELLS = 16
_MOST_SUBFOLDERS = 12
_DEFAULT_DEPTH = 2


@click.command("coverage")
@click.argument("folder", required=False)
@options.repo
@options.rules_dir
@click.option(
    "--depth",
    type=click.IntRange(min=0),
    help="Show every folder down to this level. Default: two levels, and all of them in JSON.",
)
@options.as_json
def command(
    folder: str | None, repo: str | None, rules_dir: str | None, depth: int | None, as_json: bool
) -> None:
    """Show which folders the rules govern, and who decides the rules."""
    from actual_rules import scorecard
    from actual_rules.cli.loading import load_rules
    from actual_rules.cli.views.scorecard import show_scorecard
    from actual_rules.enforcing.report import scorecard_data
    from actual_rules.index.coverage import coverage

    is_elsewhere = folder is not None and not repo and os.path.isabs(folder)
    rules = load_rules(folder if is_elsewhere else repo, rules_dir)
    top = rules.relative(folder) if folder else ""
    if not os.path.isdir(os.path.join(rules.root, top)):
        raise UsageError(f"{folder} is not a folder")
    result, card = coverage(rules, top), scorecard(rules)
    if as_json:
        output.as_json(
            {
                **_data(result, depth),
                "scorecard": scorecard_data(card),
                "errors": [str(error) for error in rules.errors],
            }
        )
    else:
        rows = _rows(result, result.tree, f"{one_line(top) or '.'}/", "", depth)
        output.table(("Folder", "Declared scope", "Files", "Rules"), list(rows))
        _summarise(result)
        show_scorecard(card)
    output.unloaded(rules.errors)


def _rows(
    result: "Coverage", node: "FolderCoverage", label: str, indent: str, depth: int | None
) -> Iterator[list[output.Span]]:
    yield [label, *_figures(result, node)]
    if len(indent) // 4 == (_DEFAULT_DEPTH if depth is None else depth):
        return
    shown = node.folders
    if depth is None:
        shown = _most_telling(shown) if node.covered or not indent else ()
    hidden = len(node.folders) - len(shown) if shown else 0
    for child in shown:
        is_last = child is shown[-1] and not hidden
        name = one_line(child.path.rpartition("/")[2])
        branch, below = ("└── ", "    ") if is_last else ("├── ", "│   ")
        yield from _rows(result, child, f"{indent}{branch}{name}/", indent + below, depth)
    if hidden:
        yield [(f"{indent}└── {hidden} more; --depth shows them", "dim"), "", "", ""]


def _most_telling(folders: Sequence["FolderCoverage"]) -> tuple["FolderCoverage", ...]:
    """The largest gaps and the most covered files, by turns."""
    gaps = sorted(folders, key=lambda each: each.covered - each.files)
    covered = sorted(folders, key=lambda each: -each.covered)
    paths = list(
        dict.fromkeys(each.path for pair in zip(gaps, covered, strict=True) for each in pair)
    )
    return tuple(each for each in folders if each.path in paths[:_MOST_SUBFOLDERS])


def _figures(result: "Coverage", node: "FolderCoverage") -> list[output.Span]:
    bar = "█" * _share(node, _BAR_CELLS)
    colour = "green" if node.covered == node.files else "yellow"
    rules: output.Span = str(node.rules)
    if not node.rules:
        rules = ("repository-wide only", "dim") if result.repository_wide else ("none", "red")
        if result.inferred:
            rules = ("none declared", "dim")
    return [
        (
            f"{bar.ljust(_BAR_CELLS, '░')} {_share(node, 100):>3}%",
            colour if node.covered else "dim",
        ),
        f"{node.covered:,} of {node.files:,}",
        rules,
    ]


def _share(node: "FolderCoverage", whole: int) -> int:
    """Rounded, but never to all or to nothing."""
    if node.covered in (0, node.files):
        return whole if node.covered else 0
    return min(max(round(whole * node.covered / node.files), 1), whole - 1)


def _summarise(result: "Coverage") -> None:
    tree = result.tree
    kinds = (
        ("Declared", result.declared, f"over {tree.covered:,} of {tree.files:,} files, as above"),
        ("Repository-wide", result.repository_wide, "over every file, besides the above"),
        ("Inferred", result.inferred, "chosen file by file; see `actual rules select --file`"),
    )
    output.line()
    for name, documents, reach in kinds:
        size = f"{counted(_rule_count(documents), 'rule')} in {counted(len(documents), 'document')}"
        output.line((f"{name}:".ljust(17), "bold"), f"{size}, {reach}" if documents else "none")


def _rule_count(documents: Sequence["Document"]) -> int:
    return sum(len(document.rules) for document in documents)


def _data(result: "Coverage", depth: int | None) -> dict[str, object]:
    kinds = {
        "declared": result.declared,
        "repository_wide": result.repository_wide,
        "inferred": result.inferred,
    }
    return {
        "scopes": {
            kind: {"documents": len(documents), "rules": _rule_count(documents)}
            for kind, documents in kinds.items()
        },
        "folders": list(_flattened(result.tree, depth)),
    }


def _flattened(top: "FolderCoverage", depth: int | None) -> Iterator[dict[str, object]]:
    pending = [(top, 0)]
    while pending:
        node, level = pending.pop()
        fields = node._asdict() | {"path": node.path or "."}
        del fields["folders"]
        yield fields
        if level != depth:
            pending += [(child, level + 1) for child in reversed(node.folders)]
