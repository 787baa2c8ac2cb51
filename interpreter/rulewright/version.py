"""The release. Packaging reads it from here."""

VERSION = "1.1.0"
