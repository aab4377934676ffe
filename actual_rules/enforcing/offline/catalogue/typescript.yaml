# TypeScript: types, and the syntax that only TypeScript has.

- id: typescript/no-any
  languages: [typescript]
  bans:
    - '`any`(?: or `unknown`)? (?:as (?:the|a) type|types?) (?:for|in|on) (?:variables|parameters|function)[\w ,]*'
    - '`(?:: ?)?any`(?: (?:as a )?types?)?'
    - '\b(?:the|explicit|type) ["'']?any\b["'']?(?: types?)?<end>'
    - '<use>["'']?any["'']?(?: (?:types?|typing|keyword))?(?=$|[,/]| (?:or|and|in|as a type)\b)'
    - '\btype \w+ as `any`'
  asks:
    - \bprefer `?unknown`? to `?any\b
    - \b(?:eliminate|minimi[sz]e|limit) (?:the )?(?:use of )?`any`
  unless: [type constraints, 'implicit(?!.*explicit)', '^(?!.*`any`).*\bas any\b']
  checks:
    - forbid: {code: {kind: predefined_type, regex: ^any$}}
      bad: 'let total: any'
      good: 'let total: unknown'
  linters: [eslint @typescript-eslint/no-explicit-any, biome noExplicitAny]
  wordings:
    - Never use `any`
    - Avoid `any`; use `unknown` with a type guard
    - "Don't use the any type."
    - No any
    - Prefer unknown over any
    - Avoid using "any"
    - Strict mode, no `any` types
    - "Don't type things as `any`"
  other_wordings:
    - Never use any global state
    - Use `any` only as a last resort
    - Never use `as any`
    - "Don't add any dependencies"

- id: typescript/no-cast-to-any
  languages: [typescript]
  bans:
    - '\bas any\b(?: (?:casts?|(?:type )?assertions?))?<end>'
    - '\bcast(?:ing|s)?(?: \w+)? (?:to|as) any\b'
    - \bany casts?\b
  checks:
    - forbid: {code: {any: [$X as any, '$X as any[]']}}
      bad: send(order as any)
      good: send(order)
  wordings: [Never use `as any`, "Don't cast to `any`", No `as any` casts]

- id: typescript/no-double-cast
  languages: [typescript]
  bans: ['\bas (?:unknown|any) as\b(?: \w+)?', '\bdouble[- ](?:type )?(?:cast|assertion)\w*']
  checks:
    - forbid: {code: {any: [$X as unknown as $T, $X as any as $T, ($X as unknown) as $T]}}
      bad: const cart = row as unknown as Cart
      good: const cart = parseCart(row)
  wordings: [Avoid `as unknown as T`, No double casts]

- id: typescript/no-assertions
  languages: [typescript]
  bans:
    - '<use>(?:type[- ]?(?:assertions?|cast(?:s|ing)?)|casts|casting|as (?:type )?(?:casts?|casting|assertions?|keyword|operator))(?: (?:with|using|via) as)?<end>'
    - '<use>`as(?: (?:T|X|Foo|Type|SomeType))?`(?: (?:type )?(?:casts?|casting|assertions?))?'
    - '^(?:type)?cast(?: types| values)?(?: with as)?$'
  asks: ['\bprefer type (?:guards|narrowing) to (?:type )?(?:assertions|casts)']
  unless: [\bunnecessary, \bunsafe, as any, as unknown]
  checks:
    - forbid: {code: {kind: as_expression, not: {regex: as\s+(const|unknown)$}}}
      bad: const cart = row as Cart
      good: const sizes = [1, 2] as const
  wordings:
    - Avoid type assertions
    - No `as` casts
    - Use type guards instead of type casting
    - Prefer `satisfies` over `as`
    - "Prefer type guards to assertions"
  other_wordings: [Avoid unnecessary type assertions, Never use `as any`]

- id: typescript/no-angle-cast
  languages: [typescript]
  bans: ['\bangle[- ]brackets? (?:type )?(?:assertions?|casts?|syntax)']
  checks:
    - forbid: {code: {kind: type_assertion}}
      paths: ['*.ts']
      bad: const cart = <Cart>row
      good: const cart = row as Cart
  wordings: ['Use `as`, not angle-bracket assertions']

- id: typescript/no-non-null
  languages: [typescript]
  bans:
    - '\bnon[- ]?null(?:able)? (?:type )?(?:assertions?|operators?)(?: operators?)?(?: with the ! postfix operator)?'
    - '<use>`(?:\w+)?!`(?: (?:postfix |non-null )?(?:operator|assertions?))?<end>'
    - \bbang operator
  unless: [\bmisus, \bextra\b, optional chain\w* expression, confusing]
  checks:
    - forbid: {code: {kind: non_null_expression}}
      bad: send(cart!.total)
      good: send(cart?.total)
  linters: [eslint @typescript-eslint/no-non-null-assertion, biome noNonNullAssertion]
  wordings:
    - No non-null assertions (`!`)
    - Avoid the `!` operator
    - "Don't use non-null assertions with the `!` postfix operator."

- id: typescript/no-ts-ignore
  languages: [typescript]
  bans:
    - '@?\bts-ignore\b(?: (?:comments?|directives?))?'
    - '\b(?:suppress|silence) (?:the type[- ]checker|(?:typescript|ts|type) errors)$'
  unless: [\bwithout\b, '\bunless\b.*(?:comment|expla|justif|reason)']
  checks:
    - forbid: {text: '(?://|/\*+)\s*@ts-ignore'}
      bad: // @ts-ignore
      good: "// @ts-expect-error: the library's types are wrong"
  wordings:
    - Never use `@ts-ignore`
    - Use @ts-expect-error instead of @ts-ignore
    - "Don't use the TypeScript directive @ts-ignore."
    - "Never suppress TypeScript errors"
    - "Don't silence the type checker"

- id: typescript/explain-suppressions
  languages: [typescript]
  bans: ['@?\bts-(?:ignore|expect-error)\b.{0,50}\bwithout [^,]*']
  asks: ['@?\bts-(?:ignore|expect-error)\b.{0,40}\b(?:comment|expla|justif|reason|descri)[^,]*']
  checks:
    - forbid: {text: '(?m)(?://|/\*+)\s*@ts-(?:ignore|expect-error)\s*(?:\*/\}?)?\s*$'}
      advisory: true
      partial: true
      bad: // @ts-expect-error
      good: "// @ts-expect-error: the library's types are wrong"
  wordings: [No `@ts-ignore` without an explanation, '`@ts-expect-error` must have a description']

- id: typescript/no-type-suppressions
  languages: [typescript]
  bans:
    - '\b(?:suppress|silenc|ignor)\w* (?:any )?(?:typescript|type|ts|compiler)(?: checking)? errors\b<end>'
  unless: [ts-expect-error]
  checks:
    - forbid: {text: '(?://|/\*+)\s*@ts-(?:ignore|nocheck|expect-error)'}
      partial: true
      bad: // @ts-nocheck
      good: const total = 1
  wordings: [Never suppress type errors, Do not ignore TypeScript errors]

- id: typescript/no-enums
  languages: [typescript]
  bans: ['<use>enums?(?: (?:keyword|declarations?|types?))?<end>']
  asks: ['\bprefer .{3,40} to (?:ts |typescript )?enums$']
  unless:
    - \bassert\b
    - \bmock
    - const enum
    - \bnumeric\b
    - database
    - postgres
    - \bsql\b
    - prisma
    - graphql
  checks:
    - forbid: {code: {kind: enum_declaration}}
      bad: enum Size { Small }
      good: type Size = "small"
  linters: [biome noEnum]
  wordings:
    - Avoid enums; use maps instead
    - "Don't use TypeScript enums."
    - Prefer union types over enums
    - No `enum`
    - Use `as const` objects instead of enums
    - "Prefer `as const` objects to TS enums"
  other_wordings:
    - "Don't duplicate enums"
    - Never hardcode enum values
    - Prefer enums over string literals

- id: typescript/no-const-enums
  languages: [typescript]
  bans: ['\bconst enums?\b']
  checks:
    - forbid: {code: {kind: enum_declaration, regex: ^const\b}}
      bad: const enum Size { Small }
      good: enum Size { Small }
  linters: [biome noConstEnum]
  wordings: ["Don't use const enum"]

- id: typescript/string-enums
  languages: [typescript]
  bans: ['<use>numeric enums?']
  asks:
    - \b(?:use|prefer) string enums\b
    - \binitiali[sz]e (?:each|every|all) enum members?
    - \benums? (?:members |values )?(?:must|should) (?:have|use|be) (?:explicit )?string
  checks:
    - forbid: {code: {kind: property_identifier, inside: {kind: enum_body}}}
      partial: true
      bad: enum Size { Small }
      good: enum Size { Small = "small" }
  wordings: [Avoid numeric enums, Initialize each enum member value explicitly.]

- id: typescript/no-namespaces
  languages: [typescript]
  bans: ['<use>namespaces?(?: (?:keyword|declarations?))?<end>']
  checks:
    - forbid:
        code:
          kind: internal_module
          regex: ^namespace
          not: {inside: {kind: ambient_declaration, stopBy: end}}
      except: ['*.d.ts']
      bad: namespace Cart { export const size = 1 }
      good: export const size = 1
  linters: [eslint @typescript-eslint/no-namespace, biome noNamespace]
  wordings:
    - "Don't use TypeScript namespaces."
    - Use ES modules, not namespaces
    - No enums or namespaces
  other_wordings: ["Don't use namespace imports"]

- id: typescript/prefer-interface
  languages: [typescript]
  bans: ['^(?:types?|type alias(?:es)?)(?: for (?:defining )?object[\w ]*)?$']
  asks:
    - \bprefer interfaces? to type(?:s| aliases)?$
    - \b(?:prefer|use|favou?r) (?:typescript )?interfaces? (?:for|to (?:define|describe)|when defining) (?:defining )?(?:all )?(?:object|data struct)[\w ]*
    - '\bobject (?:types|shapes) (?:must|should) be interfaces'
  unless:
    - \bthat (?:may|can|will|might|need)
    - ^(?!.*\binterfaces?\b)
    - \btype`? (?:or|and) `?interface
    - interface`? or `?type
  checks:
    - forbid:
        code:
          kind: type_alias_declaration
          has: {field: value, kind: object_type, not: {has: {kind: index_signature}}}
      bad: 'type Cart = { total: number }'
      good: type Size = "small" | "large"
  wordings:
    - Prefer interfaces over types
    - Use `interface` for object shapes and `type` for unions
    - Use interface instead of type
    - "Object types must be interfaces"
  other_wordings: [Prefer types over interfaces]

- id: typescript/prefer-type
  languages: [typescript]
  bans: ['<use>interfaces?(?: (?:keyword|declarations?))?<end>']
  asks:
    - '\bprefer type(?:s| aliases)? to interfaces?$'
    - '\b(?:always use|use only) `type`$'
    - '(?:^|: )types over interfaces$'
    - '\balways use type aliases$'
    - '\buse type for all (?:type definitions|types)$'
  unless: ['^(?!.*\btypes?\b)', \bempty\b]
  checks:
    - forbid:
        code:
          kind: interface_declaration
          not: {inside: {kind: ambient_declaration, stopBy: end}}
      except: ['*.d.ts']
      bad: 'interface Cart { total: number }'
      good: 'type Cart = { total: number }'
  wordings:
    - Prefer `type` over `interface`
    - Use type aliases, not interfaces
    - Never use interfaces; use types
    - "Types over interfaces"
    - "Always use type aliases"
    - "Use `type` for all type definitions"
  other_wordings: [Prefer interfaces over types]

- id: typescript/no-interface-prefix
  languages: [typescript]
  bans:
    - '\bprefix\w* (?:\w+ )?(?:interfaces?|types?)(?: names)? with (?:an? )?["'']?I\b["'']?'
    - '\b["'']?I["'']?[- ]prefix\w*(?: (?:for|on|in) (?:interface|type)s?(?: names)?)?'
  checks:
    - forbid:
        code:
          kind: type_identifier
          regex: ^I[A-Z][a-z]
          inside:
            field: name
            any: [{kind: interface_declaration}, {kind: type_alias_declaration}]
      bad: interface ICart {}
      good: interface Cart {}
  wordings: [Do not prefix interfaces with `I`, 'Interfaces: PascalCase, no "I" prefix']

- id: typescript/no-empty-interface
  languages: [typescript]
  bans: ['\bempty interfaces?\b']
  checks:
    - forbid: {code: {kind: interface_declaration, regex: '^interface\s+\w+\s*\{\s*\}$'}}
      bad: interface Props {}
      good: 'interface Props { id: string }'
  linters: [biome noEmptyInterface]
  wordings: ["Don't declare empty interfaces."]

- id: typescript/no-function-type
  languages: [typescript]
  bans: ['<use>`(?-i:Function)`(?: type)?', '\b(?-i:Function) (?:as a )?type\b']
  checks:
    - forbid: {code: {kind: type_identifier, regex: ^Function$}}
      bad: 'let done: Function'
      good: 'let done: () => void'
  linters: [eslint @typescript-eslint/no-unsafe-function-type]
  wordings: [Never use the `Function` type]

- id: typescript/no-wrapper-types
  languages: [typescript]
  bans: ['\b(?:boxed|wrapper|primitive wrapper)(?: object)? types\b', \bprimitive type aliases\b]
  checks:
    - forbid: {code: {kind: type_identifier, regex: ^(String|Number|Boolean|Object|Symbol)$}}
      bad: 'let name: String'
      good: 'let name: string'
  linters: [eslint @typescript-eslint/no-wrapper-object-types]
  wordings: [Avoid wrapper object types]

- id: typescript/no-loose-object-type
  languages: [typescript]
  bans: ['<use>`(?:object|\{\})`(?: (?:as a )?types?)?<end>']
  unless: ['^(?!.*(?:\btypes?\b|`any`|Record))']
  checks:
    - forbid:
        code:
          any:
            - {kind: predefined_type, regex: ^object$}
            - {kind: type_identifier, regex: ^Object$}
            - {kind: object_type, regex: '^\{\s*\}$', inside: {kind: type_annotation}}
      bad: 'let options: object'
      good: 'let options: Options'
  wordings: ['Avoid `object` or `{}` as a type']

- id: typescript/no-record-of-any
  languages: [typescript]
  bans: ['\bRecord<string, ?any>']
  checks:
    - forbid: {code: {kind: generic_type, regex: '^Record<\s*string,\s*any\s*>$'}}
      bad: 'let row: Record<string, any>'
      good: 'let row: Record<string, unknown>'
  wordings: ['Never use `Record<string, any>`']

- id: typescript/return-types
  languages: [typescript]
  asks:
    - \bdeclare the types? of (?:each|every|all) variables? and functions?
    - '\b(?:explicit(?:ly)?|always|declare|specify|annotate|add|define|include|have|require)\b[\w ]{0,30}\breturn types?(?: annotations?)?(?: (?:for|on|of|to) (?:all |every )?(?:functions?|methods?)(?: and methods)?)?$'
    - '\breturn types?(?: annotations?)?:? (?:are |is )?(?:always )?(?:required|mandatory|must be (?:explicit|declared))(?: (?:for|on) all functions)?$'
  unless: [\bexport, \bpublic\b, \binfer, complex, non-trivial]
  checks:
    - forbid:
        code:
          any:
            - {kind: function_declaration}
            - kind: arrow_function
              inside:
                kind: variable_declarator
                not: {has: {kind: type_annotation}}
                inside: {inside: {any: [{kind: program}, {kind: export_statement}]}}
          not: {has: {field: return_type, regex: .}}
      partial: true
      tests: false
      bad: 'function total(cart: Cart) { return 1 }'
      good: 'function total(cart: Cart): number { return 1 }'
  linters: [eslint @typescript-eslint/explicit-function-return-type]
  wordings:
    - Use explicit return types for all functions
    - Always declare return types
    - Return types are required
  other_wordings: [Use explicit return types on exported functions]

- id: typescript/exported-return-types
  languages: [typescript]
  asks:
    - '\breturn types?(?: annotations?)?(?: \w+){0,3} (?:for|on|of|to) (?:all |every )?(?:export|public|top-level|module)[\w/ -]*'
    - \b(?:exported|public) (?:api )?(?:functions?|methods?|apis?)\b.{0,40}\breturn types?
  unless: [\binfer]
  checks:
    - forbid:
        code:
          any:
            - {kind: function_declaration, inside: {kind: export_statement}}
            - kind: arrow_function
              inside:
                kind: variable_declarator
                not: {has: {kind: type_annotation}}
                inside: {inside: {kind: export_statement}}
          not: {has: {field: return_type, regex: .}}
      partial: true
      tests: false
      except: ['*.tsx']
      bad: 'export function total(cart: Cart) { return 1 }'
      good: 'export function total(cart: Cart): number { return 1 }'
  linters: [eslint @typescript-eslint/explicit-module-boundary-types]
  wordings:
    - Explicit return types on exported functions
    - All exported functions must have explicit return types

- id: typescript/typed-parameters
  languages: [typescript]
  bans: ['\bimplicit any\b(?: types?)?$']
  asks:
    - \bdeclare the types? of (?:each|every|all) variables? and functions?
    - \b(?:type|annotate) (?:all|every) (?:function )?param\w+
    - \b(?:explicit types|type annotations) (?:for|on) (?:all )?(?:function )?param\w+
  checks:
    - forbid:
        code:
          kind: required_parameter
          regex: ^\w+$
          inside: {inside: {kind: function_declaration}}
      partial: true
      bad: function total(cart) {}
      good: 'function total(cart: Cart) {}'
  wordings: [No implicit any, Use explicit types for function parameters]

- id: typescript/no-inferrable-types
  languages: [typescript]
  bans:
    - '\b(?:type annotations?|annotate|explicit types?)\b.{0,70}\b(?:initiali[sz]ed with (?:a )?literal\w*(?: \w+)?|trivially inferr\w+)'
  checks:
    - forbid:
        code:
          kind: variable_declarator
          regex: ^\w+:\s*(string|number|boolean)\s*=
          has:
            field: value
            any: [{kind: string}, {kind: number}, {regex: ^(true|false)$}]
      bad: 'const size: number = 1'
      good: const size = 1
  linters: [eslint @typescript-eslint/no-inferrable-types, biome noInferrableTypes]
  wordings:
    - "Don't add type annotations to variables that are initialized with literal expressions."

- id: typescript/array-shorthand
  languages: [typescript]
  bans: [<use>Array<\w+>]
  checks:
    - forbid: {code: {kind: generic_type, regex: ^Array<}}
      bad: 'let ids: Array<string>'
      good: 'let ids: string[]'
  wordings: ['Use `T[]` instead of `Array<T>`']
  other_wordings: ['Use either `T[]` or `Array<T>` consistently']

- id: typescript/array-generic
  languages: [typescript]
  bans: ['<use>(?:T|Type|string|Foo)\[\]$']
  unless: ['^(?!.*\bArray<)']
  checks:
    - forbid: {code: {kind: array_type}}
      bad: 'let ids: string[]'
      good: 'let ids: Array<string>'
  wordings: ['Use `Array<T>`, not `T[]`']

- id: typescript/no-parameter-properties
  languages: [typescript]
  bans: ['\b(?:constructor )?parameter properties(?: in (?:class )?constructors)?']
  checks:
    - forbid:
        code:
          kind: accessibility_modifier
          inside: {any: [{kind: required_parameter}, {kind: optional_parameter}]}
      bad: 'class Cart { constructor(private db: Db) {} }'
      good: 'class Cart { constructor(db: Db) {} }'
  linters: [eslint @typescript-eslint/parameter-properties, biome noParameterProperties]
  wordings: ["Don't use parameter properties in class constructors."]

- id: typescript/no-private-keyword
  languages: [typescript]
  bans: ['<use>`private`(?: (?:keyword|modifier))?']
  asks: ['#\w* (?:private )?(?:fields|syntax)', '\bprivate # (?:fields|syntax)']
  checks:
    - forbid:
        code:
          kind: accessibility_modifier
          regex: ^private$
          not: {precedes: {regex: ^constructor$}}
      bad: class Cart { private total = 0 }
      good: 'class Cart { #total = 0 }'
  wordings: [Use `#private` fields instead of the `private` keyword, Use `#` private fields]

