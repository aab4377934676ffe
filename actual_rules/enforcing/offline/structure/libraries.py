"""The outside libraries that a rule means by a name such as "EF Core", or by "the database"."""

import re
import sys

from actual_rules.enforcing.area import Repository

_DATABASE = {
    "typescript": "@prisma/client drizzle-orm typeorm mongoose mongodb knex kysely sequelize pg"
    " postgres mysql2 better-sqlite3",
    "python": "sqlalchemy sqlmodel django.db psycopg psycopg2 asyncpg sqlite3 pymongo peewee",
    "rust": "sqlx diesel diesel_async sea_orm rusqlite tokio_postgres mongodb",
    "csharp": "Microsoft.EntityFrameworkCore Dapper Npgsql Microsoft.Data.SqlClient MongoDB",
}
_WEB = {
    "typescript": "express fastify hono koa next",
    "python": "fastapi starlette flask django.http rest_framework",
    "rust": "axum actix_web rocket warp",
    "csharp": "Microsoft.AspNetCore",
}
_CLIENTS = {
    "typescript": "axios ky got node-fetch undici",
    "python": "requests httpx aiohttp urllib.request",
    "rust": "reqwest hyper ureq",
    "csharp": "System.Net.Http RestSharp",
}
_UI = {
    "typescript": "react react-dom react-native vue svelte solid-js preact @angular",
    "python": "tkinter PyQt5 PyQt6 PySide6 streamlit textual",
    "rust": "tauri egui iced gpui ratatui leptos yew",
    "csharp": "Avalonia System.Windows Microsoft.UI Microsoft.Maui",
}
_FILES = {"typescript": "fs", "python": "shutil", "rust": "std::fs tokio::fs"}
_NODE = {"typescript": "fs path os child_process net http https worker_threads crypto stream"}
_MORE_OF_NODE = "util url events assert buffer zlib readline module process timers async_hooks"
# What comes with a language, as patterns of imports.
BUILT_IN = {
    "typescript": (*_NODE["typescript"].split(), *_MORE_OF_NODE.split(), "./**", "../**"),
    "rust": ("std", "core", "alloc", "crate", "[A-Z]*", "[uif][0-9]*", "[ui]size", "str"),
    "csharp": ("System",),
}
_BY_WORDS = [
    (
        r"(?:raw )?(?:database|db|sql|orm|persistence|querie)(?: driver| client| session| table)?",
        [_DATABASE],
    ),
    (r"http|web|(?:web|http) framework|transport", [_WEB]),
    (r"network(?:ing)?|http client", [_CLIENTS]),
    (r"g?ui(?: framework| toolkit)?", [_UI]),
    (r"framework", [_WEB, _UI, _DATABASE]),
    (r"file ?system|disk", [_FILES]),
    (r"i/?o", [_FILES, _CLIENTS, _DATABASE]),
    (r"async(?: runtime)?|runtime", [{"rust": "tokio async_std smol"}]),
    (r"node(?:\.?js)?(?:[ -]only)?(?: built-?in| core)?", [_NODE]),
    (r"ef(?: ?core)?|entity ?framework(?: ?core)?", [{"csharp": "Microsoft.EntityFrameworkCore"}]),
    (r"asp\.net(?: core)?", [{"csharp": "Microsoft.AspNetCore"}]),
    (r"prisma(?: client)?", [{"typescript": "@prisma/client"}]),
    (r"drizzle", [{"typescript": "drizzle-orm"}]),
    (r"react", [{"typescript": "react react-dom"}]),
    (r"vs ?code", [{"typescript": "vscode"}]),
    (r"actix", [{"rust": "actix_web"}]),
]
_FAMILIES = [(re.compile(f"(?:{words})s?", re.IGNORECASE), each) for words, each in _BY_WORDS]
_FEW = 3
_STANDARD = re.compile(r"node:[\w/*]+|(?:std|core|alloc)::\w+|(?:System|Microsoft)(?:\.[\w*]+)+")
# The languages that can spell a module's name with each sign.
_SIGNS = (
    ("::", ("rust",)),
    ("[@/:]", ("typescript",)),
    ("-", ("typescript", "rust", "python")),
    (r"^[A-Z]\w*\.", ("csharp",)),
)


def family(words: str, language: str, repository: Repository) -> list[str]:
    """The usual libraries of a sort. Where there are many, those that the repository has."""
    groups = next((each for pattern, each in _FAMILIES if pattern.fullmatch(words)), [])
    names = [name for group in groups for name in group.get(language, "").split()]
    return [each for each in names if len(names) <= _FEW or is_library(each, repository)]


def is_library(module: str, repository: Repository) -> bool:
    """Whether a manifest declares it, or a language comes with it."""
    first = module if module[0] == "@" else re.split(r"[/.:]", module)[0]
    prefix = re.sub(r"[.*/]+$", "", module).lower()
    starts = (prefix,) if module.endswith("*") else (f"{prefix}.", f"{prefix}/")
    return bool(
        _STANDARD.fullmatch(module)
        or module in sys.stdlib_module_names
        or module in _NODE["typescript"].split()
        or repository.declares(module)
        or (first.islower() and re.search(r"/|::|^django\.", module) and repository.declares(first))
        or any(each.startswith(starts) for each in repository.dependencies)
    )


def spelt_for(module: str, language: str) -> str | None:
    """A library's name as code in a language imports it, if it can."""
    languages = next((each for sign, each in _SIGNS if re.search(sign, module)), (language,))
    name = re.sub(r"(?<=\w)(?:/|\.|::)\*{0,2}$", "", module)
    if language not in languages:
        return None
    if language == "csharp":
        return name if name[0].isupper() else None
    return name.lower() if language == "typescript" else name.lower().replace("-", "_")
