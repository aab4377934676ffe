"""Cutting a paragraph or a bullet into statements, and telling which are rules, at what level."""

import re
from collections.abc import Sequence

from actual_rules.extraction.prose import vocabulary
from actual_rules.extraction.prose.context import Context
from actual_rules.extraction.prose.conventions import names_parts, restricts, states_convention
from actual_rules.extraction.prose.references import (
    POINTER,
    announces_list,
    depends_on,
    only_defers,
    refers_back,
)
from actual_rules.extraction.prose.wording import (
    is_binding,
    is_imperative,
    is_instruction,
    level_of,
    masked,
    sentences,
    word_count,
)
from actual_rules.model.records import Level
from actual_rules.parsing.body.examples import CROSSES
from actual_rules.parsing.body.subjects import about_of

MAX_JOINED = 700
MAX_OPENING = 200
MAX_CONVENTION = 25  # Words. A longer sentence that commands nothing explains something.

_EXAMPLE = re.compile(
    r"(?:examples?(?: \d+| of [^:]+)?|ex|good|bad|wrong|correct|incorrect|before|after|why"
    r"|reason|rationale|output|result|problem|symptom|cause|impact|purpose|sources?|evidence"
    r"|usage|description|poor|measured|definition|option [a-z1-9])"
    r"(?: examples?)?(?: \([^()]*\))?(?::|$| [-\u2013\u2014] )"
    r"|see\b|for (?:example|instance)\b|in this example|e\.g\.|refer to\b|for (?:more|details)\b"
    r"|consider (?:the|this) (?:following )?(?:output|example|code|case|scenario|snippet)(?::|$)",
    re.IGNORECASE,
)
_EXCEPTION = re.compile(
    r"\W*(?:(?:the |one |an? )?(?:only |sole |single |allowed |known )?exceptions?"
    r"(?:$| ?[:(\u2013\u2014-]| (?:is|are|to|for)\b)(?!.{0,40}\b(?:throw|raise|catch|error))"
    r"|except\b|unless\b(?![^.]*,)|exempt\w*|this (?:rule )?does not apply"
    r"|the only (?:time|case|place))",
    re.IGNORECASE,
)
_PERMISSION = re.compile(
    r"(?i)\b(?:is|are|remains?|it's) (?:still |also |only )?(?:fine|ok|okay|acceptable|allowed"
    r"|permitted|exempt\w*|excepted|(?:an|the(?: \w+)?) exception)\b|\bmay\b"
)
# A permission that says so is the edge of a ban: `Casts are allowed in tests only`.
_WITHHOLDS = re.compile(
    r"(?i)(?<!not )(?<!-)\bonly\b|\b(?:but (?:not(?! all)|never)|no(?:thing)? (?:other|else))\b"
)
_ALLOWED_ONLY = re.compile(
    r"(`[^`]+`) is (?:only (?:allowed|permitted)|(?:allowed|permitted) only)"
)
# A glossary's entry: `src/api/` - the handlers.
_ENTRY = re.compile(
    r"(?:`[^`]+`|[\w@-]*+[/_.]\S*+)(?:(?:,| /| and) `[^`]+`)*+(?: \([^()]*\))?"
    r"(?:$|:|\.| [-=\u2013\u2014\u2192])"
)
_CATALOGUED = re.compile(r"`[^`]+`(?:, `[^`]+`)*+(?: [-\u2013\u2014] [A-Z]|(?<=\)`) [a-z]+s )")
# What a part does, with no subject: `Manages the kernels`.
_DEED = re.compile(r"(?:[^:]{1,60}: )?([A-Za-z][a-z]+?)(?:s|es) ")
_CONVENTION = re.compile(
    r"(?i)^(?:[^:]{1,40}: )?(?:all|every|each|only|one)\b|\bonly(?:$|[.,;]| [-\u2013\u2014(])"
    r"|\b(?:instead of|rather than|go(?:es)? in|belongs? in|required(?=$|[.,]| for"
    r"| on| in)|(?:pre|suf)fix(?:ed)?)\b"
    r"|(?:camel|pascal|snake|kebab|upper|lower|title|sentence)[ _-]?case|[,(] ?(?:not|no|never) "
)
_CONTRAST = re.compile(r"(?i)\b(?:instead of|rather than|not|never|only|for all|for every)\b")
# Among facts, `is required` and `is preferred` are facts too.
_OBLIGES = re.compile(
    r"(?i)\b(?:must|shall|should|never|always|(?-i:CANNOT)|do not|don't|avoid|prefer|forbidden"
    r"|prohibited|make sure)\b"
    r"|[^\x00-\u2fff]"
)
_OPENING_KEYWORD = re.compile(r"(?:(?:MUST|SHOULD)(?P<ban> NOT)? |DO: |DON'T: )(?=[A-Za-z][a-z])")
_CROSSED_CODE = re.compile(rf"[{CROSSES}]\ufe0f? ?`")
_BAN_CLAUSE = re.compile(r"; (?=(?:never|do not|don't) )")
_RETIRED = re.compile(
    r"(?i)~~|\W*(?:retired|obsolete|previously|(?:deprecated|old"
    r"|removed)\]?(?: rule)?[:\]] (?:always|use))\b"
)
_DESCRIBES = re.compile(
    r"(?i)\b(?:automatically|currently|available|provides?|supports?|handles|enables|allows|will"
    r"|can|located|contains|was|were|needed|(?:is|are) (?:configured|stored|built"
    r"|created|represented))\b"
)
_COMMENT = re.compile(r"(?i)(?:so )?(?:this|that|these|those|it|they)\b")
# What a named thing is or does: `parse` returns a tree.
_PORTRAYS = re.compile(
    r"(?:The )?X+(?: (?:in|for) X+)? (?:(?:are|is|=) |[a-z]+s (?:X|to X|the |an? |its ))"
    r"|(?:Some|Many|Most|There) |.*\b(?:(?:is|are) (?:an?|the|about|part)"
    r"|has|have (?:no|their)|enforced by)[ -]"
)
# A command line with the purpose that it serves: `tool add --id=<id>` to add one.
_TOOL_USAGE = re.compile(
    r"`(?:[a-z][\w-]* [a-z]|--?\w)[\w-]*(?: [^`=(){};]*(?:=[^` ][^`]*)?)?` to [a-z]"
)
_WHEN_TO_USE = re.compile(r"Use (?:it |this )?(?:when|for|if|to) (?!all|every)(?!.*\bonly\b)")
_STANDARD = re.compile(
    r"(?i)(?:name|prefix|suffix|place|put|keep|mark|annotate|decorate) (?:[\w-]+ ){0,3}[a-z]+s\b"
    r"|\w+ [^,.;:]*\b(?:to|on|for|in) (?:all|every) (?:public |new )?(?P<part>[a-z]+?)s?\b"
)
_REASSURES = re.compile(r"(?i)(?:^no [^.]* needed\W+|^)(?:just|simply) ")
# How to get something done, which nobody is obliged to do: Use `make docs` to build the docs.
_TIP = re.compile(
    r"(?i)(?:[^:`]{1,40}: )?(?:(?:use|run|call|check|try) X+(?: (?:/|or) X+)?(?: \w+){0,2}"
    r"(?: \([^()]*\))? to \w+"
    r"|to \w+[^,]*, (?:use|run)"
    r"|(?:run|build|start|install|test|check|view|list|open)[^:]{0,40}: X+(?: \([^()]*\))?\.?$)"
)


