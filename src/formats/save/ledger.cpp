#include "formats/save/ledger.hpp"

#include <algorithm>
#include <limits>

namespace vedette::goals {
namespace {

constexpr int most_in_ledger = std::numeric_limits<std::int16_t>::max();

void store_entry(const Archive& at, const std::string& name, std::int16_t& value, int least, int most) {
    if (at.has(name, value != 0)) at[name].number(value, least, most);
}

std::string for_side(const std::string& name, std::optional<Side> side) {
    if (!side) return name;
    return name + (side == Side::first ? ", first" : ", second");
}

}  // namespace

void archive_ledger(const Archive& position, const Victory& victory, Ledger& ledger, bool (*skipped)(const Goal&)) {
    const auto is_kept = [&](const Goal& goal) { return goal.slot && (skipped == nullptr || !skipped(goal)); };
    const bool any = victory.authored || !victory.counters.empty() || std::ranges::any_of(victory.goals, is_kept);
    if (!position.has("ledger", any)) return;
    const Archive at = position["ledger"];
    // It is a table even with nothing in it.
    static_cast<void>(at.has("", false));
    for (const Goal& goal : victory.goals) {
        if (is_kept(goal))
            store_entry(at, for_side(goal.name, goal.side), ledger.earned[goal.slot.value_or(0)], 0, most_in_ledger);
    }
    for (std::size_t i = 0; i < victory.triggers.size(); ++i) {
        const std::string name = for_side(victory.triggers[i].words->id, victory.triggers[i].side);
        store_entry(at, name + ", fired", ledger.fired[i], 0, most_in_ledger);
        store_entry(at, name + ", seen", ledger.seen[i], -most_in_ledger, most_in_ledger);
    }
    for (std::size_t i = 0; i < victory.counters.size(); ++i)
        store_entry(at, "counter." + victory.counters[i].name, ledger.counters[i], 0, victory.counters[i].most);
}

void archive_pieces(const Archive& at, Pieces& pieces, const Pieces& known) {
    FixedList<Piece, max_pieces> list;
    for (const Piece piece : pieces) list.push_back(piece);
    at.list(list, [&](const Archive& item, Piece& piece) {
        item.number(piece, 1, max_pieces - 1);
        if (!known.has(piece)) item.damaged();
        pieces.add(piece);
    });
}

}  // namespace vedette::goals
