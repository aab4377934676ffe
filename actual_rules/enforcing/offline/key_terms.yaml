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
  terms: [no index slice|vector|vec|array|square|bracket|panic|bound, no index / `get`]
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
- rules: python/chain-exceptions
  terms: [no lose|drop|swallow traceback, preserve|retain|kept traceback]
- rules: csharp/rethrow
  terms: [rethrow stack trace]
- rules: python/no-message-matching general/no-message-matching
  terms: [no match|parse|branch|inspect|compare error message|text|string, no message text / error]
- rules: javascript/narrowed-errors
  terms:
    - narrow caught|catch error
    - no assume caught|catch error
    - no cast error
    - '`getErrorMessage`'
- rules: rust/no-stringified-errors
  terms: [no convert|stringify|flatten error string, no stringify error]
- rules: rust/bail
  terms: ['`bail`']
- rules: rust/no-masking-defaults
  terms: [no mask|swallow error default|fallback, no silent fallback|default]
- rules: rust/error-context
  terms: [error context attach|helpful|meaningful|wrap]
- rules: csharp/throw-helpers
  terms: [throw helper]
- rules: general/logged-exceptions
  terms: [pass error object log, log error object]
- rules: general/no-stubs
  terms: [no placeholder|unfinished|incomplete implementation|function, no unfinished]
- rules: rust/no-placeholders
  terms: [no unfinished|incomplete]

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
- rules: python/no-cast
  terms: [no cast]
- rules: typescript/no-assertions
  terms: [no cast]
- rules: python/builtin-generics
  terms: [lowercase list dict, no legacy typing|type alias, builtin collection|generic type]
- rules: typescript/prefer-type
  terms: [type alias]
- rules: typescript/prefer-interface
  terms: [object shape interface]
- rules: typescript/type-imports
  terms: [type only import]
- rules: javascript/no-null
  terms: [undefined missing|absent|absence]
- rules: general/exact-money
  terms:
    - no float|floating|double|f64 money|monetary|currency|price
    - decimal|cent money|monetary|currency|price
- rules: rust/path-types
  terms: [PathBuf|Utf8PathBuf|camino path, no string path / Path|PathBuf, no string / PathBuf]
- rules: rust/no-lossy-paths
  terms: [no assume path UTF, no lossy path]
- rules: general/duration-types
  terms: [Duration|TimeSpan timeout|interval|span|sleep]
- rules: rust/ordered-maps
  terms: [BTreeMap|IndexMap map|order|deterministic|iteration, deterministic iteration order]
- rules: rust/fast-hash-maps
  terms: ['`hashbrown`', '`FxHashMap`', '`ahash`']
- rules: rust/non-exhaustive-enums
  terms: [non_exhaustive public enum]
- rules: rust/no-interior-mutability
  terms: [no interior mutability]
- rules: rust/where-clauses
  terms: [bound `where`]
- rules: rust/no-transmute
  terms: [no transmute]
- rules: rust/no-std
  terms: [no_std compatible|compatibility|crate|support]
- rules: rust/exhaustive-matches
  terms: [enum variant match, no generic|wildcard match|arm]
- rules: typescript/exhaustive-switches
  terms: [switch exhaustive, '`assertNever`']
- rules: csharp/use-var
  terms: [local variable `var`, implicit typing|typed local]
- rules: csharp/explicit-types
  terms: [no implicit typed]
- rules: csharp/records-for-data
  terms: [dto|data record]
- rules: csharp/init-setters
  terms: [immutable|immutability type|dto|model|object|property]
- rules: csharp/nullable-enabled
  terms: [no swallow|skip nullable analysis|context|reference]
- rules: csharp/no-null-collections
  terms: [empty collection / no null, no return null collection|list]
- rules: csharp/no-public-tuples
  terms: [no tuple public]
- rules: csharp/no-public-records
  terms: [no public record]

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
- rules: rust/no-allowed-dead-code
  terms: [no unused|dead allow]
- rules: rust/expect-not-allow
  terms: [lint|clippy|swallow `expect`]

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
  terms: [named-export, no default export]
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
- rules: modules/no-package-internals modules/no-relative-package-imports
  terms:
    - import package public entry
    - no package internals
    - import workspace|sibling package name
    - cross package import name
    - no relative sibling|another package
