# The key terms of common rules, for wordings that the catalogue's expressions do not foresee.
#
# A clause must have every word of a line, in any order, inflection or synonym. `a|b` is either
# word, `no` asks for a ban, and ` / ` stands between what two clauses of one rule must have.
# Words such as "use", "all" and "must" are no terms; key_terms.py lists them and the synonyms.

# Errors
- rules: python/no-swallowed-errors javascript/no-empty-catch csharp/no-empty-catch rust/no-discarded-results go/checked-errors
  terms:
    - no swallow|drop|mask error
    - no silent error|fail|catch
    - no empty catch|except
    - no pass except
    - fail loudly|loud
    - rethrow|reraise|surface caught error
- rules: rust/no-discarded-results
  terms: [no swallow|drop Result]
- rules: python/no-broad-except csharp/no-broad-catch
  terms:
    - no generic catch|except|handler error
    - no generic except|catch
    - specific|narrow|narrowest catch|except|handler error
- rules: python/no-generic-raise csharp/no-generic-throws javascript/no-plain-errors
  terms:
    - no throw generic|raw error
    - throw specific|custom|domain|typed|dedicated error
    - custom|domain error class|hierarchy|subclass
    - custom domain error
- rules: python/chain-exceptions javascript/error-cause rust/error-sources csharp/inner-exceptions
  terms:
    - preserve|retain|chain original|source|underlying|inner|root error|cause
    - no swallow|lose|drop original|source|underlying|inner|root error|cause
    - no swallow|lose|drop cause
- rules: general/results-not-exceptions
  terms: [no throw / return Result, no throw error expected|business|validation, no error control flow, Result pattern error]
- rules: rust/no-unwrap
  terms: [no unwrap, propagate error, error Result `?`, return Result error, library return error]
- rules: rust/no-panics
  terms: [no panic]
- rules: rust/no-indexing
  terms: [no index slice|vector|vec|array|bracket|panic|bound, no index / `get`]
- rules: rust/typed-errors rust/no-boxed-errors
  terms: [error enum, structured|typed|concrete error, no string error]
- rules: rust/no-anyhow-in-libraries
  terms: [anyhow binary|application|cli only, thiserror library anyhow binary|application|cli, no anyhow library|public]
- rules: python/no-assert
  terms: [no assert|assertion validation|validate|runtime|production|input, no assert / throw error]
- rules: general/no-exit
  terms: [no exit|terminate|abort process|program]
- rules: general/lowercase-errors
  terms: [error message lowercase, no capitalize|capitalise error message]
- rules: general/no-periods-in-errors
  terms: [no error message period|punctuation]

# Types
- rules: python/type-hints
  terms:
    - typehint function|signature|parameter
    - typed function|strict
    - type function|signature parameter|return
    - no untyped|unannotated
- rules: python/no-any typescript/no-any
  terms: [no `Any`]
- rules: typescript/no-any
  terms: [no `any`, strict typed|safety, no loose|weak typing|typed]
- rules: python/union-operator
  terms: [union pipe, pep 604, optional None, 3 10|11|12|13 type|typehint]
- rules: python/builtin-generics
  terms: [3 9|10|11|12|13 type|typehint]
- rules: python/no-untyped-dicts
  terms:
    - no dict / model|dataclass|TypedDict|pydantic|typed
    - no raw|untyped|loose|unstructured dict
    - no pass|return dict around
- rules: python/no-dynamic-attributes
  terms: [no duck typing, no probe|sniff attribute, no getattr hasattr]
- rules: typescript/no-assertions
  terms: [no type assertion|cast, no cast|assert / narrow|guard, no `as` cast|assertion]
- rules: typescript/no-non-null csharp/no-null-forgiving
  terms: [no nonnull assert, no bang null|nullable, no `!` null|nullable|undefined]
- rules: typescript/no-enums typescript/no-parameter-properties typescript/no-namespaces
  terms: [erasable, strip type only]
- rules: typescript/no-enums
  terms: [no enum / union|literal|const, string literal union]
- rules: typescript/exported-return-types
  terms: [return type export|public]
- rules: general/no-magic-strings
  terms: [no magic string, no string literal / enum]
- rules: python/no-magic-numbers javascript/no-magic-numbers rust/no-magic-numbers csharp/no-magic-numbers
  terms: [no magic|hardcode|unexplained number|numeric|timeout|threshold, constant number|numeric|timeout|threshold|limit name]
- rules: rust/no-numeric-casts
  terms: [no cast integer|number|numeric, no `as` cast|convert|conversion, checked conversion|cast, try_into|try_from|TryFrom convert|conversion|number|integer]
- rules: rust/newtype-ids
  terms: [newtype id, no raw id integer|string|primitive]
- rules: csharp/typed-ids
  terms: [strongly typed id, no raw|primitive id Guid|string|integer]
- rules: rust/borrowed-slices
  terms: [borrow|borrowed|slice|str parameter|input slice|str]
- rules: rust/boolean-parameters general/no-flag-parameters javascript/no-boolean-parameters
  terms: [no bool parameter, no bool flag function|signature]