- id: typescript/no-public-keyword
  languages: [typescript]
  bans: ['<use>(?:explicit )?public (?:keyword|modifier)']
  checks:
    - forbid:
        code:
          kind: accessibility_modifier
          regex: ^public$
          not: {inside: {kind: required_parameter}}
      bad: class Cart { public total = 0 }
      good: class Cart { total = 0 }
  wordings: ["Don't use the `public` keyword"]

- id: typescript/no-inline-import-types
  languages: [typescript]
  bans:
    - \binline (?:type imports?|import\(\) types?|import types?)
    - \bimport\(.*\)\.\w+
    - \bdynamic imports? for types
  unless: ['import \{ ?type']
  checks:
    - forbid: {text: '(?:[:<|&]|\bas)\s*import\(["''][^"'']+["'']\)\.[A-Z]'}
      except: ['*.d.ts']
      bad: 'let cart: import("./cart").Cart'
      good: import type { Cart } from "./cart"
  wordings: [No inline type imports such as `import("pkg").Type`]

- id: typescript/separate-type-imports
  languages: [typescript]
  bans:
    - \bimport \{ ?type \w+
    - \binline type (?:modifiers?|specifiers?)
    - \bmix\w* (?:type and value|value and type) imports
  checks:
    - forbid: {code: {kind: import_specifier, regex: ^type\s}}
      bad: import { type Cart } from "./cart"
      good: import type { Cart } from "./cart"
  wordings: ['Use `import type { X }`, not `import { type X }`']

- id: typescript/type-imports
  languages: [typescript]
  asks:
    - '\b(?:use|prefer) (?:explicit )?(?:import type\b(?: \{.*?\})?|type-only imports|type imports)(?: (?:for|when importing) (?:only )?type[\w -]*)?'
    - \btype(?:-only)? imports\b.{0,20}\bimport type\b
    - '\bimport types (?:with|using|via) import type'
    - '\btype imports (?:must|should) use (?:the type keyword|import type)'
  confidence: likely
  checks:
    - forbid:
        code:
          kind: import_statement
          regex: ^import\s*\{
          has:
            kind: import_specifier
            regex: ^([A-Z]\w*(Props|Options|Params)|ReactNode|FC|Metadata|NextPage)$
            stopBy: end
      partial: true
      bad: import { ReactNode } from "react"
      good: import type { ReactNode } from "react"
    - forbid: {code: {kind: import_specifier, regex: '^[A-Z][a-z]\w*$', has: {field: name, pattern: $NAME}, all: [{inside: {kind: import_statement, stopBy: end, regex: '^import \{'}}, {inside: {kind: program, stopBy: end, all: [{has: {kind: type_identifier, pattern: $NAME, stopBy: end}}, {not: {has: {any: [{kind: identifier}, {kind: shorthand_property_identifier}], pattern: $NAME, not: {inside: {kind: import_specifier}}, stopBy: end}}}]}}]}}
      tests: false
      bad: 'import { Cart } from "./cart"; let cart: Cart'
      good: 'import { Cart } from "./cart"; let cart: Cart = new Cart()'
      partial: true
  linters: [eslint @typescript-eslint/consistent-type-imports, biome useImportType]
  wordings:
    - "Use `import type` for types."
    - "Prefer type-only imports"
    - "Import types with `import type`"
    - "Type imports must use the `type` keyword"

- id: typescript/strict-mode
  languages: [typescript]
  bans: ['\b(?:turn off|loosen|weaken|relax)\w* .{0,20}(?:strict|tsconfig)\w*']
  asks:
    - \btypescript\b.{0,25}\bstrict\b
    - \bstrict (?:typescript|type[- ]?checking)
    - '\bstrict: ?true'
    - '\bstrict(?: mode)?\b.{0,25}\b(?:tsconfig|typescript)'
  checks:
    - forbid: {key: 'compilerOptions.{strict,noImplicitAny,strictNullChecks}', value: ^false$}
      paths: [tsconfig*.json]
      partial: true
      bad: '{"compilerOptions": {"strict": false}}'
      good: '{"compilerOptions": {"strict": true}}'
  wordings: [Use TypeScript strict mode, Enable strict mode in tsconfig.json]

- id: typescript/typescript-only
  needs: [typescript]
  bans: ['<use>(?:javascript|js|\.jsx?) files<end>']
  asks:
    - '\b(?:use|write) typescript (?:for|in) (?:all|every)(?: new)? (?:code|files?|source files)'
    - \b(?:all )?new (?:code|files) (?:must|should) be (?:written )?(?:in )?typescript
    - ^typescript only$
    - \ball (?:source )?code (?:must|should) be (?:written )?(?:in )?typescript
  checks:
    - forbid: {path: '**/{src,app,lib,components}/**/*.{js,jsx}', change: [added]}
      partial: true
      bad: src/cart.js
      good: src/cart.ts
  wordings: [Use TypeScript for all new code, Never create JavaScript files, No new `.js` files]

- id: typescript/unknown-in-catch
  languages: [typescript]
  bans: ['\bcatch ?\(\w+: ?any\)', '\bany in catch\w*(?: (?:blocks|clauses))?']
  asks:
    - \bunknown (?:for|in) (?:catch|caught)[\w ]*
    - '\bcatch ?\(\w+: ?unknown\)'
    - \b(?:catch|caught) (?:errors?|variables?) as unknown
  checks:
    - forbid: {code: {kind: type_annotation, regex: \bany$, inside: {kind: catch_clause}}}
      bad: 'try { run() } catch (error: any) { log(error) }'
      good: 'try { run() } catch (error: unknown) { log(error) }'
  wordings: [Use `unknown` in catch blocks, 'Never write `catch (e: any)`']

- id: typescript/no-decorators
  languages: [typescript]
  bans: [<use>decorators<end>]
  checks:
    - forbid: {code: {kind: decorator}}
      bad: '@sealed class Cart {}'
      good: class Cart {}
  wordings: [Do not use decorators]

- id: typescript/no-triple-slash
  languages: [typescript]
  bans: ['\btriple[- ]slash(?: (?:references?|directives?))*']
  checks:
    - forbid: {text: '(?m)^///\s*<reference\s+path'}
      bad: /// <reference path="cart.ts" />
      good: import "./cart"
  linters: [eslint @typescript-eslint/triple-slash-reference]
  wordings: [No triple-slash references]

- id: typescript/no-untyped-variables
  languages: [typescript]
  bans: [\bimplicit any type on variable declarations, \bvariables evolve into any\b.*]
  checks:
    - forbid: {code: {kind: lexical_declaration, regex: '^let \w+;?$'}}
      bad: let total;
      good: 'let total: number;'
  linters: [biome noImplicitAnyLet]
  wordings: ["Don't use implicit any type on variable declarations."]

- id: typescript/no-unknown
  languages: [typescript]
  bans: ['`any`(?:,| or| and|/) ?`unknown`$', '\bany or unknown types?$']
  confidence: likely
  checks:
    - forbid:
        code:
          kind: predefined_type
          regex: ^unknown$
          not: {inside: {inside: {kind: catch_clause}}}
      bad: 'let total: unknown'
      good: 'let total: number'
  wordings: [Do not use `any` or `unknown`]

- id: typescript/no-cast-to-never
  languages: [typescript]
  bans: [\bas never\b]
  checks:
    - forbid: {code: $X as never}
      bad: send(cart as never)
      good: send(cart)
  wordings: [No `as never` casts]

- id: typescript/no-asserted-literals
  languages: [typescript]
  bans: ['\b(?:type )?assertions? on object literals']
  asks: ['\b(?:use|prefer) satisfies\b']
  checks:
    - forbid:
        code:
          kind: as_expression
          has: {kind: object}
          not: {regex: as (const|unknown|any)$}
      partial: true
      tests: false
      advisory: true
      bad: 'const cart = { total: 1 } as Cart'
      good: 'const cart = { total: 1 } satisfies Cart'
  wordings: [Use `satisfies` to check object literals]

- id: typescript/record-type
  languages: [typescript]
  bans: ['<use>index signatures?<end>']
  unless: ['^(?!.*Record)']
  checks:
    - forbid: {code: {kind: index_signature, regex: '^\[\w+: (string|number)\]'}}
      bad: 'type Sizes = { [name: string]: number }'
      good: type Sizes = Record<string, number>
  wordings: ['Prefer `Record<K, V>` over index signatures']

- id: typescript/no-type-prefix
  languages: [typescript]
  bans: ['\b["'']?T["'']?[- ]prefix\w* (?:for|on) type\w*', \bhungarian notation]
  checks:
    - forbid:
        code:
          kind: type_identifier
          regex: ^[IT][A-Z][a-z]
          inside:
            field: name
            any: [{kind: interface_declaration}, {kind: type_alias_declaration}]
      partial: true
      bad: type TCart = string
      good: type Cart = string
  wordings: [No Hungarian notation]

- id: typescript/readonly-injection
  languages: [typescript]
  asks: ['\b(?:injected|constructor) (?:dependencies|services|parameters)\b.{0,25}\breadonly']
  checks:
    - forbid:
        code:
          kind: required_parameter
          regex: '^(private|protected) '
          not: {regex: ^\w+ readonly}
      bad: 'class Cart { constructor(private db: Db) {} }'
      good: 'class Cart { constructor(private readonly db: Db) {} }'
  wordings: [Mark injected dependencies as `readonly`]

- id: typescript/exhaustive-switches
  languages: [typescript]
  confidence: likely
  checks:
    - forbid: {code: {kind: switch_default, not: {regex: '(?i)never|unreachable|exhaust|throw'}}}
      tests: false
      bad: 'switch (state) { default: break }'
      good: 'switch (state) { default: assertNever(state) }'
  wordings: [Switches must be exhaustive]
