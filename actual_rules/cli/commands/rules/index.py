"""`actual rules index`"""

import click

from actual_rules.cli import options, output
from actual_rules.model.text import counted


@click.command("index")
@options.repo_argument
@options.rules_dir
@options.rebuild
@click.option("--clear", is_flag=True, help="Drop every repository's index, then rebuild this one.")
@options.as_json
def command(
    repo: str | None, rules_dir: str | None, rebuild: bool, clear: bool, as_json: bool
) -> None:
    """Compile the rules' index and describe it. Every command keeps it current by itself."""
    from actual_rules.cli.loading import load_rules
    from actual_rules.selectors.inspection import index_stats
    from actual_rules.system.cache import clear_cache

    rules = load_rules(repo, rules_dir, rebuild=rebuild or clear)
    if clear:
        clear_cache()
    stats = index_stats(rules)
    output.unloaded(rules.errors)
    if as_json:
        output.as_json(stats._asdict())
        return
    output.line((counted(stats.documents, "document"), "bold"), f" indexed ({stats.source})")
    for number, what in (
        (stats.documents_with_declared_paths, "declare their scope"),
        (stats.documents_with_derived_paths, "have inferred scope, and mention paths"),
        (stats.documents_without_globs, "have inferred scope, and are found by words alone"),
        (stats.inactive_documents, "more are inactive"),
    ):
        if number:
            output.line((f"{number:>6}", "cyan"), f"  {what}")
    sizes = f"{counted(stats.path_globs, 'glob')}, {counted(stats.distinct_terms, 'term')}"
    output.line((f"{sizes}, digest {stats.content_digest[:12]}", "dim"))
