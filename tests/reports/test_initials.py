"""The letters on tokens."""

from rulewright.reports.initials import initials


def test_groups_that_start_alike_are_told_apart_by_their_last_word():
    names = ["Cult zealot 1", "Cult zealot 2", "Cult initiate 1", "Old Tom", "Bob", "Bodkin"]
    assert list(initials(names).values()) == ["C1", "C2", "I1", "OT", "Bo", "Bd"]


def test_no_two_names_share_letters_and_a_newcomer_changes_none():
    names = [stem + end for stem in ("A", "Aa", "Aaa", "Aaaa", "A a", "A A") for end in ("", " 1", " 101")]
    found = initials([*names, " "])
    assert len(set(found.values())) == len(names) + 1
    assert initials(names[:7]).items() <= found.items()
