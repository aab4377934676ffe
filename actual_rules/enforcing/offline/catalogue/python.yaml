# Python: the language and its standard library.

- id: python/no-print
  languages: [python]
  bans: ['`print(?:\([^`]*\))?`', '\bprint (?:statements?|calls?|debugging)', '^(?:use )?print(?:s|\(\))?(?=$| for (?:logging|debug))', '\bdebug(?:ging)? prints\b']
  asks: ['\bremove (?:all )?(?:debug prints|(?:debug )?print(?:\(\))? (?:statements|calls))(?: before \w+)?']
  checks:
    - forbid: {name: print}
      bad: print(order)
      good: log.info(order)
  linters: [ruff T201]
  wordings:
    - "Never use `print()`; use the logger"
    - "No print statements"
    - "Use logging, not print"
    - "No debug prints"
    - "Remove debug prints"
  other_wordings: ["Never print secrets"]

- id: python/use-a-logger
  languages: [python]
  asks: ['\buse (?:the |python.s |standard )*(?:logging module|structlog|loguru|logging\.getLogger\S*)(?: for (?:all )?(?:\w+ )?(?:logging|logs|output))?$', '\buse (?:the |a |our )?(?:[\w.-]+ ){0,2}logger\b(?!\.)(?: from \S+)?(?: for (?:all )?(?:logging|output))?$']
  unless: ['\bprint']
  confidence: likely
  checks:
    - forbid: {name: print}
      tests: false
      partial: true
      bad: print(order)
      good: log.info(order)
  wordings: ["Use the `logging` module for all output"]

- id: python/no-debugger
  languages: [python]
  bans: ['\bbreakpoint\(\)', '\bi?pdb\b(?:\.set_trace\S*)?', '\bdebugg(?:er|ing) (?:statements|breakpoints|calls)']
  checks:
    - forbid: {name: "{breakpoint,pdb.set_trace,ipdb.set_trace}"}
      bad: breakpoint()
      good: log.debug(order)
  linters: [ruff T100]
  wordings: ["Never commit `breakpoint()` or pdb"]

- id: python/imports-at-top
  languages: [python]
  bans:
    - '\b(?:move|put|place|add) imports (?:in|into|inside) (?:functions?|methods?)(?: bodies)?'
    - '\b(?:lazy|deferred) imports$'
    - '\b(?:inline|local|function[- ](?:level|local|scoped?)|in-function|nested|mid-(?:file|function)) imports?\b(?: (?:inside|within|in) (?:functions?|methods?)[\w /]*)?'
    - '\bimport(?:s|ing)?(?: statements| modules| anything)? (?:inside|within|in)(?: of)? (?:an? |the )?(?:test )?(?:functions?|methods?)(?: bod(?:y|ies))?(?:(?: or |/| and )\w+)?'
  asks: ['\bimports?\b(?: statements)?:?(?: [\w-]+){0,4} (?:at|to|on) (?:the )?(?:very )?(?:top\b|beginning of|(?:module|file)[- ](?:level|scope|top))', '(?:^|: |\b(?:use|prefer|keep|only) )(?:module|top)[- ]level imports', '(?:^|: )(?:module|top)[- ]level imports only', '^(?:always |all |only )?at the (?:very )?top of (?:the|each) (?:file|module)']
  unless: ['^(?!.*\bimport)']
  checks:
    - forbid:
        code:
          any: [{kind: import_statement}, {kind: import_from_statement}]
          inside: {kind: function_definition, stopBy: end}
      bad: "def load():\n    import json"
      good: import json
  linters: [ruff PLC0415]
  wordings: ["Imports go at the top of the file", "No inline imports", "Never import inside functions", "Keep all imports at module level", "Imports: always at the top of the file"]
  other_wordings: ["Do not import torch at module level"]

- id: python/no-star-imports
  languages: [python]
  bans: ['\b(?:wildcard|star|glob|\*) imports?', '(?:from \S+ )?\bimport \*(?! as)']
  checks:
    - forbid: {text: '^\s*from \S+ import \*'}
      bad: from shop import *
      good: from shop import Order
  linters: [ruff F403]
  wordings: ["No wildcard imports", "Never use `from x import *`"]
  other_wordings: ["Never use `import * as React`"]

- id: python/absolute-imports
  languages: [python]
  bans: ['(?<!parent )(?<!parent-)(?<!deep )(?<!implicit )\brelative imports?', '^relative(?: ones)?$']
  asks: ['\b(?:use|prefer|always|only|:) ?absolute imports?', '(?:^|: )absolute imports', '\bimports?:? (?:must be |should be |are )?(?:always )?absolute', '\bimport\b.{0,20}\bfull (?:package |module )?path']
  unless: ['@/|~/|\.\./|alias', '\b(?:across|between|cross|same|within|sibling)\b']
  checks:
    - forbid: {text: '^\s*from \.[\w.]* import\b'}
      except: ["**/__init__.py"]
      bad: from .orders import Order
      good: from shop.orders import Order
  wordings: ["Use absolute imports", "No relative imports", "Imports must be absolute", "Never use relative imports"]
  other_wordings: ["Use absolute imports across packages"]

- id: python/no-parent-imports
  languages: [python]
  bans: ['\bparent[- ]relative imports', '\bfrom \.\.\w* import', '\b(?:climb|import)\w* (?:\w+ )?with from \.\.$']
  checks:
    - forbid: {text: '^\s*from \.\.[\w.]* import\b'}
      bad: from ..orders import Order
      good: from .orders import Order
  linters: [ruff TID252]
  wordings: ["No parent-relative imports"]

- id: python/no-sys-path
  languages: [python]
  bans: ['\bsys\.path\b(?:\.\w+\S*)?']
  checks:
    - forbid: {name: "sys.path.{append,insert,extend}"}
      bad: sys.path.insert(0, root)
      good: import shop
  wordings: ["Never modify `sys.path`", "No sys.path hacks"]

- id: python/no-optional-imports
  languages: [python]
  bans: ['\btry[/ -]?(?:except|catch)(?: blocks?)? (?:around|for|on) imports', '\b(?:wrap|guard) imports (?:in|with) try\S*(?: blocks?)?', '\b(?:try/)?except ImportError']
  checks:
    - forbid: {code: {kind: except_clause, regex: '^except \(?(ImportError|ModuleNotFoundError)'}}
      bad: "try:\n    import yaml\nexcept ImportError:\n    yaml = None"
      good: import yaml
  wordings: ["Never put `try/except` around imports"]

- id: python/empty-init
  languages: [python]
  bans: ['\b(?:logic|code|implementations?) (?:in|inside|to) __init__\.py(?: files)?']
  asks: ['__init__\.py(?: files)? (?:\w+ ){0,3}(?:empty|minimal|only (?:re-?)?(?:exports?|imports))']
  checks:
    - forbid: {text: '^(async def|def|class) [A-Za-z]'}
      paths: ["**/__init__.py"]
      partial: true
      bad: "def total(): ..."
      good: from shop.orders import total
  wordings: ["Keep `__init__.py` files empty", "No logic in `__init__.py`"]

