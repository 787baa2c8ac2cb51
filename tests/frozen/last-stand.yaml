format: 1
name: last-stand
extends: warband

triggers:
  last_stand:
    text: Once a fight, a leader who would fall is left with 1 hit point instead.
    before: damage
    when: target.leader and amount >= target.hp
    limit: {times: 1, each: target}
    effects:
      - set: {amount: target.hp - 1}
      - say: "{target} refuses to fall!"
