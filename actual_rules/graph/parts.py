"""The parts of a repository that an architecture check names. A brief reads these too."""

import posixpath
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from actual_rules.graph.paths import folder_of, name_of, upwards
from actual_rules.model.records import Glob
from actual_rules.parsing.globs import compile_globs

if TYPE_CHECKING:
    from actual_rules.graph.sources import Sources

# These speak for their folder, and are no part beside its other files.
_FOLDER_FILES = ("__init__", "index", "mod")


def anchored(pattern: str, root: str = "") -> list[Glob]:
    """Globs that start at `root`, and name folders rather than all that is in them."""
    return compile_globs(f"/{pattern.strip().rstrip('/').removesuffix('/**')}", root)


def as_list(value: str | Sequence[str]) -> list[str]:
    return [value] if isinstance(value, str) else list(value)


class Parts:
    """The folders, or files, that some globs name. Raises `ParseError` for a bad glob.

    A name may leave out a file's ending. `features/*` names folders, or files if there are none.
    """

    def __init__(self, patterns: Sequence[str], root: str) -> None:
        self.globs = [glob for pattern in patterns for glob in anchored(pattern, root)]
        self._by_folder: dict[str, str | None] = {}

    def holding(self, path: str, sources: "Sources | None" = None) -> str | None:
        """The part that a file belongs to. Without `sources`, `*` is taken to name folders."""
        if part := self._outermost(folder_of(path)):
            return part
        stem = posixpath.splitext(path)[0]
        named = (glob for glob in self.globs if glob.matches(stem) or glob.matches(path))
        return stem if any(_names_file(glob, stem, sources) for glob in named) else None

    def _outermost(self, folder: str) -> str | None:
        if folder not in self._by_folder:
            above = reversed(upwards(folder)[:-1])
            named = (each for each in above if any(glob.matches(each) for glob in self.globs))
            self._by_folder[folder] = next(named, None)
        return self._by_folder[folder]


def _names_file(glob: Glob, stem: str, sources: "Sources | None") -> bool:
    # Rust keeps a module's own code in `a.rs`, beside its folder `a`.
    if "*" not in name_of(glob.text) or (sources and stem in sources.folders):
        return True
    if name_of(stem) in _FOLDER_FILES:
        return False
    return not glob.text.endswith("*") or bool(sources and sources.memo(_is_flat, sources, glob))


def _is_flat(sources: "Sources", glob: Glob) -> bool:
    return not any(map(glob.matches, sources.folders))


class Layer(NamedTuple):
    name: str  # As the check writes it.
    rank: int  # 0 is the top.
    container: str  # The folder whose order it is in.

    def may_import(self, other: "Layer") -> bool:
        return other == self or other.rank > self.rank or other.container != self.container


class LayerOrder:
    """The options of a `layers` check. Layers of one rank are written `a | b`."""

    def __init__(self, options: Mapping[str, Any], root: str) -> None:
        containers = [each.strip().strip("/") for each in as_list(options.get("containers", ()))]
        self._containers = Parts(containers, root) if containers else None
        self.layers = [
            Layer(name.strip(), rank, "")
            for rank, names in enumerate(as_list(options["layers"]))
            for name in names.split("|")
        ]
        self.patterns = {
            layer: [f"{container}/{layer.name}" for container in containers] or [layer.name]
            for layer in self.layers
        }
        self._parts = {layer: Parts(each, root) for layer, each in self.patterns.items()}

    def layer_of(self, path: str, sources: "Sources | None" = None) -> Layer | None:
        """One layer's folder may lie inside another's, and the innermost counts."""
        places = {layer: each.holding(path, sources) or "" for layer, each in self._parts.items()}
        layer = max(places, key=lambda each: len(places[each]))
        if not (place := places[layer]):
            return None
        above = place.rsplit("/", layer.name.removesuffix("/**").count("/") + 1)[0]
        return layer._replace(container=above) if self._containers else layer