- id: python/no-bare-except
  languages: [python]
  bans: ['\b(?:bare|naked|blanket)[- ]except(?:s|ions?)?\b(?! Exception):?(?: clauses?| blocks?)?', '`except ?:`', '^(?:use |write |have )?(?:an? )?(?:bare|naked)$']
  asks:
    - '\bcatch (?:only )?(?:the )?(?:most )?(?:specific|narrow\w*) (?:exception|error)'
    - '\buse specific exception(?:s| types| classes)'
    - '\b(?:name|specify) (?:the |an )?exception(?: types?$| (?:that )?you catch)'
  checks:
    - forbid: {code: {kind: except_clause, regex: '^except\s*:'}}
      bad: "try: pay()\nexcept: stop()"
      good: "try: pay()\nexcept OSError: stop()"
  linters: [ruff E722]
  wordings:
    - "No bare `except:`"
    - "Never use bare except clauses"
    - "Catch specific exceptions"
    - "Always specify the exception type"

- id: python/no-broad-except
  languages: [python]
  bans:
    - '\bexcept (?:Base)?Exception\b(?: as \w+)?:?(?!:? ?pass)'
    - '\bcatch(?:ing)? (?:the |a )?(?:(?:bare|broad|generic|base|general|all|blanket) )+exceptions?\b'
    - '\bcatch(?:ing)? (?-i:(?:Base)?Exception)\b'
    - '\b(?:broad|blanket|catch-all|generic) (?:except(?:ion)? (?:handl\w+|catch\w*|clauses?|blocks?)|`except`)'
    - '\b(?:blanket|catch-all) (?:excepts?|catch(?:es)?|exception handlers?)(?: blocks| clauses)?$'
  asks:
    - '\bcatch (?:only )?(?:the )?(?:most )?(?:specific|narrow\w*) (?:exception|error)'
    - '\bcatch (?:only )?the (?:narrowest|most specific) (?:possible )?(?:exception|type).*'
    - '\bcatch only (?:the )?(?:specific )?exceptions (?:that )?you (?:expect|can handle)'
  checks:
    - forbid:
        code:
          kind: except_clause
          regex: '^except\s*(:|\(?(Base)?Exception\b)'
          not: {has: {kind: raise_statement, regex: ^raise$, stopBy: end}}
      bad: "try: pay()\nexcept Exception as error: stop()"
      good: "try: pay()\nexcept OSError: stop()"
  linters: [ruff BLE001]
  wordings:
    - "Avoid `except Exception`"
    - "Don't catch generic exceptions"
    - "Catch specific exceptions"
    - "Catch the narrowest exception type"
    - "Catch only the exceptions you expect"
    - "No catch-all exception handlers"
  other_wordings: ["Never write `except Exception: pass`"]

- id: python/no-swallowed-errors
  languages: [python]
  bans:
    - '\b(?:silently )?swallow(?:ing|ed)? (?:\w+ )?(?:exceptions?|errors?)(?: silently)?'
    - '\bsilently (?:ignore|catch|suppress|discard|pass)\w*(?: (?:exceptions?|errors?))?'
    - '\b(?:ignore|suppress) (?:exceptions|errors) silently'
    - '\bsilent (?:failures?|exception\w*)'
    - '\bexcept[\w ]*: ?pass\b'
    - '\bempty (?:`except`|except|catch)(?: blocks?)?'
    - '\bfail silently'
    - '\bpass silently'
    - '\bcatch and (?:ignore|discard) (?:exceptions|errors)'
    - '^(?:ignor|suppress|hid|discard|catch and (?:ignor|discard))(?:e|ing)? (?:caught )?(?:errors|exceptions)(?: silently)?(?=$|:)'
    - '\b(?:silently )?(?:swallowed|ignored) (?:errors|exceptions)$'
  checks:
    - forbid:
        code:
          kind: except_clause
          regex: '^except\s*(:|\(?(Base)?Exception\b)'
          has: {kind: block, regex: '^(pass|continue|\.\.\.|return( (None|False|\[\]|\{\}|""))?)\s*(#.*)?$'}
      partial: true
      bad: "try: pay()\nexcept Exception: pass"
      good: "try: pay()\nexcept Exception: log.exception('failed')"
    - forbid:
        code:
          any: [{kind: except_clause, has: {kind: block, regex: ^pass$}}, suppress(Exception), contextlib.suppress(Exception)]
          not: {regex: '^except\s*(:|\(?((Base)?Exception|ImportError|[\w.]*Cancel\w+|KeyboardInterrupt)\b)'}
      tests: false
      advisory: true
      partial: true
      bad: "try: pay()\nexcept OSError: pass"
      good: "try: pay()\nexcept OSError: stop()"
  wordings:
    - "Never swallow exceptions"
    - "No silent failures"
    - "Never write `except Exception: pass`"
    - "Never catch and ignore errors"
    - "Don't ignore exceptions"
    - "Avoid ignoring errors"
    - "Exceptions must not be swallowed"
  other_wordings: ["Don't ignore errors from the linter"]

- id: python/chain-exceptions
  languages: [python]
  asks:
    - '\braise\b.{0,40}\bfrom (?:e|ex|exc|err|error|original\w*|cause)\b'
    - '\braise \S+ from\b'
    - '\bexception chaining'
    - '\bchain (?:the )?exceptions'
    - '\bre-?rais\w+ .{0,30}\bfrom (?:e|exc|err)\b'
    - '\b(?:use|with) from (?:e|exc|err)\b(?: when re-?raising)?'
    - '\b(?:preserve|keep) the (?:original (?:exception|cause|traceback)|exception chain)(?: when (?:re-?raising|wrapping).*)?$'
  checks:
    - forbid:
        code:
          pattern: raise $E($$$)
          not: {has: {field: cause, regex: .}}
          inside: {kind: except_clause, stopBy: {kind: function_definition}}
      bad: "try: pay()\nexcept OSError: raise PayError()"
      good: "try: pay()\nexcept OSError as error: raise PayError() from error"
  linters: [ruff B904]
  wordings:
    - "Use `raise NewError(...) from err`"
    - "Always chain exceptions"
    - "Preserve the original exception when re-raising"

- id: python/no-generic-raise
  languages: [python]
  bans: ['\b(?:raise|raising|throw) (?:an? |the )?(?:(?:bare|generic|plain|base|raw) )+(?:python )?exceptions?\b', '\braise (?-i:Exception)\b\S*', '^(?:use )?(?:generic|bare|plain|base) (?:python )?exceptions?$', '^(?:a )?(?-i:Exception)$']
  asks: ['\b(?:raise|use) (?:specific|custom|domain[- ]specific|typed) exception(?:s| classes| types)']
  unless: ['^(?!.*\b(?:rais|throw|specific|custom)).*\b(?:catch|except)\b']
  checks:
    - forbid: {code: {any: [raise Exception($$$), raise BaseException($$$)]}}
      partial: true
      bad: raise Exception("no stock")
      good: raise StockError("no stock")
  wordings: ["Never raise a generic `Exception`", "Raise specific exceptions"]

