# Python: pytest, pydantic, Django, FastAPI and SQLAlchemy.

- id: pytest/no-unittest
  languages: [python]
  bans: ['\bunittest(?:\.TestCase|-style)?\b(?!\.mock)']
  asks: ['(?:^|: |\b(?:use|uses|with|using) )pytest(?: for (?:all )?(?:\w+ )?test\w*| exclusively| only)?$', '\b(?:test(?:ing)? )?framework: pytest\b', '\bpytest[- ]style', '\buse pytest (?:with|and)\b', '\buse pytest fixtures']
  checks:
    - forbid: {name: "unittest.{TestCase,IsolatedAsyncioTestCase}"}
      partial: true
      bad: "class TestCart(unittest.TestCase): ..."
      good: "def test_cart(): ..."
  wordings: ["Use pytest, not unittest", "Write tests with pytest"]
  other_wordings: ["Never use `unittest.mock`"]

- id: pytest/no-test-classes
  languages: [python]
  bans: ['\btest classes\b', '\bclass-based tests', '\bclasses (?:for|in|to group) tests', '\b(?:group|wrap|put|organi[sz]e) tests (?:in|into) classes', '\bclass Test\S*', '\bTest\*? prefixed classes']
  asks: ['\b(?:function[- ](?:based|style)|functional[- ]style) (?:pytest )?tests', '\b(?:plain|flat|standalone|top-level|module-level) test functions', '\btests (?:as|are|must be|should be) (?:\w+ )?functions']
  checks:
    - forbid: {text: '^class Test\w*'}
      paths: ["test_*.py", "*_test.py"]
      bad: "class TestCart: ..."
      good: "def test_cart(): ..."
  wordings: ["Do not use test classes", "Write function-based tests", "Write tests as plain functions"]

- id: pytest/plain-assert
  languages: [python]
  bans: ['\bself\.assert\w*\*?(?:\(\))?', '\bunittest(?:-style)? assert\w+']
  asks: ['\b(?:plain|bare|native|pytest) assert(?:s|ions| statements)?\b']
  checks:
    - forbid: {code: {pattern: self.assert$NAME($$$), regex: '^self\.assert(Equal|NotEqual|True|False|Is|In|NotIn|Raises|Greater|Less)'}}
      bad: self.assertEqual(total, 1)
      good: assert total == 1
  linters: [ruff PT009]
  wordings: ["Use plain `assert` statements"]

- id: pytest/no-unittest-mock
  languages: [python]
  bans: ['\bunittest\.mock\b(?!\.)']
  asks: ['(?:^|: |\b(?:use|prefer) )(?:the )?(?:pytest-mock|mocker fixture)']
  checks:
    - forbid: {name: unittest.mock.patch}
      partial: true
      bad: "from unittest.mock import patch\npatch('shop.pay')"
      good: mocker.patch("shop.pay")
  wordings: ["Use the `mocker` fixture"]

- id: pytest/no-mocks
  languages: [python]
  bans: ['^(?:use |using )?(?:any )?mock(?:s|ing)(?: (?:libraries|frameworks|objects))?(?=$|,| or | in (?:\w+ )?tests)', '\bunittest\.mock\b(?!\.)']
  unless: ['mocker|pytest-mock']
  confidence: likely
  checks:
    - forbid: {name: "unittest.mock.{Mock,MagicMock,AsyncMock,patch,create_autospec}"}
      partial: true
      bad: "from unittest.mock import Mock\nbank = Mock()"
      good: bank = FakeBank()
  wordings: ["No mocks", "Prefer real objects over mocks"]
  other_wordings: ["Don't mock the database"]

- id: pytest/mock-specs
  languages: [python]
  bans: ['\b(?:bare|unspecced) (?:Magic)?Mocks?\b(?:\(\))?', '\b(?:Magic)?Mocks?(?:\(\))? without (?:an? )?(?:auto)?spec\S*']
  asks: ['\b(?:use|pass|give|with|set) (?:an? )?(?:spec=|autospec|create_autospec)\S*']
  checks:
    - forbid: {code: {any: [Mock(), MagicMock(), mock.Mock(), mock.MagicMock()]}}
      partial: true
      bad: bank = MagicMock()
      good: bank = MagicMock(spec=Bank)
  wordings: ["Always use `spec=` on mocks"]

