"""A game of a homebrewer's own, and moves that the tests of the Encounters and Measure screens share."""

import json

from workbench import HOSTILE

#: The ram with the most horn wins, so every chance is 0 or 1, but for `luck`.
RAMS = f"""
    format: 2
    name: Rams
    types:
      temper: {{one_of: [calm, cross]}}
    options:
      uphill: {{type: bool, default: false, text: {json.dumps(HOSTILE)}}}
    kinds:
      charm:
        worth: {{type: int}}
      combatant:
        horn: {{type: int, default: 1}}
        mood: {{type: temper}}
        charms: {{type: list of charm}}
        spot: {{type: point}}
        push: {{value: "self.horn + sum(self.charms, it.worth)"}}
    catalog:
      bell: {{kind: charm, worth: 10}}
      lamb: {{kind: combatant, horn: 1}}
      tup: {{kind: combatant, horn: 3, mood: cross, name: {json.dumps(HOSTILE)}, text: {json.dumps(HOSTILE)}}}
    phases:
      round:
        effects:
          - end: first(sorted(sides, sum(it.members, it.push) * (1 if options.uphill else -1)))
    report: {{fields: [push], position: spot}}
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, label, option):
    page.get_by_label(label, exact=True).locator("visible=true").click()
    page.get_by_role("option", name=option, exact=True).click()
