#include <fmt/format.h>

#include <cmath>

#include "cli/commands/common.hpp"
#include "cli/progress_bar.hpp"
#include "core/phrasing.hpp"
#include "formats/errors.hpp"
#include "game/save.hpp"

namespace vedette::cli {
namespace {

Review review_with_progress(const Game& game, const ReviewArguments& arguments) {
    constexpr int steps = 100;
    ProgressBar bar(0, steps, "parts");
    try {
        return game.review(arguments.effort,
                           [&](double share) { bar.show(static_cast<std::uint64_t>(share * steps)); });
    } catch (const Refused& refused) {
        throw BadFile(fmt::format("{}: {}", arguments.file, refused.what()));
    }
}

void print_chances(const ScenarioInfo& info, const Review& review) {
    constexpr int width = 40;
    fmt::print("Chances of winning as each turn began: {} (#), {} (.); any gap is a draw\n", info.sides[Side::first],
               info.sides[Side::second]);
    for (const auto& [turn, chances] : review.turns) {
        const auto first = static_cast<std::size_t>(std::lround(width * chances[Side::first]));
        const auto second = std::min<std::size_t>(width - first, std::lround(width * chances[Side::second]));
        fmt::print("{:5} {:4.0f}% {:#<{}}{:{}}{:.<{}} {:3.0f}%\n", turn, 100 * chances[Side::first], "", first, "",
                   width - first - second, "", second, 100 * chances[Side::second]);
    }
}

void print_mistakes(const ScenarioInfo& info, const Review& review, Side side) {
    fmt::print("\nThe costliest decisions of the {} side\n", capitalised(info.sides[side]));
    if (std::ranges::count(review.mistakes, side, &Mistake::side) == 0) fmt::print("  None was found.\n");
    for (const Mistake& mistake : review.mistakes) {
        if (mistake.side != side) continue;
        print_wrapped(fmt::format("Turn {}, for {:.1f} points of its chance: {} ({}). {}", mistake.turn,
                                  100 * mistake.cost, mistake.played.label, mistake.played.action, mistake.objection),
                      2);
        print_wrapped(fmt::format("Better: {} ({}). {}", mistake.better.label, mistake.better.action, mistake.reason),
                      6);
    }
}

}  // namespace

Exit run(const ReviewArguments& arguments) {
    const std::unique_ptr<Game> game = read_save(arguments.file);
    const ScenarioInfo& info = game->info();
    const Review review = review_with_progress(*game, arguments);
    if (arguments.json) {
        print_json(review_json(info, review));
        return Exit::done;
    }
    print_ending(*game, false);
    fmt::print("\n");
    if (!review.whole) fmt::print("Some of this game cannot be played again under today's rules, and is left out.\n\n");
    print_chances(info, review);
    for (const Side side : both_sides) print_mistakes(info, review, side);
    fmt::print("\nIn all, luck moved the chances {:.0f} points towards the {} side.\n", 100 * std::abs(review.luck),
               capitalised(info.sides[review.luck < 0 ? Side::second : Side::first]));
    return Exit::done;
}

}  // namespace vedette::cli
