"""Invents hex battles to train on: maps, armies and goals by lot. None is a copy of a real one."""

import json
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

NATIONS_FILE = Path(__file__).resolve().parents[2] / "scenarios" / "hex-nations.toml"

# A row from 0, and half-hexes across from 0 to 24.
Hex = tuple[int, int]
Table = dict[str, Any]

HEXES = [(row, across) for row in range(9) for across in range(row % 2, 25, 2)]
IMPASSABLE = {"river", "lake", "rugged-hill"}
# The terrain, its most patches, and a patch's most hexes.
PATCHES = [("hill", 5, 6), ("forest", 7, 3), ("town", 4, 2)]
RARE_TERRAIN = ["rugged-hill", "lake", "marsh", "orchard", "walled-farm", "church", "windmill", "castle", "sand-quarry"]
ALLIES = {"british": ["portuguese", "hanoverian"], "russian": ["austrian", "prussian"], "spanish": ["british"]}
ENEMIES_OF_FRANCE = ["british", "british", "russian", "russian", "austrian", "prussian", "spanish"]


def name_of(place: Hex) -> str:
    return f"{'abcdefghijklm'[place[1] // 2]}{place[0] + 1}"


def names_of(places: Iterable[Hex]) -> list[str]:
    return [name_of(place) for place in sorted(places)]


def neighbours(place: Hex) -> list[Hex]:
    steps = [(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1)]
    return [near for near in ((place[0] + down, place[1] + across) for down, across in steps) if near in HEXES]


@dataclass(frozen=True)
class UnitType:
    name: str
    nation: str
    arm: str
    blocks: int


def unit_types() -> list[UnitType]:
    base = tomllib.loads(NATIONS_FILE.read_text(encoding="utf-8"))
    types = [UnitType(name, its["nation"], its["arm"], its["blocks"]) for name, its in base["unit-types"].items()]
    for nation, table in base["nations"].items():
        for name, its in table.get("units", {}).items():
            types.append(UnitType(f"{nation}-{name}", nation, its["arm"], its["blocks"]))
    return types


def toml_of(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml_of(each)}" for key, each in value.items()) + " }"
    return json.dumps(value)