- rules: modules/no-barrel-imports
  terms: [no import index|barrel]
- rules: modules/no-node-modules
  terms: [web|browser api only, edge|browser runtime compatible]
- rules: web-libraries/no-lodash
  terms: [no lodash]
- rules: python/no-private-imports
  terms: [no import private|underscore]
- rules: python/no-private-access
  terms: [no private|underscore member|attribute|field access|object|another|outside]
- rules: rust/crate-not-super
  terms: [import crate root]
- rules: modules/no-browser-globals-on-load
  terms: [no window|document toplevel, SSR safe|compatible]
- rules: csharp/no-qualified-names
  terms: [no qualify|qualified type|name|namespace]
- rules: rust/narrow-visibility
  terms: [visibility narrow|minimal|least|restrictive, public crate internal|item]
- rules: modules/no-deep-package-imports
  terms: [import toplevel|root package|barrel, no import dist]

# Logs and output
- rules: python/no-print rust/no-println javascript/no-console csharp/no-console
  terms: [no print stdout|console|terminal|debug|library, no console output, no debug output|print, no print / log]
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
- rules: python/no-print rust/no-println
  terms: [no print]
- rules: rust/no-println python/no-print csharp/no-console
  terms: [no stdout|stderr]
- rules: python/no-stdlib-logger
  terms: ['`get_logger`', '`init_logger`']
- rules: general/no-logged-secrets
  terms: [redact|mask|scrub secret|token|sensitive log]
- rules: python/f-strings
  terms: [fstring format, no percent|legacy format]
- rules: csharp/string-builders
  terms: [StringBuilder loop|concatenate, no concatenate string loop]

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
- rules: csharp/no-sync-over-async
  terms: [async-await end]
- rules: python/http-timeouts general/request-timeouts
  terms: [timeout http|request|network|outbound, no request|http without timeout]
- rules: python/running-loop
  terms: ['`get_running_loop`']
- rules: python/task-groups
  terms: ['`TaskGroup`', '`create_task_group`', structured concurrency]
- rules: rust/owned-tasks
  terms: [no detach|detached task|spawn, no fire forget, '`JoinHandle`', '`JoinSet`']
- rules: rust/bounded-channels
  terms: [bounded channel|queue]
- rules: rust/no-locks-across-await
  terms: [no hold|held lock|mutex|guard await, drop|release lock|mutex|guard before await]
- rules: javascript/no-floating-promises
  terms: [promise await|voided]
- rules: csharp/no-async-over-sync
  terms: [no wrap sync task, no async over sync]
- rules: csharp/private-locks
  terms: [lock private|dedicated object]
- rules: efcore/async-calls
  terms: [async EF]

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
- rules: general/temporary-files
  terms: [tempfile|tempdir|TempDir|tmpdir|GetTempPath temporary|temp|scratch, no hardcode tmp]
- rules: csharp/disposal
  terms: [dispose IDisposable|disposable|stream|resource]
- rules: dotnet/options
  terms: [config|settings option class|typed, '`IOptions`']
- rules: csharp/cached-serializer-options
  terms: [cache|reuse JsonSerializerOptions]
- rules: javascript/no-mutating-sort javascript/no-argument-mutation
  terms: [no mutate array, immutable array|data|update]
- rules: rust/no-needless-clones
  terms: [no clone / borrow|reference, no excessive|unnecessary clone]
- rules: rust/no-needless-collect
  terms: [no unnecessary|intermediate collect|collection]
- rules: python/no-queries-in-loops web-libraries/no-queries-in-loops
  terms: [no query per row|item|record, no query loop]
- rules: pandas/no-inplace
  terms: [no inplace]
- rules: torch/no-fixed-devices
  terms: [no hardcode device|cuda, device agnostic]
- rules: modules/url-api
  terms: ['`URLSearchParams`', no concatenate url]
- rules: general/no-local-hosts
  terms: [no hardcode localhost|port|host|url]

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
- rules: general/no-hardcoded-secrets
  terms: [no secret source|git, secret environment load|read]
- rules: python/no-pickle
  terms: [no unpickle]
- rules: modules/no-inner-html react/no-dangerous-html
  terms: [no inject|render raw|unsanitized|untrusted html, no XSS, sanitize html]
- rules: general/no-weak-hashes
  terms: [no weak|insecure hash|crypto]
