"""Edits change what they are asked to, and leave the rest of a file as it was typed."""

import random
import re

import pytest
import yaml

from rulewright.source import editing, shipped
from rulewright.source.diagnostics import RulesError, Source, Span
from rulewright.source.editing import append, drop, expand, put, read_tree
from rulewright.source.nodes import Scalar

TYPED = """\
# The inn
name:   Inn   # for now
rules:
- one   # first
- two

sides:
    crew:   # ours
        # the leader
        ada: {hp: max(1, 2),  at: [0, 0]}   # tough
        bo:
            hp: 3
# the end
"""


def drawing(text):
    return Scalar(Span(Source("", "")), text, "|")


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (lambda text: put(text, ("name",), "A: b"), "Inn   #", '"A: b"   #'),
        (lambda text: put(text, ("sides", "crew", "ada", "at"), [5, 10]), "[0, 0]", "[5, 10]"),
        (lambda text: put(text, ("sides", "crew", "ada", "n"), 2), "0]}", "0], n: 2}"),
        (
            lambda text: put(text, ("sides", "crew", "bo", "n"), True),
            "hp: 3\n",
            "hp: 3\n            n: true\n",
        ),
        (lambda text: put(text, ("a", "b"), 1), "hp: 3\n", "hp: 3\n\na:\n  b: 1\n"),
        (
            lambda text: put(text, ("name",), drawing("#.\n.#\n")),
            "  Inn   # for now",
            "|   # for now\n  #.\n  .#",
        ),
        (lambda text: append(text, ("rules",), "three"), "- two\n", "- two\n- three\n"),
        (lambda text: append(text, ("name",), "Bar"), "Inn   #", "[Inn, Bar]   #"),
        (lambda text: drop(text, ("rules", 0)), "- one   # first\n", ""),
        (lambda text: drop(text, ("sides", "crew", "ada", "at")), ",  at: [0, 0]", ""),
        (lambda text: drop(text, ("sides", "crew", "ada", "hp")), "hp: max(1, 2),  ", ""),
        (lambda text: drop(text, ("sides", "crew", "bo", "hp")), "bo:\n            hp: 3", "bo: {}"),
        (lambda text: drop(text, ("sides", "nobody", "hp")), "", ""),
        (lambda text: expand(text, ("name",), {"a": 1, "b": 2}), "name:   Inn", "a: 1\nb: 2"),
    ],
)
@pytest.mark.parametrize(("mark", "end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_an_edit_touches_nothing_else(edit, old, new, mark, end):
    assert edit(mark + TYPED.replace("\n", end)) == mark + TYPED.replace(old, new).replace("\n", end)


@pytest.mark.parametrize("who", ["a", "b", "c"])
def test_what_an_alias_shares_changes_for_one_alone(who):
    text = "# guards\na: &guard {hp: 3, ac: 1}  # first\nb: *guard\nc: {<<: *guard, ac: 2}\n"
    wanted = yaml.safe_load(text)
    wanted[who] = wanted[who] | {"hp": 9}
    changed = put(text, (who, "hp"), 9)
    assert yaml.safe_load(changed) == wanted
    assert "# guards" in changed
    assert "# first" in changed


def test_a_file_that_cannot_be_read_is_not_edited():
    with pytest.raises(RulesError, match="written twice"):
        put("a: 1\na: 2\n", ("b",), 1)


def _places(data, place=()):
    for key, part in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, (*place, key)
        if isinstance(part, dict | list):
            yield from _places(part, (*place, key))


def _drawn(dice, depth=0):
    if depth > 2 or dice.random() < 0.35 * bool(depth):
        return dice.choice(
            ["x", "1", "two words", "a: b", "#1", "[", "é, ü", "it's", "-", "f(1)", '"', "a\nb"]
        )
    parts = [_drawn(dice, depth + 1) for _ in range(dice.randrange(1 - bool(depth), 4))]
    return parts if depth and dice.random() < 0.3 else {f"k{n}": part for n, part in enumerate(parts)}


@pytest.mark.parametrize("seed", range(6))
def test_drawn_edits_mean_to_pyyaml_what_they_say_and_keep_other_lines(seed, monkeypatch):
    dice, afresh, edits = random.Random(seed), [], 0
    monkeypatch.setattr(editing, "comments_of", lambda tree: afresh.append(tree) or {})
    for _ in range(25):
        data = {"first": "x", **_drawn(dice)}
        style = {
            "default_flow_style": dice.choice([None, False]),
            "indent": dice.choice([2, 4]),
            "width": 999,
        }
        text = yaml.dump(data, sort_keys=False, allow_unicode=True, **style).replace("x\n", "x  # top\n", 1)
        text = re.sub(r"\n(?=k\d)", lambda _: f"\n\n# note {dice.random()}\n", text)
        for step in range(6):
            holder, place = dice.choice([*_places(data)][1:] or [(data, ("k0",))])
            old, value, laid_out = text, _drawn(dice, 2), len(afresh)
            part = holder.get(place[-1]) if isinstance(holder, dict) else holder[place[-1]]
            if isinstance(part, list):
                text = append(text, place, value) if isinstance(holder, dict) or part else text
                part += [value] * (text != old)
            elif isinstance(holder, list) or (part is not None and dice.random() < 0.3):
                text = drop(text, place)
                del holder[place[-1]]
            else:
                key = dice.choice([place[-1], f"new{step}"])
                text, holder[key] = put(text, (*place[:-1], key), value), value
            edits += 1
            assert repr(yaml.load(text, yaml.BaseLoader)) == repr(data), old
            if len(afresh) == laid_out:
                assert re.findall("# (?:note|top).*", text) == re.findall("# (?:note|top).*", old)
    assert len(afresh) < edits / 20


def test_a_member_is_added_to_each_showcase_by_one_line():
    for path in (
        each for each in shipped.named(shipped.encounters).values() if each.parent.name == "encounters"
    ):
        text = path.read_text(encoding="utf-8")
        place = ("sides", next(iter(read_tree(text).section("sides").values)), "members", "newcomer")
        added = put(text, place, {"hp": 1})
        assert added.replace("      newcomer: {hp: 1}\n", "") == text != added
        assert drop(added, place) == text
