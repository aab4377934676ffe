# Rules that are the same in every language: comments, characters, secrets and files.

- id: general/no-todos
  languages: &programs [python, typescript, javascript, rust, csharp, go, java, kotlin, ruby, swift, php, cpp]
  bans: ['(?:(?://|#) ?)?(?-i:\b(?:TODO|FIXME)s?\b)(?:(?:/|, | or )(?:FIXME|HACK|XXX)s?)*(?: comments?| markers?)?', '\btodo comments']
  unless: ['\b(?:without|unless|owner|link\w*|bare|untracked)\b']
  checks:
    - forbid: {text: '(//|#|/\*)\s*(TODO|FIXME)\b'}
      bad: "// TODO: refunds"
      good: "// Refunds come later in the day."
  wordings: ["No TODO comments", "Don't leave TODOs in the code"]
  other_wordings: ["No TODOs without an issue"]

- id: general/tracked-todos
  languages: *programs
  bans: ['\bTODOs?(?: comments?)? without .*(?:issue|ticket|link|owner).*', '\b(?:bare|untracked) TODOs?']
  asks: ['(?-i:\bTODO)s?\b.{0,20}\b(?:must|should|needs?|requires?|links?|references?|includes?)\b.{0,30}\b(?:issue|ticket|jira)']
  checks:
    - forbid: {text: '(//|#|/\*)\s*(TODO|FIXME)\b.*'}
      allow: ['#\d+', '[A-Z]+-\d+', 'https?://', '(TODO|FIXME) ?\(']
      bad: "// TODO: refunds"
      good: "// TODO: refunds, see #12"
  wordings: ["Every TODO must link to an issue", "No TODOs without a ticket"]

- id: general/no-commented-out-code
  languages: *programs
  bans: ['\bcommented[- ](?:out )?code(?: blocks)?', '\bcomment out (?:old |dead |unused )?code']
  asks:
    - '\b(?:remove|delete) (?:\w+ ){0,3}commented[- ]out code'
    - '\b(?:remove|delete) (?:all |any )?commented code'
  confidence: likely
  checks:
    - forbid: {text: '^\s*(//|#) ?((const|let|var) \w+ = .*[;)]|[a-z_][\w.]* = [\w.]+\(.*\);?|(return |await )?[a-z_][\w.]*\(.*\);|(def|fn|function) \w+\(.*[:{]|if \(.*\) \{)\r?$'}
      partial: true
      bad: // const total = sum(lines);
      good: // The total includes tax.
  linters: [ruff ERA001]
  wordings: ["No commented-out code", "Remove commented code"]

- id: general/no-banner-comments
  languages: *programs
  bans: ['\b(?:(?:section|decorative|banner|divider|separator|header)[- /]){1,3}comments?', '\b(?:comment|section|decorative) (?:banners|dividers|separators)']
  checks:
    - forbid: {text: '^\s*(//|#|/\*) ?([-=*─━═]{3,} \w.*[-=*─━═]{3}|[-=*─━═]{10,})'}
      partial: true
      bad: // ===== Helpers =====
      good: // Totals include tax.
  wordings: ["No section divider comments"]

- id: general/no-emoji
  languages: *programs
  bans: ['\bemojis?\b(?: characters)?(?: (?:in|to) (?:the |any )?(?:source )?(?:code|comments|logs?|log messages|output|files)\b.*)?']
  unless: ['\bemojis? in (?:the )?(?:commit|PR|pull|response|chat|doc|head|title|mark)', 'excessive|overuse']
  checks:
    - forbid: {text: &emoji '[\x{1F300}-\x{1FAFF}\x{2705}\x{274C}\x{2728}\x{26A0}\x{2B50}\x{26A1}]'}
      tests: false
      bad: "log(\"Paid \U0001F389\")"
      good: log("Paid")
  wordings: ["No emojis", "Never use emoji in code or comments"]
  other_wordings: ["No emoji in commit messages"]

