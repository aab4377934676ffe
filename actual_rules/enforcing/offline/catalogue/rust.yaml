# Rust: the language, its usual crates and Cargo.

- id: rust/no-unwrap
  languages: [rust]
  bans: ['\.?\bunwrap(?:s|ping)?\b(?! `?(?-i:[A-Z]))(?:\(\))?(?: calls?)?']
  asks: ['(?:^|: |\b(?:use|prefer) )(?:the )?\? (?:operator )?(?:for|to) (?:error )?propagat\w+', '\bpropagate errors (?:with|using|via) (?:the )?\?', '\b(?:use|prefer) \.?expect\S* with (?:a )?(?:\w+ )?message', '\bprefer \? to \.?unwrap.*']
  unless: ['\block\b|mutex']
  checks:
    - forbid: {code: $_.unwrap()}
      tests: false
      bad: let port = text.parse().unwrap();
      good: let port = text.parse()?;
  linters: [clippy unwrap_used]
  wordings: ["Never `unwrap()` in production code", "Avoid unwrap", "Prefer `?` over `.unwrap()`", "Propagate errors with `?`"]
  other_wordings: ["Avoid `unwrap_or_default()`"]

- id: rust/no-expect
  languages: [rust]
  bans: ['(?<!#\[)\.?\bexpect\([^)]*\)', '`\.?expect`', '\bunwrap ?(?:/|or|and|,) ?expect\b']
  checks:
    - forbid: {code: $_.expect($_)}
      tests: false
      bad: let port = text.parse().expect("a port");
      good: let port = text.parse()?;
  linters: [clippy expect_used]
  wordings: ["No `unwrap()` or `expect()` in library code", "Avoid unwrap/expect"]
  other_wordings: ["Don't expect the file to exist"]

- id: rust/no-panics
  languages: [rust]
  bans: ['(?<![_\w])panic(?:s|king)?\b(?!!|::)', '\b(?:functions|methods|code|anything|patterns) that (?:can |may |could )?panics?']
  checks:
    - forbid: {code: {any: [panic!($$$), todo!($$$), unimplemented!($$$), $_.unwrap()]}}
      tests: false
      partial: true
      bad: panic!("no stock");
      good: return Err(Error::NoStock);
    - forbid: {code: {any: [$_.expect($_), unreachable!($$$)]}}
      tests: false
      advisory: true
      partial: true
      bad: text.parse().expect("a port");
      good: text.parse()?;
  wordings: ["Never panic in library code", "Return `Result` instead of panicking", "No panics"]

- id: rust/no-panic-macro
  languages: [rust]
  bans: ['\bpanic!(?:\([^)]*\))?']
  checks:
    - forbid: {code: panic!($$$)}
      tests: false
      bad: panic!("no stock");
      good: return Err(Error::NoStock);
  linters: [clippy panic]
  wordings: ["Don't use `panic!`"]

- id: rust/no-placeholders
  languages: [rust]
  bans: ['\b(?:todo|unimplemented)!(?:\(\))?', '\b(?:placeholder|stub) (?:implementations?|code)']
  checks:
    - forbid: {code: {any: [todo!($$$), unimplemented!($$$)]}}
      tests: false
      bad: todo!()
      good: pay(order)
  wordings: ["No `todo!()` or `unimplemented!()`"]

- id: rust/no-indexing
  languages: [rust]
  bans: ['\b(?:direct|unchecked|raw|slice|array|panicking) indexing']
  confidence: likely
  checks:
    - forbid: {code: {kind: index_expression}}
      tests: false
      bad: let first = rows[0];
      good: let first = rows.get(0);
  linters: [clippy indexing_slicing]
  wordings: ["Use `.get()` instead of direct indexing"]

- id: rust/no-discarded-results
  languages: [rust]
  bans:
    - '\b(?:silently )?(?:discard|ignore|swallow|drop)(?:ing)? (?:errors?|results?)\b(?: silently)?(?: with let _ ?=.*)?'
    - '\blet _ ?=.*'
    - '\b(?:silently )?(?:discard|ignore|drop) (?:an? )?Results?(?: values?)?$'
  checks:
    - forbid: {code: {pattern: let _ = $CALL;, constraints: {CALL: {any: [{kind: call_expression}, {kind: await_expression}]}}}}
      tests: false
      partial: true
      bad: let _ = file.flush();
      good: file.flush()?;
    - forbid: {code: {pattern: $_.ok();}}
      tests: false
      advisory: true
      partial: true
      bad: file.flush().ok();
      good: let port = text.parse().ok();
  wordings:
    - "Never silently discard errors with `let _ =`"
    - "Don't swallow errors"
    - "Don't silently discard a `Result`"

- id: rust/no-unsafe
  languages: [rust]
  bans: ['`unsafe`(?: code| blocks?| rust)?', '\bunsafe(?: code| blocks?| rust|$)']
  asks: ['\bforbid\(unsafe_code\)', '\bsafe rust only']
  unless: ['safety|without|undocumented|comment']
  checks:
    - forbid: {code: {any: [{kind: unsafe_block}, {kind: function_modifiers}, {kind: impl_item}], regex: '^unsafe\b'}}
      bad: let byte = unsafe { *pointer };
      good: let byte = bytes[0];
  wordings: ["No `unsafe`", "Unsafe code is forbidden"]
  other_wordings: ["No `unsafe` without a SAFETY comment"]

- id: rust/safety-comments
  languages: [rust]
  bans: ['\bunsafe(?: code| blocks?)? without .*(?:safety|comment|document|justif).*', '\bundocumented unsafe']
  asks: ['\bunsafe\b.{0,60}(?:\bsafety:?\b.{0,12}(?:comment|explanation)|// ?safety|\bcomment)', '(?:// ?safety|\bsafety comment).{0,50}\bunsafe\b.*', '\bdocument (?:all |every )?unsafe', '\bunsafe (?:blocks?|code)\b.{0,20}\b(?:documented|justified)']
  checks:
    - forbid:
        code:
          kind: unsafe_block
          regex: ^unsafe
          not: {any: [{regex: (?i)safety}, {matches: explained}, {inside: {matches: explained, stopBy: {kind: function_item}}}]}
          utils:
            explained: {follows: {kind: line_comment, regex: (?i)safety, stopBy: {not: {any: [{kind: line_comment}, {kind: attribute_item}]}}}}
      bad: let byte = unsafe { *pointer };
      good: "// SAFETY: the caller owns it,\n// so it is valid.\nlet byte = unsafe { *pointer };"
  linters: [clippy undocumented_unsafe_blocks]
  wordings: ["Every `unsafe` block needs a `// SAFETY:` comment", "No `unsafe` without a SAFETY comment"]