def passages(text: str) -> list[str]:
    """Sentences, each with those after it that depend on it or limit it."""
    found: list[str] = []
    for sentence in sentences(text):
        if found and len(found[-1]) < MAX_JOINED and _continues(found[-1], sentence):
            found[-1] += f" {sentence}"
        else:
            found.append(sentence)
    return found


def related_passages(paragraph: str) -> list[list[str]]:
    """The passages in groups: an instruction stays with the passage that gives it its meaning."""
    is_running_prose = len(sentences(paragraph)) > (2 if len(paragraph) > MAX_OPENING else 3)
    groups: list[list[str]] = []
    for passage in passages(paragraph):
        before = " ".join(groups[-1]) if groups else ""
        level = level_of(passage, "MUST") if 0 < len(before) < MAX_JOINED else None
        if (
            level
            and not only_defers(before)
            and is_binding(level_of(before, "MUST") or level) == is_binding(level)
            and (
                (is_running_prose and "`" not in passage)
                or (_is_terse(passage) and not level_of(before))
                or depends_on(passage, before)
            )
        ):
            groups[-1].append(passage)
        else:
            groups.append([passage])
    return groups


def statements_in(bullet: str) -> list[str]:
    """One statement, or several where a sentence that binds stands beside one that advises."""
    found = [""]
    if (ban := _BAN_CLAUSE.search(masked(bullet))) and level_of(bullet[: ban.start()]) == "SHOULD":
        bullet = f"{bullet[: ban.start()]}. {bullet[ban.end()].upper()}{bullet[ban.end() + 1 :]}"
    for passage in passages(bullet):
        if found[-1] and _stands_apart(found[-1], passage):
            found.append("")
        found[-1] = f"{found[-1]} {passage}".lstrip()
    return found


