# Python: type hints and docstrings.

- id: python/union-operator
  languages: [python]
  bans: ['`(?:typing\.)?(?:Optional|Union)(?:\[[^`]*)?`', '(?-i:\b(?:Optional|Union))(?:\[[^\]]*\]+|$|(?=[,/]| or | and ))']
  asks:
    - '\b(?:use|prefer|write)\b[^|]{0,40}\w ?\| ?(?:None|[A-Z]|int|str)\b'
    - '\bPEP[ -]?604\b'
    - '\b(?:modern|pipe|\|) union (?:syntax|operator|types?)'
    - '\| (?:operator |syntax )?for union'
    - '(?:^|, )(?:str|int|X|T) \| None(?:$|,)'
    - '\buse (?:the )?pipe (?:syntax|operator) for (?:unions|union types)'
  unless: ['\bOptional\b[^,;.]{0,14} (?:instead of|over|rather than|not) [^,;.]{0,8}\|', '\b(?:not|never|avoid|don.t)(?: use)?(?: the)? `?(?:\w+ ?\||PEP)', '\| (?:null|undefined)']
  checks:
    - forbid: {name: "typing.{Optional,Union}"}
      bad: "from typing import Optional\nname: Optional[str]"
      good: "name: str | None"
  wordings:
    - "Use `str | None`, not `Optional[str]`"
    - "Use PEP 604 unions"
    - "Prefer `X | None`"
    - "No Optional or Union"
    - "Use the pipe syntax for unions"
  other_wordings: ["Use `Optional[str]` instead of `str | None`", "Avoid optional arguments"]

- id: python/optional-not-operator
  languages: [python]
  bans: ['^(?:use )?(?:the )?\w+ ?\| ?None\b', '^(?:use )?PEP[ -]?604']
  unless: ['^(?!.*(?:Optional|PEP))']
  checks:
    - forbid: {code: {pattern: $A | None, inside: {kind: type}}}
      bad: "name: str | None = None"
      good: "name: Optional[str] = None"
  wordings: ["Use `Optional[str]` instead of `str | None`"]
  other_wordings: ["Use `str | None` instead of `Optional[str]`"]

- id: python/builtin-generics
  languages: [python]
  bans: ['(?-i:\b(?:typing\.)?(?:List|Dict|Tuple))(?:\[[^\]]*\]+|$|(?=[,/]| or | and | from typing))(?: from typing)?', '\b(?:legacy|deprecated|old[- ]style) typing (?:aliases|generics|imports|types)']
  asks: ['\bbuilt-?in (?:generics?|(?:generic |collection )types)', '\bPEP[ -]?585\b', '\blower-?case (?:generics|built-?in types)', '\bmodern (?:python )?(?:typ(?:e|ing) (?:hints?|annotations?|syntax)|generics|typing)', '^(?-i:list|dict)\[\w+(?:, \w+)?\](?:$|,)']
  unless: ['List<', '(?-i:(?:not|of|over|than) `?(?:list|dict)\[)', 'TypedDict|dataclass|pydantic']
  checks:
    - forbid: {name: "typing.{List,Dict,Set,FrozenSet,Tuple,Type}"}
      bad: "from typing import List\nnames: List[str]"
      good: "names: list[str]"
  linters: [ruff UP006]
  wordings: ["Use `list[str]` not `List[str]`", "Use built-in generics", "Never import `List`, `Dict` from typing", "Use modern type hints"]
  other_wordings: ["Never return a list", "Use `List[str]` instead of `list[str]`"]

