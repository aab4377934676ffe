"""`actual rules new`"""

import click

from actual_rules.cli import options, output
from actual_rules.model.text import counted


@click.command("new")
@click.argument("title")
@click.option(
    "--path",
    "paths",
    metavar="GLOB",
    multiple=True,
    help="Files that it governs, from the repository's top; `!` excludes. Repeatable.",
)
@click.option(
    "--rule",
    "statements",
    metavar="TEXT",
    multiple=True,
    required=True,
    help='A level and a statement: "MUST: Hold amounts as cents." Repeatable.',
)
@options.repo
@options.rules_dir
@options.as_json
def command(
    title: str,
    paths: tuple[str, ...],
    statements: tuple[str, ...],
    repo: str | None,
    rules_dir: str | None,
    as_json: bool,
) -> None:
    """Write a new rule document, with the checks that its words give and the code bears out."""
    from actual_rules import enforce
    from actual_rules.cli.views.enforcement import show_checks
    from actual_rules.importing.writing.new import new_document
    from actual_rules.index.ruleset import load

    document = new_document(load(repo, rules_dir=rules_dir), title, statements, paths).document
    checks = enforce(load(repo, rules_dir=rules_dir), documents=[document])
    if as_json:
        rules = [rule.as_data() for rule in document.rules]
        output.as_json(
            {
                "path": document.path,
                "slug": document.slug,
                "rules": rules,
                "proposals": checks.as_data()["proposals"],
            }
        )
        return
    summary = f"{counted(len(document.rules), 'rule')}, {document.scope.summary}"
    output.line(("created ", "green"), (document.path, "bold"), f" ({summary})")
    show_checks(checks, verbose=True)
    output.line(("Run `actual sync` to bring it into the context files.", "dim"))
