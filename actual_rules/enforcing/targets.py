"""Which rules need a check, with the same rule in several files taken once."""

from collections.abc import Iterator, Sequence

from actual_rules.enforcing.area import Repository
from actual_rules.enforcing.drafts import Target
from actual_rules.extraction.twins import twin_key
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import UsageError
from actual_rules.model.records import Document


def all_targets(rules: RuleSet) -> list[Target]:
    documents = (each for each in rules.active if not each.is_reference)
    return [Target(document, rule) for document in documents for rule in document.rules]


def distinct_targets(rules: RuleSet, repository: Repository) -> list[Target]:
    """Every rule, less each twin whose files another of its group covers."""
    groups: dict[str, list[Target]] = {}
    targets = all_targets(rules)
    for target in targets:
        groups.setdefault(twin_key(target.rule), []).append(target)
    kept = {id(each) for group in groups.values() for each in _widest(group, repository)}
    return [each for each in targets if id(each) in kept]


def open_targets(
    rules: RuleSet,
    repository: Repository,
    only: Sequence[str] = (),
    documents: Sequence[Document] | None = None,
) -> list[Target]:
    """The rules that have no check, or whose words have changed since they got one.

    One that `only` names is open even if its checks were rejected.
    """
    if only:
        targets = list(map(RuleFinder(rules), dict.fromkeys(only)))
    else:
        rejected = set(rules.settings.rejected)
        targets = [t for t in distinct_targets(rules, repository) if t.rejection not in rejected]
    paths = {each.path for each in (rules.active if documents is None else documents)}
    obliging = (
        each for each in targets if each.rule.level != "MAY" and each.document.path in paths
    )
    return [each for each in obliging if not each.checks or each.is_reworded]


def decidable(targets: Sequence[Target]) -> list[Target]:
    """Those that are worth a model's time. No check sees an agent's conduct."""
    return [each for each in targets if each.rule.about != "conduct"]


class RuleFinder:
    """Finds many rules by name. Most names are whole keys, which need no search."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._by_key = {each.key: each for each in all_targets(rules)}

    def __call__(self, name: str) -> Target:
        from actual_rules.importing.amend import find_rule  # `rules coverage` saves this import.

        target = self._by_key.get(name) or Target(*find_rule(self._rules, name))
        if target.key not in self._by_key:
            raise UsageError(f"the rule {name} is not in force", "Switch it on first.")
        return target


def _widest(twins: list[Target], repository: Repository) -> Iterator[Target]:
    """One that has a check comes first, so that a second run finds nothing to add."""
    if len(twins) == 1:
        yield from twins
        return
    masks = {id(each): repository.masks.in_scope(each.document.scope) for each in twins}
    covered = None
    for each in sorted(
        twins, key=lambda t: (not t.checks, not t.rule.binding, -masks[id(t)].bit_count())
    ):
        if covered is None or masks[id(each)] & ~covered:
            yield each
        covered = (covered or 0) | masks[id(each)]
