# A repository, a pack and a home folder as version 1.0.0 left them. Only the repository's
# location, /shop, has been replaced.
repo/.actual/rules/hold-cents.md: |
  ---
  version: 2
  name: hold-cents
  description: Hold cents
  metadata:
    scope:
      paths:
        - src/**
        - "!src/old/**"
  ---

  # Hold cents

  ### Rules

  - **R-HOLD-001** MUST: Hold amounts as cents.
  - **R-HOLD-002** SHOULD NOT: Round early.
repo/.actual/rules/logs.md: |
  ---
  version: 2
  metadata:
    scope:
      root: .
  ---
  # Logs

  ### Rules

  - **R-LOG-001** MUST NOT: Log a token.
repo/.actual/rules/python-import-path.md: |
  ---
  version: 2
  metadata:
    actual:
      adr_id: pack/python-import-path
    scope:
      paths:
        - "**"
        - "!**/{{test,tests,testing,benchmarks,scripts,examples,docs,generated,vendor}/**,test_*.py,*_test.py,tests.py,conftest.py,conf.py,env.py,setup.py}"
      languages: [python]
  ---

  # The Import Path Is Left Alone

  Code that edits `sys.path` works from one checkout only, and can load a module twice under two
  names. It hides a packaging fault that shows in production.

  ### Rules

  - **R-PYPATH-001** MUST NOT: Change `sys.path` to make an import work. Import from the installed package, or correct the packaging.

  ### Checks

  ```yaml
  - rule: R-PYPATH-001
    forbid:
      text: ^\s*sys\.path\.(?:insert|append|extend)\(
    bad: sys.path.insert(0, "..")
    good: from shop import orders
  ```
repo/.actual/rules/safety.md: |
  ---
  version: 2
  metadata:
    scope:
      paths: ["src/**"]
  ---
  # Safety

  ### Rules

  - **R-1** MUST NOT: Call eval.

  ### Checks

  ```yaml
  - rule: R-1
    forbid: {code: eval($$$), language: python}
  ```
repo/.actual/config.yaml: |
  gates:
    judge: 'off'
repo/.actual/packs.lock: |
  # Written by `actual packs`. Commit this file.
  version: 1
  packs:
    house:
      source: ../pack
      digest: sha256:2d22b1b63dbf9a06c060872e76a27b1acaf8b4c7aa6e48f4886182c9ded76a1a
      documents:
        logs.md:
          file: logs.md
          digest: sha256:bf8585f755bc9e1c076d5ea6bc6028cde5c71016a908fa46745e487721872a16
    python:
      source: bundled:python
      digest: sha256:d0edf6ecaf76ca08b2236d426c91ec305be6f191e0ab60def71a6bc7e7d62df7
      documents:
        python-import-path.md:
          file: python-import-path.md
          digest: sha256:a2b1abb6f469beb3c5888a7dc8fac68719c5fea611a8bb2abfce74df2518522d
      unused:
        - python-sql-parameters.md
        - python-http-timeouts.md
        - python-no-shell.md
        - python-owned-tasks.md
pack/logs.md: |
  ---
  version: 2
  metadata:
    scope:
      root: .
  ---
  # Logs

  ### Rules

  - **R-LOG-001** MUST NOT: Log a token.
home/.actualai/actual/config.yaml: |
  model: opus
  runner: anthropic-api
  max_turns: 7
  rules_min_score_by_repo:
    ad8acfca4a5e031f9182e7a54ccf61bafb9f8022d02ab942a270ef7c843e259d: 0.25
home/.actualai/actual/enforcement.jsonl: |
  {"at": "2027-01-02T17:58:20Z", "repo": "/shop", "session_id": "s1", "gate": "impl", "status": "conflicting", "denied": ["safety::R-1"], "decided": 1, "total": 2, "judge": {"runner": null, "calls": 0, "cached": 0, "seconds": 0.0, "input_tokens": 0, "output_tokens": 0, "cost_usd": null}}
  {"at": "2027-01-02T17:58:21Z", "repo": "/shop", "session_id": "s1", "gate": "impl", "status": "conflicting", "denied": [], "decided": 1, "total": 2, "judge": {"runner": null, "calls": 0, "cached": 0, "seconds": 0.0, "input_tokens": 0, "output_tokens": 0, "cost_usd": null}}
home/.actualai/actual/plan-check-overrides.log: |
  {"at": "2027-01-02T17:58:21Z", "session_id": "s1", "rules_dir": "/shop/.actual/rules", "round": 2, "gate": "impl", "kind": "round_limit", "key": "safety::R-1", "reason": "still in conflict after 1 round"}
  {"at": "2027-01-02T18:00:44Z", "session_id": "s1", "rules_dir": "/shop/.actual/rules", "reason": "fixture", "round": 2, "kind": "override", "source": "terminal", "gate": "both", "reason_code": "not-here", "key": "safety::R-1"}