- id: python/no-assert
  languages: [python]
  bans:
    - '(?:`assert`|^(?:use )?asserts?\b(?=$| for| in| statements))(?: statements?)?(?: (?:for|to) (?:[\w-]+ ){0,2}(?:validat\w+(?: \w+)?|checks?|control flow|error handling))?'
    - '\bvalidate [\w ]{3,25} with assert$'
    - '^assertions in production code'
  asks: ['\basserts? (?:is|are) (?:only for tests|for tests only)']
  unless: ['assertEqual|self\.assert|\bmock']
  checks:
    - forbid: {code: {kind: assert_statement, regex: '^assert'}}
      tests: false
      bad: assert order.total > 0
      good: check(order)
  linters: [ruff S101]
  wordings:
    - "Never use `assert` for runtime validation"
    - "No assert statements in production code"
    - "Do not use `assert` in production code"
    - "Don't validate input with `assert`"
    - "Asserts are for tests only"
  other_wordings: ["Don't assert on log messages"]

- id: python/lazy-logging
  languages: [python]
  bans: ['\bf-?strings? (?:in|for|with|inside|when) (?:the )?log\w*(?:\.\w+)?(?: (?:calls?|messages?|statements?))?', '\b(?:interpolat\w+|format\w*)(?: \w+)? (?:in|into) log (?:messages|calls|strings)', '\blog\w*\.\w+\(f["''].*']
  asks: ['\blazy (?:%s? ?|%-style |percent |string )?(?:logging|log formatting|formatting|interpolation)', '%s?(?:-style)? (?:formatting|placeholders?|style|interpolation)\b.{0,20}\blog', '\blog\w*\b.{0,30}%s?(?:-style)? (?:formatting|placeholders)', '\bpercent[- ]style\b.{0,25}\blog']
  checks:
    - forbid:
        code:
          pattern: $LOG.$LEVEL($MESSAGE, $$$)
          constraints:
            LOG: {regex: '(?i)log(ger|ging)?$'}
            LEVEL: {regex: '^(debug|info|warn|warning|error|exception|critical)$'}
            MESSAGE: {regex: '^f["'']|["'']\s*(\.format\(|% [\w(][^"'']*$)'}
      bad: logger.info(f"Paid {order}")
      good: logger.info("Paid %s", order)
  linters: [ruff G004]
  wordings: ["Use lazy logging", "No f-strings in log calls", "Use %s placeholders in logging calls"]

- id: python/module-logger
  languages: [python]
  bans: ['\b(?:log (?:to|with|on) )?(?:the )?root logger']
  asks: ['\blogging\.getLogger\(__name__\)', '\bmodule-level loggers?']
  checks:
    - forbid: {name: "logging.{debug,info,warning,error,exception,critical}"}
      partial: true
      bad: logging.info("Paid")
      good: logger.info("Paid")
  linters: [ruff LOG015]
  wordings: ["Get a logger with `logging.getLogger(__name__)`", "Never log to the root logger"]

- id: python/no-stdlib-logger
  languages: [python]
  bans: ['\b(?:stdlib|standard(?: library)?|built-?in|python.s) logging(?: module)?', '`(?:import logging|logging\.getLogger[^`]*)`']
  asks: ['\buse (?:structlog|loguru)\b(?: for (?:all )?(?:\w+ )?logging)?$']
  checks:
    - forbid: {name: "logging.{getLogger,debug,info,warning,error,exception}"}
      bad: log = logging.getLogger(__name__)
      good: log = get_logger(__name__)
  wordings: ["Use structlog for logging", "Use loguru, not the standard logging module"]

- id: python/log-exceptions
  languages: [python]
  asks: ['\b(?:use|prefer) _?log\w*\.exception\b.*']
  confidence: likely
  checks:
    - forbid:
        code:
          pattern: $LOG.error($$$)
          constraints: {LOG: {regex: '(?i)log(ger|ging)?$'}}
          not: {regex: exc_info}
          inside: {kind: except_clause, stopBy: {kind: function_definition}}
      bad: "try: pay()\nexcept OSError: logger.error('failed')"
      good: "try: pay()\nexcept OSError: logger.exception('failed')"
  linters: [ruff TRY400]
  wordings: ["Use `logger.exception()` when handling an error"]

- id: python/f-strings
  languages: [python]
  asks:
    - '(?:^|: |\b(?:use|prefer|always) )f-?strings?\b'
    - '\bformatting: f-?strings'
    - '(?:^|: )f-?strings\b(?! (?:in|are))'
    - '\bf-?strings (?:are )?preferred'
    - '\bformat strings (?:with|using) f-strings'
  checks:
    - forbid:
        code:
          any: [$TEXT.format($$$), $TEXT % $_]
          constraints: {TEXT: {kind: string}}
      bad: 'label = "Order {}".format(number)'
      good: 'label = f"Order {number}"'
  linters: [ruff UP032]
  wordings:
    - "Use f-strings for formatting"
    - "Prefer f-strings over `.format()`"
    - "Format strings with f-strings"
  other_wordings: ["Never use f-strings in SQL"]

- id: python/pathlib
  languages: [python]
  bans: ['\bos\.path\b(?!\.)']
  asks: ['\b(?:use|prefer|always|:) ?(?:the )?pathlib\b', '(?:^|: )pathlib(?:\.Path)? (?:for|over)', '\b(?:use|prefer) (?-i:Path) objects']
  checks:
    - forbid: {name: "os.path.{join,exists,isfile,isdir,dirname,basename,splitext,abspath,realpath,expanduser,getsize}"}
      bad: os.path.join(root, name)
      good: Path(root) / name
  linters: [ruff PTH118]
  wordings: ["Use pathlib for file paths", "Prefer `pathlib.Path` over `os.path`"]

- id: python/no-mutable-defaults
  languages: [python]
  bans: ['\bmutable (?:objects as |values as )?defaults?(?: (?:arg\w*|param\w*|values?))*(?: in function \w+)?', '(?:\[\]|\{\}|\blists?)(?: or \S+)? as (?:a )?defaults?.*']
  asks:
    - '\bdefault (?:arg|param)\w*(?: values)? (?:must|should) be immutable'
    - '\buse None as (?:the |a )?default (?:value )?for (?:mutable|list|dict).*'
  checks:
    - forbid:
        code:
          any: [{kind: default_parameter}, {kind: typed_default_parameter}]
          has: {field: value, regex: '^([\[{]|(list|dict|set)\(\))'}
      bad: "def add(items: list = []): ..."
      good: "def add(items=None): ..."
  linters: [ruff B006]
  wordings:
    - "Never use mutable default arguments"
    - "Default arguments must be immutable"
    - "Use `None` as the default for lists and dicts"

