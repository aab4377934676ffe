"""Compiles one file, a rule document or a followed source, to what the index keeps of it."""

import hashlib
import marshal
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from actual_rules.index.scan import FolderPlace
from actual_rules.model.errors import ActualError, ParseError
from actual_rules.model.packing import Packed, pack, unpack_document
from actual_rules.model.records import Document, Problem, Scope
from actual_rules.system.changes import WorkTree
from actual_rules.system.files import decode, read_bytes
from actual_rules.system.repository import relative_to

if TYPE_CHECKING:
    from actual_rules.extraction.result import Extracted
    from actual_rules.parsing.amendment import Amendment

_FEW_RULES = 10
# A rule document may amend a source, be version 1.0's copy of one, only name one, or have been
# generated from one by the reference CLI.
Role = Literal["", "amends", "copies", "names", "replaces"]


class Identity(NamedTuple):
    """What other files may depend on, or change, in one document of a file."""

    paths: tuple[str, ...]  # Its own, and those of the documents that were split off it.
    kind: str
    slugs: tuple[str, ...]  # In order of preference.
    title: str
    root: str
    adr_id: str | None
    status: str | None
    supersedes: tuple[str, ...] = ()
    is_named: bool = False  # Whether an amendment fixes its slug.


class CompiledFile(NamedTuple):
    digest: str
    problem: Packed | None = None
    identities: tuple[Packed, ...] = ()
    role: Role = ""
    source: str = ""  # The one that `role` is about.
    header: bytes | None = None  # Parsed, so that an edit to the body alone is quick.
    amendments: tuple[tuple[str, str], ...] = ()  # Those that name it, with their digests.
    applied: tuple[str, ...] = ()  # Those that found their document.
    names: tuple[Packed, ...] = ()  # What `relations` has changed in each identity.

    @property
    def version(self) -> str:
        """The digest of a source's documents, which other files have a part in."""
        return digest_of(os.fsencode(f"{self.digest}{self.amendments}{self.names}"))


class CompiledDocument(NamedTuple):
    digest: str
    is_active: bool
    scope: bytes | None  # If it declares one.
    data: bytes


Compiled = tuple[CompiledFile, dict[str, CompiledDocument]]


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read_rule_file(place: FolderPlace, path: str) -> bytes:
    planned = place.planned.get(path)
    return read_bytes(place.location + path[len(place.path) :]) if planned is None else planned


def read_source(tree: WorkTree, path: str) -> bytes:
    """Raises `FileNotFoundError`, or `ParseError` for a file that must not be read."""
    from actual_rules.extraction.places import is_readable, may_hold_contracts

    try:
        real = tree.resolve(path)
    except ActualError as error:
        raise ParseError("io", 1, error.message.removeprefix(f"{path} "), error.fix) from None
    if not path.isprintable():
        raise ParseError("io", 1, "the name is not UTF-8, or has a hidden character", "Rename it.")
    # Neither a link nor an amendment may have a file such as `.env` read as rules.
    if not (is_readable(real) or (may_hold_contracts(real) and may_hold_contracts(path))):
        raise ParseError("io", 1, "it is not Markdown, or any other kind of source")
    name = path if path in tree.planned else relative_to(real, tree.root) or ""
    if name not in tree.planned:
        return read_bytes(real)
    if (data := tree.planned[name]) is None:
        raise FileNotFoundError(path)
    return data


def compile_rule_file(job: tuple[FolderPlace, str, bytes | None]) -> Compiled:
    from actual_rules.index.amending import with_rule_options
    from actual_rules.parsing.document import parse_document

    place, path, kept = job
    heads = {header: unpack_document(head) for header, head in marshal.loads(kept)} if kept else {}
    digest = ""
    try:
        digest = digest_of(data := read_rule_file(place, path))
        document = parse_document(data, path, place.package, heads)
    except (ParseError, OSError) as error:
        return CompiledFile(digest, _problem(error, path)), {}
    documents = [] if document.amends else with_rule_options(document)
    file = CompiledFile(
        digest,
        identities=(pack(_identity(documents, "", (document.slug,))),) if documents else (),
        role=role_of(document),
        source=_source_named_by(document),
        header=marshal.dumps(pack((heads.popitem(),))),
    )
    return file, {each.path: compiled_document(each) for each in documents}


def role_of(document: Document) -> Role:
    if document.amends or not document.source_path:
        return "amends" if document.amends else ""
    if "metadata.actual.source.imported" in dict(document.header_lines):
        return "copies"
    return "replaces" if document.source_digest else "names"


def _source_named_by(document: Document) -> str:
    from actual_rules.parsing.amendment import source_of

    written = source_of(document.amends or document.source_path or "").replace("\\", "/")
    return "/".join(part for part in written.split("/") if part not in ("", "."))