- id: rust/no-println
  languages: [rust]
  bans:
    - '(?<![\w.])e?print(?:ln!?|!)(?:\(\))?(?: ?(?:/|,|or|and) ?e?print(?:ln)?!?(?:\(\))?)*'
    - '\bprint (?:statements|debugging|macros)'
    - '\bprint (?:directly )?to stdout$'
  unless: ['\b(?:use|prefer) `?eprintln\S* (?:\w+ ){0,3}(?:instead|not|rather|over)\b', '^(?!.*\bprint).*eprintln']
  checks:
    - &printing
      forbid: {code: {any: [println!($$$), eprintln!($$$), print!($$$), eprint!($$$)]}}
      except: ["**/build.rs", "**/examples/**"]
      tests: false
      bad: println!("paid");
      good: info!("paid");
  wordings:
    - "Use `tracing`, not `println!`"
    - "No println!/eprintln! in library code"
    - "Never use `println!` or `eprintln!`"
    - "Don't print to stdout"
  other_wordings: ["Use `eprintln!` instead of `println!`"]

- id: rust/use-a-logger
  languages: [rust]
  asks: ['\buse (?:the )?(?:tracing|log)(?: crate| macros)?(?: for (?:all )?(?:\w+ )?(?:logging|logs|diagnostics|output)|: .*)', '\blogging: (?:use )?tracing\b', '\buse (?:the )?tracing(?: crate| macros)?$', '\buse (?:the )?tracing(?:::\S+| crate| macros)']
  unless: [println]
  confidence: likely
  checks: [*printing]
  wordings: ["Use `tracing` for logging"]

- id: rust/tracing-not-log
  languages: [rust]
  bans: ['`log`(?: crate)?', '\b(?:the )?log crate']
  asks: ['\buse (?:the )?tracing(?: crate| macros)?(?: for (?:all )?(?:\w+ )?(?:logging|logs|diagnostics)|: .*|$)']
  checks:
    - forbid: {name: "log::{trace,debug,info,warn,error}"}
      partial: true
      bad: log::info!("paid");
      good: tracing::info!("paid");
  wordings: ["Use `tracing` rather than the `log` crate"]

- id: rust/no-dbg
  languages: [rust]
  bans: ['\bdbg!(?:\(\))?', '\bdebug (?:prints|statements|macros)']
  checks:
    - forbid: {code: dbg!($$$)}
      bad: dbg!(order);
      good: debug!(?order);
  linters: [clippy dbg_macro]
  wordings: ["Never commit `dbg!`"]

- id: rust/inline-format-arguments
  languages: [rust]
  bans: ['\bpositional (?:format )?(?:arg\w+|placeholders) in format\w*!?(?: strings)?', '\b(?:format|println)!\("[^"]*\{\}[^"]*", ?\w+\)']
  asks: ['\binlined? (?:the )?(?:format(?:ting)?!? (?:string )?(?:arg|var|capture|param)\w*|(?:variables?|arg\w+) (?:in|into) (?:format|\{\}))', '\bformat!?.{0,40}\binline (?:the )?(?:variables|arg\w+).*', '\buninlined_format_args', '\bvariables? directly in (?:the )?format', '\bcaptured? (?:identifiers|variables) in format']
  checks:
    - forbid: {text: '\b(format|e?print(ln)?|write(ln)?|panic|bail|anyhow|trace|debug|info|warn|error)!\(\s*(\w+,\s*)?"[^"\n]*\{(:[^}"]*)?\}[^"\n]*"(,\s*[a-z_]\w*)+,?\s*\)'}
      bad: format!("Order {}", number)
      good: format!("Order {number}")
  linters: [clippy uninlined_format_args]
  wordings: ["Inline format arguments", "Always inline variables in format strings"]

- id: rust/no-glob-imports
  languages: [rust]
  bans: ['\b(?:wildcard|glob|star) (?:imports?|use\b(?: statements)?)', '\buse (?!super)\w+::\*']
  checks:
    - forbid: {text: '^\s*(pub(\(\w+\))? )?use [\w:]+::\*;'}
      allow: ['(prelude|super)::\*']
      tests: false
      bad: use crate::orders::*;
      good: use crate::orders::Order;
  linters: [clippy wildcard_imports]
  wordings: ["No glob imports", "Avoid wildcard imports"]

- id: rust/imports-at-top
  languages: [rust]
  bans: ['\b(?:inline|local|function[- ](?:level|local|scoped?)) (?:imports?|use (?:statements|declarations))', '\b(?:imports?|use (?:statements?|declarations?)) (?:inside|within|in) (?:an? )?functions?(?: bod(?:y|ies))?', '`use` (?:inside|within|in) (?:an? )?functions?(?: bod(?:y|ies))?']
  asks: ['\b(?:imports?|use (?:statements?|declarations?))\b:?(?: [\w-]+){0,4} (?:at|to) (?:the )?(?:top\b|(?:module|file)[- ](?:level|scope))', '(?:^|: |\b(?:use|prefer) )(?:module|top)[- ]level imports']
  checks:
    - forbid: {code: {kind: use_declaration, inside: {kind: block}, not: {follows: {kind: attribute_item}}}}
      bad: "fn load() { use std::fs; }"
      good: "mod store { use std::fs; }"
  wordings: ["Put `use` statements at the top of the file", "No imports inside functions"]

- id: rust/crate-not-super
  languages: [rust]
  bans: ['`(?:use )?super(?:::\*?)?`(?: imports| paths)?', '\bsuper::(?!\w)']
  asks: ['\b(?:use|prefer) (?:absolute )?crate:: (?:paths|imports)']
  checks:
    - forbid: {text: '^(pub(\(\w+\))? )?use super::'}
      tests: false
      bad: use super::Order;
      good: use crate::orders::Order;
  wordings: ["Prefer `crate::` over `super::`"]

- id: rust/no-qualified-paths
  languages: [rust]
  bans: ['\b(?:inline )?fully[- ]qualified (?:paths|names|types)(?: inline| in (?:code|function bodies|signatures))?']
  confidence: likely
  checks:
    - forbid: {code: {any: [{kind: scoped_identifier}, {kind: scoped_type_identifier}], regex: '^(std|crate)(::[a-z_]+)+::\w+$', not: {inside: {kind: scoped_identifier, regex: '::[a-z_]+::\w+$'}}, inside: {kind: function_item, stopBy: {kind: use_declaration}}}}
      bad: "fn load() { std::collections::HashMap::new(); }"
      good: "fn load() { HashMap::new(); }"
  wordings: ["Import types instead of using fully qualified paths"]