- id: python/no-global
  languages: [python]
  bans: ['`global`(?: keyword| statements?)?', '\bglobal (?:keyword|statements?|variables?|(?:mutable )?state)', '\bmutable global(?:s| state| variables)', '^(?:use )?globals$', '\bmodule-level mutable state']
  checks:
    - forbid: {code: {kind: global_statement, regex: ^global}}
      partial: true
      bad: "def add():\n    global total"
      good: "def add(total): ..."
    - forbid: {text: '^_?[a-z]\w*(: [^=\n]+)? = (\{\}|\[\]|(dict|list|set)\(\))\r?$'}
      tests: false
      advisory: true
      partial: true
      bad: "_seen = {}"
      good: LIMITS = (1, 2)
  wordings: ["Avoid global variables", "No global mutable state"]

- id: python/no-dynamic-attributes
  languages: [python]
  bans:
    - '\b(?:hasattr|getattr)(?:\(\))?(?: ?/ ?|,? or |,? and |, )(?:hasattr|getattr|setattr)(?:\(\))?'
    - '\bdynamic attribute access'
    - '\bduck[- ]typing (?:with|via) hasattr'
  checks:
    - forbid: {name: "{getattr,hasattr}"}
      bad: getattr(order, "total", 0)
      good: order.total
  wordings: ["Avoid getattr/hasattr", "No duck typing with hasattr"]

- id: python/no-eval
  languages: [python]
  bans: ['\beval(?:\(\))?(?: ?/ ?|,? or |,? and |, )exec\b(?:\(\))?', '^(?:use )?eval$', '\bdynamic code (?:execution|evaluation)', '\bpass .{0,25}\bto (?:eval|exec)\b.*']
  checks:
    - forbid: {name: "{eval,exec}"}
      bad: eval(formula)
      good: ast.literal_eval(formula)
  wordings: ["Never use eval or exec"]

- id: python/no-shell
  languages: [python]
  bans:
    - '\bshell ?= ?True(?: (?:in|with) subprocess\S*(?: calls)?)?'
    - '\bsubprocess\S* with shell ?= ?True'
    - '\brun (?:commands|subprocesses) (?:through|via) (?:a|the) shell'
  asks: ['\bpass (?:subprocess|command) arg\w+ as (?:a )?lists?']
  checks:
    - forbid: {code: shell=True}
      bad: subprocess.run(line, shell=True)
      good: subprocess.run(words)
  linters: [ruff S602]
  wordings:
    - "Never pass `shell=True` to subprocess"
    - "Pass subprocess arguments as a list"
    - "Never run commands through a shell"

- id: python/no-pickle
  languages: [python]
  bans: ['\bpickle\b(?!\.)(?: (?:for|on|with) untrusted \w+)?']
  checks:
    - forbid: {name: "pickle.{load,loads,Unpickler}"}
      partial: true
      bad: pickle.loads(body)
      good: json.loads(body)
  wordings: ["Never use pickle"]

- id: python/safe-yaml
  languages: [python]
  asks: ['\b(?:use|always|with) (?:yaml\.)?safe_load\b']
  checks:
    - forbid: {code: {any: [yaml.load($$$), yaml.unsafe_load($$$), yaml.full_load($$$)], not: {regex: Safe}}}
      bad: yaml.load(text)
      good: yaml.safe_load(text)
  linters: [ruff S506]
  wordings: ["Always use `yaml.safe_load`"]

- id: python/aware-datetimes
  languages: [python]
  bans: ['\b(?:timezone-)?naive (?:datetimes?|timestamps?)(?: objects)?', '\bdatetime\.now\(\) without .*']
  asks: ['\b(?:time ?zone|tz)[- ]aware\b', '\bdatetime\.now\((?:tz=)?(?:\w+\.)*utc\)', '\b(?:datetimes|timestamps|times)\b.{0,20}\b(?:in|be|are|as|use) UTC\b', '\buse UTC\b']
  checks:
    - forbid: {code: {any: [{name: "datetime.datetime.{utcnow,utcfromtimestamp}"}, datetime.datetime.now(), datetime.now(), datetime.utcnow()]}}
      partial: true
      bad: paid = datetime.now()
      good: paid = datetime.now(UTC)
  wordings: ["Always use timezone-aware datetimes", "No naive datetimes", "Use `datetime.now(UTC)`", "Never call `datetime.now()` without a time zone"]

- id: python/no-blocking-in-async
  languages: [python]
  bans: ['\bblock(?:ing)? (?:the )?(?:asyncio |async )?(?:event )?loop', '\b(?:blocking|sync(?:hronous)?) (?:[\w/]+ ){1,2}(?:in|inside|within|from|on) (?:an? |the )?(?:async\w*|event loop|coroutines?)(?: (?:def|code|functions?|contexts?|paths?|routes?|handlers?|endpoints?|methods?))*', '\btime\.sleep\S* (?:in|inside) async(?: \w+)?', '^blocking (?:calls|I/?O|operations)$']
  asks: ['\b(?:all|every) (?:\w+ )?I/?O\b.{0,25}\b(?:async|non-blocking)', '\basync(?:/await)? for (?:all )?(?:\w+ )?I/?O', '\buse (?:await )?asyncio\.sleep']
  checks:
    - forbid:
        code:
          pattern: $CALL($$$)
          inside: {pattern: "async def $_($$$)", stopBy: {any: [{kind: function_definition}, {kind: lambda}]}}
          constraints:
            CALL: {name: "{time.sleep,requests.{get,post,put,patch,delete,request},httpx.{get,post,put,patch,delete},urllib.request.urlopen,subprocess.{run,call,check_output}}"}
      partial: true
      bad: "async def pay():\n    time.sleep(1)"
      good: "async def pay():\n    await asyncio.sleep(1)"
    - forbid:
        code:
          any: [open($$$), $_.read_text($$$), $_.write_text($$$), $_.read_bytes(), asyncio.run($$$), $_.run_until_complete($$$)]
          not: {inside: {kind: await}}
          inside: {pattern: "async def $_($$$)", stopBy: {any: [{kind: function_definition}, {kind: lambda}]}}
      tests: false
      advisory: true
      partial: true
      bad: "async def load(): return path.read_text()"
      good: "async def load(): return await path.read_text()"
  wordings: ["Never block the event loop", "No blocking calls in async functions", "All external I/O must be async"]

- id: python/no-await-in-loops
  languages: [python]
  bans: ['\bawait(?:s|ing)? (?:in|inside) (?:an? )?(?:for )?loops?']
  confidence: likely
  checks:
    - forbid: {code: {pattern: await $_, inside: {kind: block, inside: {kind: for_statement}, stopBy: {kind: function_definition}}}}
      bad: "for order in orders:\n    await pay(order)"
      good: await asyncio.gather(*map(pay, orders))
  wordings: ["Avoid awaiting in loops"]

- id: python/owned-tasks
  languages: [python]
  bans: ['\bfire[- ]and[- ]forget(?: \S*tasks?\S*)?']
  asks: ['\b(?:keep|store|hold|save) (?:a |the )?(?:strong )?references? to .{0,30}tasks?']
  checks:
    - forbid: {code: {any: [asyncio.create_task($$$), asyncio.ensure_future($$$)], inside: {kind: expression_statement}}}
      bad: asyncio.create_task(pay())
      good: task = asyncio.create_task(pay())
  linters: [ruff RUF006]
  wordings: ["No fire-and-forget tasks"]

