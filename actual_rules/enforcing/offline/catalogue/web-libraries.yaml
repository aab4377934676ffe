# Common JavaScript libraries, and the choices between them.

- id: web-libraries/query-library
  languages: [typescript, javascript]
  asks:
    - '\b(?:use|through|via|with) (?:tanstack(?: react)? query|react[- ]query|@tanstack/react-query|swr|useSWR|useQuery|rtk query|trpc)\b.{0,25}\b(?:data[- ]fetching|fetching|server[- ](?:state|data)|api (?:calls|requests))\b.*'
    - \b(?:data[- ]fetching|server[- ]state)\b.{0,25}\b(?:tanstack|react[- ]query|swr)\b.*
  confidence: likely
  checks:
    - forbid:
        code:
          any: [fetch($$$), axios.$M($$$)]
          inside: {stopBy: end, any: [useEffect($$$), React.useEffect($$$)]}
      partial: true
      bad: useEffect(() => { fetch(url).then(setCart) }, [url])
      good: 'useQuery({ queryFn: () => fetch(url) })'
  wordings: [Use TanStack Query for data fetching, 'Server state: React Query']

- id: web-libraries/no-fetch-in-components
  languages: [typescript, javascript]
  bans:
    - '\b(?:fetch(?:\(\))?|axios|api calls?|http (?:calls|requests)|call (?:the )?apis?)(?: (?:or|and) \w+)?(?: calls)?(?: directly)? (?:in|inside|from|within) (?:react |ui |vue )?components(?: directly)?'
  checks:
    - forbid: {code: {any: [fetch($$$), axios.$M($$$), axios($$$)]}}
      paths: ['*.{tsx,jsx,vue,svelte}']
      tests: false
      partial: true
      bad: const cart = await fetch(url)
      good: const cart = useCart()
  wordings: [Never call `fetch` directly in components, No API calls in components]

- id: web-libraries/query-key-factory
  languages: [typescript, javascript]
  bans: ['\b(?:inline|hard-?cod\w+|ad-?hoc) query keys?(?: (?:arrays|strings))?']
  asks: ['\bquery[- ]key factor(?:y|ies)']
  checks:
    - forbid: {code: {kind: pair, regex: '^queryKey:\s*\[["'']'}}
      tests: false
      except: ['*{[kK]eys,[qQ]ueries}*']
      bad: 'useQuery({ queryKey: ["carts"] })'
      good: 'useQuery({ queryKey: cartKeys.all })'
  wordings: [Use a query key factory, Never hardcode query keys]

- id: web-libraries/fetch-over-axios
  languages: [typescript, javascript]
  bans: [<use>axios$]
  asks: ['\buse (?:the )?(?:native|built-in|global) fetch\b']
  checks:
    - forbid: {import: '{axios,node-fetch,got,superagent}'}
      bad: import axios from "axios"
      good: import { total } from "./cart"
  wordings: [Use native `fetch`, Use fetch instead of axios]
  other_wordings: [Never call axios directly from a view]

- id: web-libraries/no-lodash
  languages: [typescript, javascript]
  bans: ['<use>lodash(?: ?(?:/|or) ?underscore)?$']
  unless: ['lodash[-/]']
  checks:
    - forbid: {import: '{lodash,lodash-es,lodash.*,underscore}'}
      bad: import get from "lodash/get"
      good: import { total } from "./cart"
  wordings: ["Don't use Lodash", Prefer native methods over lodash]

- id: web-libraries/lodash-by-function
  languages: [typescript, javascript]
  bans: ['\b(?:entire|whole|full|all of) lodash(?: \w+)?', \bimport _ from \S*lodash\S*]
  asks: [\blodash/\w+, '\bimport (?:individual|specific) lodash \w+']
  checks:
    - forbid: {text: 'from ["'']lodash["'']'}
      bad: import _ from "lodash"
      good: import get from "lodash/get"
  wordings: ["Don't import the entire lodash library"]

- id: web-libraries/no-moment
  languages: [typescript, javascript]
  bans: ['<use>moment(?:\.?js)?<end>']
  asks: ['\b(?:use|prefer) (?:date-fns|day\.?js|luxon)\b[^,]*']
  checks:
    - forbid: {import: '{moment,moment-timezone}'}
      partial: true
      bad: import moment from "moment"
      good: import { total } from "./cart"
  wordings: [Use date-fns for dates, Never use Moment.js]

