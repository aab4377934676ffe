"""A brief's text, and cutting it to a budget. Plugins parse these lines, so their form is fixed."""

from collections.abc import Sequence
from typing import NamedTuple

from actual_rules.model.records import LEVEL_RANK, Document, Rule
from actual_rules.model.text import counted, one_line, printable


class BriefedRule(NamedTuple):
    document: Document
    rule: Rule

    @property
    def key(self) -> str:
        return self.document.rule_key(self.rule)


class BriefSection(NamedTuple):
    """One decision: the rules `shown`, of its `total` unseen rules."""

    key: str
    title: str
    shown: tuple[BriefedRule, ...]
    total: int


class BriefText(NamedTuple):
    """Lays out the brief for `file`, for which `decisions` decisions have unseen rules."""

    file: str
    decisions: int
    rules_dir: str | None = None
    imports: str = ""  # What the file may import. It is given only if every rule fits too.

    def fit(
        self, sections: Sequence[BriefSection], max_chars: int
    ) -> tuple[str, tuple[BriefSection, ...]]:
        """The text, and the rules in it. Whole rules are dropped to fit, advice first."""
        if self.imports:
            whole = self._render(sections, with_command=True)
            if len(whole) < max_chars:
                return whole, tuple(sections)
            return self._replace(imports="").fit(sections, max_chars)
        for with_command in (True, False):
            if shown := self._most(sections, max_chars, with_command):
                return self._render(shown, with_command), shown
        return "", ()

    def _most(
        self, sections: Sequence[BriefSection], max_chars: int, with_command: bool
    ) -> tuple[BriefSection, ...]:
        def fits(places: Sequence[tuple[int, int]]) -> bool:
            # One character is left for the line end.
            return len(self._render(_only(sections, places), with_command)) < max_chars

        places = [(s, r) for s, section in enumerate(sections) for r in range(len(section.shown))]
        if not fits(places):
            # A rule too long for any brief must not keep the others out.
            places = [place for place in places if fits([place])]
            places.sort(key=lambda at: LEVEL_RANK[sections[at[0]].shown[at[1]].rule.level])
            count = next((n for n in range(len(places)) if not fits(places[: n + 1])), len(places))
            places = places[:count]
        return _only(sections, places)

    def _render(self, sections: Sequence[BriefSection], with_command: bool) -> str:
        lines = [f"This repository's own rules that apply to `{self.file}`:"]
        for section in sections:
            lines += ["", f"## {section.title}", *map(_rule_line, section.shown)]
            if len(section.shown) < section.total:
                lines.append(f"- ({len(section.shown)} of {section.total} rules shown)")
        ending = [self.imports] if self.imports else []
        if more := self.decisions - len(sections):
            ending.append(f"({counted(more, 'more decision')} not shown)")
        if with_command and (more or any(len(each.shown) < each.total for each in sections)):
            folder = f" --rules-dir {_quoted(self.rules_dir)}" if self.rules_dir else ""
            ending.append(f"See all: actual rules brief --all --file {_quoted(self.file)}{folder}")
        lines += ["", *ending] if ending else []
        return "\n".join(printable(one_line(line)) for line in lines)


def _only(
    sections: Sequence[BriefSection], places: Sequence[tuple[int, int]]
) -> tuple[BriefSection, ...]:
    kept: dict[int, list[BriefedRule]] = {}
    for section, rule in sorted(places):
        kept.setdefault(section, []).append(sections[section].shown[rule])
    return tuple(
        sections[number]._replace(shown=tuple(briefed)) for number, briefed in kept.items()
    )


def _rule_line(briefed: BriefedRule) -> str:
    document, rule = briefed
    return f"- [{document.slug}/{rule.id}] {rule.label} {rule.statement}"


def _quoted(path: str) -> str:
    if all(character.isalnum() or character in "/._-@" for character in path):
        return path
    import shlex

    return shlex.quote(path)
