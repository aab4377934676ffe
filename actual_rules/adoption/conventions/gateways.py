"""A library that only one folder imports, and that the rest of a project reaches through it."""

import posixpath
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from actual_rules.adoption.conventions.convention import Convention, listed, shown
from actual_rules.adoption.conventions.project_graph import ProjectGraph
from actual_rules.graph.manifests import declares
from actual_rules.model.text import counted
from actual_rules.system.repository import folders_above

# Clients of something outside the process. Teams wrap these on purpose, so less evidence will do.
_CLIENTS = frozenset(
    """
    sqlalchemy sqlmodel sqlite3 psycopg psycopg2 asyncpg pymysql pymongo motor redis boto3 neo4j
    elasticsearch kafka confluent_kafka pika stripe twilio sendgrid smtplib openai anthropic
    requests httpx aiohttp slack_sdk
    pg mysql2 mongodb mongoose knex kysely typeorm sequelize drizzle-orm better-sqlite3 ioredis
    @prisma/client @supabase/supabase-js @upstash/redis firebase firebase-admin axios ky got
    nodemailer resend kafkajs amqplib bullmq @aws-sdk @anthropic-ai/sdk @slack/web-api
    database/sql gorm.io/gorm github.com/jackc/pgx github.com/jmoiron/sqlx github.com/redis/go-redis
    go.mongodb.org/mongo-driver github.com/aws/aws-sdk-go-v2 github.com/segmentio/kafka-go
    sqlx diesel rusqlite sea_orm tokio_postgres reqwest rdkafka lapin
    java/sql jakarta/persistence javax/persistence org/hibernate org/jooq okhttp3 com/stripe
    org/springframework/jdbc org/springframework/data org/apache/kafka software/amazon/awssdk
    Microsoft/EntityFrameworkCore Dapper Npgsql StackExchange/Redis MongoDB/Driver Stripe
    """.split()  # noqa: SIM905 - as a list it would fill a page
)
_BUILT_IN = frozenset({*sys.stdlib_module_names, "std", "core", "alloc", "crate", "java", "javax"})
_VAGUE = ("", "api", "client", "com", "common", "core", "io", "lib", "org", "types", "utils")
_MIXED_FOLDERS = ("common", "helpers", "lib", "shared", "util", "utils")
_MAX_SHARE_OF_PROJECT = 0.45
_MAX_SHARE_FOR_A_CLIENT = 0.65
_MIN_OUTSIDE_FILES = 4


class _Support(NamedTuple):
    """The least evidence that will do."""

    importers: int  # Files that import the library.
    users: int  # Other files that import their folder.
    density: (
        float  # The importers' share of that folder: is it about the library, or about many things?
    )


_FOR_A_CLIENT = (_Support(3, 3, 0.2), _Support(1, 8, 0.2), _Support(5, 0, 0.5))
_FOR_A_FOLDER_NAMED_SO = (_Support(3, 3, 0.0),)  # The folder bears the library's name.
_FOR_ANY = (_Support(5, 5, 0.5),)


def find_gateways(graph: ProjectGraph) -> Iterator[Convention]:
    importers: dict[str, set[str]] = defaultdict(set)
    for module, paths in graph.importers.items():
        if library := _library(graph, module):
            importers[library] |= paths
    homes: dict[str, dict[str, set[str]]] = defaultdict(dict)
    for library, paths in sorted(importers.items()):
        home = _home(graph, library, paths)
        if _is_supported(graph, library, paths, home):
            homes[home][library] = paths
    return (_convention(graph, home, libraries) for home, libraries in homes.items())


def _library(graph: ProjectGraph, module: str) -> str | None:
    enclosing = folders_above(f"{module}/")[1:]
    if client := next((name for name in enclosing if name in _CLIENTS), None):
        return client
    if graph.language.name in ("go", "java"):
        is_foreign = (
            "." in enclosing[0] if graph.language.name == "go" else enclosing[0] not in _BUILT_IN
        )
        return enclosing[:3][-1] if is_foreign else None
    if graph.language.name == "csharp":
        return next((n for n in enclosing if graph.spelt(n) in graph.project.dependencies), None)
    name = enclosing[:2][-1] if module.startswith("@") else enclosing[0]
    return name if declares(graph.project.dependencies, name) else None


def _home(graph: ProjectGraph, library: str, paths: set[str]) -> str:
    """The smallest place that holds every importer, or a folder above that bears their name."""
    common = posixpath.commonpath(list(paths))
    home = posixpath.splitext(common)[0] if len(paths) == 1 else common
    if posixpath.basename(home) in ("index", "__init__", "mod") or graph.language.name == "go":
        home = posixpath.dirname(common) if len(paths) == 1 else common
    above = (each for each in folders_above(home) if len(each) > len(graph.project.path))
    return next((each for each in above if _is_named_after(each, library)), home)


def _is_named_after(place: str, library: str) -> bool:
    name = posixpath.basename(place).lower()
    return name not in _VAGUE and name in re.split(r"[/@]|^io|^py|js$|[_-]sdk$", library.lower())


def _users(graph: ProjectGraph, home: str) -> set[str]:
    return graph.users[home].difference(graph.under[home])


def _is_supported(graph: ProjectGraph, library: str, paths: set[str], home: str) -> bool:
    size, total = len(graph.under[home]), len(graph.files)
    share = _MAX_SHARE_FOR_A_CLIENT if library in _CLIENTS else _MAX_SHARE_OF_PROJECT
    if size > share * total or total - size < _MIN_OUTSIDE_FILES:
        return False
    # Only views import a widget library, and nobody decided that.
    is_for_views = 2 * sum(path.endswith((".tsx", ".jsx")) for path in paths) > len(paths)
    levels = (
        *(_FOR_A_CLIENT if library in _CLIENTS else ()),
        *(_FOR_A_FOLDER_NAMED_SO if _is_named_after(home, library) else ()),
        *(() if is_for_views or posixpath.basename(home) in _MIXED_FOLDERS else _FOR_ANY),
    )
    users = len(_users(graph, home))
    return any(
        len(paths) >= max(each.importers, each.density * size) and users >= each.users
        for each in levels
    )


def _convention(graph: ProjectGraph, home: str, libraries: dict[str, set[str]]) -> Convention:
    inside, users = graph.under[home], len(_users(graph, home))
    is_file = posixpath.splitext(inside[0])[0] == home and len(inside) == 1
    places = [path for path in inside if not path.startswith(f"{home}/")]
    name = shown(inside[0] if is_file else home)
    names = [graph.spelt(library) for library in libraries]
    importers = len(set().union(*libraries.values()))
    who = "The only file that imports" if importers == 1 else f"All {importers} files that import"
    used = f", which {counted(users, 'other file')} import{'s' * (users == 1)}" if users else ""
    return Convention(
        f"gateway/{home}",
        importers * min(users or 1, 10 * importers) * (1 if _CLIENTS.isdisjoint(libraries) else 4),
        f"Only `{name}` Imports {listed(names)}",
        f"Import {listed(names, 'or')} outside `{name}`. Use what it offers, or add to it.",
        f"{who} {listed(names, 'or')} {'is' if importers == 1 else 'are'} "
        f"{'' if is_file else 'in '}`{name}`{used}.",
        tuple(
            {"forbid": {"import": each}, "bad": graph.language.statement.format(each)}
            for each in names
        ),
        graph.project.path,
        apart_from=(*places, *([] if is_file else [home])),
    )