- id: general/no-emoji-in-docs
  bans: ['\bemojis?\b(?:$|.{0,40}\b(?:docs|documentation|markdown|readme)\b.*)']
  unless: ['excessive|overuse']
  checks:
    - forbid: {text: *emoji}
      paths: ["*.{md,mdx}"]
      bad: "# Paid \U0001F389"
      good: "# Paid"
  wordings: ["No emojis in documentation"]

- id: general/no-em-dashes
  bans: ['\bem[- ]?dash(?:es)?\b(?:(?:,? or|,? and|,) en[- ]?dash(?:es)?)?(?: (?:in|for) .*)?']
  checks:
    - forbid: {text: '\x{2014}'}
      paths: ["*.{md,mdx,py,ts,tsx,js,rs,cs,go}"]
      bad: "Pay \u2014 then ship"
      good: Pay, then ship
  wordings: ["Never use em dashes", "No em dashes or en dashes in any text"]

- id: general/ascii-only
  languages: *programs
  bans: ['\b(?:non-ASCII|unicode) (?:characters|symbols)(?: in (?:source|code|comments)[\w ]*)?']
  asks: ['\bASCII[- ]only\b', '\bonly (?:use )?ASCII\b']
  checks:
    - forbid: {text: '[^\x00-\x7F\x{FEFF}]+'}
      tests: false
      bad: "// a \u2192 b"
      good: // a -> b
  wordings: ["Source files are ASCII only"]

- id: general/english
  languages: *programs
  asks: ['\bcomments\b.{0,40}\b(?:in|be|use) English', '\bEnglish\b.{0,20}\bcomments']
  unless: ['american|british|\bUS\b|\bUK\b|plain English']
  checks:
    - forbid: {text: '(^|\s)(//|#) [^\n"'']*[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Cyrillic}]{2}'}
      partial: true
      bad: "// \u5408\u8A08"
      good: // The total
  wordings: ["Write all comments in English"]

- id: general/american-spelling
  languages: *programs
  bans: ['\bBritish (?:english|spellings?)']
  asks: ['\b(?:American|US) (?:english|spellings?)']
  confidence: likely
  checks:
    - forbid: {text: '(?i)\b(colour|behaviour|(initial|serial|normal|organ|optim|author)is(e|ing|ation))'}
      partial: true
      bad: // Initialise the cart
      good: // Initialize the cart
  wordings: ["Use American English"]

- id: general/inclusive-words
  languages: *programs
  bans: ['\b(?:white|black)list\b']
  asks: ['\binclusive (?:language|terminology|terms)']
  checks:
    - forbid: {text: '(?i)(white|black)_?list|\bslave'}
      partial: true
      bad: hosts = whitelist
      good: hosts = allowlist
  wordings: ["Use inclusive language"]

- id: general/spaces-not-tabs
  languages: [python, typescript, javascript, rust, csharp, java, kotlin, ruby, shell]
  bans: ['^(?:use )?(?:hard )?tabs(?: for indent\w+)?$']
  asks: ['\b(?:[24]|two|four)[- ]spaces? (?:for )?indent', '\bindent\w*:? (?:with |using |is )?(?:[24]|two|four) spaces']
  unless: ['\b(?:yaml|json|markdown|makefile)\b', '\buse tabs\b.*\bfor\b']
  checks:
    - forbid: {text: '^\t+'}
      partial: true
      bad: "\tpay()"
      good: "    pay()"
  wordings: ["Indent with 4 spaces", "Use spaces, not tabs"]

- id: general/tabs-not-spaces
  languages: [typescript, javascript, rust, csharp, java, kotlin]
  asks: ['\b(?:hard )?tabs (?:for|to) indent\w*$', '\bindent\w*:? (?:with |using |is )?(?:hard )?tabs$']
  unless: ['\b(?:yaml|json|markdown|makefile)\b']
  confidence: likely
  checks:
    - forbid: {text: '^ {2,}\w.*[;{]\r?$'}
      partial: true
      bad: "    pay();"
      good: "\tpay();"
  wordings: [Indent with hard tabs, Use tabs for indentation]

