"""`brawl/five-a-side` and `warband/skirmish`, written tightly by hand: what the compiler is measured against.

Each knows only its own fight and leaves out every rule that cannot come up in it. Each takes a `random`
function and gives the index of the winning side, or None.
"""

from math import dist, floor, inf, sqrt
from operator import attrgetter


class Brawler:
    __slots__ = ("hp", "initiative", "side")

    def __init__(self, side):
        self.side, self.hp, self.initiative = side, 8, 0


def brawl(random):
    sides = [[Brawler(side) for _ in range(5)] for side in (0, 1)]
    everybody, initiative = sides[0] + sides[1], attrgetter("initiative")
    for _ in range(100):
        for who in everybody:
            if who.hp > 0:
                who.initiative = -floor(random() * 6.0)
        for who in sorted(everybody, key=initiative):
            if who.hp <= 0:
                continue
            foes = sides[1 - who.side]
            target = foes[0]
            for foe in foes:
                if foe.hp < target.hp:
                    target = foe
            if floor(random() * 20.0) >= 11:
                target.hp -= floor(random() * 6.0) + 1
                if target.hp <= 0:
                    foes.remove(target)
                    if not foes:
                        return who.side
    return None


REACH = 5.0000005
#: Dice, their sides, and range.
PISTOL, RIFLE, HEAVY_GUN = (1, 6.0, 60), (1, 8.0, 180), (2, 6.0, 240)
#: Side, place, hit points, armour class, attack bonus, strength modifier, speed, gun, blades, leader.
FIGURES = [
    (0, (0.0, 0.0), 14, 13, 2, 1, 40, PISTOL, (8.0,), True),
    (0, (0.0, 15.0), 7, 13, 1, 0, 40, RIFLE, (6.0,), False),
    (0, (0.0, -15.0), 7, 13, 1, 0, 40, RIFLE, (6.0,), False),
    (0, (-5.0, 30.0), 7, 13, 1, 0, 40, RIFLE, (6.0,), False),
    (0, (-15.0, -25.0), 7, 13, 1, 0, 30, HEAVY_GUN, (), False),
    (1, (60.0, 0.0), 15, 13, 2, 0, 40, PISTOL, (10.0,), True),
    (1, (45.0, 20.0), 11, 12, 1, 1, 40, None, (8.0, 6.0), False),
    (1, (45.0, -20.0), 11, 12, 1, 1, 40, None, (8.0, 6.0), False),
    *[(1, (55.0, 5.0), 6, 11, 0, 0, 40, PISTOL, (6.0,), False)] * 2,
]
MORALE = (9, 11)


class Figure:
    __slots__ = (
        *("ac", "at", "blades", "bonus", "gun", "half", "hp"),
        *("leader", "retreating", "shy", "side", "speed", "str"),
    )

    def __init__(self, side, at, hp, ac, bonus, strength, speed, gun, blades, leader):
        self.side, self.at, self.hp, self.half, self.ac, self.bonus = side, at, hp, hp / 2, ac, bonus
        self.str, self.speed, self.gun, self.leader = strength, speed, gun, leader
        self.blades, self.shy, self.retreating = blades or (2.0,), not blades, False


def skirmish(random):
    standing = [[], []]
    for figure in FIGURES:
        standing[figure[0]].append(Figure(*figure))
    shaken = [False, False]

    def attack(who, target, bonus, dice, sides, extra):
        roll = floor(random() * 20.0) + 1
        if roll == 20 or (roll > 1 and roll + who.bonus + bonus >= target.ac):
            for _ in range(dice):
                extra += floor(random() * sides) + 1
            target.hp -= extra
            if target.hp <= 0:
                side = standing[target.side]
                side.remove(target)
                if target.leader or len(side) in (4, 2):
                    shaken[target.side] = True

    def nearest(at, foes):
        best, target = inf, None
        for foe in foes:
            if (feet := dist(at, foe.at)) < best - 5e-7:
                best, target = feet, foe
        return best, target

    def path(at, dx, dy, pace, foes):
        x, y = at
        for foe in foes:
            cx, cy = foe.at[0] - x, foe.at[1] - y
            along, aside = cx * dx + cy * dy, cx * dy - cy * dx
            if along > 0 and -5 <= aside <= 5 and cx * cx + cy * cy > REACH * REACH:
                pace = min(pace, along - sqrt(25 - aside * aside))
        return x + dx * pace, y + dy * pace

    for _ in range(100):
        for side in (0, 1):
            for who in standing[side]:
                wary = who.gun and (who.shy or who.hp <= who.half)
                who.retreating = wary and nearest(who.at, standing[1 - side])[0] <= REACH
        first = second = 0
        while first == second:
            first, second = floor(random() * 6.0), floor(random() * 6.0)
        order = standing if first > second else standing[::-1]
        pairs = (order, order[::-1])
        for own, foes in pairs:
            for who in own:
                if gun := who.gun:
                    feet, target = nearest(who.at, foes)
                    if feet <= gun[2] and (gun is PISTOL or feet > REACH):
                        bonus = 1 if feet * 3 <= gun[2] + 1e-6 else -1 if feet * 3 > gun[2] * 2 + 1e-6 else 0
                        attack(who, target, bonus, gun[0], gun[1], 0)
        for own, foes in pairs:
            for who in own if foes else ():
                at, gun = who.at, who.gun
                feet, target = nearest(at, foes)
                if feet <= REACH:
                    if who.retreating and feet:
                        dx, dy = (at[0] - target.at[0]) / feet, (at[1] - target.at[1]) / feet
                        who.at = path(at, dx, dy, who.speed / 2, foes)
                elif not (gun and gun[2] >= feet and (gun is not PISTOL or who.hp <= who.half)):
                    dx, dy = (target.at[0] - at[0]) / feet, (target.at[1] - at[1]) / feet
                    who.at = path(at, dx, dy, min(who.speed, feet - 5), foes)
        for own, foes in pairs:
            for who in own:
                target = None
                for blade in who.blades:
                    if target is None or target.hp <= 0:
                        at, target = who.at, None
                        for foe in foes:
                            if dist(at, foe.at) <= REACH and (target is None or foe.hp < target.hp):
                                target = foe
                        if target is None:
                            break
                    attack(who, target, who.str, 1, blade, who.str)
        for side in (0, 1):
            if shaken[side] and standing[side]:
                shaken[side] = False
                if floor(random() * 6.0) + floor(random() * 6.0) + 2 > MORALE[side]:
                    standing[side].clear()
        if not (standing[0] and standing[1]):
            return 0 if standing[0] else 1 if standing[1] else None
    return None