- id: rust/no-mod-rs
  languages: [rust]
  bans: ['(?:\bfiles (?:with|named|called) )?(?:\w+/)*\bmod\.rs\b(?: files?| paths)?']
  unless: ['\b(?:logic|code|in `?mod\.rs)\b']
  checks:
    - forbid: {path: "**/mod.rs", change: [added]}
      except: ["**/tests/**"]
      bad: src/orders/mod.rs
      good: src/orders.rs
  linters: [clippy mod_module_files]
  wordings: ["Never create `mod.rs` files", "Use `foo.rs` instead of `foo/mod.rs`"]

- id: rust/expect-not-allow
  languages: [rust]
  bans: ['#\[allow(?:\((?:\.\.\.|…|clippy::(?:\.\.\.|\*))?\))?\](?: attributes?)?(?: to (?:silence|suppress) [\w ]+)?', '\b(?:suppress|silence)(?:ing)? (?:clippy|compiler|lint)\w*(?: (?:warnings|lints))?', '^(?:allowing|suppressing|silencing) them$']
  unless: ['without|justif|reason|comment', '^(?!.*(?:clippy|allow\b|lint|warning)).*']
  checks:
    - forbid: {text: '^\s*#!?\[allow\('}
      bad: "#[allow(clippy::too_many_lines)]"
      good: "#[derive(Debug)]"
  linters: [clippy allow_attributes]
  wordings: ["Use `#[expect(...)]` instead of `#[allow(...)]`", "Don't silence clippy warnings"]

- id: rust/no-allowed-dead-code
  languages: [rust]
  bans: ['(?:#!?\[)?allow\((?:dead_code|unused\w*)\)\]?(?: to (?:silence|suppress|hide) [\w ]+)?', '^(?:leave |keep )?(?:dead|unused) code$']
  checks:
    - forbid: {text: '^\s*#!?\[allow\([^)]*\b(dead_code|unused\w*)'}
      partial: true
      bad: "#[allow(dead_code)]"
      good: "#[derive(Debug)]"
  wordings: ["Never add `#[allow(dead_code)]`", "No dead code"]

- id: rust/explained-allows
  languages: [rust]
  bans: ['(?:#\[allow\S*|\b(?:suppress|silence) (?:clippy|lint)[\w ]*?) without .*']
  asks: ['#\[allow\b.{0,50}\b(?:reason|comment|justif)']
  checks:
    - forbid: {code: {kind: attribute_item, regex: '^#\[allow\(', not: {any: [{regex: reason}, {follows: {kind: line_comment, regex: '^//[^/]'}}, {precedes: {kind: line_comment}}]}}}
      bad: "#[allow(dead_code)]\nfn pay() {}"
      good: "// Only Windows calls it.\n#[allow(dead_code)]\nfn pay() {}"
  wordings: ["Every `#[allow(...)]` needs a comment", "Never suppress lints without a reason"]

- id: rust/no-crate-wide-allows
  languages: [rust]
  bans: ['#!\[allow\S*', '\b(?:crate|module)-(?:wide|level) (?:allows?|suppressions?)']
  checks:
    - forbid: {text: '^#!\[allow\('}
      bad: "#![allow(unused)]"
      good: "#[allow(unused)]"
  wordings: ["Avoid crate-wide `#![allow(...)]`"]

- id: rust/documented-items
  languages: [rust]
  asks: ['\b(?:all|every|each)\b.{0,12}\b(?:public|pub)\b.{0,50}(?:\bdoc(?:umentation)?[- ]?comments?|\bdocumented|\bdocumentation|\bdocs\b|\brustdoc|///)', '(?:\bdocument\b|\bdoc[- ]?comments?|\brustdoc|///).{0,35}\b(?:public|pub) (?:items?|apis?|functions?|types?|fn)', '\bpublic (?:items|apis?|functions)\b.{0,25}\b(?:have|need|require|be|get) (?:\S+ )?(?:doc|rustdoc)']
  unless: ['\b[jt]sdoc', '\bdocstring']
  checks:
    - forbid:
        code:
          any: [{kind: function_item}, {kind: struct_item}, {kind: enum_item}, {kind: trait_item}]
          regex: '^pub '
          not: {follows: {regex: '^(///|/\*\*|#\[doc)', stopBy: {not: {any: [{kind: attribute_item}, {kind: line_comment}]}}}}
      tests: false
      partial: true
      bad: pub struct Order;
      good: "/// What was bought.\n#[derive(Debug)]\npub struct Order;"
  wordings: ["All public items must have doc comments", "Document all public APIs"]

- id: rust/documented-errors
  languages: [rust]
  asks: ['# Errors\b']
  confidence: likely
  checks:
    - forbid:
        code:
          kind: function_item
          regex: '^pub '
          has: {field: return_type, regex: '^(\w+::)*Result\b'}
          not: {follows: {regex: '# Errors', stopBy: {not: {any: [{kind: attribute_item}, {kind: line_comment}]}}}}
      tests: false
      bad: "pub fn pay() -> Result<()> {}"
      good: "/// # Errors\n/// If it is refused.\npub fn pay() -> Result<()> {}"
  linters: [clippy missing_errors_doc]
  wordings: ["Fallible functions need an `# Errors` section"]

- id: rust/typed-errors
  languages: [rust]
  bans: ['\b(?:string(?:ly)?(?:[- ]typed)?) errors?(?: types?)?', '\bResult<[^,]+, ?String>', '\bString as (?:an |the )?error(?: type)?', '\bStrings? for errors?(?: types?)?']
  asks: ['\b(?:use|return) (?:typed |custom )?error enums$']
  checks:
    - &string-errors
      forbid: {code: {kind: generic_type, regex: '^Result<.*, (String|&(''static )?str)>$'}}
      tests: false
      partial: true
      bad: "fn pay() -> Result<(), String> {}"
      good: "fn pay() -> Result<(), PayError> {}"
  wordings: ["No stringly-typed errors", "Use error enums"]

- id: rust/no-boxed-errors
  languages: [rust]
  bans: ['\bBox<dyn (?:std::error::)?Error[^>]*>']
  checks:
    - &boxed-errors
      forbid: {text: 'Result<.*, Box<dyn (std::error::)?Error'}
      tests: false
      partial: true
      bad: "fn pay() -> Result<(), Box<dyn Error>> {}"
      good: "fn pay() -> Result<(), PayError> {}"
  wordings: ["Avoid `Box<dyn Error>`"]

- id: rust/error-crates
  languages: [rust]
  asks: ['(?:^|: |\b(?:use|with|via|prefer) )(?:thiserror|anyhow|snafu|eyre)\b(?:::\w+)?(?: for\b|$)', '\b(?:use|define|return) (?:typed|structured|custom) error', '\bthiserror (?:in|for) lib']
  confidence: likely
  checks: [*string-errors, *boxed-errors]
  wordings: ["Use `thiserror` for error types"]

