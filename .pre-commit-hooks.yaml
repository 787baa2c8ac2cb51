- id: rulewright-lint
  name: rulewright lint
  description: Check every ruleset, house rule and encounter in the repository.
  language: python
  # A change to one file can break another that extends it, so the whole folder is checked.
  entry: rulewright lint
  args: [.]
  pass_filenames: false
  types: [yaml]
