"""Reading and changing the user's config file. No message quotes a value, which may be a key."""

import contextlib
import hashlib
import os
from collections.abc import Container, Iterator, Sequence
from typing import Any

import yaml
from pydantic import ValidationError

from actual_rules.model.errors import ActualError, ParseError
from actual_rules.model.user_config import UserConfig
from actual_rules.parsing.data.yaml_entries import YamlEntries
from actual_rules.parsing.data.yaml_text import parse_yaml
from actual_rules.system.files import MEBIBYTE, read_text, write_private
from actual_rules.system.git import origin_url
from actual_rules.system.locations import user_config_file
from actual_rules.system.locking import locked

_KIND = "config"
_KEYS = frozenset({*UserConfig.model_fields, "cursor_model"})
_LOCK_SECONDS = 30


def load_user_config(keys: Container[str] = _KEYS) -> UserConfig:
    """The settings, or the defaults when there is no file. Only `keys` are read and checked."""
    with _faults_named():
        stored = parse_yaml(_entries().only(keys), _KIND)
        try:
            return UserConfig.model_validate(stored.value or {})
        except ValidationError as error:
            raise stored.invalid(error, _KIND) from None


def update_user_config(*path: str, value: object) -> None:
    """Store plain data at `path`, a key and any keys inside it; `None` removes what is there.

    For example `update_user_config("sticky_repo_scope", repository_key(root), value={...})`.
    Every other entry keeps its text, and concurrent writers take turns.
    """
    checked_setting(path, value)
    with locked(user_config_file(), _LOCK_SECONDS), _faults_named():
        entries = _entries()
        if inner := path[1:]:
            value = _with_value(_typed_value(entries, path[0]), inner, value)
        data = entries.replaced(path[0], value).encode()
        if len(data) > MEBIBYTE:
            raise ActualError(
                f"{user_config_file()} would outgrow its limit of {MEBIBYTE:,} bytes",
                "Run `actual cache clear`.",
            )
        write_private(user_config_file(), data, durable=True)


def drop_stored_caches() -> None:
    """Remove the caches that earlier releases kept inside the file."""
    with _faults_named():
        entries = _entries()
    for key in ("cached_analysis", "cached_tailoring"):
        if key in entries:
            update_user_config(key, value=None)


def ensure_user_config() -> str:
    """The file's path. It is created if need be, so that an editor finds it owner-only."""
    path = user_config_file()
    if not os.path.exists(path):
        with contextlib.suppress(OSError), locked(path, _LOCK_SECONDS):
            if not os.path.exists(path):
                write_private(path, b"")
    return path


def checked_setting(path: Sequence[str], value: object) -> UserConfig:
    """The defaults with one value set, which is thereby checked and given its type."""
    try:
        return UserConfig.model_validate(_with_value(None, path, value) or {})
    except ValidationError as error:
        raise ActualError(f"`{'.'.join(path)}`: {error.errors()[0]['msg']}") from None


def repository_key(root: str) -> str:
    """What the per-repository maps call a repository: a hash of its origin, else of its path."""
    return hashlib.sha256(os.fsencode(origin_url(root) or root)).hexdigest()


def _entries() -> YamlEntries:
    try:
        return YamlEntries(read_text(user_config_file()), _KIND)
    except (FileNotFoundError, NotADirectoryError):
        return YamlEntries("", _KIND)


def _typed_value(entries: YamlEntries, key: str) -> Any:
    text = entries.only({key})
    parse_yaml(text, _KIND)  # It refuses tags and runaway aliases, with a line.
    return (yaml.safe_load(text) or {}).get(key)


def _with_value(stored: object, path: Sequence[str], value: object) -> object:
    if not path:
        return value
    mapping = dict(stored) if isinstance(stored, dict) else {}
    mapping[path[0]] = _with_value(mapping.get(path[0]), path[1:], value)
    if mapping[path[0]] is None:
        del mapping[path[0]]
    return mapping or None


@contextlib.contextmanager
def _faults_named() -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        raise error.in_file(user_config_file()) from None