- id: general/no-trailing-whitespace
  languages: *programs
  bans: ['\btrailing (?:white ?space|spaces)']
  checks:
    - forbid: {text: '\S[ \t]+\r?$'}
      bad: "pay()  \nship()"
      good: pay()
  wordings: ["No trailing whitespace"]

- id: general/no-hardcoded-secrets
  bans: ['\b(?:hard-?cod(?:e|ed|ing)|commit(?:ting)?|embed|check in|inline) (?:[\w.-]+,? ){0,3}?(?:secrets?|credentials?|api[ _-]?keys?|passwords?|(?:access|auth|api) tokens|connection strings)\b.*', '\b(?:secrets|credentials|api keys|passwords)\b.{0,40}\b(?:in|into|to) (?:the )?(?:source|code|repo|version control|git)\b.*']
  asks:
    - '\b(?:secrets|credentials|api keys)\b.{0,30}\b(?:in|from|via|through) (?:env\b|environment)'
    - '\benvironment variables for (?:\w+ ){0,2}(?:secrets|credentials|api keys|sensitive)'
    - '\bkeep (?:secrets|credentials|api keys) out of (?:the )?(?:code|source|repo|git|version)[\w ]*'
  checks:
    - forbid: {text: '\b(AKIA[0-9A-Z]{16}|gh[pos]_\w{30,}|sk[-_](live|proj|ant)[-_][\w-]{16,}|sk-[A-Za-z0-9]{24,}|xox[bp]-\d[\w-]{16,}|AIza[\w-]{35})'}
      allow: ['(?i)example|x{6}|your']
      except: ["*.{md,mdx}"]
      tests: false
      partial: true
      bad: key = "sk-proj-0a1b2c3d4e5f6a7b"
      good: key = env("API_KEY")
    - forbid: {text: '(?i)(password|secret|api_?key|secret_?key|token)"?(: ?&?\w+)? ?[:=] ?["''][\w!@#+/=-]*([a-z]\d+[a-z]+\d|[a-z]{4}\d{3})[\w!@#+/=-]*["'']'}
      allow: ['(?i)example|x{6}|your|test|fake|dummy|mock']
      paths: ["*.{py,ts,tsx,js,rs,cs,go,java,kt,rb}"]
      tests: false
      advisory: true
      partial: true
      bad: password = "a1b2c3d4"
      good: password = env("PASSWORD")
  wordings:
    - "Never hardcode secrets or API keys"
    - "Don't commit credentials"
    - "Keep secrets in environment variables"
    - "Keep credentials out of the code"
  other_wordings: ["Never log secrets"]

- id: general/no-logged-secrets
  languages: *programs
  bans: ['^(?:log|print)(?: or \w+)? (?:[\w-]+,? ){0,4}?(?:secrets?|credentials|passwords?|tokens|api keys|sensitive \w+)\b.*', '\b(?:secrets|credentials|passwords|tokens|sensitive \w+)\b.{0,30}\bin (?:the )?logs?\b.*']
  asks: ['\bkeep (?:secrets|credentials|tokens) out of (?:the )?logs']
  confidence: likely
  checks:
    - forbid: {text: '(?i)\b(_?log(ger|ging)?\.\w+|console\.\w+|(info|debug|warn|error)!)\(.*(\{|, |= ?[%?]?)(\w+\.)*(password|(client_?)?secret|api_?key|((access|refresh|auth)_?)?token)(\}|\);?\r?$)'}
      tests: false
      partial: true
      bad: log.info("Signed in with %s", password)
      good: log.info("The password was changed")
  wordings: ["Never log secrets or tokens", "Keep secrets out of logs"]

- id: general/no-env-files
  bans: ['\b(?:commit|check in)\b.{0,40}\.env\b(?!\.(?:example|sample))(?: files?)?']
  checks:
    - forbid: {path: "**/{.env,.env.local,.env.*.local}", change: [added]}
      partial: true
      bad: .env
      good: .env.example
  wordings: ["Never commit `.env` files"]

