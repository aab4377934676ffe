# Tests in JavaScript and TypeScript: Vitest, Jest, Testing Library, Playwright and Cypress.

- id: web-tests/no-focused-tests
  languages: [typescript, javascript]
  bans: ['\bfocus(?:ed)? tests', '(?:\b(?:it|test|describe))?\.only\b(?:\(\))?']
  asks: ['\bremove (?:all |any )?(?:it|test)?\.only\b.*']
  checks:
    - forbid:
        code:
          kind: member_expression
          regex: ^(it|test|describe|suite|context)(\.\w+)?\.only$
      bad: it.only("adds", run)
      good: it("adds", run)
  linters: [eslint jest/no-focused-tests, eslint vitest/no-focused-tests, biome noFocusedTests]
  wordings:
    - "Don't use focused tests."
    - "Never commit `.only` or `.skip`"
    - "Remove `.only` before committing"

- id: web-tests/no-skipped-tests
  languages: [typescript, javascript]
  bans: ['\b(?:disabled|skipped) tests', '(?:\b(?:it|test|describe))?\.skip\b(?:\(\))?']
  asks: ['^(?:or \w+ )?(?:failing |flaky )?tests(?: to (?:make|get)\b.*)?$']
  unless: ['^(?!.*(?:skip|disabl))']
  checks:
    - forbid:
        code:
          pattern: $F($A, $B)
          constraints:
            F:
              regex: ^((it|test|describe|suite)(\.describe)?\.skip|xit|xdescribe|xtest)$
            A: {any: [{kind: string}, {kind: template_string}]}
      bad: it.skip("adds", run)
      good: it("adds", run)
  linters: [eslint jest/no-disabled-tests, eslint vitest/no-disabled-tests, biome noSkippedTests]
  wordings: ["Don't use disabled tests.", Never commit `.only` or `.skip`, Never skip failing tests]

- id: web-tests/vitest
  languages: [typescript, javascript]
  needs: [vitest]
  bans: ['<use>jest(?:\.(?:fn|mock|\*)\S*)?(?: (?:apis?|globals|syntax))?<end>']
  asks: ['\b(?:use|uses|using|with) vitest\b', '(?:^|: )vitest(?: for [\w ]+)?$']
  unless: [\bjest for\b, '\bvitest\W+(?:or|and) jest', '\bjest\W+(?:or|and) vitest']
  checks:
    - forbid: {code: {any: [jest.$M($$$), {kind: import_statement, regex: '@jest/globals'}]}}
      partial: true
      bad: const send = jest.fn()
      good: const send = vi.fn()
  wordings: ['Use Vitest, not Jest', Use `vi.fn()` instead of `jest.fn()`, Tests use Vitest]

- id: web-tests/jest
  languages: [typescript, javascript]
  needs: [jest]
  bans: [<use>vitest<end>]
  asks: ['\b(?:use|uses|using) jest\b(?!-|\.)']
  unless: [\bvitest for\b, '\b(?:or|and) vitest', '\bvitest\W+(?:or|and)\b']
  checks:
    - forbid: {import: vitest}
      partial: true
      bad: import { it } from "vitest"
      good: import { it } from "@jest/globals"
  wordings: [Use Jest for unit tests]

- id: web-tests/bun-test
  languages: [typescript, javascript]
  asks: ['\bbun:test\b', \buse bun test\b]
  checks:
    - forbid: {import: '{vitest,@jest/globals}'}
      partial: true
      bad: import { it } from "vitest"
      good: import { it } from "bun:test"
  wordings: ['Import test helpers from `bun:test`']

- id: web-tests/it-over-test
  languages: [typescript, javascript]
  bans: ['^test(?:\(\))?$']
  unless: ['^(?!.*(?:`it|\bit\())']
  checks:
    - forbid: {code: 'test($NAME, $BODY)'}
      except: ['**/e2e/**']
      bad: test("adds", run)
      good: it("adds", run)
  wordings: [Use `it()` instead of `test()`]

- id: web-tests/test-over-it
  languages: [typescript, javascript]
  bans: ['^(?:`it(?:\(\))?`|it\(\))$']
  checks:
    - forbid: {code: 'it($NAME, $BODY)'}
      bad: it("adds", run)
      good: test("adds", run)
  wordings: [Use `test()` instead of `it()`]

