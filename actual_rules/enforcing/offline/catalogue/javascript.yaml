# JavaScript and TypeScript: statements, expressions, functions and built-ins.

- id: javascript/no-var
  languages: [typescript, javascript]
  bans: ['<use>var(?: (?:keyword|declarations?|statements?))?<end>']
  asks:
    - \b(?:use|prefer) (?:only )?(?:const ?(?:/|and|or) ?let|let ?(?:/|and|or) ?const)\b
    - \bconst by default.*
    - '\bdeclare variables (?:with|using) (?:const|let)(?: or | and |/)(?:const|let)$'
  checks:
    - forbid:
        code:
          kind: variable_declaration
          regex: ^var\b
          not: {inside: {regex: ^declare\b, stopBy: end}}
      except: ['*.d.ts']
      partial: true
      bad: var total = 0
      good: let total = 0
  linters: [eslint no-var, biome noVar]
  wordings:
    - "Never use `var`"
    - "Use const/let, not var"
    - "Use `const` by default"
    - "Declare variables with const or let"
  other_wordings: ["Don't use var(--brand) here"]

- id: javascript/no-let
  languages: [typescript, javascript]
  bans: ['^(?:use |using )?let(?: (?:statements?|declarations?|keyword))?(?: (?:or|and) var)?$']
  unless: ['\bconst\b.*\b(?:over|instead of|rather than)', reassign]
  confidence: likely
  checks:
    - forbid:
        code:
          kind: lexical_declaration
          regex: ^let\b
          not: {inside: {kind: for_statement}}
      tests: false
      bad: let total = 0
      good: const total = 0
  wordings: [Avoid `let` statements]

- id: javascript/prefer-const
  languages: [typescript, javascript]
  asks:
    - \b(?:prefer|use|favou?r) const(?:$| (?:declarations )?for (?:variables|values|bindings)[\w ]*| by default.*| (?:when|where)\w* possible)
  checks:
    - forbid:
        code:
          pattern: let $A = $V
          inside:
            any: [{kind: statement_block}, {kind: program}]
            not:
              has:
                stopBy: end
                any:
                  - any:
                      - {kind: assignment_expression}
                      - {kind: augmented_assignment_expression}
                      - {kind: for_in_statement}
                    has:
                      field: left
                      any:
                        - {pattern: $A, kind: identifier}
                        - any: [{kind: array_pattern}, {kind: object_pattern}]
                  - {kind: update_expression}
          constraints: {A: {kind: identifier}}
      partial: true
      bad: let total = 0; send(total)
      good: let total = 0; total += 1
  linters: [eslint prefer-const, biome useConst]
  wordings: [Prefer `const` over `let`, Use const for variables that are never reassigned]

- id: javascript/strict-equality
  languages: [typescript, javascript]
  bans: ['\bloose (?:equality|comparisons?)', '<use>`?==`?(?: ?(?:or|and|/) ?`?!=`?)?<end>']
  asks: ['(?<![=!])===', '\bstrict (?:equality|comparisons?)', \btriple equals]
  unless:
    - ^(?!.*(?:equal|compar|(?<![=!])==(?!=)|`===`|\s===\s*(?:and|/|$)))
    - typeof
    - NaN
    - \.length
  checks:
    - forbid: {code: {any: [$A == $B, $A != $B], not: {has: {kind: 'null'}}}}
      bad: if (size == 1) run()
      good: if (size === 1) run()
  linters: [eslint eqeqeq, biome noDoubleEquals]
  wordings: [Use `===` and `!==`., Always use strict equality, Never use `==`]
  other_wordings: [Check `status === "done"` first]

- id: javascript/no-nested-ternaries
  languages: [typescript, javascript]
  bans:
    - '\b(?:nest(?:ed|ing)?|chain(?:ed|ing)?) (?:the )?(?:ternar(?:y|ies)|conditional (?:operator|expression)s?)(?: (?:operator|expression)s?)?'
    - \bternar(?:y|ies)\b.{0,25}\bnested
  checks:
    - forbid:
        code:
          kind: ternary_expression
          has:
            any:
              - {kind: ternary_expression}
              - {kind: parenthesized_expression, has: {kind: ternary_expression}}
      bad: 'const size = a ? 1 : b ? 2 : 3'
      good: 'const size = a ? 1 : 2'
  linters: [eslint no-nested-ternary, biome noNestedTernary]
  wordings:
    - No nested ternaries
    - "Don't nest ternary operators"
    - Avoid deeply nested ternary expressions

- id: javascript/no-needless-ternary
  languages: [typescript, javascript]
  bans: [\bternary operators when simpler\b.*, '\b(?:unneeded|unnecessary|redundant) ternar\w+']
  checks:
    - forbid: {code: {any: ['$A ? true : false', '$A ? false : true', '$A ? $A : $B']}}
      bad: 'const ok = size > 1 ? true : false'
      good: const ok = size > 1
  linters: [eslint no-unneeded-ternary, biome noUselessTernary]
  wordings: [Avoid unnecessary ternaries]

- id: javascript/braces
  languages: [typescript, javascript]
  bans:
    - '\b(?:braceless|brace-less) \w+(?: statements)?'
    - '\bsingle-line if\w*(?: statements)? without (?:curly )?braces'
    - '<use>(?:1|one|single)[- ]line(?:r|d)? (?:ifs?|conditionals?)(?: statements?| blocks?)?$'
    - '\b(?:ifs?|loops?|conditionals?)(?: statements?)? without (?:curly )?braces'
  asks:
    - \b(?:use|require|add|include)\w* (?:curly )?(?:braces|brackets)\b.{0,30}\b(?:if|control|conditionals?|loops?|blocks?|single)\b.*
    - \balways use (?:curly )?braces$
    - \b(?:loop|conditional|if)\b.{0,30} (?:with|in|use|have) (?:curly )?braces
    - '^curly braces(?: are)? (?:required|always)'
    - '(?:^|: )(?:curly )?braces(?:$|:? (?:are )?(?:required|mandatory|always)\b.*)'
  unless: [unnecessary, '\bomit\b.*(?:simple|single)']
  checks:
    - forbid:
        code:
          any:
            - {kind: expression_statement}
            - {kind: return_statement}
            - {kind: throw_statement}
            - {kind: break_statement}
            - {kind: continue_statement}
          all:
            - any:
                - {inside: {any: [{kind: if_statement}, {kind: else_clause}]}}
                - inside:
                    field: body
                    any:
                      - {kind: for_statement}
                      - {kind: for_in_statement}
                      - {kind: while_statement}
      partial: true
      bad: if (done) return
      good: if (done) { return }
  linters: [eslint curly, biome useBlockStatements]
  wordings:
    - Always use curly braces for if statements
    - Always surround loop and conditional bodies with curly braces
    - "Never use one-line if statements"
    - "No `if` statements without braces"
    - "Never omit braces"
    - "Braces are required for all control structures"
  other_wordings: [Avoid unnecessary curly braces in conditionals, "No single-line comments"]

- id: javascript/no-else-after-return
  languages: [typescript, javascript]
  bans:
    - '\belse(?: (?:blocks?|statements?|clauses?|branch(?:es)?))? (?:after|when|following)\b.*'
    - '\b(?:unnecessary|redundant|needless) else(?: (?:statements?|blocks?))?'
  asks: ['\b(?:use|prefer|favou?r) (?:early returns?|guard clauses)']
  checks:
    - forbid:
        code:
          kind: else_clause
          has: {kind: statement_block}
          follows:
            kind: statement_block
            has:
              any: [{kind: return_statement}, {kind: throw_statement}]
              nthChild: {position: 1, reverse: true}
          not: {inside: {inside: {kind: else_clause}}}
      partial: true
      advisory: true
      bad: if (a) { return 1 } else { return 2 }
      good: if (a) { return 1 } return 2
  wordings: [No `else` after `return`, Use early returns, Avoid unnecessary else statements]

- id: javascript/no-else
  languages: [typescript, javascript]
  bans: ['<use>else(?: (?:statements?|blocks?|clauses?))?$']
  checks:
    - forbid: {code: {kind: else_clause}}
      bad: if (a) { one() } else { two() }
      good: if (a) { one() }
  wordings: [Avoid `else` statements]

- id: javascript/shallow-nesting
  languages: [typescript, javascript]
  bans: ['\bdeep(?:ly)?[- ]nest(?:ing|ed (?:code|conditionals?|ifs?|if statements|logic|blocks))']
  confidence: likely
  checks:
    - forbid:
        code:
          kind: if_statement
          inside:
            kind: statement_block
            inside:
              kind: if_statement
              inside:
                kind: statement_block
                inside:
                  kind: if_statement
                  inside:
                    kind: statement_block
                    inside: {kind: if_statement}
      partial: true
      bad: if (a) { if (b) { if (c) { if (d) { run() } } } }
      good: if (a && b) { run() }
  wordings: [Avoid deep nesting]

- id: javascript/no-for-each
  languages: [typescript, javascript]
  bans: ['<use>(?:Array(?:\.prototype)?|\w+)?\.?forEach(?:\(\))?(?: (?:loops?|method))?<end>']
  unless: ["async", "await", '\bindex\b']
  checks:
    - forbid: {code: $X.forEach($$$)}
      bad: items.forEach(send)
      good: for (const item of items) send(item)
  linters: [eslint unicorn/no-array-for-each, biome noForEach]
  wordings: [Use `for...of` instead of `Array.forEach`., Avoid .forEach()]