- id: python/http-timeouts
  languages: [python]
  bans: ['\b(?:requests?|(?:http|network) calls?) without (?:an? )?(?:explicit )?timeouts?']
  asks: ['\b(?:set|pass|specify|include|have|use|add|needs?) (?:an? )?(?:explicit )?timeouts?\b.{0,25}\b(?:http|requests?|network|external|outbound)', '\b(?:http|requests?|network|outbound)\b.{0,35}\b(?:set|pass|specify|include|have|use|needs?) (?:an? )?(?:explicit )?timeout']
  checks:
    - forbid:
        code:
          pattern: $CALL($$$)
          not: {regex: 'timeout|\*\*'}
          constraints: {CALL: {name: "{requests.{get,post,put,patch,delete,head,request},urllib.request.urlopen}"}}
      partial: true
      bad: requests.get(url)
      good: requests.get(url, timeout=5)
  wordings: ["Always set a timeout on HTTP requests", "No requests without a timeout"]

- id: python/httpx
  languages: [python]
  asks: ['(?:^|: |\b(?:use|prefer) )(?:httpx|aiohttp)\b(?!\.)(?: for (?:all )?(?:HTTP|outbound|API|external)[\w ]*)?$']
  checks:
    - forbid: {import: requests}
      partial: true
      bad: import requests
      good: import httpx
  wordings: ["Use httpx for HTTP calls"]

- id: python/settings-not-environment
  languages: [python]
  bans: ['(?<!\()\bos\.(?:environ|getenv)\b[\w.]*(?:\(\))?(?:(?: ?/ ?| or | and |, )os\.(?:environ|getenv)\S*)?', '\b(?:read|access)(?:ing)? (?:env(?:ironment)? var(?:iable)?s|the environment) directly']
  unless: ['monkeypatch|\b(?:mutate|modify|set)\b', 'os\.(?:environ|getenv).*\b(?:instead of|not|over|rather than) `?os\.']
  checks:
    - forbid: {name: "os.{environ,getenv}"}
      except: ["*settings*.py", "*config*.py", "**/settings/**", "**/config/**", "**/env.py"]
      tests: false
      bad: os.getenv("PORT")
      good: settings.port
  wordings: ["Use the settings object, not `os.environ`", "Never read environment variables directly"]

- id: python/open-with
  languages: [python]
  asks:
    - '(?:^|: |\b(?:use|prefer) )(?:an? )?(?:context managers?|with statements?)\b.{0,40}\b(?:files?|resources?)'
    - '\b(?:files?|resources?)\b.{0,25}\b(?:with|in|using|via|use) (?:an? )?(?:context managers?|with (?:blocks?|statements?))'
    - '\buse with (?:blocks? )?(?:when opening|to open|for) (?:files|resources)'
    - '\b(?:use|prefer) context managers(?: for clean-?up)?$'
  checks:
    - forbid: {code: {any: [$_ = open($$$), open($$$).$_($$$)]}}
      partial: true
      bad: file = open(path)
      good: "with open(path) as file: ..."
    - forbid:
        code:
          kind: expression_statement
          has: {pattern: $F = $_.open($$$)}
          precedes: {has: {pattern: $F.close()}, stopBy: end}
      partial: true
      bad: "file = path.open()\nfile.close()"
      good: "with path.open() as file: ..."
  wordings:
    - "Use context managers for files"
    - "Manage resources with a context manager"
    - "Always use `with` when opening files"
    - "Files must be opened in a `with` block"
    - "Prefer context managers for cleanup"

- id: python/explicit-encoding
  languages: [python]
  asks: ['\b(?:specify|pass|set|use|include) (?:an? |the )?(?:explicit )?encoding\b.*']
  checks:
    - forbid:
        code:
          any: [open($$$), $_.read_text(), $_.write_text($_)]
          not: {regex: 'encoding|["''][rwax+]*b[rwax+]*["'']|\*\*'}
      bad: open(path)
      good: open(path, encoding="utf-8")
  linters: [ruff PLW1514]
  wordings: ["Always pass `encoding=\"utf-8\"` when opening files"]

- id: python/compare-none-by-identity
  languages: [python]
  bans: ['[=!]= ?None']
  asks: ['\buse is(?: not)? None\b']
  checks:
    - forbid: {code: {any: [$_ == None, $_ != None]}}
      bad: paid = order == None
      good: paid = order is None
  linters: [ruff E711]
  wordings: ["Use `is None`, not `== None`"]

- id: python/isinstance
  languages: [python]
  bans: ['\btype\(\w*\) ?(?:==|is\b|comparisons?)']
  asks: ['(?:^|: |\b(?:use|prefer) )isinstance\S*(?: for type check\w+)?$']
  checks:
    - forbid: {code: type($_) == $_}
      bad: type(order) == Order
      good: isinstance(order, Order)
  linters: [ruff E721]
  wordings: ["Use `isinstance()` for type checks"]

- id: python/no-nested-functions
  languages: [python]
  bans: ['\b(?:nested|inner) (?:function(?:s| definitions)|defs)', '\b(?:define|nest) functions (?:inside|within) (?:other )?functions']
  confidence: likely
  checks:
    - forbid: {code: {kind: function_definition, inside: {kind: function_definition, stopBy: {kind: class_definition}}}}
      bad: "def pay():\n    def tax(): ..."
      good: "def tax(): ..."
  wordings: ["Avoid nested functions"]

- id: python/no-nested-ternaries
  languages: [python]
  bans: ['\b(?:nested|chained|nest) (?:ternar(?:y|ies)|conditional expressions)(?: operators?| expressions?)?']
  checks:
    - forbid: {code: {kind: conditional_expression, inside: {kind: conditional_expression, stopBy: {not: {kind: parenthesized_expression}}}}}
      bad: size = 1 if a else 2 if b else 3
      good: size = 1 if a else 2
  wordings: ["No nested ternaries"]

- id: python/no-private-access
  languages: [python]
  bans: ['\b(?:access|call|use|touch|reach into)(?:ing)? (?:\w+.s )?(?:private|protected|underscore-prefixed) (?:attributes|members|methods)(?: (?:of|from) (?:other|another|outside)[\w ]*)?']
  confidence: likely
  checks:
    - forbid: {code: {kind: attribute, regex: '^\w+\._[a-z]\w*$', not: {regex: '^(self|cls|other|os|sys)\.|\._(replace|asdict|fields|meta)$'}}}
      bad: order._total
      good: self._total
  linters: [ruff SLF001]
  wordings: ["Don't access private attributes of other classes"]
  other_wordings: ["Test through the public API"]

- id: python/no-private-imports
  languages: [python]
  bans: ['\bimport(?:ing)? (?:private|underscore-prefixed|_-prefixed) (?:names|symbols|functions|helpers|members)(?: (?:from|across) [\w ]+)?']
  checks:
    - forbid: {code: {kind: import_from_statement, has: {field: name, regex: '^_[a-zA-Z]'}}}
      bad: from shop.orders import _total
      good: from shop.orders import total
  wordings: ["Never import private names from other modules"]