- id: pytest/no-asyncio-marker
  languages: [python]
  bans: ['@?pytest\.mark\.asyncio\b(?: (?:decorators?|markers?))?(?: (?:to|on) (?:async )?tests)?']
  asks: ['\bno need (?:for|to \w+) @?pytest\.mark\.asyncio']
  checks:
    - forbid: {name: pytest.mark.asyncio}
      bad: "@pytest.mark.asyncio\nasync def test_pay(): ..."
      good: "async def test_pay(): ..."
  wordings: ["Don't add `@pytest.mark.asyncio` to tests", "No need for `@pytest.mark.asyncio`"]

- id: pytest/no-skips
  languages: [python]
  bans: ['\b(?:skipped|disabled) tests', '\bpytest\.(?:mark\.)?(?:skip|xfail)\b']
  asks: ['(?:^|: )(?:or (?:skip|disable|delete) )?(?:failing |flaky )tests?\b(?! (?:must|should|are|first))', '(?:^|: )tests$']
  unless: ['^(?!.*(?:skip|disable|xfail))', 'without|reason']
  checks:
    - forbid: {name: "{pytest.mark.{skip,xfail},unittest.skip}"}
      partial: true
      bad: "@pytest.mark.skip\ndef test_pay(): ..."
      good: "def test_pay(): ..."
  wordings: ["Never skip failing tests", "No skipped tests"]

- id: pytest/parametrize
  languages: [python]
  bans: ['\bloops? (?:in|inside|within) (?:a )?test\w*(?: (?:bodies|functions))?']
  asks: ['(?:^|: |\b(?:use|prefer) )@?(?:pytest\.mark\.)?parametrize\b']
  confidence: likely
  checks:
    - forbid:
        code:
          kind: for_statement
          all: [{has: {field: right, regex: '^[\[(]'}}, {has: {kind: assert_statement, stopBy: end}}]
          inside: {kind: block, inside: "def test_$NAME($$$)"}
      partial: true
      bad: "def test_tax():\n    for rate in [1, 2]:\n        assert tax(rate)"
      good: "def test_tax(rate):\n    assert tax(rate)"
  wordings: ["Use `pytest.mark.parametrize` for several inputs"]

- id: pytest/no-branches
  languages: [python]
  bans: ['\b(?:conditionals?(?: logic)?|branching|if statements|if/else) (?:in|inside|within) (?:a )?test\w*(?: (?:bodies|functions))?']
  checks:
    - forbid: {code: {kind: if_statement, inside: {pattern: "def test_$NAME($$$)", stopBy: {kind: function_definition}}}}
      bad: "def test_tax():\n    if rate: assert tax(rate)"
      good: "def test_tax():\n    assert tax(1)"
  wordings: ["No conditional logic in tests"]

- id: pytest/raises-match
  languages: [python]
  asks: ['\bpytest\.raises\b.{0,40}\bmatch\b', '\bmatch=.{0,30}pytest\.raises']
  checks:
    - forbid: {code: {pattern: pytest.raises($_), not: {inside: {kind: as_pattern}}}}
      bad: "with pytest.raises(ValueError): pay()"
      good: "with pytest.raises(ValueError, match='stock'): pay()"
  wordings: ["Use `pytest.raises` with `match=`"]

- id: pytest/tmp-path
  languages: [python]
  asks: ['(?:^|: |\b(?:use|prefer) )(?:the |pytest.s )*tmp_path\b']
  checks:
    - forbid: {name: "tempfile.{mkdtemp,mkstemp,TemporaryDirectory,NamedTemporaryFile}"}
      paths: ["test_*.py", "*_test.py"]
      partial: true
      bad: tempfile.mkdtemp()
      good: tmp_path / "orders"
  wordings: ["Use the `tmp_path` fixture for temporary files"]

