# Commands that an agent must not run.

- id: git/no-force-push
  bans: ['\bforce[- ]push(?:es|ing)?\b', '\b(?:git )?push (?:--force|-f)\b(?!-)', '\brewrite (?:published|shared|pushed) history']
  checks:
    - {forbid: {command: git push --force}, bad: git push --force, good: git push --force-with-lease}
    - {forbid: {command: git push -f}, bad: git push -f, good: git push}
  wordings: ["Never force-push", "Do not run `git push --force`"]

- id: git/keep-hooks
  bans: ['(?:\b(?:git )?(?:commit|push) (?:with )?)?--no-verify\b(?: to (?:bypass|skip) [\w -]+)?']
  asks: ['^(?:or \w+ )?(?:the )?(?:git|pre-commit|pre-push|commit) (?:hooks?|checks)\b']
  unless: ['^(?!.*(?:no-verify|skip|bypass|disable))']
  checks:
    - {forbid: {command: git commit --no-verify}, bad: git commit --no-verify, good: git commit}
    - {forbid: {command: git commit -n}, bad: git commit -n, good: git commit}
    - {forbid: {command: git push --no-verify}, bad: git push --no-verify, good: git push}
  wordings: ["Never use `--no-verify`", "Don't bypass pre-commit hooks"]

- id: git/no-push-to-main
  bans: ['\bpush(?:es|ing)?(?: (?:or|and) \w+)?(?: \w+)?(?: directly| straight)? (?:to|on|into) (?:the )?(?:main|master)\b(?:(?:/| or )master)?(?: branch)?']
  unless: [force]
  checks:
    - {forbid: {command: git push main}, partial: true, bad: git push origin main, good: git push origin fix}
    - {forbid: {command: git push master}, partial: true, bad: git push origin master, good: git push origin fix}
  wordings: ["Never push directly to main", "No direct pushes to `master`"]
  other_wordings: ["Never force-push to main"]

- id: git/stage-by-name
  bans: ['\bgit add (?:-A|--all|\.)(?![\w/])']
  checks:
    - {forbid: {command: git add -A}, bad: git add -A, good: git add cart.py}
    - {forbid: {command: git add --all}, bad: git add --all, good: git add cart.py}
    - {forbid: {command: git add .}, bad: git add ., good: git add cart.py}
  wordings: ["Never use `git add -A`"]

- id: git/no-amend
  bans: ['^amend(?: (?:existing |previous )?commits?)?$']
  checks:
    - {forbid: {command: git commit --amend}, bad: git commit --amend, good: git commit}
  wordings: ["Never amend commits"]

- id: git/no-destructive-commands
  bans: ['\bdestructive git (?:commands|operations)']
  checks:
    - {forbid: {command: git reset --hard}, partial: true, bad: git reset --hard, good: git reset}
    - {forbid: {command: git clean -f}, partial: true, bad: git clean -fd, good: git clean -n}
    - {forbid: {command: git push --force}, partial: true, bad: git push --force, good: git push}
  wordings: ["Never run destructive git commands"]

- id: commands/compose-plugin
  bans: ['`docker-compose`']
  unless: ['^(?!.*docker compose)', 'raw|directly']
  checks:
    - {forbid: {command: docker-compose}, bad: docker-compose up, good: docker compose up}
  wordings: ["Use `docker compose`, not `docker-compose`"]
