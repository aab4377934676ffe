# Practices that teams ask for in many words. Most are found by their key terms alone.

- id: general/no-sleeps-in-tests
  languages: [typescript, javascript, python, rust, csharp]
  confidence: likely
  checks:
    - forbid: {code: {any: [$_.waitForTimeout($$$), await sleep($_), {pattern: new Promise($_), regex: 'setTimeout\(.*, [1-9A-Z]'}]}, language: typescript}
      paths: ['*.{test,spec,cy,e2e}.*']
      bad: await new Promise((done) => setTimeout(done, 50))
      good: await waitFor(paid)
    - forbid: {code: {any: [time.sleep($_), asyncio.sleep($_), anyio.sleep($_)], not: {regex: '\(0\)'}}, language: python}
      paths: ['test_*.py', '*_test.py']
      bad: time.sleep(1)
      good: await asyncio.sleep(0)
    - forbid:
        code:
          name: '{std::thread,tokio::time}::sleep'
          inside: {kind: function_item, stopBy: end, follows: {regex: '^#\[(\w+::)?test\b', stopBy: {not: {kind: attribute_item}}}}
        language: rust
      bad: "#[test]\nfn pays() { std::thread::sleep(wait); }"
      good: "fn pay() { std::thread::sleep(wait); }"
    - forbid: {code: {any: [Thread.Sleep($_), Task.Delay($_)]}, language: csharp}
      paths: ['*Test{,s}.cs']
      bad: await Task.Delay(500);
      good: await paid.Task;
  wordings: [Tests must not sleep, No delays in tests]

- id: general/structured-logs
  languages: [typescript, javascript, python, rust]
  asks: ['(?:^|: |\b(?:use|prefer) )structured (?:log(?:ging)? |tracing )?fields']
  confidence: likely
  checks:
    - forbid: {text: '\b(log|logger)\.(debug|info|warn|error)\(\s*`[^`\n]*\$\{', language: typescript}
      tests: false
      bad: logger.info(`Paid ${id}`)
      good: logger.info("Paid", { id })
    - forbid: {text: '(?i)log(ger)?\.(debug|info|warning|error|exception)\(\s*f["'']', language: python}
      tests: false
      bad: log.info(f"Paid {number}")
      good: log.info("Paid", number=number)
    - forbid: {text: '\b(trace|debug|info|warn|error)!\(\s*"[^"\n]*\{', language: rust}
      tests: false
      bad: info!("paid {}", order);
      good: info!(%order, "paid");
  wordings: [Use structured logging]

- id: general/no-exit
  languages: [typescript, javascript, python, rust, csharp]
  confidence: likely
  checks:
    - {forbid: {name: sys.exit, language: python}, except: &entry-points ['**/{main,__main__,cli,Program}.*', '**/{bin,scripts}/**'], tests: false, bad: sys.exit(1), good: raise Stop()}
    - {forbid: {name: process.exit, language: typescript}, except: *entry-points, tests: false, bad: process.exit(1), good: throw new Stop()}
    - {forbid: {name: 'std::process::exit', language: rust}, except: *entry-points, tests: false, bad: 'std::process::exit(1);', good: return Err(stop);}
    - {forbid: {name: System.Environment.Exit, language: csharp}, except: *entry-points, tests: false, bad: Environment.Exit(1);, good: return 1;}
  wordings: [Never exit the process]

- id: general/results-not-exceptions
  languages: [typescript, csharp]
  confidence: likely
  checks:
    - forbid:
        code: {kind: throw_statement, regex: ^throw new, inside: {kind: method_declaration, stopBy: end, has: {field: returns, regex: '\b(Result|ErrorOr|Outcome)\b'}}, not: {regex: 'Unreachable|Argument'}}
        language: csharp
      tests: false
      bad: 'class Till { Result Pay() { throw new PayException(); } }'
      good: 'class Till { Result Pay() { return Result.Fail(); } }'
    - forbid:
        code: {kind: throw_statement, regex: ^throw new, inside: {stopBy: end, has: {field: return_type, regex: '\b(Result|ResultAsync|Either)<'}}}
        language: typescript
      tests: false
      bad: 'function pay(): Result<Cart> { throw new Error("No") }'
      good: 'function pay(): Result<Cart> { return err("No") }'
  wordings: [Return a `Result` instead of throwing, "Don't use exceptions for control flow"]

