format: 1
name: A critical adds its severity in wounds to henchmen
ruleset: wfrp3
seed: 1
rounds: 1
sides:
  party:
    tactic: idle
    heroes: true
    members:
      hero: {weapon: great_weapon, engagement: 1}
  foes:
    tactic: idle
    members:
      orc: {henchmen: 5, engagement: 1}
script:
  opening:
    hero: {initiative: {success: 2}}
    orc: {initiative: {success: 1}}
  round 1:
    hero: {middle_of_turn: {action: melee_strike, target: orc}, check: {success: 1, boon: 2}}
    orc: {critical: 6}
expect:
  - orc.wounds == 10  # 3 + 7 - 3, and severity 3
  - count(orc.criticals) == 0