- id: python/frozen-dataclasses
  languages: [python]
  asks: ['(?:^|: |\b(?:use|prefer) )frozen dataclasses$', '\bdataclasses (?:must|should) be (?:frozen|immutable)', '\bprefer frozen(?:=True)? dataclasses', '(?:^|: |\b(?:use|prefer) )@dataclass\(frozen=True[^)]*\)$', '\bfrozen=True (?:when defining|for|on) (?:all )?dataclasses']
  confidence: likely
  checks:
    - forbid: {code: {kind: decorator, regex: '^@(dataclasses\.)?dataclass\b', not: {regex: frozen=True}}}
      bad: "@dataclass\nclass Order: ..."
      good: "@dataclass(frozen=True)\nclass Order: ..."
  wordings: ["Dataclasses must be frozen"]

- id: python/slotted-dataclasses
  languages: [python]
  asks: ['\bslots=True\b.{0,25}\bdataclass\w*', '\bdataclasses\b.{0,25}\bslots=True']
  confidence: likely
  checks:
    - forbid: {code: {kind: decorator, regex: '^@(dataclasses\.)?dataclass\b', not: {regex: slots=True}}}
      bad: "@dataclass\nclass Order: ..."
      good: "@dataclass(slots=True)\nclass Order: ..."
  wordings: ["Set `slots=True` on dataclasses"]

- id: python/str-enum
  languages: [python]
  bans: ['\bstr, ?Enum\b\)?']
  asks: ['(?:^|: |\b(?:use|prefer) )(?:enum\.)?StrEnum\b']
  checks:
    - forbid: {text: '^\s*class \w+\(str, (enum\.)?Enum\)'}
      partial: true
      bad: "class State(str, Enum): ..."
      good: "class State(StrEnum): ..."
  wordings: ["Use `StrEnum` for string enums"]

- id: python/keyword-only-flags
  languages: [python]
  bans: ['\b(?:positional bool(?:ean)?|bool(?:ean)? positional) (?:arg|param)\w*', '\bboolean traps?']
  asks: ['\bbool(?:ean)? (?:arg|param|flag)\w*.{0,20}\bkeyword-only', '\bkeyword-only\b.{0,25}\bbool']
  checks:
    - forbid:
        code:
          any: [{kind: typed_parameter}, {kind: typed_default_parameter}]
          has: {field: type, regex: ^bool$}
          not: {follows: {regex: '^\*', stopBy: end}}
      bad: "def pay(order, refund: bool): ..."
      good: "def pay(order, *, refund: bool): ..."
  linters: [ruff FBT001]
  wordings: ["Boolean parameters must be keyword-only"]

- id: python/comprehensions
  languages: [python]
  asks: ['(?:^|: |\b(?:use|prefer) )(?:list |list/dict )?comprehensions\b']
  confidence: likely
  checks:
    - forbid: {code: {kind: for_statement, has: {field: body, regex: '^\w+\.append\(.*\)$'}}}
      partial: true
      bad: "for row in rows:\n    names.append(row.name)"
      good: names = [row.name for row in rows]
  wordings: ["Prefer list comprehensions over loops"]

- id: python/enumerate
  languages: [python]
  bans: ['\brange\(len\(\S*']
  checks:
    - forbid: {code: range(len($_))}
      bad: "for n in range(len(rows)): ..."
      good: "for n, row in enumerate(rows): ..."
  wordings: ["Use `enumerate()` instead of `range(len(items))`"]

- id: python/no-assigned-lambdas
  languages: [python]
  bans: ['\bassign(?:ing)? (?:a )?lambdas?(?: expressions?)?(?: to (?:a )?(?:variable|name)s?)?', '\blambda assignments']
  checks:
    - forbid: {code: {kind: lambda, inside: {kind: assignment, has: {field: left, kind: identifier}}}}
      bad: "tax = lambda order: 0"
      good: "def tax(order): ..."
  linters: [ruff E731]
  wordings: ["Don't assign lambdas to variables"]

- id: python/double-quotes
  languages: [python]
  asks: ['(?:^|: |\b(?:use|prefer) )double[- ]quot(?:es|ed strings)(?: for (?:all )?strings)?$', '\b(?:quotes|strings|quote style): double']
  checks:
    - forbid: {code: {kind: string, regex: '^[a-z]?''[^"]*$', not: {inside: {kind: interpolation, stopBy: end}}}}
      bad: name = 'cart'
      good: name = "cart"
  linters: [ruff Q000]
  wordings: ["Use double quotes for strings"]

- id: python/single-quotes
  languages: [python]
  asks: ['(?:^|: |\b(?:use|prefer) )single[- ]quot(?:es|ed strings)(?: for (?:all )?strings)?$', '\b(?:quotes|strings|quote style): single']
  checks:
    - forbid: {code: {kind: string, regex: '^[a-z]?"[^"''][^'']*$', not: {inside: {kind: interpolation, stopBy: end}}}}
      bad: name = "cart"
      good: name = 'cart'
  wordings: ["Use single quotes for strings"]

- id: python/sql-parameters
  languages: [python]
  bans:
    - '\b(?:f-?strings?|string (?:formatting|interpolation|concatenation)|concatenat\w+|interpolat\w+)\b.{0,30}\b(?:SQL|quer(?:y|ies))(?: (?:quer\w+|strings?|statements?))?'
    - '\b(?:build|construct|format)\w* (?:raw )?(?:SQL|queries)\b.{0,30}\b(?:f-?strings?|concatenat\w+|interpolation|formatting)'
    - '\b(?:build|construct|assemble) sql(?: queries| statements)? (?:from|with|by|using) (?:strings|string \w+|concatenat\w+)'
  asks: ['\bparameteri[sz]ed? (?:all )?(?:SQL|quer(?:y|ies)|statements)', '\b(?:bound|bind) parameters', '\bprepared statements']
  checks:
    - forbid:
        code:
          any: ["$_.execute($SQL, $$$)", "$_.executemany($SQL, $$$)", "$_.raw($SQL, $$$)", text($SQL)]
          constraints: {SQL: {regex: '(?is)^f["''].*\b(select|insert|update|delete)\b.*([=<>(]|like)\s*[''%]*\{|^["''].*["'']\s*(%|\+|\.format\()\s*[\w(][^"'']*$'}}
      partial: true
      bad: db.execute(f"SELECT * FROM orders WHERE id = {key}")
      good: db.execute("SELECT * FROM orders WHERE id = %s", [key])
    - forbid: {text: '= \(?\s*f["'']+\s*(SELECT|INSERT|UPDATE|DELETE)\s[^"]*([=<>]|LIKE)\s*[''%]*\{'}
      tests: false
      advisory: true
      partial: true
      bad: sql = f"SELECT * FROM carts WHERE id = {number}"
      good: sql = "SELECT * FROM carts WHERE id = %s"
  wordings:
    - "Always use parameterized queries"
    - "Never build SQL with f-strings"
    - "Never build SQL from strings"

