#include "game/game.hpp"

#include "game/scenario.hpp"

namespace vedette {

const ScenarioInfo& Game::info() const {
    return scenario().info();
}

JsonObject Game::view(Viewer viewer) const {
    return decision_json(decision(viewer))
        .add("log", journal().log_tail(viewer, journal().entries(viewer)))
        .add("board", board(viewer));
}

std::string_view outcome_name(Outcome outcome) {
    constexpr Table<Outcome, std::string_view, 3> names{{"win", "draw", "unfinished"}};
    return names[outcome];
}

JsonObject result_json(const ScenarioInfo& info, const Result& result) {
    return {{"outcome", outcome_name(result.outcome)},
            {"winner", info.name_of(result.winner)},
            {"reason", result.reason},
            {"margin", result.margin}};
}

JsonObject status_json(const Game& game) {
    const std::optional<Result> result = game.result();
    return {{"turn", game.turn()},
            {"to_act", game.info().name_of(game.to_act())},
            {"result", null_unless(result.has_value(), result_json(game.info(), result.value_or(Result{})))}};
}

}  // namespace vedette
