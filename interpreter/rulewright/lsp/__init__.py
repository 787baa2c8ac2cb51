"""The editor server: the linter's findings, completion, hover and go-to-definition."""
