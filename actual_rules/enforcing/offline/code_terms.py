"""Checks for a piece of code that a rule quotes, chosen by the code's shape."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from actual_rules.enforcing.area import PROSE_ENDINGS, Area, endings_of, language_of_ending
from actual_rules.enforcing.drafts import Entry, Target
from actual_rules.enforcing.offline.clauses import code_in
from actual_rules.enforcing.offline.samples import GAP, as_pattern, with_gaps
from actual_rules.model.languages import LANGUAGE_NAMES, languages_of
from actual_rules.model.records import Rule

# Which uses of a name are banned. A "context" is narrow enough for the commonest words.
Usage = Literal["any", "attribute", "construction", "context"]

Pattern = str | Mapping[str, object]

SCRIPTS = ("typescript", "javascript")
# The languages whose calls and names a plain pattern finds. The rest get a `text` check.
_PARSED = ("python", *SCRIPTS, "rust", "csharp", "java", "kotlin", "go", "ruby")
# Syntax that only some languages have.
_SIGNS = (
    (r"\w::", ("rust", "cpp", "ruby", "php")),
    (r"\w!(?:\(|$)|^#!?\[|^(?:pub|impl|dyn)\b|^&\w", ("rust", "ruby")),
    (r"^\[[A-Z]", ("csharp",)),
    (r"(?:^|[ (])(?:throw|new) ", (*SCRIPTS, "csharp", "java", "kotlin", "cpp", "php", "dart")),
    (r"^</?\w|\w=\{", (*SCRIPTS, "html", "vue", "svelte", "astro")),
    (r"^(?:from \S+ import |def |except\b)|\b(?:True|False|None|self\.|__\w+__)", ("python",)),
    (r"^(?:const|export|function|import .* from) |===|!==|[a-z]HTML", SCRIPTS),
    (
        r"^(?:fetch|alert|require|set(?:Timeout|Interval))\b|^(?:use|on)[A-Z]|^(?:window|document)\.",
        SCRIPTS,
    ),
    (
        r"(?:^|\.)[A-Z][a-z]+[A-Z]\w*\(|^\.[A-Z][a-z]|^(?!React)[A-Z]\w+\.[A-Z][a-z]",
        ("csharp", "go"),
    ),
    (r"(?:^|\.)[a-z]+_[a-z_]+\(", ("python", "rust", "ruby", "c", "cpp", "php", "elixir")),
    (r"^[a-z]+[A-Z]\w*(?:\(|$)", (*SCRIPTS, "java", "kotlin", "go", "swift", "dart", "cpp", "php")),
)
_NAME = r"[A-Za-z_$][\w$]*"
# A name, or a call whose arguments are left out or are only words for what goes there.
CALL = re.compile(
    rf"(?:await )?(?P<new>new )?(?P<dot>\.)?(?P<name>{_NAME}(?:(?:\.|::){_NAME})*!?)"
    r"(?P<call>\((?:\.\.\.?|…|(?!true|false|null)[a-z_]+(?:, (?:[a-z_]+|\.\.\.))*)?\))?;?"
)
# Documentation writes a method that is called on a value after the value's type.
_METHOD_OF_TYPE = re.compile(
    r"^(?:(?:String|Array)(?=\.(?!raw|from|of|is|prototype)[a-z])|\w+\.prototype|[A-Z]\w+(?=#)"
    r"|Task(?=\.(?:Result|Wait)\b)"
    r"|(?:Option|Result|Vec|Iterator|String|str|Path)(?=::(?!new|from|with_|default)[a-z]))(?:[.#]|::)(?=\w)"
)
_TAG = re.compile(r"<(\w[\w.-]*)(?: (\w[\w-]*)(?:=\S*)?)?(?: ?\.\.\.)?(?: ?/?>|>(?:\.\.\.|…)</\1>)")
_EXPRESSION = re.compile(
    r"\w!?\(.*\)$|[\w)] (?:[=!]==?|[<>]=?|instanceof) [\w\"']|^new \w+ ?\{.*\}$"
)
_ATTRIBUTE = re.compile(r"(#!?)?\[((?(1)[a-z]|[A-Z])[\w:.]*)(?:\(([\w:]*|\.\.\.?|…)\))?\]")
_OPERATORS = ("instanceof", "typeof", "goto", "nonlocal", "stackalloc")
_GLOBALS = ("console", "window", "document", "process", "navigator", "globalThis", "crypto")
_CATCH = re.compile(r"catch ?\(([A-Z][\w.]+)(?: \w+)?\)")  # Whatever its variable is called.
_IN_COMMENT = re.compile(
    r"#|//|/\*|<!--|@ts-|eslint-|biome-|(?:type|pyright): |noqa|nolint|TODO|FIXME"
)
_TYPE_ARGUMENTS = re.compile(r"(?<=\w)[<\[]([\w, .]+)[>\]]$")
# A method of the same name as one of these functions is another thing.
BUILT_IN = re.compile(
    r"print|eval|exec|open|input|fetch|alert|confirm|prompt|require|set(?:Timeout|Interval)"
    r"|(?:get|set|has)attr|isinstance|type|len|map|filter|format|cast|dict|list|str|int|id|any|exit"
    r"|quit|compile|globals|locals|vars|breakpoint|parseInt|escape|panic"
)
# Alone, these words say too little about what is meant.
_TOO_COMMON = re.compile(
    r"if|else|for|while|return|true|false|null|none|undefined|this|self|new|class|def|fn|function"
    r"|import|from|in|is|not|and|or|as|async|await|const|let|public|private|static|string|str|int"
    r"|bool|main|master|src|tests?|name|type|id|data|value|error|get|set|default|try|use|pub",
    re.IGNORECASE,
)
_COMMENT = r"(?:^|\s)(?:#|//) .*|^\s*(?:/?\*|///).*"
_CONFIG_ENDINGS = (".yaml", ".yml", ".toml", ".csproj", ".props")
_LANGUAGE = re.compile(r"\b(?:Python|TypeScript|Rust|Kotlin|Ruby|C#)(?!\w)")
_CONSTRUCTIONS = {
    "python": ["{}($$$)"],
    "kotlin": ["{}($$$)"],
    "csharp": ["new {}($$$)", "{} $_ = new($$$)"],
    "rust": ["{}::new($$$)"],
    "ruby": ["{}.new($$$)"],
}
# A model's attribute may be named like a view's helper, which is called on the view or `helpers`.
_METHOD_OF_ANOTHER_OBJECT = {
    "kind": "call",
    "field": "method",
    "has": {"field": "receiver", "not": {"regex": r"\b(?:self|helpers|view_context)$"}},
}
_PYTHON_ONLY = ("asyncio", "typing", "pathlib", "functools", "itertools", "pytest", "logging")
_MOST_LANGUAGES = 3
_MOST_WORDS = 5


def code_entries(
    term: str, target: Target, area: Area, asked: Sequence[str], usage: Usage
) -> Iterator[list[Entry]]:
    """For each kind of file that the term may occur in, the checks to try, the best first.

    `asked` is the other code that the rule names, which tells what kind of file it is about.
    """
    term = _METHOD_OF_TYPE.sub(".", _without_type_arguments(term.strip(), asked))
    is_too_common = usage != "context" and _TOO_COMMON.fullmatch(term)
    if is_too_common or term.startswith(("-", "> ")) or _is_sample(term):
        return
    if re.search(r"\{ ?(?:\.\.\.|…) ?\}.*(?:\.\.\.|…)", term):
        return  # An outline of several statements is no pattern.
    by_language: dict[str, list[str]] = {}
    for ending in endings_for(term, target, area, asked):
        language = language_of_ending(ending) or ""
        is_parsed = language in _PARSED and _patterns(term, language)
        by_language.setdefault(language if is_parsed else "", []).append(ending)
    for language in area.among(filter(None, by_language))[:_MOST_LANGUAGES]:
        if (
            language in SCRIPTS
            and term.isalpha()
            and (usage == "attribute" or re.match("on[A-Z]", term))
        ):
            yield [_as_code([f"{term}=$_"], language, f"<a {term}={{item}} />")]
            continue
        if usage == "construction" and re.fullmatch(r"[\w.:]*[A-Z]\w+", term):
            made = [each.format(term) for each in _CONSTRUCTIONS.get(language, ["new {}($$$)"])]
            yield [_as_code(made, language, made[0].replace("$$$", ""))]
            continue
        if language == "ruby" and re.fullmatch(r"[a-z_]+", term) and _mentions_helper(target):
            yield from _ruby_helper_entries(term, target)
            continue
        # The widest reading comes first, and is passed over if it finds what the rule asks for:
        # "`now(UTC)`, not `now()`" bans the call only when it has no arguments.
        patterns = _patterns(term, language)
        widest = [*patterns, *_other_spellings(term, language, area)]
        readings: list[Sequence[Pattern]] = [widest, patterns]
        readings += [[each.replace("($$$)", "()") for each in patterns]] * term.endswith("()")
        readings += [] if CALL.fullmatch(term) or _TAG.fullmatch(term) else [[with_gaps(term)]]
        as_code = [_as_code(each, language, _example(term)) for each in readings]
        yield [*as_code, _as_text(term, by_language[language])]
    # In prose, a word that a rule quotes turns up in every other sense too.
    is_word = term.isalpha() and not re.search("[a-z][A-Z]", term)
    if "" in by_language and not (by_language[""][0] in PROSE_ENDINGS and is_word):
        yield [_as_text(term, by_language[""])]


def any_depth(endings: Sequence[str]) -> str:
    names = ",".join(ending.lstrip(".") for ending in sorted(endings))
    return f"*.{{{names}}}" if len(endings) > 1 else f"*.{names}"


def endings_for(term: str, target: Target, area: Area, asked: Sequence[str]) -> Sequence[str]:
    """The kinds of file that a piece of code may occur in."""
    endings = area.code_endings
    signs = (names for sign, names in _SIGNS if re.search(sign, term))
    beside = filter(None, map(spelt_in, code_in(target.rule.own_words)))
    for allowed in (languages_meant(target), *signs, [name for each in beside for name in each]):
        endings = [each for each in endings if each in endings_of(allowed)] or endings
    if len({language_of_ending(each) for each in endings}) < 2:
        return endings
    if CALL.fullmatch(term):  # A manifest may mention a name too, but does not use it.
        endings = [each for each in endings if each != ".toml"]
    names = (re.split(r"[(<\[ ]", each.lstrip(".@<["))[0] for each in (term, *asked))
    # A plain word is also used in senses that have nothing to do with the rule.
    used = area.endings_using(
        [e for e in names if len(e) > 3 and not (e.isalpha() and e.islower())], endings
    )
    if not used:
        shown = endings_of(_example_languages(target.document.rules))
        endings = [each for each in endings if each in shown] or endings
        is_setting = re.fullmatch(r"[\w.-]+ ?[:=] .*", term) is not None
        code = [each for each in endings if each not in _CONFIG_ENDINGS] or endings
        sizes = {each: len(area.by_ending.get(each, ())) for each in code}
        used = [each for each in code if sizes[each] > sizes[code[0]] / 4 or not area.files]
        used += [each for each in endings if is_setting and each in _CONFIG_ENDINGS]
    # TypeScript, TSX and JavaScript go together, whichever of them the sample happened to show.
    chosen = {name for each in used for name in languages_of(f"a{each}")}
    chosen |= set(SCRIPTS) if chosen.intersection(SCRIPTS) else set()
    return [
        each for each in endings if each in used or chosen.intersection(languages_of(f"a{each}"))
    ]


def spelt_in(code: str) -> Sequence[str]:
    """The languages that some code must be in, if its spelling tells."""
    if "." in code and code.partition(".")[0] in _PYTHON_ONLY:
        return ("python",)
    return next((names for sign, names in _SIGNS if re.search(sign, code)), ())


def languages_meant(target: Target) -> Sequence[str]:
    """The languages that a rule is written for, names, or has examples in. None means any."""
    rule = target.rule
    named = (LANGUAGE_NAMES.get(each.lower()) for each in _LANGUAGE.findall(rule.statement))
    return rule.languages or [*filter(None, named)] or _example_languages([rule])


def _example_languages(rules: Sequence[Rule]) -> list[str]:
    names = {LANGUAGE_NAMES.get(each.language or "") for rule in rules for each in rule.examples}
    names |= {"typescript"} if names & {"tsx", "javascript"} else set()
    return [each for each in _PARSED if each in names]


def literal(text: str) -> str:
    """Text as an expression that leaves the spacing and the kind of quote to the formatter."""
    escaped = re.sub(r"[^\w\s'\"/:=<>@#!,;&-]", r"\\\g<0>", text)
    spaced = re.sub(r"(?<=\w)\s+(?=\w)", r"\\s+", escaped)
    return re.sub(r"['\"]", "['\"]", re.sub(r"\s+", r"\\s*", spaced))


def _mentions_helper(target: Target) -> bool:
    return re.search(r"(?i)\bhelpers?\b", target.rule.own_words) is not None


def _ruby_helper_entries(term: str, target: Target) -> Iterator[list[Entry]]:
    as_method = {"inside": _METHOD_OF_ANOTHER_OBJECT}
    yield [_as_code([{"pattern": term, "not": as_method}], "ruby", term)]
    # In "Use the `a` helper, never `b`", `b` may be a helper too, or a method such as `html_safe`.
    if f"`{term}` helper" not in target.rule.own_words:
        entry = _as_code([{"pattern": term, **as_method}], "ruby", f"item.{term}")
        yield [entry | {"advisory": True}]


def _is_sample(term: str) -> bool:
    """Code that shows a habit with made-up names will never be written again as it stands."""
    words = re.findall(r"[A-Za-z]\w+", term)
    has_operator = re.search(r" (?:&&|\|\||and|or|[?+>]) |#\{", term)
    return not words or len(words) > (2 if has_operator else _MOST_WORDS)


def _without_type_arguments(term: str, asked: Sequence[str]) -> str:
    """In "`str | None`, not `Optional[str]`", `str` stands for any type, as `T` would."""
    if not (found := _TYPE_ARGUMENTS.search(term)):
        return term
    head, others = term[: found.start()], set(re.findall(r"\w+", " ".join(asked)))
    arguments = re.findall(r"\w+", found[1])
    is_any = all(GAP.fullmatch(each) or each in others for each in arguments)
    return head if is_any and head not in others else term


def _patterns(term: str, language: str) -> list[str]:
    """The `code` patterns for a term. None where only its text can be sought."""
    if tag := _TAG.fullmatch(term):
        return [f"<{tag[1]} $$$>"] if language in SCRIPTS and not tag[2] else []
    if _CATCH.fullmatch(term) or term in _OPERATORS:
        return []
    if not (found := CALL.fullmatch(term)):
        is_code = _EXPRESSION.search(term) and not re.search(r"\w<|[#@\[]|^<", term)
        return [as_pattern(term)] if is_code else []
    name = found["name"]
    if found["new"]:
        return [f"new {name}({'' if (name, found['call']) == ('Date', '()') else '$$$'})"]
    call = "($$$)" if found["call"] or name.endswith("!") or BUILT_IN.fullmatch(name) else ""
    if found["dot"]:
        return [f"$_.{name}{call}"]
    if language == "csharp" and "." in name:
        return [name]  # Rules often write a property as if it were a method.
    if "$" in name or name.isupper() or (name.count("_") > 2 and name.isidentifier() and not call):
        return []  # These are as often strings, such as the names of settings and tools.
    is_member_too = not (re.search(r"[.:!]", name) or BUILT_IN.fullmatch(name))
    # Outside scripts, a lone name finds a member of that name as well.
    return (
        [name + call, f"$_.{name}{call}"]
        if is_member_too and (call or (language in SCRIPTS and not name.islower()))
        else [name + call]
    )


def _other_spellings(term: str, language: str, area: Area) -> list[Pattern]:
    """What else a qualified name may look like in code, going by what its first word is."""
    found = CALL.fullmatch(term)
    if not found or found["new"] or found["dot"]:
        return []
    if found["name"].endswith("!"):
        return [f"$_::{found['name']}($$$)"] * (language == "rust" and "::" not in term)
    head, *members = re.split(r"\.|::", found["name"])
    if not members or head in ("self", "this") or head in _GLOBALS:
        return []
    call = "($$$)" if found["call"] else ""
    if language in SCRIPTS and head.istitle() and area.repository.declares(head.lower()):
        return [{"name": ".".join((head.lower(), *members))}]
    is_standard = language == "python" and head in sys.stdlib_module_names
    if is_standard or area.repository.declares(head) or (head.islower() and "::" in term):
        return [] if call else [{"name": f"{found['name']}.**"}]  # It may be a module.
    if head[0].islower():  # An object, which is as often a field.
        return [f"{each}{found['name']}{call}" for each in ("$_.", "_", "$_._") if call]
    # Only a method's own name can tell it from those of other types.
    is_telling = re.search("[a-z]_[a-z]|[a-z][A-Z].*[a-z][A-Z]", members[-1])
    return [f"$_.{members[-1]}($$$)"] if call and is_telling else []


def _example(term: str) -> str:
    if tag := _TAG.fullmatch(term):
        return f"<{tag[1]} {f'{tag[2]}={{item}} ' if tag[2] else ''}/>"
    code = re.sub(r"\.\.\.?|…", "", term) if CALL.fullmatch(term) else GAP.sub("item", term)
    if BUILT_IN.fullmatch(code) or code.endswith("!") or re.fullmatch(r"new [\w.]+", code):
        code += "()"
    return f"item{code}" if code.startswith(".") else code


def _as_code(patterns: Sequence[Pattern], language: str, bad: str) -> Entry:
    code = {"any": list(patterns)} if patterns[1:] else patterns[0]
    return {"forbid": {"code": code, "language": language}, "bad": bad}


def _as_text(term: str, endings: Sequence[str]) -> Entry:
    if tag := _TAG.fullmatch(term):
        expression = f"<{literal(tag[1])}" + (rf"\s[^<>]*\b{tag[2]}\b" if tag[2] else r"[\s/>]")
    elif caught := _CATCH.fullmatch(term):
        expression = rf"\bcatch\s*\((?:final\s+|\w+:\s*)?{literal(caught[1])}(?:\s+\w+)?\)"
    elif attribute := _ATTRIBUTE.fullmatch(term):
        start = r"#!?\[(?:\w+::)*" if attribute[1] else r"\[(?:[\w.]+(?:\([^()]*\))?, ?)*"
        argument = (attribute[3] or "").strip(".…")
        expression = rf"{start}{literal(attribute[2])}"
        expression += rf"\([^\]]*\b{argument}\b" if argument else r"[\](,]"
    else:
        open_ended = re.sub(r"(?<=\()\);?$|(?<=[({ ]) ?(?:\.\.\.?|…)[ )}]+;?$", "", term)
        pieces = GAP.split(re.sub(r"(?<=\w)=(?=\w)", " = ", open_ended))
        expression = r"\S*".join(map(literal, pieces)).removesuffix(r"\S*")
        expression = expression.replace(r"""['"]\S*['"]""", r"""['"][^'"\n]*['"]""")
        expression = (r"\b" if term[0].isalnum() else "") + expression
        if re.search(r"[a-z0-9]$|[A-Z]{2}$", open_ended):
            # A hyphen joins words in class names and flags, so it is no boundary there.
            expression += r"(?:[^\w-]|$)" if "-" in term else r"\b"
    entry = {"forbid": {"text": expression}, "paths": [any_depth(endings)], "bad": _example(term)}
    return entry if _IN_COMMENT.match(term) else entry | {"allow": [_COMMENT]}
