"""Rewording a sentence in the few forms that the drafters read.

There are many ways to say "never use A, use B" or "never use A except in C". Each is turned into
that form here, so that nothing later needs to know them.
"""

import re

CODE = r"`[^`]+`"
_MOST_CHARS = 400  # A longer sentence is left as it is.
_THINGS = rf"(?P<terms>{CODE}(?:(?:, ?|,? or |,? and | ?/ ?){CODE}){{0,12}})"
_START = r"(?:^|(?<=: ))"
_NOUN = r"(?: (?!(?:when|if|for|to|as)\b)[a-z]+){0,2}?"
_MODAL = r"(?:must|should|shall|may|can)"
_BANNED = r"(?:banned|forbidden|prohibited|disallowed|deprecated|not allowed|off[- ]limits)"
_USED = r"(?:(?:use|call|import|access|read|instantiate|reference)(?:d|ed|s)?|allowed|appears?)"
_THERE = r"(?:in|inside|from|within|under|by|(?<=ed )to) (?P<place>.+)"
_MAY = rf"(?:(?:{_MODAL}|is|are|be) )"
_STAYS = r"(?:lives?|belongs?|stays?|happens?)"
_ONLY_THERE = r"never use \g<terms> except in \g<place>"
_NEVER = r"never use \g<terms>"
_INSTEAD = r"never use \g<terms>, use \g<better>"
_ACTIVE = {"edited|modified|changed|touched|updated": "edit", "imported": "import"}
_ACTIVE |= {"committed|created|checked in": "create", "run|executed": "run"}