- id: general/no-home-paths
  languages: *programs
  bans: ['\b(?:hard-?cod(?:e|ed)|machine-specific|user-specific) (?:absolute |local |file ?(?:system)? )*paths']
  checks:
    - forbid: {text: '["''](/Users/|/home/|[A-Z]:\\+Users\\+)\w+'}
      tests: false
      partial: true
      bad: root = "/home/ann/shop"
      good: root = settings.root
  wordings: ["Never hardcode absolute paths"]

- id: general/no-weak-hashes
  languages: *programs
  bans: ['\b(?:md5|sha-?1)\b']
  checks:
    - forbid: {text: 'hashlib\.(md5|sha1)\(.*|\b(MD5|SHA1)\.(Create|HashData)|createHash\(.(md5|sha1)|getInstance\("(MD5|SHA-?1)"|"crypto/(md5|sha1)"'}
      allow: [usedforsecurity]
      bad: hashlib.md5(body)
      good: hashlib.sha256(body)
  wordings: ["Never use MD5 or SHA-1"]

- id: general/licence-headers
  languages: *programs
  asks: ['\b(?:all|every|each|new)\b.{0,30}\b(?:files?|modules?)\b.{0,50}\b(?:licen[sc]e|copyright|SPDX)\b.{0,20}\b(?:header|notice|identifier|banner)', '\b(?:licen[sc]e|copyright|SPDX) headers?\b.{0,30}\b(?:required|all|every|each|new)\b', '\b(?:add|include) (?:the |a )?(?:[\w.-]+ ){0,2}(?:licen[sc]e|copyright|SPDX) header']
  checks:
    - require: {text: '(?i)copyright|licen[sc]e'}
      except: ["**/__init__.py"]
      partial: true
      bad: pay()
      good: "// SPDX-License-Identifier: MIT"
  wordings: ["Every source file must start with the license header", "Add the copyright header to new files"]

- id: general/no-noqa
  languages: [python]
  bans: ['(?:# ?)?\bnoqa\b(?!:)(?: comments?)?(?: to (?:silence|suppress) [\w ]+)?', '\bpylint: ?disable', '\b(?:suppress|silence) (?:lint\w*|ruff) (?:errors|warnings|rules)', '\blint(?:er)? suppressions?']
  asks: ['^(?:lint\w*|ruff) (?:rules|checks|warnings)(?: inline)?$']
  unless: ['\b(?:bare|blanket|specific|without|reason|explain\w*|justif\w+)\b', '^(?!.*(?:noqa|disable|suppress|silence))']
  checks:
    - forbid: {text: '#\s*(noqa|pylint:\s*disable)'}
      bad: "import os  # noqa: F401"
      good: import os
  wordings: ["Never add `# noqa` comments", "Never disable lint rules inline"]

- id: general/specific-noqa
  languages: [python]
  bans: ['\b(?:bare|blanket) (?:# ?)?noqa', '\bnoqa\b.{0,12} without .*']
  asks: ['\bnoqa\b.{0,40}\b(?:specific|codes?)\b']
  checks:
    - forbid: {text: '#\s*noqa[ \t\r]*$'}
      partial: true
      bad: "import os  # noqa"
      good: "import os  # noqa: F401"
  linters: [ruff PGH004]
  wordings: ["No blanket `# noqa`"]

- id: general/no-generated-edits
  bans: ['\b(?:hand[- ])?(?:edit|modify|change|touch)(?:ing)? (?:any |the )?(?:auto-?)?generated (?:files?|code)(?: (?:by hand|manually|directly))?$']
  confidence: likely
  checks:
    - forbid: {path: "{**/generated/**,**/__generated__/**,**/*.{gen,generated,g,pb}.*,**/*_pb2.py}", change: [edited]}
      partial: true
      bad: api/generated/client.ts
      good: api/client.ts
  wordings: ["Never edit generated files by hand"]