- rules: python/verify-tls general/verify-tls
  terms: [no skip|swallow tls|ssl|certificate verification|validation]
- rules: general/constant-time-comparisons
  terms: [constant time comparison|compare, '`compare_digest`', '`timingSafeEqual`']
- rules: general/secure-random
  terms: [cryptographic|cryptographically|secure random|randomness]
- rules: python/secure-random
  terms: [cryptographic|cryptographically|secure random|randomness]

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
- rules: javascript/arrow-functions
  terms: [arrow function]
- rules: javascript/no-for-each
  terms: ['`for` `of` loop|iterate|iteration']
- rules: javascript/function-declarations
  terms: [no arrow / function export|toplevel|named]
- rules: typescript/no-private-keyword
  terms: [ECMAScript|native private field]
- rules: general/no-commented-out-code
  terms: [no commenting|comment out, no commented]
- rules: python/keyword-only-options
  terms: [parameter kwonly]
- rules: python/no-types-in-docstrings
  terms: [no repeat|duplicate type docstring]
- rules: csharp/no-this-qualifier
  terms: [no qualify `this`]
- rules: csharp/async-suffix
  terms: [suffix async]
- rules: csharp/no-goto
  terms: [no goto]
- rules: python/no-sphinx-markup
  terms: [no sphinx|rst|reStructuredText docstring, docstring markdown]
- rules: general/no-abbreviations
  terms: [no abbreviation|abbreviate|abbreviated, word variable name]
- rules: general/few-parameters
  terms: [no long|many|excessive parameter list|function]
- rules: pydantic/config-dict
  terms: ['`model_config`']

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
- rules: styles/class-helper
  terms: ['`cn`', '`clsx`', no concatenate class]
- rules: styles/no-arbitrary-values
  terms: [tailwind spacing|sizing scale, no pixel class]
- rules: styles/logical-properties
  terms: [RTL]
- rules: react/no-derived-state-effects
  terms:
    - no useEffect|effect unnecessary|overuse
    - useEffect|effect only sync|synchronize|external
    - derive|compute render
    - no useEffect useState
- rules: modules/no-browser-dialogs
  terms: [dialog|modal confirmation, toast notification|feedback]
- rules: react/no-inline-svg
  terms: [no paste|embed svg]
- rules: react/no-index-keys
  terms: [no index key]
- rules: csharp/resource-strings
  terms:
    - resx|resource|translate message|string|text userfacing|error
    - resx string|text|message
    - no hardcode userfacing|ui|error string|text|message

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
- rules: pytest/no-unittest
  terms: [pytest framework|runner]
- rules: pytest/monkeypatch-environment general/no-environment-changes
  terms: [no mutate environment test, monkeypatch environment]
- rules: pytest/mock-specs
  terms: [mock `spec`|autospec|create_autospec]
- rules: general/no-network-in-tests
  terms:
    - no test real|external service|network|api|internet
    - mock|stub network|http|external request|service test
    - test offline|hermetic
- rules: general/frozen-time
  terms: [freeze|fake|mock time|clock test, no real clock|time test]
- rules: general/no-fixed-ports
  terms: [no hardcode|fixed port test, ephemeral|random|free port]
- rules: general/whole-object-assertions
  terms: [compare|assert|equality entire|whole object|struct, no field one / compare|assert]
- rules: web-tests/exact-assertions general/exact-assertions
  terms: [assert|assertion|matcher exact|specific|precise]
- rules: rust/no-ok-assertions
  terms: [no assert is_ok|is_err]
- rules: web-tests/no-snapshots
  terms: [no snapshot / assertion]
- rules: web-tests/inline-snapshots
  terms: [inline snapshot, '`toMatchInlineSnapshot`']
- rules: web-tests/flat-tests
  terms: [flat test describe|file|structure, flat test without describe]
- rules: pytest/no-branches web-tests/no-conditional-assertions dotnet/no-branches-in-tests
  terms: [no branch|conditional|`if` test]
- rules: efcore/no-in-memory-provider
  terms: [no memory provider|database]
- rules: general/no-mock-libraries pytest/no-mocks
  terms: [no mock library|framework]
- rules: general/no-mock-libraries
  terms: [no mock / fake|real]
- rules: pytest/no-try-in-tests
  terms: [no `try` test]
