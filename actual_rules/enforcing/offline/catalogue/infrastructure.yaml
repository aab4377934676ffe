# GitHub Actions, Docker, Kubernetes, Terraform, shell scripts and SQL.

- id: actions/pinned-to-commits
  asks: ['\bpin\w*\b.{0,40}\bactions?\b.{0,40}\b(?:SHAs?|commit|hash)', '\bactions?\b.{0,40}\b(?:pinned|pin|use|reference\w*)\b.{0,30}\b(?:SHAs?|commit hash)', '\bSHA[- ]pinn\w+']
  checks:
    - forbid: {text: '^[ -]*uses: ["'']?[\w-]+/[\w./-]+@\S+'}
      allow: ['@[0-9a-f]{40}']
      paths: &workflows ["**/workflows/*.{yml,yaml}"]
      bad: "- uses: actions/checkout@v4"
      good: "- uses: actions/checkout@0123456789012345678901234567890123456789"
  wordings: ["Pin all actions to a full commit SHA", "Actions must be pinned by SHA"]

- id: actions/no-branch-references
  bans: ['@(?:main|master)\b']
  asks: ['\bpin (?:all )?(?:github )?actions? (?:versions|to (?:a )?(?:specific |major )?(?:version|tag))']
  checks:
    - forbid: {text: '^[ -]*uses: \S+@(main|master|latest)\b'}
      paths: *workflows
      bad: "- uses: actions/checkout@main"
      good: "- uses: actions/checkout@v4"
  wordings: ["Pin actions to a specific version"]

- id: actions/declared-permissions
  asks: ['\b(?:explicit|minimal|least[- ]privilege|declare|set)\b.{0,20}`permissions:?`', '\bworkflows?\b.{0,50}\b(?:explicit|minimal|least[- ]privilege|declare) permissions']
  checks:
    - require: {text: '^\s*permissions:'}
      paths: *workflows
      partial: true
      bad: "on: push"
      good: "permissions: {}"
    - forbid: {text: 'permissions: write-all'}
      paths: *workflows
      partial: true
      bad: "permissions: write-all"
      good: "permissions: read-all"
  wordings: ["Every workflow must declare permissions", "Set minimal `permissions`"]

- id: actions/no-pull-request-target
  bans: ['\bpull_request_target\b(?: to (?:GitHub Actions|workflows).*)?']
  checks:
    - forbid: {text: '^[^#\n]*\bpull_request_target\s*(:|,|\]|$)'}
      paths: *workflows
      bad: "on: pull_request_target"
      good: "on: pull_request"
  wordings: ["Never use `pull_request_target`"]

- id: actions/no-kept-credentials
  asks: ['\bpersist-credentials: ?false']
  checks:
    - forbid: {code: {kind: block_sequence_item, regex: 'uses: actions/checkout@', not: {regex: persist-credentials}}, language: yaml}
      paths: *workflows
      bad: "- uses: actions/checkout@v4"
      good: "- uses: actions/checkout@v4\n  with: {persist-credentials: false}"
  wordings: ["Check out with `persist-credentials: false`"]

- id: actions/job-timeouts
  asks: ['\btimeout-minutes\b']
  checks:
    - forbid: {code: {kind: block_mapping, has: {regex: '^runs-on:'}, not: {regex: timeout-minutes}}, language: yaml}
      paths: *workflows
      bad: "runs-on: ubuntu-latest"
      good: "runs-on: ubuntu-latest\ntimeout-minutes: 5"
  wordings: ["Every job sets `timeout-minutes`"]

- id: actions/no-script-injection
  bans: ['(?:\$\{\{|\bgithub\.event|\buntrusted (?:input|context|values?)).{0,50}\b(?:in|into|inside) (?:a |the )?(?:run\b|shell|scripts?).*']
  checks:
    - forbid: {code: {kind: block_mapping_pair, regex: '(?s)^run:.*\$\{\{\s*(github\.head_ref|github\.event\.[\w.]*(title|body|message|head\.ref))'}, language: yaml}
      paths: *workflows
      partial: true
      bad: "run: echo ${{ github.event.issue.title }}"
      good: "run: echo $TITLE"
  wordings: ["Never put untrusted input in `run:` scripts"]

