# React and React Native.

- id: react/function-components
  languages: [typescript, javascript]
  bans: ['\bclass(?:-based)? components?\b']
  asks:
    - \b(?:use|prefer|write|only|always) (?:react |typescript )?function(?:al)? (?:react )?components
    - '(?:^|: )(?:react )?function(?:al)? components(?: only| with hooks|$)'
    - \bcomponents (?:must|should) be function(?:s|al)
  checks:
    - forbid:
        code:
          kind: class_declaration
          has: {kind: class_heritage, regex: '^extends (React\.)?(Pure)?Component\b'}
          not: {regex: componentDidCatch|getDerivedStateFromError}
      bad: class Cart extends React.Component {}
      good: function Cart() { return <div /> }
  wordings:
    - Use functional components with hooks
    - No class components
    - Functional components only

- id: react/no-fc
  languages: [typescript]
  bans: ['\bReact\.(?:FC|FunctionComponent)\b(?:<\w*>)?', '<use>(?-i:FC)\b']
  checks:
    - forbid: {name: '{react,React}.{FC,FunctionComponent}'}
      bad: 'import { FC } from "react"; const Cart: FC = () => null'
      good: 'function Cart(props: Props) { return null }'
  wordings: ["Don't use `React.FC`", Type props directly instead of React.FC]

