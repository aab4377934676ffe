# .NET: libraries, tests and project files.

- id: dotnet/system-text-json
  languages: [csharp]
  bans: ['\bNewtonsoft(?:\.Json)?', '\bJson\.NET']
  asks: ['(?:^|: |\b(?:use|prefer) )System\.Text\.Json\b(?!\.)']
  checks:
    - forbid: {text: '^(global )?using Newtonsoft\.|\bJsonConvert\.'}
      bad: JsonConvert.SerializeObject(order);
      good: JsonSerializer.Serialize(order);
  wordings: ["Use `System.Text.Json`", "No Newtonsoft"]

- id: dotnet/http-client-factory
  languages: [csharp]
  bans: ['\b(?:new|instantiate|create|construct) (?:an? |new )?HttpClient\b(?:\(\))?']
  asks: ['\b(?:use|via|through|from) IHttpClientFactory']
  checks:
    - forbid: {code: new HttpClient($$$)}
      tests: false
      bad: var client = new HttpClient();
      good: var client = factory.CreateClient();
  wordings: ["Use `IHttpClientFactory`"]

- id: dotnet/no-service-locator
  languages: [csharp]
  bans: ['\bservice[- ]locator(?: (?:anti-?)?pattern)?']
  asks: ['(?:^|: |\b(?:use|prefer) )constructor(?:-based)? (?:dependency )?injection', '\buse dependency injection']
  confidence: likely
  checks:
    - forbid: {code: {any: [$_.GetService(), $_.GetRequiredService()], not: {any: [{regex: '(?i)^scope'}, {inside: {kind: lambda_expression, stopBy: end}}]}}}
      except: ["**/Program.cs", "**/Startup.cs", "*Extensions.cs"]
      tests: false
      partial: true
      bad: var bank = services.GetRequiredService<IBank>();
      good: class Till(IBank bank) { }
  wordings: ["Avoid the service locator pattern"]

- id: dotnet/options
  languages: [csharp]
  bans: ['\b(?:inject|read|use|access) IConfiguration\b(?: directly)?']
  asks: ['\buse (?:the )?(?:strongly[- ]typed )?(?:options pattern|IOptions\b)']
  confidence: likely
  checks:
    - forbid: {text: '\b_?[cC]onfig(uration)?(\["|\.GetValue<)'}
      except: ["**/Program.cs", "**/Startup.cs", "*Extensions.cs"]
      tests: false
      partial: true
      bad: var host = configuration["Mail:Host"];
      good: var host = options.Value.Host;
    - forbid: {name: System.Environment.GetEnvironmentVariable}
      except: ['**/Program.cs']
      tests: false
      bad: Environment.GetEnvironmentVariable("HOST")
      good: options.Value.Host
      partial: true
  wordings: ["Use the options pattern for configuration"]

- id: dotnet/no-automapper
  languages: [csharp]
  bans: ['\bAutoMapper\b', '\bmapping libraries']
  checks:
    - forbid: {text: '^(global )?using AutoMapper\b|\bIMapper\b'}
      bad: using AutoMapper;
      good: order.ToDto();
  wordings: ["Don't use AutoMapper"]

- id: dotnet/fluent-validation
  languages: [csharp]
  bans: ['\bdata ?annotations?(?: attributes)?(?: for validation)']
  asks: ['\b(?:use|with|via) FluentValidation']
  confidence: likely
  checks:
    - forbid: {text: '^\s*\[(Required|StringLength|Range|EmailAddress|RegularExpression)\b'}
      partial: true
      bad: "[Required]"
      good: RuleFor(order => order.Name).NotEmpty();
  wordings: ["Use FluentValidation for input validation"]

- id: dotnet/minimal-apis
  languages: [csharp]
  bans: ['^(?:use |add |create )?(?:MVC |API )?controllers$']
  asks: ['(?:^|: |\b(?:use|prefer) )minimal APIs?\b']
  checks:
    - forbid: {text: '\bclass \w+.*: Controller(Base)?\b'}
      bad: "class OrdersController : ControllerBase { }"
      good: app.MapGet("/orders", List);
  wordings: ["Use minimal APIs"]

- id: dotnet/typed-results
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|prefer|return) )TypedResults']
  checks:
    - forbid: {text: '[^\w.]Results\.(Ok|NotFound|BadRequest|Created|NoContent)\('}
      bad: return Results.Ok();
      good: return TypedResults.Ok();
  wordings: ["Use `TypedResults`"]

