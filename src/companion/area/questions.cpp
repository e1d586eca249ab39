#include "companion/area/questions.hpp"

#include "companion/area/counters.hpp"
#include "core/phrasing.hpp"

namespace vedette::area {
namespace {

std::vector<companion::Question> all_questions(const vedette::Scenario& opened) {
    const Scenario& scenario = companion::battle_of<Format>(opened);
    std::vector questions = combat_questions(scenario, opened.info());
    std::ranges::move(refit_questions(scenario, opened.info()), std::back_inserter(questions));
    questions.push_back(victory_question(scenario, opened.info()));
    return questions;
}

JsonObject describe_counters(const vedette::Scenario& opened) {
    const Scenario& scenario = companion::battle_of<Format>(opened);
    JsonList counters;
    for (const Piece id : pieces_in_order(scenario)) {
        if (!scenario.combat_units.has(id)) continue;
        const PieceSetUp& piece = scenario.pieces[id];
        std::vector<std::string> steps;
        steps.reserve(piece.track.size());
        for (const Step& step : piece.track) steps.push_back(typed_step(piece, step));
        counters.add({{"id", piece.name},
                      {"label", piece.label},
                      {"side", opened.info().sides[piece.side]},
                      {"group", scenario.formations[piece.formation].label},
                      {"steps", steps},
                      {"words", typed_words(scenario, piece)}});
    }
    return {{"counters", counters}};
}

}  // namespace

std::string labels_of(const Scenario& scenario, const Pieces& pieces) {
    std::vector<std::string> labels;
    for (const Piece id : pieces - scenario.markers) labels.push_back(scenario.pieces[id].label);
    return listed(labels);
}

companion::Key side_key(const ScenarioInfo& info, std::string label, Side fallback) {
    std::vector sides = companion::choices_of({info.sides[Side::first], info.sides[Side::second]});
    for (companion::Choice& side : sides) side.side = side.value;
    return companion::choice_key("side", std::move(label), sides, info.sides[fallback]).as_subject();
}

}  // namespace vedette::area

namespace vedette::companion {

Kit area_kit() {
    return {"area", "friedland-3", area::all_questions, area::describe_counters, area::sheets_for};
}

}  // namespace vedette::companion