- id: rust/derived-errors
  languages: [rust]
  asks: ['\b(?:use|with|via|using|derive) thiserror\b', '\bthiserror (?:in|for) lib']
  checks:
    - forbid: {text: '^\s*impl (std::)?(error::)?Error for '}
      tests: false
      partial: true
      bad: impl std::error::Error for PayError {}
      good: "#[derive(thiserror::Error)]"
  wordings: ["Define error types with `thiserror`"]

- id: rust/no-anyhow-in-libraries
  languages: [rust]
  bans: ['\banyhow\b(?:::\w+)? in (?:the )?(?:librar(?:y|ies)|lib)(?: code| crates?)?']
  confidence: likely
  checks:
    - forbid: {name: anyhow}
      except: ["**/main.rs", "**/build.rs", "**/{bin,examples}/**"]
      tests: false
      bad: "fn pay() -> anyhow::Result<()> {}"
      good: "fn pay() -> Result<(), PayError> {}"
  wordings: ["Don't use `anyhow` in library crates"]

- id: rust/no-blocking-in-async
  languages: [rust]
  bans: ['\bblock(?:ing)? (?:in |inside |on )?(?:the |an )?(?:async|tokio|runtime|executor|event loop)(?: (?:runtime|code|contexts?|functions?|executor|tasks?))?', '\b(?:blocking|sync(?:hronous)?) (?:[\w/]+ ){1,2}(?:in|inside|within|on|from) (?:an |the )?async(?: \w+)?', '\b(?:std::)?(?:thread::sleep|std::fs)\S* (?:in|inside) async(?: \w+)?']
  asks: ['\buse (?:\w+::)*spawn_blocking\b', '\buse tokio::(?:fs|time::sleep)\b']
  checks:
    - forbid:
        code:
          pattern: $CALL($$$)
          inside: {has: {kind: function_modifiers, regex: async}, stopBy: {any: [{kind: function_item}, {kind: closure_expression}]}}
          constraints: {CALL: {name: "{std::thread::sleep,std::fs::*,std::fs::File::*,futures::executor::block_on,reqwest::blocking::*}"}}
      tests: false
      partial: true
      bad: "async fn pay() { std::thread::sleep(wait); }"
      good: "async fn pay() { tokio::time::sleep(wait).await; }"
    - forbid:
        code:
          any: [$_.block_on($$$), $_.blocking_lock(), $_.blocking_recv(), $_.blocking_send($_)]
          inside: {has: {kind: function_modifiers, regex: async}, stopBy: {any: [{kind: function_item}, {kind: closure_expression}]}}
      tests: false
      partial: true
      bad: "async fn pay() { runtime.block_on(send()); }"
      good: "fn pay() { runtime.block_on(send()); }"
  wordings: ["Never block the async runtime", "No blocking I/O in async functions"]

- id: rust/bounded-channels
  languages: [rust]
  bans: ['\bunbounded (?:mpsc )?(?:channels?|queues?)']
  asks: ['(?:^|: |\b(?:use|prefer) )bounded (?:mpsc )?channels']
  checks:
    - forbid: {name: "**::{unbounded_channel,unbounded}"}
      tests: false
      bad: mpsc::unbounded_channel()
      good: mpsc::channel(16)
  wordings: ["No unbounded channels"]

- id: rust/no-async-trait
  languages: [rust]
  bans: ['(?:#\[)?\basync[_-]trait\b\]?']
  checks:
    - forbid: {text: '^\s*#\[(async_trait::)?async_trait'}
      bad: "#[async_trait]"
      good: "trait Bank { async fn pay(&self); }"
  wordings: ["Avoid `#[async_trait]`"]

- id: rust/parking-lot
  languages: [rust]
  asks: ['(?:^|: |\b(?:use|prefer) )parking_lot\b']
  checks:
    - forbid: {name: "std::sync::{Mutex,RwLock}"}
      bad: std::sync::Mutex::new(0)
      good: parking_lot::Mutex::new(0)
  wordings: ["Use `parking_lot` locks"]

- id: rust/standard-lazy-values
  languages: [rust]
  bans: ['\b(?:lazy_static!?|once_cell)(?: ?(?:/|or|,) ?(?:lazy_static!?|once_cell))']
  asks: ['(?:^|: |\b(?:use|prefer) )(?:std::sync::)?(?:LazyLock|OnceLock)\b']
  checks:
    - forbid: {text: '\b(lazy_static!|once_cell::)'}
      bad: use once_cell::sync::Lazy;
      good: use std::sync::LazyLock;
  wordings: ["Use `LazyLock` for statics"]

- id: rust/fast-hash-maps
  languages: [rust]
  asks: ['(?:^|: |\b(?:use|prefer) )(?:\w+::)?(?:FxHashMap|AHashMap|rustc[_-]hash)\b']
  checks:
    - forbid: {name: "std::collections::{HashMap,HashSet}"}
      tests: false
      bad: std::collections::HashMap::new()
      good: FxHashMap::default()
  wordings: ["Use `FxHashMap`"]

- id: rust/borrowed-slices
  languages: [rust]
  bans: ['&(?:String|Vec<\w*>|Vec|PathBuf)(?: (?:in|as|for) (?:function )?(?:param|arg)\w*)?']
  asks: ['\b(?:use|prefer|accept|take) &(?:str|\[T\]).{0,50}\b(?:param|arg)\w*.*', '\b(?:prefer|accept|take) (?:borrowed types|slices)', '\bprefer &(?:str|\[T\]|Path) to &.*']
  checks:
    - forbid: {code: {kind: parameter, regex: ': &(String|PathBuf|Vec<.*>)$', not: {inside: {kind: closure_parameters}}}}
      partial: true
      bad: "fn greet(name: &String) {}"
      good: "fn greet(name: &str) {}"
  linters: [clippy ptr_arg]
  wordings: ["Take `&str` instead of `&String`"]

- id: rust/no-numeric-casts
  languages: [rust]
  bans: ['`as`(?: casts?| casting| conversions)?(?: for (?:numeric|integer)\w*(?: \w+)?)?', '\b(?:lossy|numeric) casts']
  asks: ['\buse (?:From(?:/| or ))?TryFrom for (?:all )?(?:numeric|integer) (?:conversions|casts)']
  checks:
    - forbid: {code: {kind: type_cast_expression, regex: ' as [iu](8|16|32|64|size)$'}}
      tests: false
      bad: let size = count as u32;
      good: let size = u32::try_from(count)?;
  linters: [clippy as_conversions]
  wordings: ["Use `try_from` instead of `as` casts", "Use `TryFrom` for numeric conversions"]