- id: general/lowercase-errors
  languages: [rust, python, typescript]
  confidence: likely
  checks:
    - forbid: {text: '(\b(bail|anyhow|eyre)!|#\[error|\.context|(raise|throw new) \w*(Error|Exception))\(\s*f?["''`][A-Z][a-z]+ '}
      tests: false
      bad: raise StockError("Out of stock")
      good: raise StockError("out of stock")
  wordings: [Error messages are lowercase]

- id: general/no-periods-in-errors
  languages: [rust, python, typescript, csharp]
  confidence: likely
  checks:
    - forbid: {text: '(\b(bail|anyhow|eyre)!|#\[error|\.context|(raise|throw new) \w*(Error|Exception))\(\s*[f$]?"[^"\n]*[^."\n]\."'}
      tests: false
      bad: raise StockError("out of stock.")
      good: raise StockError("out of stock")
  wordings: [Error messages must not end with a period]

- id: general/no-magic-strings
  languages: [typescript, python, csharp]
  confidence: likely
  checks:
    - forbid: {text: '(?i)\b\w*(state|status|role|kind|mode) [=!]==? ["''][a-z_]+["'']'}
      tests: false
      bad: status == "paid"
      good: status == Status.PAID
  wordings: [No magic strings]

- id: general/joined-paths
  languages: [typescript, javascript, python, csharp, rust]
  unless: ['\burls?\b']
  asks: ['\b(?:use|with|via) path\.(?:combine|join)\b.*']
  confidence: likely
  checks:
    - forbid: {text: '(?i)\b\w*(dir|directory|folder|root|path)\b( \+ @?["''](/|\\\\?)|\}/[\w${])'}
      allow: ['(?i).*(url|http|href|route|fetch).*']
      tests: false
      bad: file = folder + "/" + name
      good: file = join(folder, name)
  wordings: [Never hardcode path separators, Use `Path.Combine` for paths]

- id: general/monotonic-durations
  languages: [typescript, python, csharp, rust]
  confidence: likely
  checks:
    - forbid: {text: '\b(time\.time\(\)|Date\.now\(\)|DateTime\.(Utc)?Now|Utc::now\(\)) - _?(start|beg[iua]n|t0)|\b(start(ed)?(_time|Time)?|t0) = (time\.time\(\)|DateTime\.(Utc)?Now)'}
      tests: false
      bad: took = time.time() - start
      good: took = time.monotonic() - start
  wordings: [Use a monotonic clock for elapsed time]

- id: general/no-retry-loops
  languages: [python]
  confidence: likely
  checks:
    - forbid: {code: {kind: except_clause, regex: 'sleep\(', inside: {any: [{kind: for_statement}, {kind: while_statement}], stopBy: {kind: function_definition}}}}
      tests: false
      bad: "for _ in range(3):\n    try: pay()\n    except OSError: time.sleep(1)"
      good: retry(pay)
  wordings: ["Don't hand-roll retry loops"]

- id: python/no-import-effects
  languages: [python]
  confidence: likely
  checks:
    - forbid: {code: {kind: expression_statement, regex: '^[\w.]+\(', has: {kind: call}, inside: {kind: module}}}
      except: ['**/{__main__,main,setup,conftest}.py']
      tests: false
      bad: connect()
      good: 'def start(): connect()'
  wordings: [No side effects at import time]

- id: python/no-name-mangling
  languages: [python]
  bans: ['\b(?:double[- ]underscore )?name[- ]mangling', '\bdouble[- ]underscore (?:prefix\w*|attributes|names)']
  checks:
    - {forbid: {text: '\bself\.__\w*[a-z]\b'}, bad: self.__total, good: self._total}
  wordings: [Avoid name mangling]

- id: python/truthiness
  languages: [python]
  bans: ['\blen\(\w*\) ?(?:[=!]=|>) ?0']
  asks: ['\b(?:use|prefer|rely on) (?:implicit )?(?:truthiness|falsiness)\b.*']
  confidence: likely
  checks:
    - {forbid: {text: '\b(if|while) len\([\w.]+\) ([=!]=|>) 0:'}, bad: 'if len(rows) == 0: stop()', good: 'if not rows: stop()'}
  wordings: [Use truthiness to check for empty collections]

