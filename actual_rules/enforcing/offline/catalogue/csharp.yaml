# C#: the language and its base library.

- id: csharp/file-scoped-namespaces
  languages: [csharp]
  bans: ['\bblock[- ](?:scoped|style|bodied) namespaces?']
  asks: ['\bfile[- ]scoped namespaces?', '\bnamespaces?:? (?:\w+ ){0,2}file[- ]scoped', '\btop-level namespaces']
  checks:
    - forbid: {text: '^namespace [\w.]+\s*\{'}
      bad: "namespace Shop\n{\n}"
      good: namespace Shop;
  linters: [dotnet IDE0161]
  wordings: ["Use file-scoped namespaces", "Namespaces: file-scoped"]

- id: csharp/block-scoped-namespaces
  languages: [csharp]
  bans: ['\bfile[- ]scoped namespaces?']
  asks: ['\bblock(?:[- ](?:scoped|style|bodied))? namespaces?']
  checks:
    - forbid: {text: '^namespace [\w.]+;'}
      bad: namespace Shop;
      good: "namespace Shop\n{\n}"
  linters: [dotnet IDE0160]
  wordings: ["Don't use file-scoped namespaces"]

- id: csharp/use-var
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|prefer) )var\b(?: keyword)?(?: (?:when(?:ever)?|where(?:ver)?) possible| everywhere| for (?:all )?local\w*(?: variables?)?(?: declarations)?)?$']
  checks:
    - forbid:
        code:
          kind: local_declaration_statement
          regex: '^[\w.]+(<.*>)?(\[\])? \w+ = '
          not: {regex: '^var |= (null|default|new\(|\[|\{|stackalloc)|=>'}
      bad: Order order = Load();
      good: var order = Load();
  linters: [dotnet IDE0007]
  wordings: ["Use `var` when possible", "Prefer `var` for local variables"]
  other_wordings: ["Use `var` only when the type is obvious"]

- id: csharp/var-when-apparent
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|prefer) )var (?:when|where|if) (?:the )?type is (?:obvious|apparent|clear|evident).*']
  checks:
    - forbid: {code: $T $_ = new $T($$$);, language: csharp}
      allow: [{kind: field_declaration}]
      partial: true
      bad: "void Pay() { Order order = new Order(); }"
      good: "void Pay() { var order = new Order(); }"
  wordings: ["Use `var` when the type is obvious"]

- id: csharp/explicit-types
  languages: [csharp]
  bans: ['`var`(?: keyword)?', '^(?:use )?var$']
  unless: ['\b(?:const|let)\b']
  checks:
    - forbid: {code: {kind: variable_declaration, regex: '^var ', not: {regex: 'new\s*\{'}}}
      bad: var order = Load();
      good: Order order = Load();
  linters: [dotnet IDE0008]
  wordings: ["Use explicit types instead of `var`"]

- id: csharp/null-patterns
  languages: [csharp]
  bans: ['[=!]= ?null\b(?!`? ?[&|?])']
  asks: ['\bis (?:not )?null`', '(?:^|: |\b(?:use|prefer) )is (?:not )?null\b', '\bpattern matching for null checks']
  unless: ['(?:not|of|over|than) `?is (?:not )?null', '\b(?:when|if) `[^`]* is', '===']
  checks:
    - forbid:
        code:
          any: [$_ == null, $_ != null]
          not: {inside: {any: [{kind: lambda_expression}, {kind: query_expression}], stopBy: {kind: block}}}
      bad: if (order == null) return;
      good: if (order is null) return;
  wordings: ["Use `is null` instead of `== null`", "Always use `is not null`"]

- id: csharp/no-null-forgiving
  languages: [csharp]
  bans: ['\bnull[- ](?:forgiving|suppression|forgiveness)(?: operators?)?(?: !)?', '`!` operator$', '\b(?:null|default)!', '^(?:use )?`!`$', '`!`(?: operator)? to (?:suppress|silence) .*', '\b(?:suppress|silence) null\w* warnings with `!`']
  checks:
    - forbid: {code: {kind: postfix_unary_expression, regex: '!$'}}
      tests: false
      bad: var total = order!.Total;
      good: var total = order?.Total;
  wordings: ["Avoid the null-forgiving operator", "Don't suppress nullable warnings with `!`"]

- id: csharp/nullable-enabled
  languages: [csharp]
  bans: ['#nullable disable']
  asks: ['\bnullable reference types?\b', '<Nullable>enable', '\bnullable:? (?:is )?enabled?']
  unless: ['\b(?:not|isn.t|aren.t) enabled|\b(?:is|are) disabled']
  checks:
    - forbid: {text: '^\s*#nullable disable'}
      except: ["**/Migrations/**", "*.Designer.cs"]
      partial: true
      bad: "#nullable disable"
      good: "#nullable enable"
    - forbid: {key: "**.Nullable", value: ^disable$}
      paths: ["*.{csproj,props}"]
      partial: true
      bad: <Project><Nullable>disable</Nullable></Project>
      good: <Project><Nullable>enable</Nullable></Project>
  wordings: ["Enable nullable reference types"]

- id: csharp/throw-helpers
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|prefer|with) )(?:ArgumentNullException\.)?ThrowIfNull']
  checks:
    - forbid: {code: new ArgumentNullException($_)}
      partial: true
      bad: throw new ArgumentNullException(nameof(order));
      good: ArgumentNullException.ThrowIfNull(order);
  linters: [dotnet CA1510]
  wordings: ["Use `ArgumentNullException.ThrowIfNull`"]

- id: csharp/nameof
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|prefer) )nameof\b(?:\(\S*\))?(?:$| (?:operator|expressions?)$| .{0,30}\b(?:param|argument|member|property|string|exception).*)']
  checks:
    - forbid: {text: 'new Argument(Null|OutOfRange)Exception\("\w+"|new ArgumentException\(.*, "\w+"\)|PropertyChanged\("\w+"'}
      partial: true
      bad: throw new ArgumentNullException("order");
      good: throw new ArgumentNullException(nameof(order));
  linters: [dotnet CA1507]
  wordings: ["Use `nameof` instead of string literals"]
  other_wordings: ["Use `nameof` for the names of routes"]

