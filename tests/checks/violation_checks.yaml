# Checks for the rules of the corpus's violations.json, by repository, rule file and line.
# Each was written from its rule, and names nothing that only the case's own code has.

inbox-zero/ultracite.mdc:27:
  - forbid: {language: typescript, code: accessKey=$_}
inbox-zero/ultracite.mdc:28:
  - forbid:
      language: typescript
      code:
        pattern: <$TAG $$$ aria-hidden="true" $$$>
        constraints: {TAG: {regex: ^(a|button|input|select|textarea|summary)$}}
inbox-zero/ultracite.mdc:29:
  - forbid:
      language: typescript
      code:
        pattern: <$TAG $$$>
        has: {kind: jsx_attribute, regex: '^(role\b|aria-)'}
        constraints: {TAG: {regex: ^(meta|html|script|style)$}}
inbox-zero/ultracite.mdc:30:
  - forbid: {language: typescript, code: {any: [<marquee $$$>, <blink $$$>]}}
inbox-zero/ultracite.mdc:31:
  - forbid:
      language: typescript
      code:
        pattern: <$TAG $$$ scope=$_ $$$>
        constraints: {TAG: {regex: "^[a-z]", not: {regex: ^th$}}}
inbox-zero/ultracite.mdc:32:
  - forbid:
      language: typescript
      code:
        pattern: <$TAG $$$ role="$ROLE" $$$>
        constraints:
          TAG: {regex: ^(a|button|input|select|textarea)$}
          ROLE: {regex: ^(article|banner|complementary|heading|img|list|listitem|main|region|tooltip)$}

PlatformPlatform/api-endpoints.mdc:13:
  - paths: ["**/Api/Endpoints/*.cs"]
    require: {path: "**/*Endpoints.cs"}
