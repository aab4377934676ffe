"""Roles that a language or its usual frameworks show in some other way than by the role's word."""

from collections.abc import Sequence

from actual_rules.enforcing.offline.declarations import Trait

# By language: a kind of declaration, and the trait that gives it the role.
_Signs = dict[str, Sequence[tuple[str, Trait]]]

_VERBS = "get|post|put|patch|delete"
_ROUTERS = {
    "python": Trait("name", rf"^\w*(?:app|router|api|bp|blueprint)\.(?:route|{_VERBS})$"),
    "typescript": Trait("name", rf"^(?:app|\w*[rR]outer)\.(?:{_VERBS})$|^(?:{_VERBS.title()})$"),
    "rust": Trait("name", r"\.route$"),
    "csharp": Trait("name", rf"(?:\.Map|^Http)(?:{_VERBS.title()})$"),
}
_ENDPOINTS: _Signs = {
    "python": [("function", Trait("annotation", rf"^@\w+\.(?:route|{_VERBS})\(|^@api_view"))],
    "typescript": [
        ("function", Trait("name", f"^(?:{_VERBS.upper()})$")),
        ("method", Trait("annotation", rf"^@(?:{_VERBS.title()})\(")),
        ("use", Trait("name", rf"^(?:app|\w*[rR]outer)\.(?:{_VERBS})$")),
    ],
    "rust": [("function", Trait("annotation", rf"^#\[(?:\w+::)?(?:{_VERBS})\("))],
    "csharp": [
        ("function", Trait("annotation", rf"\bHttp(?:{_VERBS.title()})\b")),
        ("use", Trait("name", rf"\.Map(?:{_VERBS.title()})$")),
    ],
}
_PATHS: _Signs = {language: [("argument", trait)] for language, trait in _ROUTERS.items()}
_FAULT = ("class", Trait("base", r"(?:Error|Exception)\b"))
_FAULTS: _Signs = {
    **{each: [_FAULT] for each in ("python", "typescript", "csharp")},
    "rust": [("type", Trait("annotation", r"\bError\b"))],
}
_CSHARP_TEST = r"\b(?:Fact|Theory|Test|TestMethod|TestCase)\b"
_IS_BOOLEAN = ("variable", Trait("mention", r"^\w+(?:: bool\w*)? = (?i:true|false)$"))


def _typed(regex: str) -> _Signs:
    languages = ("python", "typescript", "csharp", "rust")
    return {each: [("field", Trait("type", regex))] for each in languages}


_BOOLEANS = {
    language: [*signs, *[_IS_BOOLEAN] * (language in ("python", "typescript"))]
    for language, signs in _typed(r"^(?:: )?bool(?:ean)?\??$").items()
}
ROLES: dict[str, _Signs] = {
    **dict.fromkeys(("endpoint", "route", "handler", "action", "view"), _ENDPOINTS),
    **dict.fromkeys(("url", "path"), _PATHS),
    **dict.fromkeys(("error", "exception"), _FAULTS),
    "boolean": dict(_BOOLEANS),
    "timestamp": _typed(r"\b(?:\w*DateTime\w*|Date|datetime|Timestamp)\b"),
    "optional": _typed(r"^Option<"),
    "test": {
        "python": [
            ("function", Trait("name", "^test_")),
            ("class", Trait("mention", r"\bdef test_")),
        ],
        "typescript": [("use", Trait("name", "^(?:it|test)$"))],
        "rust": [("function", Trait("annotation", r"^#\[(?:\w+::)?test\b"))],
        "csharp": [
            ("function", Trait("annotation", _CSHARP_TEST)),
            ("class", Trait("mention", rf"\[{_CSHARP_TEST}")),
        ],
    },
    "extension": {"csharp": [("class", Trait("mention", r"\(\s*this \w"))]},
    "schema": {"typescript": [("variable", Trait("mention", r"^\w+ = z\s*\.object\("))]},
    "hook": {"typescript": [("function", Trait("name", "^use[A-Z]"))]},
    "component": {"typescript": [("function", Trait("name", "^[A-Z][a-z]"))]},
    "translation": {"typescript": [("argument", Trait("name", r"^(?:i18n\w*\.)?\$?t$"))]},
    "environment": {
        "python": [("argument", Trait("name", r"\b(?:getenv|environ\.get)$"))],
        "rust": [("argument", Trait("name", r"\benv::var(?:_os)?$"))],
        "csharp": [("argument", Trait("name", r"\bGetEnvironmentVariable$"))],
    },
}