- id: python/message-variables
  languages: [python]
  bans: ['\b(?:string literals?|f-strings?) (?:directly )?in (?:raise\w*|exceptions?)\b.*']
  asks: ['\b(?:error|exception) messages?\b.{0,25}\bvariable\b.*']
  checks:
    - {forbid: {text: '^\s*raise \w+\(\s*f?["'']'}, tests: false, bad: raise Stop("No"), good: raise Stop(msg)}
  linters: [ruff EM101]
  wordings: [Assign error messages to a variable before raising]

- id: pytest/tests-assert
  languages: [python]
  asks: ['\b(?:every|each|all) tests?\b.{0,25}\bassert\w*(?: something)?$']
  confidence: likely
  checks:
    - forbid: {code: {pattern: 'def test_$NAME($$$)', not: {regex: '(?i)assert|raises|warns|expect|check|verify'}}}
      bad: 'def test_pays(): pay()'
      good: 'def test_pays(): assert pay()'
  wordings: [Every test must have an assertion]

- id: pytest/specific-raises
  languages: [python]
  bans: ['\bpytest\.raises\(Exception\)']
  checks:
    - {forbid: {code: 'pytest.raises(Exception, $$$)'}, bad: pytest.raises(Exception), good: pytest.raises(KeyError)}
  linters: [ruff B017]
  wordings: [Never use `pytest.raises(Exception)`]

- id: web-tests/no-internal-mocks
  languages: [typescript, javascript]
  confidence: likely
  checks:
    - {forbid: {text: '\b(vi|jest)\.mock\(\s*["''](\.|[@~]/)'}, bad: vi.mock("./cart"), good: vi.mock("stripe")}
  wordings: ["Don't mock internal modules"]

- id: web-tests/length-matcher
  languages: [typescript, javascript]
  asks: ['\b(?:use|prefer) \.?toHaveLength\b.*']
  checks:
    - forbid: {code: {any: [expect($_.length).toBe($_), expect($_.length).toEqual($_)]}}
      bad: expect(rows.length).toBe(2)
      good: expect(rows).toHaveLength(2)
  wordings: [Use `toHaveLength` for lengths]

- id: web-tests/strict-matcher
  languages: [typescript, javascript]
  asks: ['\b(?:use|prefer) \.?toStrictEqual\b.*']
  confidence: likely
  checks:
    - {forbid: {code: $_.toEqual($_)}, bad: expect(cart).toEqual(paid), good: expect(cart).toStrictEqual(paid)}
  wordings: [Use `toStrictEqual` for objects]

- id: react/stable-context-values
  languages: [typescript, javascript]
  confidence: likely
  checks:
    - forbid: {code: {kind: jsx_attribute, regex: '^value=\{[{\[]', inside: {regex: '^<[\w.]*(Provider|Context)\b'}}}
      tests: false
      bad: <Cart.Provider value={{ total }} />
      good: <Cart.Provider value={cart} />
  wordings: [Memoize context values]

- id: rust/error-sources
  languages: [rust]
  bans: ['\.?map_err\(\|_\|.*']
  confidence: likely
  checks:
    - {forbid: {text: '\.map_err\(\|_\w*\|'}, tests: false, bad: 'pay().map_err(|_| Stop)', good: 'pay().map_err(Stop::from)'}
  linters: [clippy map_err_ignore]
  wordings: [Preserve the source error]

- id: rust/newtype-ids
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {code: {any: [{kind: parameter}, {kind: field_declaration}], regex: '^(pub )?\w+_id: ([iu](32|64|size)|String|Uuid)$'}}
      tests: false
      bad: 'fn pay(order_id: i64) {}'
      good: 'fn pay(order_id: OrderId) {}'
  wordings: [Use newtypes for ids]