- id: general/no-vendored-edits
  bans: ['\b(?:edit|modify|change|touch) (?:any |the )?(?:vendored|third[- ]party) (?:files|code|dependencies|sources)']
  confidence: likely
  checks:
    - forbid: {path: "**/{vendor,vendored,third_party,third-party}/**", change: [edited]}
      bad: vendor/zlib/inflate.c
      good: src/inflate.c
  wordings: ["Do not modify vendored code"]

- id: general/no-catch-all-modules
  bans: ['\b(?:generic|catch-all|grab-bag) (?:utils?|helpers?|utility)(?:\.\w+)?(?:(?:/| or )\w+)? (?:files|modules|packages)']
  checks:
    - forbid: {path: "**/{util,utils,helpers,misc,common}.*", change: [added]}
      bad: shop/utils.py
      good: shop/prices.py
  wordings: ["No generic utils modules"]

- id: general/no-versioned-copies
  bans: ['\b(?:backup|versioned|duplicate) (?:files|copies)', '\bfiles?\b.{0,30}_(?:v2|new|old|backup)\b.*']
  checks:
    - forbid: {path: "**/*{_v2.*,_new.*,_old.*,_backup.*,.bak,.orig}", change: [added]}
      partial: true
      bad: shop/cart_old.py
      good: shop/cart.py
  wordings: ["Never create backup files"]

- id: general/no-import-cycles
  bans: ['\b(?:circular|cyclic(?:al)?) (?:module |package )?(?:imports?|dependenc(?:y|ies))(?: between \w+)?', '\b(?:import|dependency) cycles?']
  unless: ['\bto avoid|TYPE_CHECKING']
  checks:
    - forbid: {cycle: "**", types: false}
      tests: false
  wordings: ["No circular imports", "Avoid circular dependencies between modules"]

- id: general/lines-of-80
  languages: *programs
  bans: ['\b(?:exceed|lines (?:longer than|over)) (?:79|80) (?:char|col)\w*']
  asks: ['\bline[- ](?:length|width)\b\D{0,20}\b(?:79|80)\b', '\b(?:79|80)[- ](?:char|col)\w* (?:line|per line|max\w* line)', '\blines\b\D{0,20}\b(?:79|80) (?:char|col)']
  unless: ['commit|subject|markdown|docstring|comment|soft|prose']
  confidence: likely
  checks:
    - forbid: {text: '^[^\r\n]{81,}'}
      allow: ['https?://', noqa]
      partial: true
      bad: total = price + price + price + price + price + price + price + price + price + price
      good: total = price
  wordings: ["Maximum line length: 80 characters"]

- id: general/lines-of-88
  languages: *programs
  bans: ['\b(?:exceed|lines (?:longer than|over)) 88 (?:char|col)\w*']
  asks: ['\bline[- ](?:length|width)\b\D{0,20}\b88\b', '\b88[- ](?:char|col)\w* (?:line|per line|max\w* line)', '\blines\b\D{0,20}\b88 (?:char|col)']
  unless: ['commit|subject|markdown|docstring|comment|soft|prose']
  confidence: likely
  checks:
    - forbid: {text: '^[^\r\n]{89,}'}
      allow: ['https?://', noqa]
      partial: true
      bad: total = price + price + price + price + price + price + price + price + price + price + price
      good: total = price
  wordings: ["Maximum line length: 88 characters"]

- id: general/lines-of-100
  languages: *programs
  bans: ['\b(?:exceed|lines (?:longer than|over)) 100 (?:char|col)\w*']
  asks: ['\bline[- ](?:length|width)\b\D{0,20}\b100\b', '\b100[- ](?:char|col)\w* (?:line|per line|max\w* line)', '\blines\b\D{0,20}\b100 (?:char|col)']
  unless: ['commit|subject|markdown|docstring|comment|soft|prose']
  confidence: likely
  checks:
    - forbid: {text: '^[^\r\n]{101,}'}
      allow: ['https?://', noqa]
      partial: true
      bad: total = price + price + price + price + price + price + price + price + price + price + price + price
      good: total = price
  wordings: ["Maximum line length: 100 characters"]