- id: python/no-any
  languages: [python]
  bans: ['(?-i:(?<![\[,] )(?<![\[.])\b(?:typing\.)?Any\b)(?: types?)?(?: annotations?| hints?)?(?: (?:in|as) (?:a )?(?:type (?:hints?|annotations?)|annotations|signatures))?(?=$|[,/]| (?:or|and|in|for|when|where|as|unless|if|to|without)\b)']
  unless: ['\[\w+, ?Any\]', '\.Any\(']
  checks:
    - forbid: {name: typing.Any}
      bad: "from typing import Any\nvalue: Any"
      good: "value: object"
  wordings: ["Avoid `Any`", "No `Any` types", "Never use typing.Any in type hints", "Avoid using `Any` type annotations"]
  other_wordings: ["Never add any dependency", "Avoid `dict[str, Any]`"]

- id: python/no-untyped-dicts
  languages: [python]
  bans: ['\bdict\[str, ?Any\]', '\b(?:untyped|loose|loosely[- ]typed) dict(?:s|ionar(?:y|ies))?\b', '\b(?:raw|plain|ad-hoc) dict(?:s|ionaries)$']
  confidence: likely
  checks:
    - forbid: {code: {any: [{kind: generic_type}, {kind: subscript}], regex: '^[dD]ict\[str, ?Any\]$'}}
      partial: true
      bad: "def load() -> dict[str, Any]: ..."
      good: "def load() -> Order: ..."
  wordings: ["Use a TypedDict instead of `dict[str, Any]`", "No untyped dicts"]

- id: python/parameterised-generics
  languages: [python]
  bans: ['\b(?:bare|unparameteri[sz]ed) (?:generics?|(?:dict|list)\b(?:(?:,| or| and|/) ?(?:dict|list|tuple|set))*)(?: (?:in|as) (?:type )?(?:annotations|hints))?']
  checks:
    - forbid: {code: {kind: type, regex: '^(dict|list|tuple|set|Dict|List)$'}}
      bad: "def total(rows: list): ..."
      good: "def total(rows: list[int]): ..."
  linters: [mypy disallow_any_generics]
  wordings: ["No bare `dict` or `list` in annotations", "Avoid unparameterized generics"]

- id: python/type-hints
  languages: [python]
  bans: ['\b(?:untyped|unannotated) (?:functions?|defs?|code|parameters|signatures)', '\bmissing type (?:hints|annotations)']
  asks:
    - '\b(?:add|use) type (?:hints|annotations)(?= whe\w+ possible)'
    - '\b(?:needs?|have|has|requires?) (?:parameter|argument) and return (?:type )?(?:annotations|types|hints)'
    - '\b(?:strict|full|complete|comprehensive|mandatory) (?:static )?(?:type (?:hints|annotations|coverage)|typing)\b'
    - '\b(?:use|add|include) type (?:hints|annotations) (?:and|with|where)\b'
    - '\b(?:fully|strictly) (?:typed|annotated)(?: code| python)?$'
    - '\bmypy\b.{0,12}\bstrict|\bstrict\b.{0,12}\b(?:mypy|pyright)'
    - '\btype[- ](?:hint|annotation)(?:s|ing)?\b:?(?: \w+){0,2} (?:required|mandatory|everywhere|throughout|consistently|always|(?:for|on|in|to) (?:all|every|each|(?:new |public )?(?:function|method|parameter)))'
    - '\b(?:all|every|functions?|methods?|code)\b.{0,40}\b(?:have|has|include|needs?|requires?|use|carry|with) (?:\w+ ){0,2}type (?:hints|annotations)'
    - '(?:^|: |\balways )(?:use|add|include|provide|write|require|full|complete|strict) (?:\w+ )?type (?:hints|annotations)$'
    - '\b(?:annotate|type[- ]hint|type) (?:all|every) (?:\w+ )?(?:function|method|parameter|signature)'
    - '\b(?:functions|methods|signatures|code) (?:must|should) be (?:fully )?(?:typed|type[- ]annotated|type[- ]hinted|annotated$)'
    - '(?:^|: )type (?:hints|annotations)$'
  unless: ['typescript', '\b(?:is|are) optional\b']
  checks:
    - forbid:
        code:
          kind: function_definition
          has: {field: name, regex: '^[a-zA-Z]'}
          not: {any: [{has: {field: return_type, kind: type}}, {inside: {kind: function_definition, stopBy: end}}]}
      partial: true
      bad: "def total(order: Order): ..."
      good: "def total(order: Order) -> int: ..."
    - forbid:
        code:
          any: [{kind: identifier}, {kind: default_parameter}]
          not: {regex: '^(self|cls|mcs|_+)$'}
          inside: {kind: parameters, inside: {has: {field: name, regex: '^([a-zA-Z]|__init__)'}}}
      partial: true
      bad: "def total(order) -> int: ..."
      good: "def total(self, order: Order, tax: int = 0) -> int: ..."
  linters: [mypy disallow_untyped_defs]
  wordings: ["Type hints are required for all functions", "Type hints: required", "All functions must have type annotations", "Always use type hints", "Annotate every function signature", "No untyped functions", "Add type hints to all functions and variables", "Code must pass `mypy --strict`", "Every function needs argument and return types"]
  other_wordings: ["Use type hints from `collections.abc`"]

