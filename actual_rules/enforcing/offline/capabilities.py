"""Rules that keep a capability, such as the clock, behind a helper or out of a place.

The catalogue's entries with `topics` say what each capability is called, and which calls have it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from actual_rules.enforcing.offline.catalogue import CommonRule, Recognised, common_rules
from actual_rules.enforcing.offline.clauses import Clause, code_in, masked
from actual_rules.enforcing.offline.rivals import with_libraries_marked

_MOST_CHARS = 400
# One sign for each letter, so that places in the text stay as they are.
_SIGN = "¤"
_TOPIC = rf"{_SIGN}+(?: (?:access|calls?|operations|usage|reads?|handling|values?|logic|apis?))?"
_TOPICS = rf"(?:[\w/-]+(?:,|,? and|,? or) ){{0,3}}{_TOPIC}"
_OWN = (
    r"shared|central(?:i[sz]ed)?|common|injected|existing|provided|typed|validated|project(?:'s)?"
)
_ROLE = (
    r"helpers?|wrappers?|abstractions?|providers?|utilit(?:y|ies)|utils?|services?|clients?"
    r"|factory|modules?|interfaces?|objects?|class|layer|traits?|macros?|functions?|instance"
    r"|hooks?|crate|package|library"
)
_HELPER = (
    r"(?:(?:the|our|an?) )?(?:(?:[\w'-]+ ){0,2}`§+`"
    rf"|(?:{_OWN}) (?:[\w-]+ )?[\w-]+|(?:[\w'-]+ ){{1,2}}(?:{_ROLE})\b|logger\b)"
)
_MORE_HELPER = rf"(?:(?:,|,? or|,? and| ?/) ?`§+`){{0,5}}(?: (?:{_ROLE}))?(?: (?:from|in) `§+`)?"
_ANY = r"(?:(?:all|any|every|the|an?|new|your|outbound|outgoing|external|application|other) ){0,3}"
_HAVE = (
    r"(?:read|get(?:t)?|obtain|access|mak|perform|do|rout|send|generat|creat|run(?:n)?|spawn|launch"
    r"|execut|start|writ|emit(?:t)?|load|tak|fetch|handl|issu|call|touch|us|construct|instantiat"
    r"|build|roll|open|invok|need|show|display|hit(?:t)?|rely on|depend on)(?:e|es|s|ing)?"
)
_DONE = (
    r"go(?:es)?|comes?|flows?|happens?|pass(?:es)?|runs?|done|made|read|obtained|accessed|routed"
    r"|sent|generated|created|spawned|executed|written|emitted|loaded|taken|handled|performed"
    r"|provided|injected|managed|validated|parsed|exposed|wrapped|centrali[sz]ed|available|shown"
)
_ONLY = r"(?:(?:must|should|shall|always|only|exclusively|all|is|are|be|has to|have to|once) ){0,4}"
_START = r"(?:^|(?<=[:,] )|(?<=and ))(?:(?:always|only|we|you|please|must|should) ){0,3}"
_ENDS = r"(?=$|[,:/]| (?:or|and|in|inside|within|from|across|throughout|so|here|anywhere|at)\b)"
_THROUGH_HELPER = re.compile(
    "|".join(
        (
            # "Time: `clock`", "For HTTP, use `api`" and "All logging goes through `log`"
            rf"{_START}{_ANY}{_TOPICS}: (?:(?:always|only|use|via|through|go|from) )*{_HELPER}",
            rf"{_START}(?:for|to|when(?: you)?) (?:{_HAVE} )?{_ANY}{_TOPICS}[,:]? {_ONLY}"
            rf"(?:use|call|go through) {_HELPER}",
            rf"{_START}(?:{_HAVE} )?{_ANY}{_TOPICS}(?: and [\w-]+)? {_ONLY}"
            rf"(?:(?:(?:{_DONE}) {_ONLY})?(?:through|via|from|with|using|by|behind)|uses?"
            rf"|(?:lives?|belongs?|stays?|{_DONE}) {_ONLY}in) {_HELPER}",
            # "Use `clock` to get the time" and "`clock` is the only source of time"
            rf"(?:{_START}|\b(?:use|call|inject|prefer|through|via) ){_HELPER}{_MORE_HELPER}"
            rf" (?:for|to|when(?:ever)?(?: you)?) (?:{_HAVE} )?{_ANY}{_TOPICS}{_ENDS}",
            rf"{_START}only {_HELPER} (?:may |can )?{_HAVE} {_ANY}{_TOPICS}{_ENDS}",
            rf"{_START}{_HELPER} (?:owns|handles|wraps|is (?:the|our) (?:only|one|single|sole) \w+"
            rf" (?:of|for|to|that)) (?:{_HAVE} )?{_ANY}{_TOPICS}{_ENDS}",
        )
    ),
    re.IGNORECASE,
)
_RAW = r"(?:direct|raw|bare|ad-?hoc|manual|own|real|live|actual|local|native|system|global)"
_KEPT_OUT = re.compile(
    rf"^(?:(?:directly |ever )?{_HAVE}(?: (?:or|and) {_HAVE})?(?: from| to)? )?"
    rf"(?:(?!(?:test|mock|log|assert)\b)[\w/ -]{{1,30}}(?:,|,? or) ){{0,3}}"
    rf"{_ANY}(?:{_RAW} ){{0,2}}{_TOPIC}"
    rf"(?P<itself> (?:directly|yourself|themselves|itself|by hand|manually))?{_ENDS}",
    re.IGNORECASE,
)
_NAMES_HELPER = re.compile(
    rf"(?i){_START}(?:use|go through|inject) (?:(?:the|our|an?|{_OWN}) ){{0,3}}`(§+)`{_MORE_HELPER}"
    r"(?: everywhere| only| instead)?$"
)
# A file of data or of prose, or the name of a setting.
_NO_HELPER = re.compile(
    r"\.env\b.*|.*\.(?:md|json|ya?ml|toml|txt|lock|sh)|[A-Z\d_*]+|.* .*|-.*|tests?/.*"
)


def recognise_capabilities(statement: str, clauses: Sequence[Clause]) -> Iterator[Recognised]:
    readings = [(each, _with_label(each)) for each in clauses if each.role in ("ask", "ban")]
    for common, topic in _topics():
        found = (_reading(common, topic, clause, text) for clause, text in readings)
        if (first := next(filter(None, found), None)) and not common.search("unless", statement):
            yield first


@cache
def _topics() -> list[tuple[CommonRule, re.Pattern[str]]]:
    return [
        (each, re.compile(rf"(?i)(?<![\w/-])(?:{'|'.join(each.topics)})(?![\w'-])"))
        for each in common_rules()
        if each.topics
    ]


def _with_label(clause: Clause) -> str:
    is_labelled = clause.role == "ask" and clause.before and not clause.is_example
    return (f"{clause.before}: {clause.text}" if is_labelled else clause.text)[:_MOST_CHARS]


def _reading(
    common: CommonRule, topic: re.Pattern[str], clause: Clause, text: str
) -> Recognised | None:
    if clause.role == "ask" and (named := "`" in text and _NAMES_HELPER.search(masked(text))):
        helper = text[slice(*named.span(1))]
        if any(re.fullmatch(each, helper.removesuffix("()")) for each in common.helpers):
            return Recognised(common, clause, "", "", "")
    if not topic.search(masked(text)):
        return None
    text = with_libraries_marked(text) if clause.role == "ask" else text
    blanked = topic.sub(lambda words: _SIGN * len(words[0]), masked(text))
    if clause.role == "ban":
        found = _KEPT_OUT.match(blanked)
        # Alone, a word such as "time" may mean anything.
        is_plain = found and (found["itself"] or re.search(rf"(?i)\b{_RAW} ", found[0]))
        if found and (is_plain or " " in text[blanked.index(_SIGN) : found.end()]):
            return Recognised(common, clause, text[: found.end()], text[found.end() :], "")
    elif found := _THROUGH_HELPER.search(blanked):
        start = blanked.rfind("`", 0, found.end()) + 1
        helpers = code_in(text[found.start() : max(start, found.end())])
        if not any(_NO_HELPER.fullmatch(each.partition("(")[0]) for each in helpers[:1]):
            # The place after a helper is where it lives, and not where the rule holds.
            rest = text[found.end() :] if found[0].endswith(_SIGN) else ""
            return Recognised(_without_itself(common, helpers), clause, "", rest, "")
    return None


def _without_itself(common: CommonRule, helpers: Sequence[str]) -> CommonRule:
    """ "Use `fetch` for all requests" names no helper, but the thing itself."""
    heads = [each.partition("(")[0] for each in helpers]
    names = [
        set(re.findall(r"\w+", head)) - {"node"}
        for head in heads
        if not any(re.fullmatch(each, head) for each in common.helpers)
    ]
    checks = [
        check
        for check in common.checks
        if not any(each <= set(re.findall(r"\w+", str(check["forbid"]))) for each in names)
    ]
    return common.model_copy(update={"checks": checks})
