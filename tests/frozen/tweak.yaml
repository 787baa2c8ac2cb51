format: 1
name: tweak
extends: every-feature.yaml
remove: [modifiers.keen]
options: {toughness: 9}
combatant:
  wits: {value: inherited + count(self.gear)}
triggers:
  fog:
    when: inherited and round > 1
    effects: [inherited, {say: Fog.}]
