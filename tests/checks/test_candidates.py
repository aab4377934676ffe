"""A search looks only at some nodes, and must find what a look at every node would."""

import random

from actual_rules.checks.source import Source
from actual_rules.checks.syntax.conditions import Condition
from actual_rules.checks.syntax.rules import SyntaxRule
from actual_rules.checks.syntax.tree import descendants

CODE = """
import { sum } from "größe";
enum Size { Small = 1, Large }
function total(rows, rate = 2) {
  // Nothing to add.
  if (rows == null) { return 0; log("never"); }
  for (const row of rows) { rate = rate + sum(row.price, (row.tax ? 1 : 0)); }
  const each = (row) => { if (row.id === 3) throw new Error("id"); return sum(row) == 1; };
  return rows.map(each).length + 1;
}
total([1, 2] 3);
"""
KINDS = (
    *("identifier", "number", "string", "comment", "arguments", "call_expression", "ERROR"),
    *("binary_expression", "statement_block", "return_statement", "expression_statement"),
    *("if_statement", "arrow_function", "class_body", "jsx_element", "arguments > number"),
)
PATTERNS = ("$A == $B", "$A = $A + $B", "sum($$$)", "$F($A)", "return $A", "row.$P", "$A + 1")


def random_rule(chance, depth):
    def selector():
        if chance.random() < 0.7:
            return {"kind": chance.choice(KINDS)}
        return {"pattern": chance.choice(PATTERNS)}

    rule = selector() if chance.random() < 0.6 else {"any": [selector() for _ in range(4)]}
    if depth:
        relation = chance.choice(["inside", "has", "follows", "precedes"])
        stop = chance.choice(["neighbor", "neighbor", "end", "end", selector()])
        related = {relation: {**random_rule(chance, chance.randrange(depth)), "stopBy": stop}}
        rule |= {"not": related} if chance.random() < 0.2 else related
    return rule


def spans(rule):
    found = SyntaxRule(rule, "typescript", "tsx").find(Source("a.ts", CODE).names)
    return sorted((node.span, node.kind) for node in found)


def test_the_candidates_hold_every_match(monkeypatch):
    chance = random.Random(0)
    rules = [random_rule(chance, 2) for _ in range(300)]
    found = list(map(spans, rules))

    monkeypatch.setattr(
        Condition, "candidates", lambda _, search, __: descendants(search.tree.root)
    )

    assert sum(map(bool, found)) > 50
    for rule, each in zip(rules, found, strict=True):
        assert each == spans(rule), rule
