#pragma once

#include "formats/view/log_entry.hpp"
#include "formats/view/table/phrases.hpp"

/// A side's divisions as their owner sees them: how each stands, its order, and how that is going.
namespace vedette::table {

inline constexpr Table<Progress, std::string_view, 14> progress_names{
    {"under-way", "done", "held", "routing", "melee", "broken", "halted", "engaged", "enemy-in-way", "friend-in-way",
     "no-way", "reforming", "diverted", "kept-off"}};

void add_divisions(const Phrases& say, Side side, JsonList& divisions);

LogEntry report_entry(const Phrases& say, const Reported& event);

}  // namespace vedette::table