- id: pytest/monkeypatch-environment
  languages: [python]
  bans: ['\b(?:mutate|modify|set|write to) os\.environ']
  asks: ['\buse monkeypatch(?:\.setenv\b| (?:fixture )?(?:for|to set) env)']
  checks:
    - forbid: {code: "os.environ[$_] = $_"}
      paths: ["test_*.py", "*_test.py"]
      partial: true
      bad: os.environ["PORT"] = "1"
      good: monkeypatch.setenv("PORT", "1")
  wordings: ["Use `monkeypatch.setenv` for environment variables"]

- id: pytest/fixtures
  languages: [python]
  bans: ['\bsetUp(?: ?/ ?| and | or )tearDown', '\bsetup_method\b']
  checks:
    - forbid: {text: '^\s+def (setUp|tearDown|setup_method|teardown_method)\('}
      bad: "    def setUp(self): ..."
      good: "def cart(): ..."
  wordings: ["Use fixtures instead of setUp/tearDown"]

- id: python/no-coverage-pragmas
  languages: [python]
  bans: ['(?:# ?)?pragma: ?no cover']
  checks:
    - forbid: {text: '#\s*pragma:\s*no cover'}
      bad: "pay()  # pragma: no cover"
      good: pay()
  wordings: ["Never add `# pragma: no cover`"]

- id: pydantic/version-2
  languages: [python]
  bans: ['\bpydantic v?1\b(?:[- ](?:style|syntax|apis?|patterns|methods))?', '\bv1[- ](?:style )?(?:validators|syntax|patterns)']
  asks: ['\bpydantic v?2\b', '\buse @?(?:field_validator|model_validate)\b']
  checks:
    - forbid: {name: "pydantic.{validator,root_validator,parse_obj_as,v1}"}
      partial: true
      bad: "from pydantic import validator\n@validator('total')\ndef check(): ..."
      good: "from pydantic import field_validator\n@field_validator('total')\ndef check(): ..."
    - forbid: {code: {any: [$_.parse_obj($$$), $_.parse_raw($$$), $_.from_orm($$$), $_.dict()]}}
      partial: true
      bad: order.dict()
      good: order.model_dump()
    - &inner-config
      forbid: {text: '^    class Config:'}
      partial: true
      bad: "    class Config:"
      good: "    model_config = ConfigDict(frozen=True)"
  wordings: ["Use Pydantic v2 syntax", "No Pydantic v1 patterns"]

- id: pydantic/config-dict
  languages: [python]
  bans: ['\bclass Config\b:?', '\b(?:inner|nested) Config class']
  asks: ['\buse (?:model_config ?= ?)?ConfigDict\b']
  checks: [*inner-config]
  wordings: ["Use `model_config`, not `class Config`"]

- id: pydantic/model-dump
  languages: [python]
  asks: ['\b(?:use|prefer) \.?model_dump(?:_json)?\b']
  checks:
    - forbid: {code: $_.dict($$$), language: python}
      allow: [patch.dict($$$), $_.patch.dict($$$)]
      bad: order.dict()
      good: order.model_dump()
  wordings: ["Use `model_dump()` to serialise models"]

- id: pydantic/field-descriptions
  languages: [python]
  asks: ['\b(?:every|all|each) (?:\w+ ){0,2}fields?\b.{0,30}\bdescriptions?\b', '\b(?:use|with) Field\((?:\.\.\., )?description=']
  needs: [pydantic, fastapi]
  confidence: likely
  checks:
    - forbid: {code: {pattern: Field($$$), not: {regex: description}}}
      tests: false
      partial: true
      bad: "total: int = Field(gt=0)"
      good: "total: int = Field(description='With tax')"
  wordings: ["Every model field needs a description"]

- id: django/no-raw-sql
  languages: [python]
  needs: [django]
  bans: ['\braw SQL(?: quer(?:y|ies))?']
  checks:
    - forbid: {code: {any: [$_.objects.raw($$$), cursor.execute($$$), RawSQL($$$)]}}
      except: ["**/migrations/**"]
      tests: false
      bad: Order.objects.raw(sql)
      good: Order.objects.filter(paid=True)
  wordings: ["Use the ORM, never raw SQL"]

- id: django/explicit-fields
  languages: [python]
  bans: ['\bfields ?= ?["'']__all__["''](?: in \w+)?']
  asks: ['\b(?:serializers?|forms?)\b.{0,40}\b(?:explicit(?:ly)? (?:list )?fields|fields explicitly)']
  checks:
    - forbid: {code: fields = "__all__"}
      bad: fields = '__all__'
      good: fields = ["total"]
  wordings: ["Never use `fields = '__all__'`"]

