; In addition to javascript.scm.
(import_require_clause source: (string (string_fragment) @module))
