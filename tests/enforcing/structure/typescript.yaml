tree:
  package.json: '{"name": "shop", "dependencies": {"react": "19", "@prisma/client": "6", "stripe": "1", "zod": "4"}, "devDependencies": {"vitest": "3"}}'
  tsconfig.json: '{"compilerOptions": {"strict": true, "noUncheckedIndexedAccess": true, "paths": {"@/*": ["./src/*"]}}}'
  src/components/Cart.tsx: import "react"; import "@/hooks/useCart"
  src/components/Cart.test.tsx: ""
  src/hooks/useCart.ts: "import '@/lib/money'\nexport function useCart() {}"
  src/lib/money.ts: ""
  src/lib/money.test.ts: ""
  src/types/cart.ts: export interface Cart {}
  src/schemas/cart.ts: export const cartSchema = z.object({})
  src/routes/cart.ts: import "@/services/cart"
  src/services/cart.ts: import "@/repositories/cart"
  src/repositories/cart.ts: import "@/db/client"
  src/db/client.ts: import "@prisma/client"
  src/db/types.ts: ""
  src/server/pay.ts: import "stripe"
  src/legacy/old.ts: ""
  src/api/client.gen.ts: ""
  src/features/cart/index.ts: import "./total"
  src/features/cart/total.ts: ""
  src/features/tax/index.ts: import "./rate"
  src/features/tax/rate.ts: ""
  src/features/tax/contract.ts: ""
  src/features/shared/round.ts: ""
  packages/core/package.json: '{"name": "@shop/core", "type": "module", "license": "MIT"}'
  packages/core/src/index.ts: ""
  packages/ui/package.json: '{"name": "@shop/ui", "type": "module", "license": "MIT", "dependencies": {"@shop/core": "workspace:*"}, "peerDependencies": {"react": "19"}}'
  packages/ui/src/index.ts: import "@shop/core"; import "react"
  packages/cli/package.json: '{"name": "@shop/cli", "type": "module", "license": "MIT"}'
  packages/cli/src/index.ts: import "@shop/core"
  e2e/cart.spec.ts: ""