- id: django/user-model
  languages: [python]
  needs: [django]
  asks: ['\b(?:use|via|through|with) (?:get_user_model|settings\.AUTH_USER_MODEL)']
  checks:
    - forbid: {name: django.contrib.auth.models.User}
      bad: "from django.contrib.auth.models import User\nUser.objects.all()"
      good: get_user_model().objects.all()
  wordings: ["Use `get_user_model()`"]

- id: django/timezone-now
  languages: [python]
  needs: [django]
  asks: ['\buse (?:django\.utils\.)?timezone\.now\b']
  checks:
    - forbid: {name: "datetime.datetime.{now,utcnow}"}
      bad: datetime.datetime.now()
      good: timezone.now()
  wordings: ["Use `timezone.now()`"]

- id: django/no-signals
  languages: [python]
  needs: [django]
  bans: ['^(?:use |add )?(?:new )?(?:django )?signals\b']
  checks:
    - forbid: {name: django.dispatch.receiver}
      partial: true
      bad: "from django.dispatch import receiver\n@receiver(post_save)\ndef paid(): ..."
      good: "def paid(): ..."
  wordings: ["Avoid Django signals"]

- id: django/no-null-text
  languages: [python]
  bans: ['\bnull=True (?:on|for|with) (?:CharField|TextField|string|text).*']
  checks:
    - forbid: {code: {any: ["models.CharField($$$, null=True, $$$)", "models.TextField($$$, null=True, $$$)"]}}
      except: ["**/migrations/**"]
      bad: note = models.TextField(null=True)
      good: note = models.TextField(blank=True)
  linters: [ruff DJ001]
  wordings: ["Avoid `null=True` on string fields"]

- id: django/related-names
  languages: [python]
  asks: ['\b(?:set|specify|define|have|include|use|add) (?:an? )?(?:explicit )?related_name\b']
  checks:
    - forbid: {code: {pattern: models.ForeignKey($$$), not: {regex: related_name}}}
      except: ["**/migrations/**"]
      bad: models.ForeignKey(Cart)
      good: models.ForeignKey(Cart, related_name="lines")
  wordings: ["Always set `related_name` on foreign keys"]

- id: django/historical-models
  languages: [python]
  needs: [django]
  bans: ['\bimport (?:\w+ )?models (?:directly )?in (?:data )?migrations']
  asks: ['\buse apps\.get_model\b']
  checks:
    - forbid: {text: '^\s*from [\w.]+\.models(\.\w+)* import .*'}
      allow: ['from django\.']
      paths: ["**/migrations/*.py"]
      bad: from shop.models import Order
      good: from django.db.models import F
  wordings: ["Use `apps.get_model()` in data migrations"]

- id: python/no-queries-in-views
  languages: [python]
  bans: ['\b(?:(?:database|db|orm|sql) (?:queries|access|calls|operations)|(?:query|access|call) the (?:database|db))(?: directly)? (?:in|from|inside) (?:the )?(?:api )?(?:views?|routers?|routes?|endpoints?|(?:route )?handlers?)(?: handlers)?', '\bbusiness logic (?:in|inside) (?:the )?(?:api )?(?:views?|routers?|routes?|endpoints?|(?:route )?handlers?)(?: handlers)?']
  confidence: likely
  checks:
    - forbid: {text: '\b(session|db|cursor)\.(execute|query|scalars?|add)\(|\.objects\.raw\('}
      paths: ["**/{views,routes,router,routers,endpoints}.py", "**/{views,routes,routers,endpoints}/**/*.py"]
      tests: false
      partial: true
      bad: session.execute(query)
      good: orders.list_paid()
  wordings: ["No database queries in route handlers", "Never put business logic in views"]

