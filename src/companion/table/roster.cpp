#include "companion/table/roster.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "companion/question.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/read/entries.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/rules.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table {

UnitRoster::UnitRoster(const Scenario& scenario, const std::string& text) : scenario_(scenario) {
    for (const std::string& entry : companion::parts_of(lower_case(text), ",")) {
        const std::vector<std::string> parts = companion::parts_of(entry, ":");
        if (parts.size() < 2 || parts.size() > 3)
            throw BadName("each entry of the roster is UNIT:FIGURES or UNIT:FIGURES:STATE, with commas between");
        const UnitId id = scenario.units.named(parts[0]);
        if (id == UnitId::none) companion::refuse_name("unit", parts[0], names_in(scenario.units));
        const auto state = parts.size() == 2 ? State::steady : key_named(state_names, parts[2]);
        if (!state) companion::refuse_name("state", parts[2], {state_names.values.begin(), state_names.values.end()});
        const int figures = companion::whole_in(parts[1], 0, scenario.units[id].figures, "the figures of " + parts[0]);
        if (!noted_.emplace(id, Condition{figures, *state}).second) throw BadName(parts[0] + " is in the roster twice");
    }
}

Condition UnitRoster::of(UnitId id) const {
    return noted_.contains(id) ? noted_.at(id) : Condition{scenario_.units[id].figures};
}

std::string UnitRoster::text() const {
    std::vector<std::string> entries;
    for (const auto& [id, condition] : noted_) {
        if (condition == Condition{scenario_.units[id].figures}) continue;
        entries.push_back(
            fmt::format("{}:{}:{}", scenario_.units[id].name, condition.figures, state_names[condition.state]));
    }
    return fmt::format("{}", fmt::join(entries, ","));
}

Position UnitRoster::position() const {
    Position position = Rules::set_up(scenario_);
    Chance unused(Key{});
    Play play(scenario_, position, unused, nullptr);
    for (const UnitId id : scenario_.units.ids()) {
        if (!position.on_table.has(id)) position.put(scenario_, id, position.units[id].stand);
        impose(play, id, of(id));
    }
    break_divisions(play);
    return position;
}

void impose(Play& play, UnitId id, Condition condition) {
    Position& position = play.position;
    const State state = condition.state;
    if (state == State::destroyed) return position.take_off(id, Status::destroyed);
    if (state == State::gone) {
        return position.take_off(
            id, play.scenario.armies[play.side_of(id)].exits.empty() ? Status::withdrawn : Status::exited);
    }
    position.units[id].figures = play.set_up(id).figures;
    if (!lose_figures(play, id, play.set_up(id).figures - condition.figures, Wound::ice, rule::destroyed)) return;
    position.units[id].fresh = 0;
    if (state == State::unformed || state >= State::retreating) position.unformed.add(id);
    if (state == State::halted || state == State::retreating) play.halt(id);
    if (state == State::routing) position.routing.add(id);
}

Condition condition_of(const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    if (!battle.position.on_table.has(id))
        return {0, unit.status == Status::destroyed ? State::destroyed : State::gone};
    if (battle.routing(id)) return {unit.figures, State::routing};
    if (unit.halted_until >= battle.position.turn.number)
        return {unit.figures, battle.unformed(id) ? State::retreating : State::halted};
    return {unit.figures, battle.unformed(id) ? State::unformed : State::steady};
}

}  // namespace vedette::table