def level_in(text: str, context: Context, is_bullet: bool) -> Level | None:
    """The level of a statement where it stands, or nothing if it is no rule."""
    if not text or text.endswith("?") or is_example(text) or _is_about_the_file(text):
        return None
    if context.role == "ignored" or not stands_alone(text):
        return None
    stated = level_of(text)
    if _is_fragment(text, context) and not restricts(text):
        return None
    if context.role in ("given up", "bad"):
        return stated if stated and stated.endswith("NOT") else None
    if context.role == "mistakes" and (not stated or text.lower().startswith("always")):
        return None
    return _worded_level(text, context, is_bullet) or _implied_level(text, context, is_bullet)


def _worded_level(text: str, context: Context, is_bullet: bool) -> Level | None:
    """The level that a word such as `must` gives, or an order, or a place in a list of rules."""
    stated, level = level_of(text), level_of(text, context.order)
    if level == "MAY" and _WITHHOLDS.search(masked(sentences(text)[0]).partition(" (")[0]):
        level = context.order
    if stated:
        is_fact = context.role in ("facts", "steps") and not _OBLIGES.search(masked(text))
        is_ban = is_bullet and text.lower().startswith("no ")
        is_fact = is_fact and not (is_ban and context.usual_role != "facts")
        return (
            None
            if is_fact or _is_aside(text, context)
            else _after_first_sentence(text, level or stated)
        )
    if re.match(r"(?i)step \d", text):
        return None
    if level:
        return level if _is_order(text, context) else None
    return _convention_level(text, context) if is_bullet else None


def _implied_level(text: str, context: Context, is_bullet: bool) -> Level | None:
    """A statement that gives no order binds only where it rules something out, among rules."""
    if text.endswith(":") or context.lists_faults or context.usual_role == context.role == "facts":
        return None
    if restricts(text):
        return level_of(f"Use {text}", context.order if context.role == "rules" else "SHOULD")
    if context.role in ("facts", "steps"):
        is_of_all = text.startswith("Every ") and context.role == "steps"
        if is_bullet and (
            _sets_standard(text) or (is_of_all and states_convention(text, is_bullet=True))
        ):
            return "SHOULD"
        # `Modules` may head an inventory, or what holds for every module.
        if context.role == "steps" or context.labels or not names_parts(context.subject.lower()):
            return None
    is_convention = not is_catalogued(text) and states_convention(text, is_bullet=is_bullet)
    return "SHOULD" if is_convention else None


def _sets_standard(order: str) -> bool:
    """Whether an order says how code is written, where a step would say what to do next."""
    first = sentences(order)[0]
    words = masked(first)
    if "`" not in first or not is_imperative(first) or _TIP.match(words) or _names_command(first):
        return False
    found = _STANDARD.match(words)
    return found is not None and (found["part"] or "code") in vocabulary.PARTS


