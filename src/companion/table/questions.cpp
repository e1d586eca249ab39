#include "companion/table/questions.hpp"

namespace vedette::table {
namespace {

std::vector<companion::Question> all_questions(const vedette::Scenario& opened) {
    std::vector<companion::Question> questions;
    for (const auto some : {fighting_questions, morale_questions, day_questions, army_questions})
        std::ranges::move(some(companion::battle_of<Format>(opened), opened.info()), std::back_inserter(questions));
    return questions;
}

JsonObject describe_units(const vedette::Scenario& opened) {
    const Scenario& scenario = companion::battle_of<Format>(opened);
    JsonList units;
    for (const UnitId id : scenario.units.ids()) {
        const UnitSetUp& unit = scenario.units[id];
        units.add({{"id", unit.name},
                   {"label", unit.label},
                   {"side", opened.info().sides[unit.side]},
                   {"group", scenario.corps_of(id).label},
                   {"kind",
                    capitalised(std::string(class_names[unit.quality])) + " " + lower_case(scenario.type_of(id).label)},
                   {"figures", unit.figures}});
    }
    return {{"states", state_names.values}, {"units", units}};
}

}  // namespace
}  // namespace vedette::table

namespace vedette::companion {

Kit table_kit() {
    return {"table", "austerlitz", table::all_questions, table::describe_units, table::sheets_for};
}

}  // namespace vedette::companion