- id: dotnet/thin-controllers
  languages: [csharp]
  bans: ['\b(?:DbContext|data(?:base)? access|business logic)(?: directly)? (?:in|into|from|inside) (?:the )?controllers']
  asks: ['\bcontrollers (?:\w+ ){0,2}thin', '\bthin controllers']
  confidence: likely
  checks:
    - forbid: {text: '\w*DbContext\b|\.SaveChanges(Async)?\('}
      paths: ["*Controller.cs"]
      partial: true
      bad: await db.SaveChangesAsync();
      good: await orders.PayAsync();
  wordings: ["Keep controllers thin"]

- id: efcore/fluent-configuration
  languages: [csharp]
  bans: ['\bdata ?annotations?(?: attributes)?(?: (?:on|in|for) (?:domain )?entit\w+)?$']
  asks: ['\buse (?:the )?(?:fluent API|IEntityTypeConfiguration)']
  checks:
    - forbid: {text: '^\s*\[(Key|Table|Column|ForeignKey|DatabaseGenerated)[(\]]'}
      partial: true
      bad: '[Table("orders")]'
      good: builder.ToTable("orders");
  wordings: ["Use the Fluent API, not data annotations"]

- id: efcore/async-calls
  languages: [csharp]
  asks: ['\basync\b.{0,30}\b(?:EF(?: Core)?|database|db) (?:methods|calls|operations|queries|access)', '\b(?:database|db|EF(?: Core)?) (?:calls|operations|queries|access)\b.{0,15}\basync', '\buse SaveChangesAsync']
  checks:
    - forbid: {code: $_.SaveChanges()}
      tests: false
      partial: true
      bad: db.SaveChanges();
      good: await db.SaveChangesAsync();
    - forbid: {text: '\b_?(db|context|dbContext)\.[A-Z]\w+[^;]*\.(ToList|First|FirstOrDefault|Single|SingleOrDefault|Count|Any)\([^;]*;'}
      allow: [Async]
      advisory: true
      tests: false
      bad: var rows = db.Orders.ToList();
      good: var rows = await db.Orders.ToListAsync();
      partial: true
  wordings: ["All database calls must be async"]

- id: efcore/no-raw-sql
  languages: [csharp]
  bans: ['\braw SQL(?: queries)?']
  checks:
    - forbid: {text: '\.(FromSql|ExecuteSql|SqlQuery)\w*[(<]|\bnew (Sql|Npgsql)Command\('}
      except: ["**/Migrations/**"]
      tests: false
      bad: db.Orders.FromSqlRaw(sql);
      good: db.Orders.Where(o => o.Paid);
  wordings: ["No raw SQL"]

- id: dotnet/sql-parameters
  languages: [csharp]
  bans: ['\b(?:concatenat\w+|interpolat\w+)\b.{0,30}\bSQL\b(?: \w+)?', '\bSQL\b.{0,25}\b(?:concatenation|interpolation)']
  asks: ['\bparameteri[sz]ed (?:SQL|quer(?:y|ies)|commands)']
  checks:
    - forbid: {text: '(SqlRaw(Async)?\(|Command\(|CommandText = |\.(Query|Execute)(Async)?(<\w+>)?\(|[sS]ql = )\s*(\$@?"[^"]*=\s*''?\{|"(SELECT|UPDATE|DELETE|INSERT)[^"]*" \+ \w)'}
      partial: true
      bad: db.Orders.FromSqlRaw($"SELECT * FROM orders WHERE id = {id}");
      good: db.Orders.FromSql($"SELECT * FROM orders WHERE id = {id}");
  wordings: ["Always use parameterized queries"]

- id: efcore/no-lazy-loading
  languages: [csharp]
  bans: ['^(?:use |enable )?lazy[- ]loading']
  checks:
    - forbid: {code: $_.UseLazyLoadingProxies($$$)}
      partial: true
      bad: options.UseLazyLoadingProxies();
      good: db.Orders.Include(o => o.Lines);
  wordings: ["Don't use lazy loading"]

