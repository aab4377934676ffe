# The hooks always run: moving any file can leave a glob unmatched, and a deleted rule file is
# never among the names that pre-commit passes.
- id: actual-validate
  name: actual rules validate
  description: Find faults in the rule documents and the team's settings.
  entry: actual rules validate
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: actual-sync
  name: actual sync --check
  description: Fail when a context file is out of date.
  entry: actual sync --check
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: actual-check
  name: actual impl-check --staged
  description: Fail when the staged change breaks a rule that has a check.
  entry: actual impl-check --staged --no-judge
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: "3.2.0"
