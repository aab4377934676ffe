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
    from actual_rules.index.ruleset import load
    from actual_rules.selectors.index_stats import index_stats
    from actual_rules.system.cache import clear_cache

    rules = load(repo, rules_dir=rules_dir, rebuild=rebuild or clear)
    if clear:
        clear_cache()
    census = index_stats(rules)
    output.unloaded(rules.errors)
    if as_json:
        output.as_json(census._asdict())
        return
    output.line((counted(census.documents, "document"), "bold"), f" indexed ({census.source})")
    for number, what in (
        (census.documents_with_declared_paths, "declare their scope"),
        (census.documents_with_derived_paths, "have inferred scope, and mention paths"),
        (census.documents_without_globs, "have inferred scope, and are found by words alone"),
        (census.inactive_documents, "more are inactive"),
    ):
        if number:
            output.line((f"{number:>6}", "cyan"), f"  {what}")
    sizes = f"{counted(census.path_globs, 'glob')}, {counted(census.distinct_terms, 'term')}"
    output.line((f"{sizes}, digest {census.content_digest[:12]}", "dim"))