- id: python/verify-tls
  languages: [python]
  bans: ['\bverify ?= ?False', '\b(?:TLS|SSL|certificate) (?:certificate )?verification']
  asks: ['(?:^|: )(?:TLS|SSL|certificate) (?:certificate )?(?:verification|validation)']
  checks:
    - forbid: {code: verify=False}
      partial: true
      bad: httpx.get(url, verify=False)
      good: httpx.get(url)
  wordings: ["Never disable TLS verification"]

- id: python/use-uv
  languages: [python]
  bans: ['^(?:use |run |call )?(?:bare |raw |plain )?pip3?(?: install)?(?: directly)?(?=$|,|/| or | and )']
  asks: ['\b(?:use|uses|using|with|via|through) uv\b(?! (?:run|pip|tool|sync|add|lock))(?=$| (?:for|to|as|exclusively|only))', '\b(?:package|dependency) manage(?:r|ment):? (?:is )?uv\b']
  unless: ['\bor `?pip\b.*\b(?:fine|ok)|uv`? or `?pip']
  checks:
    - forbid: {command: pip install}
      partial: true
      bad: pip install httpx
      good: uv add httpx
  wordings: ["Use uv for package management", "Package manager: uv", "Never use pip"]

- id: python/use-poetry
  languages: [python]
  asks: ['(?:^|: |\b(?:use|uses|with) )poetry\b(?=$| (?:for|to|as|exclusively))', '\b(?:package|dependency) manage(?:r|ment):? (?:is )?poetry\b']
  checks:
    - forbid: {command: pip install}
      partial: true
      bad: pip install httpx
      good: poetry add httpx
  wordings: ["Use Poetry for dependency management"]

- id: python/run-through-the-manager
  languages: [python]
  asks: ['\balways (?:use|prefix\b.{0,30}with) (?:uv|poetry|pdm) run\b', '\b(?:all|every) (?:python )?commands?\b.{0,30}\b(?:uv|poetry|pdm) run\b']
  checks:
    - forbid: {command: pytest}
      partial: true
      bad: pytest tests
      good: uv run pytest tests
  wordings: ["Always use `uv run`"]

- id: python/no-requirements-files
  languages: [python]
  bans: ['^(?:use |create |add )?(?:an? )?requirements\.txt(?: files?)?']
  checks:
    - forbid: {path: "**/requirements*.txt", change: [added]}
      paths: ["*.txt"]
      bad: requirements.txt
      good: pyproject.toml
  wordings: ["Declare dependencies in pyproject.toml, not `requirements.txt`"]

- id: python/pinned-dependencies
  languages: [python]
  asks: ['\bpin (?:all )?(?:python )?(?:dependenc\w+|packages|versions)\b.{0,20}\bexact', '\bexact (?:version pins|(?:dependency )?versions)\b.{0,30}pyproject']
  checks:
    - forbid: {key: project.dependencies, value: '^[^=@;]*([<>~!]=?[^;]*)?(;.*)?$'}
      paths: ["**/pyproject.toml"]
      partial: true
      bad: "[project]\ndependencies = ['httpx>=0.27']"
      good: "[project]\ndependencies = ['httpx==0.27.0']"
  wordings: ["Pin all dependencies with exact versions"]

- id: python/no-message-matching
  languages: [python]
  bans: ['\b(?:branch|match|inspect|parse|rely|switch|check|string[- ]match)\w* (?:on )?(?:the )?(?:exception|error)(?: or \w+)?[- ](?:message|string|text).*']
  checks:
    - forbid: {code: {kind: comparison_operator, regex: '^["''].* in str\((e|ex|exc|err|error|exception)\)|^str\((e|ex|exc|err|error)\) =='}}
      tests: false
      partial: true
      bad: retry = "timeout" in str(error)
      good: retry = isinstance(error, TimeoutError)
  wordings: ["Don't match on error messages"]

- id: python/checked-subprocesses
  languages: [python]
  asks: ['\b(?:use|pass|with|set) check=True\b']
  checks:
    - forbid: {code: {pattern: subprocess.run($$$), not: {regex: 'check=|\*\*'}}}
      bad: subprocess.run(words)
      good: subprocess.run(words, check=True)
  linters: [ruff PLW1510]
  wordings: ["Call `subprocess.run` with `check=True`"]

- id: python/no-re-exports
  languages: [python]
  bans: ['\bre-?export\w*(?: \w+)? (?:from|in|through|via) __init__(?:\.py)?(?: files)?']
  checks:
    - forbid: {text: '^from \.[\w.]* import\b'}
      paths: ["**/__init__.py"]
      partial: true
      bad: from .orders import Order
      good: '"""Orders."""'
  wordings: ["Don't re-export names from `__init__.py`"]

- id: python/declared-exports
  languages: [python]
  asks: ['\b(?:define|declare|have|has|include)s? (?:an? )?(?:explicit )?__all__ in (?:every|all|each) (?:public )?modules?', '\b(?:every|all|each) (?:public )?modules?\b.{0,30}__all__']
  confidence: likely
  checks:
    - {require: {text: ^__all__}, except: ["_*.py"], tests: false, bad: import os, good: "__all__ = []"}
  wordings: ["Every module defines `__all__`"]

- id: python/no-default-secrets
  languages: [python]
  bans: ['\b(?:default|fallback)(?: values? for)? secrets\b.*']
  checks:
    - forbid: {text: '(environ\.get|getenv)\(\s*["'']\w*(SECRET|PASSWORD|API_KEY|TOKEN)(_KEY)?["''](,|\) or)\s*["'']'}
      tests: false
      partial: true
      bad: os.getenv("APP_SECRET", "dev")
      good: os.environ["APP_SECRET"]
  wordings: ["No default values for secrets"]

- id: python/secure-random
  languages: [python]
  asks: ['\buse (?:the )?secrets module']
  confidence: likely
  checks:
    - forbid: {text: '(?i)(token|secret|password|nonce|key)\w* = .*\brandom\.(choices?|rand\w+)\('}
      partial: true
      bad: token = random.randint(0, 9)
      good: token = secrets.token_hex()
  wordings: ["Use the `secrets` module for tokens"]

- id: python/no-shadowed-builtins
  languages: [python]
  bans: ['\bshadow(?:ing)? (?:python )?built-?ins?(?: names)?']
  checks:
    - forbid: {code: {kind: assignment, regex: '^(list|dict|set|str|id|type|input|filter|max|min|sum) =', not: {inside: {kind: class_definition, stopBy: {kind: function_definition}}}}}
      partial: true
      bad: list = load()
      good: orders = load()
  linters: [ruff A001]
  wordings: ["Don't shadow builtins"]

- id: python/no-static-methods
  languages: [python]
  bans: ['<use>(?:static methods|@?staticmethods?)<end>']
  checks:
    - {forbid: {name: staticmethod}, bad: "@staticmethod\ndef tax(): ...", good: "def tax(): ..."}
  wordings: ["Prefer module functions over static methods"]

