"""An ADR's status in its own words, to one of ours; and the records that it names."""

import posixpath
import re
from urllib.parse import unquote

STATUS_NAMES = (
    "status|state|estado|estatus|statut|état|stato|zustand|stan"
    "|ステータス|状態|状态|狀態|상태|статус"
)
_SUPERSEDED = (
    r"(?:super[sc]eded|replaced|obsoleted|(?:reemplaza|sustitui|substitu[ií]|supera)d[oa]"
    r"|remplacée?|sostituit[oa]|ersetzt|abgelöst|vervangen|замен[её]н\w?)"
)
_BY = r"(?:by|por|pel[oa]|par|da|durch|door)"
_PARTLY = re.compile(
    rf"(?:part(?:ial)?ly|in part) {_SUPERSEDED}|{_SUPERSEDED} (?:in part|partial\w+)"
)
_ENDED = re.compile(rf"{_SUPERSEDED} {_BY}\b|^{_SUPERSEDED}|置き?換え?|取代|替代|대체")
# The first that fits counts, so `approval pending` and `未承認` are not taken for accepted.
_STATUSES = {
    "rejected": (
        r"reject|declin|withdrawn|abandon|cancel|not (?:accepted|approved|adopted)"
        r"|rechazad|rejeitad"
        r"|rejet|refus|rifiutat|respint|abgelehnt|verworfen|afgewezen|却下|不採用|否決|已?拒绝|已?否决"
        r"|거부|기각|отклон"
    ),
    "suggested": (
        r"propos|pending|suggest|(?:under|in) (?:review|discussion)|review|open|rfc"
        r"|candidate|last ?call"
        r"|\w+ (?:pending|needed|required)$|propuest|pendiente|pendente|vorgeschlagen|vorschlag"
        r"|voorgesteld|提案|未承認|承認待|検討中|提议|待|제안|предлож"
    ),
    "draft": (
        r"draft|wip|in progress|work in progress|archived-draft|idea|borrador|rascunho"
        r"|brouillon|bozza"
        r"|entwurf|草案|草稿|下書き|ドラフト|초안|черновик"
    ),
    "deferred": (
        r"defer|on hold|postpon|parked|stagnant|aplazad|adiad|zurückgestellt|保留|보류"
        r"|отлож"
    ),
    "deprecated": (
        r"deprecat|obsol[eè]t|retired|revoked|revert|archived|inactive|deleted|outdated|deprecad"
        r"|déprécié|descontinuad|veraltet|verouderd|廃止|非推奨|已?废弃|已?弃用|폐기|устарел"
    ),
    "accepted": (
        r"(?:accept(?:ed|ée?)?|approved|adopt(?:ed|ée?)|agreed|decided|active|implemented|executed|done"
        r"|final(?:i[sz]ed)?|completed?|current|living|in (?:effect|force|use)|ratified"
        r"|amended|updated"
        r"|enacted|shipped|resolved|created-from|super[sc]edes|implementing|amends"
        r"|(?:acepta|aproba|aprova|adopta|adota|implementa)d[oa]|aceit[oa]|vigente|approuvée?|validée?"
        r"|(?:accetta|approva)t[oa]|akzeptiert|angenommen|beschlossen|genehmigt|geaccepteerd|aanvaard"
        r"|zaakceptowan[aoy]|принят\w?|утвержден\w?)\b"
        r"|(?:採用|採択|承認|受理|決定|確定)(?:済み?)?(?!\w)|已?(?:接受|采纳|批准|通过)(?!\w)|(?:승인|채택|수락)됨?(?!\w)"
    ),
}
# A template's choices, of which none was picked.
_UNPICKED = re.compile(r"[^|/\n]{1,20}(?: ?[|/] ?[^|/\n]{1,40})+")
_WITHDRAWN_LATER = re.compile(
    r"(?:^|[\n,;.] ?|\b(?:now|later|then) )(deprecated|rejected)\b(?! [a-z]{3})"
)
_RELATION = re.compile(
    rf"(?:^|[.,;(|\u2013\u2014] ?| - )\W{{0,6}}(?P<partly>part(?:ial)?ly )?"
    r"(?:(?:this|it) (?:adr |decision |record |document )?(?:is |was |has been )?(?:now |fully )?)?"
    r"(?:(?P<forward>super[sc]edes|replaces|(?:reemplaza|sustituye)(?: al?)?|substitui|remplace)"
    rf"|{_SUPERSEDED}[ _-]{_BY})\W{{1,8}}?(?P<rest>[\w\[].*)",
    re.IGNORECASE | re.MULTILINE,
)
_NAME = re.compile(
    r"\W*(?:and )?(?:\[[^\]]*\]\((?P<link>[^)#\s]+)[^)]*\)"
    r"|\[?(?P<number>(?:[A-Za-z]{2,5}[ _-]?)?#?\d[\w-]*)(?:\.md)?)(?P<after>[^,\[]{0,30})"
)
_ONLY_A_PART = re.compile(
    r"'s|\u2019s|\u00a7|\b(?:part\w*|section|only|item|decision|rule)\b", re.I
)


def status_of(written: str) -> str | None:
    """Nothing if the words are not known."""
    words = re.sub(r"~~[^~]*~~|[*`]", "", written.lower()).replace("_", " ")
    words = re.sub(r"^[\W\d]+", "", _PARTLY.sub("amended", words))
    if (
        _UNPICKED.fullmatch(words)
        and len({_named(each) for each in re.split(r"[|/]", words)} - {None}) > 1
    ):
        return None
    if _ENDED.search(words):
        return "superseded"
    if later := _WITHDRAWN_LATER.search(words):
        return later[1]
    dated = re.findall(r"(?m)^\W*\d[\d/.-]{5,}\W+(.+)", written.lower())
    words = dated[-1] if len(dated) > 1 else words
    latest = words.rpartition("\u2192")[2].rpartition("->")[2].strip()
    return _named(latest)


def _named(words: str) -> str | None:
    return next((name for name, cue in _STATUSES.items() if re.match(cue, words.strip())), None)


def relations(text: str) -> tuple[list[str], list[str]]:
    """What the text says that its record wholly supersedes, and is superseded by.

    Each is a link's file name, or an id as written.
    """
    supersedes: list[str] = []
    superseded_by: list[str] = []
    for found in _RELATION.finditer(text):
        if not found["partly"]:
            (supersedes if found["forward"] else superseded_by).extend(_names(found["rest"]))
    return supersedes, superseded_by


def _names(text: str) -> list[str]:
    names, position = [], 0
    while found := _NAME.match(text, position):
        if not _ONLY_A_PART.search(found["after"]):
            names.append(
                posixpath.normpath(unquote(found["link"])) if found["link"] else found["number"]
            )
        position = found.start("after")
    return names