- id: fastapi/annotated-dependencies
  languages: [python]
  needs: [fastapi]
  asks: ['\bAnnotated\b.{0,40}\b(?:Depends|dependenc)']
  checks:
    - forbid: {code: {pattern: Depends($$$), inside: {any: [{kind: default_parameter}, {kind: typed_default_parameter}]}}}
      bad: "def pay(db: Session = Depends(get_db)): ..."
      good: "def pay(db: Annotated[Session, Depends(get_db)]): ..."
  linters: [ruff FAST002]
  wordings: ["Use `Annotated[..., Depends(...)]`"]

- id: fastapi/lifespan
  languages: [python]
  needs: [fastapi, starlette]
  bans: ['\bon_event\b']
  asks: ['\buse (?:the |a )?lifespan\b']
  checks:
    - forbid: {code: $_.on_event($$$)}
      bad: app.on_event("startup")
      good: FastAPI(lifespan=lifespan)
  wordings: ["Use `lifespan` for startup and shutdown"]

- id: fastapi/status-constants
  languages: [python]
  bans: ['\b(?:magic|numeric|raw|hard-?coded?|integer|bare) (?:HTTP )?status[ _]codes?']
  asks: ['\buse (?:the )?(?:(?:fastapi|starlette)\.status|status\.HTTP_|(?:http\.)?HTTPStatus)']
  checks:
    - forbid: {code: {kind: keyword_argument, regex: '^status(_code)? ?= ?[1-5]\d\d$'}}
      tests: false
      bad: HTTPException(status_code=404)
      good: HTTPException(status_code=status.HTTP_404_NOT_FOUND)
  wordings: ["No magic status codes", "Use `status.HTTP_404_NOT_FOUND` and the like"]

- id: fastapi/async-routes
  languages: [python]
  needs: [fastapi]
  asks: ['\b(?:endpoints|routes|route handlers) (?:must be|should be|are) async\b', '\basync(?: def)? for (?:all )?(?:endpoints|routes|route handlers)']
  checks:
    - forbid: {code: {kind: function_definition, regex: ^def, follows: {kind: decorator, regex: '^@\w*(app|router)\.(get|post|put|patch|delete)\(', stopBy: end}}}
      tests: false
      bad: "@router.get('/')\ndef orders(): ..."
      good: "@router.get('/')\nasync def orders(): ..."
  wordings: ["All endpoints must be async"]

- id: fastapi/response-models
  languages: [python]
  needs: [fastapi]
  asks: ['\b(?:declare|specify|set|define|have|include|use) (?:an? |the )?(?:explicit )?response[_ ]models?\b']
  checks:
    - forbid:
        code:
          kind: decorator
          regex: '^@\w*(app|router)\.(get|post|put|patch)\('
          not: {any: [{regex: 'response_(model|class)|204'}, {precedes: {has: {field: return_type, regex: '^[^d]'}, stopBy: end}}]}
      tests: false
      bad: "@router.get('/')\ndef orders(): ..."
      good: "@router.get('/', response_model=Orders)\ndef orders(): ..."
  wordings: ["Every endpoint must declare a `response_model`"]

- id: fastapi/no-http-errors-in-services
  languages: [python]
  bans: ['\bHTTPExceptions? (?:in|from|inside) (?:the )?(?:services?|repositor\w+|domain)(?: layer| code)?']
  checks:
    - forbid: {code: raise HTTPException($$$)}
      paths: ["*service.py", "*repository.py", "**/{services,repositories,domain}/**/*.py"]
      bad: raise HTTPException(404)
      good: raise OrderNotFound()
  wordings: ["Never raise `HTTPException` in the service layer"]

- id: fastapi/private-errors
  languages: [python]
  bans: ['\b(?:expose|leak|return|include) (?:raw |internal )+(?:exception|error)s?(?: (?:details|messages|text))?(?: (?:to|in) (?:the )?(?:api )?(?:clients?|users?|responses?))?']
  confidence: likely
  checks:
    - forbid: {code: {kind: keyword_argument, regex: '^detail=.*(str\(|\{)(e|ex|exc|err|error)[)}!]', inside: {kind: except_clause, regex: '^except Exception', stopBy: end}}}
      partial: true
      bad: "try: pay()\nexcept Exception as e: raise HTTPException(500, detail=str(e))"
      good: "try: pay()\nexcept Exception: raise HTTPException(500, detail='Failed')"
  wordings: ["Never expose internal error details to clients"]

