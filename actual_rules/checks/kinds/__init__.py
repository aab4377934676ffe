"""The kinds of check. A module here is named after its YAML key, and defines `MATCHER`."""

import keyword
import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from actual_rules.checks.matcher import Matcher


def kind_names() -> list[str]:
    files = (os.path.splitext(name) for folder in __path__ for name in os.listdir(folder))
    return sorted(name.rstrip("_") for name, ending in files if ending == ".py" and name[0] != "_")


def matcher_type(kind: str) -> "type[Matcher]":
    """Kinds are imported on first use, since most bring a native library of their own."""
    module = f"{kind}_" if keyword.iskeyword(kind) else kind
    found: type[Matcher] = import_module(f"{__name__}.{module}").MATCHER
    return found
