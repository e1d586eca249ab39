#include "bots/hex/drill.hpp"

#include <algorithm>
#include <stdexcept>

#include "bots/hex/bots.hpp"
#include "bots/hex/recruit.hpp"
#include "formats/hex.hpp"
#include "formats/read/scenario_file.hpp"

namespace vedette::test {

hex::Scenario hex_scenario(const std::string& id) {
    const Document document = read_scenario_file(id);
    Reader reader(document);
    return hex::Format::read_scenario(reader.root(), read_info(reader.root(), id));
}

Bot<hex::Rules> hex_bot(const hex::Scenario& scenario, const std::string& name) {
    const auto bots = hex::bots_for(scenario);
    return bots.at(std::ranges::find(bots, name, &Bot<hex::Rules>::name) - bots.begin());
}

hex::Action recruit_choice(const hex::Scenario& scenario, const hex::Position& position, const hex::Actions& offered) {
    Rng rng(1);
    const Side side = hex::Rules::to_act(scenario, position).value();
    const hex::Action action = hex::recruit::choose({scenario, position, side, offered}, rng);
    if (!offered.contains(action)) throw std::logic_error("not on offer: " + to_text(action));
    return action;
}

Drill::Drill(const std::string& id) : scenario(hex_scenario(id)) {
    scenario.units.clear();
    scenario.leaders.clear();
    scenario.muster.reset();
}

void Drill::unit(std::string_view at, const std::string& type, int blocks) {
    const auto& types = scenario.charts.unit_types;
    const auto index = static_cast<std::uint8_t>(std::ranges::find(types, type, &hex::UnitType::name) - types.begin());
    const int full = types.at(index).blocks;
    scenario.units.push_back(
        {type.starts_with("french") ? french : russian, index, hex::hex_named(at).value(), blocks > 0 ? blocks : full});
}

void Drill::leader(std::string_view at, Side side, bool special) {
    scenario.leaders.push_back({side, "General", hex::hex_named(at).value(), special, special});
}

void Drill::begin(Side side, std::initializer_list<hex::Card> hand) {
    scenario.first_player = side;
    position = hex::Rules::start(scenario, chance_, nullptr, offered_);
    position.hands = {};
    for (const hex::Card card : hand) position.hands[side].held.add(card);
    position.hands[enemy_of(side)].held.count[hex::Card::probe_centre] = 4;
    for (const hex::Hex at : position.unit_hexes[french] | position.unit_hexes[russian]) {
        hex::Unit& placed = position.units[position.unit_in[at]];
        placed.full = scenario.charts.unit_types[placed.type].blocks;
    }
    hex::Rules::offer(scenario, position, offered_);
}

void Drill::act(std::initializer_list<std::string_view> actions) {
    for (const std::string_view text : actions) {
        const hex::Action action = hex::action_from(text).value();
        if (!offered_.contains(action)) throw std::logic_error("refused: " + std::string(text));
        hex::Rules::apply(scenario, position, action, chance_, nullptr, offered_);
    }
}

std::string Drill::choice() const {
    Rng rng(1);
    const Side side = hex::Rules::to_act(scenario, position).value();
    return to_text(hex_bot(scenario, bot).choose({scenario, position, side, offered_}, rng));
}

std::vector<std::string> Drill::play_turn() {
    std::vector<std::string> actions;
    for (const Side side = position.turn.active; !position.ending && position.turn.active == side;) {
        actions.push_back(choice());
        act({actions.back()});
    }
    return actions;
}

}  // namespace vedette::test
