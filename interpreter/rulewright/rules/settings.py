"""Reads what `--set` is given."""

from collections.abc import Iterable

from rulewright.source.diagnostics import Findings, Source
from rulewright.source.nodes import Node, Scalar, loose_scalar
from rulewright.source.reader import read_text


def read_setting(setting: str, findings: Findings) -> tuple[Scalar | None, Scalar, Node]:
    """The parts of `OWNER.NAME=VALUE`. An option has no owner."""
    path, _, text = setting.partition("=")
    whole, path = loose_scalar("--set", setting), path.strip()
    owner, _, name = path.rpartition(".")
    key = Scalar(whole.locate(len(path) - len(name), len(path)), name)
    value: Node = Scalar(whole.locate(len(setting) - len(text.lstrip()), len(setting)), text.strip())
    if text.lstrip()[:1] in ("[", "{", "'", '"'):
        value = read_text(Source(f"--set {path}", text), findings)
    return None if owner in ("", "options") else Scalar(whole.locate(0, len(owner)), owner), key, value


def read_options(settings: Iterable[str], findings: Findings) -> list[tuple[Scalar, Node]]:
    """For rules that have no encounter, and so no members."""
    options = []
    for owner, key, value in (read_setting(each, findings) for each in settings):
        if owner:
            hint = "without an encounter, only an option can be set"
            findings.error(owner.span, "unknown-member", f"there is no member `{owner.text}`", hint)
        else:
            options.append((key, value))
    return options
