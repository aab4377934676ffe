# package.json and the JavaScript package managers.

- id: npm/pnpm
  asks:
    - '\b(?:use|uses|using) (?:only )?pnpm(?: v?[\d.]+\+?)?(?: workspaces)?(?:$|,| (?:only|exclusively|as (?:the |our |its )?package manager|for (?:all |everything|package|dependenc|install)[\w ]*))'
    - \bpackage manager(?::| is) pnpm\b
    - '(?:^|: )pnpm only\b'
    - \bpnpm is (?:the|our) (?:only )?package manager
  unless: ['\b(?:yarn|npm|bun)\W+(?:for|in|is (?:fine|ok))\b', \bpnpm\W+or\b, \bor\W+pnpm\b]
  checks:
    - forbid: {command: yarn add}
      bad: yarn add zod
      good: pnpm install
    - forbid: {command: yarn install}
      bad: yarn install
      good: pnpm install
    - forbid: {command: npm install}
      allow: [npm install -g, npm install --global]
      bad: npm install
      good: pnpm install
    - forbid: {path: '**/{yarn.lock,package-lock.json,bun.lock,bun.lockb}', change: [added]}
      partial: true
      bad: yarn.lock
      good: pnpm-lock.yaml
  wordings: [Use pnpm, 'Package manager: pnpm', 'Always use `pnpm`, never yarn']
  other_wordings: [Use `pnpm test` to run the tests]

- id: npm/yarn
  asks:
    - '\b(?:use|uses|using) (?:only )?yarn(?: v?[\d.]+\+?)?(?: workspaces)?(?:$|,| (?:only|exclusively|as (?:the |our |its )?package manager|for (?:all |everything|package|dependenc|install)[\w ]*))'
    - \bpackage manager(?::| is) yarn\b
    - '(?:^|: )yarn only\b'
    - \byarn is (?:the|our) (?:only )?package manager
  unless: ['\b(?:pnpm|npm|bun)\W+(?:for|in|is (?:fine|ok))\b', \byarn\W+or\b, \bor\W+yarn\b]
  checks:
    - forbid: {command: pnpm add}
      bad: pnpm add zod
      good: yarn install
    - forbid: {command: pnpm install}
      bad: pnpm install
      good: yarn install
    - forbid: {command: npm install}
      allow: [npm install -g, npm install --global]
      bad: npm install
      good: yarn install
    - forbid: {path: '**/{pnpm-lock.yaml,package-lock.json,bun.lock,bun.lockb}', change: [added]}
      partial: true
      bad: pnpm-lock.yaml
      good: yarn.lock
  wordings: [Use yarn, 'Package manager: yarn', 'Always use `yarn`, never pnpm']
  other_wordings: [Use `yarn test` to run the tests]

- id: npm/npm
  asks:
    - '\b(?:use|uses|using) (?:only )?npm(?: v?[\d.]+\+?)?(?: workspaces)?(?:$|,| (?:only|exclusively|as (?:the |our |its )?package manager|for (?:all |everything|package|dependenc|install)[\w ]*))'
    - \bpackage manager(?::| is) npm\b
    - '(?:^|: )npm only\b'
    - \bnpm is (?:the|our) (?:only )?package manager
  unless: ['\b(?:pnpm|yarn|bun)\W+(?:for|in|is (?:fine|ok))\b', \bnpm\W+or\b, \bor\W+npm\b]
  checks:
    - forbid: {command: pnpm add}
      bad: pnpm add zod
      good: npm install
    - forbid: {command: pnpm install}
      bad: pnpm install
      good: npm install
    - forbid: {command: yarn add}
      bad: yarn add zod
      good: npm install
    - forbid: {command: yarn install}
      bad: yarn install
      good: npm install
    - forbid: {path: '**/{pnpm-lock.yaml,yarn.lock,bun.lock,bun.lockb}', change: [added]}
      partial: true
      bad: pnpm-lock.yaml
      good: package-lock.json
  wordings: [Use npm, 'Package manager: npm', 'Always use `npm`, never pnpm']
  other_wordings: [Use `npm test` to run the tests]