- id: csharp/primary-constructors
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|prefer|with|via|using) )(?:C# ?\d* )?primary constructors?', '(?:^|: )primary constructors']
  unless: ['\btraditional constructors']
  checks:
    - forbid:
        code:
          kind: constructor_declaration
          regex: '^public \w+\([^)]'
          has: {field: body, regex: '^\{(\s*(this\.)?\w+ = \w+( \?\? throw [^;]+)?;)+\s*\}$'}
          not: {any: [{follows: {kind: constructor_declaration, stopBy: end}}, {precedes: {kind: constructor_declaration, stopBy: end}}]}
      bad: "class Till { public Till(IBank bank) { _bank = bank; } }"
      good: "class Till(IBank bank) { }"
  linters: [dotnet IDE0290]
  wordings: ["Use primary constructors"]

- id: csharp/no-primary-constructors
  languages: [csharp]
  bans: ['\bprimary constructors?\b(?! param)(?: (?:for|on) classes)?']
  checks:
    - forbid: {code: {kind: parameter_list, inside: {kind: class_declaration}}}
      bad: "class Till(IBank bank) { }"
      good: "class Till { Till(IBank bank) { } }"
  wordings: ["Do not use primary constructors"]

- id: csharp/collection-expressions
  languages: [csharp]
  asks: ['\bcollection (?:expressions?|literals)', '\b(?:use|prefer) \[\] (?:for|to)']
  checks:
    - forbid:
        code:
          any: [{kind: object_creation_expression}, {kind: array_creation_expression}, {kind: implicit_array_creation_expression}, {kind: invocation_expression}]
          regex: '^(new (List|HashSet)<.*>\s*(\(\)|\{)|new ?\w*\[\]|Array\.Empty<\w+>\(\)$)'
          inside: {any: [{kind: property_declaration}, {kind: return_statement}, {kind: arrow_expression_clause}, {kind: variable_declarator, not: {inside: {regex: '^var '}}}]}
      partial: true
      bad: "List<int> totals = new List<int> { 1 };"
      good: "List<int> totals = [1];"
  wordings: ["Use collection expressions"]

- id: csharp/target-typed-new
  languages: [csharp]
  asks: ['\btarget[- ]typed new']
  checks:
    - forbid: {code: $T $_ = new $T($$$);}
      bad: Order order = new Order();
      good: Order order = new();
  linters: [dotnet IDE0090]
  wordings: ["Use target-typed `new()`"]

- id: csharp/switch-expressions
  languages: [csharp]
  asks: ['\b(?:use|prefer)\b.{0,25}\bswitch expressions']
  confidence: likely
  checks:
    - forbid: {code: {kind: switch_body, regex: '^\{(\s*(case [^:]+|default):(\s*(return|throw) [^;]+;)?)+\s*\}$'}}
      bad: "switch (size) { case 1: return 2; default: return 0; }"
      good: "return size switch { 1 => 2, _ => 0 };"
  linters: [dotnet IDE0066]
  wordings: ["Prefer switch expressions"]

- id: csharp/string-interpolation
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|prefer) )(?:string interpolation|interpolated strings)']
  checks:
    - forbid: {code: {any: ['string.Format("$$$", $$$)', 'String.Format("$$$", $$$)', '"$$$" + $VALUE'], constraints: {VALUE: {any: [{kind: identifier}, {kind: member_access_expression}]}}}}
      partial: true
      bad: var label = string.Format("Order {0}", number);
      good: var label = $"Order {number}";
  wordings: ["Prefer string interpolation"]

- id: csharp/braces
  languages: [csharp]
  bans:
    - '\bbraceless\b.*'
    - '<use>(?:1|one|single)[- ]line(?:r|d)? (?:ifs?|conditionals?)(?: statements?| blocks?)?$'
    - '\b(?:ifs?|loops?|conditionals?)(?: statements?)? without (?:curly )?braces'
  asks: ['\b(?:always )?(?:use|require|include|add) (?:curly )?braces(?:$|,? (?:for|on|around|with|even|in) (?!.*(?:multi|namespace)).*)', '\bbraces:? (?:are )?(?:always|required|mandatory)', '(?:^|: )(?:curly )?braces(?: for| on|$)']
  unless: ['allman|new line|multi-?line|\$\{']
  checks:
    - forbid:
        code:
          any: [{kind: if_statement, not: {has: {field: consequence, kind: block}}}, {kind: foreach_statement, not: {has: {field: body, kind: block}}}, {kind: for_statement, not: {has: {field: body, kind: block}}}, {kind: while_statement, not: {has: {field: body, kind: block}}}]
      bad: if (paid) Close();
      good: if (paid) { Close(); }
  linters: [dotnet IDE0011]
  wordings:
    - "Always use braces"
    - "Use braces for all control flow statements"
    - "Use curly braces, even for one statement"
    - "Never use one-line if statements"
    - "No `if` statements without braces"
    - "Never omit braces"
    - "Braces are required for all control structures"
  other_wordings: ["No single-line comments"]

- id: csharp/allman-braces
  languages: [csharp]
  asks: ['\ballman\b', '\b(?:opening )?(?:curly )?braces? (?:go |goes )?on (?:a |their |its )?(?:new|own|separate) lines?', '\bnew ?line before (?:the )?open(?:ing)? (?:curly )?brace.*']
  checks:
    - forbid: {text: '^\s*(if|else|for|foreach|while|try|catch|public|private|internal|protected)\b[^=\n]* \{\r?$'}
      bad: "if (paid) {"
      good: "if (paid)\n{"
  wordings: ["Use Allman braces"]

- id: csharp/no-regions
  languages: [csharp]
  bans: ['#regions?\b(?: (?:directives?|blocks?))?', '^(?:use |add )?regions$']
  checks:
    - forbid: {text: '^\s*#region\b'}
      bad: "#region Helpers"
      good: "class Helpers { }"
  linters: [dotnet SA1124]
  wordings: ["Never use `#region`", "No regions"]

- id: csharp/no-this-qualifier
  languages: [csharp]
  bans: ['`this\.`(?: (?:qualifi\w+|prefix))?', '\bthis\.? (?:qualifi\w+|prefix)']
  checks:
    - forbid: {code: {pattern: this.$NAME, constraints: {NAME: {regex: '^_'}}}}
      partial: true
      bad: this._total = 1;
      good: _total = 1;
    - {forbid: {code: this.$_($$$)}, advisory: true, tests: false, bad: this.Pay();, good: Pay();, partial: true}
  wordings: ["Avoid `this.` unless necessary"]

