#include "lab/totals.hpp"

#include <nlohmann/json.hpp>

namespace vedette::lab {
namespace {

int winner_number(const Result& result) {
    return result.winner ? static_cast<int>(*result.winner) : -1;
}

void add_bar(Bar& bar, std::uint64_t seed, const Result& result) {
    if (bar.games == 0) bar = {.seed = seed, .winner = winner_number(result), .reason = result.reason};
    ++bar.games;
}

void add_result(RunTotals& totals, std::uint64_t seed, const Chronicled& game) {
    const Result& result = game.result;
    if (result.winner) {
        ++totals.wins[static_cast<int>(*result.winner)];
    } else {
        ++(result.outcome == Outcome::draw ? totals.draws : totals.unfinished);
    }
    totals.margin.add(result.margin);
    totals.turns.add(game.turns);
    add_bar(totals.margins[result.margin], seed, result);
    add_bar(totals.lengths[game.turns], seed, result);
    ++totals.endings[{winner_number(result), game.chronicle.ending}];
}

void add_chronicle(RunTotals& totals, const Chronicle& chronicle) {
    for (const auto& [unit, casualty] : chronicle.units) {
        totals.units[unit].amount += casualty.lost;
        totals.units[unit].games += casualty.destroyed ? 1 : 0;
    }
    for (const auto& [place, seen] : chronicle.places) {
        totals.fights[place] += seen.fights;
        totals.losses[place] += seen.losses;
    }
    for (const auto& [rule, times] : chronicle.rules) {
        Count& count = totals.rules[std::string(rule)];
        count.amount += times;
        ++count.games;
    }
}

void add_contrast(Contrast& contrast, const Chronicled& game, const Chronicled& first) {
    for (const Side side : both_sides) {
        const bool won = game.result.winner == side;
        if (won != (first.result.winner == side))
            ++(won ? contrast.gained : contrast.forfeited)[static_cast<int>(side)];
    }
    contrast.margin.add(game.result.margin - first.result.margin);
    contrast.turns.add(game.turns - first.turns);
    contrast.differed += game.result == first.result && game.actions == first.actions ? 0 : 1;
}

}  // namespace

void Totals::add(std::uint64_t seed, std::span<const Chronicled> played) {
    ++games;
    runs.resize(played.size());
    for (std::size_t run = 0; run < played.size(); ++run) {
        add_result(runs[run], seed, played[run]);
        add_chronicle(runs[run], played[run].chronicle);
        add_contrast(runs[run].contrast, played[run], played[0]);
    }
}

// These names are stored in progress files.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Moments, count, sum, squares)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Bar, games, seed, winner, reason)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Count, amount, games)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Contrast, gained, forfeited, margin, turns, differed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunTotals, wins, draws, unfinished, margin, turns, margins, lengths, endings, units,
                                   fights, losses, rules, contrast)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Totals, games, runs)

JsonText totals_json(const Totals& totals) {
    return JsonText(Json(totals));
}

Totals totals_from(const Json& json) {
    return json.get<Totals>();
}

}  // namespace vedette::lab
