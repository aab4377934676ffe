"""The English that import knows: the verbs that open an instruction, and what headings mean."""

import re


def _any_of(words: str) -> str:
    """Alternatives separated by white space, in which `_` stands for a space."""
    return f"(?:{'|'.join(words.split()).replace('_', ' ')})"


def _heading(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b{_any_of(words)}\b", re.IGNORECASE)


_VERBS = """
accept access acknowledge add address adhere adjust adopt aim alert align allow analyze annotate
append apply ask assert assess assign assume attach audit automate await be begin bind block break
bring build bump bundle cache call cancel capture catch centralise centralize change check choose
cite clarify classify clean clear close co-locate collect colocate combine comment commit
communicate compare compile complete compose compute configure confirm consider consolidate
construct consult convert copy cover create declare decouple default defer define delegate delete
demonstrate depend deploy deprecate derive describe design destructure detect determine disable
dispatch display dispose distinguish do document drop edit eliminate embed emit employ enable
encapsulate enclose encode encrypt end enforce ensure escalate escape establish evaluate exclude
execute exit expect explain export expose express extend extract fail fall favor favour fetch fill
filter find finish fix flag focus follow format gate gather generate get give go group guard handle
hide highlight hold honor honour identify ignore implement import include increment indent indicate
inherit initialise initialize inject inline insert inspect install instantiate integrate introduce
invalidate investigate invoke isolate iterate justify keep label lead leave let leverage limit link
lint list load locate lock log look maintain make manage map mark mask match measure mention merge
migrate minimise minimize mirror mock model modify monitor mount move name nest normalise normalize
notify offer omit open optimise optimize order organise organize output override paginate pair
parameterize parametrize parse pass pause perform persist pick pin place plan point populate
position prefix prepare prepend present preserve prevent print prioritise prioritize proceed process
produce profile promote prompt propagate propose protect prove provide publish pull push put qualify
query quote raise re-export re-run reach read rebase rebuild record redact reduce refactor refer
reference reflect refresh refuse regenerate register reject release rely remember remove rename
render repeat replace report represent reproduce request require rerun reserve reset resolve respect
respond restart restore restrict retain retrieve retry return reuse revert review rewrite rotate
route run sanitise sanitize save say scan scope search seed select send separate serialise serialize
serve set share ship show sign simplify skip sort specify spell split squash standardise standardize
start state stay stick stop store stream strip strive structure stub submit suffix suggest summarise
summarize supply support suppress surface switch sync tag take target tell test think throw trace
track transform translate treat trigger trim trust try turn type understand update upgrade upload
use utilise utilize validate verify version wait warn watch wire work wrap write
"""
VERBS = frozenset(_VERBS.split())
# These are seldom nouns, so they open an instruction whatever follows.
PLAIN_VERBS = frozenset({"add", "create", "define", "ensure", "follow", "keep", "put", "use"})

_ASIDES = """
references? see_also related(?:_\\w+)? (?:additional_|external_)?resources links sources contents
further_reading table_of_contents history rationale why benefits glossary
"""
# Nothing under these headings is a rule, however it is worded.
ILLUSTRATION = re.compile(rf"(?i)examples?\b(?! must| should)|.*\bexamples?$|{_any_of(_ASIDES)}$")
# Under these, a bullet is a fact unless it is worded as an instruction.
DESCRIPTION = _heading("""
    overview introduction about purpose background context summary architecture structure layout
    stack technolog(?:y|ies) components? concepts? features? capabilities files directories
    locations? commands dependencies how_.*works? flows? lifecycle what why where terminology
    available supported key main core reference troubleshooting issues problems symptoms? causes?
    scope applies responsibilit(?:y|ies) modules packages map options parameters fields types
""")
PRESCRIPTION = _heading("""
    rules? conventions? guidelines? guidance standards? style practices? requirements? principles?
    polic(?:y|ies) constraints? invariants? naming formatting checklist instructions? expectations?
""")
# A heading made of these words alone adds nothing to the rules under it.
_GENERIC = """
a additional and basic best checklist code coding common conventions convention core critical
decision decisions details development do general global guidance guide guideline guidelines hard
implementation important instructions key mandatory misc miscellaneous non-negotiable note notes
of other outcome overview pattern patterns policy practice practices principles project purpose
quick reference remember requirements rule rules standards style summary the tips to usage
specifically step steps workflow
"""
GENERIC_WORDS = frozenset(_GENERIC.split())
