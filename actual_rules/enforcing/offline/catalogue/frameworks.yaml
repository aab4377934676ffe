# Next.js, Vue, Svelte, Angular and NestJS.

- id: frameworks/next-image
  languages: [typescript, javascript]
  needs: [next]
  bans:
    - '<img\b[^>]*>(?: (?:elements?|tags?))?(?: in next\.js projects)?'
    - \bimg (?:tags?|elements?)
  asks: ['\bnext/image\b[^,]*', '\bnext(?:\.js)?(?:''s)? <?Image\b(?: ?/?>)?(?: component)?[^,]*']
  checks:
    - forbid: {code: <img $$$>}
      tests: false
      except: ['**/{opengraph,twitter}-image.*', '**/{og,emails}/**']
      partial: true
      bad: <img src={url} />
      good: <Image src={url} />
  linters: [eslint @next/next/no-img-element, biome noImgElement]
  wordings:
    - Use `next/image` for all images
    - "Don't use `<img>` elements in Next.js projects."
    - Use the Next.js Image component

- id: frameworks/router-links
  languages: [typescript, javascript]
  bans:
    - '<a\b[^>]*>(?: tags?)? for (?:internal|in-app) \w+'
    - \banchor tags for (?:internal )?\w+
  asks:
    - \bnext/link\b[^,]*
    - '<?\bLink\b(?: ?/?>)?(?: component)?.{0,30}\bfor (?:all )?(?:internal|client-side|in-app) (?:navigation|links|routes)'
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<a\b
          has: {regex: '^href=("|\{`)/', not: {regex: '^href=..?/(/|api/)|\.\w+"$'}}
          not: {has: {regex: ^(target|download)}}
      partial: true
      bad: <a href="/cart" />
      good: <Link href="/cart" />
  linters: [eslint @next/next/no-html-link-for-pages]
  wordings: [Use `next/link` for navigation, Use `<Link>` for internal navigation]

- id: frameworks/next-head
  languages: [typescript, javascript]
  needs: [next]
  bans: ['<head>(?: elements?)?(?: in next\.js projects)?']
  checks:
    - forbid: {code: <head $$$>}
      except: ['**/{layout,global-error}.*']
      bad: <head></head>
      good: <Head></Head>
  linters: [eslint @next/next/no-head-element, biome noHeadElement]
  wordings: ["Don't use `<head>` elements in Next.js projects."]
  other_wordings: ["Don't use `next/head`"]

- id: frameworks/next-metadata
  languages: [typescript, javascript]
  needs: [next]
  asks: ['\b(?:use|export) (?:the )?(?:next\.js )?(?:metadata api|generateMetadata)']
  checks:
    - forbid: {import: next/head}
      paths: ['**/app/**']
      partial: true
      bad: import Head from "next/head"
      good: import type { Metadata } from "next"
  wordings: [Use the Metadata API for SEO]