- id: dotnet/xunit
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|uses|with|using) )xUnit\b']
  unless: ['\b(?:or|and) `?(?:NUnit|MSTest)']
  checks:
    - forbid: {text: '^\s*\[(Test|TestFixture|TestCase|TestMethod|TestClass)[(\]]'}
      partial: true
      bad: "[Test]"
      good: "[Fact]"
  wordings: ["Use xUnit for tests"]

- id: dotnet/not-xunit
  languages: [csharp]
  bans: ['^(?:use )?xUnit\b']
  asks: ['(?:^|: |\b(?:use|uses|with|using) )(?:NUnit|MSTest|TUnit)\b']
  unless: ['\b(?:or|and|use) `?xUnit.*\b(?:or|and)\b|(?:NUnit|MSTest),? (?:or|and) xUnit']
  checks:
    - forbid: {text: '^\s*\[(Fact|InlineData)[(\]]'}
      partial: true
      bad: "[Fact]"
      good: "[Test]"
  wordings: ["Write tests with NUnit"]

- id: dotnet/no-moq
  languages: [csharp]
  bans: ['\bMoq\b']
  asks: ['(?:^|: |\b(?:use|uses|with|prefer) )(?:NSubstitute|FakeItEasy)\b', '\bNSubstitute for mock']
  unless: ['Moq`? or|or `?Moq']
  checks:
    - forbid: {text: '^(global )?using Moq;|\bnew Mock<|\bMock\.Of<'}
      partial: true
      bad: var bank = new Mock<IBank>();
      good: var bank = Substitute.For<IBank>();
  wordings: ["Use NSubstitute for mocking"]

- id: dotnet/moq
  languages: [csharp]
  bans: ['\bNSubstitute\b']
  asks: ['(?:^|: |\b(?:use|uses|with|prefer) )Moq\b']
  unless: ['NSubstitute`? or|or `?NSubstitute']
  checks:
    - forbid: {text: '\bSubstitute\.For<|\bA\.Fake<'}
      partial: true
      bad: var bank = Substitute.For<IBank>();
      good: var bank = new Mock<IBank>();
  wordings: ["Use Moq for mocking"]

- id: dotnet/fluent-assertions
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|uses|with|prefer) )(?:Fluent ?Assertions|Shouldly|AwesomeAssertions)\b']
  checks:
    - forbid: {text: '\bAssert\.(Equal|NotEqual|True|False|Null|NotNull|Contains|Empty|Single|AreEqual|Is\w+|That)\('}
      partial: true
      bad: Assert.Equal(1, total);
      good: total.Should().Be(1);
  wordings: ["Use FluentAssertions", "Assert with Shouldly"]

- id: dotnet/no-fluent-assertions
  languages: [csharp]
  bans: ['\bFluent ?Assertions\b']
  asks: ['\buse Shouldly\b']
  unless: [AwesomeAssertions]
  checks:
    - forbid: {text: '^(global )?using FluentAssertions|\.Should\(\)\.'}
      bad: total.Should().Be(1);
      good: total.ShouldBe(1);
  wordings: ["Do not use FluentAssertions"]

- id: nunit/constraints
  languages: [csharp]
  bans: ['\bclassic assert\w*']
  asks: ['\buse Assert\.That\b', '\bconstraint(?:-based)? (?:model|assertions|syntax)']
  checks:
    - forbid: {text: 'Assert\.(Are(Not)?Equal|Is(True|False|Null|NotNull))\('}
      bad: Assert.AreEqual(1, total);
      good: Assert.That(total, Is.EqualTo(1));
  wordings: ["Use `Assert.That`"]

- id: dotnet/no-phase-comments
  languages: [csharp]
  bans: ['\b(?:Arrange|Act)\b\W.{0,30}\bAssert\b\W{0,2}comments?', '\bAAA comments']
  checks:
    - forbid: {text: '^\s*// ?(Arrange|Act|Assert)\b'}
      bad: // Arrange
      good: var cart = new Cart();
  wordings: ["Don't write Arrange/Act/Assert comments"]

- id: dotnet/no-skipped-tests
  languages: [csharp]
  bans: ['\b(?:skipped|ignored|disabled) tests']
  asks: ['(?:^|: )(?:failing |flaky )?tests$']
  unless: ['^(?!.*(?:skip|disable|ignore))']
  checks:
    - forbid: {text: '\[(Fact|Theory)\(Skip\b|^\s*\[Ignore\b'}
      partial: true
      bad: '[Fact(Skip = "Flaky")]'
      good: "[Fact]"
  wordings: ["Never skip failing tests"]

