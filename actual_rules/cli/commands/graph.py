"""`actual graph`"""

from itertools import groupby
from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output
from actual_rules.model.text import counted, one_line

if TYPE_CHECKING:
    from actual_rules import Architecture

_FORMATS = ("text", "mermaid", "dot", "html", "json")
_MOST_LISTED = 20


@click.command("graph")
@click.argument("folder", required=False)
@click.option(
    "--format",
    "style",
    type=click.Choice(_FORMATS),
    default="text",
    help="`html` is one self-contained page, and `json` lists every edge between files.",
)
@options.repo
@options.rules_dir
@options.as_json
def command(
    folder: str | None, style: str, repo: str | None, rules_dir: str | None, as_json: bool
) -> None:
    """Draw what imports what, by folder, and mark the imports that break a rule."""
    from actual_rules import import_graph, load

    rules = load(repo, rules_dir=rules_dir)
    with output.progress_bar("Reading imports") as progress:
        found = import_graph(rules, folder, progress=progress)
    output.unloaded(rules.errors)
    for path, problem in found.problems.items():
        output.warning(one_line(f"{path} is not valid, so some imports may be missing: {problem}"))
    drawings = {"mermaid": found.as_mermaid, "dot": found.as_dot, "html": found.as_html}
    if as_json or style == "json":
        output.as_json(found.as_data())
    elif style in drawings:
        output.line(drawings[style]())
    else:
        _show(found)


def _show(found: "Architecture") -> None:
    edges = found.by_folder()
    width = max((len(each.imported) for each in edges), default=0)
    for importer, group in groupby(edges, lambda each: each.importer):
        output.line((one_line(importer), "bold"))
        for each in (targets := list(group)):
            branch = "└" if each is targets[-1] else "├"
            text = f"{one_line(each.imported):{width}}  {each.label}"
            mark = ("✗ ", "red") if each.broken else ("▶ ", "dim")
            output.line((f"  {branch}─", "dim"), mark, (text, "red" if each.broken else ""))
    broken = [each for each in found.edges if each[:2] in found.broken]
    if broken:
        output.line()
    for importer, imported, line, _ in broken[:_MOST_LISTED]:
        text = f"imports {imported}, against {', '.join(found.broken[importer, imported])}"
        output.line((one_line(f"{importer}:{line}"), "cyan"), " ", one_line(text))
    if len(broken) > _MOST_LISTED:
        output.line((f"and {len(broken) - _MOST_LISTED:,} more", "dim"))
    summary = f"{counted(len(found.edges), 'import')} between files; {len(broken):,} against a rule"
    missing = f"; {len(found.unresolved):,} unresolved, which --json lists" * bool(found.unresolved)
    output.line(("\n" * bool(edges) + f"{summary}{missing}.", "bold"))