- id: general/lines-of-120
  languages: *programs
  bans: ['\b(?:exceed|lines (?:longer than|over)) 120 (?:char|col)\w*']
  asks: ['\bline[- ](?:length|width)\b\D{0,20}\b120\b', '\b120[- ](?:char|col)\w* (?:line|per line|max\w* line)', '\blines\b\D{0,20}\b120 (?:char|col)']
  unless: ['commit|subject|markdown|docstring|comment|soft|prose']
  confidence: likely
  checks:
    - forbid: {text: '^[^\r\n]{121,}'}
      allow: ['https?://', noqa]
      partial: true
      bad: total = price + price + price + price + price + price + price + price + price + price + price + price + price + price + price
      good: total = price
  wordings: ["Maximum line length: 120 characters"]

- id: general/explained-noqa
  languages: [python]
  bans: ['\bnoqa\b.{0,12} without .*(?:reason|expla|justif|comment).*']
  asks: ['\bnoqa\b.{0,50}\b(?:reason|expla\w+|justif\w+).*']
  checks:
    - forbid: {text: '# noqa(: ?[A-Z]+\d+(, ?[A-Z]+\d+)*)?[ \t\r]*$'}
      allow: &commented ['^\s*#.*\n[^#\n]+#']
      partial: true
      bad: "import os  # noqa: F401"
      good: "import os  # noqa: F401 (it registers a codec)"
  wordings: ["Every `# noqa` needs a reason"]

- id: general/explained-type-ignores
  languages: [python]
  bans: ['type: ?ignore\b.{0,12} without .*(?:reason|expla|justif|comment).*']
  asks: ['type: ?ignore\b.{0,50}\b(?:reason|expla\w+|justif\w+).*']
  checks:
    - forbid: {text: '# type: ignore(\[[^\]]*\])?[ \t\r]*$'}
      allow: *commented
      partial: true
      bad: "pay()  # type: ignore[misc]"
      good: "pay()  # type: ignore[misc]  # The stubs are wrong."
  wordings: ["No `# type: ignore` without an explanation"]

- id: general/no-periods-in-logs
  languages: [python, csharp, rust, go, java, typescript]
  bans: ['\b(?:end|include|have|trailing)\b.{0,25}\b(?:periods?|full stops?|punctuation)\b.*', '^(?:periods?|full stops?) at (?:the )?end.*']
  unless: ['^(?!.*\blog)', 'commit|changelog']
  checks:
    - forbid: {text: '(?i)\b(_?log(ger)?\.(log)?(debug|info|information|warn|warning|error|exception)|(debug|info|warn|error)!)\(\s*(\w+, )?[f$]?"[^"\n]*[^."\n]\."'}
      bad: logger.info("Paid.")
      good: logger.info("Paid")
  wordings: ["Log messages must not end with a period"]

- id: general/no-else-after-return
  languages: [python, csharp, java, go]
  bans: ['\belse(?: blocks?| branch\w*)? after (?:a )?return', '\bunnecessary else']
  checks:
    - forbid: {text: '^[ \t]*return\b.*\n\s*(else:|\}\s*else\s*\{)'}
      advisory: true
      bad: "return 1\nelse:"
      good: return 1
  linters: [ruff RET505]
  wordings: ["No `else` after `return`"]

- id: general/shallow-nesting
  languages: [rust, python, csharp, java, go]
  bans: ['\bdeep(?:ly)?[- ]nest(?:ing|ed)(?: (?:code|conditionals|ifs?|logic|blocks))?']
  asks: ['\b(?:use|prefer|favou?r) (?:early returns?|guard clauses)']
  confidence: likely
  checks:
    - forbid:
        code:
          kind: if_statement
          inside: {kind: block, stopBy: {kind: block}, inside: {kind: if_statement, inside: {kind: block, stopBy: {kind: block}, inside: {kind: if_statement}}}}
        language: python
      tests: false
      partial: true
      bad: "if a:\n  if b:\n    if c: pay()"
      good: "if a and b:\n  if c: pay()"
    - forbid:
        code: {kind: if_statement, inside: {kind: block, inside: {kind: if_statement, inside: {kind: block, inside: {kind: if_statement}}}}}
        language: csharp
      tests: false
      partial: true
      bad: "if (a) { if (b) { if (c) { Pay(); } } }"
      good: "if (a && b) { if (c) { Pay(); } }"
    - forbid:
        code:
          kind: if_expression
          inside: {inside: {kind: block, inside: {kind: if_expression, inside: {inside: {kind: block, inside: {kind: if_expression}}}}}}
        language: rust
      tests: false
      partial: true
      bad: "if a { if b { if c { pay(); } } }"
      good: "if a && b { pay(); }"
  wordings: ["Prefer early returns", "Avoid deep nesting"]