- id: rust/exhaustive-matches
  languages: [rust]
  bans: ['\b(?:wildcard|catch-all) (?:match )?(?:arms?|patterns?|matches)(?: (?:in|on|for) (?:match\w*|enums?)(?: \w+)?)?', '`_ =>[^`]*`']
  asks: ['\bmatch(?:es| statements| expressions)? (?:\w+ ){0,2}exhaustive', '\bexhaustive (?:pattern )?match']
  confidence: likely
  checks:
    - forbid: {code: {kind: match_arm, regex: '^_ =>', follows: {kind: match_arm, regex: '^\w+::[A-Z]'}}}
      tests: false
      bad: "match state { State::Paid => 1, _ => 0 }"
      good: "match state { State::Paid => 1, State::Open => 0 }"
  linters: [clippy wildcard_enum_match_arm]
  wordings: ["Avoid wildcard arms", "Prefer exhaustive matches"]

- id: rust/collapsed-ifs
  languages: [rust]
  bans: ['\bnested if(?:s| let| statements)']
  asks: ['\bcollaps\w+ (?:nested )?if\b.*', '(?:^|: |\b(?:use|prefer) )(?:if[- ])?let[- ]chains']
  confidence: likely
  checks:
    - forbid:
        code:
          pattern: "if $_ { $INNER }"
          not: {has: {kind: else_clause, stopBy: end}}
          constraints: {INNER: {regex: '^if '}}
      bad: "if paid { if sent { close(); } }"
      good: "if paid && sent { close(); }"
  linters: [clippy collapsible_if]
  wordings: ["Collapse nested if statements"]

- id: rust/method-references
  languages: [rust]
  bans: ['\bredundant closures']
  asks: ['(?:^|: |\b(?:use|prefer) )method references']
  confidence: likely
  checks:
    - forbid: {code: "|$X| $X.$_()"}
      bad: names.map(|name| name.trim())
      good: names.map(str::trim)
  linters: [clippy redundant_closure_for_method_calls]
  wordings: ["Prefer method references"]

- id: rust/iterators
  languages: [rust]
  bans: ['\b(?:index(?:ed|-based)|manual index\w*) (?:for )?loops']
  asks: ['(?:^|: |\b(?:use|prefer) )iterators?\b(?: (?:chains|methods|adapters|and combinators))?$']
  confidence: likely
  checks:
    - forbid: {text: '\bfor \w+ in 0\.\.[\w.]+\.len\(\)'}
      partial: true
      bad: "for n in 0..rows.len() {}"
      good: "for row in &rows {}"
  wordings: ["Prefer iterators over manual loops"]

- id: rust/no-get-prefix
  languages: [rust]
  asks: ['\b(?:getters|accessors) (?:have no|omit the|drop the) get_ prefix.*']
  bans: ['\bget_\*? prefix(?:es)?(?: (?:on|for) (?:getters?|methods?|accessors?))?', '\bprefix (?:getters|accessors) with get_?']
  checks:
    - forbid: {text: '\bfn get_\w+\(&self\)'}
      allow: ['get_(mut|ref)\(']
      bad: "fn get_total(&self) -> u32 {}"
      good: "fn total(&self) -> u32 {}"
  wordings: ["No `get_` prefix on getters"]

- id: rust/no-global-state
  languages: [rust]
  bans: ['\bstatic mut\b', '\b(?:global mutable|mutable global) (?:state|variables)', '\bglobal mutable statics']
  checks:
    - forbid: {text: '^\s*(pub(\(\w+\))? )?static mut '}
      partial: true
      bad: "static mut TOTAL: u32 = 0;"
      good: "static LIMIT: u32 = 9;"
    - forbid: {text: '^\s*(pub(\(\w+\))? )?static (ref )?\w+: [^=]*\b(Mutex|RwLock|RefCell)<'}
      tests: false
      advisory: true
      partial: true
      bad: "static TOTAL: Mutex<u32> = Mutex::new(0);"
      good: "static LIMIT: u32 = 9;"
  wordings: ["No global mutable state"]

- id: rust/derive-debug
  languages: [rust]
  asks: ['\b(?:derive|implement) Debug (?:on|for) (?:all|every|public)', '\b(?:all|every) (?:public )?(?:types?|structs?)\b.{0,25}\b(?:derive|implement)s? Debug']
  confidence: likely
  checks:
    - forbid:
        code:
          any: [{kind: struct_item}, {kind: enum_item}]
          regex: '^pub '
          not: {any: [{follows: {regex: Debug, stopBy: {not: {kind: attribute_item}}}}, {precedes: {kind: impl_item, regex: '^impl.*Debug for', stopBy: end}}]}
      tests: false
      bad: pub struct Order;
      good: "#[derive(Debug)]\npub struct Order;"
  wordings: ["Derive `Debug` on all public types"]

- id: rust/no-test-prefix
  languages: [rust]
  bans: ['\btest_\*? prefix(?:es)?(?: (?:on|for|in) test[\w ]*)?', '\b(?:prefix|start|begin) test\w*(?: \w+){0,2} with test_?']
  checks:
    - forbid: {text: '#\[(\w+::)?test\b.*\s+(async )?fn test_'}
      bad: "#[test]\nfn test_pays() {}"
      good: "#[test]\nfn pays() {}"
  wordings: ["Don't prefix test names with `test_`"]

- id: rust/no-ignored-tests
  languages: [rust]
  bans: ['#\[ignore\](?: (?:to|on) (?:\w+ )?tests)?', '\b(?:ignored|skipped|disabled) tests', '\bignore (?:failing |flaky )?tests']
  checks:
    - forbid: {text: '^\s*#\[ignore\b'}
      bad: "#[ignore]"
      good: "#[test]"
  wordings: ["Never add `#[ignore]` to failing tests"]

- id: rust/no-should-panic
  languages: [rust]
  bans: ['(?:#\[)?\bshould_panic\b\]?']
  checks:
    - forbid: {text: '^\s*#\[should_panic'}
      bad: "#[should_panic]"
      good: "#[test]"
  wordings: ["Avoid `#[should_panic]`"]

- id: rust/assert-eq
  languages: [rust]
  bans: ['\bassert!\(\w+ ?== ?\w+\)']
  asks: ['(?:^|: |\b(?:use|prefer) )assert_eq!']
  checks:
    - forbid: {text: '\bassert!\([\w.]+(\(\))? == [\w."]+(\(\))?[,)]'}
      bad: assert!(total == 1);
      good: assert_eq!(total, 1);
  wordings: ["Prefer `assert_eq!` for comparisons"]

