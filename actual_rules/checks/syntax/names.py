"""What the names in a file stand for, through its imports, aliases and global prefixes."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from actual_rules.checks.syntax import dotted
from actual_rules.checks.syntax.dotted import DottedName, Words
from actual_rules.checks.syntax.namespaces import NAMESPACES, SCRIPT, Namespaces, split_name
from actual_rules.checks.syntax.nodes import SyntaxNode
from actual_rules.checks.syntax.scopes import Local, Scopes
from actual_rules.checks.syntax.tree import SyntaxTree, find_word, has_word
from actual_rules.graph.imports import EVERY_MEMBER, WHOLE, Import
from actual_rules.graph.languages import imports_of
from actual_rules.model.languages import ENDINGS

_MAX_ALIAS_DEPTH = 8
_MAX_PACKAGES = 32
_WHOLE = (WHOLE, "default")
_LOCAL_IMPORTS = ("python", "rust", "javascript", "typescript", "tsx")
_PACKAGE = re.compile(r"^[ \t\ufeff]*+(?:package|namespace)\s++([\w.]+)", re.MULTILINE)
_IMPORT_CALL = re.compile(r"(await\s+)?(require|import)\s*\(")
# A pattern with one of these words means the built-in, and not an import that was renamed to
# leave the built-in free, as in `from rich import print as show`.
_BUILT_IN = re.compile(
    r"print|open|eval|exec|compile|input|filter|map|format|any|all|sum|min|max|dict|list|set|type"
    r"|fetch|set(Timeout|Interval|Immediate)|alert|confirm|Date|Error|Promise|Request|Response|URL"
)


class Meaning(NamedTuple):
    """One qualified name that a dotted name may stand for."""

    words: Words
    # How many of the words are a namespace that is open anyway. Using a member is no use of that.
    implied: int = 0


class _Binding(NamedTuple):
    words: Words
    line: int  # Of the import.


class NameResolver:
    """`shared` are the imports that hold for the file though they stand elsewhere."""

    def __init__(self, tree: SyntaxTree, path: str, shared: Sequence[Import] = ()) -> None:
        self._shared = shared
        self.tree = tree
        self._path = path
        self._grammar = tree.grammar
        self._language = NAMESPACES.get(tree.grammar, Namespaces())
        self._scopes = Scopes(tree)
        self._spellings: dict[tuple[Words, bool], set[str]] = {}

    def offsets_of(self, words: Collection[str], *, whole: bool = False) -> list[int]:
        """Where these words stand, and their other spellings."""
        spellings = self.spellings_of(tuple(words), whole=whole)
        aliases = self.tree.offsets_of(spellings.difference(words), whole=True)
        return sorted([*self.tree.offsets_of(words, whole=whole), *aliases])

    def spellings_of(self, words: Words, *, whole: bool) -> set[str]:
        """These words, and the names that imports give to anything with one in it."""
        if (words, whole) not in self._spellings:
            # A word that is only ever called stands in no import, and those need not be read.
            is_called = whole and all(self._is_only_called(word) for word in words)
            self._spellings[words, whole] = set(words) | {
                local.partition(".")[0]
                for each in ([] if is_called else self._imports)
                for member, local in each.bindings
                if local and any(has_word(f"{each.module} {member}", w, whole=whole) for w in words)
            }
        return self._spellings[words, whole]

    def uses_of(self, words: Collection[str]) -> Iterator[DottedName]:
        """Each whole dotted name that may stand for something with one of the words in it."""
        end = 0
        for node in self.tree.nodes_at(self.offsets_of(words)):
            for reading in node.readings() if node.span[0] >= end else ():
                if dotted.is_name(reading) and (name := dotted.dotted_name(reading)):
                    end = name.end
                    yield name
            if name := dotted.destructured_name(node):
                yield name

    def meanings(self, name: DottedName) -> list[Meaning]:
        """The names by which people may refer to what a name stands for. A local has none."""
        if self._grammar not in NAMESPACES:
            return []
        full = list(self._resolved(name, _MAX_ALIAS_DEPTH))
        if self._grammar == "csharp" and any(n.kind == "attribute" for n in name.head.ancestors()):
            full += [Meaning((*words[:-1], f"{words[-1]}Attribute"), n) for words, n in full]
        known = (each.words for each in full if not each.implied)
        return [*full, *(Meaning(short) for words in known for short in self._short_forms(words))]

    def is_written_as(self, node: SyntaxNode, wanted: Words) -> bool:
        """Whether a node is the name in a pattern, as the pattern has it or through an import."""
        if not (name := dotted.dotted_name(node)):
            return False
        if name.words == wanted:
            return True
        if name.words[1:] and name.words[-1] != wanted[-1]:
            return False
        if not name.words[1:] and name.words[0] not in (wanted[-1], *self._bound):
            return False
        may_be_short = bool(wanted[1:]) or not (name.words[1:] or _BUILT_IN.fullmatch(wanted[0]))
        is_imported = may_be_short and name.words[0] in self._bound
        return any(
            (words[-len(wanted) :] if is_imported else words) == wanted
            for words, _ in self.meanings(name)
        )

    def _is_only_called(self, word: str) -> bool:
        text = self.tree.text
        return all(text.startswith("(", at + len(word)) for at in find_word(text, word))

    def _resolved(self, name: DottedName, depth: int) -> Iterator[Meaning]:
        first, rest = name.words[0], name.words[1:]
        if name.starts_with_import:
            yield from (Meaning(module + rest) for module in self._module_names(first))
        elif not dotted.is_use(name.head):
            return
        elif found := self._locals(name.head):
            value = dotted.assigned_name(found[0].name, found[0].declaration)
            if value and len(found) == 1 and depth:
                yield from self._resolved(value._replace(words=value.words + rest), depth - 1)
        elif imported := self._imported_as(name.head):
            yield from (Meaning(words + rest) for words in imported)
        else:
            is_prefixed = rest and self._language is SCRIPT and first in SCRIPT.implicit
            is_path = self._grammar == "rust" and first in ("self", "super")
            words = rest if is_prefixed else name.words
            yield Meaning(self._module_names("::".join(words))[0] if is_path else words)
            yield from [Meaning(name.words)] if is_prefixed else ()
            yield from (Meaning(space + words, len(space)) for space in self._open)

    def _locals(self, use: SyntaxNode) -> list[Local]:
        # Rust keeps modules, types and macros apart from variables.
        if self._grammar == "rust" and self.tree.text.startswith(("::", "!"), use.span[1]):
            return []
        found = self._scopes.locals_for(use)
        return [] if use.text in self._bound and any(map(_is_import, found)) else found

    def _module_names(self, module: str, within: str = "") -> list[Words]:
        return [each for each in self._language.module_names(module, self._path, within) if each]

    @cached_property
    def _imports(self) -> list[Import]:
        if self._grammar not in NAMESPACES:
            return []
        # The tree's text is plain code, also where the file's is not.
        found = imports_of(f"code{ENDINGS[self._grammar][0]}", self.tree.text)
        return [each for each in (*found, *self._shared) if each.bindings]

    @cached_property
    def _bound(self) -> dict[str, list[_Binding]]:
        """What each imported name stands for."""
        bound: dict[str, list[_Binding]] = defaultdict(list)
        for each in self._imports:
            modules = self._module_names(each.module, each.within)
            for member, local in each.bindings:
                first, inner = local.partition(".")[0], () if member in _WHOLE else (member,)
                # `import a.b` binds `a`.
                names = [module + inner for module in modules] if first == local else [(first,)]
                bound[first] += [_Binding(words, each.line) for words in names if local]
        if self._grammar == "rust":  # `use std::fs; use fs::read;`
            for bindings in bound.values():
                bindings += [
                    _Binding(outer.words + words[1:], line)
                    for words, line in bindings
                    for outer in bound.get(words[0], ())
                    if words[1:] and outer.words != words
                ]
        return dict(bound)

    def _imported_as(self, use: SyntaxNode) -> list[Words]:
        """What the imports of the nearest function or module that has any make a name."""
        bindings = self._bound.get(use.text, [])
        if self._grammar not in _LOCAL_IMPORTS:
            return [each.words for each in bindings]
        scopes = [self._scope_of_import(use.text, each.line) for each in bindings]
        nearest = next((node for node in use.ancestors() if node in scopes), None)
        return [each.words for each, at in zip(bindings, scopes, strict=True) if at is nearest]

    def _scope_of_import(self, local: str, line: int) -> SyntaxNode:
        text, start = self.tree.text, self._line_starts[line - 1]
        is_at_top = text.startswith(("import", "from", "use", "const"), start)
        return self.tree.root if is_at_top else self._scopes.scope_at(text.find(local, start))

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.tree.text.split("\n")), initial=0))

    @cached_property
    def _open(self) -> list[Words]:
        """The namespaces whose members the file may name on their own."""
        spaces = list(map(split_name, self._language.implicit))
        for each in self._imports:
            if any(member == EVERY_MEMBER for member, _ in each.bindings):
                spaces += self._module_names(each.module, each.within)
        if self._grammar in ("java", "kotlin", "csharp"):
            for package in map(split_name, _PACKAGE.findall(self.tree.text)[:_MAX_PACKAGES]):
                shortest = 1 if self._grammar == "csharp" else len(package)
                spaces += [package[:length] for length in range(shortest, len(package) + 1)]
        return spaces

    def _short_forms(self, words: Words) -> Iterator[Words]:
        """`Thread.sleep` for `java.lang.Thread.sleep`, or `http.Get` for `net/http.Get`."""
        is_standard = words[0] in self._language.roots
        for start, word in enumerate(words[1:], 1):
            if self._language.has_types and word[:1].isupper():
                is_short = is_standard or self._is_package(words[:start])
            elif start + 1 == len(words):
                is_short = words[0] == "builtins"
            elif self._grammar == "go":  # `errors.New` is the standard one, and no other.
                is_short = is_standard or word not in self._language.roots
                is_short = is_short and self._is_package(words[:start])
            else:
                is_short = is_standard and self._grammar in ("python", "rust")
            if is_short:
                yield words[start:]

    def _is_package(self, words: Words) -> bool:
        """Whether a name's first words come from an import, and so are not a variable's."""
        imported = (each.words for bindings in self._bound.values() for each in bindings)
        return self._grammar == "rust" or any(name[: len(words)] == words for name in imported)


def _is_import(local: Local) -> bool:
    """`const fs = require("fs")` is an import, and `except ImportError: json = None` keeps one."""
    declaration = local.declaration
    if declaration.kind == "assignment":
        return any(node.kind == "except_clause" for node in declaration.ancestors())
    return any(_IMPORT_CALL.match(value.text) for value in declaration.field("value"))