_FORMS = [
    (rf"\b(?P<wish>prefer [^,;]*?`{_NOUN}) to (?=(?:\w+ )?`)", r"\g<wish> over "),
    # The lead-in or the heading of a list.
    (
        rf"{_START}(?:the following|these)(?: [\w-]+){{0,3}} (?:is|are) (?:\w+ly )?{_BANNED}"
        r"(?P<place> in [^:]+)?: (?P<item>[^:]+)",
        r"never use \g<item>\g<place>",
    ),
    (
        rf"{_START}{_BANNED} (?:imports|modules|dependencies|packages|libraries|crates): ",
        "never import ",
    ),
    (rf"{_START}(?:{_BANNED}|anti-?patterns?)(?: [\w-]+){{0,2}}: (?=`)", "never use "),
    (r"\b(?:any of )?(?:these|the following)(?: [\w-]+){0,2}: (?=`)", ""),
    # Other ways to say "never".
    (
        rf"{_START}(?:(?:you|we) are not (?:allowed|permitted) to|it is {_BANNED} to"
        r"|under no circumstances(?: (?:should|may|must) (?:you|we))?) ",
        "never ",
    ),
    (
        rf"{_START}(?:there {_MODAL} be no|(?:stay away|steer clear) (?:from|of)"
        r"|reject (?:any|all) uses? of) ",
        "never use ",
    ),
    (r"(?P<place>^In [^,:]+?),? there (?:is|are) no (?=`)", r"\g<place>, never use "),
    (rf"{_START}there (?:is|are) no (?=`[^:]* in (?:this|our) (?:crate|package|repo|code))", "no "),
    (rf"{_START}(?:import )?nothing (?:is imported )?from (?=`)", "never import from "),
    (rf"{_START}leave no {_THINGS}{_NOUN}(?: behind)?$", _NEVER),
    (r"(?<=[\w`]) (?:contain|use|call|import)s? no (?=`)", " must not use "),
    (rf"{_START}(?P<who>[\w ]+s) never (?=(?:call|use|import) `)", r"\g<who> must not "),
    (r"\b(?:import|call|use)(?: or \w+)? anything from ", "import from "),
    (r"\b(?:anywhere|everywhere) (?:else )?but (?:in )?(?=`|tests)", "except in "),
    (
        rf"{_THINGS}(?: is [^,;]{{1,60}}? and)? {_MODAL} not (?:gain|get) (?:any )?new uses\b",
        r"never add new \g<terms>",
    ),
    (
        rf"{_START}(?:remove|delete) (?:all |any )?{_THINGS}{_NOUN} before (?:commit|merg)\w*$",
        r"never use \g<terms>",
    ),
    (r"\btry(?: \w+)? to avoid\b", "avoid"),
    (r"\btry not to\b", "never"),
    (
        rf"{_START}we(?:'ve| have|'re| are)? (?:no longer use|stopped using"
        r"|(?:mov|migrat)\w+ (?:off(?: of)?|away from)) ",
        "never use ",
    ),
    (
        r"\b(?:never|do not|don't) (?:bypass|skip|disable)(?: [\w-]+){1,3}"
        r" (?:by (?:call|us|add|pass)ing|with|using|via) (?=`)",
        "never use ",
    ),
    (rf"{_START}(?:(?:the|any|all|direct) )*(?:uses?|usages?) of (?=`)", ""),
    (r"\bmake (?:any |direct )*(?:use of|calls? to) (?=`)", "use "),
    (rf"{_START}(?:minimi[sz]e|limit|reduce) (?:the )?(?:use|usage) of ", "avoid "),
    (rf"{_START}(?:flag|reject) (?:any|all) (?:new )?(?:uses?|usages?) of {_THINGS}.*", _NEVER),
    (
        rf"{_START}neither (?P<a>{CODE}) nor (?P<b>{CODE}) {_MAY}+{_USED}",
        r"never use \g<a> or \g<b>",
    ),
    (rf"{_THINGS}{_NOUN} (?:has no place|(?:does not|doesn't|don't|do not) belong) ", f"{_NEVER} "),
    (
        rf"{_START}(?:nothing|no (?:other )?(?:code|file|module)) outside (?:of )?(?P<place>.+?)"
        rf" {_MAY}*{_USED} {_THINGS}.*",
        _ONLY_THERE,
    ),
    (
        r"^[^`]*\b(?:we|hooks?|lint\w*|ci|clippy|eslint|ruff|biome|analy[sz]ers?)(?: rules?)?:?"
        r" (?:block|reject|forbid|ban|disallow|prohibit|den[yi]e?)s? (?=`)",
        "never use ",
    ),
    (rf"{_START}(?:nothing|nobody|no one|no code) {_MAY}(?=\w+ `)", "never "),
    (rf"{_START}no (?P<who>[\w-]+(?: [\w-]+)?) {_MAY}(?={_USED} `)", r"\g<who> must not "),
    (
        rf"{_START}(?:call|us)ing {_THINGS} directly (?!works|is|are)[a-z]+s\b.*",
        r"never use \g<terms> where possible",
    ),
    (
        rf"{_START}importing {_THINGS} directly (?!works|is|are)[a-z]+s\b.*",
        r"never import \g<terms> where possible",
    ),
    (
        rf"(?P<right>\b(?:on|in) {CODE}), not (?:on|in) (?P<terms>`\w+\.\w+`)$",
        r"\g<right>, never use \g<terms> for it",
    ),
    (
        rf"{_START}(?:outside(?: of)?|except in|apart from(?: its)?) (?P<place>tests|{CODE}),"
        r" (?P<rest>.+)",
        r"\g<rest>, except in \g<place>",
    ),
    # Replacements.
    (rf"{_START}(?P<better>{CODE}) (?:is|are) preferred (?:to|over) {_THINGS}", _INSTEAD),
    (rf"\b(?P<wish>(?:use|prefer) {CODE}) vs\.? (?=`)", r"\g<wish> over "),
    (
        rf"(?P<lead>(?:❌|\b(?:never|avoid|don't|do not|no)\b)[^`→]{{0,30}}{CODE}) ?(?:→|->|=>) ?"
        r"(?:✅ ?)?(?:use )?",
        r"\g<lead>, use ",
    ),
    (
        r"\b(?:replace|migrat|moderni[sz]|prefer|substitut|upgrad)[^`]{0,30}?"
        rf"{_THINGS} ?(?:→|->|=>) ?(?P<better>{CODE})(?! ?(?:→|->|=>))",
        _INSTEAD,
    ),
    (r"\b(?:replace|migrate from) (?P<terms>.+?) (?:with|by|to) (?P<better>\S)", _INSTEAD),
    (rf"{_START}(?P<better>{CODE}) (?:replaces|supersedes) {_THINGS}", _INSTEAD),
    (
        rf"{_START}{_THINGS} (?:is|are|was|has been) (?:(?:replaced|superseded) (?:by|with)"
        r"|deprecated in favou?r of) (?P<better>\S)",
        _INSTEAD,
    ),
    # The passive voice.
    *(
        (
            rf"{_START}(?P<terms>[^:]+?) (?:{_MODAL} (?:not|never) be|(?:is|are) never)"
            rf" (?P<how>(?:\w+ly |hand-)?)(?:{passive})\b",
            rf"never \g<how>{active} \g<terms>",
        )
        for passive, active in _ACTIVE.items()
    ),
    (rf"{_THINGS}{_NOUN} (?:is|are) (?:read-only|frozen)$", r"never edit \g<terms>"),
    (
        rf"\b(?:{_MODAL} have|has|have) (?:no|zero) (?:\w+ )?(?:dependenc\w+ on|references? to) ",
        "must not depend on ",
    ),
    # One place only.
    (rf"\bonly {_USED} {_THINGS}{_NOUN} {_THERE}", _ONLY_THERE),
    (rf"\b(?:{_USED}|keep) {_THINGS}{_NOUN} only {_THERE}", _ONLY_THERE),
    (rf"\b(?:confine|restrict|limit) {_THINGS}{_NOUN} to (?P<place>`.+)", _ONLY_THERE),
    (
        rf"{_THINGS}{_NOUN} {_MAY}*(?!only import |import only )"
        rf"(?:only (?:be )?(?:{_USED}|{_STAYS})|(?:{_USED}|{_STAYS}) only"
        rf"|only|confined|restricted) {_THERE}",
        _ONLY_THERE,
    ),
    (rf"{_THINGS} (?:belong|live|go)\w* in (?P<place>{CODE}) only$", _ONLY_THERE),
    (
        rf"(?P<place>{CODE}) is the only \w+ (?:that|which|allowed to) {_MAY}*{_USED} {_THINGS}.*",
        _ONLY_THERE,
    ),
    (rf"{_START}only (?P<place>.+?) (?:{_MAY}+|is allowed to |){_USED} {_THINGS}.*", _ONLY_THERE),
    (rf"\breserve {_THINGS}{_NOUN} for (?P<place>tests|`.+)", _ONLY_THERE),
    (
        rf"{_THINGS}{_NOUN} (?:is|are) (?:(?:only|reserved) for|only (?:acceptable|fine|ok) in"
        r"|for(?= tests only)|(?:acceptable|allowed|fine|ok) in(?= tests,? but (?:not|never)))"
        r" (?P<place>tests)\b.*",
        _ONLY_THERE,
    ),
    (rf"\bkeep {_THINGS}{_NOUN} out of ", r"never use \g<terms> in "),
    (
        rf"\bkeep (?P<place>[^,:]+?) free (?:of|from) {_THINGS}",
        r"in \g<place>, never use \g<terms>",
    ),
]
_PATTERNS = [(re.compile(form, re.IGNORECASE), plain) for form, plain in _FORMS]
# A heading that bans each item under it. An item that gives an order itself, or that tells of
# something left out, is no name of a banned thing.
_BANNING_LABEL = re.compile(
    rf"(?i){_START}(?:(?:[\w-]+ ){{0,2}}(?:anti-?patterns?|(?:mistakes|pitfalls)(?=: \w+ing\b)"
    r"|to (?:avoid|reject)|what not to do)(?: to \w+)?"
    rf"|{_BANNED}(?: (?:patterns|practices|constructs))?"
    r"|[\w -]{1,40} \((?:never use|do not use|don't use|avoid|forbidden|banned)\)): "
    r"(?!(?:always|use|prefer|never|do|don't|avoid|no|not|if|when|instead|missing|lack\w*"
    r"|(?:forget|omit|skip|fail|remov|bypass)\w*)\b|[❌✅]|[^.:`]*(?::|\b(?:must|should)\b))"
    r"(?P<gerund>(?=\w+ing\b))?"
)
_TOPIC = re.compile(rf"(?i){_START}(?:(?:the|all|any|files?|code|everything|in|under) )*{_THINGS}")
_PRONOUN = re.compile(
    r"(?i)^((?:\w+ly |hand-)?(?:edit|modify|touch|use|call|import|commit))"
    r"(?: (?:it|them|(?:this|that|these|those)(?: files?| folder| directory)?))?"
    r"(?=$| (?:by hand|manually|directly|in new code)\b)"
)


def reworded(sentence: str) -> str:
    for pattern, plain in _PATTERNS if len(sentence) <= _MOST_CHARS else ():
        sentence = pattern.sub(plain, sentence)
    return sentence


def with_label_as_ban(rule: str) -> str:
    """A rule such as "Anti-patterns: global state" says never to use global state."""
    return _BANNING_LABEL.sub(
        lambda label: "never use " if label["gerund"] is None else "never ", rule, count=1
    )


def without_pronoun(ban: str, rule: str) -> str:
    """In "`gen/` is generated; do not edit it", what is banned is the topic of the rule."""
    topic = _PRONOUN.match(ban) and _TOPIC.search(rule)
    return _PRONOUN.sub(lambda verb: f"{verb[1]} {topic['terms']}", ban) if topic else ban