- id: python/return-types
  languages: [python]
  asks: ['\b(?:explicit|declare|specify|annotate|include|add|have|needs?) (?:an? |the |all )?(?:explicit )?return[- ]type(?: annotation| hint)?s?\b(?! of)', '\breturn[- ]types?(?: annotations?| hints?)?:? (?:are |is )?(?:required|mandatory)', '\b(?:include|add|annotate|use)\b.{0,25}-> None', '\b(?:have|need|require)s? (?:an? )?-> None']
  unless: ['typescript|exported|component']
  checks:
    - forbid:
        code:
          kind: function_definition
          has: {field: name, regex: '^[a-zA-Z]'}
          not: {any: [{has: {field: return_type, kind: type}}, {inside: {kind: function_definition, stopBy: end}}]}
      partial: true
      bad: "def total(order: Order): ..."
      good: "def total(order: Order) -> int: ..."
    - forbid: {code: {pattern: def __init__($$$), not: {has: {field: return_type, kind: type}}}}
      advisory: true
      bad: "class Till:\n    def __init__(self): ..."
      good: "class Till:\n    def __init__(self) -> None: ..."
      partial: true
  linters: [ruff ANN201]
  wordings: ["Always declare return types", "Return type annotations are required"]

- id: python/no-type-ignore
  languages: [python]
  bans: ['(?:# ?)?\b(?:type|pyright|ty): ?ignore\b(?!\[)(?: comments?)?(?: to (?:silence|suppress|hide|bypass|fix) [\w -]+)?', '\b(?:suppress|silence) (?:mypy|pyright|type[- ]check\w*) (?:errors|warnings)']
  unless: ['\b(?:bare|blanket|specific|codes?|without|explanation|explain\w*|justif\w+|reason)\b', 'ignore\[']
  checks:
    - forbid: {text: '#\s*(type|pyright|ty):\s*ignore\b'}
      bad: "total = price  # type: ignore[assignment]"
      good: total = int(price)
  wordings: ["Never use `# type: ignore`", "Fix the types rather than adding `type: ignore` comments"]
  other_wordings: ["No bare `# type: ignore`"]

- id: python/specific-type-ignore
  languages: [python]
  bans: ['\b(?:bare|blanket|generic) (?:# ?)?type: ?ignore', '(?:# ?)?type: ?ignore(?: comments?)? without [\w -]+']
  asks: ['type: ?ignore\b.{0,50}\b(?:error[- ]codes?|specific)', '\b(?:specific|error codes?)\b.{0,40}type: ?ignore', '\buse (?:# ?)?type: ?ignore\[']
  checks:
    - forbid: {text: '#\s*type:\s*ignore[ \t\r]*$'}
      partial: true
      bad: "total = price  # type: ignore"
      good: "total = price  # type: ignore[assignment]"
  linters: [ruff PGH003]
  wordings: ["No bare `# type: ignore`", "Every `# type: ignore` needs an error code"]

