"""The published schemas, asked about one node at a time.

jsonschema sees only a node's own type and keys, and only once for each such shape, which keeps a long
file quick and puts every fault at its own node.
"""

import json
from functools import cache
from typing import Any, NamedTuple

from rulewright.source.nodes import Items, Mapping, Node, Scalar
from rulewright.source.shipped import SCHEMAS

Schema = dict[str, Any]
_OWN_KEYWORDS = ("type", "enum", "required", "anyOf")
_KEYWORDS = ("cancel", "inherited")
_MOST_REMEMBERED = 20_000


class Verdict(NamedTuple):
    #: The branch of the schema that applies to the node.
    schema: Schema
    #: The schema keywords that the node fails.
    failed: frozenset[str]


class Shapes:
    def __init__(self, what: str) -> None:
        from jsonschema import Draft202012Validator

        self._validator = Draft202012Validator
        self.root: Schema = json.loads((SCHEMAS / f"{what}.schema.json").read_text(encoding="utf-8"))
        self.definitions: dict[str, Schema] = self.root["$defs"]
        self._verdicts: dict[tuple[int, object], Verdict] = {}

    def judge(self, node: Node, schema: Schema) -> Verdict:
        if "$ref" in schema:
            schema = self.definitions[schema["$ref"].rpartition("/")[2]]
        shape: object
        if isinstance(node, Scalar):
            shape = None if node.blank else node.text if node.text in _KEYWORDS else ""
        elif isinstance(node, Mapping):
            shape = tuple(node.values) if _minds_keys(schema) else ()
        else:
            shape = Items
        verdict = self._verdicts.get((id(schema), shape))
        if verdict is None:
            if len(self._verdicts) > _MOST_REMEMBERED:
                self._verdicts.clear()
            instance: object = (
                dict.fromkeys(shape) if isinstance(shape, tuple) else [] if shape is Items else shape
            )
            if "if" in schema:
                fits = self._validator(schema["if"]).is_valid(instance)
                verdict = Verdict(schema["then" if fits else "else"], frozenset())
            else:
                verdict = Verdict(schema, self._failures(instance, schema))
            self._verdicts[id(schema), shape] = verdict
        return self.judge(node, verdict.schema) if "if" in schema else verdict

    def _failures(self, instance: Any, schema: Schema) -> frozenset[str]:
        if "dependentSchemas" in schema:
            return frozenset()
        own = {keyword: schema[keyword] for keyword in _OWN_KEYWORDS if keyword in schema}
        if schema.get("additionalProperties") is False:
            known = schema["properties"]
            own["properties"] = {key: True for key in known if isinstance(instance, dict) and key in instance}
            own["additionalProperties"] = False
        return frozenset(str(error.validator) for error in self._validator(own).iter_errors(instance))


def _minds_keys(schema: Schema) -> bool:
    """Whether a map's own keys can change the verdict, as the ids in a section cannot."""
    return schema.get("additionalProperties") is False or "required" in schema.get("if", ())


@cache
def shapes(what: str) -> Shapes:
    return Shapes(what)
