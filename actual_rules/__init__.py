"""Keeps AI coding agents inside a team's architecture.

Start with `load`, and hand its result to the other functions. docs/api.md has examples.
Each name is imported on first use, because hooks import this package on every file read.
"""

__version__ = "1.1.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from actual_rules.adoption.adopt import Adoption as Adoption
    from actual_rules.adoption.adopt import adopt as adopt
    from actual_rules.adoption.tailoring.protocol import Tailor as Tailor
    from actual_rules.adoption.tailoring.protocol import TailorAnswer as TailorAnswer
    from actual_rules.adoption.tailoring.protocol import TailorRequest as TailorRequest
    from actual_rules.advisor.local import ask as ask
    from actual_rules.advisor.records import Answer as Answer
    from actual_rules.briefing.brief import Brief as Brief
    from actual_rules.briefing.brief import BriefLimits as BriefLimits
    from actual_rules.briefing.brief import brief as brief
    from actual_rules.checks.architecture.overview import import_graph as import_graph
    from actual_rules.enforcing.enforce import Enforcement as Enforcement
    from actual_rules.enforcing.enforce import enforce as enforce
    from actual_rules.enforcing.scorecard import Scorecard as Scorecard
    from actual_rules.enforcing.scorecard import scorecard as scorecard
    from actual_rules.enforcing.todo import unchecked_rules as unchecked_rules
    from actual_rules.gates.diffs import check_diff as check_diff
    from actual_rules.gates.plans import check_plan as check_plan
    from actual_rules.gates.trials import CheckTrial as CheckTrial
    from actual_rules.gates.trials import try_check as try_check
    from actual_rules.gates.whole_tree import check_tree as check_tree
    from actual_rules.graph.architecture import Architecture as Architecture
    from actual_rules.importing.amend import amend as amend
    from actual_rules.importing.plan import import_rules as import_rules
    from actual_rules.index.ruleset import RuleSet as RuleSet
    from actual_rules.index.ruleset import load as load
    from actual_rules.linting.validate import Validation as Validation
    from actual_rules.linting.validate import validate as validate
    from actual_rules.model.errors import ActualError as ActualError
    from actual_rules.model.records import Decision as Decision
    from actual_rules.model.records import Document as Document
    from actual_rules.model.records import Problem as Problem
    from actual_rules.model.records import Rule as Rule
    from actual_rules.model.records import Scope as Scope
    from actual_rules.model.verdicts import Case as Case
    from actual_rules.model.verdicts import Judge as Judge
    from actual_rules.model.verdicts import Opinion as Opinion
    from actual_rules.model.verdicts import Report as Report
    from actual_rules.renderers.sync import SyncPlan as SyncPlan
    from actual_rules.renderers.sync import sync as sync
    from actual_rules.runners.calls import ModelCalls as ModelCalls
    from actual_rules.runners.calls import model_calls as model_calls
    from actual_rules.selectors.selection import Selection as Selection
    from actual_rules.selectors.selection import select as select

_EXPORTS = {
    "adoption.adopt": ("Adoption", "adopt"),
    "adoption.tailoring.protocol": ("Tailor", "TailorAnswer", "TailorRequest"),
    "advisor.local": ("ask",),
    "advisor.records": ("Answer",),
    "briefing.brief": ("Brief", "BriefLimits", "brief"),
    "checks.architecture.overview": ("import_graph",),
    "enforcing.enforce": ("Enforcement", "enforce"),
    "enforcing.scorecard": ("Scorecard", "scorecard"),
    "enforcing.todo": ("unchecked_rules",),
    "runners.calls": ("ModelCalls", "model_calls"),
    "gates.diffs": ("check_diff",),
    "gates.plans": ("check_plan",),
    "gates.trials": ("CheckTrial", "try_check"),
    "gates.whole_tree": ("check_tree",),
    "graph.architecture": ("Architecture",),
    "importing.amend": ("amend",),
    "importing.plan": ("import_rules",),
    "linting.validate": ("Validation", "validate"),
    "model.errors": ("ActualError",),
    "model.records": ("Decision", "Document", "Problem", "Rule", "Scope"),
    "model.verdicts": ("Case", "Judge", "Opinion", "Report"),
    "renderers.sync": ("SyncPlan", "sync"),
    "index.ruleset": ("RuleSet", "load"),
    "selectors.selection": ("Selection", "select"),
}
__all__ = [name for names in _EXPORTS.values() for name in names]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _EXPORTS.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