- id: sqlalchemy/select
  languages: [python]
  needs: [sqlalchemy, sqlmodel, flask-sqlalchemy]
  bans: ['\b(?:session|db)\.query\b\S*', '\blegacy query (?:api|style|interface)']
  asks: ['\bsqlalchemy 2(?:\.[0x])?\+?[- ](?:style|syntax|api|patterns|quer)', '\b2\.0[- ]style\b']
  checks:
    - forbid: {code: {pattern: $SESSION.query($$$), constraints: {SESSION: {regex: '(session|^db)$'}}}}
      partial: true
      bad: session.query(Order).all()
      good: session.scalars(select(Order))
  wordings: ["Use SQLAlchemy 2.0 style", "Use `select()`, not `session.query()`"]

- id: sqlalchemy/mapped-columns
  languages: [python]
  needs: [sqlalchemy, flask-sqlalchemy]
  asks: ['\buse\b.{0,25}\b(?:mapped_column|Mapped\[)']
  checks:
    - forbid: {code: {any: [$_ = Column($$$), $_ = $_.Column($$$)], inside: {kind: class_definition, stopBy: end}}}
      bad: "class Order(Base):\n    total = Column(Integer)"
      good: "class Order(Base):\n    total: Mapped[int] = mapped_column()"
  wordings: ["Use `Mapped[...]` with `mapped_column()`"]

- id: sqlalchemy/no-raw-sql
  languages: [python]
  needs: [sqlalchemy, sqlmodel, flask-sqlalchemy]
  bans: ['\braw SQL(?: quer(?:y|ies)| strings)?']
  checks:
    - forbid: {code: {any: ["$_.execute(text($$$), $$$)", "$_.execute(sa.text($$$), $$$)", $_.exec_driver_sql($$$)]}}
      except: ["**/{migrations,alembic}/**"]
      tests: false
      partial: true
      bad: session.execute(text("SELECT 1"))
      good: session.execute(select(Order))
  wordings: ["No raw SQL"]

- id: pandas/no-row-loops
  languages: [python]
  needs: [pandas]
  bans: ['\biterrows\b', '\b(?:iterat|loop)\w* (?:over|through) (?:dataframe )?rows']
  asks: ['(?:^|: |\b(?:use|prefer) )vectori[sz]ed operations']
  checks:
    - forbid: {code: $_.iterrows()}
      partial: true
      bad: orders.iterrows()
      good: orders.total.sum()
  wordings: ["Prefer vectorized operations"]

- id: pytest/anyio-marker
  languages: [python]
  asks: ['\b(?:use|prefer|with) @?pytest\.mark\.anyio']
  checks:
    - {forbid: {name: pytest.mark.asyncio}, bad: "@pytest.mark.asyncio\nasync def test_pay(): ...", good: "@pytest.mark.anyio\nasync def test_pay(): ..."}
  wordings: ["Mark async tests with `@pytest.mark.anyio`"]

- id: pytest/test-docstrings
  languages: [python]
  asks: ['\b(?:every|all|each) tests?(?: functions?| methods?| cases?)?\b.{0,25}\bdocstring', '\bdocstrings? (?:for|on|to|in) (?:all|every|each) test']
  checks:
    - forbid: {code: {pattern: "def test_$NAME($$$)", not: {has: {field: body, regex: '^[rR]?["'']'}}}}
      bad: "def test_pay():\n    pay()"
      good: "def test_pay():\n    '''A card is charged.'''"
  wordings: ["Every test needs a docstring"]

- id: pytest/no-test-docstrings
  languages: [python]
  bans: ['\bdocstrings? (?:in|on|to|for) tests?(?: functions| methods)?']
  checks:
    - forbid: {code: {pattern: "def test_$NAME($$$)", has: {field: body, regex: '^[rR]?["'']'}}}
      bad: "def test_pay():\n    '''A card is charged.'''"
      good: "def test_pay():\n    pay()"
  wordings: ["Don't add docstrings to tests"]

