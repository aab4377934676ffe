# Python: the language and its standard library.

- id: python/no-print
  languages: [python]
  bans: ['`print(?:\(\))?`', '\bprint (?:statements?|calls?|debugging)']
  checks:
    - forbid: {name: print}
      bad: print(order)
      good: log.info(order)
  linters: [ruff T201]
  wordings: ["Never use `print()`; use the logger", "No print statements"]
  other_wordings: ["Never print secrets"]
