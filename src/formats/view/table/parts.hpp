#pragma once

#include <array>
#include <span>

#include "formats/json_writer.hpp"
#include "formats/view/log_entry.hpp"
#include "formats/view/offer.hpp"
#include "formats/view/table/phrases.hpp"
#include "rules/table/ground.hpp"

/// The parts that the board, the offers and the log are made of, by the file that has each.
namespace vedette::table {

// ground_view.cpp

/// `[x, y]`, to the hundredth of an inch, and a list of those.
std::array<double, 2> coordinates(Point point);
JsonList points_json(std::span<const Point> points);
JsonList trace_json(const Trace& trace);

/// The part of the board that never changes: `Ground` in web/src/boards/table/types.ts.
JsonObject ground_json(const Ground& ground);

// unit_view.cpp

/// A board's `"units"`, `"markers"`, `"leaders"` and `"divisions"`.
void add_troops(const Phrases& say, Viewer viewer, JsonObject& board);

// division_view.cpp: a side's divisions as their owner sees them: how each stands, its order, and how that is going.

inline constexpr Table<Progress, std::string_view, 14> progress_names{
    {"under-way", "done", "held", "routing", "melee", "broken", "halted", "engaged", "enemy-in-way", "friend-in-way",
     "no-way", "reforming", "diverted", "kept-off"}};

void add_divisions(const Phrases& say, Side side, JsonList& divisions);

LogEntry report_entry(const Phrases& say, const Reported& event);

// odds.cpp: the odds shown before a shot or a charge. `say` must hold only what the attacker knows.

JsonObject shot_odds(const Phrases& say, const Action& fire);

/// Gives it a note, `replies`, `firm` and `working`.
void add_charge_odds(const Phrases& say, const Action& charge, Offer& offer);

}  // namespace vedette::table
