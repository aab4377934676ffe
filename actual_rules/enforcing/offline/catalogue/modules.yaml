# JavaScript and TypeScript: imports, exports, Node and the browser.

- id: modules/named-exports
  languages: [typescript, javascript]
  bans: ['\bdefault[- ]exports?\b', \bexport default\b, '^defaults?(?: ones)?$']
  asks:
    - '\b(?:use|prefer|favou?r|always) (?:only )?named exports?(?: only)?(?: for (?:all )?(?:components|functions|everything|modules)[\w ]*)?$'
    - '(?:^|: )named exports(?: only)?$'
  unless: ["^(?!.*export)", "anonymous", '\bmix', '\bdefault exports? for\b.*\bnamed|\bdefault or named']
  checks:
    - forbid: {code: {kind: export_statement, regex: ^export\s+default\b}}
      except:
        - '*.{config,stories,d}.*'
        - '**/pages/**'
        - '**/{page,layout,loading,error,global-error,not-found,template,default,middleware,sitemap,robots,manifest}.*'
      bad: export default function total() {}
      good: export function total() {}
  linters: [eslint import/no-default-export, biome noDefaultExport]
  wordings:
    - No default exports
    - Prefer named exports
    - Favor named exports for components
    - Use named exports, not `export default`
  other_wordings: [Avoid anonymous default exports]

- id: modules/no-anonymous-default
  languages: [typescript, javascript]
  bans: ['\banonymous default exports?']
  checks:
    - forbid:
        code:
          any: [{kind: arrow_function}, {kind: function_expression}, {kind: class}]
          inside: {kind: export_statement, regex: ^export default}
      bad: export default () => 1
      good: export default function total() {}
  wordings: [Avoid anonymous default exports]

- id: modules/no-barrels
  languages: [typescript, javascript]
  bans:
    - <use>barrel index\.[jt]s (?:re-exports|files)
    - <use>(?:index(?:\.[jt]s)? )?barrel(?:s|[- ](?:files?|exports?|re-exports?|index(?:\.ts)? files|modules))
    - \bindex(?:\.[jt]s)? (?:barrel )?files? (?:that|to|for) re-?export[\w ]*
    - '^index\.[jt]s re-?exports?(?: files)?$'
  unless: [barrel file imports, ', not (?:from )?barrel']
  checks:
    - forbid: {code: {kind: export_statement, regex: \bfrom\b, has: {field: source, regex: .}}}
      paths: ['**/index.{ts,tsx,js}']
      bad: export { total } from "./cart"
      good: export const size = 1
  linters: [biome noBarrelFile]
  wordings: [No barrel files, Avoid barrel exports (index.ts), "No `index.ts` re-exports"]
  other_wordings: ["Don't import from barrel files"]

- id: modules/no-barrel-imports
  languages: [typescript, javascript]
  bans:
    - '\bimport\w* (?:\w+ )?(?:from|through|via) (?:the |a )?(?:barrels?|index(?:\.ts)?)(?: files?)?'
    - \bbarrel (?:file )?imports
  checks:
    - forbid: {text: 'from ["''](?:\.\.?/?|[.@~][^"'']*/index(?:\.[jt]s)?)["'']'}
      partial: true
      bad: import { total } from "../index"
      good: import { total } from "../cart"
  wordings: ["Don't import from barrel files"]

- id: modules/no-export-all
  languages: [typescript, javascript]
  bans: ['\bexport \*(?: from)?', '\b(?:wildcard|star) (?:re-?)?exports?']
  checks:
    - forbid: {code: {kind: export_statement, regex: ^export\s+\*\s+from}}
      bad: export * from "./cart"
      good: export { total } from "./cart"
  linters: [biome noReExportAll]
  wordings: [Never use `export *`, No wildcard re-exports]

- id: modules/no-re-exports
  languages: [typescript, javascript]
  bans: ['^re-?export(?:s|ing)?(?: (?:types|symbols|anything|things|patterns?|shims?))?$']
  checks:
    - forbid: {code: {kind: export_statement, regex: \bfrom\b, has: {field: source, regex: .}}}
      except: [index.*]
      bad: export { total } from "./cart"
      good: export const size = 1
  wordings: ["Don't re-export"]