- id: web-libraries/no-jquery
  languages: [typescript, javascript]
  bans: [<use>jquery<end>]
  checks:
    - forbid: {import: jquery}
      bad: import $ from "jquery"
      good: import { total } from "./cart"
  wordings: [No jQuery]

- id: web-libraries/validate-request-bodies
  languages: [typescript]
  asks:
    - \bvalidate (?:all |every )?(?:\w+ ){0,2}(?:inputs?|request bod(?:y|ies)|payloads?)\b.{0,30}\b(?:zod|schemas?|valibot)\b.*
  confidence: likely
  checks:
    - forbid:
        code:
          any:
            - kind: as_expression
              regex: ^(\(?await (req|request|c\.req)\.json\(\)\)?|req\.body) as [A-Z{]
            - {kind: as_expression, regex: '^(JSON\.parse\(.*\)|\(await \w+\.json\(\)\)) as [A-Z{]'}
            - kind: variable_declarator
              regex: ^\{[^}]*\}(:[^=]+)? = (await (req|request|c\.req)\.json\(\)|req\.body)$
      partial: true
      tests: false
      bad: const { id } = await request.json()
      good: const { id } = schema.parse(await request.json())
  wordings: [Validate all inputs with Zod]

- id: web-libraries/no-zod-any
  languages: [typescript, javascript]
  needs: [zod]
  bans: ['\bz\.any\b(?:\(\))?']
  checks:
    - forbid: {code: z.any()}
      bad: const row = z.any()
      good: const row = z.unknown()
  wordings: [Never use `z.any()`]

- id: web-libraries/store-selectors
  languages: [typescript, javascript]
  needs: [zustand]
  bans: ['\b(?:subscrib\w+ to|destructur\w+|select) the (?:whole|entire) store']
  asks:
    - \b(?:use|with) (?:\w+ )?selectors\b.{0,40}\b(?:stores?|zustand|re-?renders)\b.*
    - \b(?:zustand|store)\b.{0,30}\bselectors\b.*
  confidence: likely
  checks:
    - forbid:
        code: {pattern: use$NAME(), regex: Store\(\)$, inside: {kind: variable_declarator}}
      partial: true
      bad: const { total } = useCartStore()
      good: const total = useCartStore((cart) => cart.total)
  wordings: [Use selectors when reading from Zustand stores]

- id: web-libraries/typed-redux-hooks
  languages: [typescript, javascript]
  asks: ['\buseApp(?:Dispatch|Selector)\b.*']
  checks:
    - forbid: {name: 'react-redux.{useDispatch,useSelector}'}
      except: ['**/{hooks,store}.*', '**/store/index.*']
      partial: true
      bad: import { useDispatch } from "react-redux"; useDispatch()
      good: useAppDispatch()
  wordings: [Use the typed `useAppDispatch` and `useAppSelector` hooks]

- id: web-libraries/wrapped-primitives
  languages: [typescript, javascript]
  bans:
    - '\bradix(?:[- ]ui)?(?: (?:primitives|components))? directly'
    - \bimport\w* (?:directly )?from @?radix\S*
  checks:
    - forbid: {import: '{@radix-ui/react-*,radix-ui}'}
      except: ['**/ui/**']
      allow: ['@radix-ui/react-icons']
      bad: import { Root } from "@radix-ui/react-dialog"
      good: import { Dialog } from "@/components/dialog"
  wordings: [Never use Radix primitives directly]

