#include "bots/area/drill.hpp"

#include <stdexcept>

#include "bots/area/bots.hpp"
#include "bots/area/recruit.hpp"
#include "formats/area.hpp"
#include "formats/read/scenario_file.hpp"
#include "rules/area/facing.hpp"

namespace vedette::area::drills {

Scenario built_in(const std::string& id) {
    const Document document = vedette::read_scenario_file(id);
    Reader reader(document);
    return Format::read_scenario(reader.root(), read_info(reader.root(), id));
}

Action recruit_choice(const Scenario& scenario, const recruit::Atlas& atlas, const Position& position,
                      const Actions& offered) {
    const Action action =
        recruit::choose(atlas, {scenario, position, Rules::to_act(scenario, position).value(), offered});
    if (!offered.contains(action)) throw std::logic_error("not on offer: " + to_text(scenario, action));
    return action;
}

Drill::Drill(const std::string& id) : scenario(built_in(id)), position(Rules::set_up(scenario)) {
    scenario.series.all_in_command = true;
    for (const Piece each : scenario.pieces.ids()) {
        position.take_off(scenario, each, Status::absent);
        position.counters[each] = {.formation = position.counters[each].formation};
    }
    position.overstacked = {};
}

Piece Drill::piece(std::string_view name) const {
    const Piece id = scenario.pieces.named(name);
    if (id == Piece::none) throw std::logic_error("no such piece: " + std::string(name));
    return id;
}

Area Drill::area(std::string_view name) const {
    return scenario.map.areas.named(name);
}

std::string Drill::where(std::string_view name) const {
    return scenario.map.areas[position.counters[piece(name)].area].name;
}

void Drill::put(std::string_view area, std::initializer_list<std::string_view> pieces) {
    for (const std::string_view name : pieces) position.put(scenario, piece(name), this->area(area));
}

void Drill::wear_down(std::string_view unit) {
    position.counters[piece(unit)].step = scenario.pieces[piece(unit)].track.size() - 1;
}

void Drill::activate(std::string_view force) {
    const Battle battle{scenario, position};
    for (const Piece id : battle.longs(position.on_map)) {
        if (position.counters[id].facing == Area::none) position.counters[id].facing = best_facing(battle, id);
    }
    const std::string text = "activate " + std::string(force);
    const Action action = action_from(scenario, text).value();
    const bool stack = action.formation == Formation::none;
    position.turn.active =
        stack ? battle.side_of(position.first_in[action.from]) : scenario.formations[action.formation].side;
    position.turn.scope = stack ? Scope::stack : Scope::formation;
    position.turn.activations = 1;
    position.pending.push_back(BeginTurn{});
    position.pending.push_back(EndTurn{});
    position.pending.push_back(ChooseForce{});
    Rules::offer(scenario, position, offered_);
    act({text});
}

void Drill::act(std::initializer_list<std::string_view> actions, const std::vector<int>& dice) {
    for (const std::string_view& text : actions) {
        const Action action = action_from(scenario, text).value();
        if (!offered_.contains(action)) throw std::logic_error("refused: " + std::string(text));
        Chance typed(Key{});
        typed.supply(dice);
        const bool is_typed = !dice.empty() && &text == actions.end() - 1;
        Rules::apply(scenario, position, action, is_typed ? typed : chance_, nullptr, offered_);
    }
}

std::string Drill::choice() const {
    const auto bots = bots_for(scenario);
    Rng rng(1);
    const Situation<Rules> situation(scenario, position, Rules::to_act(scenario, position).value(), offered_, effort);
    return to_text(scenario, std::ranges::find(bots, bot, &Bot<Rules>::name)->choose(situation, rng));
}

std::vector<std::string> Drill::play_until(Verb verb) {
    std::vector<std::string> actions;
    for (const Pieces force = position.force.pieces; !position.ending && position.force.pieces == force;) {
        const std::string text = choice();
        if (action_from(scenario, text).value().verb == verb) break;
        actions.push_back(text);
        act({text});
    }
    return actions;
}

}  // namespace vedette::area::drills