PlatformPlatform/api-endpoints.mdc:18:
  - forbid:
      language: csharp
      code:
        pattern: var $_ = $GROUP;
        constraints:
          GROUP:
            regex: \.MapGroup\(
            not: {all: [regex: \.WithTags\(, regex: \.RequireAuthorization\(, regex: \.ProducesValidationProblem\(]}
PlatformPlatform/api-endpoints.mdc:22:
  - forbid:
      language: csharp
      code:
        pattern: $_.Map$VERB($_, ($$$) => { $$$ })
        constraints: {VERB: {regex: ^(Get|Post|Put|Patch|Delete)$}}
PlatformPlatform/api-endpoints.mdc:29:
  - forbid:
      language: csharp
      code:
        pattern: new $_Query($_, $$$)
        inside: {pattern: $_.MapGet($$$), stopBy: end}
PlatformPlatform/api-endpoints.mdc:95:
  - forbid: {language: csharp, code: "[FromBody]"}
PlatformPlatform/api-endpoints.mdc:99:
  - forbid: {language: csharp, code: {any: [$_.ProducesProblem($$$), $_.Produces(StatusCodes.$_)]}}

sure/api-endpoint-consistency.mdc:16:
  - paths: ["test/controllers/api/**"]
    forbid: {language: ruby, code: '"Bearer $$$"'}
sure/api-endpoint-consistency.mdc:23:
  - paths: ["spec/requests/api/**"]
    forbid: {language: ruby, code: {any: [expect($$$), assert_$WHAT($$$)]}}
sure/api-endpoint-consistency.mdc:46:
  - paths: ["spec/requests/api/**"]
    forbid: {language: ruby, code: {any: ["Doorkeeper::$_", '"Bearer $$$"']}}
sure/general-rules.mdc:8:
  - forbid: {language: ruby, code: current_user}
sure/general-rules.mdc:9:
  - forbid: {language: ruby, code: current_family}
sure/general-rules.mdc:14:
  - forbid: {language: ruby, code: "ActiveRecord::Migration[$_]"}
    allow: ["ActiveRecord::Migration[7.2]"]

relay/cli-modules.md:61:
  - paths: ["**/cli/commands/*.ts"]
    forbid: {language: typescript, code: "function register$NAME($$$)"}
    allow: ["function $_($$$, overrides: Partial<$_> = {})"]
relay/cli-modules.md:64:
  - paths: ["**/cli/commands/*.ts"]
    forbid: {language: typescript, code: 'import $_ from "./$$$"'}
    tests: false
relay/mcp-injection.md:38:
  - forbid: {language: rust, code: '"npx $$$agent-relay$$$"'}
relay/mcp-injection.md:90:
  - forbid:
      language: rust
      code:
        pattern: std::env::var("$KEY")
        constraints: {KEY: {regex: ^RELAY_(WORKSPACES_JSON|DEFAULT_WORKSPACE)$}}
relay/rust.md:15:
  - forbid: {language: rust, code: $_.unwrap()}
    tests: false
relay/rust.md:20:
  - forbid: {language: rust, name: "log::{trace,debug,info,warn,error}"}

Claude-Code-Game-Studios/data-files.md:9:
  - paths: ["assets/data/**"]
    forbid: {path: "assets/data/**/*[A-Z-]*"}
Claude-Code-Game-Studios/data-files.md:12:
  - paths: ["assets/data/**"]
    forbid: {key: "**.{*_*,*-*,[A-Z]*}"}
Claude-Code-Game-Studios/design-docs.md:8:
  - paths: ["design/gdd/**"]
    require:
      text: (?s)^#+ Overview.*^#+ Player Fantasy.*^#+ Detailed Rules.*^#+ Formulas.*^#+ Edge Cases.*^#+ Dependencies.*^#+ Tuning Knobs.*^#+ Acceptance Criteria
Claude-Code-Game-Studios/engine-code.md:11:
  - paths: ["src/core/**"]
    forbid: {text: "res://src/gameplay/"}
Claude-Code-Game-Studios/gameplay-code.md:10:
  - paths: ["src/gameplay/**"]
    forbid: {text: "res://src/ui/"}

odh-dashboard/architecture.md:74:
  - paths: ["packages/**"]
    require: {independent: "packages/*"}
odh-dashboard/conventions.md:46:
  - forbid: {language: typescript, code: any}
odh-dashboard/conventions.md:52:
  - forbid:
      language: typescript
      code:
        pattern: class $_ extends $BASE
        constraints: {BASE: {name: "react.{Component,PureComponent}"}}
odh-dashboard/conventions.md:53:
  - except: ["**/hooks/**"]
    forbid: {path: "**/use[A-Z]*.{ts,tsx}", change: added}
odh-dashboard/conventions.md:55:
  - forbid:
      language: typescript
      code: {pattern: <$_ $$$ onClick=$_ $$$>, not: {has: data-testid=$_}}
odh-dashboard/conventions.md:75:
  - forbid: {text: '\bpf-v[1-5]-'}

SqlServerDsc/dsc-community-style-guidelines-integration-tests.instructions.md:11:
  - paths: ["tests/Integration/**"]
    forbid: {text: '(?i)^\s*Mock\s'}
SqlServerDsc/dsc-community-style-guidelines-integration-tests.instructions.md:13:
  - paths: ["tests/Integration/**"]
    forbid: {text: '(?i)\$env:COMPUTERNAME'}
SqlServerDsc/dsc-community-style-guidelines-integration-tests.instructions.md:14:
  - paths: ["tests/Integration/**"]
    forbid: {text: '(?i)Should\s+-Throw\b.*-ExpectedMessage'}
SqlServerDsc/dsc-community-style-guidelines-pester.instructions.md:27:
  - forbid: {language: powershell, text: '^\s*It\s+["'']'}
    allow: ['^\s*It\s+["'']Should\b']
  - forbid: {language: powershell, text: '(?i)^\s*It\s+["''][^"'']*\bwhen\b'}
SqlServerDsc/dsc-community-style-guidelines-pester.instructions.md:42:
  - forbid: {language: powershell, text: '(?i)-(Be|Contain)\s+\$(true|false)\b'}

haeo/config-flow.instructions.md:22:
  - forbid: {language: python, code: "class $_($$$, ConfigFlow, $$$): $$$"}
    allow: ["class $_:\n  $$$\n  VERSION = $_\n  $$$"]
haeo/documentation.instructions.md:25:
  - forbid: {language: markdown, text: '^[A-Z].*[a-z]{2}[.?!] [A-Z]'}
haeo/documentation.instructions.md:56:
  - paths: ["docs/user-guide/**"]
    require: {text: '^## Next steps\s+<div class="grid cards"'}
haeo/elements.instructions.md:75:
  - paths: ["**/elements/**"]
    forbid: {language: python, code: {kind: comment, regex: '\s\d'}}
haeo/manifest.instructions.md:51:
  - paths: ["**/manifest.json"]
    require: {key: version, value: '^\d+\.\d+\.\d+'}
haeo/python.instructions.md:23:
  - forbid: {name: "typing.{Optional,Union}"}

tracecat/AGENTS.md:179:
  - paths: ["**/pyproject.toml"]
    forbid: {key: project.dependencies.*, value: '^[^;@]*[<>~]'}
tracecat/AGENTS.md:195:
  - paths: [tracecat/db/models.py]
    forbid: {language: python, code: {pattern: def $_($$$), inside: {pattern: class $_, stopBy: end}}}
tracecat/AGENTS.md:211:
  - forbid: {language: python, code: {any: ['$_.lower() == "true"', '$_.lower() in ($$$, "true", $$$)']}}
tracecat/AGENTS.md:230:
  - paths: [".github/workflows/**"]
    forbid: {key: on.pull_request_target}
  - paths: [".github/workflows/**"]
    forbid: {key: "on", value: ^pull_request_target$}
tracecat/AGENTS.md:7:
  - paths: ["frontend/src/**"]
    forbid: {path: "**/*[A-Z_]*.{ts,tsx}", change: added}
tracecat/AGENTS.md:12:
  - forbid: {language: typescript, code: any}

workerd/AGENTS.md:203:
  - forbid: {path: "**/*.{cpp,hpp}"}
workerd/AGENTS.md:205:
  - forbid: {language: cpp, code: KJ_DBG($$$)}
workerd/AGENTS.md:207:
  - forbid: {language: typescript, code: {kind: accessibility_modifier, regex: private}}
workerd/AGENTS.md:224:
  - forbid: {language: cpp, code: "std::string"}
workerd/AGENTS.md:271:
  - forbid:
      language: cpp
      code:
        kind: field_declaration
        has: {field: type, regex: '^(v8::(Local|Global)|(jsg::)?JsValue)\b'}
        inside: {regex: \bJSG_STRUCT\(}
workerd/AGENTS.md:279:
  - forbid: {language: cpp, code: {kind: parameter_declaration, has: {field: type, regex: ^bool$}}}

prowler/AGENTS.md:59:
  - forbid: {name: "django.db.models.{,Big,Small}AutoField"}
prowler/AGENTS.md:69:
  - forbid: {language: python, code: {any: [$_.objects.raw($$$), $_.cursor(), RawSQL($$$)]}}
prowler/AGENTS.md:76:
  - forbid:
      language: python
      code:
        pattern: "@shared_task"
        not:
          all:
            - pattern: "@$_($$$, name=$_, $$$)"
            - pattern: "@$_($$$, queue=$_, $$$)"
            - pattern: "@$_($$$, base=RLSTask, $$$)"
prowler/AGENTS.md:66:
  - forbid:
      language: typescript
      code: {any: ["import React from 'react'", "import * as React from 'react'"]}
prowler/AGENTS.md:67:
  - forbid: {name: "react.{useMemo,useCallback}"}
prowler/AGENTS.md:72:
  - forbid: {language: typescript, code: 'type $_ = $_ | "$$$"'}