- id: frameworks/next-app-router
  languages: [typescript, javascript]
  needs: [next]
  bans: [\bpages router\b]
  asks:
    - \b(?:use|uses|using) (?:the )?(?:next\.js (?:\d+ )?)?app (?:router|directory)\b
    - \bapp router only
  checks:
    - forbid:
        text: \bexport (?:async function|function|const) get(?:ServerSideProps|StaticProps)\b|from ["']next/router["']
      partial: true
      bad: import { useRouter } from "next/router"
      good: import { useRouter } from "next/navigation"
  wordings: [Use the App Router, Never use the Pages Router]

- id: frameworks/next-server-pages
  languages: [typescript, javascript]
  needs: [next]
  bans:
    - '["'']?use client["'']?(?: directive)? (?:in|on|to|at) (?:the )?(?:top of )?(?:page|layout)[\w ./]*'
  asks: ['\b(?:pages|page\.tsx|layouts)\b.{0,30}\b(?:be|are|stay|remain|as) server components']
  checks:
    - forbid: {text: '(?m)^["'']use client["'']'}
      paths: ['**/{page,layout}.{tsx,jsx}']
      bad: '"use client"'
      good: export default function Page() {}
  wordings: [Never add "use client" to pages or layouts, Pages must be Server Components]

- id: frameworks/next-needless-client
  languages: [typescript, javascript]
  needs: [next]
  asks:
    - \b(?:minimi[sz]e|limit) (?:the )?(?:use of )?["']?use client
    - '\buse client["'']?(?: directive)? only\b.*'
    - \bonly (?:use|add) ["']?use client.*
    - \bserver components by default
    - \b(?:default to|prefer|favou?r) (?:react )?server components
  confidence: likely
  checks:
    - forbid:
        code:
          kind: expression_statement
          regex: ^.use client
          inside:
            kind: program
            not:
              regex: \buse[A-Z(]|\bon[A-Z]|window|document|createContext|dynamic|motion|Provider|Primitive|=\{\(|from .[^.@rn]|from .(@[^/]|re[^a]|react-)
      partial: true
      bad: '"use client"; export function Title() { return <h1 /> }'
      good: '"use client"; export function Title() { useState(0) }'
  wordings: [Use Server Components by default, "Minimize 'use client'"]

- id: frameworks/next-font
  languages: [typescript, javascript]
  needs: [next]
  asks: ['\bnext/font\b[^,]*']
  checks:
    - forbid: {text: fonts\.googleapis\.com/css}
      paths: ['*.{tsx,jsx,css,scss}']
      partial: true
      bad: '@import url("https://fonts.googleapis.com/css2?family=Inter");'
      good: import { Inter } from "next/font/google"
  wordings: [Load fonts with `next/font`]

- id: frameworks/next-script
  languages: [typescript, javascript]
  needs: [next]
  asks: ['\bnext/script\b[^,]*']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<script\b
          has: {regex: ^src=}
      partial: true
      bad: <script src={url} />
      good: <Script src={url} />
  wordings: [Use `next/script` for third-party scripts]

- id: frameworks/no-public-secrets
  languages: [typescript, javascript]
  bans:
    - '\b(?:secrets?|sensitive \w+|(?:private|api) keys?)\b.{0,50}\b(?:NEXT_PUBLIC|VITE|EXPO_PUBLIC)_?\S*(?: \w+)*'
    - \b(?:NEXT_PUBLIC|VITE|EXPO_PUBLIC)_?\S*.{0,30}\b(?:secrets?|sensitive \w+)
  checks:
    - forbid:
        text: \b(?:NEXT_PUBLIC|VITE|EXPO_PUBLIC)_\w*(?:SECRET|PRIVATE|PASSWORD|SERVICE_ROLE)
      partial: true
      bad: process.env.NEXT_PUBLIC_STRIPE_SECRET
      good: process.env.STRIPE_SECRET
  wordings: [Never put secrets in `NEXT_PUBLIC_` variables]

- id: frameworks/vue-composition
  languages: [vue]
  bans: [\boptions api\b]
  asks: ['\b(?:use|prefer|always)\b.{0,20}\bcomposition api\b']
  checks:
    - forbid: {text: '(?m)^ {2,4}(?:data\s*\(\)\s*\{|(?:methods|computed|watch):\s*\{)'}
      bad: "export default {\n  methods: {}\n}"
      good: const total = computed(sum)
  wordings: [Use the Composition API, Never use the Options API]

- id: frameworks/vue-script-setup
  languages: [vue]
  asks: ['\bscript setup\b[^,]*']
  checks:
    - forbid:
        text: \bexport default (?:defineComponent\(|\{\s*(?:components|props|data|setup)\b)
      partial: true
      bad: export default defineComponent({})
      good: defineProps<Props>()
  wordings: [Use `<script setup>` in all components]

- id: frameworks/typed-scripts
  languages: [vue, svelte]
  asks: ['\blang=["'']ts["''][^,]*']
  checks:
    - forbid: {text: '<script(?: setup)?>'}
      partial: true
      bad: <script setup></script>
      good: <script setup lang="ts"></script>
  wordings: [Always use `<script setup lang="ts">`]

- id: frameworks/vue-scoped-styles
  languages: [vue]
  asks: ['\bscoped (?:styles?|css)\b', \bstyle scoped\b, '\bstyles\b.{0,20}\bbe scoped']
  checks:
    - forbid: {text: '<style(?: lang="\w+")?>'}
      except: ["**/App.vue", "**/app.vue"]
      bad: <style></style>
      good: <style scoped></style>
  wordings: [Use scoped styles]

- id: frameworks/vue-for-key
  languages: [vue]
  asks: ['\bkey\b.{0,20}\bv-for\b', '\bv-for\b.{0,30}\bkey\b']
  checks:
    - forbid:
        text: <[\w-]+(?:\s+(?:class|ref|id)="[^"]*")*\s+v-for="[^"]*"(?:\s+(?:class|@[\w.]+|:[a-jl-z][\w-]*)="[^"]*")*\s*/?>
      partial: true
      allow: [<template]
      bad: <li v-for="item in items">
      good: <li v-for="item in items" :key="item.id">
  linters: [eslint vue/require-v-for-key]
  wordings: ['Always use `:key` with `v-for`']

- id: frameworks/vue-if-with-for
  languages: [vue]
  bans: ['\bv-if\b.{0,30}\bv-for\b.*', '\bv-for\b.{0,30}\bv-if\b.*']
  checks:
    - forbid: {text: 'v-for="[^"]*"[^<>]*\sv-if=|v-if="[^"]*"[^<>]*\sv-for='}
      bad: <li v-for="item in items" v-if="item.open">
      good: <li v-for="item in openItems">
  linters: [eslint vue/no-use-v-if-with-v-for]
  wordings: [Never use `v-if` with `v-for` on the same element]

- id: frameworks/vue-no-html
  languages: [vue]
  bans: [\bv-html\b]
  checks:
    - forbid: {text: \sv-html=}
      bad: <p v-html="text">
      good: <p v-text="text">
  linters: [eslint vue/no-v-html]
  wordings: [Avoid `v-html`]

- id: frameworks/vue-typed-props
  languages: [vue]
  asks: ['\btype-based\b.{0,20}\b(?:props|defineProps)', '\bdefine(?:Props|Emits)<[^,]*']
  checks:
    - forbid: {text: '\bdefine(?:Props|Emits)\(\s*[\[{]'}
      partial: true
      bad: 'defineProps({ id: String })'
      good: 'defineProps<{ id: string }>()'
  wordings: [Declare props with `defineProps<Props>()`]

- id: frameworks/vue-no-mixins
  languages: [vue]
  bans: [<use>mixins<end>]
  checks:
    - forbid: {text: '\bmixins:\s*\['}
      bad: 'export default { mixins: [cart] }'
      good: const cart = useCart()
  wordings: [Use composables instead of mixins]

- id: frameworks/svelte-runes
  languages: [svelte]
  bans:
    - \b(?:svelte 4|legacy (?:svelte|reactive)) (?:syntax|patterns|statements)
    - \bexport let\b
    - '<use>\$:'
  asks: ['\b(?:use|prefer|always)\b.{0,20}\brunes\b', '\bsvelte 5 (?:syntax|runes)']
  checks:
    - forbid: {text: '(?m)^\s*(?:export let\s|\$:\s)'}
      bad: export let total
      good: let { total } = $props()
  wordings: [Use Svelte 5 runes, Use `$props()` instead of `export let`]

- id: frameworks/svelte-event-attributes
  languages: [svelte]
  bans: ['\bon:(?:click|event)\b', '\bon: directives?']
  checks:
    - forbid: {text: '\son:[a-z]+[=|\s>]'}
      bad: <button on:click={save}>
      good: <button onclick={save}>
  wordings: ['Use `onclick`, not `on:click`']

- id: frameworks/svelte-snippets
  languages: [svelte]
  bans: ['<use><?slots?(?: ?/?>)?<end>']
  checks:
    - forbid: {text: '<slot[\s/>]'}
      bad: <slot />
      good: '{@render children()}'
  wordings: [Use snippets instead of slots]

- id: frameworks/svelte-no-html
  languages: [svelte]
  bans: ['\{@html\b[^}]*\}']
  checks:
    - forbid: {text: '\{@html\s'}
      bad: '{@html text}'
      good: '{text}'
  linters: [eslint svelte/no-at-html-tags]
  wordings: ['Avoid `{@html}`']

- id: frameworks/angular-control-flow
  languages: [typescript]
  needs: ['@angular/core']
  bans: ['\*ng(?:If|For|Switch)\b(?:[, /]+(?:or |and )?\*ng\w+)*', \bstructural directives]
  asks: ['\b(?:native|built-in|new) control[- ]flow', '@if\b.{0,10}@for']
  checks:
    - forbid: {text: '\*ng(?:If|For|SwitchCase)='}
      paths: ['*.{html,ts}']
      bad: <p *ngIf="open"></p>
      good: '@if (open) { <p></p> }'
  wordings: ['Use native control flow (`@if`, `@for`) instead of `*ngIf`, `*ngFor`']

- id: frameworks/angular-standalone
  languages: [typescript]
  needs: ['@angular/core']
  bans: ['\bNgModules?\b']
  asks: [\bstandalone components\b]
  checks:
    - forbid: {text: '@NgModule\(|\bstandalone:\s*false'}
      bad: '@NgModule({}) class CartModule {}'
      good: '@Component({}) class Cart {}'
  wordings: [Always use standalone components over NgModules]

- id: frameworks/angular-no-standalone-flag
  languages: [typescript]
  needs: ['@angular/core']
  bans: ['\bstandalone: ?true\b.*']
  checks:
    - forbid: {text: '\bstandalone:\s*true'}
      bad: '@Component({ standalone: true }) class Cart {}'
      good: '@Component({}) class Cart {}'
  wordings: ['Must NOT set `standalone: true` inside Angular decorators']

- id: frameworks/angular-signal-inputs
  languages: [typescript]
  needs: ['@angular/core']
  bans: ['@(?:Input|Output)\b(?:\(\))?']
  asks: ['\binput\(\).{0,20}\boutput\(\)', '\bsignal(?:-based)? inputs']
  checks:
    - forbid: {code: {kind: decorator, regex: ^@(Input|Output)\(}}
      bad: class Cart { @Input() id = "" }
      good: class Cart { id = input("") }
  wordings: [Use `input()` and `output()` functions instead of decorators]

- id: frameworks/angular-inject
  languages: [typescript]
  needs: ['@angular/core']
  bans: ['\bconstructor(?:-based)? (?:dependency )?injection']
  asks: ['\buse (?:the )?inject\(\)']
  checks:
    - forbid: {code: {kind: accessibility_modifier, inside: {kind: required_parameter}}}
      paths: ['*.{component,service,directive,guard,pipe}.ts']
      bad: 'class Cart { constructor(private http: HttpClient) {} }'
      good: class Cart { private http = inject(HttpClient) }
  wordings: [Use the `inject()` function instead of constructor injection]

- id: frameworks/angular-on-push
  languages: [typescript]
  needs: ['@angular/core']
  asks: ['\bOnPush\b[^,]*']
  checks:
    - forbid: {code: {kind: decorator, regex: ^@Component\(, not: {regex: OnPush}}}
      tests: false
      partial: true
      bad: '@Component({}) class Cart {}'
      good: '@Component({ changeDetection: ChangeDetectionStrategy.OnPush }) class Cart {}'
  wordings: [Use OnPush change detection]

- id: frameworks/angular-class-bindings
  languages: [typescript]
  needs: ['@angular/core']
  bans: ['\bng(?:Class|Style)\b']
  checks:
    - forbid: {text: '\[ng(?:Class|Style)\]='}
      paths: ['*.{html,ts}']
      bad: <p [ngClass]="kind"></p>
      good: <p [class]="kind"></p>
  wordings: ['Do NOT use `ngClass`, use `class` bindings instead']

- id: frameworks/angular-reactive-forms
  languages: [typescript]
  needs: ['@angular/core']
  asks: ['\b(?:use|prefer) reactive forms']
  checks:
    - forbid: {text: '\[\(ngModel\)\]='}
      paths: ['*.{html,ts}']
      bad: <input [(ngModel)]="name">
      good: <input [formControl]="name">
  wordings: [Prefer Reactive forms instead of Template-driven ones]

- id: frameworks/no-nested-subscriptions
  languages: [typescript]
  needs: [rxjs]
  bans: ['\bnest\w* (?:subscri\w+)(?:\(\))?(?: calls)?']
  checks:
    - forbid:
        code:
          pattern: $A.subscribe($$$)
          inside: {kind: arguments, follows: {regex: \.subscribe$}, stopBy: end}
      bad: a.subscribe(() => b.subscribe(run))
      good: a.pipe(switchMap(load)).subscribe(run)
  wordings: [Avoid nested subscriptions]

- id: frameworks/nest-http-exceptions
  languages: [typescript]
  needs: ['@nestjs/common']
  asks: ['\b(?:use|throw) (?:nestjs |nest |built-in )+(?:http ?)?exceptions']
  confidence: likely
  checks:
    - forbid: {code: throw new Error($$$)}
      paths: ['*.{controller,service}.ts']
      partial: true
      bad: throw new Error("no cart")
      good: throw new NotFoundException("no cart")
  wordings: [Throw NestJS built-in HTTP exceptions]