- id: csharp/type-keywords
  languages: [csharp]
  asks: ['\b(?:language|C#|type) keywords\b.{0,30}(?:types|$)', '\b(?:predefined|built-in) type (?:aliases|keywords|names)']
  checks:
    - forbid: {code: {kind: identifier, regex: '^(String|Int32|Int64|Boolean)$', inside: {any: [{kind: variable_declaration}, {kind: parameter}, {kind: type_argument_list}]}}}
      partial: true
      bad: String name = Load();
      good: string name = Load();
  linters: [dotnet IDE0049]
  wordings: ["Use language keywords instead of BCL types"]

- id: csharp/explicit-access
  languages: [csharp]
  asks: ['\b(?:explicit|specify|declare|state) (?:the )?(?:access(?:ibility)?(?: modifiers?)|visibility|accessibility)\b']
  unless: [typescript]
  checks:
    - forbid:
        code:
          any: [{kind: method_declaration}, {kind: field_declaration}, {kind: property_declaration}]
          inside: {kind: declaration_list, inside: {kind: class_declaration}}
          not: {has: {any: [{kind: modifier, regex: 'public|private|protected|internal|partial'}, {kind: explicit_interface_specifier}]}}
      bad: "class Till { int _total; }"
      good: "class Till { private int _total; }"
  linters: [dotnet IDE0040]
  wordings: ["Always specify access modifiers"]

- id: csharp/sealed-classes
  languages: [csharp]
  asks: ['\bseal(?:ed)? (?:all )?(?:classes|types)\b', '\b(?:classes|types)\b.{0,25}\bsealed\b', '\bsealed by default']
  confidence: likely
  checks:
    - forbid: {text: '^\s*(public|internal) (class|record) [A-Z]\w*'}
      tests: false
      bad: public class Till { }
      good: public sealed class Till { }
  wordings: ["Classes are `sealed` by default", "Mark all types as sealed"]

- id: csharp/records-for-data
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|prefer) )(?:\w+ )?records?(?: types?)? for\b.{0,40}\b(?:DTOs?|data transfer|requests?|responses?|commands?)', '\bDTOs\b.{0,25}\brecords?\b', '\b(?:use|prefer) records?(?: types)? for (?:immutable )?data']
  confidence: likely
  checks:
    - forbid: {text: '^\s*(public|internal) (sealed )?class \w+(Dto|DTO|Request|Response)\b'}
      partial: true
      bad: public class OrderDto { }
      good: public record OrderDto(int Id);
  wordings: ["Use records for DTOs"]

- id: csharp/no-public-fields
  languages: [csharp]
  bans: ['\bpublic (?:mutable |instance )?fields', '\bexpose fields(?: publicly| directly)?$']
  asks:
    - '(?:^|: )(?:all )?fields (?:must|should) (?:always )?be private$'
    - '\b(?:keep|make) (?:all )?fields private'
  checks:
    - forbid: {code: {kind: field_declaration, regex: '^public ', not: {regex: '^public (const|static|readonly) '}, inside: {inside: {kind: class_declaration}}}}
      bad: "class Order { public int Total; }"
      good: "class Order { public int Total { get; } }"
  linters: [dotnet CA1051]
  wordings:
    - "Use properties instead of public fields"
    - "Fields must be private"
    - "Never expose fields publicly"
    - "No mutable `public` fields"

- id: csharp/no-public-setters
  languages: [csharp]
  bans: ['\bpublic setters?']
  checks:
    - forbid: {text: '^\s*public .*\{ get; set; \}'}
      bad: "public int Total { get; set; }"
      good: "public int Total { get; private set; }"
  wordings: ["No public setters"]

- id: csharp/one-type-per-file
  languages: [csharp]
  bans: ['\bmultiple (?:classes|types) (?:in|per) (?:one |a |the same |a single )?file']
  asks: ['\b(?:one|a single) (?:public |top-level )?(?:class|type)(?:[/,] ?\w+)* per file', '\b(?:each|every) (?:class|type)\b.{0,25}\bown file']
  checks:
    - forbid:
        code:
          matches: type
          follows: {matches: type, stopBy: end}
          not: {inside: {kind: class_declaration, stopBy: end}}
          utils:
            type: {any: [{kind: class_declaration}, {kind: interface_declaration}], has: {kind: modifier, regex: public}}
      partial: true
      bad: "public class Order { }\npublic class Cart { }"
      good: public class Order { }
  linters: [dotnet SA1402]
  wordings: ["One class per file"]

- id: csharp/usings-outside-namespace
  languages: [csharp]
  asks: ['\busings?(?: directives| statements)?\b.{0,25}\b(?:at the top of the file|before the namespace|above the namespace)']
  checks:
    - forbid: {text: '^namespace [\w.]+\s*[;{]\s*using [\w.]+;'}
      bad: "namespace Shop;\nusing System;"
      good: "using System;\nnamespace Shop;"
  wordings: ["Put using directives at the top of the file"]

- id: csharp/no-dynamic
  languages: [csharp]
  bans: ['`dynamic`(?: types?| keyword)?', '\bdynamic (?:keyword|typing|type\b)']
  checks:
    - forbid: {code: {kind: identifier, regex: ^dynamic$}}
      bad: dynamic order = Load();
      good: Order order = Load();
  wordings: ["Avoid `dynamic`"]

- id: csharp/no-reflection
  languages: [csharp]
  bans: ['^(?:use |using )?(?:runtime )?reflection\b']
  checks:
    - forbid: {text: '\bBindingFlags\.|\bActivator\.CreateInstance|(GetType\(\)|typeof\(\w+\))\.Get(Method|Propert|Field)'}
      partial: true
      bad: order.GetType().GetProperty("Total");
      good: order.Total
  wordings: ["Avoid reflection"]

- id: csharp/no-nested-ternaries
  languages: [csharp, java]
  bans: ['\b(?:nested|chained|nest) ternar(?:y|ies)(?: operators?| expressions?)?']
  checks:
    - forbid: {code: {any: ["$_ ? $_ : $_ ? $_ : $_", "$_ ? $_ : ($_ ? $_ : $_)", "$_ ? ($_ ? $_ : $_) : $_"]}}
      bad: "var size = a ? 1 : b ? 2 : 3;"
      good: "var size = a ? 1 : 2;"
  wordings: ["No nested ternaries"]

