"""The signs that a decision governs a plan."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from actual_rules.index.ruleset import RuleSet
from actual_rules.selectors.file_signals import file_signals
from actual_rules.selectors.lexical.units import EVERYDAY
from actual_rules.selectors.lexical.word_index import WordIndex
from actual_rules.selectors.lexical.words import Bag
from actual_rules.selectors.plan_files import plan_files
from actual_rules.selectors.signals import Signals
from actual_rules.system.cache import cached

_MOST_MENTIONS = 200
_MOST_JUDGED = 30  # Of the files that a plan names.
_SAMPLED_FILES = 1000
_SMALL_TREE = 50
_MOSTLY = 0.75
# In terms: a query this short is a search, and a plan longer than usual is like everything.
_KEYWORDS = 3
_USUAL_TERMS = 50
_MODEST_LIKENESS = 0.4
_RARE = 0.7
_ENOUGH_HINTED = 0.35  # One rare word in a plan of 8 terms, or two in one of 32.
# The chance that a plan changes a file that it names, or one whose class or module it names.
_PATH_CHANCE = 0.6
_NAME_CHANCE = 0.3
# The stems of libraries and languages that a plan may use as plain words.
_NAMES_AND_WORDS = frozenset(
    {"react", "express", "next", "go", "node", "request", "click", "spring"}
)


class PlanQuery:
    """A plan, read against the word index and the repository's files."""

    def __init__(self, rules: RuleSet, plan: str, files: Sequence[str]) -> None:
        self._rules = rules
        self.index = WordIndex(rules, rules.folders, inferred_only=False)
        self._tree = plan_files(rules)
        self._named = self._tree.named_in(plan)
        self._files = files[:_MOST_MENTIONS]
        self._bag = Bag("\n".join([plan, *self._files]))
        self._unit_of = {p: n for n, unit in enumerate(self.index.units) for p in unit.paths}
        self._declared = {n for n, unit in enumerate(self.index.units) if unit.kind == "declared"}

    @cached_property
    def named_files(self) -> list[str]:
        """The files that the plan names beyond doubt."""
        return list(dict.fromkeys(readings[0] for readings in self._named if len(readings) == 1))

    @cached_property
    def scoped_share(self) -> float:
        """From 0 to 1: how far scopes are declared, over a tree large enough to consult."""
        scoped = sum(unit.kind != "repository" for unit in self.index.units)
        files = len(self._tree.files)
        share = len(self._declared) / max(scoped, 1) * files / (files + _SMALL_TREE)
        return min(1.0, share / _MOSTLY) ** 2

    def signals(self) -> Signals:
        signals = Signals()
        signals.bags.append(self._bag)
        if self._bag.terms:
            self._words(signals)
        if self._declared and not self._files:
            self._declared_scopes(signals)
        if self.index.has_hints and not self._files:
            self._hinted_paths(signals)
        if any(unit.kind == "inferred" for unit in self.index.units):
            self._known_files(signals)
        return signals

    def breadth(self, unit: int) -> float:
        """The share of the repository's files that a unit's header covers."""
        kind = self.index.units[unit].kind
        return self._breadths.get(unit, 0.0) if kind == "declared" else float(kind == "repository")

    def _words(self, signals: Signals) -> None:
        index, bag = self.index, self._bag
        index.compare(bag, signals, "words", min(1, _USUAL_TERMS / len(bag.terms)) ** 0.25)
        signals.add("lead", self._relative_similarity(signals.values["words"]))
        self._hinted_words(signals)
        for key, unit in index.subjects_in(bag):
            signals.raise_to("subject", {unit: key not in _NAMES_AND_WORDS}, (key,))
        index.compare_titles(signals)
        self._shared_terms(signals)

    def _hinted_words(self, signals: Signals) -> None:
        """A hint is there for plans that share no word with its decision, so it must do alone."""
        self.index.compare_hints(self._bag, signals, "hint-words")
        totals = signals.values["hint-words"]
        best = max(totals.values(), default=0)
        enough = _ENOUGH_HINTED * math.sqrt(len(self._bag.terms))
        signals.add("hint-lead", {n: total >= max(best, enough) for n, total in totals.items()})
        signals.rescale("hint-words", lambda total: total / (best + 1))

    def _shared_terms(self, signals: Signals) -> None:
        """Holding all of a short search is enough, and holding one word of a plan is not."""
        uses = {term: self.index.use_of(term) for term in self._bag.terms}
        if len(uses) > _KEYWORDS:
            shared = Counter(n for term in uses.keys() - EVERYDAY for n in uses[term].counts)
            shared.update(number for number, total in signals.values["hint-words"].items() if total)
            signals.add("lone", {number: shared[number] < 2 for number in signals.units()})
        elif sum(use.rarity for use in uses.values()) >= _RARE * len(uses):
            holders = set.intersection(*(set(use.counts) for use in uses.values()))
            signals.add("held", dict.fromkeys(holders, 1), tuple(uses))

    def _relative_similarity(self, likeness: Mapping[int, float]) -> dict[int, float]:
        """Likeness as a share of the best, unless that is modest. Equal scopes help each other."""
        shared = dict(likeness)
        peers: dict[int, list[int]] = defaultdict(list)
        for number in self._declared:
            peers[self.index.units[number].scope].append(number)
        for group in peers.values():
            if best := max(likeness.get(number, 0) for number in group):
                shared.update({n: (best + likeness.get(n, 0)) / 2 for n in group})
        rivals = (v for n, v in shared.items() if self.index.units[n].kind != "repository")
        scale = max(rivals, default=0) + _MODEST_LIKENESS
        return {number: value / scale for number, value in shared.items()}

    def _hinted_paths(self, signals: Signals) -> None:
        for file, weight in self._likely.items():
            signals.add("hint-path", {n: weight for n, _ in self.index.hinted_for(file)}, file)
        signals.rescale("hint-path", math.sqrt)

    def _known_files(self, signals: Signals) -> None:
        """Place the files that come with the plan, or that it names, as a brief would."""
        known = [*self._files, *self.named_files][:_MOST_JUDGED]
        outside = {n for n, unit in enumerate(self.index.units) if unit.is_confined and known}
        for file in known:
            found = file_signals(self.index, file, "")
            for signal in ("scope", "verify", "hint-path"):
                signals.raise_to(signal, found.values[signal], file)
            against = (found.values[signal] for signal in ("not-code", "language", "role"))
            unfit = {number for values in against for number, value in values.items() if value}
            signals.raise_to(
                "hint-file", dict.fromkeys(found.values["hint-path"].keys() - unfit, 1), file
            )
            outside -= {*found.values["path"], *found.values["hint-path"]}
        signals.add("outside", dict.fromkeys(outside.intersection(signals.units()), 1))

    def _declared_scopes(self, signals: Signals) -> None:
        for file, weight in self._likely.items():
            signals.add("tree", dict.fromkeys(self._covering(file), weight), file)
        signals.rescale("tree", math.sqrt)
        mentions = [(readings, _PATH_CHANCE) for readings in self._named]
        mentions += [(self._tree.called(name), _NAME_CHANCE) for name in self._bag.names]
        named = signals.values["named"]
        for readings, chance in [each for each in mentions if each[0]][:_MOST_MENTIONS]:
            for file in readings:
                share = chance / len(readings)
                gains = {n: share * (1 - named.get(n, 0)) for n in self._covering(file)}
                signals.add("named", gains, file)

    @cached_property
    def _likely(self) -> dict[str, float]:
        """A followed source speaks of its subject, but no plan about that subject edits it."""
        return self._tree.likely(self._bag, {path.partition("#")[0] for path in self._unit_of})

    def _covering(self, file: str) -> set[int]:
        paths = (path for f in self._rules.folders_for([file]) for path in f.covering(file))
        return self._declared.intersection(map(self._unit_of.get, paths))

    @cached_property
    def _breadths(self) -> dict[int, float]:
        def measure() -> dict[int, float]:
            files = self._tree.files
            step = len(files) // _SAMPLED_FILES + 1
            shares: dict[int, float] = defaultdict(float)
            for file in files[::step]:
                for unit in self._covering(file):
                    # In a repository of a few files, no scope counts as broad.
                    shares[unit] += step / (len(files) + _SMALL_TREE)
            return dict(shares)

        version = (self._tree.version, [folder.digest for folder in self._rules.folders])
        name = f"breadths\0{self._rules.root}\0{self._rules.rules_dir}"
        shares: dict[int, float] = cached(name, version, measure)
        return shares