class SourceJob(NamedTuple):
    place: FolderPlace
    path: str
    amendments: tuple[tuple[str, str], ...]
    files: Sequence[str]  # The repository's, sorted without regard to letter case.


def compile_source(job: SourceJob) -> Compiled:
    file, documents = CompiledFile("", amendments=job.amendments), []
    try:
        data = read_source(WorkTree(job.place.root, job.place.planned), job.path)
        file = file._replace(digest=digest_of(data))
        identities, applied = [], []
        for each in read_in_place(job, data):
            identities.append(pack(each.identity))
            applied += [amendment.path for amendment in each.amendments]
            documents += each.documents
    except (FileNotFoundError, NotADirectoryError):
        return file, {}
    except (ParseError, OSError) as error:
        return file._replace(problem=_problem(error, job.path)), {}
    return (
        file._replace(identities=tuple(identities), applied=tuple(applied)),
        {each.path: compiled_document(_with_digests(each, file.version)) for each in documents},
    )


def _with_digests(document: Document, digest: str) -> Document:
    """A brief needs every rule's digest, and computes those of a short document soon enough."""
    from actual_rules.extraction.twins import twin_digest

    rules = document.rules
    if len(rules) > _FEW_RULES or document.scope.kind == "repository":
        rules = tuple(rule._replace(twin_digest=twin_digest(rule)) for rule in rules)
    return document._replace(rules=rules, digest=digest)


class SourceDocument(NamedTuple):
    identity: Identity
    extracted: "Extracted"
    original: Document  # As the source alone has it.
    amendments: "list[Amendment]"
    documents: list[Document]


def read_in_place(job: SourceJob, data: bytes) -> list[SourceDocument]:
    """A source's documents, with ids and amended. It has several if it has ADR sections."""
    from actual_rules.extraction.source import extract
    from actual_rules.index.amending import amended
    from actual_rules.index.rule_ids import with_ids

    found = []
    for each in extract(data, job.path, lambda: job.files):
        path = f"{job.path}#{each.section}" if each.section else job.path
        rules = with_ids(each.document.rules, path)
        original = each.document._replace(path=path, part=each.section, rules=rules)
        amendments = list(
            filter(None, (_amendment(job, n, original, data) for n, _ in job.amendments))
        )
        documents = amended(original, amendments) if amendments else [original]
        slugs = tuple(filter(None, (amendment.slug for amendment in amendments)))
        identity = _identity(documents, each.kind, slugs or each.slugs)
        identity = identity._replace(supersedes=each.supersedes, is_named=bool(slugs))
        documents = [document._replace(slug=identity.slugs[0]) for document in documents]
        found.append(SourceDocument(identity, each, original, amendments, documents))
    return found


def _amendment(job: SourceJob, path: str, source: Document, data: bytes) -> "Amendment | None":
    """Nothing if it is for another of the source's sections."""
    from actual_rules.index.linked_copies import LINK, LinkedCopy, as_amendment
    from actual_rules.parsing.amendment import parse_amendment, source_of
    from actual_rules.parsing.document import parse_document

    content = read_rule_file(job.place, path)
    head = parse_document(content, path, job.place.package)
    if head.amends:
        section = head.amends.removeprefix(source_of(head.amends))[1:]
        return parse_amendment(head, decode(content)) if section == source.part else None
    if role_of(head) == "names":
        return None if source.part else as_amendment(head, decode(content), source)
    copy = LinkedCopy(head, decode(content))
    section = copy.parts.value(*LINK, "section") or ""
    return copy.as_amendment(source, decode(data)) if section == source.part else None


def compiled_document(document: Document) -> CompiledDocument:
    data = marshal.dumps(pack(document))
    return CompiledDocument(document.digest, document.active, _bare(document.scope), data)


def _identity(documents: Sequence[Document], kind: str, slugs: Sequence[str]) -> Identity:
    first, paths = documents[0], tuple(each.path for each in documents)
    return Identity(
        paths, kind, tuple(slugs), first.title, first.scope.root, first.adr_id, first.status
    )


def _problem(error: ParseError | OSError, path: str) -> Packed:
    if isinstance(error, ParseError):
        return pack(Problem(path, error.line, error.kind, error.message, error.fix))
    return pack(Problem(path, 1, "io", str(error.strerror)))


def _bare(scope: Scope) -> bytes | None:
    """Without what only authors care about, equal scopes are stored and matched once."""
    bare = scope._replace(
        includes=tuple(glob._replace(written="", line=0) for glob in scope.includes),
        excludes=tuple(glob._replace(written="", line=0) for glob in scope.excludes),
    )
    # In marshal's version 2, equal values are equal bytes.
    return marshal.dumps(pack(bare), 2) if bare.includes else None