- id: csharp/no-async-void
  languages: [csharp]
  bans: ['\basync void\b(?: methods?)?']
  asks: ['\basync methods (?:must|should) (?:always )?return (?:a )?Task\b.*', '\basync void (?:is )?(?:only |reserved )?(?:for|in) event handlers.*']
  checks:
    - forbid: {text: '^[\w \t]*\basync void \w+\(.*'}
      allow: [EventArgs, override]
      bad: public async void Pay() { }
      good: public async Task Pay() { }
  linters: [dotnet VSTHRD100]
  wordings: ["Never use `async void`", "Async methods must return `Task`"]

- id: csharp/no-sync-over-async
  languages: [csharp]
  bans: ['(?:\bTask)?(?-i:\.Result\b|\.Wait\(\))(?:(?:,? or |,? and |, | ?/ ?)(?:Task)?\.(?:Result|Wait\(\)|GetAwaiter\S+))*(?: on (?:a )?(?:tasks?|async \w+)| in async \w+)?', '\bsync[- ]over[- ]async', '\bblock(?:ing)? on (?:async|tasks?)\b.*', '\bblock(?:ing calls)? (?:in|inside) async(?: \w+)?']
  asks: ['\basync(?:/await)? all the way', '\basync(?:/await)? for (?:all )?(?:\w+ )?I/?O', '\b(?:all|every) I/?O\b.{0,25}\basync']
  checks:
    - forbid:
        code:
          any: [$TASK.Result, $TASK.Wait(), $_.GetAwaiter().GetResult()]
          constraints: {TASK: {regex: '(?s)^[^(].*Async(<.*>)?\(.*\)$|[tT]ask$|^Task\.'}}
      partial: true
      bad: var order = LoadAsync().Result;
      good: var order = await LoadAsync();
    - forbid: {code: {any: [$_($$$).Result, $_.Wait()], not: {regex: 'Async(<.*>)?\(|[tT]ask\.(Result|Wait)|(?i:semaphore|lock|event|gate)'}}}
      tests: false
      advisory: true
      partial: true
      bad: var order = Load().Result;
      good: var order = await Load();
  wordings: ["Never call `.Result` or `.Wait()`", "Avoid sync-over-async", "Async all the way"]

- id: csharp/async-suffix
  languages: [csharp]
  asks: ['\b(?:async(?:hronous)? method\w*|methods (?:that return|returning) (?:a )?Task)\b.{0,40}(?-i:\bAsync\b)', '(?-i:\bAsync)"? suffix', '\bsuffix\b.{0,30}(?-i:\bAsync\b)', '\bappend (?-i:Async)\b']
  unless: ['\b(?:no|without|omit|drop) (?:the |an )?`?Async`? suffix']
  checks:
    - forbid:
        code:
          kind: method_declaration
          all: [{has: {field: returns, regex: '^(Value)?Task\b'}}, {not: {has: {field: name, regex: 'Async$|^(Main|Handle|Invoke|Consume)$'}}}]
          not: {has: {any: [{kind: attribute_list}, {kind: modifier, regex: override}]}}
      tests: false
      bad: "class Till { async Task Pay() { } }"
      good: "class Till { async Task PayAsync() { } }"
  linters: [dotnet VSTHRD200]
  wordings: ["Async methods end with `Async`", "Use the `Async` suffix"]

- id: csharp/no-async-suffix
  languages: [csharp]
  bans: ['(?-i:\bAsync)"? suffix(?: (?:on|for|to) [\w ]*methods?(?: names)?)?', '\bsuffix (?:\w+ ){1,2}with (?-i:Async)']
  checks:
    - forbid: {text: '^\s*(public|private|internal) (static )?(async )?Task(<.*>)? \w+Async\('}
      allow: ['(Dispose|Initialize|Invoke|Start|Stop|Execute)Async']
      bad: public async Task PayAsync() { }
      good: public async Task Pay() { }
  wordings: ["Don't use the `Async` suffix"]

- id: csharp/cancellation-tokens
  languages: [csharp]
  asks:
    - '\b(?:accept|take|include|have|pass|propagate|support|use|add)s? (?:an? |the )?Cancellation ?Tokens?\b(?!\.|Source)'
    - '\b(?:forward|flow|thread|honou?r)s? (?:an? |the )?Cancellation ?Tokens?\b(?: (?:to|through) (?:all |every )?(?:async )?(?:calls?|methods?))?'
  confidence: likely
  checks:
    - forbid:
        code:
          kind: method_declaration
          regex: '^public (static |virtual )?async '
          not: {any: [{has: {field: parameters, regex: 'CancellationToken|Context'}}, {has: {field: name, regex: '^(Main|DisposeAsync)$'}}]}
      tests: false
      partial: true
      bad: "class Till { public async Task PayAsync() { } }"
      good: "class Till { public async Task PayAsync(CancellationToken token) { } }"
    - forbid:
        code:
          kind: method_declaration
          regex: '^(public|private|internal) (static )?async '
          all:
            - has: {field: parameters, regex: CancellationToken}
            - has: {field: body, regex: 'await ', not: {regex: '(?i)token|cancel|\bct\b'}}
      tests: false
      partial: true
      bad: "class Till { public async Task PayAsync(CancellationToken ct) { await Task.Delay(1); } }"
      good: "class Till { public async Task PayAsync(CancellationToken ct) { await Task.Delay(1, ct); } }"
    - forbid:
        code:
          any:
            - {kind: method_declaration, regex: '^(Value)?Task\b.*Async\(', not: {has: {field: parameters, regex: CancellationToken}}, inside: {inside: {kind: interface_declaration}}}
            - {pattern: CancellationToken.None, inside: {kind: method_declaration, stopBy: end, has: {field: parameters, regex: CancellationToken}}}
      tests: false
      partial: true
      bad: "interface IBank { Task PayAsync(); }"
      good: "interface IBank { Task PayAsync(CancellationToken token); }"
  wordings:
    - "Async methods must accept a `CancellationToken`"
    - "Forward the `CancellationToken` to every call"
    - "Always flow cancellation tokens"

- id: csharp/configure-await
  languages: [csharp]
  asks: ['\b(?:uses?|add|call|append|with|takes?|needs?|gets?) \.?ConfigureAwait\(false\)', '(?:^|: )\.?ConfigureAwait\(false\) (?:in|on)']
  checks:
    - forbid: {code: {pattern: await $_($$$), not: {regex: 'ConfigureAwait|Task\.Yield'}}}
      tests: false
      bad: await PayAsync();
      good: await PayAsync().ConfigureAwait(false);
  linters: [dotnet CA2007]
  wordings: ["Use `ConfigureAwait(false)` in library code"]

