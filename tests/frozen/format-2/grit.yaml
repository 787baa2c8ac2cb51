format: 2
name: grit
extends: warband
conditions:
  gritty:
    triggers:
      shrug:
        before: damage
        about: target
        limit: 1
        effects: [set: {amount: round(amount / 2)}]
      knack:
        before: roll
        about: by
        when: round == 2
        effects: [add: {rolled: 1}]
tactics:
  steady: {fire.target: -it.hp}
checks:
  sturdy: {kind: combatant, that: self.hp > 0, message: "{self} starts with no hit points"}
report:
  estimates: {bodies: count(combatants)}
