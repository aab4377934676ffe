(import_spec path: (_ (_) @module))