- id: csharp/no-configure-await
  languages: [csharp]
  bans: ['\.?\bConfigureAwait\b(?:\(\w*\))?']
  checks:
    - forbid: {code: $_.ConfigureAwait($_)}
      bad: await PayAsync().ConfigureAwait(false);
      good: await PayAsync();
  wordings: ["Don't add `ConfigureAwait(false)`"]

- id: csharp/no-generic-throws
  languages: [csharp]
  bans: ['\bthrow(?:ing)? (?:an? |the |new )?(?:(?:generic|bare|plain|base|raw) )*(?:System\.)?(?-i:Exception)\b(?:\(\S*)?', '\b(?:throw )?(?:generic|base) exceptions?$']
  asks: ['\b(?:throw|use) (?:specific|meaningful|custom|domain[- ]specific) exception(?:s| types)']
  checks:
    - forbid: {code: {any: [new Exception($$$), new System.Exception($$$), new ApplicationException($$$)]}}
      tests: false
      partial: true
      bad: throw new Exception("No stock");
      good: throw new InvalidOperationException("No stock");
  linters: [dotnet CA2201]
  wordings: ["Never throw `Exception`", "Throw specific exceptions"]

- id: csharp/no-broad-catch
  languages: [csharp]
  bans:
    - '\bcatch(?:ing)? (?:the |a )?(?:(?:generic|general|base|broad|all) )+exceptions?\b'
    - '\bcatch(?:ing)? ?\(?(?:System\.)?(?-i:Exception)\b(?: \w+\))?\)?(?:`? without re-?throwing)?'
    - '\b(?:blanket|catch-all) (?:excepts?|catch(?:es)?|exception handlers?)(?: blocks| clauses)?$'
  asks:
    - '\bcatch (?:only )?specific exception'
    - '\bcatch (?:only )?the (?:narrowest|most specific) (?:possible )?(?:exception|type).*'
    - '\bcatch only (?:the )?(?:specific )?exceptions (?:that )?you (?:expect|can handle)'
  checks:
    - forbid: {code: {kind: catch_clause, regex: '^catch\s*(\((System\.)?Exception( \w+)?\))?\s*\{', not: {has: {kind: throw_statement, stopBy: end}}}}
      bad: try { Pay(); } catch (Exception) { Stop(); }
      good: try { Pay(); } catch (IOException) { Stop(); }
  linters: [dotnet CA1031]
  wordings:
    - "Don't catch `Exception`"
    - "Catch specific exceptions"
    - "Catch the narrowest exception type"
    - "Catch only the exceptions you expect"
    - "No catch-all exception handlers"

- id: csharp/no-empty-catch
  languages: [csharp, java]
  bans:
    - '\bempty catch(?: blocks?| clauses?)?'
    - '\b(?:silently )?swallow(?:ing)? (?:exceptions?|errors?)(?: silently)?'
    - '\bsilently (?:ignore|catch) (?:exceptions|errors)'
    - '\bcatch blocks empty'
    - '\bsilent (?:failures|catch\w*)'
    - '^(?:ignor|suppress|hid|discard|catch and (?:ignor|discard))(?:e|ing)? (?:caught )?(?:errors|exceptions)(?: silently)?(?=$|:)'
    - '\b(?:silently )?(?:swallowed|ignored) (?:errors|exceptions)$'
  checks:
    - forbid: {code: {kind: catch_clause, regex: '^catch[^{]*\{\s*\}$|^catch\s*(\(Exception( \w+)?\))?\s*\{(\s*(//.*|return( null| false| default)?;))*\s*\}$'}}
      partial: true
      bad: try { pay(); } catch (Exception e) { }
      good: try { pay(); } catch (Exception e) { report(e); }
  wordings:
    - "No empty catch blocks"
    - "Never swallow exceptions"
    - "Don't ignore exceptions"
    - "Avoid ignoring errors"
    - "Exceptions must not be swallowed"
  other_wordings: ["Don't ignore errors from the linter"]

- id: csharp/rethrow
  languages: [csharp]
  bans: ['\bthrow (?:e|ex|exception);?$', '`throw (?:e|ex);?`']
  asks: ['\b(?:use|with) throw;', '\bpreserve (?:the )?(?:original )?stack ?traces?']
  checks:
    - forbid: {code: {pattern: throw $E;, inside: {kind: catch_clause, stopBy: end, has: {kind: catch_declaration, has: {field: name, pattern: $E}}}}}
      bad: try { Pay(); } catch (Exception failure) { throw failure; }
      good: try { Pay(); } catch (Exception) { throw; }
  linters: [dotnet CA2200]
  wordings: ["Use `throw;`, not `throw ex;`"]

- id: csharp/no-console
  languages: [csharp]
  bans: ['\bConsole\.Write(?:Line|\*)?(?:\(\))?']
  asks: ['\buse (?:ILogger(?:<\w+>)?|Serilog) for (?:all )?(?:\w+ )?logging', '\buse \S+ for all (?:console )?(?:output|logging)']
  checks:
    - forbid: {name: "System.Console.{Write,WriteLine,Error}"}
      bad: Console.WriteLine(order);
      good: logger.LogInformation("Paid");
  wordings: ["Use `ILogger`, never `Console.WriteLine`", "Use `ILogger<T>` for logging"]

- id: csharp/log-templates
  languages: [csharp]
  bans: ['\b(?:string )?(?:interpolat\w+|concatenation)(?: strings)? (?:in|for|into|with|when) (?:the )?log\w*(?: (?:messages?|calls?|statements?|templates?))?']
  asks: ['\bstructured logging', '\b(?:log )?message templates', '\bstructured (?:log )?(?:templates|messages)']
  checks:
    - forbid: {text: '(\.Log(Trace|Debug|Information|Warning|Error|Critical)|[lL]og(ger)?\.(Debug|Information|Warning|Error))\(\s*(\w+,\s*)?(\$"|"[^"\n]*" \+ \w)'}
      partial: true
      bad: logger.LogInformation($"Paid {order}");
      good: logger.LogInformation("Paid {Order}", order);
  linters: [dotnet CA2254]
  wordings: ["Use structured logging", "No string interpolation in log messages"]