- id: rust/boolean-parameters
  languages: [rust]
  unless: ['options object|keyword']
  confidence: likely
  checks:
    - {forbid: {code: {kind: parameter, regex: ': bool$'}}, tests: false, bad: 'fn pay(refund: bool) {}', good: 'fn pay(kind: Kind) {}'}
  wordings: [Avoid bool parameters, Use enums instead of boolean parameters]
  other_wordings: [No boolean arguments; pass an options object]

- id: rust/self-type
  languages: [rust]
  confidence: likely
  checks:
    - forbid:
        code:
          kind: function_item
          has: {field: return_type, kind: type_identifier, pattern: $T}
          inside: {inside: {kind: impl_item, has: {field: type, kind: type_identifier, pattern: $T}}}
      bad: 'impl Till { fn new() -> Till { todo!() } }'
      good: 'impl Till { fn new() -> Self { todo!() } }'
  linters: [clippy use_self]
  wordings: [Use `Self` inside impl blocks]

- id: rust/no-needless-return
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {code: {kind: expression_statement, regex: '^return ', nthChild: {position: 1, reverse: true}, inside: {inside: {kind: function_item}}}}
      bad: 'fn total() -> u8 { return 1; }'
      good: 'fn total() -> u8 { 1 }'
  linters: [clippy needless_return]
  wordings: [Avoid needless `return`]

- id: rust/checked-arithmetic
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {code: {any: [{kind: binary_expression}, {kind: compound_assignment_expr}], regex: '^[a-z_][\w.]* [-+*]=? [a-z_][\w.]*$'}}
      tests: false
      bad: let total = price + tax;
      good: let total = price.checked_add(tax)?;
  linters: [clippy arithmetic_side_effects]
  wordings: [Use checked arithmetic]

- id: csharp/named-pragmas
  languages: [csharp]
  confidence: likely
  checks:
    - {forbid: {text: '^\s*#pragma warning disable[ \t\r]*(//.*)?$'}, bad: '#pragma warning disable', good: '#pragma warning disable CS1591'}
  wordings: [No blanket `#pragma warning disable`]

- id: csharp/justified-suppressions
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {code: {kind: attribute, regex: '^[\w.]*SuppressMessage', not: {regex: Justification}}}
      bad: '[SuppressMessage("Style", "A1")] class Till { }'
      good: '[SuppressMessage("Style", "A1", Justification = "Old")] class Till { }'
    - forbid: {text: '^\s*#pragma warning disable [\w, ]+\r?$'}
      allow: ['//.*\n\s*#pragma']
      bad: '#pragma warning disable CS1591'
      good: '#pragma warning disable CS1591 // It is generated.'
  wordings: [Suppressions need a justification]

- id: csharp/inner-exceptions
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {code: {pattern: throw new $_($_);, not: {regex: '\((e|ex|exception)\);$'}, inside: {kind: catch_clause, stopBy: end}}}
      bad: 'try { Pay(); } catch (IOException e) { throw new PayException("No"); }'
      good: 'try { Pay(); } catch (IOException e) { throw new PayException("No", e); }'
  wordings: [Preserve the inner exception]

- id: csharp/owned-tasks
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {code: {kind: expression_statement, regex: '^(_ = )?(Task\.Run|[\w.]+Async)\('}}
      tests: false
      bad: _ = PayAsync();
      good: await PayAsync();
  wordings: [No fire-and-forget tasks]

- id: csharp/no-static-state
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {code: {kind: field_declaration, regex: '^(\w+ )?static ', not: {regex: '^(\w+ )?static readonly '}}}
      tests: false
      bad: 'class Till { static int total; }'
      good: 'class Till { static readonly int Limit = 1; }'
  wordings: [No static mutable state]

- id: csharp/internal-types
  languages: [csharp]
  confidence: likely
  checks:
    - {forbid: {text: '^public (sealed |static |abstract |partial )*(class|record) '}, tests: false, bad: 'public class Till { }', good: 'internal class Till { }'}
  wordings: [Types are internal by default]

- id: csharp/typed-ids
  languages: [csharp]
  confidence: likely
  checks:
    - {forbid: {text: '\b(Guid|int|long|string) (\w+Id|id)[,)]|\bpublic (Guid|int|long|string) \w*Id \{'}, tests: false, bad: 'void Pay(Guid orderId)', good: 'void Pay(OrderId orderId)'}
  wordings: [Use strongly typed ids]

