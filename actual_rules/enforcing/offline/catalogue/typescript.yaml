# TypeScript and JavaScript: the language itself.

- id: typescript/no-any
  languages: [typescript]
  bans: ['`(?:as |: ?)?any`', '\b(?:the|explicit) any\b(?: types?)?', '^(?:use |using )?any types?\b']
  unless: ['implicit']
  checks:
    - forbid: {code: {kind: predefined_type, regex: ^any$}}
      bad: "let total: any"
      good: "let total: unknown"
  linters: [eslint @typescript-eslint/no-explicit-any, biome noExplicitAny]
  wordings: ["Never use `any`", "Avoid `any`; use `unknown` with a type guard", "Don't use the any type."]
  other_wordings: ["Never use any global state", "Use `any` only as a last resort"]

- id: typescript/no-console
  languages: [typescript, javascript]
  bans: ['`console(?:\.\*)?`', '\bconsole(?: (?:methods|statements|logging|logs?|output)\b|$)']
  checks:
    - forbid: {name: console}
      bad: console.warn(order)
      good: logger.warn(order)
  linters: [eslint no-console, biome noConsole]
  wordings: ["Don't use console.", "No console logging in production code"]
  other_wordings: ["Never use `console.log`", "Check the browser console for errors"]