- id: csharp/generated-loggers
  languages: [csharp]
  asks: ['\b(?:use|prefer)\b.{0,25}(?:\bLoggerMessage|\bsource[- ]generated logg)']
  checks:
    - forbid: {text: '\.Log(Trace|Debug|Information|Warning|Error|Critical)\('}
      tests: false
      bad: logger.LogInformation("Paid");
      good: LogPaid(logger);
  linters: [dotnet CA1848]
  wordings: ["Use `[LoggerMessage]` for logging"]

- id: csharp/injected-clock
  languages: [csharp]
  bans: ['\b(?:read|access|use) the system (?:clock|time) directly']
  asks: ['\b(?:use|inject|via|through) (?:an? |the )?(?:injected )?(?:TimeProvider|I(?:System)?Clock|IDateTime(?:Provider|Service)?|ITimeProvider)\b']
  checks:
    - forbid: {name: "System.{DateTime,DateTimeOffset}.{Now,UtcNow,Today}"}
      except: ["*{Clock,TimeProvider}.cs"]
      tests: false
      bad: var paid = DateTime.UtcNow;
      good: var paid = clock.GetUtcNow();
  wordings: ["Inject `TimeProvider` for the current time", "Never read the system clock directly"]

- id: csharp/utc
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|prefer|always) )(?:DateTime(?:Offset)?\.UtcNow|UTC)\b', '\b(?:dates|times|timestamps)\b.{0,20}\b(?:in|be|are|as) UTC']
  checks:
    - forbid: {name: "System.{DateTime,DateTimeOffset}.Now"}
      partial: true
      bad: var paid = DateTime.Now;
      good: var paid = DateTime.UtcNow;
  wordings: ["Store all timestamps in UTC"]

- id: csharp/string-comparison
  languages: [csharp]
  bans: ['\bToLower\S*.{0,25}\bcompar\w+']
  asks: ['\b(?:use|specify|pass|with) (?:an? )?(?:explicit )?StringComparison\b.*']
  checks:
    - forbid: {text: '\.To(Lower|Upper)(Invariant)?\(\) [=!]= |\.(Equals|StartsWith|EndsWith|IndexOf)\("[^"\n]*"\)'}
      partial: true
      bad: name.StartsWith("a")
      good: name.StartsWith("a", StringComparison.Ordinal)
  wordings: ["Always specify a `StringComparison`"]

- id: csharp/string-empty
  languages: [csharp]
  asks: ['(?:^|: |\b(?:use|prefer) )string\.Empty']
  checks:
    - forbid: {code: {kind: string_literal, regex: '^""$', not: {inside: {any: [{kind: parameter}, {kind: attribute_argument}, {kind: constant_pattern}]}}}}
      bad: var name = "";
      good: var name = string.Empty;
  linters: [dotnet SA1122]
  wordings: ["Use `string.Empty`"]

- id: csharp/linq-methods
  languages: [csharp]
  bans: ['\b(?:LINQ )?query syntax']
  asks: ['(?:^|: |\b(?:use|prefer) )(?:LINQ )?method syntax']
  checks:
    - forbid: {code: {kind: query_expression, regex: select}}
      bad: var ids = from o in orders select o.Id;
      good: var ids = orders.Select(o => o.Id);
  wordings: ["Prefer LINQ method syntax"]

- id: csharp/no-pragmas
  languages: [csharp]
  bans: ['#pragma(?: warning)?(?: disable)?(?! ?(?:warning|disable|once|restore|[A-Z]{2,}\d))', '\b(?:suppress|silence)(?:ing)? (?:\w+ )?warnings(?! with `?!)', '\bSuppressMessage\b']
  unless: ['without|justif|\b(?:unless|comment|reason|explain\w*|blanket|broad\w*|global\w*|file-wide|narrow\w*|restore)\b']
  checks:
    - forbid: {text: '^\s*(#pragma warning disable|\[SuppressMessage)'}
      except: ["**/Migrations/**", "*.Designer.cs"]
      bad: "#pragma warning disable CS8618"
      good: public required string Name;
  wordings: ["Never use `#pragma warning disable`", "Don't suppress warnings"]
  other_wordings:
    - "Never use `#pragma warning disable CS8618`"
    - "No blanket `#pragma warning disable`"

