"""A repository's architecture decision records, whether or not they are followed as rules."""

from collections.abc import Iterable
from contextlib import suppress

from actual_rules.extraction.adrs import is_record, superseded
from actual_rules.index.file_compiler import read_source
from actual_rules.model.errors import ParseError
from actual_rules.parsing.adr.record import Adr, parse_adr
from actual_rules.parsing.own_text import own_text
from actual_rules.system.changes import WorkTree
from actual_rules.system.files import decode


def read_adr(tree: WorkTree, path: str) -> Adr | None:
    """Nothing for a file that is no record. Raises `ParseError` or `OSError`."""
    text = own_text(decode(read_source(tree, path))).text
    return adr if text.strip() and is_record(adr := parse_adr(text, path)) else None


def read_adrs(tree: WorkTree, paths: Iterable[str]) -> list[Adr]:
    """The readable records. One is superseded if it says so, or if one in force replaces it."""
    adrs: list[Adr] = []
    for path in paths:
        with suppress(ParseError, OSError):
            adrs += filter(None, [read_adr(tree, path)])
    successors = superseded((adr.path, adr.id, adr.status, adr.supersedes) for adr in adrs)
    # The same lookup finds the records that each one names as its successors.
    named = superseded((adr.path, adr.id, "accepted", adr.superseded_by) for adr in adrs)
    for newer, older in ((newer, older) for newer, each in named.items() for older in each):
        successors.setdefault(older, (newer,))
    return [
        adr._replace(status="superseded", superseded_by=successors[adr.path])
        if adr.path in successors
        else adr
        for adr in adrs
    ]
