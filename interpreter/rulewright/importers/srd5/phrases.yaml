# The stock phrases of stat blocks, in the 2024 and the 2014 wording, and the fields that each one gives.
#
# A phrase is a regular expression over a sentence as `wording.normal` leaves it: lower case, numbers in
# digits, `2d6+3` for "10 (2d6 + 3)", `is prone` for "has the Prone condition", and `@` for the monster.
# A named group is a field; `<dice:damage>` is a group `damage` that matches the shorthand `dice`.

shorthands:
  n: \d+
  dice: \d+(?:d\d+)?(?:[+-]\d+(?:d\d+)?)*
  ability: strength|dexterity|constitution|intelligence|wisdom|charisma
  size: tiny|small|medium|large|huge|gargantuan
  type: acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder
  types: <type>(?:(?:,? or |,? and |, )<type>)*
  folk: aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead
  folks: <folk>(?:(?:,? or |,? and |, )<folk>)*
  condition: blinded|charmed|deafened|frightened|incapacitated|invisible|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious
  conditions: <condition>(?:(?:,? and |, )<condition>)*
  name: "[a-z][a-z' -]*?"
  me: "@|it|she|he"
  my: "@'s|its|her|his"
  them: (?:the|that|a) (?:target|creature)|it
  their: (?:the|that) (?:target|creature)'s|its
  seen: "(?: (?:that )?<me> can see)?"
  around: "(?: of <me>| of itself)?"

# Words that join the others, or say what holds anyway.
filler:
  - "[,;:—]|and|also|then|<them>|hit:|to hit|1 (?:target|creature)(?: in @'s space)?"
  - '(?:first )?failure:|on a (?:failed save|failure)|on a hit|response[:—]|failure or success:'
  - 'if <them> is a creature(?: or a flammable object(?: that isn''t being worn or carried)?)?'
  - (?:is|are) subjected to the following effect|must make the following saving throw|against this \w+
  - ending the effect on itself (?:on a success|with a successful save)|on a success, the effect ends
  - 'ending the (?:\w+|condition) on itself on a success|if it is still <condition>|instead of (?:the )?<condition>(?: condition)?'
  - hit or miss:? the \w+ magically returns to @'s hand.* after a ranged attack|being underwater doesn't grant resistance .*
  - if the target is a flammable object.*, it starts burning
  - (?:the|this) reduction lasts until .* long rest|the target dies if this (?:effect )?reduces (?:its hit point maximum|that score) to 0
  - "@ (?:beats its wings|conjures a fiery chain to bind a creature)|at which point the chain disappears"
  - has total cover against attacks and other effects outside @|if @ dies, \w+ swallowed creature .* exiting prone
  - against being magically petrified|begins to turn to stone
  - if @ isn't already \w+ a creature|even after regaining hit points

# What comes to pass only long after a fight.
afterwards:
  - (?:if )?a humanoid (?:is )?(?:slain|reduced to 0 hit points) .*(?:rises|buried).*
  - "@ can have no more than \\w+ \\w+ under its control at a time"
  - while the target has any exhaustion levels, it appears .* older
  - its body is then absorbed .*|@ gains the target's memories .*|if @ dies outside .* new body .*
  - the spell's duration is \d+ hours|(?:is|be) cursed with \w+ lycanthropy
  - emptying a flask of holy water .*|if @ sees its reflection .*|the penalty can be removed by casting .*

