"""A ruleset as a document: `rulewright book`."""
