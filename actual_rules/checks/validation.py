"""What is wrong with a document's checks: patterns that cannot work, and examples that fail."""

from collections.abc import Iterator

from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.source import GRAMMARS, CheckError, Source
from actual_rules.model.languages import ENDINGS, LANGUAGE_NAMES
from actual_rules.model.records import Check, Document, Problem, Scope

_IMPORT_ENDINGS = (".py", ".ts", ".go", ".rs", ".java")


def check_problems(document: Document) -> list[Problem]:
    """The faults beyond those of shape, which the parser has put in `document.warnings`."""
    return [
        Problem(document.path, check.line, "bad_check", f"{check.rule}: {fault.message}", fault.fix)
        for check in document.checks
        for fault in _faults(check, document.scope)
    ]


def _faults(check: Check, scope: Scope) -> Iterator[CheckError]:
    try:
        compiled = CompiledCheck(check, scope)
        if check.bad is not None and not _breaks(compiled, check.bad, scope):
            yield CheckError("the `bad` example passes the check", "Correct the pattern.")
        if check.good is not None and _breaks(compiled, check.good, scope):
            yield CheckError("the `good` example fails the check", "Correct the pattern.")
    except CheckError as error:
        yield error


def _breaks(compiled: CompiledCheck, example: str, scope: Scope) -> bool:
    check = compiled.check
    matches = [m for source in _readings(check, example, scope) for m in compiled.find(source)]
    # The code that an example is wrapped in must not be what matches.
    found = any(check.kind != "code" or match.text.rstrip(";") in example for match in matches)
    return found == (check.mode == "forbid")


def _readings(check: Check, example: str, scope: Scope) -> list[Source]:
    """The files that an example may be the text of. A `path` check's example is a path."""
    if check.kind == "path":
        path = example.strip().removeprefix("./")
        return [Source(path, ""), Source(f"{scope.root}/{path}", "")]
    language = LANGUAGE_NAMES.get(check.language or "")
    endings = ENDINGS[language][:1] if language else _IMPORT_ENDINGS
    if language == "typescript":
        endings = (".ts", ".tsx")
    # A relative import needs a place to be resolved from.
    globs = check.paths or scope.includes
    folder = globs[0].prefix if globs else scope.root
    paths = [f"{folder}/example{ending}".lstrip("/") for ending in endings]
    return [Source(path, text) for path in paths for text in _wrapped(check, example)]


def _wrapped(check: Check, example: str) -> list[str]:
    if check.kind != "code":
        return [example]
    from actual_rules.checks.kinds.code import contexts_of

    contexts = contexts_of(GRAMMARS[LANGUAGE_NAMES[check.language or ""]])
    return [example, *(before + example + after for before, after in contexts if before)]
