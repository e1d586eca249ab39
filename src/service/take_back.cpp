#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/phrasing.hpp"
#include "formats/errors.hpp"
#include "service/summary.hpp"

namespace vedette::service {
namespace {

/// As its button read when it was chosen.
std::string label_of(const Game& game, std::size_t number) {
    const Record& record = game.journal()[number];
    const auto then = game.after(number - 1);
    if (then->records() + 1 != number || record.action.starts_with(edit_prefix)) return record.action;
    try {
        return then->preview(record.side.value(), record.action).label;
    } catch (const Refused&) {
        return record.action;
    }
}

std::string own_losses(const Game& game, Side side, std::size_t first) {
    constexpr std::size_t most_named = 3;
    const Journal& journal = game.journal();
    std::vector<std::string> named;
    std::size_t decisions = 0;
    for (std::size_t number = first; number < journal.size(); ++number) {
        const Record& record = journal[number];
        const bool chosen = record.side == side && !record.by_order && record.action != take_back_action;
        if (!chosen || journal.struck(number)) continue;
        if (++decisions <= most_named) named.push_back(label_of(game, number));
    }
    if (decisions == 0) return "no decision";
    if (decisions > most_named) named.push_back(fmt::format("and {} more", decisions - most_named));
    return fmt::format("{} ({})", counted(static_cast<int>(decisions), "decision"), fmt::join(named, "; "));
}

}  // namespace

JsonObject take_back_json(const Game& game, Side asker, Viewer viewer) {
    const std::size_t choice = game.journal().last_choice(asker);
    std::size_t first = choice;
    try {
        first = game.take_back_point(asker);
    } catch (const Refused&) {
        // Asked under an earlier release. Agreeing will be refused, with the cause.
        first = choice;
    }
    JsonObject loses;
    for (const Side side : both_sides) {
        // Not even a count of the other side's decisions, some of which may be secret.
        const char* unseen = side != asker    ? "every decision made since, secret ones included"
                             : first < choice ? "every decision of the turn, as a rule used in it has been corrected"
                                              : "the last decision made";
        loses.add(game.info().sides[side], sees_secrets_of(viewer, side) ? own_losses(game, side, first) : unseen);
    }
    return {{"after", game.journal().entries_before(viewer, first)}, {"loses", loses}};
}

}  // namespace vedette::service
