"""What a rule's bad examples use and its good ones do not."""

import re

from actual_rules.enforcing.area import Area
from actual_rules.model.records import Rule

_COMMENT_OR_STRING = re.compile(r"""(?:#|//) .*|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'""")
_CALL = re.compile(
    r"(?<![\w.$)\]])(?<!def )(?<!function )(?<!fn )([A-Za-z_]\w*(?:(?:\.|::)\w+)*!?)\("
)
_IMPORT = re.compile(
    r"""(?m)^\s*(?:import .*?["']([^."'][^"']*)["']|(?:from|import|using|use) ([\w.:]+\w))"""
)
_MOST_TERMS = 2


def terms_in_bad_examples(rule: Rule, area: Area) -> list[str]:
    """Calls and modules, as a rule would quote them. None unless they are all that differs."""
    bad = "\n".join(each.code for each in rule.examples if not each.good)
    good = "\n".join(each.code for each in rule.examples if each.good)
    if not (bad and good):
        return []
    modules = {a or b for a, b in _IMPORT.findall(bad)} - {a or b for a, b in _IMPORT.findall(good)}
    calls = {name for name in _CALL.findall(_COMMENT_OR_STRING.sub("", bad)) if name not in good}
    if len(modules) + len(calls) > _MOST_TERMS:
        return []
    words = set(re.findall(r"\w+", " ".join((*rule.headings[-1:], rule.statement)).lower()))

    def is_real(name: str) -> bool:
        """Examples are full of made-up names, which no change will ever hold."""
        first, *rest = re.split(r"\W+", name.rstrip("!"))
        is_known = bool(rest) and bool(
            area.endings_using([f"{first}.{rest[0][0]}", name], area.code_endings)
        )
        return is_known or (rest or [first])[-1].lower() in words

    declared = (
        each for each in modules if each.lower() in area.repository.dependencies or is_real(each)
    )
    return sorted([*declared, *(f"{each}()" for each in calls if is_real(each))])
