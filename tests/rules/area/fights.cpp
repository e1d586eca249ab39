#include "rules/area/fights.hpp"

#include <fmt/format.h>

#include "rules/area/command.hpp"

namespace vedette::area::cases {

Trial ready(Case set_up) {
    set_up.toml.insert(0, all_in_command);
    Trial game(set_up);
    const std::string word = parts_of(parts_of(set_up.pieces, ',').at(0), ' ').at(1);
    const Piece first = game.piece(word.substr(0, word.find_first_of("/>")));
    const Formation formation = formation_of({game.scenario(), game.position()}, first);
    return game.act("go " + game.scenario().formations[formation].name);
}

Trial ready(const std::string& pieces, const Options& options) {
    return ready(Case{.options = options, .pieces = pieces});
}

Trial ready_at_dawn(const std::string& pieces, const Options& options) {
    return ready(Case{.scenario = "friedland-5", .options = options, .pieces = pieces});
}

std::string working(const Trial& game) {
    std::string text;
    for (const Attacked& roll : game.events<Attacked>()) {
        double sum = 0;
        for (const auto& term : roll.pool.strength.terms()) {
            if (term.rule.id == std::string_view(rule::halving.id) ||
                term.rule.id == std::string_view(rule::halving_at_borodino.id))
                break;
            sum += term.amount;
        }
        text += fmt::format("{}{} -> {} on {}", text.empty() ? "" : ", ", sum, roll.dice.size(), roll.pool.hits_on());
    }
    return text;
}

std::string dice_of(Trial game, const std::string& script) {
    return working(game.act(script + ": 1..."));
}

std::string dice_of(const std::string& pieces, const std::string& script, const Options& options) {
    return dice_of(ready(pieces, options), script);
}

}  // namespace vedette::area::cases