- id: javascript/no-for-in
  languages: [typescript, javascript]
  bans: ['\bfor ?(?:\.{2,3}|…|-|/) ?in\b(?: loops?)?', '`for in`']
  checks:
    - forbid: {code: {kind: for_in_statement, has: {field: operator, regex: ^in$}}}
      bad: for (const key in cart) send(key)
      good: for (const key of keys) send(key)
  wordings: [Never use `for...in`, Prefer for-of over for-in loops]

- id: javascript/prefer-for-of
  languages: [typescript, javascript]
  bans: ['\b(?:index(?:ed|-based)?|c-style|traditional|classic) (?:for[- ])?loops?']
  asks:
    - \b(?:use|prefer) for ?(?:\.{2,3}|…|-) ?of\b.{0,20}\b(?:don't need|no) (?:the )?index.*
  checks:
    - forbid:
        code:
          kind: for_statement
          regex: ^for\s*\(\s*(let|var) \w+ = 0;\s*\w+ < [\w.]+\.length;\s*\w+\+\+
      advisory: true
      partial: true
      bad: for (let i = 0; i < items.length; i++) send(items[i])
      good: for (const item of items) send(item)
  linters: [eslint @typescript-eslint/prefer-for-of, biome useForOf]
  wordings: [Prefer `for...of` over indexed for loops]

- id: javascript/no-loops
  languages: [typescript, javascript]
  bans: ['<use>(?:imperative |for |for/while |manual )loops$']
  unless: ['for\W{1,3}of\b']
  confidence: likely
  checks:
    - forbid:
        code:
          any: [{kind: for_statement}, {kind: for_in_statement}]
          not: {has: {kind: await_expression, stopBy: end}}
      bad: for (const item of items) ids.push(item.id)
      good: const ids = items.map(idOf)
  wordings: [Prefer map and filter over for loops]

- id: javascript/no-reduce
  languages: [typescript, javascript]
  bans: ['<use>(?:Array(?:\.prototype)?)?\.?reduce(?:\(\))?$']
  checks:
    - forbid: {code: $X.reduce($$$)}
      bad: items.reduce(add, 0)
      good: sum(items)
  linters: [eslint unicorn/no-array-reduce]
  wordings: [Avoid `Array.reduce`]

- id: javascript/no-accumulating-spread
  languages: [typescript, javascript]
  bans: ['\bspread\b.{0,25}\b(?:accumulators?|reducers?|reduce)\b(?: (?:with)?in loops)?']
  checks:
    - forbid:
        code:
          kind: spread_element
          regex: ^\.\.\.(acc\w*|prev|result|memo)$
          inside: {pattern: $X.reduce($$$), stopBy: end}
      partial: true
      bad: items.reduce((acc, item) => [...acc, item], [])
      good: items.map(copy)
  linters: [biome noAccumulatingSpread]
  wordings: ["Don't use spread syntax on accumulators"]

- id: javascript/template-literals
  languages: [typescript, javascript]
  bans: [\bstring concat\w*<end>, ^concatenation$, '^concatenat\w+ strings(?: with \+)?$']
  asks:
    - \b(?:use|prefer) template (?:literals|strings)(?:$| for (?:string )?(?:interpolation|concatenation))
    - '\b(?:build|format|compose) strings (?:with|using) template (?:literals|strings)'
  unless:
    - \bsql\b
    - quer(?:y|ies)
    - class ?names?
    - \bpaths?\b
    - transl
    - i18n
    - \burls?\b
    - locali[sz]
    - \bcn\b
    - clsx
  checks:
    - forbid:
        code:
          pattern: $A + $B
          all:
            - {has: {kind: string}}
            - has:
                any:
                  - {kind: identifier}
                  - {kind: member_expression}
                  - {kind: call_expression}
      bad: const text = "Hi " + name
      good: const text = `Hi ${name}`
  linters: [eslint prefer-template, biome useTemplate]
  wordings:
    - "Use template literals instead of string concatenation"
    - "Prefer template strings"
    - "Build strings with template literals"
  other_wordings: [Never build SQL with string concatenation]

- id: javascript/no-plain-templates
  languages: [typescript, javascript]
  bans: ['\btemplate literals (?:if you$|(?:when|without)\b.{0,25}interpolation.*)']
  unless: ['^(?!.*interpolat)']
  checks:
    - forbid:
        code:
          kind: template_string
          regex: ^`[^$'"\n]*`$
          not: {inside: {kind: call_expression}}
      bad: const text = `Hi`
      good: const text = "Hi"
  linters: [biome noUnusedTemplateLiteral]
  wordings: ["Don't use template literals if you don't need interpolation"]

- id: javascript/optional-chaining
  languages: [typescript, javascript]
  asks:
    - '\b(?:use|prefer) (?:concise )?optional chain\w*'
    - '\buse \?\. for (?:nullable|optional|safe)[\w ]*'
  checks:
    - forbid: {code: {any: [$A && $A.$B, $A && $A.$B($$$)]}}
      partial: true
      bad: const name = user && user.name
      good: const name = user?.name
  linters: [eslint @typescript-eslint/prefer-optional-chain, biome useOptionalChain]
  wordings: ['Use optional chaining (`?.`) and nullish coalescing', "Use `?.` for nullable access"]

- id: javascript/nullish-coalescing
  languages: [typescript, javascript]
  asks: ['\b(?:use|prefer) (?:[\w ]+ and )?(?:the )?(?:nullish coalescing|\?\?)']
  confidence: likely
  checks:
    - forbid:
        code:
          pattern: $A || $B
          constraints:
            B:
              any: [{kind: string}, {kind: number}, {kind: array}, {kind: object}]
      partial: true
      bad: const size = limit || 10
      good: const size = limit ?? 10
  linters: [eslint @typescript-eslint/prefer-nullish-coalescing]
  wordings: ['Prefer `??` over `||`', Use nullish coalescing for defaults]

- id: javascript/function-declarations
  languages: [typescript, javascript]
  bans:
    - ^(?:export )?const \w+ = (?:async )?\(.*\) =>.*
    - '^(?:const )?arrow functions?(?: expressions)?(?: (?:for|at) (?:the )?(?:top|module)[- ]level[\w ]*)?$'
  asks:
    - '\b(?:use|prefer) (?:the )?["'']?function["'']? (?:keyword|declarations?)(?: for (?:pure|top-level|named|all|exported)[\w -]*)?$'
  unless: [component, method, class\b, 'callbacks? only', mocha, '^(?!.*\bfunction\b)']
  checks:
    - forbid:
        code:
          kind: variable_declarator
          has: {field: value, kind: arrow_function}
          regex: ^\w+ =
          inside: {inside: {any: [{kind: program}, {kind: export_statement}]}}
      bad: const total = (cart) => cart.sum
      good: function total(cart) { return cart.sum }
  wordings:
    - Use the "function" keyword for pure functions
    - Prefer function declarations over arrow functions

- id: javascript/arrow-functions
  languages: [typescript, javascript]
  bans: ['^(?:use |the )*function (?:declarations?|keyword)$']
  asks:
    - '\b(?:use consts instead|always use arrow functions$)'
    - '\b(?:define|declare|write) functions (?:as|with|using) (?:const \w+ = \(\) =>.*|arrow (?:functions|syntax))'
  unless: ["component", "callback|handler|anonymous|inline|method|parenthes", "function expression"]
  checks:
    - forbid:
        code:
          kind: function_declaration
          not: {inside: {kind: export_statement, regex: ^export default}}
      bad: function total(cart) { return cart.sum }
      good: const total = (cart) => cart.sum
  wordings:
    - "Prefer arrow functions over function declarations"
    - "Define functions as `const run = () => {}`"

- id: javascript/arrow-callbacks
  languages: [typescript, javascript]
  bans: ['<use>(?:anonymous )?function expressions?<end>']
  asks: ['\barrow functions? for (?:\w+ )?(?:callbacks|anonymous)[\w ]*']
  unless: ['function declarations?']
  checks:
    - forbid:
        code:
          kind: function_expression
          inside: {any: [{kind: arguments}, {kind: variable_declarator}]}
          not: {any: [{has: {field: name, regex: .}}, {has: {kind: this, stopBy: end}}]}
      bad: items.map(function (item) { return item.id })
      good: items.map((item) => item.id)
  linters: [eslint prefer-arrow-callback, biome useArrowFunction]
  wordings:
    - Use arrow functions instead of function expressions.
    - Use arrow functions for callbacks

- id: javascript/no-classes
  languages: [typescript, javascript]
  bans: ['<use>(?:es6 )?classes$']
  asks: ['\bprefer (?:plain |pure )?functions to classes$']
  unless: [css, tailwind, style, component, utilit, \bhooks\b]
  checks:
    - forbid: {code: {kind: class_declaration, not: {has: {kind: class_heritage}}}}
      bad: class Cart {}
      good: class CartError extends Error {}
  wordings:
    - Use functional and declarative programming patterns; avoid classes
    - Prefer functions over classes
    - "Prefer functions to classes"
  other_wordings: ['Use data attributes for styles, not classes']

- id: javascript/no-static-only-classes
  languages: [typescript, javascript]
  bans:
    - \bclasses (?:that|with) (?:only )?(?:have |contain )?(?:only )?static (?:members|methods)
    - \bstatic-only classes
  checks:
    - forbid:
        code:
          kind: class_body
          has: {regex: '^(public |private )?static\b'}
          not:
            any:
              - has: {regex: '^[\w#]', not: {regex: '^(public |private )?static\b'}}
              - {follows: {kind: class_heritage}}
      bad: class Maths { static add() {} }
      good: class Cart { static of() {} total() {} }
  linters: [biome noStaticOnlyClass, eslint unicorn/no-static-only-class]
  wordings: ["Don't create classes that only have static members"]

- id: javascript/few-parameters
  languages: [typescript, javascript]
  bans: ['\bmore than (?:2|3|two|three) (?:positional )?(?:param|arg)\w*']
  asks:
    - \b(?:options?|parameters?|params|config|named|single) (?:object|param\w+|argument)s?\b.{0,50}\b(?:more than (?:2|3|two|three)|[34]\+|(?:3|4|three|four) or more|multiple|many) (?:\w+ )?(?:param|arg)\w*
    - \b(?:more than (?:2|3|two|three)|[34]\+|(?:3|4|three|four) or more) (?:\w+ )?(?:param|arg)\w*.{0,40}\bobject
    - '\b(?:max(?:imum)?(?: of)?|at most|no more than) (?:2|3|two|three) (?:positional )?(?:param|arg)\w*'
  confidence: likely
  checks:
    - forbid:
        code:
          kind: formal_parameters
          has: {nthChild: {position: 4, ofRule: {not: {kind: comment}}}, regex: \w}
          inside:
            any:
              - {kind: function_declaration}
              - {kind: arrow_function, inside: {kind: variable_declarator}}
      partial: true
      bad: function ship(a, b, c, d) {}
      good: function ship({ a, b, c, d }) {}
  wordings:
    - Use an options object for functions with more than 3 parameters
    - Max 3 parameters per function

- id: javascript/no-boolean-parameters
  languages: [typescript]
  bans: ['\b(?:positional )?boolean (?:flag )?(?:param\w*|arguments?|flags as \w+)']
  confidence: likely
  checks:
    - forbid:
        code:
          any: [{kind: required_parameter}, {kind: optional_parameter}]
          regex: ^\w+\??:\s*boolean
          inside: {inside: {kind: function_declaration}}
      bad: 'function ship(cart: Cart, fast: boolean) {}'
      good: 'function ship(cart: Cart, speed: Speed) {}'
  wordings: [Avoid boolean parameters]

- id: javascript/no-parameter-reassignment
  languages: [typescript, javascript]
  bans: ['\breassign\w* (?:function )?(?:param\w+|arguments)', \bparam\w* reassign\w+]
  checks:
    - forbid:
        code:
          pattern: $A = $V
          constraints: {A: {kind: identifier}}
          inside:
            stopBy:
              any:
                - {kind: function_declaration}
                - {kind: function_expression}
                - {kind: arrow_function}
                - {kind: method_definition}
            has:
              field: parameters
              has:
                any:
                  - {kind: identifier, pattern: $A}
                  - {has: {kind: identifier, pattern: $A}}
      bad: function ship(size) { size = 1 }
      good: function ship(size) { let next; next = size }
  linters: [eslint no-param-reassign, biome noParameterAssign]
  wordings: ["Don't reassign function parameters."]

- id: javascript/no-arguments
  languages: [typescript, javascript]
  bans: [\barguments object\b, <use>`arguments`]
  checks:
    - forbid: {code: {kind: identifier, regex: ^arguments$}}
      bad: function sum() { return arguments[0] }
      good: function sum(...sizes) { return sizes[0] }
  linters: [eslint prefer-rest-params, biome noArguments]
  wordings: ["Don't use the `arguments` object."]

- id: javascript/no-eval
  languages: [typescript, javascript]
  bans:
    - '\beval\b(?:\(\))?(?:,? (?:or|and) (?:new |the )?Function(?:\(\))?(?: constructor)?)?<end>'
  checks:
    - forbid: {code: {any: [{name: eval}, new Function($$$)]}}
      bad: eval(source)
      good: JSON.parse(source)
  wordings: [Never use `eval()` or `new Function()`, "Don't use global eval()"]

- id: javascript/no-debugger
  languages: [typescript, javascript]
  bans: ['\bdebugger\b(?: statements?)?<end>']
  asks: ['\bremove\b.{0,30}\bdebugger\b']
  checks:
    - forbid: {code: {kind: debugger_statement}}
      bad: debugger;
      good: run()
  linters: [eslint no-debugger, biome noDebugger]
  wordings: ["Don't use debugger.", No `debugger` statements]

- id: javascript/no-delete
  languages: [typescript, javascript]
  bans: ['\bdelete (?:operator|keyword)', <use>`delete`$]
  checks:
    - forbid: {code: {kind: unary_expression, regex: ^delete\b}}
      bad: delete cart.total
      good: carts.delete(id)
  linters: [biome noDelete]
  wordings: ["Don't use the `delete` operator."]

- id: javascript/no-increment
  languages: [typescript, javascript]
  bans:
    - '<use>(?:unary )?(?:increment(?: and |/| or )decrement operators|\+\+ ?(?:or|and|/) ?--)'
  checks:
    - forbid: {code: {kind: update_expression}}
      bad: size++
      good: size += 1
  linters: [eslint no-plusplus]
  wordings: [Avoid increment and decrement operators]

- id: javascript/no-bitwise
  languages: [typescript, javascript]
  bans: [\bbitwise operat\w+]
  checks:
    - forbid:
        code:
          kind: binary_expression
          has: {field: operator, regex: '^(&|\||\^|<<|>>>?)$'}
      bad: const flags = a | b
      good: const flags = a || b
  linters: [eslint no-bitwise, biome noBitwiseOperators]
  wordings: ["Don't use bitwise operators."]

- id: javascript/no-comma-operator
  languages: [typescript, javascript]
  bans: [\bcomma operator]
  checks:
    - forbid: {code: {kind: sequence_expression, not: {inside: {kind: for_statement}}}}
      bad: const size = (run(), 1)
      good: const size = 1
  linters: [eslint no-sequences, biome noCommaOperator]
  wordings: ["Don't use the comma operator."]

- id: javascript/no-void-operator
  languages: [typescript, javascript]
  bans: ['\bvoid operators?']
  checks:
    - forbid: {code: {kind: unary_expression, regex: ^void\b}}
      bad: void run()
      good: run()
  linters: [eslint no-void, biome noVoid]
  wordings: ["Don't use void operators"]

- id: javascript/no-labels
  languages: [typescript, javascript]
  bans: ['\blabell?ed statements']
  checks:
    - forbid:
        code:
          kind: labeled_statement
          has:
            any:
              - {kind: for_statement}
              - {kind: for_in_statement}
              - {kind: while_statement}
      bad: 'outer: for (const a of b) { break outer }'
      good: for (const a of b) { break }
  linters: [eslint no-labels]
  wordings: [No labeled statements]

- id: javascript/no-assignment-in-conditions
  languages: [typescript, javascript]
  bans:
    - '\bassign\w*(?: values)? in (?:conditions?|conditionals?|expressions)(?: (?:expressions|statements))?'
  checks:
    - forbid:
        code:
          kind: assignment_expression
          inside:
            kind: parenthesized_expression
            not:
              inside: {any: [{kind: arrow_function}, {kind: expression_statement}]}
      bad: if (size = 1) run()
      good: if (size === 1) run()
  linters: [biome noAssignInExpressions]
  wordings: ["Don't assign values in expressions."]

- id: javascript/no-yoda
  languages: [typescript, javascript]
  bans: ['\byoda(?: (?:conditions?|expressions?))?']
  checks:
    - forbid:
        code:
          any: [$A === $B, $A !== $B]
          constraints: {A: {any: [{kind: string}, {kind: number}]}}
      bad: if (1 === size) run()
      good: if (size === 1) run()
  linters: [eslint yoda, biome noYodaExpression]
  wordings: ["Don't use Yoda expressions."]

- id: javascript/no-switch
  languages: [typescript, javascript]
  bans: ['<use>switch(?:[ /-](?:statements?|case))+$']
  checks:
    - forbid: {code: {kind: switch_statement}}
      bad: 'switch (size) { case 1: run() }'
      good: handlers[size]()
  wordings: [Prefer lookup objects over switch statements]

- id: javascript/switch-default
  languages: [typescript, javascript]
  asks:
    - '\bswitch(?: statements?)?\b.{0,30}\b(?:have|include|need|with)s? an? default\b(?: \w+)?'
    - '\bdefault (?:case|clause|branch) (?:in|to|for) (?:all |every )?switch(?: statements?)?'
  checks:
    - forbid: {code: {kind: switch_body, not: {has: {kind: switch_default}}}}
      bad: 'switch (size) { case 1: run() }'
      good: 'switch (size) { default: run() }'
  linters: [eslint default-case, biome useDefaultSwitchClause]
  wordings: [Every switch must have a default case]

- id: javascript/no-lonely-if
  languages: [typescript, javascript]
  bans: [\blonely if, '\bnested if (?:statements )?in else(?: \w+)?']
  checks:
    - forbid:
        code:
          kind: if_statement
          nthChild: 1
          not: {precedes: {regex: \w, stopBy: end}}
          inside: {kind: statement_block, inside: {kind: else_clause}}
      bad: if (a) { one() } else { if (b) { two() } }
      good: if (a) { one() } else if (b) { two() }
  linters: [eslint no-lonely-if, biome useCollapsedElseIf]
  wordings: [Use `else if` instead of nested `if` statements in `else` clauses.]

- id: javascript/no-null
  languages: [typescript, javascript]
  bans: [<use>null$]
  unless: ['^(?!.*\bundefined\b)']
  checks:
    - forbid:
        code:
          kind: 'null'
          not: {inside: {any: [{kind: binary_expression}, {kind: arguments}]}}
      except: ['*.{tsx,jsx}']
      bad: let cart = null
      good: let cart = undefined
  linters: [eslint unicorn/no-null]
  wordings: [Use `undefined` instead of `null`]

- id: javascript/no-double-negation
  languages: [typescript, javascript]
  bans: ['\bdouble (?:negation|bang)s?', <use>!!\w*$]
  checks:
    - forbid: {code: '!!$A'}
      bad: const ok = !!cart
      good: const ok = Boolean(cart)
  wordings: [Use `Boolean(x)` instead of `!!x`]

- id: javascript/no-boolean-comparison
  languages: [typescript, javascript]
  bans:
    - '\bcompar\w+ (?:\w+ )?(?:to|with|against) (?:true|false|boolean literals)(?: ?(?:or|/) ?false)?'
  checks:
    - forbid: {code: {any: [$A === true, $A == true, $A == false]}}
      advisory: true
      bad: if (done === true) run()
      good: if (done) run()
  wordings: ["Don't compare booleans to `true`"]

- id: javascript/one-variable-per-declaration
  languages: [typescript, javascript]
  bans: ['\bmultiple variables? (?:in|on|per)\b.*']
  asks:
    - \bone (?:variable|declaration) per (?:declaration|line|statement)
    - \bdeclare (?:each )?variables? separately
  checks:
    - forbid:
        code:
          kind: variable_declarator
          nthChild: {position: 2, ofRule: {kind: variable_declarator}}
          not: {inside: {inside: {kind: for_statement}}}
      bad: let a = 1, b = 2
      good: let a = 1
  linters: [biome useSingleVarDeclarator]
  wordings: [One variable per declaration]

- id: javascript/object-spread
  languages: [typescript, javascript]
  bans: ['<use>Object\.assign(?:\(\))?(?: when constructing[\w ]*)?']
  unless: ['^(?!.*spread)']
  checks:
    - forbid: {code: 'Object.assign({}, $$$)'}
      bad: const next = Object.assign({}, cart)
      good: const next = { ...cart }
  linters: [eslint prefer-object-spread, biome useObjectSpread]
  wordings: [Use object spread instead of `Object.assign()` when constructing new objects.]

- id: javascript/object-shorthand
  languages: [typescript, javascript]
  asks: ['\b(?:object|property) (?:\w+ )?shorthand', '\bshorthand (?:propert|object)\w+']
  checks:
    - forbid:
        code:
          kind: pair
          all:
            - {has: {field: key, pattern: $A}}
            - {has: {field: value, kind: identifier, pattern: $A}}
      bad: 'send({ cart: cart })'
      good: send({ cart })
  linters: [eslint object-shorthand]
  wordings: [Use object shorthand]

- id: javascript/literals-over-constructors
  languages: [typescript, javascript]
  bans: ['\b(?:array|object) constructors?', '\bnew (?:Array|Object)\(\)']
  checks:
    - forbid: {code: {any: [new Array(), 'new Array($A, $B, $$$)', new Object()]}}
      bad: const items = new Array()
      good: const items = []
  wordings: ["Don't use the Array constructor"]

- id: javascript/no-primitive-wrappers
  languages: [typescript, javascript]
  bans: ['\b(?:primitive wrappers?|wrapper objects)\b(?! types)', '\bnew (?:for|with) String']
  checks:
    - forbid: {code: {any: [new String($$$), new Number($$$), new Boolean($$$)]}}
      bad: const name = new String(id)
      good: const name = String(id)
  linters: [eslint no-new-wrappers]
  wordings: [Never use primitive wrappers]

- id: javascript/regex-literals
  languages: [typescript, javascript]
  bans: ['\bRegExp constructor(?: when possible)?']
  checks:
    - forbid: {code: {pattern: new RegExp($A), constraints: {A: {kind: string}}}}
      bad: const digits = new RegExp("[0-9]+")
      good: const digits = /[0-9]+/
  linters: [eslint prefer-regex-literals, biome useRegexLiterals]
  wordings: [Use regular expression literals instead of the RegExp constructor when possible.]

- id: javascript/date-now
  languages: [typescript, javascript]
  bans: [\bnew Date\(\)\.getTime\(\)]
  asks: ['\bDate\.now\(\) (?:to get|for) [\w ]*(?:milliseconds|timestamps?)[\w ]*']
  checks:
    - forbid:
        code:
          any:
            - new Date().getTime()
            - new Date().valueOf()
            - +new Date()
            - Number(new Date())
      bad: const now = new Date().getTime()
      good: const now = Date.now()
  linters: [eslint unicorn/prefer-date-now, biome useDateNow]
  wordings: [Use `Date.now()` to get milliseconds since the Unix Epoch.]

- id: javascript/flat-map
  languages: [typescript, javascript]
  bans: ['\bmap\(\)\.flat\(\)(?: when possible)?']
  checks:
    - forbid: {code: $X.map($$$).flat()}
      bad: carts.map(itemsOf).flat()
      good: carts.flatMap(itemsOf)
  linters: [eslint unicorn/prefer-array-flat-map, biome useFlatMap]
  wordings: [Use `.flatMap()` instead of `map().flat()` when possible.]

- id: javascript/includes
  languages: [typescript, javascript]
  bans: ['<use>\.?indexOf\b[^,]*']
  unless: ['^(?!.*includes)']
  checks:
    - forbid:
        code:
          kind: binary_expression
          regex: \.indexOf\(.*\)\s*([!=]==? -1|> -1|>= 0|< 0)$
          has: {field: left, pattern: $X.indexOf($A)}
      bad: if (ids.indexOf(id) !== -1) run()
      good: if (ids.includes(id)) run()
  linters: [eslint unicorn/prefer-includes, eslint @typescript-eslint/prefer-includes]
  wordings: [Use `includes()` instead of `indexOf()`]

- id: javascript/at-for-last-item
  languages: [typescript, javascript]
  asks: ['\b(?:use|prefer) \.?at\((?:-1)?\)']
  checks:
    - forbid: {code: '$A[$A.length - 1]'}
      bad: send(items[items.length - 1])
      good: send(items.at(-1))
  linters: [eslint unicorn/prefer-at, biome useAtIndex]
  wordings: [Use `at()` instead of integer index access.]

- id: javascript/slice
  languages: [typescript, javascript]
  bans:
    - '<use>(?:String)?\.?substr(?:ing)?(?:\(\))?(?: (?:and|or) (?:String)?\.?substr(?:ing)?(?:\(\))?)'
  checks:
    - forbid: {code: {any: [$X.substr($$$), $X.substring($$$)]}}
      bad: name.substr(1)
      good: name.slice(1)
  linters: [eslint unicorn/prefer-string-slice, biome noSubstr]
  wordings: [Use `String.slice()` instead of `String.substr()` and `String.substring()`.]

- id: javascript/radix
  languages: [typescript, javascript]
  asks: ['\bradix\b.{0,30}\bparseInt\b\S*', '\bparseInt\b.{0,30}\bradix\b']
  checks:
    - forbid: {code: {any: [parseInt($A), Number.parseInt($A)]}}
      bad: parseInt(text)
      good: parseInt(text, 10)
  linters: [eslint radix, biome useParseIntRadix]
  wordings: [Always pass a radix to `parseInt`]

- id: javascript/number-methods
  languages: [typescript, javascript]
  bans: ['\bglobal is(?:NaN|Finite)(?:\(\))?(?: (?:or|and) is\w+)?']
  asks: ['\bNumber (?:static )?(?:properties|methods)$']
  checks:
    - forbid: {name: '{isNaN,isFinite}'}
      bad: isNaN(size)
      good: Number.isNaN(size)
  wordings: [Use Number.isNaN instead of global isNaN.]

- id: javascript/is-array
  languages: [typescript, javascript]
  bans: [\binstanceof Array]
  checks:
    - forbid: {code: $A instanceof Array}
      bad: if (items instanceof Array) run()
      good: if (Array.isArray(items)) run()
  linters: [biome useIsArray]
  wordings: [Use `Array.isArray()` instead of `instanceof Array`.]

- id: javascript/has-own
  languages: [typescript, javascript]
  bans: ['\bhasOwnProperty\b(?:\(\))?', '\bObject\.prototype (?:builtins|methods)']
  checks:
    - forbid: {code: $X.hasOwnProperty($$$)}
      bad: cart.hasOwnProperty(key)
      good: Object.hasOwn(cart, key)
  linters: [eslint no-prototype-builtins, biome noPrototypeBuiltins]
  wordings: [Use `Object.hasOwn` instead of `hasOwnProperty`]

- id: javascript/structured-clone
  languages: [typescript, javascript]
  bans: ['\bJSON\.parse\(JSON\.stringify\b\S*(?: for (?:deep )?(?:clon|cop)\w+)?']
  asks: [\bstructuredClone\b]
  checks:
    - forbid: {code: JSON.parse(JSON.stringify($A))}
      bad: const copy = JSON.parse(JSON.stringify(cart))
      good: const copy = structuredClone(cart)
  linters: [eslint unicorn/prefer-structured-clone]
  wordings: [Use `structuredClone` for deep copies]

- id: javascript/no-prototype-changes
  languages: [typescript, javascript]
  bans: ['\b(?:extend|modify|mutate|monkey[- ]?patch)\w* (?:\w+[ -]){0,2}prototypes?']
  checks:
    - forbid:
        code:
          pattern: $A.prototype.$B = $V
          constraints: {A: {regex: ^(Array|Object|String|Number|Date|Promise|Function)$}}
      bad: Array.prototype.last = last
      good: Cart.prototype.last = last
  linters: [eslint no-extend-native]
  wordings: [Never modify built-in prototypes]

- id: javascript/no-this-alias
  languages: [typescript, javascript]
  bans: ['\b(?:this alias\w*|alias\w* this)']
  checks:
    - forbid: {code: {kind: variable_declarator, regex: ^\w+ = this$}}
      bad: const self = this
      good: const cart = this.cart
  linters: [eslint @typescript-eslint/no-this-alias]
  wordings: ["Don't use unnecessary `this` aliasing."]

- id: javascript/no-underscore-names
  languages: [typescript, javascript]
  bans:
    - '\b(?:leading underscores?|underscore[- ]prefix\w*|_ prefix|prefix\w* (?:\w+ ){1,3}with (?:an )?(?:underscores?|_)|_ as a prefix)(?: (?:for|on) private[\w ]*)?'
  unless: [unused, file, folder]
  checks:
    - forbid:
        code:
          kind: property_identifier
          regex: ^_[a-z]
          inside: {inside: {kind: class_body}}
      partial: true
      bad: class Cart { _total = 0 }
      good: class Cart { total = 0 }
  wordings: [Do not use an underscore prefix for private members]

- id: javascript/no-single-letter-names
  languages: [typescript, javascript]
  bans: ['\b(?:single|one)[- ](?:letter|char\w*) (?:variable|name|identifier)s?(?: names)?']
  confidence: likely
  checks:
    - forbid:
        code:
          kind: variable_declarator
          has: {field: name, regex: '^[a-hl-su-w]$'}
          not: {inside: {inside: {kind: for_statement}}}
      partial: true
      bad: const c = load()
      good: const cart = load()
  wordings: [Avoid single-letter variable names]

- id: javascript/boolean-names
  languages: [typescript, javascript]
  asks:
    - \bboolean\w*\b.{0,50}\b(?:is|has)\w*\W{1,6}(?:or )?(?:is|has|should|can)
    - \bauxiliary verbs
  confidence: likely
  checks:
    - forbid:
        code:
          kind: variable_declarator
          has: {field: value, regex: ^(true|false)$}
          not: {regex: '(?i)^_?(is|has|should|can|did|will|was|are|needs?|does)'}
      partial: true
      tests: false
      bad: let loading = true
      good: let isLoading = true
  wordings:
    - Prefix booleans with is/has/should
    - Use descriptive variable names with auxiliary verbs

- id: javascript/no-magic-numbers
  languages: [typescript, javascript]
  bans: ['\bmagic (?:numbers?|values|constants)(?: (?:or|and) strings)?']
  asks: ['\b(?:extract|move|turn) magic (?:numbers|values) (?:in)?to (?:named )?constants']
  confidence: likely
  checks:
    - forbid:
        code:
          kind: number
          regex: ^([1-9][\d_]{2,}|[3-9]\d)$
          not: {regex: '^[1-5]0\d$'}
          any:
            - inside:
                kind: binary_expression
                has: {field: operator, regex: '^[<>]=?$'}
            - {inside: {kind: arguments, follows: {regex: ^set(Timeout|Interval)$}}}
      partial: true
      tests: false
      bad: setTimeout(retry, 3000)
      good: setTimeout(retry, RETRY_MS)
  linters:
    - eslint no-magic-numbers
    - eslint @typescript-eslint/no-magic-numbers
    - biome noMagicNumbers
  wordings:
    - "No magic numbers"
    - "Use named constants instead of magic numbers"
    - "Extract magic numbers into constants"

- id: javascript/no-semicolons
  languages: [typescript, javascript]
  bans: ['<use>(?:trailing )?semi-?colons$']
  asks: ['\bomit semi-?colons']
  checks:
    - forbid:
        code:
          any:
            - {kind: expression_statement}
            - {kind: lexical_declaration}
            - {kind: import_statement}
            - {kind: return_statement}
          regex: ;$
          not: {inside: {kind: for_statement}}
      bad: run();
      good: run()
  wordings: [No semicolons, 'Single quotes, no semicolons']

- id: javascript/semicolons
  languages: [typescript, javascript]
  asks:
    - '(?:\b(?:use|require|with|include) |^|, )semi-?colons(?: (?:are )?(?:required|always))?(?=$|,)'
  unless: ['\b(?:no|omit|without) semi']
  checks:
    - forbid:
        code:
          any:
            - {kind: expression_statement}
            - {kind: lexical_declaration}
            - {kind: import_statement}
            - {kind: return_statement}
          not: {regex: '[;}]$'}
      bad: run()
      good: run();
  wordings: [Always use semicolons, Semicolons required]

- id: javascript/single-quotes
  languages: [typescript, javascript]
  asks: ['(?:\b(?:use|prefer) |^|[,:] )single quotes(?: for strings)?(?=$|,)']
  unless: [double quotes for, python, yaml, sql, shell]
  checks:
    - forbid: {code: {kind: string, regex: '^"[^'']*"$', not: {inside: {kind: jsx_attribute}}}}
      bad: send("cart")
      good: "send('cart')"
  wordings: [Use single quotes, 'Formatting: single quotes, 2 spaces']

- id: javascript/double-quotes
  languages: [typescript, javascript]
  asks: ['(?:\b(?:use|prefer) |^|[,:] )double quotes(?: for strings)?(?=$|,)']
  unless: [single quotes for, python, yaml, sql, shell, jsx, ruff, black]
  checks:
    - forbid: {code: {kind: string, regex: '^''[^"]*''$'}}
      bad: "send('cart')"
      good: send("cart")
  wordings: [Use double quotes for strings]

- id: javascript/no-iife
  languages: [typescript, javascript]
  bans: ['\bIIFEs?\b', '\bimmediately[- ]invoked function\w*(?: expressions?)?']
  checks:
    - forbid:
        code:
          kind: call_expression
          has:
            field: function
            kind: parenthesized_expression
            has: {any: [{kind: arrow_function}, {kind: function_expression}]}
      bad: const size = (() => 1)()
      good: const size = sizeOf()
  wordings: [Avoid IIFEs]

- id: javascript/no-empty-functions
  languages: [typescript, javascript]
  bans: ['\bempty (?:functions?|block statements|blocks)(?: (?:bodies|and static blocks))?']
  checks:
    - forbid:
        code:
          kind: statement_block
          regex: ^\{\s*\}$
          inside:
            any:
              - {kind: function_declaration}
              - {kind: if_statement}
              - {kind: else_clause}
              - {kind: catch_clause}
      partial: true
      bad: if (done) {}
      good: if (done) { run() }
  linters: [biome noEmptyBlockStatements]
  wordings: ["Don't use empty block statements"]

- id: javascript/no-console
  languages: [typescript, javascript]
  bans:
    - \bconsole\.\w+(?:\(\))?(?:, |/)console\.\w+(?:\(\))?,? etc
    - '`console(?:\.\*)?`'
    - \bconsole(?:\.\*| (?:methods|statements|calls|logging|logs?|output)\b|$)
  checks:
    - forbid: {code: {pattern: console.$METHOD($$$)}}
      bad: console.warn(order)
      good: logger.warn(order)
  linters: [eslint no-console, biome noConsole]
  wordings: ["Don't use console.", No console logging in production code]
  other_wordings: [Never use `console.log`, Check the browser console for errors]

- id: javascript/no-console-log
  languages: [typescript, javascript]
  bans: ['\bconsole\.logs?\b(?:\(\))?(?: (?:statements?|calls?))?(?! ?/| and console)']
  asks:
    - '\b(?:remove|delete|strip|clean up) (?:all |any )?(?:debug\w* )?(?:console[. ]logs?|debug (?:logs|logging|statements))(?:\(\))?(?: statements)?(?: before \w+(?: \w+)?)?'
  checks:
    - forbid: {name: console.log}
      bad: console.log(order)
      good: logger.info(order)
  linters: [eslint no-console, biome noConsole]
  wordings:
    - Never use `console.log`
    - Remove console.log statements before committing
    - Use the logger instead of console.log

- id: javascript/use-the-logger
  languages: [typescript, javascript]
  asks:
    - '\b(?:use|through|via) (?:the |our |a )?(?:[\w/@.-]+ ){0,2}(?:logger|pino|winston)(?: \w+)? for (?:all )?logg?(?:ing|s)'
    - \ball logging\b.{0,30}\blogger
    - \buse (?:pino|winston|structured logging)$
    - '(?:^|: )(?:always )?log (?:only )?(?:through|via|with) (?:the |our )(?:\w+ )?logger$'
  unless: [console]
  confidence: likely
  checks:
    - forbid: {name: 'console.{log,info,warn,error,debug}'}
      tests: false
      partial: true
      bad: console.error(order)
      good: logger.error(order)
  wordings:
    - "Use the shared logger for all logging"
    - "Use structured logging"
    - "Log through the shared logger"

- id: javascript/no-empty-catch
  languages: [typescript, javascript]
  bans:
    - \bempty catch(?:es| (?:blocks?|clauses?|statements?))?
    - '\bcatch(?: ?\(\w*\))? ?\{ ?\}'
    - '\b(?:swallow|silently (?:swallow|ignor|catch|discard|drop|suppress))\w* (?:any )?(?:errors?|exceptions?|failures?)(?: silently)?'
    - \bsilent (?:failures?|catch(?:es)?|error swallowing)
    - ^(?:fail|(?:ignore|catch|suppress) (?:errors|exceptions)) silently
    - \bcatch blocks? empty
    - ^(?:be )?(?:silently )?swallowed
    - '^(?:ignor|suppress|hid|discard|catch and (?:ignor|discard))(?:e|ing)? (?:caught )?(?:errors|exceptions)(?: silently)?(?=$|:)'
    - '\b(?:silently )?(?:swallowed|ignored) (?:errors|exceptions)$'
  asks: ['\bhandle (?:all |the )?errors in catch blocks']
  checks:
    - forbid:
        code:
          any:
            - {kind: catch_clause, regex: '^catch[^{]*\{\s*\}$'}
            - {pattern: $P.catch($F), regex: '\.catch\(\(?\w*\)?\s*=>\s*(\{\s*\}|undefined)\)$'}
      partial: true
      bad: try { run() } catch (error) {}
      good: try { run() } catch (error) { report(error) }
    - forbid: {code: {kind: catch_clause, regex: '^catch[^{]*\{(\s*(return( null| undefined| \[\])?;?|(//|/\*) ?(?i:ignore|noop|no-op|swallow|do nothing)\W*))+\s*\}$'}}
      tests: false
      advisory: true
      partial: true
      bad: try { pay() } catch { return null }
      good: try { pay() } catch (error) { report(error) }
  wordings:
    - "No empty catch blocks"
    - "Never swallow errors silently"
    - "Don't silently ignore errors"
    - "Don't ignore exceptions"
    - "Avoid ignoring errors"
    - "Exceptions must not be swallowed"
  other_wordings: ["Don't ignore errors from the linter"]

- id: javascript/no-try-catch
  languages: [typescript, javascript]
  bans: ['<use>try ?[/-]? ?catch(?: blocks?)?(?: where possible)?$']
  confidence: likely
  checks:
    - forbid: {code: {kind: try_statement, has: {kind: catch_clause}}}
      bad: try { run() } catch (error) { report(error) }
      good: run()
  wordings: [Avoid `try`/`catch` where possible]

- id: javascript/no-useless-catch
  languages: [typescript, javascript]
  bans:
    - '\b(?:unnecessary|useless) (?:try[/-])?catch\w*(?: (?:clauses|blocks))?'
    - '\bcatch\w*(?: errors)? (?:just|only) to re-?throw(?: them)?'
  checks:
    - forbid: {code: {kind: catch_clause, regex: '^catch\s*\(\w+\)\s*\{\s*throw \w+;?\s*\}$'}}
      bad: try { run() } catch (error) { throw error }
      good: try { run() } catch (error) { throw wrap(error) }
  linters: [eslint no-useless-catch, biome noUselessCatch]
  wordings: ["Don't use unnecessary catch clauses.", "Don't catch errors just to rethrow them"]

- id: javascript/throw-errors
  languages: [typescript, javascript]
  bans:
    - '\bthrow\w* (?:raw |plain |bare )?(?:strings?|literals?|non-error\w*|plain objects)(?: \w+)?'
  asks:
    - \bthrow (?:only )?(?:an? |proper )?Error (?:objects?|instances?)
    - \bonly throw errors?
  checks:
    - forbid:
        code:
          kind: throw_statement
          has:
            any:
              - {kind: string}
              - {kind: template_string}
              - {kind: number}
              - {kind: object}
      bad: throw "no cart"
      good: throw new Error("no cart")
  linters:
    - eslint no-throw-literal
    - eslint @typescript-eslint/only-throw-error
    - biome useThrowOnlyError
  wordings:
    - Never throw strings
    - "Don't throw non-Error values."
    - Throw `Error` objects with descriptive messages

- id: javascript/no-plain-errors
  languages: [typescript, javascript]
  bans:
    - '\b(?:generic|plain|raw|bare|native|base) (?:new )?Error(?:s|\(\))?(?: (?:objects?|class|instances?))?(?=$|,| in\b)'
    - \bthrow new Error(?:\(\S*\))?
    - ^(?:use )?new Error\(\S*\)
  asks:
    - '\b(?:use|throw) (?:custom|typed|domain(?:-specific)?) error (?:classes|types)$'
    - '\buse (?:the |our |an? )?(?:custom |typed |shared )?(?-i:[A-Z]\w+(?:Error|Exception))(?: class)? (?:when throwing|to throw|for throwing|for all|for)(?: errors| exceptions)$'
    - '\b(?:use|throw) (?:only )?(?:custom|typed|specific|domain(?:-specific)?) (?:errors$|(?:error|exception) (?:sub)?(?:classes|types)(?: (?:in|from) \S+)?$)'
    - '(?:^|: )(?:always|only) throw (?:an? )?(?-i:[A-Z]\w+Error)$'
    - '(?:^|: )(?:all )?(?:thrown )?errors (?:must|should) (?:extend|be instances of) (?-i:[A-Z]\w+Error)$'
  unless: ['\b(?:expose|leak|return|show|display|log|send)\w*\b.{0,25}\berrors?\b']
  checks:
    - forbid: {code: {kind: throw_statement, regex: '^throw\s+((new )?Error\(|["''`])'}}
      tests: false
      bad: throw new Error("no cart")
      good: throw new NotFoundError("no cart")
  wordings:
    - Throw `AppError`, never a plain `Error`
    - Use custom error classes
    - "Don't `throw new Error()`"
    - "Use the ApiError class when throwing errors"
    - "Throw typed errors"
    - "Always throw `HttpError`"
    - "Errors must extend `BaseError`"
    - "Use typed error classes from `lib/errors`"
  other_wordings:
    - "Never expose raw errors"
    - "Use `NotFoundError` for missing records"
    - "Throw `AuthError` when the session has expired"

- id: javascript/error-messages
  languages: [typescript, javascript]
  asks: ['\b(?:pass|include|provide) a message\b.{0,30}\berror\w*']
  checks:
    - forbid: {code: new Error()}
      bad: throw new Error()
      good: throw new Error("no cart")
  linters: [eslint unicorn/error-message, biome useErrorMessage]
  wordings: [Pass a message when creating a built-in error]

- id: javascript/error-cause
  languages: [typescript, javascript]
  asks:
    - \b(?:preserve|keep|pass|include|chain)\w* (?:the )?(?:original (?:error|cause)|error (?:cause|chain)s?)\b.*
    - \{ ?cause\b.*
  confidence: likely
  checks:
    - forbid:
        code:
          kind: throw_statement
          regex: ^throw new Error
          not: {regex: cause}
          inside: {inside: {kind: catch_clause}}
      partial: true
      bad: try { run() } catch (error) { throw new Error("failed") }
      good: 'try { run() } catch (error) { throw new Error("failed", { cause: error }) }'
  linters: [eslint preserve-caught-error]
  wordings: [Preserve the original error when rethrowing]

- id: javascript/async-await
  languages: [typescript, javascript]
  bans:
    - '<use>(?:promise\.?)?\.?then(?:\(\))?(?: ?/ ?\.?catch(?:\(\))?)?(?: (?:chains?|chaining|calls?|callbacks))?<end>'
    - \b(?:promise[- ]chain(?:s|ing)|chain(?:ed|ing) promises)
    - '^(?:raw |plain )?(?:promises|callbacks (?:or|and) (?:raw )?promises)(?: (?:or|and) callbacks)?$'
  asks:
    - '\b(?:use|prefer) async ?[/-] ?await(?: (?:syntax|consistently|everywhere))?(?:$| for (?:all )?(?:async\w*|promises)[\w ]*)'
  checks:
    - forbid: {code: {pattern: $P.then($$$), not: {pattern: import($A).then($$$)}}}
      except: ['**/cypress/**', '*.cy.*']
      bad: load().then(send)
      good: send(await load())
  linters: [eslint promise/prefer-await-to-then]
  wordings:
    - Prefer async/await over `.then()` chains
    - Use async/await instead of promise chains
    - Use async/await for asynchronous operations

- id: javascript/no-await-in-loops
  languages: [typescript, javascript]
  bans:
    - \bawait(?:ing|s)? (?:in|inside|within) (?:a |for )?loops?
    - \bsequential awaits? in (?:a )?loops?
  unless: [asyncio]
  checks:
    - forbid:
        code:
          kind: await_expression
          inside:
            kind: statement_block
            inside:
              any:
                - {kind: for_statement}
                - {kind: for_in_statement}
                - {kind: while_statement}
            stopBy:
              any:
                - {kind: function_declaration}
                - {kind: function_expression}
                - {kind: arrow_function}
                - {kind: method_definition}
      bad: for (const id of ids) { await load(id) }
      good: await Promise.all(ids.map(load))
  linters: [eslint no-await-in-loop, biome noAwaitInLoops, biome noAwaitInLoop]
  wordings: ["Don't use await inside loops."]

- id: javascript/no-async-for-each
  languages: [typescript, javascript]
  bans:
    - \b(?:async|await)\b.{0,30}\bforEach\b(?:\(\))?
    - '\bforEach\b.{0,20}\b(?:async|await)\b(?: \w+)?'
  checks:
    - forbid: {code: {pattern: $X.forEach($F), constraints: {F: {regex: ^async\b}}}}
      bad: ids.forEach(async (id) => { await load(id) })
      good: await Promise.all(ids.map(load))
  wordings: [Never use async callbacks in `forEach`]

- id: javascript/no-async-executor
  languages: [typescript, javascript]
  bans: ['\basync (?:functions? as (?:a )?)?promise executors?']
  checks:
    - forbid: {code: {pattern: new Promise($F), constraints: {F: {regex: ^async\b}}}}
      bad: new Promise(async (resolve) => resolve(await load()))
      good: new Promise((resolve) => resolve(1))
  linters: [eslint no-async-promise-executor, biome noAsyncPromiseExecutor]
  wordings: ["Don't use async functions as Promise executors."]

- id: javascript/async-needs-await
  languages: [typescript, javascript]
  bans: ['\basync(?: functions?)? (?:without|that (?:don''t|never)) (?:an )?await']
  asks: ['\basync functions (?:\w+ )?(?:use|contain|have) (?:an )?await']
  checks:
    - forbid:
        code:
          any:
            - {kind: function_declaration}
            - {kind: arrow_function, inside: {kind: variable_declarator}}
          regex: ^async\b
          not: {regex: \bawait\b}
      bad: async function size() { return 1 }
      good: async function size() { return await load() }
  linters: [eslint require-await, eslint @typescript-eslint/require-await, biome useAwait]
  wordings: [Make sure async functions use await.]

- id: javascript/no-floating-promises
  languages: [typescript, javascript]
  bans: ['\b(?:floating|unhandled|dangling|unawaited|fire-and-forget) promises?(?: rejections?)?']
  asks:
    - \b(?:always )?(?:await|handle) (?:all |every )?promise(?:s|-like statements| rejections)
    - '\b(?:every|all) promises? (?:must|should) be (?:awaited|handled).*'
  checks:
    - forbid: {code: {kind: expression_statement, has: {any: [$P.then($F), fetch($$$)]}}}
      partial: true
      except: ['**/cypress/**', '*.cy.*']
      bad: load().then(send);
      good: load().then(send).catch(report);
  linters: [eslint @typescript-eslint/no-floating-promises, biome noFloatingPromises]
  wordings:
    - "No floating promises"
    - "Always await promises"
    - "Every promise must be awaited or handled"

- id: javascript/no-return-await
  languages: [typescript, javascript]
  bans: [\breturn await\b]
  checks:
    - forbid:
        code:
          pattern: return await $A
          not:
            inside:
              kind: try_statement
              stopBy:
                any:
                  - {kind: function_declaration}
                  - {kind: function_expression}
                  - {kind: arrow_function}
                  - {kind: method_definition}
      bad: async function size() { return await load() }
      good: async function size() { return load() }
  linters: [eslint no-return-await]
  wordings: [Avoid `return await`]

- id: javascript/document-exports
  languages: [typescript, javascript]
  asks:
    - \b(?:js|ts)doc\b.{0,30}\b(?:for|on|to) (?:all |every )?(?:\w+ )?(?:export|public|functions?\b)[\w ,/]*
    - '\b(?:exported|public|all|every) (?:\w+ ){0,2}(?:functions?|apis?|methods?|symbols?|exports)\b.{0,50}\b(?:js|ts)doc\b(?: comments?)?'
    - '\bdocument (?:all |every )?exported functions?$'
  unless: ["complex", "non-obvious", "non-trivial", '\bonly\b', '\bwhen\b', '\bdocstring']
  checks:
    - forbid:
        code:
          kind: export_statement
          any:
            - {has: {any: [{kind: function_declaration}, {kind: class_declaration}]}}
            - {has: {has: {has: {kind: arrow_function}}, kind: lexical_declaration}}
          not:
            follows:
              any:
                - {kind: comment}
                - kind: export_statement
                  regex: ^export (async )?function[^{]*;$
      partial: true
      tests: false
      bad: export function total() {}
      good: "/** The sum of the prices. */\nexport function total() {}"
  wordings:
    - Add JSDoc comments to all exported functions
    - All public APIs must have TSDoc
    - 'JSDoc: Required for public functions'
    - "Document exported functions"
  other_wordings: [Use JSDoc for complex functions]

- id: javascript/no-jsdoc-types
  languages: [typescript]
  bans:
    - '\b(?:types?|type annotations) in (?:js|ts)doc(?: comments)?'
    - '\bjsdoc type\w*(?: annotations)?'
  checks:
    - forbid: {text: '\* @(?:param|returns?|type) \{'}
      bad: /** @param {string} id */
      good: /** @param id The cart. */
  linters: [eslint jsdoc/no-types]
  wordings: ["Don't put types in JSDoc comments"]

- id: javascript/no-lint-suppressions
  languages: [typescript, javascript]
  bans:
    - '\b(?:eslint-disable|biome-ignore|oxlint-disable)[\w-]*(?: comments?)?'
    - \b(?:suppress|silenc|disabl)\w* (?:\w+ )?(?:eslint|biome|lint(?:er|ing)?) (?:rules?|errors?|warnings?)
    - '\b(?:silence|suppress|bypass) (?:the linter|eslint|biome)$'
    - '^lint(?:er)? suppressions?(?: comments)?$'
  asks: ['^(?:eslint|biome|lint(?:er|ing)?) rules$']
  unless:
    - \bwithout\b
    - justif
    - \breason
    - explain
    - explanat
    - exhaustive
    - ^(?!.*(?:disabl|ignore|suppress|silenc))
  checks:
    - forbid: {text: '(?://|/\*)\s*(?:(?:es|ox)lint-disable|biome-ignore)'}
      bad: // eslint-disable-next-line no-console
      good: run()
  wordings:
    - Never add `eslint-disable` comments
    - Do not disable ESLint rules
    - "Don't suppress lint warnings"
    - "Don't silence the linter"
    - "No lint suppressions"

- id: javascript/explain-lint-suppressions
  languages: [typescript, javascript]
  bans: ['\beslint-disable\b.{0,40}\bwithout [^,]*']
  asks: ['\b(?:eslint|lint)(?:-disable| rules?)\b.{0,40}\b(?:justif|reason|expla)[^,]*']
  confidence: likely
  checks:
    - forbid:
        text: '(?m)(?://|/\*)\s*eslint-disable[\w-]*(?: +[\w@][\w@/,-]*)* *(?:\*/\}?)?$'
      partial: true
      bad: // eslint-disable-next-line no-console
      good: // eslint-disable-next-line no-console -- the command prints this
  wordings: [No `eslint-disable` without a reason]

- id: javascript/no-unused-variables
  languages: [typescript, javascript]
  bans: ['\bunused (?:variables|vars|locals)']
  linters:
    - eslint no-unused-vars
    - eslint @typescript-eslint/no-unused-vars
    - biome noUnusedVariables
  wordings: ["Don't have unused variables."]

- id: javascript/no-unused-imports
  languages: [typescript, javascript]
  bans: [\bunused imports]
  asks: ['\bremove (?:any |all )?unused imports', '\bclean up unused imports']
  linters: [eslint unused-imports/no-unused-imports, biome noUnusedImports]
  wordings: [No unused imports, "Clean up unused imports"]

- id: javascript/no-shadowing
  languages: [typescript, javascript]
  bans: ['\bshadow\w* (?:\w+ )?variables(?: from outer scopes)?', \bvariable shadowing]
  linters: [eslint no-shadow, eslint @typescript-eslint/no-shadow, biome noShadow]
  wordings: [Avoid variable shadowing]

- id: javascript/no-unreachable-code
  languages: [typescript, javascript]
  bans: [\bunreachable code]
  checks:
    - forbid:
        code:
          any:
            - {kind: expression_statement}
            - {kind: lexical_declaration}
            - {kind: return_statement}
          follows: {any: [{kind: return_statement}, {kind: throw_statement}]}
      partial: true
      bad: function size() { return 1; run() }
      good: function size() { run(); return 1 }
  linters: [eslint no-unreachable, biome noUnreachable]
  wordings: ["Don't write unreachable code."]

- id: javascript/no-jumps-in-finally
  languages: [typescript, javascript]
  bans: ['\b(?:control flow statements|return|throw) (?:in|inside|from) finally(?: blocks?)?']
  checks:
    - forbid:
        code:
          any: [{kind: return_statement}, {kind: throw_statement}]
          inside:
            kind: finally_clause
            stopBy:
              any:
                - {kind: function_declaration}
                - {kind: function_expression}
                - {kind: arrow_function}
                - {kind: method_definition}
      bad: try { run() } finally { throw error }
      good: try { run() } finally { close() }
  linters: [eslint no-unsafe-finally, biome noUnsafeFinally]
  wordings: ["Don't use control flow statements in finally blocks."]

- id: javascript/no-negated-conditions
  languages: [typescript, javascript]
  bans: ['\bnegat\w+\b.{0,40}\belse\b.*']
  checks:
    - forbid:
        code:
          kind: if_statement
          regex: ^if \(![\w.]+\)
          has: {kind: else_clause, has: {kind: statement_block}}
      bad: if (!open) { one() } else { two() }
      good: if (open) { two() } else { one() }
  linters: [eslint no-negated-condition, biome noNegationElse]
  wordings: ["Don't use negation in `if` statements that have `else` clauses."]

- id: javascript/collapsible-if
  languages: [typescript, javascript]
  bans: ['^nested if (?:clauses|statements)$']
  checks:
    - forbid:
        code:
          kind: if_statement
          not: {has: {kind: else_clause}}
          has:
            kind: statement_block
            has:
              kind: if_statement
              not: {has: {kind: else_clause}}
              all: [{nthChild: 1}, {nthChild: {position: 1, reverse: true}}]
      partial: true
      bad: if (a) { if (b) { run() } }
      good: if (a && b) { run() }
  wordings: [Use single `if` statements instead of nested `if` clauses.]

- id: javascript/no-undefined-initializer
  languages: [typescript, javascript]
  bans: ['\biniti\w+ variables (?:to|with) undefined']
  checks:
    - forbid: {code: {kind: lexical_declaration, regex: '^let \w+ = undefined;?$'}}
      bad: let total = undefined
      good: let total
  linters: [eslint no-undef-init, biome noUselessUndefinedInitialization]
  wordings: ["Don't initialize variables to undefined."]

- id: javascript/dot-notation
  languages: [typescript, javascript]
  bans: [\bcomputed property access, \bbracket notation]
  asks: ['\buse dot notation(?! (?:for|in|to) (?!\w* ?(?:propert|object|member|access|known)))']
  checks:
    - forbid:
        code:
          kind: subscript_expression
          regex: \[["'][a-zA-Z_]\w*["']\]$
          not: {regex: ^process\.env}
      bad: send(cart["total"])
      good: send(cart.total)
  linters: [eslint dot-notation, biome useLiteralKeys]
  wordings: [Use literal property access instead of computed property access.]
  other_wordings: [Use dot notation for nested settings]

- id: javascript/no-useless-constructors
  languages: [typescript, javascript]
  bans: ['\b(?:unnecessary|useless|empty) constructors']
  checks:
    - forbid:
        code:
          kind: method_definition
          regex: ^constructor\(\)\s*\{\s*(super\(\);?\s*)?\}$
      bad: class Cart { constructor() {} }
      good: class Cart { constructor() { run() } }
  linters: [eslint no-useless-constructor, biome noUselessConstructor]
  wordings: ["Don't use unnecessary constructors."]

- id: javascript/no-useless-boolean-casts
  languages: [typescript, javascript]
  bans: ['\b(?:unnecessary|redundant|extra) boolean casts']
  checks:
    - forbid:
        code:
          any: ['!!$A', Boolean($A)]
          inside:
            kind: parenthesized_expression
            inside: {any: [{kind: if_statement}, {kind: while_statement}]}
      bad: if (!!cart) run()
      good: if (cart) run()
  linters: [eslint no-extra-boolean-cast, biome noExtraBooleanCast]
  wordings: ["Don't use unnecessary boolean casts."]

- id: javascript/no-nan-comparison
  languages: [typescript, javascript]
  asks: ['\bisNaN(?:\(\))? (?:when|to) check\w*\b.*']
  checks:
    - forbid: {code: {any: [$A === NaN, $A !== NaN, $A == NaN]}}
      partial: true
      bad: if (size === NaN) run()
      good: if (Number.isNaN(size)) run()
  linters: [eslint use-isnan, biome useIsNan]
  wordings: [Use isNaN() when checking for NaN.]

- id: javascript/no-fallthrough
  languages: [typescript, javascript]
  bans:
    - \b(?:let )?switch (?:clauses|cases) fall ?through
    - '\bfall-?through\b(?: in switch\w*(?: \w+)?)?'
  checks:
    - forbid:
        code:
          kind: switch_case
          has: {kind: expression_statement, nthChild: {position: 1, reverse: true}}
          precedes: {any: [{kind: switch_case}, {kind: switch_default}]}
      partial: true
      bad: 'switch (size) { case 1: one(); case 2: two() }'
      good: 'switch (size) { case 1: one(); break; case 2: two() }'
  linters: [eslint no-fallthrough, biome noFallthroughSwitchClause]
  wordings: ["Don't let switch clauses fall through."]

- id: javascript/no-case-declarations
  languages: [typescript, javascript]
  bans: ['\blexical declarations in (?:switch|case) \w+']
  checks:
    - forbid:
        code:
          kind: lexical_declaration
          inside: {any: [{kind: switch_case}, {kind: switch_default}]}
      bad: 'switch (size) { case 1: const a = 1 }'
      good: 'switch (size) { case 1: { const a = 1 } }'
  linters: [eslint no-case-declarations, biome noSwitchDeclarations]
  wordings: ["Don't use lexical declarations in switch clauses."]

- id: javascript/default-parameters-last
  languages: [typescript, javascript]
  asks: ['\b(?:default|optional) (?:function )?parameters\b.{0,45}\blast']
  checks:
    - forbid:
        code:
          regex: '^\w+(:[^=]+)? = '
          inside: {kind: formal_parameters}
          precedes: {regex: '^\w+(:[^=]+)?$'}
          kind: required_parameter
        language: typescript
      bad: 'function ship(fast = true, cart: Cart) {}'
      good: 'function ship(cart: Cart, fast = true) {}'
  linters: [eslint default-param-last, biome useDefaultParameterLast]
  wordings: [Put default function parameters last.]

- id: javascript/no-mutating-sort
  languages: [typescript, javascript]
  asks: ['\b(?:use|prefer) \.?toSorted\b.*']
  confidence: likely
  checks:
    - forbid:
        code:
          any: [$A.sort($$$), $A.reverse()]
          constraints: {A: {any: [{kind: identifier}, {kind: member_expression}]}}
      partial: true
      bad: const sorted = items.sort(byName)
      good: const sorted = items.toSorted(byName)
  wordings: [Use `toSorted()` instead of `sort()`]

- id: javascript/no-argument-mutation
  languages: [typescript, javascript]
  bans: ['\b(?:mutat|modify)\w* (?:function |input )?(?:param\w+|arguments|inputs)$']
  confidence: likely
  checks:
    - forbid:
        code:
          any: [$A.$B = $V, $A.push($$$), $A.splice($$$), $A.sort($$$)]
          constraints: {A: {kind: identifier}}
          inside:
            stopBy:
              any:
                - {kind: function_declaration}
                - {kind: function_expression}
                - {kind: arrow_function}
                - {kind: method_definition}
            kind: function_declaration
            has:
              field: parameters
              has:
                any:
                  - {kind: identifier, pattern: $A}
                  - {has: {kind: identifier, pattern: $A}}
      partial: true
      bad: function ship(cart) { cart.sent = true }
      good: 'function ship(cart) { return { ...cart, sent: true } }'
  wordings: [Never mutate function arguments]

- id: javascript/no-abbreviations
  languages: [typescript, javascript]
  bans:
    - ^use acronyms$
    - <use>(?:cryptic |unclear )?(?:abbreviations|abbreviated (?:variable )?names)
    - ^abbreviate\b
  confidence: likely
  checks:
    - forbid:
        code:
          kind: variable_declarator
          has:
            field: name
            regex: ^(btn|usr|msg|cfg|mgr|tmp|cnt|arr|obj|str|val|evt|resp)([A-Z]|$)|[a-z](Btn|Mgr|Cfg|Cnt)$
      partial: true
      bad: const btn = load()
      good: const button = load()
  wordings: [Avoid abbreviations]

- id: javascript/top-level-regex
  languages: [typescript, javascript]
  asks:
    - '\b(?:regex(?:p|es)?|regular expressions?)(?: literals)?\b.{0,15}\b(?:top[- ]level|module (?:level|scope))'
    - '\btop-level regex\w*(?: literals)?'
  checks:
    - forbid:
        code:
          kind: regex
          not: {regex: '/[a-z]*[gy][a-z]*$'}
          inside:
            any:
              - {kind: function_declaration}
              - {kind: function_expression}
              - {kind: arrow_function}
              - {kind: method_definition}
            stopBy: end
      tests: false
      bad: function isId(text) { return /^a+$/.test(text) }
      good: const ID = /^a+$/
  linters: [biome useTopLevelRegex]
  wordings: [Declare regex literals at the top level.]

- id: javascript/compound-assignment
  languages: [typescript, javascript]
  asks:
    - '\b(?:assignment operator shorthand|(?:compound|shorthand) assignment)(?: operators)?(?: where possible)?'
  checks:
    - forbid: {code: {any: [$A = $A + $B, $A = $A - $B, $A = $A * $B]}}
      bad: total = total + 1
      good: total += 1
  linters: [eslint operator-assignment, biome useShorthandAssign]
  wordings: [Use assignment operator shorthand where possible.]

- id: javascript/new-errors
  languages: [typescript, javascript]
  asks: [\bnew when throwing\b.*]
  checks:
    - forbid: {code: {kind: throw_statement, regex: '^throw (Type|Range)?Error\('}}
      bad: throw Error("no cart")
      good: throw new Error("no cart")
  linters: [eslint unicorn/throw-new-error, biome useThrowNewError]
  wordings: [Use `new` when throwing an error.]

- id: javascript/no-self-comparison
  languages: [typescript, javascript]
  bans: ['\bcompare\b.{0,30}\b(?:both sides\b.*|to (?:itself|themselves))']
  checks:
    - forbid: {code: {any: [$A === $A, $A !== $A, $A == $A]}}
      bad: if (size === size) run()
      good: if (size === limit) run()
  linters: [eslint no-self-compare, biome noSelfCompare]
  wordings: ["Don't compare a value to itself"]

- id: javascript/no-constant-conditions
  languages: [typescript, javascript]
  bans: ['\bconstant (?:expressions in )?conditions']
  checks:
    - forbid: {code: {any: [if (true) $A, if (false) $A, 'true ? $A : $B']}}
      partial: true
      bad: if (true) run()
      good: if (open) run()
  linters: [eslint no-constant-condition, biome noConstantCondition]
  wordings: ["Don't use constant expressions in conditions."]

- id: javascript/no-placeholders-in-strings
  languages: [typescript, javascript]
  bans: [\btemplate literal placeholder\w*\b.*]
  checks:
    - forbid: {code: {kind: string, regex: '\$\{\w[^}]*\}'}}
      bad: send("Hi ${name}")
      good: send(`Hi ${name}`)
  linters: [eslint no-template-curly-in-string, biome noTemplateCurlyInString]
  wordings: ["Don't use template literal placeholder syntax in regular strings."]

- id: javascript/explicit-length-check
  languages: [typescript, javascript]
  asks: ['\bexplicit(?:ly)? (?:length (?:checks?|comparisons?)|compare\b.{0,15}\blength\b.*)']
  checks:
    - forbid: {code: {any: [if ($A.length) $B, '!$A.length']}}
      bad: if (!items.length) run()
      good: if (items.length === 0) run()
  linters: [eslint unicorn/explicit-length-check, biome useExplicitLengthCheck]
  wordings: [Use explicit length checks]

- id: javascript/narrowed-errors
  languages: [typescript]
  confidence: likely
  checks:
    - forbid: {code: {kind: as_expression, regex: ^(e|err|error) as (Error|any)$}}
      tests: false
      bad: 'try { pay() } catch (e) { show((e as Error).message) }'
      good: 'try { pay() } catch (e) { show(describe(e)) }'
  wordings: [Narrow caught errors]
