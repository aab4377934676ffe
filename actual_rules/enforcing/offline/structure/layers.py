"""Checks for an order of layers. Teams draw it either way, so the imports say which is meant."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from actual_rules.enforcing.drafts import Entry
from actual_rules.enforcing.offline.clauses import code_in, masked, sentences_of
from actual_rules.enforcing.offline.structure.import_checks import Importers, patterns_for
from actual_rules.enforcing.offline.structure.layout import in_area, one_of
from actual_rules.enforcing.offline.structure.nouns import Thing, places_in, things_in
from actual_rules.enforcing.offline.structure.passage import Found, Passage, Subject

Layer = tuple[str, ...]  # Globs from the repository's top.

_ARROW = re.compile(r" ?(?:(?P<back>←|<-+|<=|⟵| < )|→|-+>|=>|⟶|⇒|▶| > ) ?")
_ABOUT_LAYERS = re.compile(r"(?i)layer|depend|import|direction|architectur")
_IS_ORDERED = re.compile(
    r"(?i)\b(?:below|beneath|above|lower|higher|(?:down|up|in|out)wards?|(?:flows?|points?) down"
    r"|top[- ](?:to|down)|bottom[- ](?:to|up)|(?:lowest|highest|innermost|outermost) first"
    r"|one[- ](?:way|direction)|unidirectional|(?:its|their|the) (?:left|right)|(?:this|that) order"
    r"|dependency (?:direction|rule|order))\b"
)
_INWARD = re.compile(
    r"(?i)\binwards?\b|\binner layers?\b|\b(?:clean|onion|hexagonal) architecture|dependency rule"
)
# From the outside in. The outermost ring's parts may well use each other.
_RINGS = (
    ("api", "web", "presentation", "ui", "infrastructure", "adapters", "persistence"),
    ("application", "use cases"),
    ("domain",),
)
_NO_SKIPPING = re.compile(r"(?i)\b(?:never|not|no|don't) skip|directly (?:below|beneath)")
_INNERMOST = re.compile(r"(?i)\b(?:domain|core|shared|common|types|entities|utils)\W*$")
_MOST_LAYERS = 9
_MOST_LINES = 30
_MOST_WORDS = 3


def layer_checks(passage: Passage) -> Iterator[Found]:
    is_about_layers = bool(_ABOUT_LAYERS.search(masked(passage.text)))
    orders = [order for each in passage.sentences for order in _chains(each, passage)]
    if not orders and is_about_layers and _IS_ORDERED.search(masked(passage.text)):
        orders = _listed(passage.sentences, passage)
        orders = orders or ([] if _INWARD.search(passage.text) else _in_section(passage))
    for order in orders:
        if is_about_layers or len(order) > 2:
            yield from map(Found, _in_order(order, passage, is_about_layers))
    if not orders and _INWARD.search(passage.text):
        yield from map(Found, _inward(passage))


def _chains(sentence: str, passage: Passage) -> list[list[Layer]]:
    """Each run of arrows that point one way. What names no part, such as "request", is left out."""
    arrows = list(_ARROW.finditer(masked(sentence)))[:_MOST_LAYERS]
    if not arrows:
        return []
    cuts = [0, *(edge for each in arrows for edge in each.span()), len(sentence)]
    texts = [sentence[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    first, last = texts[0].rpartition(": ")[2].split(), texts[-1].split()
    wordings = [[each] for each in texts]
    wordings[0] = [" ".join(first[start:]) for start in range(len(first))][-2 * _MOST_WORDS :]
    wordings[-1] = [" ".join(last[:end]).rstrip(",:") for end in range(len(last), 0, -1)]
    layers = [next(filter(None, (_layer(w, passage) for w in each[-8:])), ()) for each in wordings]
    runs = [[layers[0]]]
    for number, arrow in enumerate(arrows):
        if number and bool(arrow["back"]) != bool(arrows[number - 1]["back"]):
            runs.append([layers[number]])
        runs[-1].insert(0 if arrow["back"] else len(runs[-1]), layers[number + 1])
    known = (list(dict.fromkeys(filter(None, each))) for each in runs)
    return [each for each in known if len(each) > 1]


def _layer(words: str, passage: Passage) -> Layer:
    return tuple(places_in(re.sub(r" ?\([^()`]*\)|/$|/(?= )", "", words), passage.area))


def _listed(texts: Sequence[str], passage: Passage) -> list[list[Layer]]:
    """The parts that some texts name, in that order, if they are enough to be a list of layers."""
    spelt = (_layer(f"`{code}`", passage) for each in texts for code in code_in(each))
    prose = (t.places for e in texts for t in things_in(e.rpartition(": ")[2], passage.area))
    lists = (list(dict.fromkeys(filter(None, each))) for each in (spelt, prose))
    return [each for each in lists if 2 < len(each) <= _MOST_LAYERS][:1]


def _in_section(passage: Passage) -> list[list[Layer]]:
    """The layers are often drawn or listed beside the rule that says to keep them."""
    target = passage.target
    lines = passage.layout.repository.text_of(target.document.file).splitlines()
    headings = [number for number, each in enumerate(lines, 1) if each.startswith("#")]
    start = max([target.rule.line - _MOST_LINES, 0, *(n for n in headings if n < target.rule.line)])
    end = min([target.rule.line + _MOST_LINES, *(n for n in headings if n > target.rule.line)])
    items = (re.sub(r"^[^\w`]*(?:\d+[.)] )?", "", each) for each in lines[start : end - 1])
    texts = [each for item in items for each in sentences_of(item)[:1]]
    chains = [order for each in texts for order in _chains(each, passage)]
    heads = (_layer(re.split(r": | \||  ", each)[0], passage) for each in texts)
    listed = list(dict.fromkeys(filter(None, heads)))
    return chains or ([listed] if 2 < len(listed) <= _MOST_LAYERS else [])


def _in_order(order: list[Layer], passage: Passage, is_about_layers: bool) -> Iterator[Entry]:
    layout = passage.layout
    files = {each: layout.files(each) for each in order}

    def share(importer: Layer, imported: Layer) -> float:
        own = sorted(set(files[importer]) - set(files[imported]))
        return layout.share_importing(own, one_of(patterns_for(imported, layout)))

    down = sum(share(upper, lower) for upper, lower in combinations(order, 2))
    up = sum(share(lower, upper) for upper, lower in combinations(order, 2))
    if not (down or up or is_about_layers):
        return
    first, last = (_INNERMOST.search(each[0]) for each in (order[0], order[-1]))
    order = order[::-1] if up > down or (up == down and first and not last) else order
    # An order of calls is not always one of imports: the lowest layer may implement the others.
    kept = [
        (a, b)
        for a, b in combinations(order, 2)
        if share(b, a) <= share(a, b) / 4 or not share(b, a)
    ]
    banned = {each: [upper for upper, lower in kept if lower == each] for each in order}
    if _NO_SKIPPING.search(passage.text):
        for upper, lower in set(combinations(order, 2)) - set(pairwise(order)):
            if not share(upper, lower):
                banned[upper].append(lower)
    globs = [in_area(each, passage.area) for each in order]
    is_plain = all(len(each) == 1 and re.fullmatch(r"[^*]+/\*\*", each[0]) for each in globs)
    is_whole = all(banned[each] == order[:number] for number, each in enumerate(order))
    # A crate that is not yet declared leads to no file, so only its name can be found.
    if is_plain and is_whole and not any(e.endswith(".rs") for o in order for e in files[o][:1]):
        yield {"require": {"layers": [each[0].removesuffix("/**") for each in globs]}}
        return
    for layer, others in banned.items():
        if others and in_area(layer, passage.area):
            thing = Thing("", tuple(glob for each in sorted(others) for glob in each))
            yield from Importers(passage, Subject(layer)).kept_from(thing)


def _inward(passage: Passage) -> Iterator[Entry]:
    rings = [
        tuple(glob for name in ring for glob in places_in(f"{name} layer", passage.area))
        for ring in _RINGS
    ]
    for number, ring in enumerate(rings):
        outer = tuple(glob for each in rings[:number] for glob in each if glob.endswith("/**"))
        if outer and in_area(ring, passage.area):
            yield from Importers(passage, Subject(ring)).kept_from(Thing("", outer))
