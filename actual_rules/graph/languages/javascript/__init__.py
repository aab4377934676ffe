"""JavaScript and TypeScript, with the scripts in Vue, Svelte and Astro files."""

from typing import TYPE_CHECKING

from actual_rules.graph.languages import Language, Resolver
from actual_rules.graph.languages.javascript.statements import read

if TYPE_CHECKING:
    from actual_rules.graph.sources import Sources


def _resolver(sources: "Sources") -> Resolver:
    # A hook that only reads a file's imports does not pay for this.
    from actual_rules.graph.languages.javascript.resolver import ScriptResolver

    return ScriptResolver(sources)


LANGUAGE = Language("javascript", "/", 'import "{}"', read, _resolver)
