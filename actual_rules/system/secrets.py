"""The one secret filter, for everything that goes to a model or into a report.

A credential file is withheld whole. In any other text the values that look secret are replaced,
and names, references and line breaks are kept, so that the code can still be judged.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from actual_rules.model.languages import languages_of

MASK = "[redacted]"
_Span = tuple[int, int]
_FLAGS = re.VERBOSE | re.IGNORECASE | re.ASCII

_CREDENTIAL_FILE = r"""
    (?:^|/) (?:
        \.(?:flask)?env (?:rc)? (?:[._-][^/]*)? | [^/]*\.env (?:\.(?:local|dev|prod)\w*)?
      | env\.(?:local|dev|prod|staging|test)[a-z]* | \.dev\.vars | settings\.local\.json
      | \.(?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|boto|vault-token)
      | \.(?:my\.cnf|terraformrc|dockerconfigjson) | _netrc | [^/]*kubeconfig (?:\.ya?ml|\.json)?
      | id_(?:rsa|dsa|ecdsa|ed25519) (?:[_-][^/.]*)? | [^/]*\.tfstate (?:\.[^/]*)?
      | [^/]*\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|ovpn|tfvars|secrets?)
            (?:\.(?:json|bak|backup|old|orig))?
      | (?:[^/]*[._-])? (?:secrets?|credentials?|service[_-]?account(?:[_-]?key)?)
            (?:[._-][^/]*)? \.(?:json|ya?ml|toml|ini|cfg|conf|properties|txt|xml|csv|enc)
      | \.? (?:secrets?|credentials?)
      | (?:\.ssh|\.aws|\.azure|\.gnupg|\.kube|\.docker|\.secrets) /.+
      | secrets/ (?:[^/]+/)* [^/.]+ (?:\.(?:json|ya?ml|toml|ini|txt))?
    ) $"""
_TEMPLATE_FILE = r"(?:^|[./_-])(?:example|sample|template|dist)(?:\.\w+)?$"
# Code that exists to hold secrets. It is shown, with every value that it assigns masked.
_SECRET_MODULE = r"(?:^|[/._-])(?:secrets?|credentials?|creds|passwords)(?:[._-]local)?\.\w+$"
_CONFIG_LANGUAGES = {"yaml", "toml", "shell", "dockerfile", "makefile", "xml"}

_KEY_HEADER = r"BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-*|PuTTY-User-Key-File-\d"
# The usual first bytes of a key in base64, a whole line of base64, or any word on the next line.
_KEY_BODY = (
    r"(?s)(?:\\[rn]|\s)+[\w+/-]{4}"
    r"|(?:(?!END ).){0,200}?(?:(?:MI[GHIJ]|MC4|MHc|b3Bl)[\w+/]{4}|[A-Za-z0-9+/]{40})"
)
_KEY_REST = r"(?s).{0,16000}?(?=-{4,5} ?END )|.*?(?=\n\s*\n[^\n]* |\Z)"

# Each of these marks the secret with its last group that matches.
_KNOWN_FORMS = (
    r"""(?x) (?<![\w-]) (?:
        (?:AKIA|ASIA) (?=[A-Z0-9]{16}\b) | AIza | eyJ | gh[pousr]_ | github_pat_ | glpat- | npm_
      | pypi- | hf_ | sk- | [sr]k_(?:live|test)_ | whsec_ | xox[abeprs]- | xapp- | SG\. | actl_pat_
      | dop_v1_ | shp(?:at|ss|ca)_ | hvs\. | ya29\. | GOCSPX- | AGE-SECRET-KEY- | LS0tLS1CRUdJTi
    ) (?=[\w.-]{0,60}(?:\d|[a-z][A-Z]|[A-Z]{2})) ([\w-]{16,}+ (?:\.[\w-]{16,}+)*+)""",
    r"://[^\s/:@]{0,100}:(?!\d+[/?#])([^\s@${<%][^\s\"'`]{0,200})@",
    r"(?:Bearer|Basic(?<!\wBasic)|Token(?<=[\"':]Token)|Token(?<=: Token)) "
    r"(?![A-Z]?[a-z]+\b|[A-Z_]+\b)([\w+/=.~-]{6,}+)(?![\"']\w)",
    r"(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/([\w/-]{8,})",
    r"curl [^\n]{0,200}?(?:-u|--user) [\"']?[\w.@-]+:([^\s\"'$][^\s\"']*)",
    r"(?:IDENTIFIED BY|identified by) '([^'\n]+)'",
)
_KUBERNETES_DATA = r"(?m)^( *)(?:data|stringData): *\n((?:\1 +.*\n?)+)"
_LONG_WORD = r"(?<![A-Za-z0-9+/])(?<!sha\d{3}-)(?!AKIA|ASIA|AIza|eyJ)[A-Za-z0-9+/]{20,}+"

# Each match of `_SECRET_WORD` holds one of these, which are far quicker to look for.
_SECRET_STEMS = ("pass", "pwd", "secret", "token", "credential", "auth", "dsn", "salt", "key")
_SECRET_WORD = r"""
    pass (?:w(?:or)?d|phrase|code|(?![a-z])) | pwd | secret | token | credential | authorization
  | auth (?![a-z]) | dsn | salt
  | key (?: (?<=[_.-]key) | (?<=(?-i:[a-z]K)ey) | (?<=apikey) ) (?![a-z])"""
_ANY_NAME = r"""(?m)^[ \t]*+(?:[a-z]+ ){0,3}["']?(\w++)(?=["']? *(?:=|:[ \t]*\S))"""
_KEY_KINDS = r"""
    (?:api|app|access|account|private|priv|secret|signing|encryption|master|client|auth|license
      |session|ssh|hmac|jwt|aes|admin|service|subscription|shared|consumer|role)[_.-]?$"""
# What follows the secret word in a name that only describes a secret, such as `token_url`.
_DESCRIPTION = r"""
    (?:iz\w*|less|.*(?:ur[il]|endpoint|name|type|kind|field|path|file|dir|ids?|ref|arn|label|header
      |length|count|limit|prefix|pattern|regex|method|mode|provider|env|var|error|message|title
      |text|placeholder|description|expir\w*|ttl|policy|param|scheme))$"""
_STRING = r"""[a-z@$]{0,2} (?:"{3}(?s:.{0,5000}?)"{3} | '{3}(?s:.{0,5000}?)'{3}
    | "(?:[^"\\\n]|\\.){0,5000}+" | '(?:[^'\\\n]|\\.){0,5000}+' | `[^`]{0,5000}+`)"""
# From the end of a name to its quoted value, which may be wrapped, in a call or in several parts.
_QUOTED_VALUE = rf"""
    (?: \\?["'`]?\]? \s* (?: :[ ]*[\w.\[\]<>|&?' ]{{1,40}}?[ ]*= | (?:\[\d*\]|[ ]string)[ ]*=
          | [:?!=]?==?>? | : )
      | ["']?[\])]? [ ]* (?:\|\||\?\?|or[ ]) | (?P<weak> ["']\s*,\s*(?:default=)? | \( | [ ]+ )
      | ["']?,? \s+ ["']?value["']? [ ]*[:=] )
    [\s(\\]{{0,100}}
    (?:(?:new[ ])?(?:[\w.:]*[.:]|\[\])?(?:secret\w*|string|str|from|byte|\w*decode)\(\s*)?
    (?P<value> {_STRING} (?:[\s+\\]{{1,100}}{_STRING})* )"""
_BARE_VALUE = r"""
    (?: >(?P<element>[^<\n]+)</
      | :[ ]*[|>][+-]?\n (?P<block>(?P<indent>[ ]+)\S.*(?:\n(?P=indent).*)*)
      | \\":[ ]?\\" (?P<escaped>[^\\\n]+)
      | (?P<sign> [ \t]*[:?]?=[ \t]* | :[ \t]+ | :- | \n[ ]+value:[ ]+ | [ ](?:is[ ]|to[ ])? )
        (?P<word>[^\s"'`;&,=>][^\s"'`;&,]*) (?P<rest>[^\n#]{0,200}) )"""
_REFERENCE = r"""
    \s*$ | \$[{(]? [a-z_{] | \{ | \#\{ | <.*> | %[(sd{a-z_]+%?$ | \[redacted\] | \*+$ | \.\.\.
  | (?:string|undefined|true|false|same-origin|include|omit)$
  | (?:bearer|basic|token)\b[ ]?(?:$|[$#{%])"""
_CODE_WORD = r"""
    [\[(!*|~\\-] | [a-z_][\w?]*(?:\.[a-z_][a-z_.?]*(?:[)\].]*$|[(\[])|[(\[<])
  | (?:true|false|yes|no|none|null|nil|undefined|str|string|read|write|required|optional|await|new
      |inherit|bearer|basic)\W*$"""


def looks_like_secret(path: str, text: str = "") -> bool:
    """Whether a file's name, or a private key in its text, marks it as one to withhold."""
    is_named = _has(_CREDENTIAL_FILE, path) and not _has(_TEMPLATE_FILE, path)
    return is_named or any(_private_keys(text))


def masked(text: str, path: str = "", *, within: _Span | None = None) -> str:
    """`text`, or the part of it `within` two offsets, with each secret replaced by `MASK`.

    `path` tells code, where an unquoted value is a variable, from configuration and prose.
    """
    position, end = within or (0, len(text))
    parts = []
    for first, last in sorted(_secrets(text, path, text.rfind("\n", 0, position) + 1)):
        if first < end and last > position:
            parts.append(text[position:first])
            secret = text[max(first, position) : min(last, end)]
            parts.append(re.sub(r"\S.*", MASK, secret))
            position = min(last, end)
    return re.sub(r"(?:\[redacted\]){2,}", MASK, "".join([*parts, text[position:end]]))


def _secrets(text: str, path: str, line_start: int = 0) -> Iterator[_Span]:
    """Above `line_start`, only the secrets that may span lines are looked for."""
    yield from _private_keys(text)
    for form in _KNOWN_FORMS:
        yield from (found.span(1) for found in re.compile(form).finditer(text, line_start))
    long_words = re.compile(_LONG_WORD).finditer(text, line_start)
    yield from (found.span() for found in long_words if _is_random(found[0]))
    if re.search(r"kind: *Secret\b", text):
        for data in re.finditer(_KUBERNETES_DATA, text):
            values = re.compile(r"(?m)^ +(?:[\w.-]+: +)?(.*)").finditer(text, *data.span(2))
            yield from (value.span(1) for value in values if not _is_reference(value[1]))
    languages = set(languages_of(path))
    is_prose = not path or "markdown" in languages
    syntax = "prose" if is_prose else "config" if languages <= _CONFIG_LANGUAGES else "code"
    for start, end, is_certain in _secret_names(text, path):
        if span := _quoted_value(text, end, is_certain) or _bare_value(text, start, end, syntax):
            yield span


def _private_keys(text: str) -> Iterator[_Span]:
    end = 0
    may_hold_one = "PRIVATE KEY" in text or "PuTTY" in text
    for header in re.finditer(_KEY_HEADER, text) if may_hold_one else ():
        if header.end() > end and re.compile(_KEY_BODY).match(text, header.end()):
            rest = re.compile(_KEY_REST).match(text, header.end())
            end = rest.end() if rest else len(text)
            yield header.end(), end


def _is_random(word: str) -> bool:
    """Names change between digits, capitals and small letters seldom. Hashes are not secret."""
    if re.fullmatch(r"(?:0x)?[0-9a-fA-F]+", word) or re.search(r"/[a-z]{2,}/|/[0-9a-f]{32}", word):
        return False
    kinds = ["9" if each.isdigit() else "A" if each.isupper() else "a" for each in word[:200]]
    changes = sum(one != other and one + other != "Aa" for one, other in pairwise(kinds))
    return changes >= 0.3 * len(kinds) and "9" in kinds


def _secret_names(text: str, path: str) -> Iterator[tuple[int, int, bool]]:
    """Where each name of a secret starts and ends, and whether nothing follows its secret word."""
    if _holds_only_secrets(path):
        for name in re.finditer(_ANY_NAME, text):
            yield *name.span(1), True
    lowered = text.casefold()
    if not any(stem in lowered for stem in _SECRET_STEMS):
        return
    for found in re.finditer(rf"(?P<word>{_SECRET_WORD})s?(?P<more>[\w-]{{0,40}})", text, _FLAGS):
        before = text[max(found.start() - 60, 0) : found.start()]
        lead = before[len(before) - len(re.split(r"[^\w.-]", before)[-1]) :]
        word, more = found["word"].lower(), found["more"]
        if word == "key" and not (
            _has(_KEY_KINDS, lead) or (found[0] == "KEY" and _is_alone(lead))
        ):
            continue
        if word == "pass" and found[0].islower() and lead[-1:].isalpha():
            continue
        if not re.match(_DESCRIPTION, more, _FLAGS):
            is_last = not more or _has(r"\A[_-]?(?:key|data|\d+)$", more)
            yield found.start() - len(lead), found.end(), is_last


@lru_cache(maxsize=1)
def _holds_only_secrets(path: str) -> bool:
    return _has(_SECRET_MODULE, path) or _has(_CREDENTIAL_FILE, path)


def _is_alone(lead: str) -> bool:
    """`STRIPE_KEY` is a service's key, but `CACHE_KEY` and `USER_SETTINGS_KEY` index something."""
    indexes = r"cache|storage|primary|foreign|sort|query|meta|config|state|data|public|partition"
    return lead.count("_") == 1 and not _has(indexes, lead)


def _quoted_value(text: str, name_end: int, is_certain: bool) -> _Span | None:
    if not (found := re.compile(_QUOTED_VALUE, _FLAGS).match(text, name_end)):
        return None
    start, end = found.span("value")
    opening = re.match(r"""[^"'`]*("{3}|'{3}|.)""", found["value"])
    assert opening
    start, end = start + opening.end(), end - len(opening[1])
    value = re.sub(r"""["']\s[\s+]*["']""", "", text[start:end])
    if _is_reference(value) or (found["weak"] and not _takes_a_secret(text, name_end)):
        return None
    # `TOKEN_EXPIRED = "token_expired"` and `password_hint = "Your first pet"` hold no secret.
    name = re.split(r"\W", text[max(name_end - 80, 0) : name_end].replace("_", ""))[-1]
    if re.sub(r"[\W_]", "", value).lower() == name.lower() != value.lower():
        return None
    is_wording = " " in value or re.fullmatch(r"[a-zA-Z]+(?:[_./:-]+[a-zA-Z]+)+|[/.].*", value)
    return None if is_wording and not is_certain else (start, end)


def _takes_a_secret(text: str, name_end: int) -> bool:
    """Whether a string that merely follows the name is its value, as in `setPassword("x")`."""
    givers = r"""
        (?:\b(?:set|with)\w*(?<!auth)|\.password|\bpassword(?=[ ])|--[\w-]+|(?:\#define|ENV)[ ]+\w+
        |(?:env\w*|get|fetch|set\w*|put|add\w*|define|config)\(\s*["'][\w.-]+)\Z"""
    before = text[max(name_end - 80, 0) : name_end]
    return _has(givers, before) or before.endswith(" PASSWORD")


def _bare_value(text: str, start: int, end: int, syntax: str) -> _Span | None:
    if not (found := re.compile(_BARE_VALUE, _FLAGS).match(text, end)):
        return None
    if group := next((name for name in ("element", "block", "escaped") if found[name]), None):
        is_markup = group == "element" and text[start - 1 : start] != "<"
        return None if is_markup or _is_reference(found[group]) else found.span(group)
    name, sign, word = text[start:end], found["sign"], found["word"]
    if _is_reference(word + found["rest"]) or re.match(_CODE_WORD, word, _FLAGS):
        return None
    is_unusual = bool(re.search(r"[a-zA-Z]\d|\d[a-zA-Z]|^[A-Z]{2,}[a-z]", word))
    if not ("=" in sign or ":" in sign):
        is_option = name.startswith("--") or text.endswith("ENV ", 0, start)
        is_value = is_option or (syntax == "prose" and sign != " " and is_unusual)
    elif sign == "=" and (name.isupper() or text[start - 1 : start] in ("?", "&", ";", '"', "'")):
        is_value = True  # A shell's variable, a URL's query or a connection string.
    elif syntax == "config":
        is_quantity = word.isdigit() and name.lower().endswith("tokens")
        return None if is_quantity else (found.start("word"), _end_of_value(found, sign))
    else:
        is_last = not found["rest"].strip() and not _has(_SECRET_WORD, word)
        is_value = name.startswith("--") or (syntax == "prose" and (is_unusual or is_last))
    return found.span("word") if is_value else None


def _end_of_value(found: re.Match[str], sign: str) -> int:
    """In YAML and INI files an unquoted value runs to the end of its line."""
    return found.end("word") + (0 if sign == "=" else len(found["rest"].rstrip()))


def _is_reference(value: str) -> bool:
    return re.match(_REFERENCE, value, _FLAGS) is not None


def _has(pattern: str, text: str) -> bool:
    """Patterns are compiled on first use, since most commands need few of them."""
    return re.search(pattern, text, _FLAGS) is not None
