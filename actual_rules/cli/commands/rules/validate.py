"""`actual rules validate`"""

import sys
from collections import Counter
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output
from actual_rules.model.text import counted, one_line

if TYPE_CHECKING:
    from actual_rules.linting.validate import Validation
    from actual_rules.model.diagnostics import Diagnostic

_STYLES = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}
_SHOWN_OF_A_KIND = 5


def _codes(_context: click.Context, _option: click.Parameter, values: Sequence[str]) -> set[str]:
    from actual_rules.linting.lints import LINTS

    codes = {code.strip().upper() for value in values for code in value.split(",")}
    optional = {each.code for each in LINTS.values() if each.severity != "error"}
    if unknown := codes - optional:
        raise click.BadParameter(f"`{min(unknown)}` is not the code of a warning")
    return codes


@click.command("validate")
@options.repo_argument
@click.option("--repo", "named_repo", hidden=True)
@options.rules_dir
@click.option("--strict", is_flag=True, help="Exit 1 on warnings too.")
@click.option(
    "--ignore", multiple=True, metavar="CODE", callback=_codes, help="Leave out this warning."
)
@click.option("--all", "show_all", is_flag=True, help="List repeated warnings one by one.")
@click.option(
    "--format",
    "form",
    type=options.REPORT_FORMATS,
    default="text",
    help="`github` prints annotations for GitHub Actions.",
)
@options.as_json
def command(
    repo: str | None,
    named_repo: str | None,
    rules_dir: str | None,
    strict: bool,
    ignore: set[str],
    show_all: bool,
    form: str,
    as_json: bool,
) -> None:
    """Find faults in the rule documents and the team's settings. Exits 1 on an error."""
    from actual_rules.cli.loading import load_rules
    from actual_rules.cli.views.github import print_annotations
    from actual_rules.linting.validate import validate

    rules = load_rules(repo or named_repo, rules_dir)
    result = _without(validate(rules), ignore)
    if as_json or form == "json":
        output.as_json(result.as_data())
    elif form == "sarif":
        from actual_rules.cli.views.sarif import sarif_log

        output.as_json(sarif_log(result.diagnostics, rules.root))
    else:
        if form == "github":
            print_annotations(result.diagnostics, rules.root)
        else:
            _show(result.diagnostics, show_all)
        _summarise(result, strict)
    sys.exit(0 if result.passed(strict=strict) else 1)


def _without(result: "Validation", codes: Collection[str]) -> "Validation":
    kept = (d for d in result.diagnostics if d.severity == "error" or d.code not in codes)
    return result._replace(diagnostics=tuple(kept))


def _show(diagnostics: Sequence["Diagnostic"], show_all: bool) -> None:
    """Warnings by kind, then errors by file, so that the errors are what stays on the screen."""
    kinds: dict[str, list[Diagnostic]] = {}
    for diagnostic in sorted(diagnostics, key=lambda each: each.code):
        if diagnostic.severity != "error":
            kinds.setdefault(diagnostic.code, []).append(diagnostic)
    for code, group in kinds.items():
        is_cut = not show_all and len(group) > _SHOWN_OF_A_KIND + 1
        _show_each(group[:_SHOWN_OF_A_KIND] if is_cut else group)
        if is_cut:
            rest = group[_SHOWN_OF_A_KIND:]
            files = counted(len({diagnostic.path for diagnostic in rest}), "file")
            output.line((f"  and {len(rest)} more {code} in {files}; --all lists them", "dim"))
        output.line()
    if errors := [diagnostic for diagnostic in diagnostics if diagnostic.severity == "error"]:
        _show_each(errors)
        output.line()


def _show_each(diagnostics: Sequence["Diagnostic"]) -> None:
    """Neighbours with the same advice share one `help:` line."""
    for each, following in zip(diagnostics, [*diagnostics[1:], None], strict=True):
        output.line(
            (f"{one_line(each.path)}:{each.line}: ", "bold"),
            (each.code, _STYLES[each.severity]),
            (" " if each.severity == "error" else f" {each.severity}: ", "dim"),
            one_line(each.message),
        )
        if not following or following.help != each.help:
            output.line(("  help: ", "cyan"), one_line(each.help or ""))


def _summarise(result: "Validation", strict: bool) -> None:
    counts = Counter(diagnostic.severity for diagnostic in result.diagnostics)
    if not result.documents and not counts:
        output.line("No rule documents. `actual adr-bot` proposes some for this repository.")
        return
    found = ", ".join(counted(counts[kind], kind) for kind in ("error", "warning") if counts[kind])
    checked = f"{counted(result.documents, 'document')}, {counted(result.rules, 'rule')}"
    style = "bold green" if result.passed(strict=strict) else "bold red"
    output.line((found or "No faults", style), (f" ({checked})", "dim"))
