"""From YAML nodes to typed rules: schema check, layers, type check and lints."""