- id: rust/tokio-tests
  languages: [rust]
  asks: ['\buse #\[tokio::test\]']
  confidence: likely
  checks:
    - forbid: {code: {pattern: $_.block_on($$$), inside: {kind: function_item, follows: {regex: '^#\[test\]'}, stopBy: end}}}
      partial: true
      bad: "#[test]\nfn pays() { runtime.block_on(pay()); }"
      good: "#[tokio::test]\nasync fn pays() { pay().await; }"
  wordings: ["Use `#[tokio::test]` for async tests"]

- id: rust/no-inline-tests
  languages: [rust]
  bans: ['\binline (?:#\[cfg\(test\)\] )?(?:test modules?|mod tests|tests)']
  checks:
    - forbid: {text: '^mod tests? \{'}
      bad: "mod tests {"
      good: mod tests;
  wordings: ["No inline test modules"]

- id: rust/derived-serde
  languages: [rust]
  bans: ['\b(?:manual|hand-written|manually implement)\w* (?:Serialize|Deserialize)\S*']
  asks: ['\buse serde(?:.s)? derive']
  confidence: likely
  checks:
    - forbid: {text: '^impl(<.*>)? (serde::)?(Serialize|Deserialize<.*>) for '}
      partial: true
      bad: impl Serialize for Order {}
      good: "#[derive(Serialize)]"
  wordings: ["Use serde derive macros"]

- id: rust/serde-camel-case
  languages: [rust]
  asks: ['\buse #\[serde\(rename_all ?= ?"camelCase"\)\]']
  confidence: likely
  checks:
    - forbid: {text: 'rename_all = "(snake_case|kebab-case|PascalCase)"\)\]\s*(pub )?struct'}
      partial: true
      bad: "#[serde(rename_all = \"snake_case\")]\nstruct Order;"
      good: "#[serde(rename_all = \"camelCase\")]\nstruct Order;"
  wordings: ['Use `#[serde(rename_all = "camelCase")]`']

- id: rust/serde-snake-case
  languages: [rust]
  asks: ['\buse #\[serde\(rename_all ?= ?"snake_case"\)\]']
  confidence: likely
  checks:
    - forbid: {text: 'rename_all = "(camelCase|kebab-case|PascalCase)"\)\]\s*(pub )?enum'}
      partial: true
      bad: "#[serde(rename_all = \"camelCase\")]\nenum State {}"
      good: "#[serde(rename_all = \"snake_case\")]\nenum State {}"
  wordings: ['Use `#[serde(rename_all = "snake_case")]`']

- id: rust/sql-parameters
  languages: [rust]
  bans:
    - '\b(?:format!|string (?:formatting|interpolation|concatenation)).{0,25}\b(?:SQL|queries)\b(?: queries)?'
    - '\b(?:build|construct) (?:SQL|queries)\b.{0,25}(?:format!|concatenat\w+|interpolation)'
    - '\b(?:build|construct|assemble) sql(?: queries| statements)? (?:from|with|by|using) (?:strings|string \w+|concatenat\w+)'
  asks: ['\bparameteri[sz]ed (?:SQL|quer(?:y|ies)|statements)', '\b(?:bound|bind) parameters']
  checks:
    - forbid: {text: 'format!\(\s*(r#*)?"\s*(SELECT|UPDATE|DELETE|INSERT)\b[^"]*(=|LIKE)\s*''?\{'}
      partial: true
      bad: format!("SELECT * FROM orders WHERE id = {id}")
      good: query("SELECT * FROM orders WHERE id = $1")
  wordings: ["Use parameterized queries", "Never build SQL from strings"]

- id: cargo/workspace-dependencies
  languages: [rust]
  asks: ['\bworkspace ?= ?true', '\[workspace\.dependencies\]', '(?:^|: |\b(?:use|prefer) )workspace(?:-level)? dependencies', '\bdependenc\w+\b.{0,40}\b(?:workspace|root) (?:root )?Cargo\.toml', '\bdependenc\w+\b.{0,30}\b(?:declared|defined)\b.{0,15}\bworkspace']
  unless: ['\blints\b|\bedition\b']
  checks:
    - forbid: {key: "{dependencies,dev-dependencies,build-dependencies}.{*,*.version}", value: '^[\^~=]?\d+(\.\d+)*$'}
      paths: ["**/Cargo.toml"]
      bad: "[dependencies]\nserde = { version = '1.0' }"
      good: "[dependencies]\nserde = { workspace = true }"
  wordings: ["Declare versions in `[workspace.dependencies]`", "Use workspace dependencies"]

- id: cargo/no-wildcard-versions
  languages: [rust]
  bans: ['(?:\bwildcard|\*) (?:dependency )?(?:versions?|dependencies)']
  checks:
    - forbid: {key: "**.*dependencies.{*,*.version}", value: '^\*$'}
      paths: ["**/Cargo.toml"]
      bad: "[dependencies]\nserde = '*'"
      good: "[dependencies]\nserde = '1'"
  wordings: ["No wildcard versions"]

- id: cargo/no-git-dependencies
  languages: [rust]
  bans: ['\bgit dependencies']
  checks:
    - forbid: {key: "**.*dependencies.*.git"}
      paths: ["**/Cargo.toml"]
      bad: "[dependencies]\nserde = { git = 'https://example.com/serde' }"
      good: "[dependencies]\nserde = '1'"
  wordings: ["Avoid git dependencies"]

- id: cargo/nextest
  languages: [rust]
  asks: ['\balways (?:use|run tests with) (?:cargo[ -])?nextest']
  checks:
    - forbid: {command: cargo test}
      allow: [cargo test --doc]
      bad: cargo test
      good: cargo nextest run
  wordings: ["Always use `cargo nextest`"]

- id: rust/one-import-per-line
  languages: [rust]
  bans: ['\b(?:grouped|nested|merged) (?:imports|use statements)']
  asks: ['\bimports_granularity ?= ?"Item"', '\bone (?:use|import|item) per (?:line|import|use)']
  checks:
    - {forbid: {text: '^\s*(pub )?use [\w:]+::\{'}, bad: "use std::{fs, io};", good: use std::fs;}
  wordings: ["One import per line"]

- id: rust/unsafe-pointer-functions
  languages: [rust]
  asks: ['\braw pointers?\b.{0,30}\b(?:be|marked) (?:marked )?unsafe']
  checks:
    - forbid: {code: {kind: function_item, regex: '^pub(\(\w+\))? fn', has: {field: parameters, regex: ': \*(const|mut) '}}}
      bad: "pub fn read(data: *const u8) {}"
      good: "pub unsafe fn read(data: *const u8) {}"
  linters: [clippy not_unsafe_ptr_arg_deref]
  wordings: ["A function that takes a raw pointer must be marked `unsafe`"]