- id: csharp/date-time-offsets
  languages: [csharp]
  confidence: likely
  checks:
    - {forbid: {text: '\bDateTime\??( \w+ ?[{,);=]|\.(Utc)?Now\b)'}, tests: false, bad: 'DateTime PaidAt { get; }', good: 'DateTimeOffset PaidAt { get; }'}
  wordings: [Use `DateTimeOffset` for timestamps]

- id: csharp/no-linq
  languages: [csharp]
  bans: ['<use>LINQ<end>']
  confidence: likely
  checks:
    - {forbid: {text: '\.(Where|Select|SelectMany|OrderBy|GroupBy|Any|All|First|FirstOrDefault|Sum)\((static )?\(?\w+\)? =>'}, tests: false, bad: rows.Where(row => row.Paid), good: 'foreach (var row in rows) { }'}
    - {forbid: {import: System.Linq}, tests: false, bad: using System.Linq;, good: using System.Text;}
  wordings: [No LINQ in hot paths]

- id: dotnet/injected-services
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {text: '\bnew \w+(Service|Repository|DbContext)\('}
      except: ['**/Program.cs', '*{Extensions,Factory}.cs']
      tests: false
      bad: var orders = new OrderService();
      good: 'class Till(IOrderService orders) { }'
  wordings: [Never instantiate services directly]