# Suppressions
- rules: python/no-type-ignore typescript/no-type-suppressions
  terms:
    - no swallow|skip|bypass type error|checker|check
    - no swallow|skip|bypass mypy|pyright|tsc|compiler
- rules: general/no-noqa javascript/no-lint-suppressions rust/expect-not-allow csharp/no-pragmas
  terms:
    - no swallow|skip|bypass lint|ruff|eslint|biome|clippy|analyzer|pylint
    - no swallow|allow warning
- rules: csharp/named-pragmas
  terms: [no generic|raw pragma, no pragma without id|diagnostic, swallow warning specific|name|id]
- rules: csharp/justified-suppressions general/explained-noqa general/explained-type-ignores rust/explained-allows javascript/explain-lint-suppressions
  terms: [swallow justification|justify|reason|explanation, no swallow without justification|reason|explanation|comment]
- rules: csharp/justified-suppressions
  terms: [SuppressMessage justification]
- rules: general/explained-noqa
  terms: [noqa reason|justification|explanation|explain]
- rules: rust/safety-comments
  terms: [unsafe explain|justify|sound|invariant|safety|docstring]
- rules: rust/no-unsafe
  terms: [100 safe, safe only]

# Imports and modules
- rules: python/imports-at-top rust/imports-at-top modules/imports-first
  terms: [no import function|body|lazy|lazily|inline|mid, import top|toplevel]
- rules: modules/no-dynamic-imports
  terms: [import static, no dynamic|lazy|lazily import]
- rules: python/no-star-imports rust/no-glob-imports modules/no-namespace-imports
  terms: [no wildcard import]
- rules: python/absolute-imports modules/no-parent-imports
  terms: [absolute import, no relative import]
- rules: modules/no-deep-relative-imports
  terms: [no climb|traverse import directory|folder|parent]
- rules: modules/path-aliases
  terms: [import path alias, import `@/`]
- rules: modules/named-exports
  terms: [named export, no default export]
- rules: modules/no-barrels
  terms: [no index reexport, no barrel]
- rules: modules/no-commonjs
  terms: [ESM package|module|only, ES module only]
- rules: modules/import-extensions
  terms: [relative|local import extension, relative import suffix `js`]
- rules: rust/no-qualified-paths
  terms: [no qualified|absolute path|name inline, no inline path / import, no qualified path]
- rules: python/no-import-effects
  terms: [no side effect import, no side effect toplevel]
- rules: rust/parking-lot
  terms: [parking_lot mutex|lock]
- rules: general/no-import-cycles
  terms: [no circular import|dependency, acyclic dependency|import]
- rules: cargo/workspace-dependencies
  terms: [dependency|version workspace root|manifest|inherit|centralize, version root Cargo]
- rules: dotnet/central-versions
  terms: [no version PackageReference|csproj, package version central|centrally|centralize]

# Logs and output
- rules: python/no-print rust/no-println javascript/no-console csharp/no-console
  terms: [no print stdout|console|terminal|debug|library, no console output|log, no debug output|print, no print / log]
- rules: python/lazy-logging csharp/log-templates
  terms:
    - no concatenate|format|fstring|preformat log
    - log placeholder|template
    - log pass parameter value
- rules: general/structured-logs
  terms: [structured log, log field|kwargs|context key|value, no concatenate log / field|context|metadata]
- rules: rust/inline-format-arguments
  terms: [inline|capture|captured format parameter|variable|id, variable brace format]
- rules: general/no-logged-secrets
  terms: [no log secret|token|sensitive|pii]
- rules: general/no-periods-in-logs
  terms: [no log period|punctuation]

# Waiting
- rules: python/no-blocking-in-async rust/no-blocking-in-async csharp/no-sync-over-async
  terms:
    - no sync|block async|coroutine|runtime|executor|loop
    - event loop free|responsive
    - async-await io|bound
- rules: rust/no-blocking-in-async python/no-blocking-in-async
  terms: [sync spawn_blocking|to_thread|run_in_executor|executor]
- rules: csharp/no-sync-over-async
  terms: [no sync task, await task]
- rules: csharp/no-async-void
  terms: [no async void]
- rules: csharp/cancellation-tokens
  terms: [async cancellable|cancellation|CancellationToken, pass|forward|propagate CancellationToken]
- rules: csharp/configure-await
  terms: [await ConfigureAwait, no await capture context]
- rules: csharp/owned-tasks python/owned-tasks javascript/no-floating-promises
  terms: [no fire forget]
- rules: javascript/async-await
  terms: [async-await, no chain|nested promise|then]
- rules: javascript/no-await-in-loops python/no-await-in-loops
  terms: [parallel|concurrent|concurrently independent, no await loop|sequential|sequentially]
- rules: general/no-retry-loops
  terms: [no hand|manual|custom|roll retry, tenacity|stamina retry]

# Time, paths and state
- rules: python/aware-datetimes
  terms: [datetime|timestamp timezone|tzinfo|aware|utc, no naive datetime|timestamp]
- rules: csharp/utc
  terms: [date|time|timestamp utc, no local time]
