"""Sync, lint, coverage, import and adr-bot."""

from benchmarks.fixtures import ours, peers
from benchmarks.fixtures.content import Decision, Size, application
from benchmarks.job import LARGE, LARGE_TREE, MEDIUM, SMALL, Job, Run
from benchmarks.jobs.steps import COLD_CACHE, FROM_NOTHING, edited, ran, wrote
from benchmarks.targets import FasterThan, TimesThatOf, WithinMegabytes, WithinStarts

_ALL = (SMALL, MEDIUM, LARGE)
_WIDE = Size(425, 100_000)
_APP, _LARGE_APP = Size(0, 10_000), Size(0, 100_000)
_FIRST = f"{Decision(0).slug}.md"

_SCOPED_OUTPUT = (".cursor/rules/*.mdc", "$lastCall")
_SYNC = Run("actual sync", writes=_SCOPED_OUTPUT)
_RULESYNC = Run("rulesync generate", fixture=peers.rulesync, writes=_SCOPED_OUTPUT)
_RULER = Run(
    "ruler apply --no-mcp --no-gitignore --no-backup --no-skills --local-only",
    fixture=peers.ruler,
    writes=("CLAUDE.md", "$lastCall"),
)

_VALIDATE = Run("actual rules validate", "($documents documents")
_APM = Run("apm compile --validate", "$documents instructions", peers.apm)
# agnix says nothing of the files that it read, so it gets one fault to find.
_AGNIX = Run(
    "agnix .",
    "zz-broken.md",
    peers.claude_rules,
    exit_code=1,
    once=(wrote(".claude/rules/zz-broken.md", '---\npaths: ["[oops"]\n---\n# Broken\n'),),
)
_REWORD = ("out of this", "$session out of this")
_RESCOPE = ("paths: [", 'paths: ["$session/**", ')

_ADR_BOT = Run(
    "actual adr-bot --force --no-tui --no-tailor",
    fixture=application,
    writes=(".actual/rules/*.md", "### Rules"),
)


def _after_edit(name: str, change: tuple[str, str]) -> Job:
    return Job(
        name,
        _VALIDATE._replace(each=(edited(f".actual/rules/{_FIRST}", *change),)),
        (_AGNIX._replace(each=(edited(f".claude/rules/{_FIRST}", *change),)),),
        targets=(FasterThan("agnix", 1, LARGE),),
    )


JOBS = (
    Job(
        "sync from nothing",
        _SYNC._replace(each=FROM_NOTHING),
        (_RULESYNC._replace(each=FROM_NOTHING),),
        targets=(*(FasterThan("rulesync", 2, size) for size in _ALL), WithinMegabytes(300, LARGE)),
    ),
    Job(
        "sync, nothing changed",
        _SYNC,
        (_RULER,),
        targets=(*(FasterThan("ruler", 2, size) for size in _ALL), WithinMegabytes(300, LARGE)),
    ),
    Job(
        "sync, header-less, from nothing",
        Run(
            "actual sync", fixture=ours.generated, writes=("AGENTS.md", "Adopt"), each=FROM_NOTHING
        ),
    ),
    Job(
        "sync --check",
        Run("actual sync --check", once=(ran("actual sync"),)),
        (Run("rulesync generate --check", fixture=peers.rulesync, once=(ran(_RULESYNC.command),)),),
        sizes=(SMALL, MEDIUM),
    ),
    Job(
        "validate, cold cache",
        _VALIDATE._replace(each=COLD_CACHE),
        (_APM, _AGNIX),
        targets=(FasterThan("apm", 2, MEDIUM),),
    ),
    _after_edit("validate after editing a rule", _REWORD),
    _after_edit("validate after editing a header", _RESCOPE),
    Job("validate, nothing changed", _VALIDATE, (_AGNIX,)),
    Job(
        "validate with checks, cold cache",
        _VALIDATE._replace(fixture=ours.checked, each=COLD_CACHE),
    ),
    Job(
        "validate, large tree, cold cache",
        _VALIDATE._replace(fixture=ours.mixed, each=COLD_CACHE),
        sizes=(_WIDE, LARGE_TREE),
    ),
    Job(
        "validate, header-less, cold cache",
        _VALIDATE._replace(fixture=ours.generated, each=COLD_CACHE),
    ),
    Job(
        "coverage",
        Run("actual rules coverage", "in $documents documents", ours.mixed),
        sizes=(SMALL, _WIDE, LARGE_TREE),
        targets=(WithinStarts(200, _WIDE),),
    ),
    Job(
        "import",
        Run(
            "actual rules import",
            "are read in place",
            peers.claude_rules,
            each=FROM_NOTHING,
        ),
    ),
    Job(
        "adr-bot, first run",
        _ADR_BOT._replace(each=FROM_NOTHING),
        sizes=(Size(0, 100), _APP, _LARGE_APP),
        targets=(
            WithinStarts(500, _APP),
            WithinMegabytes(500, _APP),
            # Ten times the files, and a fifth more for noise.
            TimesThatOf(12, "adr-bot, first run", _APP, _LARGE_APP),
        ),
    ),
    Job(
        "adr-bot, repeat run",
        _ADR_BOT,
        sizes=(Size(0, 100), _APP, _LARGE_APP),
        targets=(WithinStarts(100, _APP),),
    ),
)