- id: general/no-message-matching
  languages: [typescript, javascript, rust, csharp]
  confidence: likely
  checks:
    - forbid: {text: '\b(e|ex|err|error|exception)\)?\??\.([mM]essage\??|to_string\(\))(\.(includes|[cC]ontains|[sS]tarts_?[wW]ith|match)\(| ===? ["\''])'}
      tests: false
      bad: if (error.message.includes("gone")) stop()
      good: if (error.code === 410) stop()
  wordings: [Don't match on error messages]

- id: general/logged-exceptions
  languages: [csharp, typescript]
  confidence: likely
  checks:
    - forbid: {text: '(?i)\blog(ger)?\.(log)?(error|warn|warning)\((e|ex|err|error)\.message\)'}
      tests: false
      bad: logger.LogError(ex.Message);
      good: 'logger.LogError(ex, "Not paid");'
  wordings: [Pass the exception object to the logger]

- id: general/no-stubs
  languages: [python, typescript, csharp]
  confidence: likely
  checks:
    - forbid: {text: '\bthrow new (NotImplementedException|Error\(["\''](?i:not (yet )?implemented|todo))|^def \w+\(.*:\s+raise NotImplementedError'}
      tests: false
      bad: throw new NotImplementedException();
      good: return total;
  wordings: [No placeholder implementations]

- id: general/exact-money
  languages: [python, rust, typescript, csharp]
  confidence: likely
  checks:
    - forbid: {text: '(?i)\b\w*(price|amount|cost|balance|fee)\w*: (float|f32|f64)\b|\b(parseFloat|float)\([\w.]*(price|amount|cost|balance)|\b(float|double)\?? \w*(price|amount|cost|balance)\b'}
      tests: false
      bad: 'price: float'
      good: 'price: Decimal'
  wordings: [Never use floats for money]

- id: general/duration-types
  languages: [rust, csharp]
  confidence: likely
  checks:
    - forbid: {text: '\b\w+_(ms|secs|millis|seconds): [iu]\d+|\b(int|long) \w+(Ms|Seconds|Milliseconds)\b'}
      tests: false
      bad: 'fn wait(timeout_ms: u64) {}'
      good: 'fn wait(timeout: Duration) {}'
  wordings: [Use `Duration` for timeouts]

- id: general/request-timeouts
  languages: [typescript, javascript, rust]
  confidence: likely
  checks:
    - forbid: {code: {pattern: fetch($$$), not: {regex: signal}}, language: typescript}
      tests: false
      bad: await fetch(url)
      good: 'await fetch(url, { signal })'
    - forbid: {code: {any: ['reqwest::Client::new()', 'reqwest::get($_)']}, language: rust}
      tests: false
      bad: 'reqwest::Client::new()'
      good: 'Client::builder().timeout(limit).build()'
  wordings: [Network requests need a timeout]

- id: general/temporary-files
  languages: [python, rust, typescript, csharp]
  confidence: likely
  checks:
    - {forbid: {text: '["\''`]/tmp/|\benv::temp_dir\(\)'}, bad: open("/tmp/cart"), good: open(folder / "cart")}
  wordings: [Use `tempfile` for temporary files]

- id: general/no-local-hosts
  languages: [typescript, javascript, python, rust, csharp]
  confidence: likely
  checks:
    - forbid: {text: '["\''`](https?://|wss?://)?(localhost|127\.0\.0\.1):[1-9]\d+'}
      tests: false
      bad: 'connect("localhost:8080")'
      good: connect(settings.host)
  wordings: [Never hardcode localhost]

- id: general/verify-tls
  languages: [typescript, javascript, rust, csharp]
  confidence: likely
  checks:
    - forbid: {text: 'rejectUnauthorized: false|danger_accept_invalid_\w+\(true\)|DangerousAcceptAnyServerCertificateValidator|ValidationCallback \+?= .*=> true'}
      tests: false
      bad: '{ rejectUnauthorized: false }'
      good: '{ ca: bundle }'
  wordings: [Never disable certificate validation]

- id: general/constant-time-comparisons
  languages: [python, typescript, rust, csharp]
  confidence: likely
  checks:
    - forbid: {text: '(?i)\b\w*(signature|token|secret|digest|api_?key) [=!]==? (expected|provided|stored|computed|[\w.]*(signature|token|secret|digest|key)\b)'}
      tests: false
      bad: signature == expected
      good: 'compare_digest(signature, expected)'
  wordings: [Compare secrets in constant time]

- id: general/secure-random
  languages: [typescript, javascript, csharp]
  confidence: likely
  checks:
    - forbid: {text: 'Math\.random\(\)\.toString|(?i:token|secret|nonce|password)\w* = .*(Math\.random|new Random|Random\.Shared)'}
      tests: false
      bad: const token = Math.random()
      good: const token = crypto.randomUUID()
  wordings: [Use cryptographically secure randomness]

- id: general/no-abbreviations
  languages: [python, rust, csharp]
  unless: ['\b(?:acronyms?|capital\w*|commit|prose|docs?)\b']
  confidence: likely
  checks:
    - forbid: {text: '\b(let|var)( mut)? (btn|usr|cfg|mgr|tmp|cnt|arr|val|resp|req|idx|[a-hl-w]) =|^\s+(usr|cfg|mgr|tmp|cnt|arr|val|resp) = '}
      tests: false
      bad: let cfg = load();
      good: let settings = load();
  wordings: [No abbreviations in names]

- id: general/few-parameters
  languages: [python, rust, csharp, typescript]
  confidence: likely
  checks:
    - forbid: {text: '\b(def|fn|function|void|Task(<\w+>)?) \w+\(([^,()*]+,){6,}[^,()]*\w'}
      tests: false
      bad: 'def pay(a, b, c, d, e, f, g): ...'
      good: 'def pay(order): ...'
  wordings: [Avoid long parameter lists]

- id: general/no-environment-changes
  languages: [rust, csharp, typescript]
  confidence: likely
  checks:
    - forbid: {name: 'std::env::{set_var,remove_var}', language: rust}
      bad: 'std::env::set_var("PORT", "1");'
      good: settings.port = 1;
    - forbid: {name: System.Environment.SetEnvironmentVariable, language: csharp}
      bad: 'Environment.SetEnvironmentVariable("PORT", "1");'
      good: settings.Port = 1;
    - {forbid: {code: process.env.$_ = $_, language: typescript}, bad: process.env.PORT = "1", good: 'vi.stubEnv("PORT", "1")'}
  wordings: [Never mutate the environment in tests]

- id: general/no-network-in-tests
  languages: [typescript, javascript, python, rust, csharp]
  confidence: likely
  checks:
    - forbid: {text: '\b(fetch|get|post|urlopen|GetAsync|GetStringAsync)\(\s*["\''`]https?://[\w.-]+'}
      allow: [localhost|127\.0|example\.|testserver|\.test\b|(mock|respx|http|responses|rest)\w*\.(get|post)]
      paths: ['*.{test,spec}.*', test_*.py, '*_test.py', '*Test{,s}.cs', '**/tests/**/*.rs']
      bad: 'await fetch("https://shop.dev")'
      good: await fetch(server.url)
  wordings: [Mock network requests in tests]

- id: general/frozen-time
  languages: [python, typescript]
  confidence: likely
  checks:
    - forbid: {text: '\b(datetime\.(utc)?now|time\.time|Date\.now)\('}
      paths: ['*.{test,spec}.*', test_*.py, '*_test.py']
      bad: at = datetime.now()
      good: at = FIXED
  wordings: [Freeze time in tests]

- id: general/no-fixed-ports
  languages: [rust, python, typescript, csharp]
  bans: ['\b(?:(?:listen|bind) (?:on|to) )?(?:an? )?(?:fixed|hard-?coded) ports?(?: numbers?)?']
  confidence: likely
  checks:
    - forbid: {text: '\b([bB]ind|[lL]isten)\(\(?\s*("[\w.]*(:|", ))?[1-9]\d{3}'}
      bad: 'bind("127.0.0.1:8080")'
      good: 'bind("127.0.0.1:0")'
  wordings: [Never hardcode ports in tests]

- id: general/whole-object-assertions
  languages: [rust, typescript, python]
  confidence: likely
  checks:
    - forbid: {text: '^(\s*(assert_eq!\(|expect\(|assert )\w+\.\w+(,|\)\.to(Be|Equal)\(| ==).*\n){2}|(assert_eq!\(\w+\.\w+,[^;]*; ){2}'}
      bad: "assert cart.total == 1\nassert cart.tax == 2\n"
      good: "assert cart == paid\n"
  wordings: [Assert on whole objects]

- id: general/exact-assertions
  languages: [csharp, rust, python]
  confidence: likely
  checks:
    - forbid: {text: '\b(Assert\.(Is)?True|assertTrue|assert!)\([\w.()]+ [=!]= '}
      bad: Assert.True(total == 1);
      good: 'Assert.Equal(1, total);'
  wordings: [Use the most specific assertion]

- id: general/no-mock-libraries
  languages: [csharp, rust]
  confidence: likely
  checks:
    - forbid: {text: '\bnew Mock<|\bSubstitute\.For<|\bA\.Fake<|\bmockall\b|#\[automock'}
      bad: var bank = new Mock<IBank>();
      good: var bank = new FakeBank();
  wordings: [Do not use mocking frameworks]

- id: general/kebab-case-flags
  languages: [typescript, javascript, python, csharp]
  asks: ['\b(?:flag|(?:cli|command[- ]line) option)(?:s| names):? (?:\w+ ){0,3}kebab[- ]case.*', '\bkebab[- ]case for (?:all )?(?:long |cli |multi-word )*(?:flag|option)(?:s| names).*']
  bans: ['\b(?:camel|snake_)case (?:for|in) (?:cli )?(?:flag|option)(?:s| names)']
  unless: ['\bfeature[- ]flag']
  confidence: likely
  checks:
    - forbid: {text: '(?:[oO]ption|add_argument|Option<.+>)\(\s*["''](?:-\w\W+)?--[a-z-]+[A-Z_]'}
      bad: 'option("--dryRun")'
      good: 'option("--dry-run")'
  wordings: [Flag names are kebab-case, Use kebab-case for option names]
  other_wordings: [Feature flags are kebab-case]

- id: general/kebab-case-commands
  languages: [typescript, javascript, python]
  asks: ['\b(?:sub)?command names:? (?:\w+ ){0,3}kebab[- ]case.*', '\bkebab[- ]case for (?:all )?(?:cli )?(?:sub)?command(?:s| names)\b.*']
  bans: ['\b(?:camel|snake_)case (?:for|in) (?:cli )?(?:sub)?command(?:s| names)']
  confidence: likely
  checks:
    - forbid: {text: '\.(?:command|add_parser)\(\s*["''][a-z-]+[A-Z_]'}
      bad: 'cli.command("showAll")'
      good: 'cli.command("show-all")'
  wordings: [Use kebab-case for command names, "Don't use camelCase for command names"]