- id: general/no-flag-parameters
  languages: [csharp, java]
  bans: ['\b(?:flag|bool(?:ean)?)(?: method| flag)? (?:arguments|parameters)']
  confidence: likely
  checks:
    - {forbid: {text: '^\s*public [\w<>\[\]? ]+ \w+\(.*, bool(ean)? \w+'}, allow: [' (record|class) '], tests: false, partial: true, bad: "public void Pay(int id, bool refund)", good: public void Refund(int id)}
  wordings: ["Don't use flag arguments"]

- id: general/no-history-comments
  languages: *programs
  bans: ['\bcomments\b.{0,40}\b(?:history|previous|what (?:was |you )?changed|used to|removed code|old (?:code|behaviou?r)).*', '\b(?:changelog|historical|temporal)(?:-style)? comments']
  confidence: likely
  checks:
    - forbid: {text: '(//|#) (Previously|Formerly|Used to|Changed (from|to)|Renamed from|Refactored|Moved (from|to)|Removed|NEW:|Updated to)\b'}
      partial: true
      bad: // Previously a list.
      good: // A set, since order does not matter.
  wordings: ["No comments about what changed"]

- id: general/no-hardcoded-urls
  languages: [python, rust, csharp, go, java]
  bans: ['\bhard-?cod(?:e|ed|ing) (?:\w+,? ){0,2}?(?:URLs?|endpoints|hostnames)\b.*']
  confidence: likely
  checks:
    - {forbid: {text: '(?i)\.(get|post|put|delete)(async)?\(\s*[f$]?"https?://|new Uri\("https?://'}, tests: false, partial: true, bad: client.get("https://example.com"), good: client.get(settings.url)}
  wordings: ["Don't hardcode URLs"]

- id: markdown/fence-languages
  asks: ['\bcode (?:blocks?|fences?)\b.{0,30}\blanguage', '\blanguage\b.{0,25}\bcode (?:blocks?|fences?)']
  checks:
    - {forbid: {text: '^\r?\n```\r?\n[^\s`]'}, paths: &markdown ["*.{md,mdx}"], partial: true, bad: "Run:\n\n```\nmake\n```", good: "Run:\n\n```sh\nmake\n```"}
  wordings: ["Code blocks must name their language"]

- id: markdown/one-sentence-per-line
  asks: ['\bone sentence per line', '\bsemantic line breaks']
  confidence: likely
  checks:
    - {forbid: {text: '^[A-Z][^\n|`]*[a-z]{3}\. [A-Z][a-z]* '}, paths: *markdown, partial: true, bad: Pay first. Then ship it., good: Pay first.}
  wordings: ["Write one sentence per line"]

- id: markdown/descriptive-links
  bans: ['\bclick here\b.*']
  asks: ['\bdescriptive link text']
  checks:
    - {forbid: {text: '(?i)\[(click here|here|this link|link)\]\('}, paths: *markdown, partial: true, bad: "See [here](a.md).", good: "See [orders](a.md)."}
  wordings: ["Use descriptive link text"]

