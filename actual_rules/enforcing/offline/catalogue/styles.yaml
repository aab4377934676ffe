# CSS, SCSS and Tailwind.

- id: styles/no-important
  bans: ['!important\b']
  checks:
    - forbid: {text: '!important\b'}
      paths: ['*.{css,scss,sass,less,vue,svelte}']
      bad: 'a { color: red !important }'
      good: 'a { color: red }'
  wordings: [Never use `!important`, Avoid !important]

- id: styles/no-literal-colors
  bans:
    - '\b(?:hard-?cod\w+|raw|literal|arbitrary|inline|magic) (?:\w+[ /,]+){0,3}colou?rs?\b(?: (?:values?|codes?|literals))?'
    - \b(?:(?:hard-?cod\w+|raw) )?hex(?:/rgba?)? (?:colou?rs?|codes?|values?|literals)
    - \b(?:hard-?cod\w+|raw) hex\b
    - \bcolou?r literals
  asks:
    - \b(?:css (?:variables|custom properties)|(?:design|theme|semantic|colou?r) (?:tokens|variables)) for (?:all )?(?:colou?rs|theming)
    - \bcolou?rs\b.{0,25}\b(?:use|from|via|through) (?:\w+ ){0,2}(?:tokens|css variables)
  checks:
    - forbid:
        text: (?m)^[^/*\n]*?(?:^|[\s{;])(?:color|background|border|outline|fill|stroke)[a-z-]*:[^;{}(\n]*(?:#[0-9a-fA-F]{3,8}\b|(?:rgb|hsl)a?\(\s*\d)
      paths: ['*.{css,scss,less,vue,svelte}']
      except: ['*{theme,token,variable,color,palette}*']
      partial: true
      bad: 'a { color: #ff0000 }'
      good: 'a { color: var(--danger) }'
    - forbid:
        text: -\[(?:#[0-9a-fA-F]{3,8}\]|rgba?\(\d)|(?:[cC]olor|background|border\w*)(?::\s*|=)["'](?:\w+ \w+ )?(?:#[0-9a-fA-F]{3,8}["']|rgba?\(\d)
      paths: ['*.{tsx,jsx,vue,svelte}']
      except: ['*{[tT]heme,[iI]con,[lL]ogo}*']
      tests: false
      partial: true
      bad: <p className="text-[#ff0000]" />
      good: <p className="text-danger" />
  wordings:
    - Never hardcode colors
    - Use design tokens instead of hex values
    - Use CSS variables for colors
    - No hard-coded spacing or colours

- id: styles/no-palette-classes
  needs: [tailwindcss]
  bans:
    - '\b(?:(?:raw|default|hard-?coded|direct) )?tailwind(?:''s)? (?:default )?(?:colou?r|palette)\w*(?: \w+)?'
    - \b(?:bg|text|border)-(?:gray|red|blue|green|slate|zinc)-\d00\b
  asks: ['\bsemantic (?:tailwind )?(?:colou?r (?:tokens|classes|names)|colou?rs)']
  checks:
    - forbid:
        text: \b(?:bg|text|border|ring)-(?:slate|gray|zinc|neutral|stone|red|orange|amber|yellow|green|emerald|teal|sky|blue|indigo|violet|purple|pink|rose)-\d{2,3}\b
      paths: ['*.{tsx,jsx,vue,svelte,astro}']
      tests: false
      bad: <p className="text-gray-500" />
      good: <p className="text-muted-foreground" />
  wordings: [Use semantic color tokens, 'Use `bg-primary`, not `bg-blue-500`']

- id: styles/no-arbitrary-values
  bans: ['\barbitrary (?:tailwind )?(?:values?|classes|sizes|pixel values)(?: in tailwind)?']
  checks:
    - forbid: {text: '\b[a-z]+(?:-[a-z]+)?-\[(?:-?[\d.]+(?:px|r?em)|#[0-9a-fA-F]+)\]'}
      paths: ['*.{tsx,jsx,vue,svelte,astro}']
      except: ['**/components/ui/**']
      bad: <p className="w-[13px]" />
      good: <p className="w-3" />
  wordings: [Avoid arbitrary Tailwind values]

- id: styles/no-apply
  bans: ['@apply\b']
  checks:
    - forbid: {text: '@apply\s'}
      paths: ['*.{css,scss,vue,svelte}']
      bad: a { @apply flex }
      good: 'a { display: flex }'
  wordings: [Never use `@apply`]

- id: styles/class-helper
  languages: [typescript, javascript]
  bans:
    - \b(?:template (?:literals|strings)|(?:string )?concatenation) (?:for|in) (?:\w+ )?class ?(?:names?|es)
  asks:
    - \b(?:cn|clsx|classnames|twMerge|cx)\b(?:\(\))?.{0,50}\b(?:conditional|merg\w+|combin\w+|compos\w+|dynamic)\b.*
    - \b(?:conditional|merg\w+|combin\w+) (?:\w+ )?class\w*.{0,30}\b(?:cn|clsx|classnames)\b.*
  checks:
    - forbid:
        code:
          kind: jsx_expression
          inside: {kind: jsx_attribute, regex: ^className=}
          has:
            any:
              - {kind: template_string, has: {kind: template_substitution}}
              - {kind: binary_expression, has: {field: operator, regex: ^\+$}}
      partial: true
      bad: '<p className={`row ${open ? "open" : ""}`} />'
      good: <p className={cn("row", open && "open")} />
  wordings: [Use `cn()` for conditional classes, No template literals for class names]

- id: styles/no-built-class-names
  needs: [tailwindcss]
  bans:
    - '\b(?:dynamic(?:ally)?|interpolat\w+|construct\w*) (?:\w+ ){0,2}class ?(?:names?|es)(?: dynamically)?'
  checks:
    - forbid: {text: '[\s`](?:bg|text|border|grid-cols|col-span|[whpm][xy]?)-\$\{'}
      paths: ['*.{tsx,jsx,vue,svelte}']
      partial: true
      bad: <p className={`bg-${tone}-500`} />
      good: <p className={tones[tone]} />
  wordings: [Never construct Tailwind class names dynamically]

- id: styles/tailwind-only
  needs: [tailwindcss]
  bans:
    - <use>(?:custom css|css (?:files|modules)|(?:separate|custom) (?:css files|stylesheets)|css-in-js)<end>
  asks:
    - '\b(?:use )?tailwind(?: ?css)?(?: (?:utility )?classes| utilities)? (?:only|exclusively|for (?:all )?styl\w+)'
    - \b(?:only|always) use tailwind
  unless: ['^(?!.*tailwind)']
  confidence: likely
  checks:
    - forbid:
        text: from ["'](?:styled-components|@emotion/\w+|[^"']+\.module\.s?css)["']
      paths: ['*.{ts,tsx,js,jsx}']
      partial: true
      bad: import styles from "./cart.module.css"
      good: import { cn } from "./classes"
    - forbid: {text: '\sstyle=\{\{\s*[a-zA-Z]+:\s*["''\d]'}
      paths: ['*.{tsx,jsx}']
      partial: true
      bad: '<p style={{ color: "red" }} />'
      good: <p className="text-danger" />
  wordings: [Use Tailwind CSS for all styling, 'Use Tailwind, not CSS modules']

- id: styles/no-css-in-js
  languages: [typescript, javascript]
  bans: [<use>css-in-js, '<use>styled-components(?: or emotion)?']
  unless: [tailwind]
  checks:
    - forbid: {import: '{styled-components,@emotion/styled,@emotion/react}'}
      bad: import styled from "styled-components"
      good: import styles from "./cart.module.css"
  wordings: [No CSS-in-JS]

- id: styles/gap-over-space
  needs: [tailwindcss]
  bans: ['\bspace-[xy]-?\S*(?: ?(?:/|or|and) ?space-[xy]-?\S*)?']
  checks:
    - forbid: {text: '\bspace-[xy]-\d'}
      paths: ['*.{tsx,jsx,vue,svelte,astro}']
      bad: <p className="space-y-4" />
      good: <p className="flex gap-4" />
  wordings: [Use `gap-*` instead of `space-x-*` or `space-y-*`]

- id: styles/size-shorthand
  needs: [tailwindcss]
  asks: ['\bsize-(?:\*|\d+|[xn])(?!\w).*']
  checks:
    - forbid:
        text: \b(?:h-3 w-3|h-4 w-4|h-5 w-5|h-6 w-6|h-8 w-8|h-10 w-10|w-3 h-3|w-4 h-4|w-5 h-5|w-6 h-6|w-8 h-8|w-10 h-10)[\s"']
      paths: ['*.{tsx,jsx,vue,svelte,astro}']
      partial: true
      bad: <p className="h-4 w-4" />
      good: <p className="size-4" />
  wordings: [Use `size-4` instead of `h-4 w-4`]

- id: styles/no-dark-overrides
  needs: [tailwindcss]
  bans: ['\bdark:\S*(?: (?:colou?r )?(?:variants?|overrides?|prefix\w*|classes))?']
  checks:
    - forbid: {text: '\bdark:(?:bg|text|border)-'}
      paths: ['*.{tsx,jsx,vue,svelte,astro}']
      except: ['**/components/ui/**']
      bad: <p className="dark:bg-black" />
      good: <p className="bg-background" />
  wordings: ['No manual `dark:` overrides']

- id: styles/relative-units
  bans:
    - '<use>(?:(?:hard-?cod\w+|fixed) )?(?:px|pixels?)(?: (?:units|values))?(?: for [\w ,-]+)?$'
  asks: ['\b(?:use|prefer) (?:rem(?:/em| or em)?(?: units)?|relative units)(?:$| for [\w ,-]+)']
  confidence: likely
  checks:
    - forbid:
        text: (?m)(?:^|[\s{;])(?:font-size|margin|padding|gap)[a-z-]*:[^;{}\n]*\b(?:[3-9]|\d{2,})px
      paths: ['*.{css,scss,less,vue,svelte}']
      partial: true
      bad: 'a { font-size: 14px }'
      good: 'a { font-size: 1rem }'
    - forbid:
        text: -\[(?:[3-9]|\d{2,})px\]|\b(?:fontSize|margin|padding|gap)\w*:\s*["'](?:[3-9]|\d{2,})px
      paths: ['*.{tsx,jsx,vue,svelte}']
      partial: true
      bad: <p className="w-[400px]" />
      good: <p className="w-[25rem]" />
  wordings: [Use `rem` instead of `px`, Prefer relative units]

- id: styles/spacing-tokens
  bans: ['\bhard-?cod\w+ (?:\w+[ /,]+){0,3}(?:spacing|font[- ]sizes?)(?: values)?']
  confidence: likely
  checks:
    - forbid:
        text: (?m)(?:^|[\s{;])(?:font-size|margin|padding|gap)[a-z-]*:\s*[1-9][\d.]*(?:px|rem)
      paths: ['*.{css,scss,less,vue,svelte}']
      partial: true
      bad: 'a { padding: 16px }'
      good: 'a { padding: var(--space-4) }'
  wordings: [Never hardcode colors or spacing]

- id: styles/logical-properties
  bans: ['\bphysical (?:css )?properties']
  asks: ['\blogical (?:css )?properties']
  checks:
    - forbid: {text: '\b(?:margin|padding|border)-(?:left|right):'}
      paths: ['*.{css,scss,less,vue,svelte}']
      partial: true
      bad: 'a { margin-left: 0 }'
      good: 'a { margin-inline-start: 0 }'
    - forbid: {text: '["\'' `](-?[mp][lr]-\d|text-(left|right)\b)'}
      paths: ['*.{tsx,jsx,vue,svelte}']
      advisory: true
      tests: false
      bad: <p className="ml-2" />
      good: <p className="ms-2" />
      partial: true
  wordings: [Use CSS logical properties]

- id: styles/no-id-selectors
  bans: ['\bid selectors?', \bids for styling]
  checks:
    - forbid: {text: '(?m)^\s*#[a-zA-Z][\w-]*[^;{}\n]*\{'}
      paths: ['*.{css,scss,less}']
      allow: ['#(?:root|app|__next)\b']
      bad: '#cart { color: red }'
      good: '.cart { color: red }'
  wordings: [Avoid ID selectors]

- id: styles/sass-modules
  languages: [scss]
  bans: ['@import\b']
  checks:
    - forbid: {text: '(?m)^\s*@import\s+["'']'}
      paths: ['*.{scss,sass}']
      bad: '@import "theme";'
      good: '@use "theme";'
  wordings: [Use `@use` instead of `@import`]

- id: styles/no-transition-all
  bans: ['\btransition(?:: ?|-)all\b']
  checks:
    - forbid: {text: '\btransition(?::\s*|-)all\b'}
      paths: ['*.{css,scss,less,tsx,jsx,vue,svelte}']
      bad: 'a { transition: all 1s }'
      good: 'a { transition: opacity 1s }'
  wordings: ['Never use `transition: all`']

- id: styles/keep-focus-outline
  bans: ['\boutline(?:: ?|-)(?:none|0)\b.*']
  asks: ['^(?:the )?focus (?:outlines?|rings?|indicators?)\b.*']
  confidence: likely
  checks:
    - forbid: {text: '\boutline:\s*(?:none|0)\b'}
      paths: ['*.{css,scss,less}']
      partial: true
      bad: 'a { outline: none }'
      good: 'a { outline: 2px solid }'
  wordings: [Never remove focus outlines, "Don't use `outline: none`"]

- id: styles/z-index-scale
  bans: ['\b(?:arbitrary|magic|hard-?coded|high) z-index(?:es| values)?']
  confidence: likely
  checks:
    - forbid: {text: '\bz-index:\s*\d{3,}|\bz-\[\d+\]|\bzIndex:\s*\d{3,}'}
      paths: ['*.{css,scss,less,tsx,jsx,vue,svelte}']
      partial: true
      bad: 'a { z-index: 9999 }'
      good: 'a { z-index: var(--layer-modal) }'
  wordings: [No arbitrary z-index values]

- id: styles/no-deep-selectors
  bans: ['::ng-deep', '::v-deep', ':deep\(', /deep/]
  checks:
    - forbid: {text: '::ng-deep|::v-deep|:deep\(|/deep/'}
      paths: ['*.{css,scss,less,vue}']
      bad: '::ng-deep a { color: red }'
      good: 'a { color: red }'
  wordings: ['Never use `::ng-deep`']

- id: styles/no-float-layout
  bans: ['^(?:use )?floats?(?: for layouts?)?$']
  unless: ['^(?!.*(?:flex|grid|layout))']
  checks:
    - forbid: {text: '\bfloat:\s*(?:left|right)'}
      paths: ['*.{css,scss,less}']
      bad: 'a { float: left }'
      good: 'a { display: flex }'
  wordings: [Use flexbox or grid instead of floats]

- id: styles/no-css-modules
  bans: [<use>css modules<end>]
  unless: [tailwind]
  checks:
    - forbid: {path: '*.module.{css,scss}', change: [added]}
      bad: src/cart.module.css
      good: src/cart.css
    - {forbid: {text: 'from ["''][^"'']+\.module\.s?css'}, paths: ['*.{ts,tsx,js,jsx}'], bad: import styles from "./cart.module.css", good: import "./cart.css"}
  wordings: [No CSS modules]

- id: styles/no-media-queries
  bans: ['\b(?:custom|raw|manual) @?media queries']
  checks:
    - forbid: {text: '@media[^{\n]*width'}
      paths: ['*.{css,scss,less,vue,svelte}']
      bad: '@media (min-width: 40rem) {}'
      good: '@media print {}'
  wordings: [Do not write custom media queries]

- id: styles/mobile-first
  asks: ['\bmobile[- ]first\b.*']
  confidence: likely
  checks:
    - forbid: {text: '@media[^{\n]*\(max-width'}
      paths: ['*.{css,scss,less,vue,svelte}']
      partial: true
      bad: '@media (max-width: 40rem) {}'
      good: '@media (min-width: 40rem) {}'
  wordings: [Write mobile-first styles]

- id: styles/no-extend
  languages: [scss]
  bans: ['@extend\b']
  checks:
    - forbid: {text: '(?m)^\s*@extend\s'}
      paths: ['*.{scss,sass}']
      bad: '@extend .card;'
      good: '@include card;'
  wordings: [Avoid `@extend`]

- id: styles/no-all-caps
  bans:
    - \b(?:all[- ]caps|uppercase) (?:text|labels|headings|utility|for (?:titles|headings|labels|buttons)[\w ,]*)
  confidence: likely
  checks:
    - forbid: {text: 'class(?:Name)?=[^>\n]*\buppercase\b|text-transform:\s*uppercase'}
      paths: ['*.{css,scss,tsx,jsx,vue,svelte}']
      partial: true
      bad: <h2 className="uppercase" />
      good: <h2 className="font-bold" />
  wordings: [No all-caps labels]

- id: styles/no-gradients
  bans: [<use>gradients<end>]
  confidence: likely
  checks:
    - forbid: {text: '\bbg-(?:gradient|linear)-to-|\b(?:linear|radial)-gradient\('}
      paths: ['*.{css,scss,tsx,jsx,vue,svelte}']
      bad: <p className="bg-gradient-to-r" />
      good: <p className="bg-muted" />
  wordings: [Never use gradients]

- id: styles/dynamic-viewport
  needs: [tailwindcss]
  bans: [\bh-screen\b]
  checks:
    - forbid: {text: '[\s"''`:](?:min-|max-)?h-screen\b'}
      paths: ['*.{tsx,jsx,vue,svelte,astro}']
      bad: <main className="h-screen" />
      good: <main className="h-dvh" />
  wordings: ['Use `h-dvh`, never `h-screen`']
