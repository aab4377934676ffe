; A `use` tree nests to any depth, so it is unfolded in code.
(use_declaration argument: (_) @module)
(extern_crate_declaration name: (identifier) @module)
