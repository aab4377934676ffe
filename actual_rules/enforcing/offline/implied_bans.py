"""Code that a rule speaks against without banning it in so many words.

These are guesses. What a team wants is in its code, so the proof drops those that are wrong.
"""

import re
from collections.abc import Iterator, Sequence

from actual_rules.enforcing.offline.bans import Ban
from actual_rules.enforcing.offline.clauses import Clause, code_in, masked
from actual_rules.enforcing.offline.rewording import CODE

_TERMS = rf"{CODE}(?:(?:, ?|,? (?:or|and|nor) | ?/ ?){CODE}){{0,12}}"
# What is done to a thing that is meant to be used.
_NO_USE = re.compile(
    r"(?i)(?:\w+ly |hand-)?(?:mock|stub|patch|replac|confus|mix|combin|start|end|prefix|suffix"
    r"|nam|test|duplicat|copy|chang|modif|edit|alter|updat|delet|remov|mov|ignor|swallow|assum"
    r"|overrid|shadow|trust|document|mention|commit|run|creat|be\b|need|exist|have to|know|matter"
    r"|re-?(?:implement|invent|defin|declar|name|export|order|creat|writ|generat))"
)
# After these, a name is the right way, or a place.
_TURN = re.compile(
    r"(?i)\b(?:without|when|whenever|if|where|what|until|before|after|than|see|beyond|besides"
    r"|outside|already|missing|lacks?|both|forget to|fail to)\b|: "
)
_LEADS_TO_PLACE = re.compile(
    r"(?i)(?<!related )(?<!calls )\b(?:to|on|into|inside|within|under|for|at|of|between)"
    r"(?<!uses of)(?<!use of)(?<!usages of)(?<!usage of)(?: (?:the|an?|any))? $"
)
_PART_OF_NAME = re.compile(r"(?i) (?:prefix|suffix|name|branch|section|column|table|field)")
_FAULTED = re.compile(
    rf"(?:^|: )(?:(?:the|a|plain|raw|bare|native|calling|using) )*(?P<terms>{_TERMS})"
    r"(?: \w+| anywhere else)??"
    r" (?:(?:also|still|just|can|will|would|may|silently|quietly|now) )*"
    r"(?:(?:can't|cannot|can not|isn't|aren't|is not|are not)(?: be)?"
    r" (?:\w+ly )?(?:faked|mocked|tested|cancell?ed|available|supported|portable|\w*-?safe)"
    r"|(?:does|do|will|wo)(?:n't| not) (?:exist|work|scale|compile|respect|honou?r)"
    r"|(?:panic|block|break|leak|crash|deadlock|skip|ignore|lose|swallow|hide|defeat"
    r"|pollute|corrupt|hang|bloat|bypass|crashe|bypasse)s?\b"
    r"|causes? (?:\w+ )?(?:bugs|issues|problems|leaks|deadlocks|crashes|flak)"
    r"|(?:is|are) (?:\w+ly |too |very )?(?:slow|unsafe|flaky|insecure|dangerous|brittle"
    r"|an? (?:bug|mistake|(?:code )?smell|anti-?pattern)|wrong|error-prone|broken"
    r"|racy|outdated|going away|being (?:removed|replaced))"
    r"|(?:only exists?|exists? only|(?:is|are) (?:only )?kept(?: only)?) for (?:backward|legacy))",
    re.IGNORECASE,
)
_WRAPPED = re.compile(
    rf"(?i)(?:^|: )(?:all |any )?(?:(?:always )?(?:access|read|call|use) (?:to |of )?)?"
    rf"(?P<terms>{_TERMS})(?: (?:access|calls|reads|use|usage))?"
    r" (?:(?:must|should|only|always|go|goes|is|are|be|accessed|read|called|used) )*"
    r"(?:through|via) (?:the |our )?`"
)
_IS_FILE = re.compile(r"/|\.(?:cs|py|rs|[jt]sx?|md|json|ya?ml|toml)$")
_IS_CODE = re.compile(
    r"[\w$]\.[\w$]|\w!?\(|\w!$|::|^[@<.]\w|^#?\[|[a-z][A-Z]|[a-zA-Z][_<]|\w[=:] ?\w"
)


def loose_ban_in(clause: Clause) -> Ban | None:
    """The code in a prohibition of any form, as in "Don't wait for the clock with `sleep()`"."""
    blanked = masked(clause.text)
    if clause.is_example or _NO_USE.match(blanked) or _TURN.match(clause.subject):
        return None
    if clause.is_contrast and not re.match(r"\w+ing\b|(?:an?|the|with|via|through) ", blanked):
        return None  # The verb is in the clause before, and may be any.
    turn = _TURN.search(blanked)
    found = re.search(_TERMS, blanked[: turn.start() if turn else None])
    if not found or _LEADS_TO_PLACE.search(blanked[: found.start()]):
        return None
    rest = clause.text[found.end() :]
    return None if _PART_OF_NAME.match(rest) else _guess(clause.text[slice(*found.span())], rest)


def faulted_in(clauses: Sequence[Clause]) -> Iterator[tuple[Clause, Ban]]:
    """The code that a rule's reason finds fault with: "Use `a()`, since `b()` blocks"."""
    for clause in clauses:
        # A clause does not hold the "not" that opens it.
        is_denial = clause.role == "ban" and clause.subject.startswith("`")
        texts = [f"{clause.subject} {no} {clause.text}" for no in ("cannot", "does not")]
        for text in texts if is_denial else [clause.text] * (clause.role in ("ask", "note")):
            if found := _FAULTED.search(masked(text)):
                yield Clause("ban", ""), _guess(text[slice(*found.span("terms"))], "")
                break


def wrapped_in(clauses: Sequence[Clause]) -> Iterator[tuple[Clause, Ban]]:
    """The code that only a helper may use: "`localStorage` goes through `storage.get()`"."""
    for clause in clauses:
        if clause.role == "ask" and (found := _WRAPPED.search(masked(clause.text))):
            ban = _guess(clause.text[slice(*found.span("terms"))], "")
            yield Clause("ban", ""), ban._replace(confidence="plausible")


def _guess(terms: str, rest: str) -> Ban:
    code = [each for each in code_in(terms) if _IS_CODE.search(each) and not _IS_FILE.search(each)]
    return Ban(code, "use", "", rest.strip(), "guess", False)
