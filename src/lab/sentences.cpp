#include "lab/sentences.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/phrasing.hpp"

namespace vedette::lab {
namespace {

bool is_clear(const Estimate& change) {
    return change.low > 0 || change.high < 0;
}

std::string percentages(const Estimate& rate) {
    return fmt::format("{:.1f}% ({:.1f}% to {:.1f}%)", 100 * rate.value, 100 * rate.low, 100 * rate.high);
}

/// "4.2 more games in 100 (1.0 to 7.4)".
std::string in_a_hundred(const Estimate& change) {
    const double sign = change.value < 0 ? -100 : 100;
    return fmt::format("{:.1f} {} games in 100 ({:.1f} to {:.1f})", sign * change.value, sign < 0 ? "fewer" : "more",
                       std::min(sign * change.low, sign * change.high),
                       std::max(sign * change.low, sign * change.high));
}

/// Of the decided games.
Estimate share_of(const RunTotals& run, Side side) {
    return share(static_cast<double>(run.wins[static_cast<int>(side)]), run.wins[0] + run.wins[1]);
}

/// `before` favours a side, the change clearly tells against that side, and it does not tip as far the other way.
bool evens_out(const RunTotals& before, const RunTotals& after, const Contrast& change) {
    const Side favoured = before.wins[0] > before.wins[1] ? Side::first : Side::second;
    const Estimate was = share_of(before, favoured);
    const Estimate now = share_of(after, favoured);
    const bool tells = change_in_wins(change, favoured).high < 0 || change_in_wins(change, enemy_of(favoured)).low > 0;
    return was.low > 0.5 && tells && now.value < was.value && now.low > 1 - was.low;
}

}  // namespace

std::optional<Side> favoured_side(const RunTotals& run) {
    for (const Side side : both_sides) {
        if (share_of(run, side).low > 0.5) return side;
    }
    return std::nullopt;
}

Contrast reversed(Contrast contrast) {
    std::swap(contrast.gained, contrast.forfeited);
    contrast.margin.sum = -contrast.margin.sum;
    contrast.turns.sum = -contrast.turns.sum;
    return contrast;
}

std::optional<bool> is_fairer(const RunTotals& later, const RunTotals& first) {
    if (later.wins[0] + later.wins[1] == 0 || first.wins[0] + first.wins[1] == 0) return std::nullopt;
    if (evens_out(first, later, later.contrast)) return true;
    if (evens_out(later, first, reversed(later.contrast))) return false;
    return std::nullopt;
}

Estimate change_in_wins(const Contrast& contrast, Side side) {
    const auto index = static_cast<int>(side);
    return paired_change(contrast.gained[index], contrast.forfeited[index], contrast.margin.count);
}

std::string run_sentence(const PerSide<std::string>& sides, const RunTotals& run) {
    const std::uint64_t games = run.margin.count;
    if (games == 0) return "No game has been played yet.";
    const std::uint64_t decided = run.wins[0] + run.wins[1];
    if (decided == 0) return "Neither side won a game.";
    const Estimate first = share(static_cast<double>(run.wins[0]), decided);
    const bool even = !favoured_side(run);
    const Side ahead = first.value < 0.5 ? Side::second : Side::first;
    const Estimate lead = share(static_cast<double>(run.wins[static_cast<int>(ahead)]), decided);
    std::string record = fmt::format("won {} of the {}{} game{}", percentages(lead), decided,
                                     decided < games ? " decided" : "", decided == 1 ? "" : "s");
    if (decided < games) record += fmt::format(", out of {} played", games);
    const std::string name = capitalised(sides[ahead]);
    return even ? fmt::format("Neither side is clearly favoured: the {} side {}.", name, record)
                : fmt::format("The {} side is favoured: it {}.", name, record);
}

std::string contrast_sentence(const PerSide<std::string>& sides, const Contrast& contrast) {
    if (contrast.margin.count == 0) return "No game has been played yet.";
    if (contrast.differed == 0) return "No clear difference: every game had the same result and length.";
    std::vector<std::string> changes;
    for (const Side side : both_sides) {
        const Estimate change = change_in_wins(contrast, side);
        if (is_clear(change))
            changes.push_back(fmt::format("the {} side wins {}", capitalised(sides[side]), in_a_hundred(change)));
    }
    if (!changes.empty()) return capitalised(listed(changes)) + ".";

    const Estimate change = change_in_wins(contrast, Side::first);
    std::string sentence = fmt::format(
        "No clear difference in wins: the change for the {} side lies between {:+.1f} and {:+.1f} games in 100.",
        capitalised(sides[Side::first]), 100 * change.low, 100 * change.high);
    if (const Estimate margin = contrast.margin.mean(); is_clear(margin)) {
        sentence += fmt::format(" The margin does move, by {:.2f} towards the {} side.", std::abs(margin.value),
                                capitalised(sides[margin.value > 0 ? Side::first : Side::second]));
    }
    return sentence;
}

}  // namespace vedette::lab