- id: web-tests/no-should-titles
  languages: [typescript, javascript]
  bans:
    - '["''`]should["''`](?: prefix)?(?: in (?:test|it)[\w ]*)?'
    - \b(?:start|begin|prefix)\w* test \w+ with ["']?should["']?
  unless: ['^(?!.*\b(?:tests?|it|specs?)\b)']
  checks:
    - forbid: {text: '\b(?:it|test)\(\s*["''`][sS]hould\b'}
      bad: it("should add", run)
      good: it("adds", run)
  wordings: [Don't use "should" in test names]

- id: web-tests/should-titles
  languages: [typescript, javascript]
  asks:
    - '\b(?:test (?:names?|titles?|descriptions?)|it\(\)(?: \w+)?)\b.{0,30}\b(?:start|begin)\w* with ["'']?should'
  confidence: likely
  checks:
    - forbid:
        code:
          pattern: it($NAME, $$$)
          constraints: {NAME: {kind: string, not: {regex: '^.[sS]hould\b'}}}
      bad: it("adds", run)
      good: it("should add", run)
  wordings: [Test names must start with "should"]

- id: web-tests/no-nested-describe
  languages: [typescript, javascript]
  bans: ['\bnest(?:ed|ing)? describe(?:s|\(\))?(?: blocks)?$']
  checks:
    - forbid: {code: {pattern: describe($$$), inside: {pattern: describe($$$), stopBy: end}}}
      bad: describe("a", () => { describe("b", run) })
      good: describe("a", () => { it("b", run) })
  wordings: [Avoid nested `describe` blocks]

- id: web-tests/no-snapshots
  languages: [typescript, javascript]
  bans: ['\bsnapshot (?:test(?:s|ing)|assertions)<end>', <use>snapshots$]
  unless: [\blarge\b, inline]
  checks:
    - forbid: {code: {any: [$X.toMatchSnapshot($$$), $X.toMatchInlineSnapshot($$$)]}}
      bad: expect(cart).toMatchSnapshot()
      good: expect(cart).toEqual(empty)
  wordings: [Avoid snapshot tests]

- id: web-tests/no-done-callback
  languages: [typescript, javascript]
  bans: ['\bdone(?:\(\))? callbacks?', '\bcallbacks in async\w* tests(?: and hooks)?']
  checks:
    - forbid:
        code:
          kind: arrow_function
          regex: ^(async )?\(?done\)? =>
          inside:
            kind: arguments
            follows: {regex: ^(it|test|(before|after)(Each|All))$}
      bad: it("adds", (done) => run(done))
      good: it("adds", async () => run())
  linters: [eslint jest/no-done-callback, biome noDoneCallback]
  wordings: ["Don't use callbacks in asynchronous tests and hooks."]

- id: web-tests/no-exports-from-tests
  languages: [typescript, javascript]
  bans: ['\bexport\b.{0,30}\b(?:in|from) test files']
  checks:
    - forbid: {code: {kind: export_statement}}
      paths: ['*.{test,spec}.*']
      bad: export const cart = {}
      good: const cart = {}
  linters: [eslint jest/no-export, biome noExportsInTest]
  wordings: ["Don't export from test files"]

- id: web-tests/no-conditional-assertions
  languages: [typescript, javascript]
  bans:
    - \bconditional (?:logic|assertions?|expects?|statements) in (?:\w+ )?tests
    - \bconditional (?:assertions|expects)
    - \b(?:if statements|conditionals|branching)\b.{0,50}\bin (?:\w+ )?tests
  checks:
    - forbid: {code: {kind: if_statement, has: {pattern: expect($$$), stopBy: end}}}
      partial: true
      bad: if (cart) { expect(cart.total).toBe(1) }
      good: expect(cart.total).toBe(1)
  linters: [eslint jest/no-conditional-expect, eslint vitest/no-conditional-expect]
  wordings: [No conditional logic in tests]

- id: web-tests/tests-assert
  languages: [typescript, javascript]
  bans: ['\btests (?:without|with no) (?:any )?assertions']
  asks: ['\b(?:every|each|all) tests?\b.{0,25}\b(?:at least one|an) (?:assertion|expect)\w*']
  confidence: likely
  checks:
    - forbid:
        code:
          any: ['it($A, $B)', 'test($A, $B)']
          not: {regex: '(?i)expect|assert|should\(|verify|check'}
          constraints: {B: {kind: arrow_function}}
      bad: it("adds", () => { add() })
      good: it("adds", () => { expect(add()).toBe(1) })
  linters: [eslint jest/expect-expect, eslint vitest/expect-expect]
  wordings: [Every test must have at least one assertion]

- id: web-tests/exact-assertions
  languages: [typescript, javascript]
  bans: ['\b(?:weak|vague|loose) (?:assertions|matchers)']
  confidence: likely
  checks:
    - forbid: {code: {any: [$X.toBeTruthy(), $X.toBeFalsy(), $X.toBeDefined()]}}
      partial: true
      bad: expect(total).toBeTruthy()
      good: expect(total).toBe(1)
  wordings: [Avoid weak assertions]

- id: web-tests/no-module-mocks
  languages: [typescript, javascript]
  bans:
    - '<use>(?:mocks|mocking|module mock(?:s|ing))(?: (?:as much as|where|when\w*) possible)?$'
    - ^mock (?:modules|anything)$
  unless: [\breplace\b, integration]
  checks:
    - forbid: {code: {any: [vi.mock($$$), jest.mock($$$), mock.module($$$)]}}
      partial: true
      advisory: true
      bad: vi.mock("./cart")
      good: const cart = makeCart()
  wordings: [Avoid mocks, No module mocking]

- id: web-tests/mock-with-msw
  languages: [typescript, javascript]
  needs: [msw]
  asks: ['\b(?:use|with|via) msw\b[^,]*']
  confidence: likely
  checks:
    - forbid:
        text: (?:global(?:This)?|window)\.fetch\s*=|(?:stubGlobal\(|spyOn\(\w+, )["']fetch["']|\.mock\(["']axios["']
      partial: true
      bad: global.fetch = vi.fn()
      good: server.use(handler)
  wordings: [Use MSW for API mocking]

- id: web-tests/typed-mocks
  languages: [typescript]
  asks: ['\b(?:vi|jest)\.mocked\b.*']
  checks:
    - forbid:
        code: {kind: as_expression, regex: 'as (jest\.|vi\.)?Mock(edFunction)?\b[^)]*$'}
      partial: true
      bad: (load as jest.Mock).mockReturnValue(1)
      good: jest.mocked(load).mockReturnValue(1)
  wordings: [Use `vi.mocked()` for typed mocks]

- id: web-tests/user-event
  languages: [typescript, javascript]
  bans: [<use>fireEvent\b\S*]
  asks: ['\b(?:use|prefer) (?:@testing-library/)?user-?event\b[^,]*']
  checks:
    - forbid:
        code:
          pattern: fireEvent.$M($$$)
          regex: ^fireEvent\.(click|change|input|key|submit|dblClick|focus|blur|mouse)
      partial: true
      bad: fireEvent.click(button)
      good: await user.click(button)
  linters: [eslint testing-library/prefer-user-event]
  wordings: [Use `userEvent` over `fireEvent`, Prefer user-event for interactions]

- id: web-tests/queries-by-role
  languages: [typescript, javascript]
  bans: ['<use>(?:\w+ByTestId|(?:data-)?test[- ]?ids?)(?:\(\))?<end>']
  asks: ['\b(?:use|prefer) (?:accessible|role-based) (?:queries|locators|selectors)$']
  confidence: likely
  checks:
    - forbid: {code: $X.getByTestId($$$)}
      bad: screen.getByTestId("save")
      good: screen.getByRole("button")
  wordings:
    - "Prefer `getByRole` over `getByTestId`"
    - "Query by role, not data-testid"
    - "Prefer role-based locators"

- id: web-tests/no-container-queries
  languages: [typescript, javascript]
  bans: ['\bDOM structure(?: selectors)?', '\bcontainer\.querySelector\w*(?:\(\))?']
  asks: ['\b(?:use|prefer) (?:accessible|semantic|role-based) queries']
  checks:
    - forbid: {code: {any: [container.querySelector($$$), container.querySelectorAll($$$)]}}
      paths: ['*.{test,spec}.*']
      partial: true
      bad: container.querySelector(".save")
      good: screen.getByRole("button")
  linters: [eslint testing-library/no-container]
  wordings: [Never use `container.querySelector`, Prefer accessible queries]

- id: web-tests/screen-queries
  languages: [typescript, javascript]
  asks:
    - '\buse (?:the )?screen\b(?! ?reader| size)(?: object)?(?:\.\S+| (?:for |to )?quer\w+[\w ]*|$)'
  checks:
    - forbid:
        code:
          kind: variable_declarator
          regex: ^\{[^}]*\b(get|query|find)(All)?By\w+[^}]*\} = render\(
      bad: const { getByRole } = render(page)
      good: screen.getByRole("button")
  linters: [eslint testing-library/prefer-screen-queries]
  wordings: [Use `screen` for queries]

- id: web-tests/no-fixed-waits
  languages: [typescript, javascript]
  bans:
    - \b(?:fixed|arbitrary) (?:number|amount) of (?:milli)?seconds
    - \bcy\.wait\(\) with (?:\w+ )?(?:times|numbers|delays|milliseconds)
    - \b(?:hard[- ]?coded|fixed|arbitrary|hard|static|manual|explicit) (?:waits?|sleeps?|delays?|timeouts)\b
    - \b(?:page\.)?waitForTimeout\b(?:\(\w*\))?
    - \bcy\.wait\((?:\d+|ms|number|milliseconds|time\w*)\)
    - \b(?:sleeps?|setTimeout)(?:\(\))? (?:in|for) (?:\w+ )?(?:tests|waiting)
  checks:
    - forbid:
        code:
          any:
            - $P.waitForTimeout($$$)
            - {pattern: cy.wait($A), regex: \(\d}
            - {pattern: await new Promise($F), regex: 'setTimeout\(\w+, [1-9]'}
            - await sleep($A)
      paths: ['*.{test,spec,cy,e2e}.*', '**/{e2e,cypress,playwright}/**']
      bad: await page.waitForTimeout(500)
      good: await expect(row).toBeVisible()
  linters: [eslint playwright/no-wait-for-timeout, eslint cypress/no-unnecessary-waiting]
  wordings: [Never use `page.waitForTimeout()`, No hard-coded waits, Avoid `cy.wait(5000)`]

- id: web-tests/no-css-selectors
  languages: [typescript, javascript]
  bans:
    - '\b(?:css|xpath|class)(?:(?: or |/| and )(?:css|xpath|id))?(?: class)? (?:selectors|locators)'
    - \bxpath\b
    - \b(?:brittle|fragile) (?:css )?selectors
  asks:
    - \b(?:use|prefer) (?:role-based|user-facing|semantic|accessible) (?:locators|selectors)
    - \bdata-(?:testid|cy|test)\b.{0,25}\bfor (?:\w+ )?(?:selectors|select\w+ elements)
  unless: [tailwind, specificity, stylesheet]
  checks:
    - forbid:
        text: (?:\.locator|cy\.get|page\.(?:click|fill|\$\$?))\(\s*["'`](?:[a-z]*[.#][a-zA-Z]|//|xpath=)
      partial: true
      bad: page.locator(".save").click()
      good: page.getByRole("button").click()
  wordings:
    - Avoid CSS selectors
    - Use role-based locators
    - Use `data-testid` attributes for selectors

- id: web-tests/web-first-assertions
  languages: [typescript, javascript]
  asks: ['\b(?:web-first|auto-retrying) assertions']
  checks:
    - forbid:
        text: expect\(await [^\n]*\.(?:isVisible|isHidden|isEnabled|isChecked|textContent|innerText|inputValue)\(\)\)
      bad: expect(await row.isVisible()).toBe(true)
      good: await expect(row).toBeVisible()
  linters: [eslint playwright/prefer-web-first-assertions]
  wordings: [Use web-first assertions]

- id: web-tests/no-network-idle
  languages: [typescript, javascript]
  bans: [\bnetworkidle\b]
  checks:
    - forbid: {text: '["'']networkidle["'']'}
      bad: await page.waitForLoadState("networkidle")
      good: await expect(row).toBeVisible()
  linters: [eslint playwright/no-networkidle]
  wordings: [Avoid `networkidle`]

- id: web-tests/no-forced-actions
  languages: [typescript, javascript]
  bans: ['\bforce: ?true\b', '\bforced? clicks']
  checks:
    - forbid: {text: '\.(?:click|check|fill|type|hover|select)\([^)\n]*force:\s*true'}
      bad: 'await row.click({ force: true })'
      good: await row.click()
  linters: [eslint playwright/no-force-option, eslint cypress/no-force]
  wordings: ['Avoid `{ force: true }`']

- id: web-tests/colocated-tests
  needs: [typescript]
  asks:
    - '\b(?:co-?locate\w*|place|put|keep) (?:unit )?tests?(?: files)?\b.{0,20}\b(?:next to|alongside|beside|with) [\w ]+'
    - '\btests?(?: files)? (?:are|live|go|should be|must be) (?:co-?located|next to|alongside)[\w ]*'
  unless: [__tests__, '\btests?/']
  confidence: likely
  checks:
    - forbid: {path: '**/__tests__/**/*.{ts,tsx,js,jsx}', change: [added]}
      partial: true
      bad: src/__tests__/cart.test.ts
      good: src/cart.test.ts
  wordings: [Colocate tests next to the source file]

- id: web-tests/no-try-in-tests
  languages: [typescript, javascript]
  bans: ['\btry ?[/-] ?catch(?: blocks?)? in (?:\w+ )?tests']
  checks:
    - forbid: {code: {kind: try_statement, has: {kind: catch_clause}}}
      paths: ['*.{test,spec,cy}.*']
      bad: try { run() } catch (error) { expect(error).toBe(full) }
      good: expect(run).toThrow()
  wordings: [No try/catch blocks in tests]

- id: web-tests/no-action-timeouts
  languages: [typescript, javascript]
  bans:
    - '\b(?:add|set) (?:manual |custom )?timeouts?(?: manually| to \S+)'
    - \b(?:custom|per-test|inline) timeouts
  checks:
    - forbid:
        code: {kind: pair, regex: '^timeout:\s*\d', inside: {inside: {kind: arguments}}}
      paths: ['*.{spec,cy,e2e}.*']
      partial: true
      advisory: true
      bad: 'await row.click({ timeout: 5000 })'
      good: await row.click()
  wordings: [No custom timeouts]

- id: web-tests/explicit-test-imports
  languages: [typescript, javascript]
  needs: [vitest]
  bans: ['\b(?:vitest|test) globals']
  checks:
    - require: {text: 'from ["'']vitest["'']'}
      paths: ['*.test.{ts,tsx,js,jsx}']
      advisory: true
      bad: it("adds", run)
      good: import { it } from "vitest"
  wordings: ["Don't rely on Vitest globals"]

- id: web-tests/no-enzyme
  languages: [typescript, javascript]
  bans: ['<use>(?:enzyme|shallow render\w*)']
  asks: ['\b(?:use|with) (?:react )?testing[- ]library\b']
  checks:
    - forbid: {import: '{enzyme,react-test-renderer}'}
      partial: true
      bad: import { shallow } from "enzyme"
      good: import { total } from "./cart"
  wordings: [Use React Testing Library for component tests]

- id: web-tests/find-over-wait-for
  languages: [typescript, javascript]
  asks: ['\b(?:use|prefer) findBy\S*.*']
  checks:
    - forbid:
        code:
          pattern: waitFor($F)
          regex: ^waitFor\(\(\) =>\s*(expect\()?(screen\.)?getBy\w+\([^\n]*?\)(\)\.toBeInTheDocument\(\))?,?\s*\)$
      partial: true
      bad: await waitFor(() => screen.getByText(name))
      good: await screen.findByText(name)
  linters: [eslint testing-library/prefer-find-by]
  wordings: [Prefer `findBy*` queries for async elements]

- id: web-tests/test-suffix
  needs: [typescript]
  bans: ['\.spec\.[jt]sx?(?: files| suffix)?$']
  unless: ['^(?!.*\.test\.)', e2e, playwright]
  checks:
    - forbid: {path: '*.spec.{ts,tsx,js,jsx}', change: [added]}
      except: ['**/{e2e,playwright}/**']
      bad: src/cart.spec.ts
      good: src/cart.test.ts
  wordings: ['Name test files `*.test.ts`, not `*.spec.ts`']

- id: web-tests/spec-suffix
  needs: [typescript]
  bans: ['\.test\.[jt]sx?(?: files| suffix)?$']
  unless: ['^(?!.*\.spec\.)', e2e, playwright]
  checks:
    - forbid: {path: '*.test.{ts,tsx,js,jsx}', change: [added]}
      bad: src/cart.test.ts
      good: src/cart.spec.ts
  wordings: ['Use `.spec.ts`, not `.test.ts`']

- id: web-tests/page-objects
  languages: [typescript, javascript]
  asks:
    - '\b(?:use|through|via) page objects?(?: methods)? for all\b.*'
    - \balways use page objects
  confidence: likely
  checks:
    - forbid: {code: {any: [cy.get($$$), cy.find$BY($$$), page.locator($$$)]}}
      paths: ['*.{spec,cy}.{ts,js}']
      partial: true
      bad: cy.findByTestId("save").click()
      good: cartPage.findSave().click()
  wordings: [Use page objects for all UI interactions]

- id: web-tests/inline-snapshots
  languages: [typescript, javascript]
  confidence: likely
  checks:
    - {forbid: {code: $_.toMatchSnapshot($$$)}, bad: expect(cart).toMatchSnapshot(), good: expect(cart).toMatchInlineSnapshot()}
  wordings: [Use inline snapshots]

- id: web-tests/flat-tests
  languages: [typescript, javascript]
  confidence: likely
  checks:
    - forbid: {code: {pattern: describe($$$), inside: {pattern: describe($$$), stopBy: end}}}
      bad: 'describe("a", () => { describe("b", () => {}) })'
      good: 'test("a", () => {})'
  wordings: [Keep a flat test structure]
