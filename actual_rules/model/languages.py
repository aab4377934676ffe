"""The languages that a scope can name, and how their files' paths end (in lower case)."""

from functools import lru_cache

_TABLE = {
    "astro": ".astro",
    "c": ".c .h",
    "clojure": ".clj .cljs .cljc .edn",
    "cpp c++": ".cpp .cc .cxx .c++ .hpp .hh .hxx .h",
    "csharp c# cs": ".cs .csx",
    "css": ".css",
    "dart": ".dart",
    "dockerfile docker": "/dockerfile .dockerfile",
    "elixir": ".ex .exs",
    "erlang": ".erl .hrl",
    "fsharp f#": ".fs .fsi .fsx",
    "go golang": ".go",
    "graphql": ".graphql .gql",
    "groovy": ".groovy .gradle",
    "haskell": ".hs",
    "html": ".html .htm",
    "java": ".java",
    "javascript js": ".js .jsx .mjs .cjs",
    "json": ".json .jsonc",
    "jsx": ".jsx",
    "julia": ".jl",
    "kotlin kt": ".kt .kts",
    "less": ".less",
    "lua": ".lua",
    "makefile make": "/makefile .mk",
    "markdown md": ".md .mdx",
    "nix": ".nix",
    "objective-c objc": ".m .mm .h",
    "ocaml": ".ml .mli",
    "perl": ".pl .pm",
    "php": ".php",
    "powershell": ".ps1 .psm1 .psd1",
    "protobuf proto": ".proto",
    "python py": ".py .pyi",
    "r": ".r",
    "ruby rb": ".rb .rake",
    "rust rs": ".rs",
    "scala": ".scala .sc",
    "scss sass": ".scss .sass",
    "shell bash sh": ".sh .bash .zsh",
    "solidity": ".sol",
    "sql": ".sql",
    "svelte": ".svelte",
    "swift": ".swift",
    "terraform hcl": ".tf .tfvars .hcl",
    "toml": ".toml",
    "tsx": ".tsx",
    "typescript ts": ".ts .tsx .mts .cts",
    "vue": ".vue",
    "xml": ".xml",
    "yaml yml": ".yaml .yml",
    "zig": ".zig",
}

_NOT_PROGRAMS = {
    *("css", "dockerfile", "graphql", "html", "json", "less", "makefile", "markdown", "nix"),
    *("powershell", "protobuf", "scss", "shell", "sql", "terraform", "toml", "xml", "yaml"),
}
_OTHER_PROGRAMS = (".vb", ".pyx", ".coffee", ".elm", ".nim", ".cr", ".gleam", ".razor", ".cshtml")

# Each accepted spelling, to the language's own name.
LANGUAGE_NAMES = {name: names.split()[0] for names in _TABLE for name in names.split()}
ENDINGS = {names.split()[0]: tuple(endings.split()) for names, endings in _TABLE.items()}


def languages_of(path: str) -> list[str]:
    _, dot, ending = path.rpartition("/")[2].lower().rpartition(".")
    return list(_languages_ending_in(f"{dot or '/'}{ending}"))


@lru_cache(maxsize=1024)
def _languages_ending_in(ending: str) -> tuple[str, ...]:
    return tuple(language for language, endings in ENDINGS.items() if ending in endings)


def is_program(path: str, text: str = "") -> bool:
    """Whether a file is code that can import modules, and not data, markup or a shell script."""
    if languages := languages_of(path):
        return _NOT_PROGRAMS.isdisjoint(languages) and not path.endswith((".gradle", ".edn"))
    shebang = text[:200].partition("\n")[0] if text.startswith("#!") else ""
    return path.lower().endswith(_OTHER_PROGRAMS) or (bool(shebang) and "sh" not in shebang)