- id: python/no-cast
  languages: [python]
  bans: ['`(?:typing\.)?cast(?:\([^`]*\))?`', '\btyping\.cast\b']
  checks:
    - forbid: {name: typing.cast}
      bad: "from typing import cast\nuser = cast(User, row)"
      good: user = User(row)
  wordings: ["Avoid `cast()`; narrow the type"]

- id: python/future-annotations
  languages: [python]
  asks: ['\b(?:use|add|include|start|begin|put|requires?|have|has|needs?|always)\b.{0,40}from __future__ import annotations(?!.*\b(?:forward|only|needed|circular))', '(?:^|: )from __future__ import annotations (?:at|in|is required)']
  checks:
    - require: {text: '^from __future__ import .*annotations'}
      except: ["**/__init__.py"]
      bad: import os
      good: from __future__ import annotations
  wordings: ["Start every module with `from __future__ import annotations`"]
  other_wordings: ["Use `from __future__ import annotations` for forward references"]

- id: python/no-future-annotations
  languages: [python]
  bans: ['(?:from )?__future__(?: import annotations| imports?| annotations)']
  checks:
    - forbid: {text: '^from __future__ import .*annotations'}
      bad: from __future__ import annotations
      good: import os
  wordings: ["Do not add `from __future__ import annotations`"]

- id: python/no-quoted-annotations
  languages: [python]
  bans: ['\b(?:quoted|string(?:ified)?|string[- ]literal|string-based) (?:type (?:hints|annotations)|annotations|forward references)', '\bquote (?:type )?(?:hints|annotations)']
  checks:
    - forbid: {code: {kind: type, regex: '^["'']', not: {inside: {kind: type_parameter}}}}
      bad: 'def load() -> "Order": ...'
      good: 'def load() -> Literal["a"]: ...'
  wordings: ["Avoid quoted type annotations"]

- id: python/type-parameters
  languages: [python]
  bans: ['`(?:typing\.)?(?:TypeVar|TypeAlias)`']
  asks: ['\bPEP[ -]?695\b']
  checks:
    - forbid: {name: "typing.{TypeVar,TypeAlias}"}
      bad: "from typing import TypeVar\nT = TypeVar('T')"
      good: "def first[T](items: list[T]) -> T: ..."
  wordings: ["Use PEP 695 generics"]

- id: python/no-type-parameters
  languages: [python]
  bans: ['\bPEP[ -]?695\b(?: generics?| type parameters?)?(?: syntax)?']
  checks:
    - forbid: {text: '^\s*(?:(?:async )?def|class) \w+\[|^type \w+(?:\[.*\])? ='}
      bad: "def first[T](items: list[T]) -> T: ..."
      good: "def first(items: list[T]) -> T: ..."
  wordings: ["Do not use PEP 695 generic syntax"]

- id: python/abstract-collections
  languages: [python]
  asks: ['\b(?:import|use|prefer)\b.{0,70}\bcollections\.abc\b']
  checks:
    - forbid: {name: "typing.{Callable,Iterable,Iterator,Sequence,Mapping,Awaitable,Generator,AsyncIterator,AsyncGenerator}"}
      bad: "from typing import Sequence\nrows: Sequence[int]"
      good: "from collections.abc import Sequence\nrows: Sequence[int]"
  linters: [ruff UP035]
  wordings: ["Import `Callable` and `Sequence` from `collections.abc`"]