- rules: csharp/date-time-offsets
  terms: [DateTimeOffset timestamp|date|time]
- rules: general/monotonic-durations
  terms: [monotonic|perf_counter|Stopwatch|Instant duration|elapsed|measure|timing]
- rules: helpers/clock helpers/randomness
  terms: [pure deterministic, deterministic simulation|workflow|reducer|replay]
- rules: python/pathlib
  terms: [pathlib path, path object filesystem]
- rules: general/joined-paths
  terms: [no hardcode path separator, no concatenate path, path join|combine]
- rules: python/no-mutable-defaults
  terms: [no mutable default, no list|dict default parameter|value]
- rules: python/no-global rust/no-global-state csharp/no-static-state
  terms: [no global|toplevel|static mutable, no global state|variable, no singleton]
- rules: dotnet/injected-services
  terms: [dependency inject, no instantiate|construct service|repository|dependency, constructor inject]

# Security
- rules: python/sql-parameters web-libraries/parameterized-sql rust/sql-parameters dotnet/sql-parameters
  terms: [no concatenate|format sql|query, sql|query bind|bound|parameterize, no sql inject]
- rules: python/no-shell modules/no-shell-interpolation
  terms: [no shell subprocess|inject, subprocess|command parameter list|array]
- rules: web-libraries/validate-request-bodies
  terms: [validate external|untrusted|incoming|request|user data|input|body|payload|response]
- rules: general/no-hardcoded-secrets
  terms: [no hardcode secret|token]
- rules: modules/no-document-cookie
  terms: [no cookie]

# Style
- rules: python/docstrings javascript/document-exports rust/documented-items csharp/xml-docs
  terms: [docstring public|export]
- rules: python/docstrings
  terms: [docstring function class]
- rules: csharp/braces javascript/braces
  terms: [brace `if`|control|conditional|loop]
- rules: general/shallow-nesting javascript/shallow-nesting
  terms: [no deep|deeply|excessive nested, early return, flat|flatten control flow]
- rules: javascript/no-nested-ternaries python/no-nested-ternaries csharp/no-nested-ternaries
  terms: [no nested ternary]
- rules: csharp/null-patterns
  terms: [null check `is`|pattern]
- rules: csharp/sealed-classes
  terms: [seal class|type]
- rules: csharp/internal-types
  terms: [internal default, no public / internal]
- rules: csharp/string-comparison
  terms: [string comparison|compare ordinal]
- rules: csharp/no-reflection
  terms: [aot compatible|safe|friendly, trim safe|compatible|friendly]
- rules: rust/self-type
  terms: [Self impl]
- rules: rust/no-needless-return
  terms: [no unnecessary return, implicit return]
- rules: rust/checked-arithmetic
  terms: [checked|saturating arithmetic|math]

# User interfaces
- rules: react/translated-text
  terms:
    - no hardcode english|text|copy|label|string ui|jsx|component|userfacing
    - no hardcode english
    - translate|translation|locale ui|userfacing|visible|label text|copy|string|message
    - translate key label|message|text|string
- rules: styles/no-literal-colors styles/no-palette-classes
  terms: [color theme|token|semantic, no hardcode color, design token]
- rules: styles/tailwind-only
  terms: [tailwind style]
- rules: react/no-inline-styles
  terms: [no inline style]
- rules: react/design-system-elements
  terms:
    - design system component
    - shared|shadcn|primitive ui component|primitive
    - no raw|native element|html / component|primitive
- rules: react/no-fetching-in-effects
  terms:
    - no effect|useEffect fetch|load data
    - fetch|load data query|swr|loader hook|tanstack|swr
- rules: react/no-manual-memo
  terms: [no memoize|memoise hand|manual|manually, compiler memoize|memoization]
- rules: react/stable-context-values
  terms: [memoize|useMemo|stable context|provider value]
- rules: accessibility/no-clickable-divs
  terms: [interactive|clickable element button, clickable|interactive keyboard accessible]

# Tests
- rules: general/no-sleeps-in-tests
  terms: [no sleep test, no real|fixed|arbitrary sleep|wait|timer, test deterministic, fake timer]
- rules: pytest/no-skips web-tests/no-skipped-tests rust/no-ignored-tests dotnet/no-skipped-tests
  terms: [no skip|swallow test]
- rules: pytest/no-test-classes
  terms: [no test class, no wrap|group test class, test raw|toplevel|standalone function]
- rules: pytest/no-mocks web-tests/no-module-mocks
  terms: [no mock much, no mock / fake|real|inject, real object|implementation|dependency test]
- rules: web-tests/no-internal-mocks
  terms: [no mock internal|local module|dependency|function, mock only external|boundary]
- rules: pytest/no-unittest-mock
  terms: [monkeypatch|mocker patch|mock, pytest mock]
- rules: pytest/tests-assert web-tests/tests-assert
  terms: [no test without assert|assertion]
- rules: pytest/specific-raises
  terms: [assert|raises specific error test]
- rules: web-tests/no-css-selectors
  terms: [select|locate|query element role|getByRole|testid|label]