- id: docker/no-latest
  bans: ['(?::latest\b|`latest`)(?: (?:image )?tags?)?(?: (?:for|in|on) (?:\w+ )?(?:images?|dockerfiles?))?', '\blatest (?:image )?tags?']
  asks: ['\bpin (?:all )?(?:docker |container |base )+images?', '\b(?:specific|pinned|explicit) (?:base )?image (?:tags|versions)']
  checks:
    - forbid: {text: '^\s*(FROM (--\S+ )?|image: )\S+:latest\b'}
      paths: ["**/{Dockerfile*,*.dockerfile,*compose*.{yml,yaml}}"]
      partial: true
      bad: FROM python:latest
      good: FROM python:3.13
  wordings: ["Never use the `latest` tag", "Pin base images"]

- id: docker/non-root
  bans: ['\brun (?:\w+ )?as root']
  asks: ['\bnon-root user', '\brun\w* as non-root']
  confidence: likely
  checks:
    - require: {text: '^USER +([^r0\s]|r[^o])'}
      paths: &dockerfiles ["**/{Dockerfile,Dockerfile.*,*.dockerfile}"]
      partial: true
      bad: FROM python:3.13
      good: USER app
  wordings: ["Containers run as a non-root user"]

- id: docker/copy-not-add
  bans: ['^(?:use )?(?-i:ADD)$']
  checks:
    - forbid: {text: '^ADD .*'}
      allow: ['https?://|\.tar|\.tgz']
      paths: *dockerfiles
      bad: ADD . /app
      good: COPY . /app
  wordings: ["Use `COPY` instead of `ADD`"]

- id: kubernetes/no-privileged
  bans: ['\bprivileged(?: containers| mode| pods|: true)']
  checks:
    - forbid: {text: '^\s*privileged: true'}
      paths: ["*.{yml,yaml}"]
      bad: "privileged: true"
      good: "privileged: false"
  wordings: ["No privileged containers"]

- id: terraform/described-variables
  languages: [terraform]
  asks: ['\b(?:variables?|outputs?)\b.{0,40}\bdescriptions?\b', '\bdescriptions?\b.{0,30}\b(?:all|every) variables?']
  checks:
    - forbid: {code: {kind: block, regex: '^variable ', not: {regex: 'description\s*='}}}
      partial: true
      bad: variable "zone" {}
      good: variable "zone" { description = "Where it runs" }
  wordings: ["Every variable needs a description"]

- id: shell/strict-mode
  asks: ['\bset -[Ee]+uo pipefail']
  checks:
    - require: {text: '^\s*set .*pipefail'}
      paths: &scripts ["*.{sh,bash}"]
      bad: make
      good: set -euo pipefail
  wordings: ["Start scripts with `set -euo pipefail`"]

- id: shell/env-shebang
  asks: ['#!/usr/bin/env bash']
  checks:
    - forbid: {text: '\A#!/(usr/)?bin/bash'}
      paths: *scripts
      partial: true
      bad: "#!/bin/bash"
      good: "#!/usr/bin/env bash"
  wordings: ["Use `#!/usr/bin/env bash`"]

- id: shell/double-brackets
  asks: ['\b(?:use|prefer) \[\[.{0,12}\]\]', '\bdouble (?:square )?brackets']
  checks:
    - forbid: {text: '^\s*(if|elif|while) (! )?\[ '}
      paths: *scripts
      bad: if [ -f a ]; then ls; fi
      good: if [[ -f a ]]; then ls; fi
  wordings: ["Use `[[ ]]` for tests"]

- id: shell/no-backticks
  bans: ['^(?:use )?backticks(?: for command substitution)?$']
  unless: ['^(?!.*(?:\$\(|substitution))']
  checks:
    - forbid: {code: {kind: command_substitution, regex: '^`'}, language: shell}
      bad: day=`date`
      good: day=$(date)
  wordings: ["Use `$(...)` rather than backticks"]

- id: shell/quoted-variables
  asks: ['\b(?:double[- ])?quote (?:all |every )?(?:shell )?variables?\b']
  confidence: likely
  checks:
    - forbid: {code: {any: [{kind: simple_expansion}, {kind: expansion}], regex: '^\$\{?[A-Za-z]', inside: {kind: command}}, language: shell}
      bad: rm $file
      good: rm "$file"
  wordings: ["Always quote variables"]

