"""Records to the plain tuples that `marshal` stores, and back."""

from typing import Any

from actual_rules.model.records import (
    Check,
    CodeBlock,
    Document,
    Example,
    Glob,
    Problem,
    Rule,
    Scope,
)

Packed = tuple[Any, ...]


def pack(record: Packed) -> Packed:
    return tuple([pack(item) if isinstance(item, tuple) else item for item in record])


def _globs(packed: Packed) -> tuple[Glob, ...]:
    return tuple(map(Glob._make, packed))


def unpack_scope(packed: Packed) -> Scope:
    kind, root, includes, excludes, *rest = packed
    return Scope(kind, root, _globs(includes), _globs(excludes), *rest)


def _unpack_check(packed: Packed) -> Check:
    return Check._make((*packed[:5], _globs(packed[5]), _globs(packed[6]), *packed[7:]))


def _unpack_rule(packed: Packed) -> Rule:
    rule = Rule._make(packed)
    if not rule.examples:
        return rule
    return rule._replace(examples=tuple(map(Example._make, rule.examples)))


def unpack_document(packed: Packed) -> Document:
    path, slug, title, lead, scope, rules, checks, verify, warnings, disabled, *rest = packed
    return Document(
        path,
        slug,
        title,
        lead,
        unpack_scope(scope),
        tuple(map(_unpack_rule, rules)),
        tuple(map(_unpack_check, checks)),
        tuple(map(CodeBlock._make, verify)),
        tuple(map(Problem._make, warnings)),
        tuple(map(_unpack_rule, disabled)),
        *rest,
    )