- id: python/no-kwargs
  languages: [python]
  bans: ['<use>(?:\*args(?:/|,? or |,? and |, ))?\*\*kwargs<end>(?: in (?:public |function )*(?:signatures|apis))?']
  confidence: likely
  checks:
    - {forbid: {code: {kind: dictionary_splat_pattern, regex: kwargs}}, tests: false, bad: "def pay(**kwargs): ...", good: "def pay(order): ..."}
  wordings: ["Avoid `**kwargs`"]

- id: python/no-try-blocks
  languages: [python]
  bans: ['<use>(?:defensive |unnecessary )?try[/-]?$', '<use>(?:defensive )?try[/-](?:except|catch)(?: blocks?)?<end>']
  unless: ['import']
  confidence: likely
  checks:
    - {forbid: {code: {kind: except_clause, regex: ^except}}, tests: false, bad: "try: pay()\nexcept OSError: stop()", good: pay()}
  wordings: ["Avoid try/except blocks"]

- id: python/no-basic-config
  languages: [python]
  bans: ['\bconfigure (?:the root logger|logging) in (?:library|modules)\w*(?: code)?']
  checks:
    - {forbid: {name: logging.basicConfig}, except: ["**/{__main__,main,cli}.py"], tests: false, bad: logging.basicConfig(), good: logging.getLogger(__name__)}
  wordings: ["Never configure logging in library code"]

- id: python/no-formatted-logs
  languages: [python]
  bans: ['^(?:use )?f-?strings$']
  unless: ['^(?!.*\blog)']
  checks:
    - forbid: {code: {pattern: '$LOG.$_(f"$$$", $$$)', constraints: {LOG: {regex: '(?i)log(ger|ging)?$'}}}}
      bad: logger.info(f"Paid {order}")
      good: logger.info("Paid %s", order)
  linters: [ruff G004]
  wordings: ["Logging: never use f-strings"]
  other_wordings: ["Never use f-strings"]

- id: python/no-magic-numbers
  languages: [python]
  bans: ['\bmagic (?:numbers|values|constants)\b']
  asks: ['\b(?:extract|move|turn) magic (?:numbers|values) (?:in)?to (?:named )?constants']
  confidence: likely
  checks:
    - {forbid: {code: {kind: integer, regex: '^\d\d', inside: {any: [{kind: comparison_operator}, {kind: keyword_argument, regex: ^timeout}, {kind: argument_list, follows: {regex: sleep$}}]}}}, tests: false, partial: true, bad: late = days > 30, good: late = days > MAX_DAYS}
  linters: [ruff PLR2004]
  wordings: ["No magic numbers", "Extract magic numbers into constants"]

- id: python/no-single-letter-names
  languages: [python]
  bans: ['\b(?:single|one)[- ](?:letter|character) (?:variable |parameter )?(?:names|variables)']
  confidence: likely
  checks:
    - {forbid: {code: {kind: assignment, regex: '^[a-hl-w] ='}}, partial: true, bad: o = load(), good: order = load()}
  wordings: ["Avoid single-letter variable names"]

- id: python/pep-8-names
  languages: [python]
  asks: ['\b(?:follow|adhere to|comply with|use|conform to) (?:the )?PEP[ -]?8\b']
  confidence: likely
  checks:
    - forbid: {text: '^((async )?def [a-z]+[A-Z]\w*|class [a-z]+_\w*)'}
      tests: false
      partial: true
      bad: "def loadOrder(): ..."
      good: "def load_order(): ..."
  wordings: ["Follow PEP 8"]

- id: python/strict-zip
  languages: [python]
  asks: ['\bzip\b.{0,25}\bstrict=', '\bstrict=\w*.{0,15}\bzip\b']
  checks:
    - {forbid: {code: {pattern: "zip($_, $_, $$$)", not: {regex: strict=}}}, bad: "zip(a, b)", good: "zip(a, b, strict=True)"}
  linters: [ruff B905]
  wordings: ["Always call `zip` with `strict=True`"]

- id: python/warning-levels
  languages: [python]
  asks: ['\b(?:set|specify|pass|include|with|use) (?:an? |the )?(?:explicit |appropriate )?stacklevel\b.*']
  checks:
    - {forbid: {code: {pattern: warnings.warn($$$), not: {regex: stacklevel}}}, bad: warnings.warn("Old"), good: 'warnings.warn("Old", stacklevel=2)'}
  linters: [ruff B028]
  wordings: ["Pass `stacklevel` to every warning"]

- id: python/anyio
  languages: [python]
  bans: ['^(?:use )?(?:raw )?asyncio(?: directly| primitives)?$']
  checks:
    - {forbid: {name: asyncio}, bad: "import asyncio\nasyncio.sleep(1)", good: anyio.sleep(1)}
  wordings: ["Use anyio, not asyncio"]

- id: python/join-strings
  languages: [python]
  bans: ['\bstring concatenation(?: with \+)?$']
  unless: ['\bsql\b|quer|\bloops?\b|\bpaths?\b|\blog']
  confidence: likely
  checks:
    - {forbid: {code: {pattern: '"$$$" + $VALUE', constraints: {VALUE: {not: {kind: string}}}}}, partial: true, bad: label = "Order " + number, good: 'label = f"Order {number}"'}
  wordings: ["Use f-strings instead of string concatenation"]

- id: python/keyword-only-options
  languages: [python]
  asks:
    - '\bkeyword-only (?:arg|param)\w*.{0,60}\b(?:optional|config\w*|defaults?)\b.*'
    - '\b(?:optional|config\w*) (?:arg|param)\w*.{0,20}\bkeyword-only'
    - '\b(?:use|prefer) keyword-only (?:arg|param)\w*$'
  confidence: likely
  checks:
    - forbid:
        code:
          any: [{kind: default_parameter}, {kind: typed_default_parameter}]
          follows: {any: [{kind: default_parameter}, {kind: typed_default_parameter}], stopBy: end}
          not: {follows: {regex: '^\*', stopBy: end}}
      tests: false
      partial: true
      bad: "def pay(order, retries=1, note=''): ..."
      good: "def pay(order, *, retries=1, note=''): ..."
  wordings: ["Optional parameters must be keyword-only", "Prefer keyword-only arguments", "Use keyword-only parameters for optional settings"]
  other_wordings: ["Boolean parameters must be keyword-only"]

- id: python/running-loop
  languages: [python]
  confidence: likely
  checks:
    - {forbid: {code: asyncio.get_event_loop()}, tests: false, bad: asyncio.get_event_loop(), good: asyncio.get_running_loop()}
  wordings: [Use `asyncio.get_running_loop()`]

- id: python/task-groups
  languages: [python]
  unless: [\bor\b.*gather|gather.*\bor\b]
  confidence: likely
  checks:
    - forbid: {code: {any: [asyncio.gather($$$), asyncio.ensure_future($$$)]}}
      tests: false
      bad: 'await asyncio.gather(first, second)'
      good: group.create_task(first)
  wordings: [Use `asyncio.TaskGroup`]