- id: web-libraries/no-raw-sql
  languages: [typescript, javascript]
  bans: ['<use>raw (?:sql|quer(?:y|ies))(?: (?:queries|strings|statements))?<end>']
  checks:
    - forbid:
        code:
          any:
            - {kind: member_expression, regex: '\.\$(query|execute)Raw(Unsafe)?$'}
            - pattern: $D.$M($Q, $$$)
              regex: ^[\w.]+\.(query|execute|raw|unsafe)\(\s*(sql)?["'`]\s*(?i:select|insert|update|delete)\b
      partial: true
      tests: false
      except: ['**/migrations/**']
      bad: db.query("SELECT id FROM carts")
      good: db.cart.findMany()
  wordings: ['Use Prisma, never raw SQL', No raw SQL queries]

- id: web-libraries/parameterized-sql
  languages: [typescript, javascript]
  bans:
    - '\b(?:concatenat|interpolat)\w*\b.{0,40}\b(?:sql|quer(?:y|ies))\b(?: \w+)?'
    - \bsql\b.{0,25}\b(?:concatenation|interpolation)
    - '\b(?:build|construct|assemble) sql(?: queries| statements)? (?:from|with|by|using) (?:strings|string \w+|concatenat\w+)'
  asks:
    - '\b(?:parameteri[sz]ed (?:sql|quer\w+|statements)|prepared statements)'
    - '\bparameteri[sz]e (?:all )?(?:sql )?queries'
  checks:
    - forbid:
        code:
          any:
            - {kind: template_string, has: {kind: template_substitution}}
            - {kind: binary_expression}
          regex: (?is)^.\s*(select|insert|update|delete)\b.*(=|like|values ?\(|in \()\s*['"%]*(\$\{|["'] \+)
          inside: {any: [{kind: arguments}, {kind: variable_declarator}]}
      partial: true
      tests: false
      bad: db.query(`SELECT * FROM carts WHERE id = ${id}`)
      good: db.query("SELECT * FROM carts WHERE id = $1", [id])
  wordings:
    - "Always use parameterized queries"
    - "Never interpolate values into SQL"
    - "Never build SQL from strings"
    - "Always parameterize queries"

- id: web-libraries/one-prisma-client
  languages: [typescript, javascript]
  needs: ['@prisma/client', prisma]
  bans: ['\b(?:new|instantiat\w+|creat\w+) (?:a |new )*PrismaClient\b(?:\(\))?(?: instances?)?']
  asks: ['\b(?:single(?:ton)?|shared) prisma ?client\b.*', '\bprisma(?: client)? singleton.*']
  checks:
    - forbid: {code: new PrismaClient($$$)}
      tests: false
      except: ['**/{prisma,db,client,database,seed}*', '**/{prisma,db,scripts}/**']
      partial: true
      bad: const db = new PrismaClient()
      good: import { db } from "./db"
  wordings: [Never instantiate `PrismaClient` directly, Use the shared Prisma client]

- id: web-libraries/prisma-select
  languages: [typescript, javascript]
  needs: ['@prisma/client', prisma]
  bans: ['^(?:use )?`include`(?: in prisma queries)?$']
  unless: ['^(?!.*select)']
  confidence: likely
  checks:
    - forbid:
        code:
          kind: pair
          regex: '^include:'
          inside:
            stopBy: end
            kind: call_expression
            regex: ^[\w.\s]+\.(find\w+|create|update|upsert)\(
      bad: 'db.cart.findMany({ include: { items: true } })'
      good: 'db.cart.findMany({ select: { id: true } })'
  wordings: [Use `select` instead of `include` in Prisma queries]

- id: web-libraries/no-queries-in-loops
  languages: [typescript, javascript]
  bans:
    - '\bn ?\+ ?1(?: quer\w+)?(?: (?:problems?|patterns?))?'
    - \b(?:database |db )?quer(?:y|ies) (?:in|inside) (?:a )?loops?
  confidence: likely
  checks:
    - forbid:
        code:
          kind: await_expression
          regex: ^await (this\.|ctx\.)?(prisma|db|tx)\.(\w+\.)*(find\w+|select|count|query)\(
          inside:
            stopBy:
              any:
                - {kind: function_declaration}
                - {kind: function_expression}
                - {kind: arrow_function}
                - {kind: method_definition}
            kind: for_in_statement
            has: {kind: statement_block}
          not: {inside: {kind: for_in_statement}}
      partial: true
      tests: false
      bad: for (const id of ids) { await db.cart.findUnique(id) }
      good: await db.cart.findMany(ids)
  wordings: [Avoid N+1 queries]

- id: web-libraries/no-select-all
  languages: [typescript, javascript]
  bans: ['\bselect\(["'']\*["'']\)']
  checks:
    - forbid: {text: '\.select\(["'']\*["'']\)'}
      bad: from("carts").select("*")
      good: from("carts").select("id")
  wordings: ["Never use `.select('*')`"]

- id: web-libraries/no-translation-concatenation
  languages: [typescript, javascript]
  bans: ['\bconcatenat\w+ (?:\w+ )?(?:translat\w+|locali[sz]ed)(?: \w+)?']
  checks:
    - forbid:
        code:
          pattern: $A + $B
          has: {any: [t($$$), i18n.t($$$), l10n.t($$$), localize($$$)]}
      partial: true
      bad: const text = t("hello") + name
      good: const text = t("hello", { name })
  wordings: [Never concatenate translated strings]

- id: web-libraries/no-dynamic-translation-keys
  languages: [typescript, javascript]
  bans: ['\bdynamic(?:ally)? (?:\w+ )?(?:translation|i18n|message) keys?']
  checks:
    - forbid: {text: '\bt\(`[^`]*\$\{'}
      bad: t(`size.${size}`)
      good: t("size.small")
  wordings: [No dynamic translation keys]

- id: web-libraries/no-wildcard-cors
  languages: [typescript, javascript]
  bans: ['\b(?:wildcard|permissive) cors(?: origins?)?', '\bcors\b.{0,20}(?:\*|wildcard)\S*']
  checks:
    - forbid: {text: 'origin:\s*["'']\*["'']|Allow-Origin["''][,:]\s*["'']\*["'']'}
      tests: false
      partial: true
      bad: 'cors({ origin: "*" })'
      good: 'cors({ origin: allowed })'
  wordings: [No wildcard CORS origins]

- id: web-libraries/electron-isolation
  languages: [typescript, javascript]
  needs: [electron]
  bans: [\bnodeIntegration\b.*]
  asks: [\bcontextIsolation\b.*, '\bnodeIntegration: ?false']
  checks:
    - forbid: {text: '\b(?:nodeIntegration:\s*true|contextIsolation:\s*false)'}
      partial: true
      bad: 'open({ nodeIntegration: true })'
      good: 'open({ contextIsolation: true })'
  wordings: [Keep `contextIsolation` on, Never enable `nodeIntegration`]

- id: web-libraries/inferred-schema-types
  languages: [typescript]
  needs: [zod]
  asks:
    - \bz\.infer\b.*
    - \b(?:infer|derive) (?:typescript )?types from (?:the )?(?:zod )?schemas?\b.*
  confidence: likely
  checks:
    - forbid:
        code:
          any: [{pattern: 'interface $NAME { $$$ }'}, {pattern: 'type $NAME = { $$$ }'}]
          regex: ^\w+ \w*(Input|Body|Values|Payload)\b
          inside: {kind: program, stopBy: end, regex: Schema = z\.object}
      partial: true
      bad: 'const cartSchema = z.object({}); interface CartInput { id: string }'
      good: const cartSchema = z.object({}); type CartInput = z.infer<typeof cartSchema>
  wordings: [Infer types from Zod schemas]

- id: web-libraries/no-interactive-transactions
  languages: [typescript, javascript]
  needs: ['@prisma/client', prisma]
  bans: ['\b(?:interactive|dynamic|callback) (?:prisma )?transactions']
  checks:
    - forbid:
        code:
          pattern: $D.$M($F, $$$)
          regex: ^[\w.]+\.\$transaction\(\s*(async\b|\(\w*\) =>)
      bad: db.$transaction(async (tx) => save(tx))
      good: db.$transaction([first, second])
  wordings: [Never use interactive transactions]

- id: web-libraries/managed-forms
  languages: [typescript, javascript]
  asks: ['\b(?:use|with|using) (?:react[- ]hook[- ]form|tanstack form|formik)\b[^,]*']
  confidence: likely
  checks:
    - forbid: {code: {kind: jsx_opening_element, regex: ^<form\b, inside: {kind: program, stopBy: end, regex: useState, not: {regex: useForm|useAppForm}}}}
      tests: false
      bad: 'const [name] = useState(); const form = <form></form>'
      good: const all = useForm(); const form = <form></form>
  wordings: [Use React Hook Form for forms]