- id: modules/no-namespace-imports
  languages: [typescript, javascript]
  bans: ['<use>(?:namespace|wildcard|star) imports?', '\bimport \*(?: as(?: \w+)?)?$']
  unless: [\bReact\b]
  checks:
    - forbid: {code: {kind: namespace_import}}
      bad: import * as cart from "./cart"
      good: import { total } from "./cart"
  linters: [biome noNamespaceImport, eslint import/no-namespace]
  wordings: ["Don't use namespace imports.", Avoid `import * as`, No wildcard imports]

- id: modules/no-commonjs
  languages: [typescript, javascript]
  bans:
    - '\b(?:commonjs|cjs)\b(?: (?:syntax|modules?|require(?:\(\))?))?'
    - '<use>(?:`require(?:\(\))?`|require\(\S*\))(?: (?:calls?|statements?))?'
    - ^(?:use )?require$
    - <use>module\.exports$
  asks:
    - '\b(?:use|prefer) (?:only )?(?:es ?(?:6 )?modules?|esm)(?: (?:syntax|imports?|only|everywhere|throughout|exclusively))?$'
    - \b(?:esm|es modules)[- ]only
  checks:
    - forbid:
        code:
          any:
            - pattern: require($A)
              not: {inside: {kind: program, stopBy: end, regex: createRequire}}
            - module.exports = $A
      except: ['*.{cjs,cts}', '*.config.js', .*rc.js]
      bad: const cart = require("./cart")
      good: import cart from "./cart"
  linters: [biome noCommonJs]
  wordings:
    - Use ES modules (import/export) syntax, not CommonJS (require)
    - Never use `require()`
    - ESM only
  other_wordings: ["Don't require a login"]