groups:
  - breaks: [[src/components/A.tsx, import "@/db/client"]]
    keeps: [[src/components/A.tsx, import "@/lib/money"], [src/repositories/a.ts, import "@/db/client"]]
    rules:
      - Components must not import from `src/db`
      - React components never touch the database directly
      - Never import `@/db` in components
      - Don't import from `db/` inside a component
      - No database access in components
      - No direct DB calls from UI components
      - "`src/components` is not allowed to depend on the database layer"
      - Keep database code out of components
      - Nothing in `src/components/` may import `src/db/` or `src/server/`
      - "`src/components`: runs in the browser, so it must never pull in anything from the db layer"
      - "`src/components` holds the UI. It knows nothing about the database."
      - The UI (`src/components`) should not reach into `src/db`; call a hook instead
      - "Components: no `@/db/client` imports here, use a hook from `src/hooks`"
      - The db module must never be imported by components
      - In `src/components`, do not import the database client
      - Only repositories may import `src/db`
      - "`@/db` is only used by the repository layer"
      - Never import `src/db` outside of `src/repositories`
      - All database access goes through repositories
      - Components may only import from `hooks`, `lib` and `types`
      - Components and hooks cannot import server code or `@/db/*`
  - breaks: [[src/services/a.ts, import "stripe"]]
    keeps: [[src/server/a.ts, import "stripe"], [src/services/a.ts, import "zod"]]
    rules:
      - Only `src/server` may import Stripe
      - The Stripe SDK is used only in `src/server/`
      - All Stripe calls live in `src/server`
      - "`src/server` is the only place that talks to Stripe"
      - Nothing outside `src/server` imports `stripe`
      - Keep Stripe usage inside the server folder
      - Services should have no knowledge of Stripe
  - breaks: [[packages/core/src/a.ts, import "react"]]
    keeps: [[packages/ui/src/a.ts, import "react"], [packages/core/src/a.ts, import "./index"]]
    rules:
      - Core is framework-agnostic
      - Keep the core package free of React
      - "`@shop/core` must stay React-free"
      - "`packages/core` has zero runtime dependencies"
      - Core has no dependencies
      - Core is plain TypeScript. It must not import React, Vue, or anything from the DOM, not even for types.
      - No React imports in `packages/core`
      - "`packages/core`: no React, no DOM"
      - React must not leak into core
      - Keep `@shop/core` dependency-free
      - Do not add a dependency on `react` to `@shop/core`
      - "`packages/core` must not use third-party packages"
  - breaks:
      - [packages/core/src/a.ts, import "@shop/ui"]
      - [packages/core/package.json, '{"dependencies": {"@shop/ui": "workspace:*"}}']
    keeps: [[packages/ui/src/a.ts, import "@shop/core"]]
    rules:
      - "`ui` depends on `core`, never the other way round"
      - The ui package may import core; never the reverse
      - Core must not depend on any other workspace package
      - "`@shop/core` doesn't import other `@shop/*` packages"
      - "`@shop/core` has no internal dependencies"
  - breaks: [[src/repositories/a.ts, import "@/services/cart"]]
    keeps: [[src/services/a.ts, import "@/repositories/cart"]]
    rules:
      - "Layers: routes → services → repositories"
      - Requests flow routes -> services -> repositories -> db
      - "Dependency order: `repositories` → `services` → `routes`"
      - "Each layer imports only from those below it: `src/routes`, `src/services`, `src/repositories`"
      - "Layers, lowest first: repositories, services, routes"
      - Follow route (HTTP) → service (logic) → repository (SQL) and never import upward
      - Services call repositories, not vice versa
  - breaks: [[src/features/cart/a.ts, import "../tax/rate"]]
    keeps: [[src/features/cart/a.ts, import "./total"], [src/features/cart/a.ts, import "../shared/round"]]
    rules:
      - Features must not import from each other
      - A feature never imports another feature
      - Cross-feature imports are forbidden
      - No imports between features
      - Never import from a sibling feature
      - Folders in `src/features/` are independent of one another
      - "`src/features/<name>` must not depend on other features"
      - Don't import one feature from another
  - breaks: [[src/features/cart/a.ts, import "../tax/rate"]]
    keeps: [[src/features/cart/a.ts, import "../tax/contract"]]
    rules:
      - Features must not import each other, except through their `contract.ts`
      - No cross-feature imports. Use the other feature's contract.
  - breaks: [[src/features/cart/a.ts, import "@/features/tax/rate"]]
    keeps: [[src/features/cart/a.ts, import "@/features/tax"], [src/features/tax/a.ts, import "./rate"]]
    rules:
      - Import a feature only through its `index.ts`
      - Features talk to each other via their public API
      - Never import another feature's internals
      - No deep imports into `src/features/*`
      - Always import `src/features/tax` from its barrel
  - breaks: [[packages/ui/src/a.ts, import "../../core/src/index"]]
    keeps: [[packages/ui/src/a.ts, import "@shop/core"]]
    rules:
      - Never use relative imports across packages
      - Packages import each other by their published name
      - Don't reach into another package's `src/`
  - breaks: [[src/components/A.tsx, import "@/db/client"]]
    keeps: [[src/components/A.tsx, 'import type { Row } from "@/db/client"']]
    rules:
      - Components must not import `src/db` (type-only imports are fine)
      - Components never import `src/db` at runtime
  - breaks: [[src/components/A.tsx, import "@/db/client"]]
    keeps: [[src/components/A.tsx, import "@/db/types"]]
    rules:
      - Components must not import `src/db`, except `src/db/types.ts`
      - Components must not import `src/db`. Use `@/db/types` for row shapes.
  # Traps: none of these keeps one part from another.
  - keeps:
      - [src/components/A.tsx, import "@/hooks/useCart"; import "@/types/cart"; import "react"; import "@/lib/money"]
      - [src/services/a.ts, import "@/repositories/cart"; import "@/lib/money"; import "@/types/cart"]
      - [src/features/cart/a.ts, import "../tax/rate"]
    rules:
      - Components must not call hooks conditionally
      - Never use hooks inside loops
      - Components should not use `any` types
      - Services must not contain UI strings
      - Tests must not depend on each other
      - Don't import from a feature's barrel; import the source file
      - Components only use hooks for state
      - Keep components independent of screen size
      - Client components must not import `src/lib`
      - Services import only what they need

  # Where things go.
  - breaks: [[src/components/useTax.ts, "export function useTax() {}"], [src/components/A.tsx, "export const useTax = () => 1"]]
    keeps: [[src/hooks/useTax.ts, "export function useTax() {}"], [src/components/A.tsx, "const a = useTax()"]]
    rules:
      - Custom hooks go in `src/hooks/`
      - Hooks should be prefixed with `use` and placed in a `hooks/` directory
      - Add new React hooks to `@/hooks`
      - "Hooks: `src/hooks/`"
      - "`src/hooks/` holds all hooks"
      - Keep hooks in the hooks folder
  - breaks: [[src/routes/a.ts, "const body = z.object({})"]]
    keeps: [[src/schemas/a.ts, "const body = z.object({})"]]
    rules:
      - "Validation: Zod schemas in `src/schemas/*.ts`"
      - Define request schemas in `src/schemas`, never inline
      - Don't declare schemas in routes
  - breaks: [[src/lib/a.ts, "export interface Tax {}"]]
    keeps: [[src/types/a.ts, "export interface Tax {}"], [src/lib/a.ts, "interface Local {}"]]
    rules:
      - Types and interfaces are declared in `src/types/`
  - breaks: [[src/lib/__tests__/a.test.ts, ""], [tests/a.test.ts, ""]]
    keeps: [[src/lib/a.test.ts, ""], [e2e/a.spec.ts, ""]]
    rules:
      - Tests live next to the code they test
      - Unit tests sit beside their source file
      - Colocate tests; no `__tests__` folders
      - A test file goes in the same directory as its module
      - Co-located tests (`foo.ts` → `foo.test.ts`)
  - breaks: [[src/legacy/a.ts, ""]]
    keeps: [[src/legacy/old.ts, fix()], [src/lib/a.ts, ""]]
    rules:
      - No new files in `src/legacy/`
      - "`src/legacy` is only kept for old clients. Don't add anything to it."
      - Do not add new code under `src/legacy/`; put it in `src/lib/`
      - Nothing new goes in `src/legacy`
      - "`src/legacy/` is deprecated: never create files there"
  - breaks: [[src/api/client.gen.ts, a]]
    keeps: [[src/schemas/cart.ts, a]]
    rules:
      - "`src/api/client.gen.ts` is generated from `src/schemas/cart.ts`, so changes made by hand are lost"
      - Change `src/schemas/cart.ts` and regenerate; the output (`*.gen.ts`) is never touched by hand
      - "Generated, do not edit: `src/api/`"
      - Hands off `src/api/client.gen.ts`
      - Treat everything in `src/api/` as read-only
      - Don't hand-edit the generated API client
  - breaks: [[NOTES.md, ""]]
    keeps: [[docs/notes.md, ""], [tsconfig.json, "{}"]]
    rules:
      - Never create files in the repository root
      - No new top-level files

  # Manifests and config.
  - breaks: [[packages/cli/package.json, '{"type": "module", "license": "MIT", "dependencies": {"@shop/core": "^1.0.0"}}']]
    keeps: [[packages/cli/package.json, '{"dependencies": {"@shop/core": "workspace:*", "zod": "^4.0.0"}}']]
    rules:
      - Internal packages are referenced with `workspace:*`
      - Use the workspace protocol for dependencies between our packages
  - breaks: [[packages/new/package.json, '{"name": "@shop/new", "type": "commonjs"}'], [packages/new/package.json, '{"name": "@shop/new"}']]
    keeps: [[packages/new/package.json, '{"name": "@shop/new", "type": "module"}']]
    rules:
      - 'Every package sets `"type": "module"`'
      - 'All `package.json` files must have `type: module`'
  - breaks: [[packages/new/package.json, '{"name": "@shop/new"}']]
    keeps: [[packages/new/package.json, '{"license": "MIT"}']]
    rules:
      - Each package needs a `license` field
  - breaks: [[packages/ui/tsconfig.json, '{"compilerOptions": {"noUncheckedIndexedAccess": false}}']]
    keeps: [[packages/ui/tsconfig.json, '{"extends": "../../tsconfig.json"}']]
    rules:
      - Never turn off `noUncheckedIndexedAccess`
      - "`noUncheckedIndexedAccess` stays on"
      - Do not disable `strict` or `noUncheckedIndexedAccess` in a package's tsconfig
      - "Keep `noUncheckedIndexedAccess: true`"
  - breaks: [[packages/ui/package.json, '{"dependencies": {"react": "19"}}']]
    keeps: [[packages/ui/package.json, '{"peerDependencies": {"react": "19"}, "devDependencies": {"react": "19"}}'], [packages/ui/src/a.ts, import "react"]]
    rules:
      - React is a peer dependency of our packages
      - "`react` goes in `peerDependencies`, never `dependencies`"
  - breaks: [[package.json, '{"dependencies": {"moment": "2"}}']]
    keeps: [[package.json, '{"dependencies": {"zod": "4"}}']]
    rules:
      - Do not add `moment` as a dependency
      - Never add `moment` to `package.json`
      - Don't install moment or lodash
  - breaks: [[package.json, '{"overrides": {"zod": "4"}}']]
    keeps: [[package.json, '{"dependencies": {"zod": "4"}}'], [src/lib/a.ts, "const overrides = 1"]]
    rules:
      - Never use `overrides` in `package.json`
  - breaks: [[package.json, '{"dependencies": {"zod": "^4.0.0"}}']]
    keeps: [[package.json, '{"dependencies": {"zod": "4.0.0"}}']]
    rules:
      - Dependency versions are exact, with no `^` or `~`
      - Always pin dependency versions
      - No carets in `package.json`

  # Longer wordings, and rules in a folder's own document.
  - root: packages/core
    breaks: [[packages/core/src/a.ts, import "react"]]
    keeps: [[packages/core/src/a.ts, import "./index"]]
    rules:
      - This package is framework-agnostic
      - This package has no runtime dependencies and it should stay that way
      - Zero dependencies, please
      - Nothing in here may know about React
      - No UI framework imports
      - Keep it free of React so that the CLI can load it
      - This code also runs on the server, so React is off limits
      - Everything in this folder must work without React
      - Don't add runtime dependencies to this package
  - root: packages/core
    breaks: [[packages/core/src/a.ts, import "@shop/ui"]]
    keeps: [[packages/core/src/a.ts, import "./index"]]
    rules:
      - This is a leaf package. It must not import any other workspace package.
      - Never import from the ui or cli packages
      - "`ui` and `cli` depend on this package, never the other way around"
      - This package sits at the bottom of the dependency graph and imports no sibling
      - Do not import `@shop/*` packages here
  - root: src/components
    breaks: [[src/components/A.tsx, import "@/db/client"]]
    keeps: [[src/components/A.tsx, import "@/hooks/useCart"]]
    rules:
      - Never talk to the database from here
      - No imports from `@/db` or `@/server`
      - Components are presentational. They don't query the database.
      - Do not import server-only modules (`@/db`, `@/server`)
      - Go through a hook rather than importing `@/db/client`
  - breaks: [[src/components/A.tsx, import "@/db/client"]]
    keeps: [[src/components/A.tsx, import "@/hooks/useCart"], [src/repositories/a.ts, import "@/db/client"]]
    rules:
      - Components get their data from hooks and never from `src/db`
      - Components talk to hooks, not to the database
      - "`src/db` is off limits to components"
      - Importing `@/db` from components is forbidden
      - Components shouldn't be importing the db layer
      - Components should go through hooks instead of calling the database directly
      - "❌ `components/` → `db/`"
      - Repositories are the only code allowed to touch the database
      - The database is accessed exclusively through repositories
      - Access the database only via repositories
      - Always go through a repository for database access
      - Anything under `src/components/**` ships to the browser and therefore can't import `src/db/**`
      - "`src/db` is internal to the repository layer"
      - There are no imports from `src/components` to `src/db`
  - breaks: [[src/components/A.tsx, import "@/legacy/old"]]
    keeps: [[src/legacy/a.ts, import "./old"]]
    rules:
      - New code must not depend on the legacy folder
      - Nothing imports from `src/legacy`
      - Never import from `src/legacy/` in new code
      - "`src/legacy` must not be imported"
  - breaks: [[src/lib/a.ts, import "@/features/cart"]]
    keeps: [[src/features/cart/a.ts, import "@/lib/money"]]
    rules:
      - Shared code (`src/lib`, `src/hooks`) never imports from a feature
      - Features may use `lib`, but `lib` may not use features
      - "`src/lib` is for generic helpers: no feature imports"
      - Imports go from features to lib, never back
      - Helpers in `src/lib` stay independent of any feature
      - "`src/lib` is a leaf: it imports nothing else from `src/`"
  - breaks: [[src/lib/a.ts, import "../../e2e/cart.spec"]]
    keeps: [[src/lib/a.test.ts, import "../../e2e/cart.spec"]]
    rules:
      - Production code must not import from `e2e/`
  - breaks: [[packages/core/src/a.ts, import "node:fs"]]
    keeps: [[packages/cli/src/a.ts, import "node:fs"]]
    rules:
      - Core runs in the browser too, so no Node built-ins
      - "`packages/core` must not use Node.js APIs (`fs`, `path`)"
      - Don't import `node:*` modules in `@shop/core`

  # The top level of a module, and the shape of folders.
  - breaks: [[src/services/a.ts, import Stripe from "stripe"]]
    keeps: [[src/services/a.ts, "import type { Plan } from 'stripe'\nconst a = import('stripe')"]]
    rules:
      - Lazy-import `stripe`; it is large
  - breaks: [[src/features/cart/index.ts, "export function total() {}"]]
    keeps: [[src/features/cart/index.ts, export * from "./total"]]
    rules:
      - "`index.ts` files only re-export"
      - No logic in `index.ts`
  - breaks: [[src/types/a.ts, export const rate = 1]]
    keeps: [[src/types/a.ts, "import 'zod'\nexport type Rate = 1"]]
    rules:
      - "`src/types/` holds only types, no runtime code"
  - breaks: [[src/hooks/utils/a.ts, ""]]
    keeps: [[src/hooks/a.ts, ""]]
    rules:
      - Keep `src/hooks` flat
      - No nested folders under `src/hooks/`
      - Do not create a `utils` folder
  - breaks: [[src/lib/a.ts, import "@/components/Cart"]]
    keeps: [[src/components/A.tsx, import "@/lib/money"]]
    rules:
      - "Lower layers never import higher ones: lib < hooks < components"
  - keeps: [[src/features/cart/index.ts, "export function total() {}"]]
    rules:
      - Do not add `index.ts` modules that only re-export
