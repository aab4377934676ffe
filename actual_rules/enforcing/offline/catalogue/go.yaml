# Go.

- id: go/no-panics
  languages: [go]
  bans: ['(?<![\w.])panic(?:s|king|\(\))?(?![\w!])(?: for (?:normal |expected )?error\w*(?: handling)?)?']
  checks:
    - {forbid: {code: panic($_)}, tests: false, bad: panic(err), good: return err}
  wordings: ["Never panic in library code", "Return errors instead of panicking"]

- id: go/wrapped-errors
  languages: [go]
  asks: ['%w\b', '\bwrap (?:all )?errors\b']
  checks:
    - forbid: {text: 'fmt\.Errorf\("[^"\n]*%[vs]",.*\berr(\.Error\(\))?\)'}
      allow: ['%w']
      partial: true
      bad: 'fmt.Errorf("pay: %v", err)'
      good: 'fmt.Errorf("pay: %w", err)'
  linters: [golangci errorlint]
  wordings: ["Wrap errors with `%w`"]

- id: go/errors-is
  languages: [go]
  asks: ['\b(?:use|with|prefer) errors\.(?:Is|As)\b']
  checks:
    - {forbid: {text: '\berr [=!]= (\w+\.)?Err[A-Z]\w*|\berr\.\(\*?[A-Za-z.]*Error\)'}, bad: err == ErrNoStock, good: "errors.Is(err, ErrNoStock)"}
  linters: [golangci errorlint]
  wordings: ["Compare errors with `errors.Is`"]

- id: go/checked-errors
  languages: [go]
  bans: ['\b(?:ignore|discard|swallow) (?:returned )?errors?(?: with _)?']
  asks: ['\b(?:always (?:check|handle)|(?:check|handle) (?:all|every)) errors?\b']
  confidence: likely
  checks:
    - {forbid: {text: '^\s*(\w+, _ :?=|_ =) [\w.]+\('}, tests: false, partial: true, bad: "port, _ := parse(text)", good: "port, err := parse(text)"}
  wordings: ["Never ignore errors"]

- id: go/error-strings
  languages: [go]
  asks: ['\berror (?:strings|messages)\b.{0,30}\blower-?case']
  checks:
    - {forbid: {text: '(errors\.New|fmt\.Errorf)\("[A-Z][a-z]+ '}, partial: true, bad: errors.New("No stock"), good: errors.New("no stock")}
  wordings: ["Error messages start in lowercase"]

- id: go/any
  languages: [go]
  bans: ['\binterface\{\}']
  checks:
    - {forbid: {text: '^[^/\n]*\binterface\{\}'}, bad: "var value interface{}", good: var value any}
  wordings: ["Use `any` instead of `interface{}`"]

- id: go/no-init
  languages: [go]
  bans: ['(?<!\w)init(?:\(\)(?: functions?)?| functions?)']
  checks:
    - {forbid: {text: '^func init\(\)'}, bad: "func init() {}", good: "func setUp() {}"}
  linters: [golangci gochecknoinits]
  wordings: ["Avoid `init()` functions"]

- id: go/context-first
  languages: [go]
  asks: ['\b(?:context(?:\.Context)?|ctx)\b.{0,30}\bfirst (?:param|arg)']
  checks:
    - {forbid: {text: '^func .*\w\(\w+ [^,()]+, ([^()]*, )?\w+ context\.Context'}, allow: ['testing\.'], partial: true, bad: "func Pay(id int, ctx context.Context) {}", good: "func Pay(ctx context.Context, id int) {}"}
  wordings: ["Pass `context.Context` as the first parameter"]

- id: go/no-stored-context
  languages: [go]
  bans: ['\b(?:store|keep|put) (?:a )?context(?:s|\.Context)? in (?:a )?structs?(?: fields?)?']
  checks:
    - {forbid: {code: {kind: field_declaration, regex: 'context\.Context$'}}, bad: "type Till struct { ctx context.Context }", good: "type Till struct { id int }"}
  linters: [golangci containedctx]
  wordings: ["Never store a context in a struct"]

- id: go/structured-logger
  languages: [go]
  asks: ['\buse (?:log/)?(?:slog|zap|zerolog|logrus)\b', '\buse structured logging']
  confidence: likely
  checks:
    - {forbid: {name: "{fmt,log}.{Print,Printf,Println}"}, tests: false, partial: true, bad: log.Printf("paid"), good: slog.Info("paid")}
  wordings: ["Use `slog` for logging"]

- id: go/no-dot-imports
  languages: [go]
  bans: ['\bdot[- ]imports?']
  checks:
    - {forbid: {text: '^(import |\t)\. "'}, bad: import . "fmt", good: import "fmt"}
  wordings: ["No dot imports"]

- id: go/no-naked-returns
  languages: [go]
  bans: ['\b(?:naked|bare) returns?']
  checks:
    - forbid: {code: {kind: return_statement, regex: ^return$, inside: {has: {field: result, kind: parameter_list}, stopBy: {kind: func_literal}}}}
      bad: "func total() (n int) { return }"
      good: "func total() (n int) { return n }"
  wordings: ["Avoid naked returns"]

- id: go/no-testify
  languages: [go]
  bans: ['\btestify\b(?!/)', '\bassertion libraries']
  checks:
    - {forbid: {text: '"github\.com/stretchr/testify'}, bad: import "github.com/stretchr/testify/assert", good: import "testing"}
  wordings: ["Don't use testify"]