- id: modules/no-dynamic-imports
  languages: [typescript, javascript]
  bans:
    - \b(?:dynamic|inline|lazy|mid-file) imports?(?:\(\))?<end>
    - \bawait import\(\S*
    - '\bimport\w* (?:inside|within|in) (?:a )?functions?(?: bodies)?'
  asks: ['\b(?:use (?:only static imports|static imports only)|always use static imports)$']
  unless: [\bfor types\b]
  checks:
    - forbid: {code: import($$$)}
      bad: const cart = await import("./cart")
      good: import cart from "./cart"
  wordings: [No dynamic imports, Never use inline imports, "Use static imports only"]

- id: modules/imports-first
  languages: [typescript, javascript]
  bans: ['\bimports? (?:mid-file|in the middle of (?:a |the )?files?)']
  asks:
    - '\bimports?(?: statements)?\b.{0,25}\b(?:at|to) the (?:very )?top(?: of (?:the |each |every )?(?:file|module)s?)?'
  checks:
    - forbid:
        code:
          kind: import_statement
          follows:
            any:
              - {kind: lexical_declaration}
              - {kind: function_declaration}
              - {kind: class_declaration}
            stopBy: end
      partial: true
      tests: false
      bad: const size = 1; import cart from "./cart"
      good: import cart from "./cart"; const size = 1
    - forbid: {code: {pattern: await import($A)}}
      partial: true
      tests: false
      advisory: true
      bad: const cart = await import("./cart")
      good: import cart from "./cart"
  linters: [eslint import/first]
  wordings: [Keep all imports at the top of the file, "Never import mid-file"]

- id: modules/no-parent-imports
  languages: [typescript, javascript]
  bans:
    - \bimport\w* (?:with|from|using) \.\./(?!\.)
    - '<use>(?:parent |cross-directory )?relative (?:parent )?(?:imports?|paths?(?: (?:in|for) imports)?|ones)(?: (?:across|between) \w+)?<end>'
    - '<use>\.\./(?!\.\.)\S*(?: (?:imports|paths))?'
  asks:
    - '\b(?:use|prefer) (?:the )?absolute (?:imports?|import paths)(?: (?:with|for) [^,]*)?'
  unless:
    - ^(?!.*(?:import|alias))
    - \b(?:deep|long)\w*\b
    - \.\./\.\.
    - \b(?:use|prefer) relative
    - \bpackages?\b
    - \bpython\b
    - \bcrate
  checks:
    - &parent-imports
      forbid: {text: '(?:from|import\(?)\s*["'']\.\./'}
      partial: true
      bad: import { total } from "../cart"
      good: import { total } from "@/cart"
  wordings:
    - Use absolute imports
    - Use the `@/` alias instead of relative imports
    - No relative imports
  other_wordings: [Use relative paths in links]

- id: modules/path-aliases
  languages: [typescript, javascript]
  asks:
    - '\b(?:use|prefer) (?:the )?(?:(?:path|import) alias(?:es)?|[@~]/\S* (?:path |import )?(?:alias(?:es)?|prefix|imports))(?: (?:with|for) [^,]*)?'
    - '(?:^|: )(?:path|import) alias(?:es)?: (?:use )?[@~]/.*'
  unless: ['\brelative\b', '\.\./', '\bpackages?\b']
  confidence: likely
  checks: [*parent-imports]
  wordings: [Use path aliases, 'Path aliases: `@/` for the project root']

- id: modules/no-deep-relative-imports
  languages: [typescript, javascript]
  bans: ['\b(?:deep(?:ly nested)?|long) relative (?:imports?|paths?)', '\.\./\.\.(?:/\S*)?']
  checks:
    - forbid: {text: '(?:from|import\(?)\s*["'']\.\./\.\./'}
      bad: import { total } from "../../../cart"
      good: import { total } from "@/cart"
  wordings: [Avoid deep relative imports, 'Use aliases, not `../../utils`']

- id: modules/no-relative-package-imports
  languages: [typescript, javascript]
  bans:
    - '\brelative (?:imports?|paths?) (?:across|between|into(?: other)?|to other) (?:workspace )?packages?(?: boundaries)?'
    - \bcross-package relative imports
  checks:
    - forbid: {text: 'from\s*["''](?:\.\./)+(?:packages/|[\w-]+/src/)'}
      partial: true
      bad: import { total } from "../../cart/src/total"
      good: import { total } from "@shop/cart"
  wordings: [No relative imports across packages]

- id: modules/no-package-internals
  languages: [typescript, javascript]
  bans:
    - '\bdeep[- ]imports?\b(?: (?:into|from) [\w ]*packages?)?'
    - '\bimport\w* from\b.{0,30}\b(?:src|dist|internals)/?(?: \w+)?$'
  unless: ['^(?!.*(?:package|dist\b))']
  confidence: likely
  checks:
    - forbid: {text: 'from\s*["'']@[\w-]+/[\w-]+/(?:src|dist)/'}
      partial: true
      bad: import { total } from "@shop/cart/src/total"
      good: import { total } from "@shop/cart"
  wordings: [No deep imports into other packages]

- id: modules/import-extensions
  languages: [typescript, javascript]
  asks:
    - \.js["']? (?:file )?(?:extensions?|suffix)\b.{0,30}\bimport[\w ]*
    - \bimport\w*\b.{0,50}\.js["']? (?:file )?(?:extensions?|suffix)
    - \b(?:include|use|add) (?:explicit )?(?:the )?file extensions? (?:in|on|for) (?:\w+ )?import\w*
    - '\b(?:add|include) (?:the )?file extensions? (?:to|in|on) (?:all )?relative imports'
  unless: [\bomit, \bwithout\b]
  checks:
    - forbid:
        code:
          kind: string
          regex: ^.\.\.?/
          not:
            regex: \.([cm]?[jt]sx?|json|s?css|svg|png|vue|svelte|wasm|md|html)(\?\w+)?.$
          inside:
            any: [{kind: import_statement}, {kind: export_statement}]
            field: source
      bad: import { total } from "./cart"
      good: import { total } from "./cart.js"
  linters: [biome useImportExtensions]
  wordings:
    - Use `.js` extensions in relative imports
    - Relative imports must end with a `.js` extension
    - "Always add file extensions to relative imports"

- id: modules/no-import-extensions
  languages: [typescript, javascript]
  bans: ['(?:\bfile|\.[jt]s) extensions? (?:in|on|to|for) (?:\w+ )?import\w*(?: \w+)?']
  asks:
    - \bomit (?:the )?(?:file |\.[jt]s )?extensions? (?:in|from) import\w*
    - \bextensionless imports
  checks:
    - forbid: {text: 'from\s*["'']\.\.?/[^"'']*\.[jt]sx?["'']'}
      bad: import { total } from "./cart.js"
      good: import { total } from "./cart"
  wordings: ["Don't include file extensions in imports"]

- id: modules/no-import-renaming
  languages: [typescript, javascript]
  bans: ['\b(?:alias|renam)\w* imports\b', \bimport aliasing]
  checks:
    - forbid: {code: {kind: import_specifier, regex: \sas\s}}
      bad: import { total as sum } from "./cart"
      good: import { total } from "./cart"
  wordings: [Never alias imports]

- id: modules/no-mutable-exports
  languages: [typescript, javascript]
  bans: [\bmutable exports, '\bexport (?:let\b|mutable \w+)']
  unless: [svelte, \$props]
  checks:
    - forbid: {code: {kind: export_statement, regex: ^export (let|var)\b}}
      except: ['*.svelte']
      bad: export let size = 1
      good: export const size = 1
  linters: [eslint import/no-mutable-exports]
  wordings: [No mutable exports]

- id: modules/node-protocol
  languages: [typescript, javascript]
  asks:
    - \bnode:["']? (?:protocol|prefix|scheme|specifier|imports?)[\w .-]*
    - '\b(?:built-?ins?|core modules)\b.{0,40}\bnode:'
  checks:
    - forbid:
        code:
          kind: string
          regex: ^.(assert|buffer|child_process|crypto|events|fs|https?|net|os|path|process|readline|stream|url|util|worker_threads|zlib)(/\w+)?.$
          inside:
            any:
              - {kind: import_statement}
              - {kind: arguments, inside: {kind: call_expression, regex: '^(require|import)\('}}
      bad: import fs from "fs"
      good: import fs from "node:fs"
  linters: [eslint unicorn/prefer-node-protocol, biome useNodejsImportProtocol]
  wordings:
    - Use the `node:` protocol for Node.js builtin modules.
    - Import built-ins with the `node:` prefix

- id: modules/no-node-modules
  languages: [typescript, javascript]
  bans:
    - \bnode(?:\.?js)?(?:[- ](?:specific|only))? (?:built-?ins?|apis?|(?:built-?in |core )?modules)\b
  asks: ['\b(?:use only|only use) (?:browser|web|edge)[- ](?:compatible|safe|standard) apis']
  checks:
    - forbid:
        text: from\s*["'](?:node:[\w/]+|fs|fs/promises|path|os|child_process|crypto)["']
      tests: false
      partial: true
      except: ['*.config.*']
      bad: import fs from "node:fs"
      good: import { total } from "./cart"
    - forbid: {name: '{Buffer,__dirname,process.cwd}'}
      advisory: true
      except: ['*.config.*']
      tests: false
      bad: Buffer.from(text)
      good: new TextEncoder().encode(text)
      partial: true
  linters: [biome noNodejsModules, eslint import/no-nodejs-modules]
  wordings: [No Node.js built-ins, "Use only browser-compatible APIs"]
  other_wordings: [Never commit node_modules]

- id: modules/no-sync-io
  languages: [typescript, javascript]
  bans:
    - '\b(?:sync(?:hronous)?|blocking) (?:fs|file(?: ?system)?|i/o)(?: (?:operations|calls|methods|apis?|i/o|reads))?'
    - '\bblock the event loop with sync\w* (?:i/o|fs|file)[\w ]*'
  asks:
    - \b(?:use|prefer) (?:node:)?fs/promises
    - '\basync(?:hronous)? (?:fs|file(?: system)?) (?:operations|apis?|i/o)'
  checks:
    - forbid: {name: fs.*Sync}
      tests: false
      bad: import fs from "fs"; fs.readFileSync(path)
      good: import fs from "fs/promises"; fs.readFile(path)
  linters: [eslint n/no-sync]
  wordings:
    - "Avoid synchronous file operations"
    - "Prefer `fs/promises`"
    - "Never block the event loop with sync I/O"

- id: modules/no-process-env
  languages: [typescript, javascript]
  bans:
    - '\bprocess\.env\b(?!\.[A-Z])(?:\.\*)?(?: directly)?'
    - \b(?:read|access)\w* env(?:ironment)? var\w* directly
  asks: ['\bprocess\.env\b(?: access| reads?)? (?:\w+ ){0,3}only (?:in|from|inside) (?:the )?(?:\w+ )?config\w*(?: modules?| files?)?']
  checks:
    - forbid: {name: process.env}
      allow: [process.env.NODE_ENV]
      tests: false
      except: ['**/{env,config,*.config,*-config,*-env,env.*}.*', '**/{env,config,scripts}/**']
      bad: connect(process.env.DATABASE_URL)
      good: connect(env.DATABASE_URL)
  linters: [eslint n/no-process-env, biome noProcessEnv]
  wordings:
    - "Never access `process.env` directly"
    - "Don't read environment variables directly"
    - "Use `process.env` only in config files"

- id: modules/no-shell-interpolation
  languages: [typescript, javascript]
  bans:
    - \b(?:shell|command) injection
    - \b(?:interpolat|concatenat)\w*\b.{0,30}\bshell commands?
  asks: ['\b(?:use|prefer) (?:execFile|spawn)\b.{0,25}\barray\w*']
  confidence: likely
  checks:
    - forbid:
        code:
          pattern: $F($A, $$$)
          constraints:
            F: {name: 'child_process.{exec,execSync}'}
            A:
              any: [{kind: binary_expression}, {has: {kind: template_substitution}}]
      partial: true
      tests: false
      bad: import { exec } from "child_process"; exec(`ls ${dir}`)
      good: import { execFile } from "child_process"; execFile("ls", [dir])
  wordings: [Never interpolate input into shell commands]

- id: modules/path-join
  languages: [typescript, javascript]
  bans: ['\bconcatenat\w+ (?:file )?paths']
  asks: ['\b(?:use|prefer) path\.(?:join|resolve)\b']
  checks:
    - forbid: {text: '__dirname \+|\$\{(?:__dirname|process\.cwd\(\))\}/'}
      partial: true
      bad: read(__dirname + "/cart.json")
      good: read(path.join(__dirname, "cart.json"))
  wordings: [Use `path.join` for file paths]

- id: modules/secure-random
  languages: [typescript, javascript]
  bans:
    - \bMath\.random(?:\(\))? (?:for|to \w+) [\w -]*(?:ids?|tokens?|secur\w+|secrets?|keys?|crypto\w*)\b.*
  confidence: likely
  checks:
    - forbid: {code: {pattern: Math.random().toString($$$)}}
      partial: true
      tests: false
      bad: const token = Math.random().toString(36)
      good: const token = crypto.randomUUID()
  wordings: [Never use `Math.random()` for tokens or ids]

- id: modules/no-browser-dialogs
  languages: [typescript, javascript]
  bans:
    - '\b(?:native|browser)(?: browser)? (?:dialogs?|alerts?|confirm\w*)(?: dialogs?)?'
    - <use>(?:window\.)?(?:alert|confirm)(?:\(\))?(?:, |/| or )(?:window\.)?(?:alert|confirm|prompt)(?:\(\))?(?:(?:,? or |, |/)(?:window\.)?prompt(?:\(\))?)?
  asks: ['\bremove\b.{0,40}\balert\b(?:\(\))? (?:statements|calls)']
  checks:
    - forbid: {name: '{alert,confirm,prompt}'}
      bad: window.confirm("Delete?")
      good: dialog.confirm("Delete?")
  linters: [eslint no-alert, biome noAlert]
  wordings: [Never use native browser dialogs, No `alert()` or `confirm()`]

- id: modules/no-inner-html
  languages: [typescript, javascript]
  bans:
    - '(?<!\w)\.?innerHTML\b(?: assignments?)?'
    - '\b(?:assign(?: to)?|set|write to) \.?innerHTML$'
  checks:
    - forbid:
        code:
          any: [$X.innerHTML = $V, $X.innerHTML += $V]
          not: {regex: '= (""|'''')$|(?i)saniti[sz]e'}
      bad: node.innerHTML = text
      good: node.textContent = text
  wordings: [Never use `innerHTML`, Prefer textContent over innerHTML, "Never assign to innerHTML"]

- id: modules/no-document-cookie
  languages: [typescript, javascript]
  bans: ['\b(?:assign (?:directly )?to )?document\.cookie(?: directly)?']
  checks:
    - forbid: {code: document.cookie = $V}
      partial: true
      bad: document.cookie = text
      good: cookies.set(name, text)
  linters: [biome noDocumentCookie, eslint unicorn/no-document-cookie]
  wordings: ["Don't assign to `document.cookie` directly."]

- id: modules/no-tokens-in-storage
  languages: [typescript, javascript]
  bans:
    - '\b(?:tokens?|secrets?|jwts?|credentials|passwords?|sensitive \w+)\b.{0,40}\bin (?:local|session) ?storage(?: or \w+)?'
    - \blocal ?storage (?:for|to store) [\w ]*(?:tokens?|secrets?|auth\w*|sensitive \w+)
  checks:
    - forbid:
        code:
          pattern: $S.setItem($K, $V)
          regex: (?i)token|jwt|secret|password|api_?key
          constraints: {S: {regex: (local|session)Storage$}}
      partial: true
      bad: localStorage.setItem("token", token)
      good: localStorage.setItem("theme", theme)
  wordings: [Never store auth tokens in localStorage]

- id: modules/no-direct-dom
  languages: [typescript, javascript]
  bans:
    - \b(?:direct|manual|imperative) dom (?:manipulation|access|quer\w+)
    - \b(?:manipulat|access|touch|query)\w* (?:the )?dom directly
  checks:
    - forbid: {name: 'document.{getElement*,querySelector*}'}
      paths: ['*.{tsx,jsx,vue,svelte}', '*.component.ts']
      except: ['**/{main,index}.*']
      tests: false
      partial: true
      bad: document.getElementById("cart").focus()
      good: ref.current.focus()
  wordings: [Avoid direct DOM manipulation, Never manipulate the DOM directly]

- id: modules/no-global-assignment
  languages: [typescript, javascript]
  bans: ['\b(?:global variables|globals|pollut\w+ the global \w+)<end>']
  checks:
    - forbid:
        code:
          pattern: $G.$A = $V
          constraints:
            G: {regex: ^(window|global|globalThis|\((window|globalThis) as any\))$}
            A: {not: {regex: '^(location|on[a-z]+)$'}}
      tests: false
      partial: true
      advisory: true
      bad: window.cart = cart
      good: window.location = url
  wordings: [Avoid global variables]

- id: modules/no-hardcoded-urls
  languages: [typescript, javascript]
  bans: ['\bhard-?cod\w+ (?:\w+ ){0,2}(?:urls?|endpoints?|hosts?(?:names)?)\b']
  confidence: likely
  checks:
    - forbid:
        code:
          any: [{kind: string}, {kind: template_string}]
          regex: ^.https?://
          inside:
            kind: arguments
            follows: {regex: '^(fetch|axios(\.\w+)?|ky(\.\w+)?)$'}
      tests: false
      partial: true
      bad: fetch("https://api.example.com/carts")
      good: fetch(`${API_URL}/carts`)
  wordings: [Never hardcode API URLs]

- id: modules/no-raw-fetch
  languages: [typescript, javascript]
  bans:
    - '\b(?:raw|direct|bare|plain|native|manual) fetch\b(?:\(\))?(?: (?:calls?|requests))?'
    - ^(?:use|call) fetch(?:\(\))? directly
  checks:
    - forbid: {name: fetch}
      tests: false
      bad: await fetch(url)
      good: await api.get(url)
  wordings: [Never make direct fetch calls, Use the API client instead of raw `fetch()`]

- id: modules/no-web-storage
  languages: [typescript, javascript]
  bans:
    - '<use>(?:window\.)?localStorage(?: ?(?:or|and|/) ?sessionStorage)?(?: directly)?$'
    - \b(?:access|touch) localStorage directly
    - '\bdirect localStorage(?: access)?'
  checks:
    - forbid: {name: localStorage}
      tests: false
      bad: localStorage.setItem(key, text)
      good: storage.set(key, text)
  wordings: [Never access `localStorage` directly]

- id: modules/no-dirname
  languages: [typescript, javascript]
  asks: ['\b(?:use|prefer|from|with|via) import\.meta\.(?:url|dirname)']
  checks:
    - forbid:
        code:
          kind: identifier
          regex: ^__(dir|file)name$
          not: {inside: {kind: program, stopBy: end, regex: import\.meta}}
      except: ['*.cjs', '*.config.*']
      bad: read(__dirname)
      good: read(import.meta.dirname)
  wordings: [Use `import.meta.dirname` for paths]

- id: modules/vite-environment
  languages: [typescript, javascript]
  needs: [vite]
  asks: ['\b(?:use|via|through|with) import\.meta\.env\b.*']
  checks:
    - forbid: {name: process.env}
      paths: ['*.{tsx,jsx,vue,svelte}']
      allow: [process.env.NODE_ENV]
      partial: true
      bad: connect(process.env.API_URL)
      good: connect(import.meta.env.VITE_API_URL)
  wordings: [Read environment variables through `import.meta.env`]

- id: modules/no-duplicate-imports
  languages: [typescript, javascript]
  bans: [\bduplicate imports]
  checks:
    - forbid:
        code:
          kind: import_statement
          regex: ^import \{
          has: {field: source, pattern: $S, kind: string}
          follows:
            stopBy: end
            kind: import_statement
            regex: ^import \{
            has: {field: source, pattern: $S, kind: string}
      bad: import { a } from "cart"; import { b } from "cart"
      good: import { a } from "cart"; import { b } from "shop"
  linters: [eslint no-duplicate-imports, eslint import/no-duplicates]
  wordings: [No duplicate imports]

- id: modules/packages-before-local-imports
  languages: [typescript, javascript]
  asks: ['\b(?:external|third[- ]party)\b.{0,60}\b(?:internal|local|relative)\b.*']
  unless:
    - ^(?!.*\bimports?\b)
    - ^(?!.*(?:order|group|first|sort|organi[sz]e))
    - stdlib
    - standard library
    - isort
  confidence: likely
  checks:
    - forbid:
        code:
          kind: import_statement
          regex: ^import [^t].*from .(@?[a-z][\w-]*)(/[\w-]+)?.;?$
          follows: {kind: import_statement, regex: from .(\.|@/)}
      partial: true
      bad: import { total } from "./cart"; import { z } from "zod"
      good: import { z } from "zod"; import { total } from "./cart"
  wordings: ['Import order: external packages first, then internal modules']

- id: modules/no-browser-globals-on-load
  languages: [typescript, javascript]
  confidence: likely
  checks:
    - forbid: {code: {kind: member_expression, regex: ^(window|document|localStorage|navigator)\.\w+$, not: {inside: {any: [{kind: statement_block}, {kind: arrow_function}, {kind: class_body}, {regex: '^(\w+ \w+ =\s*)?typeof '}], stopBy: end}}}}
      except: ['**/{main,index}.*']
      tests: false
      bad: const width = window.innerWidth
      good: const width = () => window.innerWidth
  wordings: [Don't touch `window` at module scope]

- id: modules/no-deep-package-imports
  languages: [typescript, javascript]
  unless: ['\b(?:not|never|avoid|no)\b.{0,30}\b(?:barrel|root|top-level)']
  confidence: likely
  checks:
    - forbid: {text: 'from ["\''][\w@][\w@/-]*/(dist|lib|esm|cjs)/'}
      tests: false
      bad: 'import { Tag } from "kit/dist/esm/Tag"'
      good: 'import { Tag } from "kit"'
  wordings: [Import from the top-level package]

- id: modules/url-api
  languages: [typescript, javascript]
  confidence: likely
  checks:
    - {forbid: {text: '[?&]\w+=(\$\{|["\''] \+ )'}, tests: false, bad: '`/carts?id=${id}`', good: '`/carts?${params}`'}
  wordings: [Build query strings with `URLSearchParams`]