- id: npm/bun
  asks:
    - '\b(?:use|uses|using) (?:only )?bun(?: v?[\d.]+\+?)?(?: workspaces)?(?:$|,| (?:only|exclusively|as (?:the |our |its )?package manager|for (?:all |everything|package|dependenc|install)[\w ]*))'
    - \bpackage manager(?::| is) bun\b
    - '(?:^|: )bun only\b'
    - \bbun is (?:the|our) (?:only )?package manager
  unless: ['\b(?:pnpm|yarn|npm)\W+(?:for|in|is (?:fine|ok))\b', \bbun\W+or\b, \bor\W+bun\b]
  checks:
    - forbid: {command: pnpm add}
      bad: pnpm add zod
      good: bun install
    - forbid: {command: pnpm install}
      bad: pnpm install
      good: bun install
    - forbid: {command: yarn add}
      bad: yarn add zod
      good: bun install
    - forbid: {command: yarn install}
      bad: yarn install
      good: bun install
    - forbid: {command: npm install}
      allow: [npm install -g, npm install --global]
      bad: npm install
      good: bun install
    - forbid: {path: '**/{pnpm-lock.yaml,yarn.lock,package-lock.json}', change: [added]}
      partial: true
      bad: pnpm-lock.yaml
      good: bun.lock
  wordings: [Use bun, 'Package manager: bun', 'Always use `bun`, never pnpm']
  other_wordings: [Use `bun test` to run the tests]

- id: npm/exact-versions
  bans: ['\b(?:version|semver|caret|tilde) ranges', '<use>\^ ?(?:or|and|/) ?~']
  asks:
    - \b(?:pin|use) exact (?:dependency |package )?versions
    - '\bpin (?:all )?(?:npm )?(?:dependenc\w+|packages?)(?: versions)?(?: to exact \w+| exactly)?$'
    - \bdependencies\b.{0,20}\b(?:pinned|exact versions)
  unless: ['github actions?', docker, python, pyproject, requirements, cargo]
  checks:
    - forbid: {key: '{dependencies,devDependencies}.*', value: '^[\^~]'}
      paths: ["**/package.json"]
      bad: '{"dependencies": {"zod": "^4.0.0"}}'
      good: '{"dependencies": {"zod": "4.0.0"}}'
  wordings: [Pin exact versions, No version ranges in package.json]

- id: npm/no-latest-versions
  bans:
    - '(?:\blatest|\*)["'']?(?: (?:or|and) \S+)? (?:as (?:a |the )?|for )?(?:dependency |package )?versions?\b'
    - \bwildcard versions
  unless: [docker, image]
  checks:
    - forbid: {key: '{dependencies,devDependencies}.*', value: ^latest$}
      paths: ["**/package.json"]
      partial: true
      bad: '{"dependencies": {"zod": "latest"}}'
      good: '{"dependencies": {"zod": "^4.0.0"}}'
  wordings: [Never use `latest` as a version]

- id: npm/catalog-versions
  asks: ['\bcatalog:(?!\s+[a-z])', '\b(?:pnpm|workspace) catalogs?\b']
  confidence: likely
  checks:
    - forbid: {key: '{dependencies,devDependencies}.*', value: '^[\^~]?\d'}
      paths: ["**/package.json"]
      partial: true
      bad: '{"dependencies": {"zod": "^4.0.0"}}'
      good: '{"dependencies": {"zod": "catalog:"}}'
  wordings: [Declare dependency versions in the pnpm catalog]

- id: npm/types-in-dev-dependencies
  asks: ['@types\b.{0,40}\bdevDependencies']
  checks:
    - forbid: {key: dependencies.@types/*}
      paths: ["**/package.json"]
      bad: '{"dependencies": {"@types/node": "22"}}'
      good: '{"devDependencies": {"@types/node": "22"}}'
  wordings: ['`@types/*` packages go in `devDependencies`']

- id: npm/no-forced-installs
  bans: [--legacy-peer-deps\b]
  checks:
    - forbid: {command: npm --legacy-peer-deps}
      bad: npm install --legacy-peer-deps
      good: npm install
  wordings: [Never use `--legacy-peer-deps`]

- id: npm/no-global-installs
  bans: ['\binstall\w* (?:\w+ ){0,2}globally', '\bglobal (?:npm )?(?:installs|packages)']
  checks:
    - forbid: {command: npm install -g}
      bad: npm install -g typescript
      good: npm install typescript
  wordings: [Never install packages globally]
