# Limits that a rule gives as a number, which takes the place of `<number>` in the check.

- id: sizes/file-length
  languages: [typescript, javascript, python, rust, csharp, go, java]
  bans: ['\b(?:files?|modules?) (?:longer than|larger than|over|exceeding|of more than) ~?<number> lines']
  asks:
    - '(?:^|: |\bkeep )(?:all |source |code )?(?:files?|modules?)(?: size| length)?(?: (?:must|should|be|stay))* (?:under|below|at most) ~?<number> (?:lines|loc)\b'
    - '\bmax(?:imum|\.)? (?:of )?<number> lines per (?:file|module)'
  checks:
    # Any file of that length matches at its start, so one that was too long already may grow.
    - forbid: {text: '\A(?:.*\n){<number>}.'}
      tests: false
      advisory: true
      bad: "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n"
      good: "1\n"
  wordings: [Keep files under 400 lines, No files longer than 500 lines, Max 300 lines per file]
  other_wordings: [Keep functions under 40 lines, Keep test files under 400 lines]

- id: sizes/parameters
  languages: [python, rust, typescript]
  bans: ['\bmore than <number> (?:positional )?(?:param|arg)\w*']
  asks:
    - '\b(?:max(?:imum)?(?: of)?|at most|no more than|up to|≤) ?<number> (?:positional )?(?:param|arg)\w*'
    - '\blimit (?:positional |function )?(?:param|arg)\w* to <number>'
  confidence: likely
  checks:
    - forbid: {text: '\b(def|fn|function) \w+\((\s*(&?(mut )?self|cls),)?([^,()\[<{*]+,){<number>}\s*\w'}
      allow: ['\(\s*(&?(mut )?self|cls)(,[^,()]+){0,<number>},?\s*\)']
      tests: false
      partial: true
      bad: "def pay(a, b, c, d, e, f, g, h, i, j): ..."
      good: "def pay(order): ..."
  wordings: [At most 5 parameters per function, Limit positional parameters to 5]
