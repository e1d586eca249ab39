// The least battle of each ruleset, for an author who would start from nothing.

const hex = `# The cards, the terrain chart and the unit types are inherited.
extends = "hex-base"
title = "A new battle on hexes"
sides = ["french", "russian"]
first-player = "french"

[map]
hill = ["g5"]

# A banner for whoever holds it.
[objectives.hill]
name = "the hill"
hexes = ["g5"]

[army.french]
title = "French"
edge = "bottom"
cards = 5
banners = 2 # to win

[army.french.units]
f8 = "french-line"
g8 = "french-line"

[army.russian]
title = "Russians"
edge = "top"
cards = 5
banners = 2

[army.russian.units]
f2 = "russian-line"
g2 = "russian-line"
`;

const areaArmy = (side: string, title: string, area?: string) => `[army.${side}]
title = "${title}"
command.start = { commander = "${side}-general", activation = "ordinary" }
formations.${side}-corps = { label = "Corps", headquarters = true }
${area ? `set-up.${area} = "${side}-corps"\n` : ""}
[army.${side}.pieces.${side}-general]
label = "General"
type = "leader"
in = "${side}-corps"
radius = 4
tactical = 1
initiative = 4

[army.${side}.pieces.${side}-brigade]
label = "Brigade"
type = "infantry"
in = "${side}-corps"
track = "6-4 4-4 2-3s" # strength and morale at each step
`;

const areaOpening = (title: string, turns: number) => `# The terrain chart and the activation die are inherited.
extends = "area-rough-ground"
title = "${title}"
sides = ["french", "russian"]
clock = { starts = "12:00", turns = ${turns} }
stacking.1 = { sp = 16, long = 2, dense = 15 }`;

const areaLevels = `levels.won = { label = "French victory", winner = "french", from = 3 }
levels.lost = { label = "Russian victory", winner = "russian" }
`;

const area = `${areaOpening("A new battle on areas", 6)}

# In metres, as [east, north].
[map]
south-west = [0, 0]
north-east = [1800, 1800]

# Each area's centre and neighbours.
[map.areas]
11 = { at = [450, 1500], next = "12 21 22" }
12 = { at = [1350, 1500], next = "11 22 23" }
21 = { at = [250, 900], next = "11 22 31", terrain = "woods" }
22 = { at = [900, 900], next = "11 12 21 23 31 32", terrain = "village" }
23 = { at = [1550, 900], next = "12 22 32" }
31 = { at = [450, 300], next = "21 22 32" }
32 = { at = [1350, 300], next = "22 23 31" }

${areaArmy("french", "French", "31")}
${areaArmy("russian", "Russians", "12")}
# There is one score, the first side's.
[victory]
prizes.village = { area = "22", held-by = "french", points = 3 }
${areaLevels}`;

/** It has faults until areas are traced, and the armies set up in them. */
export const untraced = `${areaOpening("A battle on my own map", 12)}
stacking.2 = { sp = 30, long = 2, dense = 21 }
stacking.3 = { sp = 40, long = 2, dense = 28 }

# In metres, as [east, north].
[map]
south-west = [0, 0]
north-east = [8000, 6000]

# Each area's centre and neighbours.
[map.areas]

${areaArmy("french", "French")}
${areaArmy("russian", "Russians")}
# There is one score, the first side's.
[victory]
${areaLevels}`;

const tableArmy = (side: string, title: string, facing: number, zone: string, y: number) => `[army.${side}]
title = "${title}"
facing = ${facing}
corps.${side}-corps = { label = "Corps", zones = "${zone}" }
leaders.${side}-general = { label = "General", corps = "${side}-corps" }

[army.${side}.divisions.${side}-brigade]
label = "Brigade"
corps = "${side}-corps"
at = [36, ${y}]
units.${side}-1 = { slot = 1, type = "infantry", figures = 32 }
units.${side}-2 = { slot = 2, type = "infantry", figures = 32 }
`;

const table = `# The troop types and the charts are inherited.
extends = "table-base"
title = "A new battle on a table"
sides = ["french", "russian"]
clock = { starts = "12:00", minutes-per-turn = 15, turns = 12 }
victory = { army-breaks-at = 50, minor = 2, decisive = 8 }

# In inches, from the top left corner.
[map]
width = 72
depth = 48
board = 24
areas.village = { kind = "village", x = [32, 40], y = [21, 27] }

[objectives]
village = { at = [36, 24], points = 3 }

# Where each corps may deploy.
[zones]
north = { x = [0, 72], y = [0, 12] }
south = { x = [0, 72], y = [36, 48] }

${tableArmy("french", "French", 0, "south", 38)}
${tableArmy("russian", "Russians", 180, "north", 10)}`;

/** By what stands on the button. */
export const blanks = { "On hexes": hex, "On areas": area, "On a table": table };
