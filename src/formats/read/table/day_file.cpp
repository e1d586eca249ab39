#include "formats/read/table/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.hpp"

namespace vedette::table::loading {
namespace {

int read_minute(const Field& field) {
    const std::string text = field.text();
    if (const auto colon = text.find(':'); colon != std::string::npos && colon + 3 == text.size()) {
        const auto hour = number_from(text.substr(0, colon));
        const auto minute = number_from(text.substr(colon + 1));
        if (hour && minute && *hour < 24 && *minute < 60) return (60 * *hour) + *minute;
    }
    if (field.is_text()) field.fault(R"(give a time of day, such as "07:00")");
    return 0;
}

}  // namespace

void read_clock(const Field& field, Scenario& scenario) {
    scenario.first_minute = read_minute(field["starts"]);
    scenario.minutes_per_turn = field["minutes-per-turn"].number(1, 120);
    scenario.turns = read_turns(field["turns"], max_turns);
}

Mist read_mist(const Field& field) {
    if (!field.present()) return {};
    Mist mist{.sight = read_inches(field["sight"], 1, max_inches).value_or(1)};
    mist.rolled_each_turn = field["rolled"].pick_or_first({"each-turn", "each-period"}, "way to roll") == 0;
    const Field periods = field["from-turn"];
    for (const Field& entry : named_entries(periods, max_turns, "periods")) {
        const MistPeriod period{.from_turn = number_from(entry.key()).value_or(0),
                                .lifts_on = entry["lifts"].number(0, 100, 0),
                                .doubling = entry["doubling"].flag(),
                                .marches = entry["marches"].flag()};
        if (period.from_turn < 1 || period.from_turn > max_turns || std::to_string(period.from_turn) != entry.key()) {
            entry.fault(fmt::format("a period is named by its first turn, from 1 to {}", max_turns));
        } else {
            mist.periods.push_back(period);
        }
    }
    std::ranges::sort(mist.periods, {}, &MistPeriod::from_turn);
    if (mist.periods.empty() || mist.periods.front().from_turn != 1) {
        periods.fault("the first period must begin on turn 1; for a clear day, remove the mist");
    }
    return mist;
}

}  // namespace vedette::table::loading