class Battle:
    """The sides are `north` and `south`. In a retreat it is the south that has to get away."""

    def __init__(self, rng: Random, types: list[UnitType]) -> None:
        self.rng = rng
        self.types = types
        self.terrain: dict[Hex, str] = {}
        self.taken: set[Hex] = set()
        self.file: Table = {"extends": "hex-base", "title": "An invented battle", "sides": ["north", "south"]}
        self.file["first-player"] = rng.choice(self.file["sides"])
        self.retreat = rng.random() < 0.22
        self.westward = rng.random() < 0.5
        self.draw_map()
        self.raise_armies()
        if self.retreat:
            self.plan_retreat()
        elif rng.random() < 0.6:
            self.set_goals()
        self.file["map"] = {
            kind: names_of(place for place, its in self.terrain.items() if its == kind)
            for kind in sorted(set(self.terrain.values()))
        }

    def text(self) -> str:
        return "".join(f"{key} = {toml_of(value)}\n" for key, value in self.file.items())

    def patch(self, most: int, start: Hex) -> list[Hex]:
        patch = [start]
        for _ in range(self.rng.randrange(most)):
            patch.append(self.rng.choice(neighbours(self.rng.choice(patch))))
        return sorted(set(patch))

    def draw_map(self) -> None:
        rng = self.rng
        rare = [(kind, 3, 3) for kind in rng.sample(RARE_TERRAIN, rng.randrange(3))]
        for kind, patches, size in PATCHES + rare:
            for _ in range(rng.randint(0, patches)):
                self.terrain |= dict.fromkeys(self.patch(size, rng.choice(HEXES)), kind)
        if self.retreat and rng.random() < 0.7:
            self.draw_crossing()
        elif rng.random() < 0.4:
            river = self.river_down() if rng.random() < 0.5 else self.river_across()
            fordable = rng.random() < 0.75
            self.terrain |= dict.fromkeys(river, "fordable-river" if fordable else "river")
            self.terrain |= dict.fromkeys(rng.sample(river, rng.randint(0, 2) if fordable else 3), "bridge")

    def river_down(self) -> list[Hex]:
        river = [(0, 2 * self.rng.randint(4, 8))]
        for row in range(1, 9):
            river.append((row, river[-1][1] + self.rng.choice([-1, 1])))
        return river

    def river_across(self) -> list[Hex]:
        river = [(self.rng.choice([2, 4, 6]), 0)]
        while river[-1][1] < 23:
            river.append(self.rng.choice([p for p in neighbours(river[-1]) if p[1] > river[-1][1] and 1 < p[0] < 7]))
        return river

    def draw_crossing(self) -> None:
        """A river from edge to edge, with one bridge that the south may destroy."""
        river = self.river_down()
        bridge = river[self.rng.randint(4, 7)]
        for place in neighbours(bridge):
            self.terrain.pop(place, None)
        self.terrain |= dict.fromkeys(river, "river") | {bridge: "bridge"}
        far_bank = (bridge[0], bridge[1] + (-2 if self.westward else 2))
        self.file["demolition"] = {
            "side": "south",
            "bridge": name_of(bridge),
            "becomes": "river",
            "far-bank": name_of(far_bank),
        }

    def raise_armies(self) -> None:
        rng = self.rng
        nations = ["french", rng.choice(ENEMIES_OF_FRANCE)]
        rng.shuffle(nations)
        size = round(rng.triangular(7, 24, 15))
        banners = max(3, round(size * rng.uniform(0.36, 0.54)))
        self.file["army"] = {}
        for side, nation in zip(self.file["sides"], nations):
            army = self.army(side, nation, size + rng.randint(-2, 2))
            army["banners"] = banners + rng.choice([0] * 8 + [-1, 1])
            self.file["army"][side] = army
        if rng.random() < (0.6 if self.retreat else 0.04):
            for army in self.file["army"].values():
                leader = rng.choice(sorted(army["leaders"]))
                army["leaders"][leader] = {
                    "name": army["leaders"][leader],
                    "free-order": rng.random() < 0.8,
                    "sudden-death": rng.random() < 0.8,
                }

    def unit(self, nations: list[str], horse: float) -> UnitType:
        arm = self.rng.choices(["infantry", "cavalry", "artillery"], [0.63, horse, 0.14])[0]
        types = [kind for kind in self.types if kind.nation in nations and kind.arm == arm]
        common = [
            12 if t.name.endswith("-line") else 1 if "guard" in t.name or "rocket" in t.name else 4 for t in types
        ]
        return self.rng.choices(types, common)[0]

    def army(self, side: str, nation: str, size: int) -> Table:
        rng = self.rng
        nations = [nation] + [ally for ally in ALLIES.get(nation, []) if rng.random() < 0.3]
        # Rows from its own edge, and how its wings lean.
        depth, slant, horse = rng.uniform(0.3, 2.5), rng.uniform(-0.08, 0.08), rng.choice([0.1, 0.2, 0.2, 0.25, 0.45])
        centre, front = rng.uniform(8, 16), rng.uniform(6, 14)
        worn = rng.random() < 0.1

        def liking(place: Hex) -> float:
            rows = place[0] if side == "north" else 8 - place[0]
            off_line = (rows - depth - slant * (place[1] - 12)) / 1.1
            return float(
                2 ** -(off_line**2 + ((place[1] - centre) / front) ** 2) * (2 if place in self.terrain else 1)
            )

        units: dict[Hex, Any] = {}
        for _ in range(size):
            kind = self.unit(nations, horse)
            closed = IMPASSABLE | ({"marsh", "sand-quarry"} if kind.arm == "artillery" else set())
            closed |= {"bridge"} if self.retreat else set()
            room = [place for place in HEXES if place not in self.taken and self.terrain.get(place) not in closed]
            place = rng.choices(room, [liking(place) for place in room])[0]
            self.taken.add(place)
            units[place] = {"type": kind.name, "blocks": max(1, kind.blocks - (rng.randrange(2) if worn else 0))}
        if rng.random() < 0.12:
            facing = ["sw", "se"] if side == "north" else ["nw", "ne"]
            self.file.setdefault("works", {}).update({name_of(p): facing for p in rng.sample(sorted(units), 3)})
        hosts = rng.sample(sorted(units), max(1, min(5, size // 5 + rng.randint(-1, 1))))
        army: Table = {
            "edge": "top" if side == "north" else "bottom",
            "cards": rng.choice([4, 5, 5, 6, 6]),
            "units": {name_of(place): unit for place, unit in units.items()},
            "leaders": {name_of(place): f"{side} {number}" for number, place in enumerate(hosts)},
        }
        if nation == "prussian":
            army["iron-will"] = rng.randint(1, 4)
        if nation == "spanish":
            army["guerrillas"] = rng.randint(0, 2)
        if nation == "russian" and rng.random() < 0.7:
            self.file["mother-russia"] = {"side": side, "raises": "russian-cossack", "field-works": rng.random() < 0.5}
        return army

    def open_ground(self, places: Iterable[Hex]) -> list[Hex]:
        return [place for place in places if self.terrain.get(place) not in IMPASSABLE]

    def plan_retreat(self) -> None:
        rng = self.rng
        south = self.file["army"]["south"]
        exits = [place for place in HEXES if (place[1] <= 1 if self.westward else place[1] >= 23)]
        for place in exits:
            self.terrain.pop(place, None)
        first = rng.choice([0, 0, 3, 5])
        south["exits"] = names_of(exits[first:])
        if rng.random() < 0.7:
            south["banners-for-units"] = False
            south["banners"] = max(2, round(len(south["units"]) * rng.uniform(0.3, 0.55)))

    def set_goals(self) -> None:
        rng = self.rng
        if rng.random() < 0.15:
            side = rng.choice(self.file["sides"])
            baseline = self.open_ground(place for place in HEXES if place[0] == (8 if side == "north" else 0))
            first = rng.randrange(len(baseline))
            self.file["army"][side]["exits"] = names_of(baseline[first:][: rng.randint(1, 5)])
        marked = self.open_ground(self.terrain) or self.open_ground(HEXES)
        self.file["objectives"] = {}
        for number in range(rng.choice([1, 1, 2, 2, 3, 4])):
            start = rng.choice(marked)
            hexes = self.open_ground(self.patch(rng.choice([1, 1, 3, 6]), start))
            objective: Table = {"hexes": names_of(hexes), "banners": rng.choice([1, 1, 1, 1, 2, 2, 3])}
            if rng.random() < 0.6:
                objective["sides"] = ["north" if start[0] + rng.uniform(-2, 2) > 4 else "south"]
            objective["needs"] = rng.choice(["all", "majority", rng.randint(1, len(hexes))])
            objective["at-turn-start"] = rng.random() < 0.7
            objective["permanent"] = rng.random() < 0.2
            self.file["objectives"][f"o{number}"] = objective
        most = sum(objective["banners"] for objective in self.file["objectives"].values())
        for army in self.file["army"].values():
            army["banners"] = max(army["banners"], most + 1)


def write_battles(folder: Path, seed: int, count: int) -> list[Path]:
    types = unit_types()
    paths = [folder / f"battle-{number}.toml" for number in range(count)]
    for number, path in enumerate(paths):
        path.write_text(Battle(Random(f"{seed} {number}"), types).text(), encoding="utf-8")
    return paths
