"""The English that extraction knows: the verbs that open an instruction, and what headings mean."""

import re


def _any_of(words: str) -> str:
    """Alternatives separated by white space, in which `_` stands for a space."""
    return f"(?:{'|'.join(words.split()).replace('_', ' ')})"


def _heading(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b{_any_of(words)}\b", re.IGNORECASE)


_VERBS = """
abstract accept access acknowledge add address adhere adjust adopt aim alert align allow alphabetise
alphabetize analyze annotate append apply archive ask assert assess assign assume attach audit
authenticate authorize automate await ban batch be begin bind block break bring build bump bundle
cache call cancel capitalise capitalize capture cast catch centralise centralize chain change check
choose cite clamp clarify classify clean clear clone close co-locate coerce collect colocate combine
comment commit communicate compare compile complete compose compute configure confirm consider
consolidate construct consult convert copy cover create debounce declare decorate decouple dedupe
deduplicate default defer define delay delegate delete demonstrate depend deploy deprecate derive
describe design destructure detect determine disable disallow discard discuss dispatch display
dispose distinguish do document drain drop edit eliminate embed emit emphasize employ enable
encapsulate enclose encode encrypt end enforce ensure escalate escape eschew establish evaluate
exclude execute exit expect explain explore export expose express extend extract fail fall favor
favour fetch fill filter find finish fix flag flatten focus follow forbid format gate gather
generate get give gloss go group guard handle hide highlight hoist hold honor honour identify ignore
implement import include increment indent indicate inform inherit initialise initialize inject
inline insert inspect install instantiate integrate intercept introduce invalidate investigate
invoke isolate iterate join justify keep know label lazy-load lead learn leave let leverage limit
link lint list load localize locate lock log look maintain make manage map mark mask match measure
memoize mention merge migrate minimise minimize mirror mock model modify monitor mount move name
nest normalise normalize notify obtain offer omit open opt optimise optimize order organise organize
output override own pad paginate pair parallelize parameterize parametrize parenthesize parse pass
pause perform persist pick pin place plan point populate position prefix preload prepare prepend
present preserve prevent print prioritise prioritize proceed process produce profile prohibit
promote prompt propagate propose protect prove provide prune publish pull purge push put qualify
query quote raise re-export re-run reach read rebase rebuild recommend record redact reduce refactor
refer reference reflect refresh refuse regenerate register reject release rely remember remove
rename render repeat replace report represent reproduce request require rerun reserve reset resist
resolve respect respond restart restore restrict retain rethrow retire retrieve retry return reuse
revalidate revert review rewrite rotate route run sanitise sanitize save say scan scope seal search
seed seek select send separate serialise serialize serve set share ship shorten show sign silence
simplify skip sort spawn specify spell split squash stage standardise standardize start state stay
steer stick stop store stream strip strive structure stub subclass submit subscribe suffix suggest
summarise summarize supply support suppress surface surround switch sync tag take target tell
terminate test think throttle throw touch trace track transform translate treat trigger trim
truncate trust try turn type understand unsubscribe unwrap update upgrade upload use utilise utilize
validate verify version wait warn watch wire work wrap write yield
"""
VERBS = frozenset(_VERBS.split())
# These are seldom nouns, so they open an instruction whatever follows.
PLAIN_VERBS = frozenset({"add", "create", "define", "ensure", "follow", "keep", "put", "use"})

# These set a standard, where `add` or `update` may be a step of one task.
STANDARD_VERBS = frozenset({"use", "keep", "put", "place", "name", "prefix", "import", "wrap"})
# These are as often nouns, as in `Output format` or `Test data`.
_NOUNS = """
access address audit batch block build bundle cache call change check clean clear comment commit
complete default design display document exit export filter flag format group guard import index
input label limit link lint list load lock log map match merge mock model name open order output
patch plan process profile prompt query record reference release report request retry review route
run scope search set share sign split stage start state store stream structure support switch sync
tag target test trace trigger type update version work
"""
NOUN_VERBS = frozenset(_NOUNS.split())

_ASIDES = r"""
references? see_also related(?:_\w+){0,2} (?:additional_|external_)?resources useful_links sources
contents further_reading table_of_contents history changelog rationale why benefits glossary
definitions? future(?:_\w+)? roadmap open_questions todos? alternatives(?:_considered)? faqs?
\w+_questions
"""
# Nothing under these headings is a rule, however it is worded.
ILLUSTRATION = re.compile(
    rf"(?i)(?:examples?|sample)\b(?! must| should)|(?!.*(?:\band|&) ).*\bexamples?$"
    rf"|{_any_of(_ASIDES)}$|why\b|(?:\w+ )?(?:downsides?|drawbacks?|disadvantages)\b"
)
_RULES = r"(?:rules?|conventions?|guidelines?|guidance|standards?|polic(?:y|ies)|instructions?)"
_OLD = r"(?:deprecated|retired|obsolete|superseded|outdated|archived|removed|withdrawn|rejected)"
# Rules that the team has given up.
RETIRED = re.compile(
    rf"(?i)^(?:{_OLD}|old|former|previous|legacy|historical|past) (?:\w+ )?{_RULES}\b"
    rf"|[(\[]{_OLD}\b|[:\u2013\u2014-] {_OLD}$|^(?:previously|formerly|we used to)\b"
    rf"|^(?:what )?we used to\b|\b{_RULES} (?:\w+ ){{0,2}}(?:(?:is"
    rf"|are) (?:now )?{_OLD}|dropped|abandoned)$"
    r"|\bno longer (?:appl|valid|enforced|in (?:force|effect)|required|followed|relevant)"
)
# A sentence that retires the rest of its section.
RETIRES_SECTION = re.compile(
    rf"(?i)^\W*(?:(?:note|warning): )?(?:th(?:is|ese)|the following|the (?=\w+ below)"
    rf"|everything below)"
    rf"[\w ]{{0,30}}? (?:(?:is|are) (?:now )?{_OLD}|no longer appl(?:y|ies))\b"
)
# Things that the team has given up, under which only a ban is still a rule.
GIVEN_UP = re.compile(
    rf"(?i)^(?:{_OLD}|(?:old|legacy|previous) (?:way|approach|pattern|style)|before$)"
)
_THIS = r"(?:this|these) (?:\w+ )?(?:rules?|files?|guide\w*|doc\w*|instructions?|skill|workflow)"
# A note on when the file itself applies.
APPLICABILITY = re.compile(
    r"(?i)^(?:(?:do not|don't|never|only|always) )?(?:apply|activate|trigger|load|invoke)"
    r"(?: this| it)?(?: only)?(?: (?:when|for|if|to|on))?$"
    r"|^(?:does not apply|not applicable|applies(?: only)?)(?: (?:when|for|if|to))?(?:$|:)"
    r"|^(?:applicability|activation|triggers?|(?:trigger|activation) \w+|(?:in |out of )?scope)$"
    r"|^when (?:not )?to (?:apply|activate|use|load)(?: this| it)?$"
    rf"|^(?:when (?:not )?to |do not |don't |only |always )?(?:apply|use|load|skip|ignore) {_THIS}"
    r"(?:$|,| (?:only|when\w*|for|if|to|in)\b)"
    r"|^(?:load|read|apply) this (?:when\w*|if|before)\b"
    r"|^(?:use|apply|follow) the (?:rules|guidelines"
    r"|instructions) below (?:only )?(?:when|if|for)\b"
    rf"|^(?:when )?{_THIS} (?:\w+ ){{0,2}}(?:appl(?:y|ies)|active|covers?|governs?|describes?)\b"
)
# What is listed under these is how not to do it, even when it is worded as an order.
BAD_PRACTICE = _heading(r"""
    (?:bad|poor|worst|wrong|incorrect|discouraged|stale)(?=$|_(?:practic|patt|habit|us|way|appr|code))
    ^how_not_to patterns_to_(?:retire|reject|remove) anti-?_?patterns? code_smells? red_flags?
    violations?$ avoid$ ^avoid(?=_(?:this|these|the_following)$) not_recommended$
""")
# These list mistakes or their remedies, and an order among them could be either.
MISTAKES = _heading("mistakes? pitfalls? warning_signs signs_of smells")
# What is stated under these may be what is wrong, or only what is so today.
FAULTS = _heading("""
    issues? problems? symptoms? causes? troubleshooting limitations? debt bugs? gaps? risks?
    findings? current(?:ly)? today background ^flag reject (?:look|watch|check)_(?:out_)?for signs?
    indicators? (?:if|when|where)$
""")
ADVICE = _heading("""
    tips? recommend(?:ed|ations?) suggest(?:ed|ions?) preferences? ^optional nice[-_]to[-_]haves?
    heuristics? advisory ideas
""")
# Under these, a bullet is a fact or a step unless its own words oblige.
DESCRIPTION = _heading("""
    overview introduction about purpose background context summary architecture structure layout
    stack technolog(?:y|ies) concepts? features? capabilities files directories locations? commands
    how_.*works? flows? lifecycle what why where terminology available supported key main reference
    responsibilit(?:y|ies) modules packages map options parameters fields tools scripts status
    ^links$ gotchas? traps? limitations categories outputs? inputs? behaviou?r
""")
PROCEDURE = _heading(r"""
    steps? step-by-step phase stage workflows?$ process$ procedures? walkthrough tutorial how_to
    setup set_up setting_up install(?:ation|ing)? getting_started quick_?start prerequisites
    troubleshooting debugging running usage solutions? fix(?:es)? recovery ^adding ^creating ^to
    approach$ ^scenario issues problems symptoms? causes?
""")
# What is stated under these is meant as a rule, with or without a verb.
_BINDING_WORDS = """
    rules? conventions? standards? style requirements? polic(?:y|ies) constraints? invariants?
    naming formatting non-negotiables? restrictions? boundaries guardrails quality_gates?
    (?:acceptance|quality)_criteria definition_of_done
"""
# The word must be what the heading is about, as it is not in `Rule improvement triggers`.
BINDING = re.compile(
    rf"(?i)(?<!\ba )\b{_any_of(_BINDING_WORDS)}(?: guide)?"
    r"(?:$|:| [(&\u2013\u2014-]| (?:for|of|and|in)\b)|^required\b"
)
GUIDANCE = _heading(f"""
    {_BINDING_WORDS} guidelines? guidance practices? principles? checklist expectations?
    implementation considerations
""")
# A heading made of these words alone adds nothing to the rules under it.
_GENERIC = """
a additional always and basic best checklist code coding common convention conventions core correct
critical decision decisions details development do do's don't don'ts dos general global good
guidance guide guideline guidelines hard implementation important instructions key mandatory misc
miscellaneous non-negotiable note notes of other outcome overview pattern patterns policy practice
practices principles project purpose quick reference remember requirements right rule rules
specifically standards step steps style summary the tips to usage workflow
"""
GENERIC_WORDS = frozenset(_GENERIC.split())
# The parts that code is made of. A convention speaks of these, and a description of the product's.
_PARTS = """
access action adapter alias amount annotation api argument assertion attribute await binding block
boolean branch call callback case class client code column command comment component const constant
constructor controller crate date dependency directory docstring dto endpoint entity enum env error
event exception export extension factory field file filename fixture flag folder form function
generic handler helper hook icon id identifier import index input interface item layer library log
logging logic macro member message method migration mock model module mutation name namespace option
page parameter path prop property query record reducer repository request resolver response route
schema script secret selector serializer service setting slice spec sql store string struct style
styling suppression table task template test timestamp trait type util utility validation validator
value var variable variant version view viewmodel
"""
PARTS = frozenset(_PARTS.split())