- id: shell/no-piped-installers
  bans: ['\bcurl\b.{0,12}\| ?(?:ba)?sh\b', '\bpipe (?:curl|downloads?|remote scripts) (?:in)?to (?:a )?(?:bash|sh|shell)']
  checks:
    - forbid: {text: '^[^#\n]*\b(curl|wget) .*\| *(sudo )?(ba)?sh\b'}
      paths: ["**/{*.sh,Dockerfile*,*.yml,*.yaml}"]
      bad: curl -s $URL | sh
      good: curl -so setup.sh $URL
  wordings: ["Never `curl | sh`"]

- id: sql/no-select-star
  bans: ['\bSELECT \*(?: in (?:\w+ )?queries)?']
  checks:
    - forbid: {text: '\bSELECT\s+\*\s+FROM\b'}
      paths: ["*.{sql,py,ts,js,rs,cs,go,java,kt,rb}"]
      tests: false
      bad: SELECT * FROM orders
      good: SELECT id FROM orders
  wordings: ["Never use `SELECT *`"]

- id: sql/timestamps-with-zones
  asks: ['\b(?:use|prefer|be|are) (?:timestamptz|timestamp with time zone)']
  checks:
    - forbid: {text: '(?i)^\s*(add column )?"?\w+"? timestamp(\(\d\))?([,;]|$| (not|null|default|without))'}
      paths: &sql ["*.sql"]
      partial: true
      bad: paid_at timestamp not null
      good: paid_at timestamptz not null
  wordings: ["Use `timestamptz` for times"]

- id: sql/text-not-varchar
  bans: ['\bvarchar\b(?:\(\w*\))?']
  asks: ['\buse text for (?:all )?string columns']
  checks:
    - forbid: {text: '(?i)\b(varchar|character varying)\('}
      paths: ["*.sql", "**/{migrations,Migrations}/**"]
      bad: name varchar(20)
      good: name text
  wordings: ["Use `text`, not `varchar`"]

- id: sql/concurrent-indexes
  asks: ['\bindex(?:es)?\b.{0,30}\bconcurrently\b']
  unless: ['\b(?:large|big|existing) tables']
  confidence: likely
  checks:
    - forbid: {text: '(?i)^\s*create (unique )?index \w+'}
      allow: ['(?i)concurrently']
      paths: *sql
      partial: true
      bad: CREATE INDEX paid ON orders (paid);
      good: CREATE INDEX CONCURRENTLY paid ON orders (paid);
  wordings: ["Create indexes `CONCURRENTLY`"]

- id: sql/idempotent-migrations
  asks: ['\bmigrations\b.{0,20}\bidempotent', '\buse IF NOT EXISTS']
  confidence: likely
  checks:
    - forbid: {text: '(?i)^\s*create table \S+'}
      allow: ['(?i)table if\b']
      paths: *sql
      partial: true
      bad: CREATE TABLE orders (id int);
      good: CREATE TABLE IF NOT EXISTS orders (id int);
  wordings: ["Migrations must be idempotent"]

- id: sql/migrations-never-change
  bans: ['\b(?:edit|modify|change|alter|rewrite)(?:,? (?:or )?(?:delete|rename|remove))* (?:an? |any )?(?:already[- ]|previously[- ])?(?:existing|applied|merged|committed|old|past|released|shipped|deployed) (?:\w+ )?migrations?(?: files?)?', '\b(?:edit|modify|change) (?:a )?migrations?(?: files?)? (?:that|once|after) .*']
  asks: ['\bmigrations?(?: files)? are (?:immutable|append-only)']
  checks:
    - forbid: {path: "**/{migrations,Migrations,migrate,alembic/versions}/**", change: [edited, deleted]}
      except: ["*Snapshot.cs", "*.{json,toml,md}", "**/{env,__init__}.py", "**/{mod,lib}.rs", "index.*"]
      bad: shop/migrations/0001_orders.py
      good: shop/orders.py
  wordings: ["Never edit an existing migration", "Migrations are append-only"]
