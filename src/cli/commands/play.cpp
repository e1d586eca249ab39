#include "cli/commands/common.hpp"
#include "cli/commands/terminal.hpp"
#include "cli/outputs.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"

namespace vedette::cli {
namespace {

struct Sitting {
    std::unique_ptr<Game> game;
    /// Empty for a side that a person plays.
    PerSide<std::string> bots;

    [[nodiscard]] bool bots_only() const { return !bots[Side::first].empty() && !bots[Side::second].empty(); }
};

Sitting sit_down(const PlayArguments& arguments, Saves& saves) {
    const auto bot_names = assignments(arguments.bots, "--bot");
    Sitting sitting;
    if (!arguments.load.empty()) {
        sitting.game = saves.load(arguments.load);
        sitting.bots = bots_by_side(sitting.game->scenario(), bot_names);
        if (sitting.game->terms().real_dice.used) sitting.game = played_on(*sitting.game, {}, sitting.bots);
        saves.check(arguments.save, *sitting.game, arguments.force);
        return sitting;
    }
    if (arguments.scenario.name.empty()) throw BadUsage("name a scenario, or a saved game with --load");
    const auto scenario = open_choice(arguments.scenario);
    sitting.bots = bots_by_side(*scenario, bot_names);
    check_output(arguments.save, Output::save, arguments.force);
    sitting.game = scenario->start(arguments.seed ? Key::from_seed(*arguments.seed) : Key::random(),
                                   sitting.bots_only() ? Players::bots_only : Players::people,
                                   RealDice::among(arguments.real_dice, sitting.bots));
    return sitting;
}

}  // namespace

Exit run(const PlayArguments& arguments) {
    Saves saves;
    const Sitting sitting = sit_down(arguments, saves);
    Game& game = *sitting.game;
    const auto keep = [&] {
        if (!arguments.save.empty()) saves.write(arguments.save, game, arguments.force, {.bots = sitting.bots});
    };

    Terminal terminal(game);
    while (const std::optional<Side> side = game.to_act()) {
        // A game that people began has no turn limit of its own.
        if (sitting.bots_only() && game.turn() > game.info().bot_turn_limit) break;
        if (!sitting.bots[*side].empty()) {
            game.act(*side, game.suggest(sitting.bots[*side], arguments.effort));
            continue;
        }
        // Before every question, so that Ctrl-C loses nothing.
        keep();
        if (!terminal.ask(*side)) break;
    }
    keep();
    for (const Side side : both_sides) {
        if (!sitting.bots[side].empty()) continue;
        terminal.tell_news(side);
        break;
    }
    print_ending(game, arguments.json);
    return Exit::done;
}

}  // namespace vedette::cli