def _is_fragment(text: str, context: Context) -> bool:
    """Whether it only comments on, or points at, something that the rule would not carry."""
    first = sentences(text)[0]
    if any(map(only_defers, sentences(text))):
        own = (each for each in sentences(text) if not (only_defers(each) or refers_back(each)))
        return not any(map(is_instruction, own))
    if _COMMENT.match(masked(first)) and not _OBLIGES.search(masked(text)):
        return not is_imperative(first.partition(", so ")[0]) and first == text
    is_bare = first == text and not context.labels and "`" not in text
    return is_bare and announces_list(first) and not level_of(first)


def _is_order(imperative: str, context: Context) -> bool:
    """Whether it obliges, rather than tells how to do something or what a command does."""
    if all(map(is_example, filter(is_imperative, sentences(imperative)))):
        return False  # A description that ends in `Refer to the manual`.
    words = masked(sentences(imperative)[0])
    is_tip = _ENTRY.match(imperative) or (_TIP.match(words) and _names_command(imperative))
    is_tip = is_tip or _WHEN_TO_USE.match(words) or _REASSURES.match(words)
    opening = words.partition(": ")[0]
    if context.role in ("facts", "steps"):
        verbs = {part.partition(" ")[0].lower() for part in words.split(": ")[:2]}
        sets_standard = context.role == "facts" and not is_tip and verbs & vocabulary.STANDARD_VERBS
        contrasts = is_imperative(opening) and _CONTRAST.search(words)
        return bool(sets_standard or contrasts) and not is_catalogued(imperative)
    return context.role == "rules" or not is_tip


def _names_command(text: str) -> bool:
    return _TOOL_USAGE.search(text) is not None or about_of(text) == "commands"


def _convention_level(text: str, context: Context) -> Level | None:
    """A bullet that commands nothing is a rule only by where it stands, or by its shape."""
    first = sentences(text)[0]
    if (
        context.role in ("facts", "steps")
        or text.endswith(":")
        or word_count(first) > MAX_CONVENTION
    ):
        return None
    if is_catalogued(text):
        return None
    is_meant = context.role in ("rules", "guidance")
    is_listed = context.role == "rules" or (is_meant and not (context.headings or context.labels))
    if _CONVENTION.search(masked(first)) and (is_listed or not _is_fact(first)):
        return level_of(f"Use {text}", context.order if is_meant else "SHOULD")
    if is_listed and first == text and not _is_fact(first):
        return level_of(f"Use {text}", context.order if context.role == "rules" else "SHOULD")
    return None


def is_example(text: str) -> bool:
    return _EXAMPLE.match(text) is not None


def is_catalogued(text: str) -> bool:
    """Whether it is a name from the code, followed by what that is or does."""
    return _CATALOGUED.match(text) is not None


def portrays(text: str) -> bool:
    """Whether it only says what something is or does."""
    words = masked(text)
    return _PORTRAYS.match(words) is not None and not _CONVENTION.search(words)


def is_exception(text: str) -> bool:
    """Whether the text opens by limiting the rule before it."""
    return _EXCEPTION.match(text) is not None


def is_whole_rule(heading: str) -> bool:
    """Whether a heading states a rule, where most name a topic or a task."""
    names_code = "`" in heading
    if len(heading.split()) <= (1 if names_code else 2):
        return False
    if is_imperative(heading) and re.search(r"(?i), not | instead of ", heading):
        return True
    is_convention = _sets_standard(heading) or states_convention(heading, is_bullet=False)
    return bool(level_of(heading)) or (names_code and (is_convention or restricts(heading)))


def is_permission(text: str) -> bool:
    return _PERMISSION.search(masked(text)) is not None and not is_binding(level_of(text, "MUST"))


def relaxes_ban(text: str, ban: str) -> bool:
    """`A is allowed only in tests` is a rule alone, but an exception after `Never use A`."""
    found = _ALLOWED_ONLY.match(text)
    return found is not None and found[1] in ban and (level_of(ban) or "").endswith("NOT")


