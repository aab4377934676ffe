(import_statement source: (string (string_fragment) @module))
(export_statement source: (string (string_fragment) @module))

((call_expression
   function: (identifier) @_function
   arguments: (arguments
     . [(string (string_fragment) @module) (template_string . (string_fragment) @module .)]))
 (#eq? @_function "require"))

; A bundler's comment may come before the name.
(call_expression
  function: (import)
  arguments: (arguments
    [(string (string_fragment) @module) (template_string . (string_fragment) @module .)]))
