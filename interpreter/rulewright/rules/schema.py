"""Checks a file's shape against its schema, and leaves a tree that is safe to walk."""

import re
from itertools import takewhile
from pathlib import Path

from rulewright.rules.file_kinds import What
from rulewright.rules.formats import format_of
from rulewright.rules.shapes import Schema, Violation, schema_of, violations
from rulewright.source.diagnostics import Diagnostic, Findings, Span, did_you_mean, listing, nearest, suggest
from rulewright.source.draft import Edit, corrected, quoted
from rulewright.source.files import Files
from rulewright.source.nodes import Broken, Items, Mapping, Node, Scalar, as_list, ids_in, renamed

_GUESSED_LINES = 4
#: What people write for a key when they do not know ours.
_OTHER_WORDS = {
    "text": ("description", "desc", "note", "notes", "comment"),
    "when": ("if", "condition", "requires"),
    "effects": ("do", "then", "actions"),
    "do": ("effects", "then"),
    "then": ("do", "effects"),
    "after": ("on", "event"),
    "extends": ("ruleset", "base"),
    "format": ("version",),
    "to": ("target", "who", "on"),
    "sides": ("teams",),
}


def read_checked(
    files: Files, path: Path, what: What, named_at: Span | None = None, *, included: bool = False
) -> Mapping:
    """Read a file and check its shape, unless it is shipped and so known to be right."""
    node = files.read(path, named_at)
    if files.trusts(node):
        return node

    def check(own: Findings) -> Mapping:
        slips = [each for each in files.findings if each.span.source is node.span.source]
        found = Findings()
        found.add(*slips)
        checked = check_shape(node, what, found, included=included)
        own.add(*(each for each in found if not any(_follows(each, slip) for slip in slips[:100])))
        own.skipped = found.skipped
        return checked

    return files.once((node, what, included), check)


def _follows(found: Diagnostic, slip: Diagnostic) -> bool:
    """The reader guesses what a broken line meant, and a wrong guess leaves wrong shapes after it."""
    reach = {"yaml-syntax": 1, "indentation": _GUESSED_LINES}.get(slip.code, 0)
    return 0 <= found.span.line - slip.span.line < reach and not found.meant


def check_shape(node: Mapping, what: What, findings: Findings, *, included: bool = False) -> Mapping:
    """Report wrong shapes and unknown keys. Only an `included` file may leave `format` out."""
    checked = _Repairs(findings).applied(node, schema_of(what))
    assert isinstance(checked, Mapping)
    _check_format(checked, findings, needed=not included)
    for layer in as_list(checked.get("house_rules")):
        if isinstance(layer, Mapping):
            _check_format(layer, findings, needed=False)
    return checked


def check_effects_shape(node: Node, findings: Findings) -> Node:
    """The same for effects that come from no file, such as those a GM types during play."""
    return _Repairs(findings).applied(node, schema_of("ruleset")["$defs"]["effects"])


def _check_format(node: Mapping, findings: Findings, needed: bool) -> None:
    written = node.values.get("format")
    if written is None and needed and not node.damaged:
        at = next(iter(node.keys.values()), node).span
        findings.error(
            at, "format", "this file does not say which format it is in", "begin it with `format: 2`"
        )
    elif isinstance(written, Scalar) and not format_of(node, otherwise=0):
        message = f"this Rulewright reads formats 1 and 2, not `{written.text}`"
        findings.error(written.span, "format", message, "write `format: 2`, or get a newer Rulewright")


def _is_misfit(found: Violation) -> bool:
    """A wrong type. Those that the schema has no title for are the checker's to report."""
    node = found.trail[-1]
    blank = isinstance(node, Scalar) and node.blank
    return found.keyword in ("type", "enum") and "title" in found.schema and not blank


def _place(path: list[str | int]) -> str:
    if not path:
        return "this"
    return f"`{path[-1]}`" if isinstance(path[-1], str) else f"an item of {_place(path[:-1])}"