- id: rust/test-modules
  languages: [rust]
  asks: ['\btests\b.{0,40}(?:#\[cfg\(test\)\]|\bmod tests\b).*', '#\[cfg\(test\)\].{0,20}\bmodules?']
  checks:
    - forbid: {text: '^#\[(tokio::)?test\b'}
      except: ["**/{tests,test,benches}/**", "*test*.rs"]
      partial: true
      bad: "#[test]\nfn pays() {}"
      good: "mod tests {\n    #[test]\n    fn pays() {}\n}"
  wordings: ["Keep unit tests in a `#[cfg(test)]` module"]

- id: rust/let-else
  languages: [rust]
  asks: ['\b(?:use|prefer)\b.{0,15}\blet[- .…]+else\b']
  confidence: likely
  checks:
    - forbid: {code: {kind: let_declaration, regex: '(?s)^let \w+ = match [^{]*\{\s*(Some|Ok)\(\w+\) => \w+,\s*(None|_|Err\(_\)) => (return|continue|break)'}}
      bad: "let order = match found { Some(o) => o, None => return };"
      good: "let Some(order) = found else { return };"
  linters: [clippy manual_let_else]
  wordings: ["Prefer `let ... else` for early returns"]

- id: rust/no-exit
  languages: [rust]
  bans: ['\b(?:std::)?process::exit\b(?:\(\))?']
  checks:
    - {forbid: {name: std::process::exit}, except: ["**/main.rs"], bad: std::process::exit(1);, good: return Err(error);}
  wordings: ["Never call `process::exit`"]

- id: rust/no-needless-clones
  languages: [rust]
  bans: ['\b(?:unnecessary|needless|redundant) (?:\.?clon(?:e|es|ing)(?:\(\))?|allocations)']
  confidence: likely
  checks:
    - {forbid: {text: '\.(clone|to_string|to_owned)\(\)\.(len|is_empty|as_str|iter|clone|to_string)\(\)'}, partial: true, bad: name.clone().len(), good: name.len()}
    - forbid: {text: '[(,] ?&[\w.]+\.(clone|to_vec|to_owned)\(\)[,)]'}
      tests: false
      bad: pay(&order.clone());
      good: pay(&order);
      partial: true
  wordings: ["Avoid unnecessary clones"]

- id: rust/no-re-exports
  languages: [rust]
  bans: ['\b(?:glob|wildcard) re-?exports', '\bpub use \S*\*']
  checks:
    - {forbid: {text: '^\s*pub use [\w:]+::\*'}, bad: pub use orders::*;, good: pub use orders::Order;}
  wordings: ["No glob re-exports"]