- id: general/no-line-numbers
  bans: ['\b(?:referenc\w+|refer to|cite|mention|include|put|use) (?:specific |source )?line numbers in [\w ]*(?:comments|docstrings).*', '^line numbers in [\w ]*(?:comments|docstrings).*']
  confidence: likely
  checks:
    - forbid: {text: '(#|//|""").*\b([Ll]ines \d+-\d+|(at|on|[Ss]ee|[Cc]overs) line \d{2,})'}
      paths: ["*.{py,ts,tsx,js,rs,cs,go,java}"]
      partial: true
      bad: "# Covers lines 10-14."
      good: "# Covers the refund."
  wordings: ["Never cite line numbers in comments", "No line numbers in comments or docstrings"]

- id: general/no-tests-of-private-members
  languages: [python, typescript]
  bans: ['^(?:(?:call|access|testing) )?private (?:methods|functions|members)(?: or \w+)?(?: directly)? (?:in|from) tests']
  asks: ['(?:^|: )(?:only )?test (?:only |behaviou?r )?(?:through |via |against )?(?:the )?public (?:apis?|interfaces?|methods)(?: only)?$']
  unless: ['^(?!.*\b(?:only|through|via|against|private|internal\w*)\b)']
  confidence: likely
  checks:
    - forbid: {code: {kind: call, regex: '^\w+\._[a-z]\w*\(', not: {regex: '^(self|cls|os|sys)\.|^\w+\._(replace|asdict)\('}}, language: python}
      paths: ["test_*.py", "*_test.py"]
      partial: true
      bad: order._total()
      good: order.total()
    - forbid: {text: '\(\w+ as any\)\.\w+\(', language: typescript}
      paths: ["*.{test,spec}.{ts,tsx}"]
      partial: true
      bad: (order as any).total()
      good: order.total()
  wordings: ["Test through the public API", "Only test public methods", "Never call private methods from tests"]
  other_wordings: ["Test public methods"]

- id: markdown/image-alt
  asks: ['\balt(?:ernative)? text\b.*']
  checks:
    - {forbid: {text: '(^|\s)!\[\]\('}, paths: *markdown, partial: true, bad: "![](cart.png)", good: "![A cart](cart.png)"}
  unless: ['\bdecorative\b', '!\[\]\(\w+\)']
  wordings: ["Images in Markdown need alt text"]

- id: markdown/admonitions
  bans: ['\b(?:github(?:-style)? alerts|blockquotes? (?:for|as) (?:callouts|notes|warnings)).*']
  asks: ['\buse (?:mkdocs |docusaurus )?admonitions\b.*']
  unless: ['^(?!.*(?:!!!|:::|\b(?:not|never|no|avoid|don.t|instead)\b))', '\buse github']
  checks:
    - {forbid: {text: '^> (\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]|\*\*(Note|Tip|Warning)\b)'}, paths: *markdown, partial: true, bad: "> [!NOTE]", good: "!!! note"}
  wordings: ["Use admonitions (`!!! note`) for callouts", "Don't use blockquotes for notes"]
  other_wordings: ["Use admonitions such as `> [!NOTE]`"]

- id: markdown/hash-headings
  bans: ['\bsetext\b.*']
  asks: ['\batx(?:[- ]style)? head(?:ing|er)s']
  checks:
    - {forbid: {text: '^\w.*\n={3,}\r?$'}, paths: *markdown, partial: true, bad: "Orders\n======", good: "# Orders"}
  wordings: ["Use ATX-style headings"]

- id: markdown/no-bare-urls
  bans: ['\b(?:bare|naked) (?:urls|links)$']
  confidence: likely
  checks:
    - {forbid: {text: '^[A-Z][^\n`\[<"]* https?://'}, paths: *markdown, partial: true, bad: "See https://example.com", good: "See <https://example.com>"}
  wordings: ["No bare URLs"]

- id: markdown/dash-bullets
  asks: ['\buse (?:dashes|hyphens|-) for (?:bullets?|bullet(?:ed)? (?:points|lists)|unordered lists?)']
  confidence: likely
  checks:
    - {forbid: {text: '^[*+] \w'}, paths: *markdown, bad: "* Pay", good: "- Pay"}
  wordings: ["Use `-` for bullet points", "Use hyphens for unordered lists"]
