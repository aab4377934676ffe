"""JavaScript and TypeScript, with the scripts in Vue, Svelte and Astro files."""

from actual_rules.graph.languages import Language
from actual_rules.graph.languages.javascript.statements import read

LANGUAGE = Language("javascript", "/", 'import "{}"', read)
