"""Scripted judges, and the reference plugin's side of a hook."""

import json
import re

from actual_rules import Opinion
from actual_rules.judge.prompt import CHECK_WORD


def asked_rules(request):
    """Each rule's wording, by its number."""
    block = re.search(r"(?s)<(rules-\w+)>\n(.*)\n</\1>", request.text)[2]
    return {int(number): wording for number, wording in re.findall(r"(?m)^(\d+) (.*)$", block)}


def shown_text(request):
    return re.search(r"(?s)<((?:diff|plan)-\w+)>\n(.*)\n</\1>", request.text)[2]


def ruling(statement, text):
    """A rule is broken by a line, unless an unchanged one, with the word that the rule quotes."""
    word = statement.partition("`")[2].partition("`")[0] or "\0"
    lines = (line for line in text.split("\n") if word in line and line[0] not in " -@")
    span = next(lines, "")
    return ("conflicting", span, f"It uses {word}") if span else ("conforming", "", "")


def model_answer(faults, unbroken):
    faults = [{"path": "", "line": 0, "reason": ""} | fault for fault in faults]
    return {"check_word": CHECK_WORD, "faults": faults, "unbroken": list(map(str, unbroken))}


def judge_by_word(request):
    faults, unbroken = [], []
    for number, wording in asked_rules(request).items():
        _, span, reason = ruling(wording, shown_text(request))
        if span:
            faults.append({"rules": [number], "kind": "clear", "quote": span, "reason": reason})
        else:
            unbroken.append(number)
    return model_answer(faults, unbroken)


def always(kind, span="", **place):
    """Finds a fault of this kind for every rule."""

    def judge(request):
        fault = {"kind": kind, "quote": span, **place}
        faults = [fault | {"rules": [n], "reason": f"Rule {n}."} for n in asked_rules(request)]
        return model_answer(faults, [])

    return judge


class OwnJudge:
    """A caller's own judge, which keeps the cases that it was given."""

    def __init__(self):
        self.cases = []

    def __call__(self, case):
        self.cases.append(case)
        return [Opinion(r.doc_slug, r.rule_id, *ruling(r.statement, case.text)) for r in case.rules]


def places(result):
    verdicts = result.json.get("verdicts", [])
    return [f"{each['path']}:{each['line']}" for v in verdicts for each in v["findings"]]


class Agent:
    """One session's hooks. Each gate returns its kind of reply and the text in it."""

    def __init__(self, repo, session_id="s1", rules_dir=".actual/rules"):
        self.repo = repo
        self.session_id = session_id
        self.rules_dir = repo.root / rules_dir

    def prompt(self, text="Do it."):
        assert (
            self._call("impl-check", hook_event_name="UserPromptSubmit", prompt=text)[0] == "pass"
        )

    def stop(self, *arguments, **fields):
        return self._call("impl-check", *arguments, hook_event_name="Stop", **fields)

    def plan(self, text, **fields):
        return self._call("plan-check", **{"tool_input": {"plan": text}, **fields})

    def envelope(self, **fields):
        return json.dumps({"session_id": self.session_id, "cwd": str(self.repo.root), **fields})

    def _call(self, command, *arguments, **fields):
        hook = ("--claude-hook", "--rules-dir", self.rules_dir)
        result = self.repo.run(command, *hook, *arguments, stdin=self.envelope(**fields))
        assert (result.code, result.err) == (0, "")
        return reply_of(result.out)


def reply_of(output):
    """Holds every reply to the rules of the plugin's scripts, which match bytes."""
    if not output:
        return "pass", ""
    assert not re.search(r"\\u[0-9a-fA-F]{4}", output)
    assert len(re.findall(r"permissionDecision(?!Reason)", output)) <= 1
    reply = json.loads(output)
    specific = reply["hookSpecificOutput"]
    assert specific["hookEventName"] == "PreToolUse"
    if "permissionDecision" in specific:
        assert (list(reply), specific["permissionDecision"]) == (["hookSpecificOutput"], "deny")
        return "deny", specific["permissionDecisionReason"]
    assert specific["systemMessage"] == reply["systemMessage"]
    return "notice", reply["systemMessage"]