- id: csharp/xml-docs
  languages: [csharp]
  asks:
    - '\bXML[- ]?(?:doc\w*|comments?)\b.{0,40}\b(?:public|all)\b'
    - '\bpublic\b.{0,50}\bXML[- ]?(?:doc|comment)'
    - '\bdocument all public\b'
    - '\bXML doc\w*(?: comments)?:? (?:are |is )?(?:required|mandatory)'
    - '\bdocument public\b.{0,40}///'
    - '\bpublic (?:members|apis|methods|types)\b.{0,20}<summary>.*'
    - '\bpublic (?:members|apis|methods|types)\b.{0,20}///.*'
  unless: ['\b[jt]sdoc', '\bdocstring']
  checks:
    - forbid:
        code:
          any: [{kind: class_declaration}, {kind: interface_declaration}, {kind: method_declaration}, {kind: property_declaration}]
          has: {kind: modifier, regex: public}
          not:
            any:
              - follows: {kind: comment, regex: ^///}
              - has: {kind: modifier, regex: override|partial}
              - inside: {kind: class_declaration, not: {has: {kind: modifier, regex: public}}, stopBy: end}
      tests: false
      partial: true
      bad: public class Order { }
      good: "/// <summary>What was bought.</summary>\npublic class Order { }"
  linters: [dotnet CS1591]
  wordings:
    - "Add XML doc comments to all public APIs"
    - "Public members need XML documentation"
    - "Public members need `<summary>` tags"

- id: csharp/no-xml-docs
  languages: [csharp]
  bans: ['\bXML[- ](?:doc(?:umentation)? )?(?:comments|docs)']
  checks:
    - forbid: {text: '^\s*/// <summary>'}
      bad: /// <summary>An order.</summary>
      good: class Order { }
  wordings: ["Don't add XML comments"]

- id: csharp/no-try-blocks
  languages: [csharp]
  bans: ['<use>try[/ -]catch(?: blocks?)?<end>']
  confidence: likely
  checks:
    - {forbid: {code: {kind: catch_clause, regex: ^catch}}, tests: false, bad: "try { Pay(); } catch { Stop(); }", good: Pay();}
  wordings: ["Avoid try/catch"]

- id: csharp/no-dto-suffix
  languages: [csharp]
  bans: ['\b(?:suffix|postfix)\b.{0,20}\bDto\b', '\bDto"? (?:suffix|postfix)']
  checks:
    - {forbid: {text: '\b(class|record|struct) \w+(Dto|DTO)\b'}, bad: record OrderDto;, good: record OrderResponse;}
  wordings: ["No `Dto` suffix"]

- id: csharp/using-declarations
  languages: [csharp]
  asks: ['\b(?:use|prefer) (?:simple )?using (?:declarations|var\b)']
  confidence: likely
  checks:
    - forbid: {code: {kind: using_statement, regex: '^using \(var', nthChild: {position: 1, reverse: true}}}
      bad: "void Read() { using (var file = Open()) { } }"
      good: "void Read() { using var file = Open(); }"
  linters: [dotnet IDE0063]
  wordings: ["Prefer using declarations"]

- id: csharp/type-patterns
  languages: [csharp]
  asks: ['\b(?:use|prefer) pattern matching\b']
  confidence: likely
  checks:
    - {forbid: {text: '\bvar \w+ = \w+ as \w+;\s*if \(\w+ (!= null|is not null)|\.GetType\(\) == typeof'}, partial: true, bad: "var card = payment as Card;\nif (card != null) { }", good: "if (payment is Card card) { }"}
  wordings: ["Use pattern matching"]

- id: csharp/expression-bodies
  languages: [csharp]
  asks: ['\b(?:use|prefer) expression[- ]bodied']
  confidence: likely
  checks:
    - {forbid: {text: '\{\s*get \{ return [^;\n]+; \}\s*\}'}, partial: true, bad: "int Total { get { return _total; } }", good: int Total => _total;}
  wordings: ["Use expression-bodied members"]

- id: csharp/block-bodies
  languages: [csharp]
  bans: ['\bexpression[- ]bodied (?:methods|members)']
  checks:
    - {forbid: {code: {kind: arrow_expression_clause, inside: {kind: method_declaration}}}, bad: "class Till { int Total() => 1; }", good: "class Till { int Total() { return 1; } }"}
  wordings: ["No expression-bodied methods"]

- id: csharp/any-not-count
  languages: [csharp]
  bans: ['\.?\bCount\(\) ?(?:>|[=!]=) ?0']
  checks:
    - {forbid: {text: '\.Count\(\) (>|[=!]=) 0\b'}, bad: orders.Count() > 0, good: orders.Any()}
  linters: [dotnet CA1827]
  wordings: ["Use `Any()` instead of `Count() > 0`"]

- id: csharp/no-thread-sleep
  languages: [csharp]
  asks: ['\buse (?:await )?Task\.Delay']
  checks:
    - {forbid: {name: System.Threading.Thread.Sleep}, bad: Thread.Sleep(1);, good: await Task.Delay(1);}
  wordings: ["Use `Task.Delay` to wait"]

- id: csharp/generated-regexes
  languages: [csharp]
  asks: ['\b(?:use|prefer)\b.{0,25}(?:\bGeneratedRegex|\bsource[- ]generated regex)']
  checks:
    - {forbid: {text: '\bnew Regex\(@?"|\bRegex \w+ = new\(@?"'}, tests: false, bad: new Regex("a+"), good: '[GeneratedRegex("a+")]'}
  wordings: ["Use `[GeneratedRegex]`"]

- id: csharp/money-as-decimal
  languages: [csharp]
  bans: ['\b(?:float|double)\b.{0,20}\bfor (?:money|monetary|currency|prices)\b.*']
  asks: ['\bdecimal for (?:all )?(?:money|monetary|currency|prices|financial)']
  checks:
    - {forbid: {text: '(?i)\b(float|double)\?? \w*(price|amount|cost|balance)\b'}, partial: true, bad: double price;, good: decimal price;}
  wordings: ["Use `decimal` for money"]

- id: csharp/no-down-migrations
  languages: [csharp]
  bans: ['(?-i:\bDown)(?:\(\))? (?:migrations?|methods?)']
  checks:
    - {forbid: {text: '\boverride void Down\('}, bad: override void Down(), good: override void Up()}
  wordings: ["Don't write `Down` methods"]

- id: csharp/var-only-when-apparent
  languages: [csharp]
  asks: ['\bvar only (?:when|where|if) .*(?:obvious|apparent|clear|evident|explicit).*', '\bonly use var when .*']
  confidence: likely
  checks:
    - forbid: {code: {kind: local_declaration_statement, regex: '^var \w+ = (await )?[\w.]+\([^<]*\);$', not: {regex: '\.(Create|Parse|From|To)\w*\('}}}
      partial: true
      bad: var order = Load();
      good: var order = new Order();
  wordings: ["Use `var` only when the type is apparent"]

- id: csharp/null-conditional
  languages: [csharp]
  asks: ['\b(?:use|prefer) (?:the )?(?:\?\.(?!\w)|null[- ](?:conditional|propagation))']
  confidence: likely
  checks:
    - forbid: {code: {any: ["if ($X != null) $X.$_($$$);", "if ($X != null) { $X.$_($$$); }", "if ($X is not null) { $X.$_($$$); }"], not: {has: {field: alternative, regex: .}}}}
      partial: true
      bad: if (file != null) { file.Dispose(); }
      good: file?.Dispose();
  linters: [dotnet IDE0031]
  wordings: ["Prefer the null-conditional operator"]

- id: csharp/disposed-helper
  languages: [csharp]
  asks: ['\b(?:use|prefer) ObjectDisposedException\.ThrowIf']
  checks:
    - {forbid: {code: throw new ObjectDisposedException($$$);}, bad: throw new ObjectDisposedException(name);, good: "ObjectDisposedException.ThrowIf(closed, this);"}
  linters: [dotnet CA1513]
  wordings: ["Use `ObjectDisposedException.ThrowIf`"]

- id: csharp/null-or-empty
  languages: [csharp]
  asks: ['\b(?:use|prefer) string\.IsNullOr']
  checks:
    - {forbid: {code: {any: ['$_ == ""', '$_ != ""', $_ == string.Empty, $_ != string.Empty]}}, partial: true, bad: var blank = name == "";, good: var blank = string.IsNullOrEmpty(name);}
  wordings: ["Use `string.IsNullOrEmpty`"]

- id: csharp/invariant-culture
  languages: [csharp]
  asks: ['\b(?:use|pass|specify|with) (?:CultureInfo\.)?InvariantCulture\b.*']
  checks:
    - forbid: {code: {pattern: $TYPE.Parse($_), constraints: {TYPE: {regex: '^(double|float|decimal|DateTime(Offset)?)$'}}}}
      partial: true
      bad: var price = decimal.Parse(text);
      good: var price = decimal.Parse(text, CultureInfo.InvariantCulture);
  wordings: ["Parse with `CultureInfo.InvariantCulture`"]

- id: csharp/init-setters
  languages: [csharp]
  asks: ['\b(?:use|prefer|with) init(?:-only)? (?:setters|properties|accessors)']
  confidence: likely
  checks:
    - {forbid: {text: '^\s*public .*\{ get; set; \}'}, tests: false, bad: "public int Total { get; set; }", good: "public int Total { get; init; }"}
  wordings: ["Prefer `init` setters"]

- id: csharp/readonly-dependencies
  languages: [csharp]
  asks: ['\bfields\b.{0,20}\breadonly\b', '\b(?:use|prefer) readonly\b']
  confidence: likely
  checks:
    - {forbid: {text: '^\s*private I[A-Z][a-z][\w<>]* \w+;'}, tests: false, partial: true, bad: private IBank _bank;, good: private readonly IBank _bank;}
  wordings: ["Make fields `readonly`"]

- id: csharp/read-only-collections
  languages: [csharp]
  bans: ['\bList<\w*> (?:from|in) public (?:apis?|methods|members)']
  asks: ['\b(?:return|expose) IReadOnly(?:List|Collection)']
  confidence: likely
  checks:
    - {forbid: {text: '^\s*public (static |async )?(Task<)?List<'}, tests: false, bad: "public List<int> Totals() { }", good: "public IReadOnlyList<int> Totals() { }"}
  wordings: ["Return `IReadOnlyList<T>` from public methods"]

- id: csharp/no-magic-numbers
  languages: [csharp, java, go]
  bans: ['\bmagic (?:numbers|values|constants)\b']
  asks: ['\b(?:extract|move|turn) magic (?:numbers|values) (?:in)?to (?:named )?constants']
  confidence: likely
  checks:
    - {forbid: {code: {kind: binary_expression, regex: '^[\w.()]+ ([<>]=?|==) \d\d+$'}}, tests: false, partial: true, bad: late = days > 30;, good: late = days > MaxDays;}
  wordings: ["Avoid magic numbers", "Extract magic numbers into constants"]

- id: csharp/no-var-for-built-in-types
  languages: [csharp]
  bans: ['`?\bvar`? for (?:built-in|primitive) types']
  checks:
    - {forbid: {text: '^\s*var \w+ = (-?\d[\w.]*|"[^"\n]*"|true|false);'}, partial: true, bad: var total = 0;, good: int total = 0;}
  wordings: ["Don't use `var` for primitive types"]

- id: csharp/no-null-collections
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {code: {pattern: return null;, inside: {kind: method_declaration, stopBy: end, has: {field: returns, regex: '(List|Enumerable|Collection)<|\[\]'}}}}
      tests: false
      bad: 'class Till { List<int> Totals() { return null; } }'
      good: 'class Till { List<int> Totals() { return []; } }'
  wordings: [Never return null for a collection]

- id: csharp/no-public-tuples
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {text: '^\s*public (static |async )*(Task<)?(\(|Tuple<)'}
      tests: false
      bad: 'public (int, int) Size()'
      good: public Size Size()
  wordings: [No tuples in public APIs]

- id: csharp/no-public-records
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {text: ^\s*public (\w+ )*record\b}
      tests: false
      bad: public sealed record Order;
      good: internal sealed record Order;
  wordings: [No public records]

- id: csharp/no-qualified-names
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {text: '[ (<](System|Microsoft)(\.[A-Z]\w+){2,}[(< ]'}
      allow: ['^\s*(global |using |///?|namespace).*']
      tests: false
      bad: var text = new System.Text.StringBuilder();
      good: var text = new StringBuilder();
  wordings: [Avoid fully qualified type names]

- id: csharp/string-builders
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {code: {kind: assignment_expression, regex: ^\w+ \+= .*", inside: {any: [{kind: foreach_statement}, {kind: for_statement}, {kind: while_statement}], stopBy: end}}}
      tests: false
      bad: 'foreach (var row in rows) { text += row + ","; }'
      good: 'foreach (var row in rows) { text.Append(row); }'
  wordings: [Use `StringBuilder` in loops]

- id: csharp/no-async-over-sync
  languages: [csharp]
  confidence: likely
  checks:
    - {forbid: {code: Task.Run($$$)}, tests: false, bad: return Task.Run(() => Pay());, good: return PayAsync();}
  wordings: [Don't wrap synchronous code in tasks]

- id: csharp/private-locks
  languages: [csharp]
  confidence: likely
  checks:
    - {forbid: {text: \block \((this|typeof\(\w+\))\)}, tests: false, bad: 'lock (this) { }', good: 'lock (_gate) { }'}
  wordings: [Lock on a private object]

- id: csharp/disposal
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {code: {kind: local_declaration_statement, regex: ^\w+ \w+ = (new (\w*(Stream|Reader|Writer|Connection)|CancellationTokenSource)\(|File\.(Open|Create)), not: {precedes: {regex: Dispose|^return \w+;, stopBy: end}}}}
      tests: false
      bad: 'var file = new FileStream(path, mode);'
      good: 'using var file = new FileStream(path, mode);'
  wordings: [Always dispose streams]

- id: csharp/cached-serializer-options
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {code: {pattern: new JsonSerializerOptions($$$), inside: {kind: method_declaration, stopBy: end}}}
      tests: false
      bad: 'class Till { void Pay() { Send(new JsonSerializerOptions()); } }'
      good: 'class Till { void Pay() { Send(Options); } }'
  wordings: [Reuse `JsonSerializerOptions`]

- id: csharp/no-goto
  languages: [csharp]
  confidence: likely
  checks:
    - {forbid: {code: {kind: goto_statement, regex: ^goto}}, tests: false, bad: goto end;, good: return;}
  wordings: [No goto]

- id: csharp/resource-strings
  languages: [csharp]
  confidence: likely
  checks:
    - forbid: {text: '(throw new \w+Exception\(|MessageBox\.Show\w*\(|\b(Text|Title|Content|Header|Message) = |\.Display\w+\()\$?"[A-Z][a-z]+ \w'}
      tests: false
      bad: throw new PayException("Out of stock");
      good: throw new PayException(Strings.OutOfStock);
  wordings: [User-facing strings come from resource files]