- id: rust/line-comments
  languages: [rust]
  bans: ['<use>block comments<end>']
  checks:
    - {forbid: {text: '^\s*/\*'}, bad: /* With tax. */, good: // With tax.}
  wordings: ["Avoid block comments"]

- id: rust/module-docs
  languages: [rust]
  asks: ['\b(?:every|all|each) (?:modules?|files?)\b.{0,40}(?://!|\bmodule[- ](?:level )?doc)']
  checks:
    - {require: {text: '^(//!|#!\[doc)'}, tests: false, bad: use std::fs;, good: //! Orders.}
  wordings: ["Every module starts with a `//!` comment"]

- id: rust/no-locks-across-await
  languages: [rust]
  bans: ['\bhold(?:ing)? .{0,40}\b(?:across|over) (?:an? )?\.?await.*']
  confidence: likely
  checks:
    - forbid:
        code:
          kind: let_declaration
          regex: '\.(lock|read|write)\(\)(\.unwrap\(\)|\.expect\(.*\))?;$'
          precedes: {has: {kind: await_expression, stopBy: {kind: async_block}}, stopBy: {regex: '^drop\('}}
      partial: true
      bad: "async fn pay() { let till = TILL.lock().unwrap(); send().await; }"
      good: "async fn pay() { let till = TILL.lock().unwrap(); drop(till); send().await; }"
  linters: [clippy await_holding_lock]
  wordings: ["Never hold a lock across `.await`"]

- id: rust/from-not-into
  languages: [rust]
  asks: ['\bimplement(?:ing)? (?-i:From)\b']
  checks:
    - {forbid: {text: '^impl(<.*>)? Into<.*> for '}, partial: true, bad: "impl Into<u32> for Id {}", good: "impl From<Id> for u32 {}"}
  linters: [clippy from_over_into]
  wordings: ["Implement `From`, not `Into`"]

- id: rust/display-not-to-string
  languages: [rust]
  asks: ['\bimplement(?:ing)? (?:\w+::)*(?-i:Display)\b']
  checks:
    - {forbid: {text: '^impl ToString for |^\s+pub fn to_string\(&self\)'}, partial: true, bad: "impl ToString for Id {}", good: "impl Display for Id {}"}
  wordings: ["Implement `Display` for text output"]

- id: rust/owned-literals
  languages: [rust]
  bans: ['\.?\bto_string\(\) (?:for|on) (?:string literals|&str)']
  checks:
    - {forbid: {code: '"$$$".to_string()'}, bad: '"paid".to_string()', good: '"paid".to_owned()'}
  wordings: ["Prefer `to_owned()` over `to_string()` for string literals"]

- id: rust/error-context
  languages: [rust]
  asks: ['\b(?:use|with|via) (?:anyhow::Context|\.?(?:with_)?context\()']
  confidence: likely
  checks:
    - {forbid: {text: '\.map_err\(\|\w+\| (anyhow::)?anyhow!\("'}, partial: true, bad: 'pay().map_err(|e| anyhow!("pay: {e}"))', good: pay().context("pay")}
    - forbid: {code: {kind: try_expression, regex: '^(std::|tokio::)?(fs::\w+|File::\w+)\([^()]*\)(\.await)?\?$'}}
      tests: false
      bad: 'let text = fs::read(path)?;'
      good: 'let text = fs::read(path).context("read")?;'
      partial: true
  wordings: ["Add context to errors with `.context()`"]

- id: rust/no-magic-numbers
  languages: [rust]
  bans: ['\bmagic (?:numbers|values|constants)\b']
  asks: ['\b(?:extract|move|turn) magic (?:numbers|values) (?:in)?to (?:named )?constants']
  confidence: likely
  checks:
    - {forbid: {code: {any: [{kind: binary_expression, regex: '^[\w.()]+ ([<>]=?|==) \d\d+$'}, {kind: call_expression, regex: '^Duration::from_\w+\([\d_]+\)$', inside: {kind: arguments}}]}}, tests: false, partial: true, bad: let late = days > 30;, good: let late = days > MAX_DAYS;}
  wordings: ["No magic numbers", "Extract magic numbers into constants"]

- id: rust/no-public-fields
  languages: [rust]
  bans: ['<use>pub(?:lic)? (?:struct )?fields<end>']
  asks: ['\b(?:keep|make) (?:struct )?fields private']
  confidence: likely
  checks:
    - {forbid: {code: {kind: field_declaration, regex: '^pub '}}, tests: false, bad: "struct Order { pub total: u32 }", good: "struct Order { total: u32 }"}
  wordings: ["Keep struct fields private"]

- id: rust/no-extern-crate
  languages: [rust]
  bans: ['\bextern crate\b', '#\[macro_use\]']
  checks:
    - {forbid: {text: '^extern crate \w+'}, allow: ['crate (alloc|std|test|proc_macro|self)\b'], bad: extern crate serde;, good: use serde::Serialize;}
  wordings: ["Don't use `extern crate`"]

- id: cargo/update-one-package
  languages: [rust]
  bans: ['\bupdate all (?:the )?dependencies.*']
  asks: ['\balways use cargo update (?:--precise|-p)']
  checks:
    - {forbid: {command: cargo update}, allow: [cargo update --precise, cargo update -p], bad: cargo update, good: cargo update -p serde}
  wordings: ["Never update all dependencies at once"]

- id: cargo/no-release-builds
  languages: [rust]
  bans: ['\bbuilds? (?:with|in) (?:the )?(?:--)?release(?: profile| mode)?$', '<use>release builds<end>']
  checks:
    - {forbid: {command: cargo build --release}, bad: cargo build --release, good: cargo build}
  wordings: ["Don't build in release mode"]

- id: rust/async-locks
  languages: [rust]
  bans: ['\bstd::sync::(?:Mutex|RwLock)\b\S* in async(?: \w+)?']
  asks: ['\buse tokio::sync::(?:Mutex|RwLock)\b.* async']
  confidence: likely
  checks:
    - forbid: {code: {pattern: $_.lock().unwrap(), inside: {has: {kind: function_modifiers, regex: async}, stopBy: {kind: function_item}}}}
      tests: false
      partial: true
      bad: "async fn pay() { till.lock().unwrap(); }"
      good: "async fn pay() { till.lock().await; }"
  wordings: ["Don't use `std::sync::Mutex` in async code"]

- id: rust/no-stringified-errors
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {text: \.map_err\(\|\w+\| (\w+\.to_string\(\)|format!)}
      tests: false
      bad: pay().map_err(|e| e.to_string())
      good: 'pay().map_err(Stop::from)'
  wordings: [Don't convert errors to strings]

- id: rust/bail
  languages: [rust]
  confidence: likely
  checks:
    - {forbid: {text: '\breturn Err\((anyhow::)?(anyhow|eyre)!'}, tests: false, bad: return Err(anyhow!("no"));, good: bail!("no");}
  wordings: [Use `bail!` for early errors]

- id: rust/no-masking-defaults
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {code: $_($$$).unwrap_or_default()}
      tests: false
      bad: let port = text.parse().unwrap_or_default();
      good: 'let port = text.parse()?;'
  wordings: [Don't mask errors with default values]

- id: rust/path-types
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {code: {any: [{kind: parameter}, {kind: field_declaration}], regex: '^(pub )?(\w+_)?(path|dir): (&str|String)$'}}
      tests: false
      bad: 'fn load(path: &str) {}'
      good: 'fn load(path: &Path) {}'
  wordings: [Use `PathBuf` for paths]

- id: rust/no-lossy-paths
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {text: \.(to_string_lossy\(\)|to_str\(\)\.(unwrap|expect)\()}
      tests: false
      bad: path.to_string_lossy()
      good: path.display()
  wordings: [Don't assume paths are UTF-8]

- id: rust/ordered-maps
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {name: 'std::collections::{HashMap,HashSet}'}
      tests: false
      bad: 'std::collections::HashMap::new()'
      good: 'BTreeMap::new()'
  wordings: [Use `BTreeMap` for deterministic order]

- id: rust/non-exhaustive-enums
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {code: {kind: enum_item, regex: ^pub enum, not: {follows: {regex: non_exhaustive, stopBy: {not: {kind: attribute_item}}}}}}
      tests: false
      bad: 'pub enum State { Paid }'
      good: "#[non_exhaustive]\npub enum State { Paid }"
  wordings: ['Public enums are `#[non_exhaustive]`']

- id: rust/no-interior-mutability
  languages: [rust]
  confidence: likely
  checks:
    - {forbid: {text: '\b(RefCell|UnsafeCell|Cell)(<|::new)'}, tests: false, bad: 'total: RefCell<u32>', good: 'total: u32'}
  wordings: [Avoid interior mutability]

- id: rust/where-clauses
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {text: '\bfn \w+<[^>(]*\w: [A-Z]'}
      tests: false
      bad: 'fn pay<T: Send>(order: T) {}'
      good: 'fn pay<T>(order: T) where T: Send {}'
  wordings: [Put trait bounds in `where` clauses]

- id: rust/no-transmute
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {name: '{std,core}::mem::{transmute,transmute_copy}'}
      tests: false
      bad: 'std::mem::transmute(bits)'
      good: 'f32::from_bits(bits)'
  wordings: [Never transmute]

- id: rust/no-std
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {text: '^use std::|[^\w:/` ]std::\w| = std::'}
      allow: ['#\[cfg\(.*\n.*']
      tests: false
      bad: 'use std::sync::Arc;'
      good: 'use alloc::sync::Arc;'
  wordings: [Stay `no_std` compatible]

- id: rust/narrow-visibility
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {text: '^pub (async )?(fn|struct|enum) '}
      except: ['**/lib.rs']
      tests: false
      bad: 'pub fn pay() {}'
      good: 'pub(crate) fn pay() {}'
  wordings: [Keep visibility as narrow as possible]

- id: rust/owned-tasks
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {code: {kind: expression_statement, regex: '^(tokio::(task::)?|(std::)?thread::)spawn\(', has: {kind: call_expression}}}
      tests: false
      bad: 'tokio::spawn(pay());'
      good: 'let task = tokio::spawn(pay());'
  wordings: [Don't detach tasks]

- id: rust/no-needless-collect
  languages: [rust]
  confidence: likely
  checks:
    - forbid: {text: '\.collect::<Vec<\w+>>\(\)\s*\.(len|is_empty|iter|into_iter|contains)\('}
      tests: false
      bad: 'rows.collect::<Vec<_>>().len()'
      good: rows.count()
  wordings: [Avoid needless `collect()`]

- id: rust/no-ok-assertions
  languages: [rust]
  confidence: likely
  checks:
    - {forbid: {text: '\bassert!\(.*\.is_(ok|err)\(\)[,)]'}, bad: assert!(pay().is_ok());, good: 'pay()?;'}
  wordings: [Don't assert on `is_ok()`]