- id: python/docstrings
  languages: [python]
  asks:
    - '\bdocument (?:all|every) public (?:function|method|api)'
    - '\bdocstrings?\b:?(?: [\w-]+){0,2},? (?:required|mandatory|(?:for|on|to|in) (?:all|every|each|public|exported|functions|modules|classes))(?!.*\btests?\b)'
    - '\b(?:all|every|each|public)\b(?!.*\btest).{0,50}\b(?:functions?|methods?|apis?)\b.{0,30}\b(?:have|has|include|needs?|requires?|gets?|with) (?:[\w-]+ ){0,3}docstrings?'
  unless:
    - '\b(?:complex|non-?obvious|non-?trivial|only|optional|tools?)\b'
    - '\b(?:every|all|each) modules?$'
    - '\b[jt]sdoc'
  checks:
    - forbid:
        code:
          kind: function_definition
          has: {field: name, regex: '^[a-zA-Z]'}
          not:
            any:
              - has: {field: body, regex: '^(#.*\s+)*[rRuU]?["'']'}
              - inside: {kind: function_definition, stopBy: end}
              - follows: {kind: decorator, regex: 'overload|override|setter', stopBy: end}
      tests: false
      partial: true
      bad: "def total(order):\n    return 1"
      good: "def total(order):\n    '''The price with tax.'''"
  linters: [ruff D103]
  wordings: ["Docstrings: Required for all public functions", "Every public function needs a docstring", "Write Google-style docstrings for all public APIs"]
  other_wordings: ["Add docstrings for all complex functions", "Keep docstrings short"]

- id: python/class-docstrings
  languages: [python]
  asks: ['\bdocstrings?\b.{0,25}\b(?:for|on|to) (?:all|every|each|public)\b.{0,35}\bclass(?:es)?\b', '\b(?:all|every|each|public)\b.{0,40}\bclass(?:es)?\b.{0,40}\b(?:have|has|include|needs?|requires?) (?:[\w-]+ ){0,3}docstrings?']
  unless: ['\b(?:complex|non-?obvious|non-?trivial|only|optional)\b']
  checks:
    - forbid:
        code:
          kind: class_definition
          inside: {any: [{kind: module}, {kind: decorated_definition, inside: {kind: module}}]}
          has: {field: name, regex: '^[A-Z]'}
          not: {has: {field: body, regex: '^(#.*\s+)*[rRuU]?["'']'}}
      tests: false
      partial: true
      bad: "class Order:\n    total: int"
      good: "class Order:\n    '''What a customer bought.'''"
  wordings: ["All public classes and functions must have docstrings"]

