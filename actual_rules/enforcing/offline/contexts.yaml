# The code around a banned thing. For each language: a condition on the match, and code that meets
# it with `%s` as the match. `NAME` is the name that a rule gives, and `/NAME/` that as an expression.

loop:
  python:
    - inside: {any: [{kind: for_statement}, {kind: while_statement}], field: body, stopBy: end}
    - "while a: %s"
  typescript:
    - inside:
        any: [{kind: for_statement}, {kind: for_in_statement}, {kind: while_statement}]
        field: body
        stopBy: end
    - while (a) { %s }
  rust:
    - inside:
        any: [{kind: for_expression}, {kind: while_expression}, {kind: loop_expression}]
        field: body
        stopBy: end
    - fn a() { loop { %s; } }
  csharp:
    - inside:
        any: [{kind: for_statement}, {kind: foreach_statement}, {kind: while_statement}]
        field: body
        stopBy: end
    - while (a) { %s; }

# Only the nearest function counts: a plain one is how blocking work is handed to a thread.
coroutine:
  python:
    - inside:
        kind: function_definition
        regex: ^async\b
        stopBy: &python_function {any: [{kind: function_definition}, {kind: lambda}]}
    - "async def a(): %s"
  typescript:
    - inside:
        any: &script_functions
          - kind: function_declaration
          - kind: function_expression
          - kind: arrow_function
          - kind: method_definition
        regex: ^(?:\w+\s+)*async\b
        stopBy: {any: *script_functions}
    - async function a() { %s }
  rust:
    - inside:
        any: [{kind: function_item}, {kind: async_block}]
        regex: ^(?:[\w()]+\s+)*async\b
        stopBy: {any: [{kind: function_item}, {kind: closure_expression}]}
    - async fn a() { %s; }
  csharp:
    - inside:
        kind: method_declaration
        has: {kind: modifier, regex: async}
        stopBy: {any: [{kind: method_declaration}, {kind: lambda_expression}]}
    - class A { async Task F() { %s; } }

top:
  python: [{not: {inside: {<<: *python_function, stopBy: end}}}, "%s"]
  typescript: [{not: {inside: {any: *script_functions, stopBy: end}}}, "%s"]

constructor:
  python:
    - inside: {kind: function_definition, has: {field: name, regex: ^__init__$}, stopBy: end}
    - "def __init__(a): %s"
  typescript:
    - inside: {kind: method_definition, has: {field: name, regex: ^constructor$}, stopBy: end}
    - class A { constructor() { %s } }
  csharp: [{inside: {kind: constructor_declaration, stopBy: end}}, "class A { A() { %s; } }"]

handler:
  python: [{inside: {kind: except_clause, stopBy: end}}, "try: pass\nexcept A: %s"]
  typescript: [{inside: {kind: catch_clause, stopBy: end}}, "try {} catch { %s }"]
  csharp: [{inside: {kind: catch_clause, stopBy: end}}, "try {} catch { %s; }"]

# A function of that name, or a callback that is given to one.
name:
  python:
    - inside: {kind: function_definition, has: &named {field: name, regex: /NAME/}, stopBy: end}
    - "def NAME(): %s"
  typescript:
    - inside:
        any:
          - {any: [{any: *script_functions}, {kind: variable_declarator}], has: *named}
          - {kind: call_expression, has: {field: function, regex: /NAME/}}
        stopBy: end
    - function NAME() { %s }
  rust: [{inside: {kind: function_item, has: *named, stopBy: end}}, "fn NAME() { %s; }"]
  csharp:
    - inside: {kind: method_declaration, has: *named, stopBy: end}
    - class A { void NAME() { %s; } }

# The rest are what a rule's verb does with a name.
raise:
  python: [{inside: {kind: raise_statement, stopBy: {kind: argument_list}}}, raise %s]
  typescript: [{inside: {kind: throw_statement, stopBy: {kind: arguments}}}, throw new %s()]
  csharp:
    - inside:
        any: [{kind: throw_statement}, {kind: throw_expression}]
        stopBy: {kind: argument_list}
    - throw new %s();

catch:
  python: [{inside: {kind: except_clause, stopBy: {kind: block}}}, "try: pass\nexcept %s: pass"]
  csharp: [{inside: {kind: catch_declaration, stopBy: end}}, "try {} catch (%s) {}"]

return:
  python:
    - any:
        - inside: {kind: return_statement}
        - inside: {field: return_type, kind: function_definition, stopBy: end}
    - "def a(): return %s"
  typescript:
    - any:
        - inside: {kind: return_statement}
        - inside: {field: return_type, any: *script_functions, stopBy: end}
    - function a() { return %s }
  rust: [{inside: {field: return_type, kind: function_item, stopBy: end}}, "fn a() -> %s {}"]
  csharp:
    - any:
        - inside: {kind: return_statement}
        - inside: {field: returns, kind: method_declaration, stopBy: end}
    - class A { object F() { return %s; } }

accept:
  python: [{inside: {kind: parameters, stopBy: end}}, "def a(b: %s): pass"]
  typescript: [{inside: {kind: formal_parameters, stopBy: end}}, "function a(b: %s) {}"]
  rust: [{inside: {kind: parameters, stopBy: end}}, "fn a(b: %s) {}"]
  csharp: [{inside: {kind: parameter_list, stopBy: end}}, "class A { void F(%s b) {} }"]

extend:
  python:
    - inside: {field: superclasses, kind: class_definition, stopBy: end}
    - "class A(%s): pass"
  typescript: [{inside: {kind: class_heritage, stopBy: end}}, "class A extends %s {}"]
  csharp: [{inside: {kind: base_list, stopBy: end}}, "class A : %s {}"]
