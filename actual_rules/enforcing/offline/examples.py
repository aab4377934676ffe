"""What a rule's bad examples use and its good ones do not."""

import re

from actual_rules.enforcing.area import Area
from actual_rules.model.records import Rule

_COMMENT_OR_STRING = re.compile(r"""(?:#|//) .*|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'""")
_DECLARED = re.compile(r"\b(?:def|function|fn|class|record|struct|void|Task(?:<.*>)?) \w+")
_USE = re.compile(
    r"(?<![\w.$)\]])(?P<call>(?:new |@)?[A-Za-z_]\w*(?:(?:\.|::)\w+)*!?)\("
    r"|(?<![\w)\]])<(?P<tag>\w+)[ />]|(?P<method>\.[A-Za-z]\w*)\("
)
_IMPORT = re.compile(
    r"""(?m)^\s*(?:import .*?["']([^."'][^"']*)["']|(?:from|import|using|use) ([\w.:]+\w))"""
)
_WORD = re.compile(r"[A-Z]?[a-z]{3,}")
_MOST_TERMS = 2


def terms_in_bad_examples(rule: Rule, area: Area) -> list[str]:
    """Calls, tags and modules, as a rule would quote them, if they are all that differs."""
    bad = "\n".join(each.code for each in rule.examples if not each.good)
    good = "\n".join(each.code for each in rule.examples if each.good)
    if not bad or (not good and "\n" in bad.strip()):
        return []
    modules = _modules_in(bad) - _modules_in(good)
    uses, better = _only_in(bad, good), _only_in(good, bad)
    if len(modules) + len(uses) > _MOST_TERMS:
        return []
    words = _words_in(" ".join((*rule.headings[-1:], rule.statement)))

    def is_used(term: str) -> bool:
        return bool(area.endings_using([term.strip("<>").removesuffix(")")], area.code_endings))

    def is_real(term: str) -> bool:
        """Examples are full of made-up names, which no change will ever hold."""
        *owners, name = re.findall(r"\w+", term.removeprefix("new "))
        is_replaced = len(uses) == len(better) == 1 and is_used(better[0])
        is_owned = bool(owners) and is_used(f"{owners[0]}.{name[0]}")
        return is_replaced or is_owned or bool(_words_in(name) & words)

    declared = (e for e in modules if e.lower() in area.repository.dependencies or is_real(e))
    return sorted([*declared, *filter(is_real, uses)])


def _modules_in(code: str) -> set[str]:
    return {a or b for a, b in _IMPORT.findall(code)}


def _only_in(code: str, other: str) -> list[str]:
    found = _USE.finditer(_DECLARED.sub("", _COMMENT_OR_STRING.sub("", code)))
    terms = {each[each.lastindex or 0]: each["tag"] is not None for each in found}
    new = (t for t in terms if not re.search(rf"(?<!\w){re.escape(t.split('.')[-1])}(?!\w)", other))
    return [f"<{t}>" if terms[t] else t if t[0] == "@" else f"{t}()" for t in new]


def _words_in(text: str) -> set[str]:
    return {each.lower().removesuffix("s") for each in _WORD.findall(text)}
