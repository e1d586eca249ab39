#include "companion/table/questions.hpp"

namespace vedette::table {
namespace {

std::vector<companion::Question> all_questions(const vedette::Scenario& opened) {
    std::vector<companion::Question> questions;
    for (const auto some : {fighting_questions, morale_questions, day_questions, army_questions})
        std::ranges::move(some(companion::battle_of<Format>(opened), opened.info()), std::back_inserter(questions));
    return questions;
}

void describe_units(const vedette::Scenario& opened, Json& description) {
    const Scenario& scenario = companion::battle_of<Format>(opened);
    description["states"] = state_names.values;
    for (const UnitId id : scenario.units.ids()) {
        const UnitSetUp& unit = scenario.units[id];
        description["units"].push_back({{"id", unit.name},
                                        {"label", unit.label},
                                        {"side", opened.info().sides[unit.side]},
                                        {"group", scenario.corps_of(id).label},
                                        {"kind", capitalised(std::string(class_names[unit.quality])) + " " +
                                                     lower_case(scenario.type_of(id).label)},
                                        {"figures", unit.figures}});
    }
}

}  // namespace
}  // namespace vedette::table

namespace vedette::companion {

Kit table_kit() {
    return {"table",
            "austerlitz",
            table::all_questions,
            table::describe_units,
            table::sheets_for,
            deployment_of<table::Format>};
}

}  // namespace vedette::companion