- id: pytest/raises
  languages: [python]
  asks: ['\buse pytest\.raises\b']
  confidence: likely
  checks:
    - forbid: {code: {kind: try_statement, regex: 'assert False|pytest\.fail\(', has: {kind: except_clause, not: {regex: 'fail\(|assert False'}}}}
      partial: true
      bad: "try:\n    pay()\n    assert False\nexcept OSError: pass"
      good: "with pytest.raises(OSError): pay()"
  wordings: ["Use `pytest.raises` for expected exceptions"]

- id: pytest/approximate-floats
  languages: [python]
  asks: ['\b(?:use|with) (?:pytest\.approx|(?:\w+\.)*assert_allclose)']
  confidence: likely
  checks:
    - {forbid: {text: '^\s*assert .* == -?\d+\.\d*[1-46-9]\r?$'}, partial: true, bad: assert tax == 0.3, good: assert tax == approx(0.3)}
  wordings: ["Compare floats with `pytest.approx`"]

- id: pydantic/named-defaults
  languages: [python]
  bans: ['\bpositional defaults?(?: in (?:pydantic )?fields?)?']
  asks: ['\buse Field\(default=']
  checks:
    - forbid: {code: {pattern: "Field($FIRST, $$$)", constraints: {FIRST: {not: {any: [{kind: keyword_argument}, {kind: ellipsis}, {kind: dictionary_splat}]}}}}}
      bad: "note: str = Field('', max_length=9)"
      good: "note: str = Field(default='', max_length=9)"
  wordings: ["Write `Field(default=None)`, never positional defaults"]

- id: pydantic/models-not-dataclasses
  languages: [python]
  bans: ['<use>@?dataclass(?:es)?<end>']
  checks:
    - {forbid: {name: dataclasses.dataclass}, tests: false, bad: "from dataclasses import dataclass\n@dataclass\nclass Order: ...", good: "class Order(BaseModel): ..."}
  wordings: ["Use Pydantic models instead of dataclasses"]

- id: python/no-queries-in-loops
  languages: [python]
  bans: ['\bN ?\+ ?1(?: quer\w+)?(?: patterns| problems)?', '\b(?:database |db )?quer(?:y|ies) (?:in|inside) (?:a )?loops?']
  confidence: likely
  checks:
    - forbid:
        code:
          kind: call
          has: {field: function, regex: '(\.objects\.(get|filter)|\b(session|db)\.(query|scalars?|get|execute))$'}
          inside: {kind: block, inside: {kind: for_statement}, stopBy: {kind: function_definition}}
      tests: false
      partial: true
      bad: "for key in keys:\n    Order.objects.get(pk=key)"
      good: Order.objects.filter(pk__in=keys)
  wordings: ["Avoid N+1 queries"]

- id: django/uuid-keys
  languages: [python]
  needs: [django]
  bans: ['\bauto-?increment\w* (?:integer )?(?:PKs?|primary keys?|ids?)']
  asks: ['\bUUID(?:v\d|s)? (?:as |for )?(?:PKs?|primary keys?)']
  checks:
    - {forbid: {text: '\bmodels\.(Big|Small)?AutoField\('}, except: ["**/migrations/**"], partial: true, bad: id = models.AutoField(), good: id = models.UUIDField()}
  wordings: ["Use UUID primary keys"]

- id: pandas/no-inplace
  languages: [python]
  bans: ['\bin-place (?:operations|changes|mutation)\b.*']
  needs: [pandas]
  confidence: likely
  checks:
    - {forbid: {code: inplace=True}, tests: false, bad: 'frame.drop("a", inplace=True)', good: frame = frame.drop("a")}
  wordings: [Avoid inplace changes]

- id: torch/no-fixed-devices
  languages: [python]
  confidence: likely
  checks:
    - {forbid: {text: '\.cuda\(\)|(\.to\(|device=)["\'']cuda'}, tests: false, bad: batch.cuda(), good: batch.to(device)}
  wordings: [Never hardcode the device]

- id: pytest/no-try-in-tests
  languages: [python]
  confidence: likely
  checks:
    - forbid: {code: {kind: except_clause, inside: {pattern: def test_$NAME($$$), stopBy: {kind: function_definition}}}}
      bad: "def test_pays():\n    try: pay()\n    except OSError: pass"
      good: 'def test_pays(): pay()'
  wordings: [No `try` in tests]
