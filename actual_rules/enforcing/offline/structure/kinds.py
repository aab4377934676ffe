"""How to tell a thing of a kind, such as a hook or an error: by its file's name, or by its code."""

import re
from collections.abc import Iterator

from actual_rules.enforcing.offline.clauses import code_in
from actual_rules.enforcing.offline.structure.layout import plain

TEST_NAMES = (("*.test.", "*.spec."), ("test_*.", "*_test."))
_FILE_NAMES = {
    "test": [*(f"{name}*" for rivals in TEST_NAMES for name in rivals), "*[a-z]Tests.*"],
    "hook": ["use[A-Z]*", "use-*"],
    "story": ["*.stories.*"],
    "style": ["*.css", "*.scss"],
    "stylesheet": ["*.css", "*.scss"],
    "sql": ["*.sql"],
    "notebook": ["*.ipynb"],
    "interface": ["I[A-Z][a-z]*.cs"],
}
_EXPORTED = r"^[ \t]*(?:export|public|pub) (?:(?:static|sealed|abstract|partial|readonly|const) )*"
_TYPE = r"^[ \t]*(?:\w+ ){0,4}(?:class|struct|record|enum|type)"
_TABLE = (
    r"^[ \t]+__tablename__\b|\(models\.Model\)|table=True|\b(?:pg|sqlite|mysql)Table\(|^@Entity\("
)
_PYDANTIC = r"^class \w+\((?:pydantic\.)?BaseModel\)"
_ROUTE = (
    r"^@\w+\.(?:get|post|put|patch|delete|route)\(|\.Map(?:Get|Post|Put|Patch|Delete)\("
    r"""|^[ \t]*(?:app|\w*[rR]outer)\.(?:get|post|put|patch|delete)\(['"]/"""
)
# The first whose words are in the kind's says what its declarations look like.
_DECLARATIONS = [
    (re.compile(rf"\b(?:{words})$"), signs)
    for words, signs in (
        ("pydantic (?:model|schema)", [_PYDANTIC]),
        ("(?:orm|sqlalchemy|django|db|database) model|table", [_TABLE]),
        ("(?:query|mutation|fetching) hook", [r"\buse(?:Infinite)?(?:Query|Mutation)[(<]"]),
        ("hook", [r"^export (?:default )?(?:function|const) use[A-Z]"]),
        ("schema", [r"\bz\.object\(", _PYDANTIC]),
        ("model|entity", [_TABLE]),
        ("route|endpoint|route handler", [_ROUTE]),
        ("error|exception", [rf"{_TYPE} \w+(?:Error|Exception)\b"]),
        ("type", [r"^export (?:type|interface) \w"]),
        ("interface|enum|trait", [_EXPORTED + r"{word} \w"]),
        ("protocol", [r"^class \w+\(Protocol\b"]),
        ("constant", [r"^(?:export const |pub const )[A-Z][A-Z_\d]{2,}\b"]),
        ("fixture", [r"^@pytest(?:_asyncio)?\.fixture"]),
        ("task", [r"^@(?:\w+\.|shared_)task\b"]),
        ("server action", [r"""^[ \t]*['"]use server['"]"""]),
        ("zustand store", [r"""\bcreate\b.* from ['"]zustand['"]"""]),
        ("store|slice", [r"\b(?:defineStore|createSlice|createStore)\(|Store = create[<(]"]),
        ("context", [r"\bcreateContext[<(]"]),
        ("extension method|extension", [r"\(this \w"]),
        ("macro", [r"^macro_rules!"]),
        ("migration", [r": Migration\b|\(migrations\.Migration\)|^down_revision\b"]),
        ("benchmark", [r"\[Benchmark\b|#\[bench\]|criterion_group!"]),
        ("registration", [r"\.Add(?:Scoped|Singleton|Transient)[<(]"]),
        ("trigger|view|index", [r"(?i:^create (?:or replace |unique )?{word} )"]),
        ("sql|query", [r"""["'`]\s*(?:SELECT\s.{1,200}\sFROM|INSERT INTO|DELETE FROM)\s"""]),
    )
]
_SORT = re.compile(
    r"(?: (?:files?|class(?:es)?|definitions|declarations|structs|records|implementations|code"
    r"|functions)|(?<=[a-z]) (?:types|enums))$"
)
_FILLER = re.compile(r"^(?:(?:all|any|new|every|each|custom|the|an?|your|our|only) )+")
# These mean some things of a kind, and nothing in the code tells which.
_SOME = re.compile(
    r"\b(?:shared|reusable|common|generic|global|cross|specific|local|private|large|complex|public"
    r"|other|more|related|such|these|those|its|their|used|that|which|for|with|when|if|not|of)\b"
)
_MOST_WORDS = 3


def kinds_in(phrase: str) -> list[str]:
    """Each kind in a list, in the singular: "error" and "dto" for "Error types or DTOs"."""
    if len(code := code_in(phrase)) == 1:
        return [f"`{code[0]}`"] if re.fullmatch(r"(?i)(?:\w+ )?`[^`]+`(?: files?)?", phrase) else []
    words = _FILLER.sub("", phrase.lower().strip())
    if _SOME.search(words) or code:
        return []
    items = [_FILLER.sub("", each) for each in re.split(r",? (?:and|or) |, |/", words)]
    kinds = [_SORT.sub("", each).split() for each in items]
    if not all(0 < len(each) <= _MOST_WORDS for each in kinds):
        return []
    return [" ".join([*each[:-1], plain(each[-1])]) for each in kinds]


def file_names(kind: str) -> list[str]:
    """Globs that files of the kind may go by."""
    if kind.startswith("`"):
        return [f"*{kind.strip('`*')}"] if re.fullmatch(r"`\*?[\w-]*(?:\.\w+)+`", kind) else []
    word = kind.rpartition(" ")[2]
    # `ICartRepository` is no repository, and may well live elsewhere.
    return _FILE_NAMES.get(word, [f"*[._-]{word}.*", f"[!I]*[a-z]{word.title()}.*"])


def declarations(kind: str) -> Iterator[str]:
    """Expressions for the lines that may declare one, in any language."""
    word = kind.rpartition(" ")[2]
    if not word.isalpha() or word == "test":
        return
    signs = next((each for words, each in _DECLARATIONS if words.search(kind)), [])
    yield from (each.replace("{word}", word) for each in signs)
    if word not in ("error", "exception", "type") and not (signs and " " in kind):
        name = word.title()
        yield rf"{_TYPE} \w+{name}\b|^class \w+\([\w.]*{name}\)"