- id: dotnet/central-versions
  languages: [csharp]
  bans: ['\bversions?(?: attributes?| numbers)? (?:in|on|to) (?:individual |the )?(?:\.?csproj|project files|<?PackageReference)\S*(?: files)?']
  asks: ['\bcentral(?:i[sz]ed)? package (?:version )?management', '\bversions?\b.{0,40}\bDirectory\.Packages\.props']
  checks:
    - forbid: {key: "**.PackageReference.Version"}
      paths: ["*.csproj"]
      bad: <Project><PackageReference Include="Dapper" Version="2.1.0" /></Project>
      good: <Project><PackageReference Include="Dapper" /></Project>
  wordings: ["Package versions go in `Directory.Packages.props`", "Use central package management"]

- id: dotnet/warnings-as-errors
  languages: [csharp]
  bans: ['<?\bNoWarn\b>?']
  asks: ['\bwarnings (?:are |treated )*(?:as )?errors', '\bTreatWarningsAsErrors']
  confidence: likely
  checks:
    - forbid: {text: '<TreatWarningsAsErrors>false|<NoWarn>'}
      paths: ["*.{csproj,props}"]
      partial: true
      bad: <TreatWarningsAsErrors>false</TreatWarningsAsErrors>
      good: <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
  wordings: ["Treat warnings as errors"]

- id: efcore/untracked-reads
  languages: [csharp]
  asks: ['\b(?:use|add|with|apply) \.?AsNoTracking\b.*']
  confidence: likely
  checks:
    - forbid:
        code:
          kind: method_declaration
          has: {field: name, regex: '^(Get|List|Find|Search)'}
          regex: '\b_?(db|context|dbContext)\.\w+\s*\.[^;]*ToListAsync\('
          not: {regex: 'AsNoTracking|\.Select\(|SaveChanges'}
      tests: false
      partial: true
      bad: "class Orders { Task List() => db.Orders.ToListAsync(); }"
      good: "class Orders { Task List() => db.Orders.AsNoTracking().ToListAsync(); }"
  wordings: ["Use `AsNoTracking()` for read-only queries"]

- id: dotnet/three-part-test-names
  languages: [csharp]
  asks: ['\b(?:Method(?:Name|UnderTest)?|UnitOfWork)_\w+_(?:Expected|Should|Result)\w*']
  confidence: likely
  checks:
    - forbid: {code: {kind: method_declaration, regex: '^\[(Fact|Theory|Test|TestMethod)\b', not: {has: {field: name, regex: _}}}}
      partial: true
      bad: "class Tests { [Fact] void Pays() { } }"
      good: "class Tests { [Fact] void Pay_NoStock_Throws() { } }"
  wordings: ["Name tests `Method_Scenario_Expected`"]

- id: dotnet/phase-comments
  languages: [csharp]
  asks: ['// ?Arrange\b.{0,25}// ?Assert', '\b(?:Arrange.{1,3}Act.{1,6}Assert|AAA)\W? comments']
  confidence: likely
  checks:
    - forbid: {code: {kind: method_declaration, regex: '^\[(Fact|Theory|Test|TestMethod)\b', not: {regex: '// ?(Arrange|Act|Assert)'}}}
      partial: true
      bad: "class Tests { [Fact] void Pays() { Pay(); } }"
      good: "class Tests { [Fact] void Pays() {\n// Act\nPay(); } }"
  wordings: ["Structure tests with Arrange/Act/Assert comments"]

- id: dotnet/no-branches-in-tests
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {code: {kind: if_statement, inside: {kind: method_declaration, regex: '^\[(Fact|Theory|Test|TestMethod)\b', stopBy: end}}}
      bad: 'class Tests { [Fact] void Pays() { if (paid) Check(); } }'
      good: 'class Tests { [Fact] void Pays() { Check(); } }'
  wordings: [No conditionals in tests]

- id: efcore/no-in-memory-provider
  languages: [csharp]
  confidence: likely
  checks:
    - {forbid: {code: $_.UseInMemoryDatabase($$$)}, bad: options.UseInMemoryDatabase("shop");, good: options.UseSqlite(connection);}
  wordings: [Never use the in-memory provider]