class _Repairs:
    """Reports each of jsonschema's errors, and puts what was surely meant, or `Broken`, in its place."""

    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.definitions: dict[str, Schema] = schema_of("ruleset")["$defs"]
        self.verbs: dict[str, Schema] = self.definitions["effect"]["then"]["dependentSchemas"]
        self.replaced: dict[Node, Node] = {}

    def applied(self, node: Node, schema: Schema) -> Node:
        """A repair can bring more to light, such as what is under a misspelt key, so this goes round."""
        while True:
            self.replaced = {}
            found = sorted(violations(node, schema), key=lambda each: len(each.path))
            found = [each for each in found if not isinstance(each.trail[-1], Broken)]
            self.regroup(found)
            for each in found:
                if self.replaced.keys().isdisjoint(each.trail):
                    self.repair(each)
            # A key that seems to be missing may only have been misspelt or misplaced.
            for each in [] if self.replaced else found:
                self.require(each)
            node = self.rebuilt(node, "")
            if not self.replaced:
                return node

    def rebuilt(self, node: Node, key: str) -> Node:
        new = self.replaced.get(node, node)
        if isinstance(new, Broken):
            self.findings.skipped |= {key, *ids_in(node)}
        elif isinstance(new, Items):
            return Items(new.span, [self.rebuilt(item, "") for item in new.items])
        elif isinstance(new, Mapping):
            values = {name: self.rebuilt(value, name) for name, value in new.values.items()}
            return Mapping(new.span, values, new.keys, new.damaged)
        return new

    def regroup(self, found: list[Violation]) -> None:
        """Where effects have a dash too many or too few, that is the fault, and the rest follows from it."""
        of_effects = [
            each for each in found if each.keyword == "anyOf" or "effect" in each.schema.get("title", "")
        ]
        trails = (
            each.trail[: -1 if each.path and isinstance(each.path[-1], int) else None] for each in of_effects
        )
        for node, trail in {trail[-1]: trail for trail in trails}.items():
            if self.replaced.keys().isdisjoint(trail):
                effects = [part for item in self.rejoined(as_list(node)) for part in self.split(item)]
                if effects != as_list(node):
                    self.replaced[node] = Items(node.span, effects)

    def repair(self, found: Violation) -> None:
        node, schema = found.trail[-1], found.schema
        if _is_misfit(found):
            self.replaced[node] = self.misshapen(node, schema, _place(found.path))
        elif isinstance(node, Mapping) and found.keyword == "additionalProperties":
            self.replaced[node] = self.known_keys(node, schema)
        elif isinstance(node, Mapping) and "dependentSchemas" in schema:
            self.replaced[node] = self.verbless(node)

    def require(self, found: Violation) -> None:
        """Report an effect that lacks a key, or has left it blank."""
        node = found.trail[-2 if found.keyword == "not" else -1]
        if found.keyword not in ("not", "required", "anyOf") or not isinstance(node, Mapping):
            return
        verb = next(key for key in node.values if key in self.verbs)
        if found.keyword == "anyOf":
            keys = [choice["required"][0] for choice in found.schema["anyOf"]]
        elif found.keyword == "required":
            keys = [key for key in found.schema["required"] if key not in node.values][:1]
        else:
            keys = [found.path[-1]]
        if not node.damaged:
            lacks = "a value" if keys == [verb] else " or ".join(f"`{key}`" for key in keys)
            about = self.keys_of(verb)[keys[0]]["description"]
            hint = f"`{keys[0]}`: {about[0].lower()}{about[1:-1]}"
            self.findings.error(node.keys[verb].span, "missing-key", f"`{verb}` needs {lacks}", hint)
        self.replaced[node] = Broken(node.span)

    def misshapen(self, node: Node, schema: Schema, place: str) -> Node:
        source, start, end = node.span
        title, written = schema["title"], source.text[start:end]
        if title == "text" and written.startswith(("{", "[")) and "\n" not in written:
            message = f"text that starts with `{written[0]}` needs double quotes"
            self.findings.error(
                node.span, "yaml-syntax", message, corrected(source.text, quoted(source.text, start, end))
            )
            return Broken(node.span) if ":" in written else Scalar(node.span, written)
        if title == "text" and isinstance(node, Mapping) and "\n" not in written:
            hint = corrected(source.text, quoted(source.text, start, end))
            self.findings.error(node.span, "yaml-syntax", "text with `: ` in it needs double quotes", hint)
            return Broken(node.span)
        found = (
            f"`{node.span.text[:40]}`"
            if isinstance(node, Scalar)
            else "a list"
            if isinstance(node, Items)
            else "a map"
        )
        message = f"{place} should be {title}, not {found}"
        if isinstance(node, Scalar) and (tight := re.match(r"[\w.]+:(?=\S)", written)):
            hint = corrected(source.text, Edit(start + tight.end(), start + tight.end(), " "))
        elif title == "an effect":
            hint = (
                self.verb_hint(node.text) if isinstance(node, Scalar) else "remove one `-` or pair of `[ ]`"
            )
        elif "object" not in schema.get("type", ()):
            hint = f"write {title} here"
        elif isinstance(node, Items):
            hint = "write `key: value` lines here, without dashes or `[ ]`"
        elif schema["additionalProperties"] is False:
            hint = f"write `key: value` lines under it, from {listing(schema['properties'])}"
        else:
            hint = "write `key: value` lines under it, or `{key: value}`"
        self.findings.error(node.span, "wrong-shape", message, hint)
        return Broken(node.span)

    def verb_hint(self, text: str) -> str:
        word, _, rest = text.partition(" ")
        if word in self.verbs and word != "cancel":
            return f"write `{word}: {rest or '...'}`"
        return suggest(word, [*self.verbs, "inherited"])

    def known_keys(self, node: Mapping, schema: Schema) -> Mapping:
        """Report each unknown key, and rename it to what was surely meant or else drop it."""
        known = schema["properties"]
        kept = Mapping(node.span, {}, {}, node.damaged)
        previous: Node | None = None
        cut = False
        for key, value in node.pairs():
            if key.text in known:
                kept.keys[key.text], kept.values[key.text], previous, cut = key, value, value, False
                continue
            if is_bare(key, value) and isinstance(previous, Scalar):
                if not cut:
                    cut_by_comma(node, previous, key, self.findings)
                    kept.values[next(reversed(kept.values))] = Broken(previous.span)
                cut = True
                continue
            free = [name for name in known if name not in node.values and name not in kept.values]
            meant = next((name for name in free if key.text in _OTHER_WORDS.get(name, ())), None)
            meant = meant or nearest(key.text, free)
            hint = did_you_mean(meant) if meant else f"its keys are {listing(known, 30)}"
            if key.text in self.verbs and "effects" in known and not meant:
                hint = f"`{key.text}` is an effect: put it under `effects`, after a `- `"
            elif "house_rules" in known and key.text in self.definitions["layer"]["properties"]:
                meant, hint = None, "rules go in a layer under `house_rules`, after a `- `"
            self.findings.error(key.span, "unknown-key", f"{schema['title']} has no key `{key.text}`", hint)
            if meant and not any(
                _is_misfit(each) and not each.path for each in violations(value, known[meant])
            ):
                kept.keys[meant], kept.values[meant] = Scalar(key.span, meant), value
            else:
                kept.damaged = True
                self.findings.skipped |= {key.text, *ids_in(value)}
            previous = None
        return kept

    def keys_of(self, verb: str) -> Schema:
        keys: Schema = self.verbs[verb]["properties"]
        return keys

    def rejoined(self, effects: list[Node]) -> list[Node]:
        """Put a key such as `then`, given a dash of its own, back with the effect above it."""
        joined: list[Node] = []
        for item in effects:
            above = joined[-1] if joined else None
            if isinstance(item, Mapping) and isinstance(above, Mapping) and not item.keys.keys() & self.verbs:
                verb = next((key for key in above.keys if key in self.verbs), None)
                if verb and item.keys and item.keys.keys() <= self.keys_of(verb).keys() - above.keys.keys():
                    key = next(iter(item.keys.values()))
                    message = f"`{key.text}` is part of the `{verb}` above, not an effect of its own"
                    hint = f"remove its dash, and line it up with `{verb}`"
                    self.findings.error(key.span, "unknown-effect", message, hint)
                    joined[-1] = Mapping(above.span, above.values | item.values, above.keys | item.keys)
                    continue
            joined.append(item)
        return joined

    def split(self, node: Node) -> list[Node]:
        """Part two effects that share a dash."""
        if not isinstance(node, Mapping) or len(verbs := [key for key in node.keys if key in self.verbs]) < 2:
            return as_list(node) if isinstance(node, Scalar) else [node]
        first, second = (node.keys[verb] for verb in verbs[:2])
        guard = "if" in verbs[:2] and "then" not in node.values
        hint = f"start a new line with `- {second.text}:`"
        if guard:
            other = second if first.text == "if" else first
            hint = f"write `- if:` first, and the `{other.text}` under its `then:`"
        # If it is out of line with the first, the reader has reported it already.
        if first.span.column == second.span.column or node.span.text[0] == "{" or not self.findings.failed:
            message = f"`{first.text}` and `{second.text}` are two effects, and each needs its own dash"
            self.findings.error(second.span, "two-effects", message, hint)
        parts = [Mapping(node.span, {}, {}, damaged=True)]
        for key, value in node.pairs():
            if key.text in verbs[1:]:
                parts.append(Mapping(key.span, {}, {}, damaged=True))
            parts[-1].keys[key.text], parts[-1].values[key.text] = key, value
        if guard or any(
            part.keys.keys() - self.keys_of(verb) for part, verb in zip(parts, verbs, strict=True)
        ):
            return [Broken(node.span)]
        return [*parts]

    def verbless(self, node: Mapping) -> Node:
        keys = [key for key in node.keys.values() if key.text != "text"] or list(node.keys.values())
        if node.damaged:
            return Broken(node.span)
        if not keys:
            self.findings.error(node.span, "unknown-effect", "this effect is empty", suggest("", self.verbs))
            return Broken(node.span)
        owners = {key.text: [verb for verb in self.verbs if key.text in self.keys_of(verb)] for key in keys}
        key = next((key for key in keys if not owners[key.text]), keys[0])
        message = f"there is no effect `{key.text}`"
        hint: str = suggest(key.text, self.verbs)
        if owners[key.text]:
            verbs = " or ".join(f"`{verb}`" for verb in owners[key.text][:4])
            hint = f"`{key.text}` is part of {verbs}: write it under the same dash, lined up with that word"
        elif not nearest(key.text, self.verbs):
            hint = f"if it is an event, write `emit: {key.text}` and its fields under `with`; or else {hint}"
        self.findings.error(key.span, "unknown-effect", message, hint)
        meant = None if owners[key.text] else nearest(key.text, self.verbs)
        if not meant or meant not in ("let", "roll", "choose"):
            return Broken(node.span)
        # These give a name that later effects use, so they are kept if they fit.
        kept = renamed(node, key.text, meant, node.values[key.text])
        return Broken(node.span) if any(violations(kept, self.verbs[meant])) else kept


def is_bare(key: Scalar, value: Node) -> bool:
    """Whether a key inside `{ }` has no colon after it."""
    after = key.span.source.text[key.span.end : key.span.end + 80].lstrip()
    return isinstance(value, Scalar) and not value.text and after.startswith((",", "}"))


def cut_by_comma(node: Mapping, value: Scalar, first: Scalar, findings: Findings) -> list[Scalar]:
    """Report a value that runs on past a comma, and give the keys that are really more of it."""
    later = (pair for pair in node.pairs() if pair[0].span.start >= first.span.start)
    keys = [key for key, _ in takewhile(lambda pair: is_bare(*pair), later)]
    text, message = (
        node.span.source.text,
        f"inside `{{ }}` a comma ends the value, so `{first.text}` is read as a key",
    )
    hint = corrected(text, quoted(text, value.span.start, keys[-1].span.end))
    findings.error(first.span, "unknown-key", message, hint)
    return keys
