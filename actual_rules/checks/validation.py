"""What is wrong with a document's checks: patterns that cannot work, and examples that fail."""

from collections.abc import Iterator

from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.reach import why_unreachable
from actual_rules.checks.source import CheckError
from actual_rules.model.records import Check, Document, Problem, Scope


def check_problems(document: Document) -> list[Problem]:
    """The faults beyond those of shape, which the parser has put in `document.warnings`."""
    return [
        Problem(
            document.file_of(check.rule),
            check.line_of(*e.at),
            "bad_check",
            f"{check.rule}: {e.message}",
            e.fix,
        )
        for check in document.checks
        for e in check_faults(check, document.scope)
    ]


def check_faults(check: Check, scope: Scope) -> Iterator[CheckError]:
    """Why a check cannot work, or does not tell its `bad` example from its `good` one."""
    try:
        compiled = CompiledCheck(check, scope)
        if unreachable := why_unreachable(compiled.matcher):
            raise unreachable
        if check.bad is not None and not fails_example(compiled, check.bad):
            yield CheckError("the `bad` example passes the check", "Correct the pattern.")
        if check.good is not None and fails_example(compiled, check.good):
            yield CheckError("the `good` example fails the check", "Correct the pattern.")
    except CheckError as error:
        yield error


def fails_example(compiled: CompiledCheck, example: str) -> bool:
    """Whether a piece of code breaks the check, wherever in its scope it is put."""
    if (fails := compiled.matcher.fails_example(example)) is not None:
        return fails
    files = compiled.matcher.example_files(example)
    is_code = compiled.matcher.pairing == "syntax"
    # Code that an example is wrapped in must not be what matches.
    found = any(
        not is_code or source.text == example or match.text.rstrip(";") in example
        for source in files
        for match in compiled.find(source)
    )
    return found != compiled.matcher.wants_match