# The attack, power or feature itself.
subject:
  # Attacks
  '(?P<manner>melee or ranged|melee|ranged)(?: weapon| spell)? attack(?: roll)?: \+?(?P<to_hit>-?\d+)':
  reach <n:reach> feet:
  '(?:or )?ranged? <n:range>(?:(?: feet)?/<n:long_range>)? feet':
  1 willing creature, or a creature that is grappled by @, incapacitated,? or restrained: {needs: subdued}
  1 prone (?:creature|target): {needs: prone_target}

  # Whom a power takes
  '1 (?:<size:max_size> or smaller )?(?:creature|target|<folk:only>)(?: of @''s choice)?<seen>(?= within| grappled| charmed| in @| that| must|[,.]|$)': {area: single}
  (?:<me> targets )1 (?:creature|<folk:only>)<seen>: {area: single}
  1 frightened creature<seen>: {area: single, needs: frightened_target}
  within <n:range> feet<around><seen>:
  in @'s space: {range: 5}
  grappled by @: {needs: held}
  '(?:that is )?charmed(?: or grappled)? by @': {needs: charmed_or_held}
  that is willing or that is grappled, incapacitated, or restrained: {needs: subdued}
  that is prone: {needs: prone_target}
  each creature grappled by @: {area: emanation, radius: 60, needs: held}
  each (?:<size:max_size> or smaller )?creature in @'s space: {area: emanation, radius: 5, spares_allies: true}
  '(?:each|any) creature(?: and each object that isn''t being worn or carried| that isn''t currently affected by this breath)?':
  (?:each|any) (?:enemy|creature of (?:@'s|its) choice): {spares_allies: true}
  (?:each|any) <folks:only>:
  (?:that |and )(?:can see @ and )?isn't an? <folk:except>:
  (?:that|and) can see @(?:'s true form)?|and aware of it|in (?:that|the) (?:area|line|cone|aura):
  in an? <n:range>-foot (?P<area>cone):
  in an? <n:range>-foot-long, <n:width>-foot-wide (?P<area>line):
  in an? <n:range>-foot (?P<area>line) that is <n:width> feet wide:
  a (?P<area>line) of \w+ that is <n:range> feet long and <n:width> feet wide:
  'in an? <n:width>-foot (?P<area>cube)(?: originating from @)?':
  'in an? <n:radius>-foot (?P<area>emanation)(?: originating from @)?':
  'in an? <n:radius>-foot-radius(?: sphere|, \d+-foot-high cylinder) (?:centered on|originating from) (?:a|that) point<seen>': {area: sphere}
  "@ \\w+ an? \\w+ at a point<seen>":
  (?:each|any) creature (?:that is )?within <n:radius> feet<around>: {area: emanation}
  each creature of (?:@'s|its) choice (?:that is )?within <n:radius> feet<around>: {area: emanation, spares_allies: true}
  "@ (?:exhales|spits|breathes|sprays|unleashes)(?: [a-z' -]+?)??(?= in an? \\d| a line of)":
  "@ can't take this action again until the start of its next turn": {once_a_round: true}
  '(?:success:|on a successful sav(?:e|ing throw),|if (?:a creature''s|the) saving throw is successful(?: or the effect ends for it)?,) <them> is immune to .* 24 hours': {resist_once: true}
  "success: the chain disappears":

  # Auras and bursts
  at the end of each of <my> turns: {from: aura}
  at the start of each of <my> turns(?=, each): {from: aura, strikes_at: start_of_own_turn}
  'that starts its turn(?: within <n:radius> feet<around>)?': {from: aura, area: emanation, strikes_at: start_of_their_turn}
  unless @ is incapacitated: {while_able: true}
  "@ emanates an aura in an? <n:radius>-foot emanation while it isn't incapacitated": {while_able: true}
  "@ explodes when it dies|when @ dies, it explodes(?: in a burst of [a-z ]+)?": {from: death_burst}
  'a creature that (?:touches @ or )?hits <me> with a melee attack(?: roll| while within \d+ feet of it)?': {from: retaliation}
  "trigger: a creature<seen> starts its turn within <n:radius> feet of @ and can see @": {from: aura, area: emanation, strikes_at: start_of_their_turn, as_reaction: true, spares_allies: true}
  the triggering creature:

  # Moves, and the use of other actions
  "<me> (?:can )?(?:then )?(?:moves?|fl(?:y|ies)|swims?) up to (?P<pace>half )?its (?:\\w+ )?speed(?: or burrow speed)?": {moves: true}
  "@ jumps up to 30 feet by spending 10 feet of movement": {feet: 20}
  '(?:straight )?toward (?:an enemy|a hostile creature)(?: that)? it can (?:see|sense)':
  while underwater(?=, @ moves): {aside: it counts on land too}
  as a bonus action: {timing: bonus_action}
  without provoking opportunity attacks: {provokes: false}
  "@ (?:can |magically )?teleports?(?:, along with .*?,| itself or a willing \\w+ within \\d+ feet of itself)? up to <n:feet> feet to an unoccupied space<seen>": {teleports: true}
  '<me> makes (?:1|an?) <name:does>(?: attack|(?<=unarmed strike))$|<me> makes 1 (?P<does_too>[a-z ]+ attack or uses its [a-z ]+)$':
  <me> uses (?:its )?(?P<does>[a-z' -]+)$:
  immediately after dealing damage to a creature that (?:is|was) already bloodied: {feature: rampage}
  when @ reduces a creature to 0 hit points with a melee attack on its turn, @ can take a bonus action to move up to half its speed and make an? <name:does> attack:
    {feature: rampage, moves: true, pace: half, after_a_kill: true}
  "@ (?:takes|can take) the disengage or hide action(?: as a bonus action.*)?": {feature: nimble_escape}
  (?:@ takes|on each of its turns, @ can use a bonus action to take) the dash(?:, disengage, or hide| or disengage) action: {feature: nimble_feet}

  # Traits
  "@ has advantage on saving throws against spells and other magical effects": {feature: magic_resistance}
  if @ fails a saving throw, it can choose to succeed instead: {feature: legendary_resistance}
  "@ has advantage on (?:an )?attack rolls? against a creature if at least 1 of <my> allies is within 5 feet of the creature and the ally isn't incapacitated": {feature: pack_tactics}
  if damage reduces @ to 0 hit points, it (?:makes|must make) a constitution saving throw .*5 ?(?:plus|\+) ?the damage taken.* radiant or from a critical hit: {feature: undead_fortitude}
  on a success(?:ful save)?, @ drops to 1 hit point instead:
  "@ regains <n:amount> hit points at the start of (?:each of its turns|its turn)(?: if it has at least 1 hit\\.? point)?": {feature: regeneration}
  if @ takes <types:damage_types> damage, this trait doesn't function (?:on|at the start of) <my> next turn:
  "@ dies only if it starts its turn with 0 hit points and doesn't regenerate": {rises: true}
  whenever @ is subjected to <types:damage_types> damage, it (?:takes no damage and instead )?regains a number of hit points equal to the \w+ damage dealt: {feature: absorption}
  "@ doesn't provoke (?:an )?opportunity attacks? when it (?:flies|moves) out of an enemy's reach": {feature: flyby}
  "@ can occupy another creature's space and vice versa, and @ can move through any opening .*":
  "@ can't regain hit points or gain temporary hit points": {feature: swarm}
  while bloodied, @ has advantage on attack rolls and saving throws: {feature: bloodied_frenzy}
  while bloodied, @ has advantage on attack rolls: {feature: bloodied_fury}
  "@ has advantage on melee attack rolls while it is bloodied": {feature: bloodied_fury}
  "@ has advantage on (?:melee )?attack rolls against any creature that doesn't have all its hit points": {feature: blood_frenzy}
  while in sunlight, @ has disadvantage on (?:ability checks and attack rolls|attack rolls, as well as on wisdom .*): {feature: sunlight_sensitivity}
  while in sunlight, @ has disadvantage on (?:d20 tests|attack rolls, ability checks, and saving throws): {feature: sunlight_weakness}
  "@ takes <n:amount> radiant damage (?:if|when) it starts its turn in sunlight": {feature: sunlight_sensitivity}
  while in sunlight, it has disadvantage on attack rolls and ability checks:
  while in an? <n:feet>-foot emanation originating from @, @ and its allies have advantage on attack rolls and saving throws, provided @ isn't incapacitated: {feature: aura_of_authority}
  attack rolls against @ are made with disadvantage unless @ is incapacitated: {feature: blurred_form}
  "@ can take 1 reaction on every turn (?:of|in) combat": {feature: reactive}
  "<my> weapon attacks are magical": {feature: magic_weapons}
  at the start of its turn, @ can gain advantage on all melee weapon attack rolls .*, but attack rolls against it have advantage .*: {feature: reckless}
  once per turn, @ can deal an extra <dice:dice> damage to a creature it hits with a weapon attack if that creature is within 5 feet of an ally of @ that isn't incapacitated: {feature: martial_advantage}
  if @ takes fire damage, it has disadvantage on attack rolls and ability checks until the end of its next turn: {feature: aversion, damage_types: [fire]}
  if @ takes cold damage, its speed (?:decreases|is reduced) by 20 feet until the end of its next turn: {feature: freeze}
  whenever @ starts its turn (?:bloodied|with <n:amount> hit points or fewer), roll (?:1|a )d6: {feature: berserk}
  on a 6, @ goes berserk|on each of its turns while berserk, @ attacks the nearest creature it can see:
  if no creature is near enough to move to and attack, @ attacks an object.*|once @ goes berserk, .* until it is destroyed or .*:
  'trigger: while @ is large or medium and has 10\+ hit points, it becomes bloodied or is subjected to <types:damage_types> damage': {feature: split}
  '@ splits into 2 new [a-z ]+|each new \w+ is 1 size smaller than .* its initiative|the original \w+''s hit points are divided evenly .*':
  while it is grappling a creature, @ takes only half the damage dealt to it, and the creature grappled by @ takes the other half: {feature: damage_transfer}
  "@ magically turns invisible until it attacks.*|any equipment @ wears or carries is invisible with it": {casts: invisibility}
  "@ is invisible$": {stat: {conditions: [invisible]}}
  if @ is subjected to an effect that allows it to make a dexterity saving throw to take only half damage, .* half damage if it fails: {stat: {evasion: true}}
  it can't use this trait if it is incapacitated:
  "trigger: @ is hit by a melee attack roll while holding a weapon|to do so, @ must see the attacker and be wielding a melee weapon":
  "@ adds <n:amount> to its ac against (?:that attack, possibly causing it to miss|1 melee attack that would hit it)": {feature: parry}
  on a miss, @ makes 1 <name:does> attack against the triggering creature if within range:
  'if @ moves at least <n:charge> feet straight toward a (?:target|creature) and then hits it with an? <name:hits_with>(?: attack)? on the same turn':

# A saving throw: the power's own, or else a rider's.
save:
  "<ability:save> saving throw: dc <n:dc>":
  'must (?:succeed on|make) an? dc <n:dc> <ability:save> saving throw(?: against (?:this \w+|disease|poison))?(?: or)?':
  "success: half damage(?: only)?|on a failed save, (?:or|and) half as much damage on a success(?:ful one|ful save|ful 1)?": {half_on_save: true}
  '(?:if the saving throw is successful|on a success(?:ful save)?), <them> takes half (?:as much|the(?: \w+)?) damage(?: and isn''t [a-z ]+)?': {half_on_save: true}

# Who suffers what the rest of the sentence says.
test:
  'if (?:the target|target|it) is (?:an? )?<size:max_size> or smaller(?: creature)?':
  if the target is an? <folks:only>:
  'if the target is a (?:non-|creature that isn''t an? |creature other than an elf or )<folk:except>(?: creature| or elf)?':
  (?:if )?@ moved <n:charge>\+ feet straight toward <them> immediately before the hit:
  'if (?:the attack roll|@) had advantage(?: on the attack roll)?': {needs: advantage}
  if @ (?:is bloodied|has half of its hit points or fewer): {needs: bloodied_user}
  if the target is bloodied: {needs: bloodied_target}
  if the target is grappled by @: {needs: held}
  if the target is an? <size:max_size> or smaller creature grappled by @: {needs: held}
  if the target is prone: {needs: prone_target}

# What befalls the target.
rider:
  (?:takes? |taking |plus )?(?:an extra )?<dice:damage> (?:<type:damage_type> )?damage:
  or <dice:instead> <type> damage: {from: other_damage}
  'or \S+ <type> damage if used with 2 hands(?: to make a melee attack)?': {aside: it fights with one hand}
  '\(with advantage if the target is grappled by @\)': {from: advantage_if, needs: held}
  '\(with advantage if the target doesn''t have all its hit points\)': {from: advantage_if, needs: hurt_target}
  '\(with advantage during the first round of each combat\)': {from: advantage_at_first}
  '(?:(?:is|be|becomes?|falls?) )?(?:also |knocked |magically )*<conditions:inflicts>(?: by @)?(?! target| creature)':
  '(?:is |be )?grappled \(escape dc <n:escape_dc>\)(?: from (?:1 of <n:holds> \w+|(?:both|all) [\w@'' ]+?(?=,|$)))?':
  "@ has <n:holds> \\w+, each of which can grapple (?:only )?1 target": {joins: true}
  '(?:is|be) (?:pushed|flung) (?:up (?:to )?)?<n:push> feet(?: straight)?(?: away)?(?: from @)?(?: in a random direction)?':
  "@ pushes the target (?:up to )?<n:push> feet straight away from itself":
  "@ (?:pulls|moves) the target (?:up to )?<n:pull> feet straight toward itself":
  '(?:is|be) pulled (?:up to )?<n:pull> feet(?: straight)? toward @':
  <their> hit point maximum (?:decreases|is reduced) by an amount equal to the damage taken: {drains: max_hp}
  <their> hit point maximum (?:decreases|is reduced) by an amount equal to the necrotic damage taken: {drains: necrotic}
  "@ regains hit points equal to that amount": {feeds: true}
  <their> strength score (?:decreases|is reduced) by <dice:penalty>: {from: strength_drain}
  (?:creatures and flammable objects in the emanation )?starts? burning: {inflicts: [burning]}
  gains 1 (?:exhaustion level|level of exhaustion): {inflicts: [exhaustion]}
  can't regain hit points: {inflicts: [unhealing]}
  can't (?:take|use) reactions: {inflicts: [no_reactions]}
  'can (?:take|use) either an action or a bonus action on its turn,(?: but)? not both': {inflicts: [sluggish]}
  can't make more than 1 attack on its turn: {inflicts: [one_attack]}
  <their> speed is halved: {inflicts: [half_speed]}
  <their> speed is (?:reduced to )?0: {inflicts: [no_speed]}
  <their> speed (?:decreases|is reduced) by 10 feet: {inflicts: [slowed]}
  has disadvantage on the next attack roll it makes: {inflicts: [sapped]}
  has disadvantage on ability checks and attack rolls: {inflicts: [rattled]}
  has disadvantage on saving throws to maintain concentration: {inflicts: [unfocused]}
  ha(?:s|ve) disadvantage on strength-based (?:d20 tests|attack rolls, strength checks, and strength saving throws): {inflicts: [weakened]}
  subtracts <dice:penalty> from its damage rolls: {from: damage_penalty}
  rolls <dice:penalty> whenever it makes an ability check or attack roll and subtracts the number rolled from the d20 test: {from: roll_penalty}
  takes a -2 penalty to ac: {inflicts: [unguarded]}
  the next attack roll made against the target before the start of @'s next turn has advantage: {inflicts: [singled_out], until: start_of_source_turn}
  nonmagical armor worn by the target takes a -1 penalty to the ac it offers: {inflicts: [corroded_armor]}
  the armor is destroyed if the penalty reduces its ac to 10:
  '(?:the target|a creature) dies(?: and turns to dust)? if (?:it is )?reduced to 0 hit points by this attack': {from: slaying}
  if (?:this damage|the poison damage) reduces the target to 0 hit points, the target (?:becomes|is) stable(?:, and it is| but) poisoned for 1 hour.*: {from: knockout_poison}
  takes <dice:each_turn> <type:each_turn_type> damage at the start of each of (?:its|the target's) turns: {from: ongoing_damage}
  takes <dice:each_turn> <type:each_turn_type> damage at the start of each of @'s turns: {from: ongoing_damage, hurts_at: start_of_source_turn}
  '@ swallows the target, which is no longer grappled|is swallowed(?: by @)?,? and (?:no longer grappled|the grapple ends|the grappled condition ends)': {from: swallow}
  while swallowed|a swallowed creature: {joins: true}
  '\((?:it|@) can have (?:only|up to) <n:room> creatures? swallowed at a time\)': {joins: true}
  if @ takes <n:spits_at> damage or more on a single turn from [a-z ]+, @ must succeed on a dc <n:spit_dc> constitution saving throw .* regurgitate .*: {joins: true}
  if the target is reduced to 0 hit points by this attack, the target becomes stable but is poisoned for 1 hour: {from: knockout_poison}
  a creature reduced to 0 hit points by .* is stable but poisoned for 1 hour.*: {from: knockout_poison}
  '@ can''t (?:make \w+ attacks against other targets|\w+ another target)': {joins: true}
  or a creature within 5 feet of it takes an action to wake it: {from: slumber}
  "@ can make 1 <name:follows_with> attack against it(?: as a bonus action)?": {from: follow_up}
  is restrained until the web is destroyed \(ac <n:bond_ac>; hp <n:bond_hp>[^)]*\): {from: bonds}

  # How long it lasts
  (?:until|before) the end of <their> next turn: {until: end_of_target_turn}
  until the start of <their> next turn|until the end of its turn: {until: start_of_target_turn}
  until the end of @'s next turn: {until: end_of_source_turn}
  until the start of @'s next turn: {until: start_of_source_turn}
  for <n:minutes> minutes?|after <n:minutes_too> minutes?, it succeeds automatically:
  for \d+ (?:hours?|days?): {outlasts: true}
  (?:this|these|the) effects? lasts?|in addition|additionally: {joins: true}
  '(?:while (?:it is )?<condition>(?: in this way)?|while grappled|until (?:the|this) (?:grapple|poison) ends)': {joins: true}
  (?:can repeat|repeats) the sav(?:e|ing throw) at the end of each of its turns: {save_ends: true}
  at the end of each of its turns, the target repeats the save: {save_ends: true}
  (?:must )?repeats? the sav(?:e|ing throw) at the end of its next turn|until the end of its next turn, (?:at which point|when) it repeats the save: {save_ends: true}
  "second failure: the target is <conditions:worsens_to>":
  (?:this effect ends for the target|which ends early) if <them> takes (?:any )?damage: {ends_on_damage: true}
  (?:or )?until it takes damage: {ends_on_damage: true}
  (?:whenever|each time) (?:it|the \w+ target) takes damage, (?:it|the target) can repeat the saving throw: {save_on_damage: true}

# Traits and actions, by title, that decide no fight on open ground. Those under `whatever_they_say` mention
# damage or rolls; the others count only if they do not.
no_part:
  titles: >-
    amphibious|limited amphibiousness|hold breath|water breathing|keen (?:(?:hearing|sight|smell|senses)(?: and )?)+|
    (?:ethereal|devil's) sight|(?:treasure|web) sense|iron scent|(?:probing|shark|limited) telepathy|
    echolocation|spider climb|amorphous|compression|(?:air|water) form|earth glide|tunneler|ice walk|web walker|
    (?:standing|running) leap|jumper|beast of burden|mimicry|(?:ignited |variable )?illumination|false appearance|
    \w+ camouflage|immutable form|shielded mind|inscrutable|divine awareness|telepathic bond|vampiric connection|
    speak with .*|labyrinthine recall|faultless tracker|training|ephemeral|detect|(?:in|suc)cubus form|forbiddance|
    vampire weakness(?:es)?|troll spawn|shriek|destroy metal|shape-shift|shapechanger|change shape|rejuvenation|
    \w+ restoration|spirit jar|sense magic|coven magic|etherealness|ethereal stride|wishes
  whatever_they_say: >-
    incorporeal movement|siege monster|(?:harmed by )?running water|water susceptibility|stake to the heart|
    antimagic susceptibility|sure-footed|undead restoration|heart sight|nightmare haunting|soul bag|misty escape
  spells: >-
    animal friendship|animal messenger|animate dead|arcane eye|augury|clairvoyance|commune|comprehend languages|
    control water|control weather|create food and water|create undead|creation|dancing lights|detect .*|
    disguise self|divination|dream|druidcraft|elementalism|etherealness|find familiar|gaseous form|geas|
    heroes' feast|identify|knock|legend lore|light|locate .*|mage hand|major image|mending|message|minor illusion|
    nondetection|pass without trace|plane shift|prestidigitation|project image|raise dead|
    resurrection|scrying|sending|speak with .*|teleport|thaumaturgy|tongues|unseen servant|water breathing|
    true seeing|water walk|wind walk|word of recall|zone of truth

# A sentence made only of these words introduces a list of spells or of legendary actions, and says nothing more.
stock_words:
  spellcasting: >-
    a an the is s it its he his she her they their has have and as of to with that can no only following spell spells
    cast casts casting innately innate spellcaster spellcasting level ability strength dexterity constitution
    intelligence wisdom charisma save dc hit attacks prepared knows known requiring requires needs using use without
    components material somatic verbal or bard cleric druid paladin ranger sorcerer warlock wizard psionics these
  legendary: >-
    a an the s it its he his she her they their can take takes of at in to from and only legendary action actions use
    uses used lair immediately after another creature turn turns expend expended following regains regain all spent
    start end each choosing options option below be time