- id: react/declared-components
  languages: [typescript, javascript]
  bans: ['\barrow(?:[- ]function)? components', '\b(?:arrow functions?|const) for components']
  asks:
    - \b(?:function(?:["']? keyword| declarations?)|["']function["'])\b.{0,25}\bfor (?:react )?components
    - \bcomponents\b.{0,30}\bfunction (?:keyword|declarations?)
  checks:
    - forbid:
        code:
          kind: variable_declarator
          regex: ^[A-Z][a-z]
          has:
            field: value
            kind: arrow_function
            has:
              any: [{kind: jsx_element}, {kind: jsx_self_closing_element}]
              stopBy: end
      bad: const Cart = () => <div />
      good: function Cart() { return <div /> }
  wordings:
    - Use function declarations for components
    - Use `function`, not `const` for components

- id: react/arrow-components
  languages: [typescript, javascript]
  asks:
    - '\barrow functions?(?: syntax)? for (?:all )?(?:react )?components'
    - \bcomponents (?:as|with|using|(?:must|should) (?:be|use)) (?:const )?arrow functions?
  checks:
    - forbid:
        code:
          kind: function_declaration
          has: {field: name, regex: '^[A-Z]'}
          all:
            - has:
                any: [{kind: jsx_element}, {kind: jsx_self_closing_element}]
                stopBy: end
          not: {inside: {regex: ^export default, kind: export_statement}}
      bad: function Cart() { return <div /> }
      good: const Cart = () => <div />
  wordings: [Use arrow functions for components, Define components as arrow functions]

- id: react/no-nested-components
  languages: [typescript, javascript]
  bans:
    - \bcomponents (?:defined|declared|created) (?:inside|within) (?:other |another )?components?
    - '\b(?:defin|declar|creat|nest)\w* (?:react |new )?components (?:inside|within|in) (?:of )?(?:other |another )?(?:components?|render\w*)(?: \w+)?'
    - \b(?:nested|inline) component(?:s$| definitions?| declarations?)
  checks:
    - forbid:
        code:
          any:
            - {kind: function_declaration}
            - {kind: variable_declarator, has: {field: value, kind: arrow_function}}
          all:
            - {has: {field: name, regex: '^[A-Z][a-z]'}}
            - has:
                any: [{kind: jsx_element}, {kind: jsx_self_closing_element}]
                stopBy: end
          inside:
            stopBy: end
            any: [{kind: function_declaration}, {kind: variable_declarator}]
            has: {field: name, regex: '^[A-Z][a-z]'}
      bad: function Cart() { const Row = () => <li />; return <Row /> }
      good: function Cart() { return <Row /> }
  linters: [eslint react/no-unstable-nested-components, biome noNestedComponentDefinitions]
  wordings:
    - "Don't define React components inside other components."
    - No nested component definitions

- id: react/one-component-per-file
  languages: [typescript, javascript]
  bans: ['\bmultiple components (?:in|per) (?:one |a single |the same |a )?file']
  asks:
    - \b(?:one|single|1) (?:react |exported |main )?component per file
    - \beach component (?:in|gets|has) its own file
  confidence: likely
  checks:
    - forbid:
        code:
          matches: component
          follows: {matches: component, stopBy: end}
          utils:
            component:
              kind: export_statement
              regex: ^export (default )?(function [A-Z][a-z]|const [A-Z][a-z])
              has:
                any: [{kind: jsx_element}, {kind: jsx_self_closing_element}]
                stopBy: end
      partial: true
      except: ['*.stories.*', '**/ui/**']
      bad: export function Row() { return <li /> } export function Cart() { return <ul /> }
      good: export function Cart() { return <ul /> }
  linters: [eslint react/no-multi-comp]
  wordings: [One component per file]

- id: react/no-render-functions
  languages: [typescript, javascript]
  bans:
    - '\brender (?:helper )?(?:functions|helpers|methods)(?: (?:inside|in|within) components)?'
    - \brender(?:X+|Foo|Something)\w*(?:\(\))?
  checks:
    - forbid:
        code:
          any: [{kind: function_declaration}, {kind: variable_declarator}]
          has: {field: name, regex: '^render[A-Z]'}
          all:
            - has:
                any: [{kind: jsx_element}, {kind: jsx_self_closing_element}]
                stopBy: end
      tests: false
      bad: const renderRow = () => <li />
      good: const Row = () => <li />
  wordings: [Extract components instead of render functions]

- id: react/no-index-keys
  languages: [typescript, javascript]
  bans:
    - ^(?:array )?ind(?:ex|exes|ices)$
    - '\b(?:array )?ind(?:ex|exes|ices)\b.{0,12}\b(?:as|for|in) (?:a |the )?(?:react |list )?keys?\b(?: props?)?(?: (?:in|for) (?:\w+ )?lists)?'
    - \bindex(?:-based)? keys
    - \bkey=\{(?:i|index)\}
    - '\bkey (?:\w+ )?by (?:array )?index'
  asks:
    - '\b(?:stable|unique)(?:,? (?:and )?\w+)? (?:ids? (?:as|for) )?keys?\b(?: props?)?.{0,25}\b(?:lists?|items|iterables|map\w*)\b'
    - \b(?:list|react) keys?\b.{0,40}\b(?:stable|unique) ids?
    - '\buse stable(?:,? (?:and )?unique)? keys(?: (?:for|in) lists?(?: items)?)?$'
  unless: ['^(?!.*\bkeys?\b)']
  checks:
    - forbid:
        code:
          kind: jsx_attribute
          regex: ^key=\{
          has:
            stopBy: end
            kind: identifier
            regex: ^(i|j|idx|index|[a-z]+(Index|Idx))$
            not:
              inside: {any: [{kind: subscript_expression}, {kind: member_expression}]}
      bad: <Row key={index} />
      good: <Row key={item.id} />
  linters: [eslint react/no-array-index-key, biome noArrayIndexKey]
  wordings:
    - "Don't use Array index in keys."
    - Never use the index as a key
    - Use stable keys for list items
    - "Never key by index"
    - "Use stable keys in lists"

- id: react/keys-in-lists
  languages: [typescript, javascript]
  asks: ['\bkey(?: props?|s)\b.{0,25}\b(?:iterat\w+|iterables|lists?|collection|map\w*)\b.*']
  unless: [index, stable, unique]
  checks:
    - forbid:
        code:
          any: [{kind: jsx_element}, {kind: jsx_self_closing_element}]
          not: {regex: '\bkey=|\{\.\.\.'}
          inside:
            stopBy: {not: {kind: parenthesized_expression}}
            kind: arrow_function
            inside: {kind: arguments, follows: {regex: \.map$}}
      partial: true
      bad: items.map((item) => <Row item={item} />)
      good: items.map((item) => <Row key={item.id} />)
  linters: [eslint react/jsx-key, biome useJsxKeyInIterable]
  wordings: ["Don't forget key props in iterators and collection literals."]

- id: react/no-dangerous-html
  languages: [typescript, javascript]
  bans: ['\bdangerouslySetInnerHTML\b(?: without [\w ]*sanit\w+)?', \bdangerous jsx props]
  unless: ['both .?children']
  checks:
    - forbid:
        code:
          kind: jsx_attribute
          regex: ^dangerouslySetInnerHTML
          not: {regex: '(?i)saniti[sz]e|purify|JSON\.stringify'}
      bad: '<div dangerouslySetInnerHTML={{ __html: text }} />'
      good: <div>{text}</div>
  linters: [eslint react/no-danger, biome noDangerouslySetInnerHtml]
  wordings: [Never use `dangerouslySetInnerHTML`, No dangerouslySetInnerHTML without sanitization]

- id: react/no-inline-styles
  languages: [typescript, javascript]
  bans:
    - '\binline (?:css|styl(?:es?|ing))(?: (?:objects|props?|attributes?))?(?: for static \w+)?<end>'
    - '<use>style(?:=\S*(?: ?\S*\}\})?| (?:props?|attributes?))'
  checks:
    - forbid:
        code:
          kind: jsx_attribute
          regex: ^style=\{\{
          has:
            kind: pair
            stopBy: end
            has: {field: value, any: [{kind: string}, {kind: number}]}
            not: {regex: ^.--}
      bad: '<div style={{ color: "red" }} />'
      good: <div className="error" />
    - forbid: {text: '(?m)\sstyle="[a-z-]+:'}
      paths: ['*.{vue,svelte,astro}', '*.component.html']
      bad: '<div style="color: red"></div>'
      good: <div class="error"></div>
  wordings:
    - No inline styles
    - Use Tailwind classes instead of inline styles
    - Avoid the `style` prop

- id: react/no-inline-handlers
  languages: [typescript, javascript]
  bans:
    - '\b(?:inline|anonymous) (?:arrow )?(?:functions?|handlers?|callbacks?|event handlers?)(?: definitions?)? (?:in|as|inside) (?:jsx|render\w*|props)(?: props)?'
  confidence: likely
  checks:
    - forbid: {code: {kind: arrow_function, inside: {inside: {kind: jsx_attribute}}}}
      bad: <Row onClick={() => save()} />
      good: <Row onClick={handleClick} />
  linters: [eslint react/jsx-no-bind]
  wordings: [Avoid inline functions in JSX]

- id: react/handler-names
  languages: [typescript, javascript]
  asks:
    - \b(?:event )?(?:handlers?|functions)\b.{0,40}\bhandle["']? prefix
    - \bprefix\w* (?:event )?handlers with ["']?handle\b
    - \bevent handlers?\b.{0,30}\bhandle(?:[A-Z*]|\b)
  confidence: likely
  checks:
    - forbid:
        code:
          kind: jsx_attribute
          regex: ^on(Click|Submit|Change|KeyDown)=\{\w+\}$
          not: {regex: '=\{(handle|on|set)'}
      partial: true
      bad: <Row onClick={save} />
      good: <Row onClick={handleSave} />
  wordings: [Prefix event handlers with `handle`]

- id: react/no-effects
  languages: [typescript, javascript]
  bans:
    - '<use>(?:React\.)?useEffect(?:\(\))?(?: hooks?)?(?: directly)?(?=$| (?:when|where)\w* possible)'
  checks:
    - forbid: {code: useEffect($$$)}
      bad: useEffect(() => run(), [])
      good: useMount(run)
    - forbid: {code: React.useEffect($$$)}
      bad: React.useEffect(() => run(), [])
      good: useMount(run)
  wordings: [Never call `useEffect` directly]
  other_wordings: ["Don't use `useEffect` for data fetching"]

- id: react/no-fetching-in-effects
  languages: [typescript, javascript]
  bans:
    - '\buseEffect\b.{0,30}\b(?:fetch(?:ing)?\b|load\w* data|api calls?|server (?:data|state))(?:\(\))?(?: data)?'
    - '\b(?:fetch\w*|api calls?|load\w* data)\b.{0,25}\b(?:useEffect|effects)\b(?: hooks?)?'
  checks:
    - forbid:
        code:
          any: [fetch($$$), axios.$M($$$), api.$M($$$), apiClient.$M($$$), {pattern: $F($$$), regex: '^fetch[A-Z]\w*\('}, {kind: await_expression, regex: '^await (get|load|list)[A-Z]'}]
          inside: {stopBy: end, any: [useEffect($$$), React.useEffect($$$)]}
      partial: true
      bad: useEffect(() => { fetch(url).then(setCart) }, [url])
      good: 'useQuery({ queryFn: () => fetch(url) })'
  wordings:
    - "Don't use `useEffect` for data fetching"
    - Never fetch data in useEffect
    - Use React Query instead of useEffect + fetch

- id: react/no-derived-state-effects
  languages: [typescript, javascript]
  bans:
    - \b(?:useEffect|effects?)\b.{0,40}\b(?:deriv|comput|transform|sync)\w*[\w ]*
    - \b(?:deriv|sync|mirror)\w* (?:\w+ ){0,3}(?:in|with|via|using) (?:an? )?(?:useEffect|effects?)
  confidence: likely
  checks:
    - forbid:
        code:
          any:
            - useEffect(() => { $S($V) }, [$D, $$$])
            - useEffect(() => $S($V), [$D, $$$])
          constraints:
            S: {regex: '^set[A-Z]\w*$'}
            V: {not: {regex: '^(true|false|null|0|""|\[\])$'}}
      partial: true
      bad: useEffect(() => { setTotal(sum(items)) }, [items])
      good: const total = sum(items)
  wordings: ["Don't use `useEffect` for derived state"]

- id: react/no-async-effects
  languages: [typescript, javascript]
  bans: ['\basync (?:\w+ ){0,4}useEffect', '\buseEffect\b.{0,20}\basync\b']
  checks:
    - forbid: {code: {pattern: 'useEffect($F, $$$)', constraints: {F: {regex: ^async\b}}}}
      bad: useEffect(async () => { await load() }, [])
      good: useEffect(() => { load() }, [])
  wordings: [Never pass an async function to `useEffect`]

- id: react/effect-cleanup
  languages: [typescript, javascript]
  asks:
    - \bclean ?up\b.{0,50}\b(?:useEffect|effects?|unmount)\b.*
    - \b(?:useEffect|effects)\b.{0,40}\bclean ?up\b.*
  confidence: likely
  checks:
    - forbid:
        code:
          pattern: useEffect($$$)
          regex: addEventListener\(|setInterval\(|\.subscribe\(
          not: {regex: '\breturn\b|\(\) => [\w.]+\('}
      partial: true
      bad: useEffect(() => { setInterval(poll, 100) }, [])
      good: useEffect(() => { const id = setInterval(poll, 100); return () => clearInterval(id) }, [])
  wordings: [Always clean up subscriptions in useEffect]

- id: react/keep-exhaustive-deps
  languages: [typescript, javascript]
  bans: ['\bexhaustive-deps\b(?: \w+)?']
  asks:
    - \bexhaustive-deps\b
    - \b(?:all|complete|correct) dependenc\w+\b.{0,40}\b(?:hooks?|useEffect|arrays?)
  checks:
    - forbid:
        text: (?:eslint-disable[^\n]*exhaustive-deps|biome-ignore[^\n]*useExhaustiveDependencies)
      partial: true
      advisory: true
      bad: // eslint-disable-next-line react-hooks/exhaustive-deps
      good: useEffect(run, [id])
  wordings:
    - Never suppress `react-hooks/exhaustive-deps`
    - Make sure all dependencies are correctly specified in React hooks.

- id: react/rules-of-hooks
  languages: [typescript, javascript]
  bans:
    - \bhooks? (?:conditionally|(?:inside|in|within) (?:conditionals?|conditions|loops)[\w ,]*)
    - \bconditional hooks?
  asks: ['\bhooks\b.{0,30}\btop[- ]level\b.*', \brules of hooks]
  checks:
    - forbid:
        code:
          pattern: use$HOOK($$$)
          regex: ^use[A-Z]
          inside:
            stopBy:
              any:
                - {kind: function_declaration}
                - {kind: function_expression}
                - {kind: arrow_function}
                - {kind: method_definition}
            any:
              - {kind: if_statement}
              - {kind: for_statement}
              - {kind: for_in_statement}
              - {kind: while_statement}
            has: {kind: statement_block}
          not:
            inside:
              field: condition
              kind: if_statement
              stopBy: {kind: statement_block}
      partial: true
      bad: function Cart() { if (open) { useEffect(run) } }
      good: function Cart() { useEffect(run) }
  linters: [eslint react-hooks/rules-of-hooks, biome useHookAtTopLevel]
  wordings:
    - Never call hooks conditionally
    - Make sure all React hooks are called from the top level of component functions.

- id: react/no-manual-memo
  languages: [typescript, javascript]
  bans: ['\bmanual(?:ly)? memoi[sz]\w+']
  checks:
    - forbid: {name: 'react.{useMemo,useCallback,memo}'}
      bad: import { useMemo } from "react"; useMemo(total, [])
      good: const sum = total()
  wordings: ['No manual memoization: the React Compiler does it']

- id: react/no-forward-ref
  languages: [typescript, javascript]
  bans: ['\b(?:React\.)?forwardRef\b']
  unless: [nest, circular]
  checks:
    - forbid: {code: {any: [forwardRef($$$), React.forwardRef($$$)]}}
      bad: const Row = forwardRef(render)
      good: function Row({ ref }) {}
  wordings: [Pass `ref` as a prop instead of `forwardRef`]

- id: react/no-default-react-import
  languages: [typescript, javascript]
  bans:
    - '\bimport (?:\* as )?React\b(?: from \S+)?(?! (?:Query|Router|hooks|components|Native))(?: (?:just )?for jsx)?$'
    - \b(?:default|namespace) (?:React import|import of React)s?
  unless: ['\bimport \* as React\b.*\b(?:not|instead)']
  checks:
    - forbid:
        code: {kind: import_statement, regex: '^import (\* as )?React\b.*from .react.;?$'}
      bad: import React from "react"
      good: import { useState } from "react"
  wordings: [Don't `import React from "react"`]

- id: react/named-hook-imports
  languages: [typescript, javascript]
  bans: ['\bReact\.use(?:State|Effect|X\w*|\*)']
  checks:
    - forbid: {code: {pattern: React.use$HOOK($$$)}}
      bad: React.useState(0)
      good: useState(0)
  wordings: ['Import hooks by name, not `React.useState`']

- id: react/no-prop-types
  languages: [typescript, javascript]
  bans: ['\bprop-?types\b']
  checks:
    - forbid: {import: prop-types}
      bad: import PropTypes from "prop-types"
      good: import { useState } from "react"
  wordings: [Use TypeScript interfaces instead of PropTypes]
  other_wordings: ["Don't duplicate prop types"]

- id: react/no-default-props
  languages: [typescript, javascript]
  bans: [\bdefaultProps\b]
  checks:
    - forbid: {code: $C.defaultProps = $V}
      bad: 'Cart.defaultProps = { size: 1 }'
      good: function Cart({ size = 1 }) {}
  wordings: [Use default parameters instead of `defaultProps`]

- id: react/named-prop-types
  languages: [typescript]
  bans:
    - \binline (?:props? )?(?:types?|type definitions?) for (?:component )?props
    - \binline props? types?
  asks:
    - \b(?:define|declare|use|create) (?:an? |explicit |named |typescript |separate )*(?:interfaces?|types?) for (?:all )?(?:component )?props$
    - \bprops\b.{0,25}\b(?:named|separate|dedicated) (?:interface|type)
  checks:
    - forbid:
        code:
          kind: object_type
          inside:
            kind: type_annotation
            inside:
              inside:
                kind: formal_parameters
                inside:
                  any:
                    - kind: function_declaration
                      has: {field: name, regex: '^[A-Z]'}
                    - kind: arrow_function
                      inside: {kind: variable_declarator, regex: '^[A-Z]'}
      advisory: true
      bad: 'function Cart({ id }: { id: string }) {}'
      good: 'function Cart({ id }: CartProps) {}'
  wordings: [Define an interface for component props, No inline prop types]

- id: react/props-as-interfaces
  languages: [typescript]
  asks: ['\binterfaces? for (?:all )?(?:react )?(?:component )?props']
  unless: ['\btypes? or\b', '\bor types?', '/types?']
  checks:
    - forbid:
        code:
          kind: type_alias_declaration
          regex: ^type \w*Props\b
          has: {field: value, kind: object_type}
      bad: 'type CartProps = { id: string }'
      good: 'interface CartProps { id: string }'
  wordings: [Use interfaces for component props]

- id: react/destructure-props
  languages: [typescript, javascript]
  asks: ['\bdestructur\w+ (?:component |all )?props(?: in [\w ]*(?:signature|param\w+))?']
  unless: [\bsolid, \bvue\b, defineProps, \$props]
  checks:
    - forbid:
        code:
          pattern: props.$NAME
          inside:
            stopBy: end
            any: [{kind: function_declaration}, {kind: variable_declarator}]
            has: {field: name, regex: '^[A-Z]'}
      paths: ['*.{tsx,jsx}']
      bad: function Cart(props) { return props.id }
      good: function Cart({ id }) { return id }
  wordings: [Destructure props in the function signature]

- id: react/no-prop-spreading
  languages: [typescript, javascript]
  bans: ['\b(?:props? spreading|spread\w* props)<end>']
  checks:
    - forbid:
        code:
          kind: spread_element
          inside:
            kind: jsx_expression
            inside:
              any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
      bad: <Row {...props} />
      good: <Row id={id} />
  linters: [eslint react/jsx-props-no-spreading]
  wordings: [Avoid prop spreading]

- id: react/no-prop-mutation
  languages: [typescript, javascript]
  bans: ['\b(?:mutat\w+|assign to|modify) (?:react )?(?:component )?props\b']
  checks:
    - forbid: {code: props.$NAME = $V}
      partial: true
      bad: props.total = 1
      good: const total = props.total
  wordings: [Never mutate props, "Don't assign to React component props."]

- id: react/no-state-mutation
  languages: [typescript, javascript]
  bans: ['\b(?:mutat\w+|modify) (?:react )?state(?: directly)?$', '\bdirect state mutations?']
  checks:
    - forbid:
        code:
          any:
            - this.state.$A = $V
            - any: [$S.push($$$), $S.splice($$$), $S.$A = $V]
              inside:
                stopBy: end
                has:
                  kind: lexical_declaration
                  has:
                    regex: = (React\.)?useState
                    has:
                      kind: array_pattern
                      has: {pattern: $S, kind: identifier}
      partial: true
      bad: function Cart() { const [items, setItems] = useState([]); items.push(item) }
      good: function Cart() { const [items, setItems] = useState([]); setItems([...items, item]) }
  wordings: [Never mutate state directly]

- id: react/short-fragments
  languages: [typescript, javascript]
  bans: ['<use><?(?:React\.)?Fragment>?(?:\.*</Fragment>)?$']
  unless: ['^(?!.*(?:<>|short))']
  checks:
    - forbid: {code: {kind: jsx_opening_element, regex: '^<(React\.)?Fragment>$'}}
      bad: <Fragment><Row /></Fragment>
      good: <><Row /></>
  linters: [eslint react/jsx-fragments, biome useFragmentSyntax]
  wordings: [Use `<>...</>` instead of `<Fragment>...</Fragment>`.]

- id: react/self-closing
  languages: [typescript, javascript]
  bans: [\bextra closing tags\b.*]
  asks: ['\bself-closing (?:tags|elements|components|syntax).*']
  checks:
    - forbid: {code: {kind: jsx_element, regex: '^<[^<>]+></[\w.]+>$'}}
      partial: true
      bad: <Row></Row>
      good: <Row />
  linters: [eslint react/self-closing-comp, biome useSelfClosingElements]
  wordings: [Use self-closing tags for components without children]

- id: react/no-children-prop
  languages: [typescript, javascript]
  bans: ['\bchildren as (?:a )?props?']
  checks:
    - forbid: {code: {kind: jsx_attribute, regex: ^children=}}
      bad: <Row children={name} />
      good: <Row>{name}</Row>
  linters: [eslint react/no-children-prop, biome noChildrenProp]
  wordings: ["Don't pass children as props."]

- id: react/no-leaked-render
  languages: [typescript, javascript]
  bans: [^&&$, '&&.{0,20}\b(?:for|in) (?:conditional rendering|jsx)']
  asks: ['\bternar\w+\b.{0,25}\bfor conditional rendering']
  unless: ['^(?!.*(?i:render|jsx))']
  checks:
    - forbid:
        code:
          kind: binary_expression
          has: {field: operator, regex: ^&&$}
          inside: {kind: jsx_expression, inside: {kind: jsx_element}}
      bad: <ul>{size && <Row />}</ul>
      good: '<ul>{size ? <Row /> : null}</ul>'
  wordings: ["Don't use `&&` for conditional rendering"]

- id: react/translated-text
  languages: [typescript, javascript]
  bans:
    - '\bhard-?cod\w+ (?:any )?(?:(?:user[- ](?:facing|visible)|ui|english|display|visible) (?:\w+ )?(?:strings?|text|copy|labels)|(?:text|copy)\b|strings in (?:jsx|components|the ui))(?: in (?:jsx|components|the ui))?(?: without [\w ]*(?:transl|i18n|locali)[\w ]*)?'
    - \b(?:untranslated|unlocali[sz]ed) (?:strings|text)
    - '\b(?:string literals|literal strings|raw (?:strings|text)) in (?:jsx|components|the ui)'
  asks:
    - \b(?:externali[sz]e|locali[sz]e|translate) (?:all|every) (?:strings?|text)\b.*
    - \bstrings (?:visible|shown|displayed) to the user\b.{0,40}\b(?:externali[sz]ed|locali[sz]ed|translated)\b.*
    - \b(?:user[- ](?:facing|visible)|ui|visible|display) (?:strings?|text|copy|labels|messages)\b.{0,60}(?:\b(?:i18n\w*|transla\w+|locali[sz]\w+|internationali[sz]\w+|useTranslations?|intl|lingui|l10n)\b|\bt\().*
    - (?:\b(?:i18n\w*|translat\w+|locali[sz]e|useTranslations?|next-intl|lingui)\b|\bt\().{0,40}\b(?:user[- ](?:facing|visible)|ui|visible) (?:strings?|text|copy|labels)
    - '\buse <(?:Trans|FormattedMessage)\b.{0,30}\bfor (?:all )?(?:jsx )?(?:translations?|text|strings)\b.*'
    - '\bwrap (?:all )?(?:jsx )?(?:text|strings) (?:in|with) (?:t\(|<Trans).*'
    - '\ball (?:strings|text|copy) (?:must|should) be (?:locali[sz]ed|translat\w+|internationali[sz]ed)'
    - '\buse (?:i18n\w*|translations?(?: keys)?) for all (?:text|strings|copy)'
  checks:
    - forbid:
        code:
          any:
            - {kind: jsx_text, regex: '[A-Z][a-z]{2,}|[a-z]{2,} [a-z]{2,}'}
            - kind: jsx_attribute
              regex: ^(placeholder|title|aria-label|label)="[A-Z][a-z]+
          not:
            inside:
              stopBy: end
              kind: jsx_element
              regex: ^<(Trans|Plural|FormattedMessage|T|code|pre|kbd|style)\b
      partial: true
      tests: false
      except: ['*.stories.*']
      bad: <button>Save changes</button>
      good: <button>{t("save")}</button>
    - forbid: {text: '\b(toast(\.(success|error|info|warning))?|show(Information|Warning|Error)Message)\(\s*["''][A-Z][a-z]+ '}
      partial: true
      tests: false
      except: ['*.stories.*']
      bad: toast.success("Order saved")
      good: toast.success(t("saved"))
  wordings:
    - Never hardcode user-facing strings
    - All user-facing text must be translated
    - Use `t()` for all user-facing strings
    - "Use `<Trans>` for translations"
    - "Wrap all text in `t()`"
    - "All strings must be localized"
    - "Use i18n for all text"
    - "No string literals in JSX"

- id: react/design-system-elements
  languages: [typescript, javascript]
  bans:
    - '\b(?:raw|native|plain|bare) html (?:form )?(?:elements?|tags|controls|inputs)(?: (?:when|if|where)\b.*)?'
  confidence: likely
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(button|input|select|textarea)\b
          not: {regex: type="(hidden|file)"}
      partial: true
      tests: false
      except: ['**/ui/**']
      bad: <button onClick={save} />
      good: <Button onClick={save} />
  wordings: ["Use the design system's components instead of raw HTML elements"]

- id: react/no-inline-svg
  languages: [typescript, javascript]
  bans: ['\b(?:inline|raw|custom|hand-\w+) svgs?(?: icons?| elements)?']
  checks:
    - forbid: {code: <svg $$$>}
      tests: false
      except: ['**/{icons,Icons,assets}/**', '*{[iI]con,[lL]ogo}*']
      bad: <svg viewBox="0 0 8 8"></svg>
      good: <CartIcon />
  wordings: [Use lucide icons instead of inline SVGs]

- id: react/no-deprecated-apis
  languages: [typescript, javascript]
  bans: ['\b(?:deprecated|legacy|unsafe) (?:react )?lifecycle(?: methods|s)?']
  checks:
    - forbid:
        code:
          kind: method_definition
          regex: ^(UNSAFE_)?componentWill(Mount|ReceiveProps|Update)\b
      bad: class Cart { componentWillMount() {} }
      good: class Cart { componentDidMount() {} }
  wordings: [Avoid legacy lifecycle methods]

- id: react/no-location-navigation
  languages: [typescript, javascript]
  bans: ['\bwindow\.location(?:\.href)?\b.{0,15}\b(?:navigat\w+|redirects?|routing)']
  checks:
    - forbid:
        code:
          any:
            - window.location.href = $V
            - window.location = $V
            - window.location.assign($V)
            - location.href = $V
      bad: window.location.href = "/cart"
      good: navigate("/cart")
  wordings: [Never use `window.location` for navigation]

- id: react/native-pressable
  languages: [typescript, javascript]
  needs: [react-native]
  bans: ['\bTouchable(?:Opacity|\*|s)?\b']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<Touchable(Opacity|Highlight|WithoutFeedback)\b
      bad: <TouchableOpacity onPress={save} />
      good: <Pressable onPress={save} />
  wordings: [Use `Pressable` instead of `TouchableOpacity`]

- id: react/native-lists
  languages: [typescript, javascript]
  needs: [react-native]
  bans: ['\bScrollView\b.{0,25}\b(?:map|lists?)\b.*']
  asks: ['\b(?:Flat|Flash)List\b.{0,20}\bfor (?:\w+ )?lists']
  confidence: likely
  checks:
    - forbid:
        code:
          pattern: $X.map($$$)
          inside: {inside: {kind: jsx_element, regex: ^<ScrollView}}
      bad: <ScrollView>{items.map(row)}</ScrollView>
      good: <FlatList data={items} />
  wordings: [Use FlatList for long lists]

- id: react/props-as-types
  languages: [typescript]
  bans: ['\binterfaces? for (?:component )?props']
  asks: ['\b(?:use|prefer) (?:`type`|type aliases) for (?:component )?props']
  checks:
    - forbid: {code: {kind: interface_declaration, regex: ^interface \w*Props\b}}
      bad: 'interface CartProps { id: string }'
      good: 'type CartProps = { id: string }'
  wordings: [Prefer `type` over `interface` for props]

- id: react/props-suffix
  languages: [typescript]
  asks:
    - \bprops?\b.{0,40}(?:\bProps suffix|\bsuffix\w* (?:with )?["']?Props|(?:ComponentName|Component|Name)[\]}>]?Props)
  confidence: likely
  checks:
    - forbid:
        code:
          kind: type_identifier
          not: {regex: .Props$}
          inside:
            kind: type_annotation
            inside:
              inside:
                kind: formal_parameters
                inside:
                  kind: function_declaration
                  has: {field: name, regex: '^[A-Z][a-z]'}
      paths: ['*.tsx']
      partial: true
      bad: 'function Cart(props: Options) {}'
      good: 'function Cart(props: CartProps) {}'
  wordings: [Name prop types `ComponentNameProps`]

- id: react/no-useless-fragments
  languages: [typescript, javascript]
  bans: ['\b(?:unnecessary|useless|redundant) fragments']
  checks:
    - forbid:
        code:
          kind: jsx_element
          regex: ^<>\s*<
          has: {any: [{kind: jsx_element}, {kind: jsx_self_closing_element}]}
          not:
            any:
              - {has: {kind: jsx_expression}}
              - {has: {kind: jsx_text, regex: \S}}
              - has:
                  any: [{kind: jsx_element}, {kind: jsx_self_closing_element}]
                  follows:
                    any: [{kind: jsx_element}, {kind: jsx_self_closing_element}]
                    stopBy: end
      bad: <><Row /></>
      good: <><Row /><Row /></>
  linters: [eslint react/jsx-no-useless-fragment, biome noUselessFragments]
  wordings: ["Don't use unnecessary fragments."]

- id: react/no-random-keys
  languages: [typescript, javascript]
  bans: ['\b(?:random|Math\.random(?:\(\))?|generated) (?:values? )?(?:as |for )?keys?\b']
  checks:
    - forbid:
        code:
          kind: jsx_attribute
          regex: ^key=\{.*(Math\.random|uuid\w*|nanoid|randomUUID|Date\.now)\(
      bad: <Row key={Math.random()} />
      good: <Row key={item.id} />
  wordings: [Never use random values as keys]

- id: react/no-boolean-literal-props
  languages: [typescript, javascript]
  bans: ['\b\w+=\{true\}']
  asks:
    - \bomit\b.{0,30}\bboolean (?:props|attributes)
    - \bboolean (?:prop|attribute) shorthand
  checks:
    - forbid: {code: {kind: jsx_attribute, regex: '^\w+=\{true\}$'}}
      bad: <Row open={true} />
      good: <Row open />
  linters: [eslint react/jsx-boolean-value]
  wordings: ['Write `disabled`, not `disabled={true}`']

- id: react/context-as-provider
  languages: [typescript, javascript]
  bans: ['<?\b\w*Context\.Provider\b>?']
  checks:
    - forbid: {code: {kind: jsx_opening_element, regex: ^<\w+Context\.Provider\b}}
      bad: <CartContext.Provider value={cart}></CartContext.Provider>
      good: <CartContext value={cart}></CartContext>
  wordings: [Render `<Context>` instead of `<Context.Provider>`]

- id: react/effect-dependency-array
  languages: [typescript, javascript]
  bans: ['\buseEffect without (?:a )?dependenc\w+(?: arrays?)?']
  asks:
    - \b(?:include|provide|specify|pass|have) (?:an? |the |proper |correct )*dependency arrays?\b.*
  checks:
    - forbid: {code: useEffect($F)}
      partial: true
      bad: useEffect(run)
      good: useEffect(run, [id])
  wordings: [Always provide a dependency array for `useEffect`]

- id: react/native-stylesheets
  languages: [typescript, javascript]
  needs: [react-native]
  asks: [\bStyleSheet\.create\b.*]
  confidence: likely
  checks:
    - forbid: {code: {kind: jsx_attribute, regex: '^style=\{\{\s*\w+: ["''\d]'}}
      partial: true
      bad: '<View style={{ flex: 1 }} />'
      good: <View style={styles.page} />
  wordings: [Use `StyleSheet.create` for styles]

- id: react/no-inline-objects
  languages: [typescript, javascript]
  bans:
    - '\binline (?:objects?|arrays?)(?:(?:/| or | and )\w+)?(?: (?:creation|literals))? (?:in|as) (?:jsx|props)\b.*'
    - \bobjects(?:/arrays)? inline in jsx\b.*
  confidence: likely
  checks:
    - forbid:
        code:
          any: [{kind: object}, {kind: array}]
          inside:
            kind: jsx_expression
            inside: {kind: jsx_attribute, inside: {regex: '^<[A-Z]'}}
      bad: <Row sizes={[1, 2]} />
      good: <Row sizes={SIZES} />
  wordings: [Avoid inline objects in JSX]
