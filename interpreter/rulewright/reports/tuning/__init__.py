"""The words and charts of `tune`, `compare --tuned` and `worth`."""
