"""What a tuned tactic does differently, in words."""

from rulewright.analysis.measuring.asking import Data
from rulewright.language.formatting import in_a_row, plain_words


def sentence(change: Data) -> str:
    """For one question."""
    rule, _, choice = change["question"].rpartition(".")
    clauses, name = change["clauses"], f"`{choice}`" + (f" of `{rule}`" if rule else "")
    if change["sort"] == "choice":
        return f"For the {name}, it favours {'; and '.join(map(_favoured, clauses))}."
    if change["sort"] == "number":
        return f"For {name}, it answers {in_a_row([_more_or_less(each) for each in clauses])}."
    if change["sort"] == "trigger":
        ways = [
            ("uses" if each["weight"] > 0 else "turns down") + f" {name}{_when(each['tests'])}"
            for each in clauses
        ]
        return f"It {', but '.join(ways)}{_share(change['taken'])}."
    ways = [
        ("more" if each["weight"] > 0 else "less") + f" readily{_when(each['tests'])}" for each in clauses
    ]
    after = (change["taken"] or {}).get("after")
    if after in (0, 1) and change["taken"]["before"] not in (None, after):
        how = f"takes {name} at every chance" if after else f"gives up {name}"
        return f"It {how} ({_often(change['taken']['before'])} before)."
    return f"It takes {name} {in_a_row(list(dict.fromkeys(ways)))}{_share(change['taken'])}."


def _share(taken: Data | None) -> str:
    if not taken or taken["after"] is None or taken["before"] is None:
        return ""
    return f" ({_often(taken['after'])}; {_often(taken['before'])} before)"


def _often(share: float) -> str:
    """The share comes from a few fights, so it is told roughly."""
    words = {0: "seldom", 10: "nearly always"}
    return (
        "never"
        if share == 0
        else "always"
        if share == 1
        else words.get(n := round(10 * share), f"{n} in 10 chances")
    )


def _favoured(clause: Data) -> str:
    own = [each for each in clause["tests"] if each["subject"] == "it"]
    when, amount = _when([each for each in clause["tests"] if each not in own]), clause["amount"]
    if amount and amount["text"] == "inherited":
        return ("its usual pick more" if clause["weight"] > 0 else "what it usually likes least") + when
    if amount:
        end = "highest" if clause["weight"] > 0 else "lowest"
        return f"the {end} {plain_words(amount['trait']) or 'number'}{when}"
    if not own:
        return ("picking one" if clause["weight"] > 0 else "picking none") + when
    return in_a_row([_candidate(each, clause["weight"] > 0) for each in own]) + when


def _candidate(test: Data, wanted: bool) -> str:
    relation = test["relation"] if wanted else _OPPOSITES[test["relation"]]
    if not test["trait"] and relation in ("is", "is not") and test["value"] == "true":
        return "yes" if relation == "is" else "no"
    if not test["trait"] and relation in ("is", "is not"):
        return "anything but " * (relation == "is not") + plain_words(test["value"])
    words = _test({**test, "relation": relation, "subject": "@"})
    return words.replace("the @'s", "one whose").replace("the @", "one that")


def _more_or_less(clause: Data) -> str:
    size = f"{abs(clause['weight']):g}"
    if amount := clause["amount"]:
        size = ("" if size == "1" else f"{size} times ") + _named(amount)
    return f"{size} {'more' if clause['weight'] > 0 else 'less'}{_when(clause['tests'])}"


_OPPOSITES = {"is": "is not", "has": "lacks", "at most": "above"}
_OPPOSITES |= {other: one for one, other in _OPPOSITES.items()}


def _when(tests: list[Data]) -> str:
    words = [_test(each) for each in tests if each["value"] != "none"]
    return f" when {in_a_row(words)}" if words else ""


def _named(feature: Data) -> str:
    subject, trait = plain_words(feature["subject"]), plain_words(feature["trait"])
    if subject == "self":
        return f"its {trait}" if trait else "it"
    return ("its " if subject == "side" else "the ") + "'s ".join(filter(None, [subject, trait]))


def _test(test: Data) -> str:
    relation, value = test["relation"], plain_words(test["value"])
    if value == "true" and test["trait"]:
        if " " in test["trait"]:
            return f"{_named({**test, 'trait': ''})} {relation} {test['trait']}"
        relation, value = "is", "true" if relation == "is" else "false"
    return f"{_named(test)} {'is ' * (relation in ('at most', 'above'))}{relation} {value}"