- id: python/module-docstrings
  languages: [python]
  asks: ['\b(?:every|each|all) (?:python )?(?:modules?|files?) (?:must |should )?(?:have|has|needs?|starts? with|begins? with) an? (?:[\w-]+ )?docstring', '\bmodule(?:-level)? docstrings?:? (?:are |is )?(?:required|mandatory)']
  checks:
    - require: {text: '\A(\s*#.*\n)*\s*[rR]?("""|'''''')'}
      except: ["**/__init__.py"]
      tests: false
      bad: import os
      good: '"""Orders."""'
  linters: [ruff D100]
  wordings: ["Every module starts with a docstring"]

- id: python/google-docstrings
  languages: [python]
  asks: ['\bgoogle[- ](?:style |format )?docstring', '\bdocstrings?\b.{0,30}\bgoogle\b']
  checks:
    - forbid: {text: '^\s*(:(param \w[^:\n]*|returns?|rtype|raises \w+):|(Parameters|Returns)\r?\n\s*-{5,})'}
      partial: true
      bad: ":param order: What was bought."
      good: "Args:"
  wordings: ["Use Google-style docstrings", "Docstrings: Google format"]

- id: python/numpy-docstrings
  languages: [python]
  asks: ['\bnumpy(?:doc)?[- ](?:style |format )?docstring', '\bdocstrings?\b.{0,30}\bnumpy(?:doc)?[- ](?:style|format|convention)']
  unless: [google]
  checks:
    - forbid: {text: '^\s+(:param \w[^:\n]*:|(Args|Returns|Raises):\r?$)'}
      partial: true
      bad: "    Args:"
      good: "    Parameters"
  wordings: ["Use NumPy-style docstrings"]

- id: python/sphinx-docstrings
  languages: [python]
  asks: ['\b(?:sphinx|re?st|restructuredtext)[- ](?:style |format )?docstring', '\bdocstrings?\b.{0,30}\b(?:sphinx|re?st|restructuredtext)[- ](?:style|format)']
  unless: ['google|numpy']
  checks:
    - forbid: {text: '^\s+(Args|Returns|Raises):\r?$'}
      partial: true
      bad: "    Args:"
      good: "    :param order: What was bought."
  wordings: ["Write Sphinx-style docstrings"]

- id: python/markdown-docstrings
  languages: [python]
  bans: ['\bdouble[- ]backticks?(?: in (?:docstrings|comments))?']
  asks: ['\bsingle[- ]backticks?\b.{0,40}\bdocstrings?', '\bdocstrings?\b.{0,40}\bsingle[- ]backticks?']
  checks:
    - forbid: {text: '(^|[^`])``[^`\n]+``([^`]|$)'}
      bad: "'''Returns ``None``.'''"
      good: "'''Returns `None`.'''"
  wordings: ["No double backticks in docstrings"]

- id: python/no-types-in-docstrings
  languages: [python]
  bans: ['\btypes?(?: information| hints| annotations)? in (?:the )?docstrings?']
  checks:
    - forbid: {text: '^\s+(\w+ \((str|int|bool|float|list|dict|Optional)\b[^)\n]*\): |:(type \w+|rtype):)'}
      partial: true
      bad: "    total (int): With tax."
      good: "    total: With tax."
  wordings: ["Don't repeat types in docstrings"]

- id: python/no-type-checking-blocks
  languages: [python]
  bans: ['<use>(?:if )?TYPE_CHECKING:?(?: (?:blocks?|guards?|imports))?<end>']
  checks:
    - {forbid: {text: '^if (typing\.)?TYPE_CHECKING:'}, bad: "if TYPE_CHECKING: ...", good: import os}
  wordings: ["Avoid `TYPE_CHECKING` blocks"]

- id: python/no-implicit-optional
  languages: [python]
  bans: ['\bimplicit Optionals?']
  checks:
    - forbid: {code: {kind: typed_default_parameter, regex: '= None$', not: {has: {field: type, regex: 'None|Optional|Any|object'}}}}
      bad: "def pay(note: str = None): ..."
      good: "def pay(note: str | None = None): ..."
  linters: [ruff RUF013]
  wordings: ["No implicit `Optional`"]

- id: python/no-type-comments
  languages: [python]
  bans: ['<use>type comments<end>']
  checks:
    - {forbid: {text: '# type: .*'}, allow: ['type: ignore'], bad: "total = 0  # type: int", good: "total: int = 0"}
  wordings: ["Use annotations, not type comments"]

- id: python/no-file-wide-suppressions
  languages: [python]
  bans:
    - '\b(?:file|module)[- ](?:level|wide) (?:# ?)?(?:type|pyright|mypy)\b.*'
    - '\b(?:whole|entire)[- ]file (?:# ?)?(?:type|pyright|mypy):.*'
    - '\bblanket[- ]suppress\w* .{0,30}\b(?:file|module) (?:scope|level)'
  checks:
    - forbid: {text: '^# (pyright: *(basic|ignore|report\w+ *= *false)|mypy: *(ignore-errors|disable-error-code)|type: ignore)'}
      bad: "# mypy: ignore-errors"
      good: "pay()  # type: ignore[misc]"
  wordings: ["No file-level `# type: ignore`", "Avoid module-wide mypy suppressions"]

- id: python/no-sphinx-markup
  languages: [python]
  confidence: likely
  checks:
    - forbid: {text: ':(func|class|meth|attr|mod|ref):`|^\s*(\.\. (note|warning|code-block)::|:param \w)'}
      tests: false
      bad: 'See :func:`pay`.'
      good: See `pay`.
  wordings: [No Sphinx roles in docstrings]