def stands_alone(text: str) -> bool:
    """Whether the text does more than point at an example or a list."""
    words = masked(text).rstrip(":. ")
    return word_count(words) > 1 and (
        ": " in words or len(words) > 120 or not POINTER.search(words)
    )


def joined(opening: str, parts: Sequence[str]) -> str:
    listed = "; ".join(part.rstrip(".;,:") for part in parts)
    return f"{opening.rstrip(':.')}: {listed}" if parts else opening


def without_pointer(statement: str) -> str:
    """A last sentence such as `They look like this:` belongs with the example."""
    *before, last = sentences(statement) or [""]
    points = before and last.endswith(":") and not (stands_alone(last) and is_instruction(last))
    return " ".join(before) if points else statement.rstrip(": ")


def without_keyword(words: str) -> str:
    """`MUST NOT edit it` as `Do not edit it`, since the level is said in front of every rule."""
    found = _OPENING_KEYWORD.match(words)
    if not found:
        return words
    rest = words[found.end() :]
    if found["ban"] or found[0].startswith("DON"):
        return f"Do not {rest[0].lower()}{rest[1:]}" if _opens_with_verb(rest) else words
    return rest[0].upper() + rest[1:]


def _opens_with_verb(text: str) -> bool:
    word = text.split()[0].lower()
    return word in vocabulary.VERBS or word.endswith("ly")


def _continues(passage: str, sentence: str) -> bool:
    if refers_back(sentence) or is_exception(sentence) or _CROSSED_CODE.match(sentence):
        return True
    if not is_instruction(passage):
        return False
    if _is_terse(passage) and not level_of(passage):
        return True  # It is the title of what follows.
    is_remedy = " instead" in sentence or (
        (level_of(passage) or "").endswith("NOT")
        and is_imperative(sentence)
        and not level_of(sentence)
    )
    return is_remedy or is_permission(sentence) or relaxes_ban(sentence, passage)


def _is_terse(text: str) -> bool:
    """`Scope it narrowly` means little alone, where `Use tabs` names what it asks for."""
    words = text.lower().split()
    return (
        0 < word_count(text) <= 3 and "`" not in text and words[0] not in vocabulary.STANDARD_VERBS
    )


def _stands_apart(statement: str, passage: str) -> bool:
    if len(statement) > MAX_JOINED:
        return True
    if passage.startswith(('"', "\u201c")):  # An illustration of the statement.
        return False
    first, second = level_of(statement, "MUST"), level_of(passage)
    return bool(first and second) and is_binding(first) != is_binding(second)


def _after_first_sentence(text: str, level: Level) -> Level:
    """`Every fix has a test. Never delete it.` asks for something, so it is no plain ban."""
    first = sentences(text)[0]
    if level.endswith("NOT") and not level_of(first) and _CONVENTION.search(masked(first)):
        return "MUST" if is_binding(level) else "SHOULD"
    return level


def _is_aside(text: str, context: Context) -> bool:
    """Whether a long description only happens to hold a word such as `should`, far down."""
    opening = " ".join(sentences(text)[:2])
    return len(opening) > MAX_OPENING and context.role != "rules" and not is_instruction(opening)


def _is_about_the_file(text: str) -> bool:
    words = masked(sentences(text)[0]).rstrip(":. ")
    is_retired = _RETIRED.match(text)
    return bool(
        is_retired or vocabulary.RETIRED.search(words) or vocabulary.APPLICABILITY.search(words)
    )


def _is_fact(text: str) -> bool:
    deed, words = _DEED.match(text), masked(text)
    is_deed = deed is not None and bool({deed[1].lower(), f"{deed[1].lower()}e"} & vocabulary.VERBS)
    is_deed = is_deed and text.split()[1] in ("the", "a", "an", "all")
    is_deed = is_deed or portrays(text)
    return is_deed or bool(_ENTRY.match(text) or _DESCRIBES.search(words)) or word_count(words) < 3
