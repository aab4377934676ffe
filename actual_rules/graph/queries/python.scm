(import_statement name: (dotted_name) @module)
(import_statement name: (aliased_import name: (dotted_name) @module))

(import_from_statement module_name: (_) @module name: (dotted_name) @member)
(import_from_statement module_name: (_) @module name: (aliased_import name: (dotted_name) @member))
(import_from_statement module_name: (_) @module (wildcard_import) @member)

((call
   function: [(identifier) (attribute)] @_function
   arguments: (argument_list . (string . (string_start) . (string_content) @module . (string_end))))
 (#any-of? @_function "__import__" "import_module" "importlib.import_module"))
