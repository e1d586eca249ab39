#pragma once

#include <vector>

#include "core/play.hpp"
#include "rules/hex/events.hpp"
#include "rules/hex/position.hpp"
#include "rules/hex/rule_ids.hpp"
#include "rules/hex/scenario.hpp"

namespace vedette::hex {

/// A position with its scenario, to ask questions of.
struct Battle {
    const Scenario& scenario;
    const Position& position;

    [[nodiscard]] bool over() const { return position.ending.has_value(); }
    [[nodiscard]] Side active() const { return position.turn.active; }
    [[nodiscard]] Edge edge(Side side) const { return scenario.armies[side].edge; }

    /// The edge towards which that side's piece retreats from there.
    [[nodiscard]] Edge rear_edge(Side side, Hex from) const {
        const bool turns_about = scenario.armies[side].flags == Flags::nearer_edge;
        return turns_about && 2 * rows_from(edge(side), from) > board_rows ? opposite(edge(side)) : edge(side);
    }
    /// A full hand, with the cards that its squares hold.
    [[nodiscard]] int hand_size(Side side) const { return scenario.armies[side].hand + position.hand_change[side]; }
    [[nodiscard]] const CardType& card(Card id) const { return scenario.cards[id]; }
    /// What the card played acts as.
    [[nodiscard]] const CardType& card_in_force() const { return card(position.turn.acts_as); }

    [[nodiscard]] const Map& map() const {
        return position.bridge_down && scenario.demolition ? scenario.demolition->map : scenario.map;
    }
    [[nodiscard]] const Terrain& terrain(Hex hex) const { return scenario.charts.terrain[map().terrain[hex]]; }
    /// The bridge, if a unit of this side would bring it down by entering it.
    [[nodiscard]] HexSet bridge_to_seize(Side side) const {
        const auto& demolition = scenario.demolition;
        const bool stands = demolition && !position.bridge_down && demolition->side != side;
        return stands ? HexSet::of(demolition->bridge) : HexSet();
    }

    [[nodiscard]] const Unit& unit(UnitId id) const { return position.units[id]; }
    [[nodiscard]] const Unit& unit_in(Hex hex) const { return unit(position.unit_in[hex]); }
    [[nodiscard]] const UnitType& type(const Unit& unit) const { return scenario.charts.unit_types[unit.type]; }
    [[nodiscard]] bool is(const Unit& unit, Arm arm) const { return type(unit).arm == arm; }
    [[nodiscard]] const Leader& leader(LeaderId id) const { return position.leaders[id]; }
    [[nodiscard]] const Leader& leader_in(Hex hex) const { return leader(position.leader_in[hex]); }
    [[nodiscard]] const LeaderSetUp& set_up(LeaderId id) const {
        return scenario.leaders[static_cast<std::size_t>(id) - 1];
    }
    /// The number by which goals know a unit that is on the board.
    [[nodiscard]] goals::Piece number_of(const Unit& unit) const { return piece_of(position.unit_in[unit.hex]); }
    /// His death loses the game.
    [[nodiscard]] bool is_vital(LeaderId id) const { return scenario.stakes.fatal.has(piece_of(id)); }
    [[nodiscard]] bool has_unit(Hex hex) const { return position.unit_in[hex] != UnitId::none; }
    [[nodiscard]] bool has_leader(Hex hex) const { return position.leader_in[hex] != LeaderId::none; }
    [[nodiscard]] bool has_free_leader(Hex hex) const {
        return has_leader(hex) && set_up(position.leader_in[hex]).free_order;
    }

    [[nodiscard]] HexSet units(Side side) const { return position.unit_hexes[side]; }
    [[nodiscard]] HexSet all_units() const { return units(Side::first) | units(Side::second); }
    [[nodiscard]] HexSet leaders(Side side) const { return position.leader_hexes[side]; }
    [[nodiscard]] HexSet lone_leaders(Side side) const { return leaders(side) - units(side); }
    [[nodiscard]] HexSet pieces(Side side) const { return units(side) | leaders(side); }
    [[nodiscard]] HexSet all_pieces() const { return pieces(Side::first) | pieces(Side::second); }
    [[nodiscard]] bool touches_enemy(const Unit& unit) const {
        return neighbours[unit.hex].meets(units(enemy_of(unit.side)));
    }
    /// Hexes that the unit's arm may enter, and that hold no unit and no enemy leader.
    [[nodiscard]] HexSet room_for(const Unit& unit) const {
        return map().open_to(type(unit).arm) - all_units() - leaders(enemy_of(unit.side));
    }

    /// The card whose bonuses and limits apply to the unit this turn, or else one that has neither.
    [[nodiscard]] const CardType& card_on(const Unit& unit) const {
        return card(unit.turn.order == Order::card && !position.turn.single_order ? position.turn.acts_as : Card::none);
    }
};

/// Dice as they fell. `faces` is filled only when there is someone to tell.
struct Thrown {
    FaceCounts count;
    std::vector<Face> faces;
};

/// A battle while an action is being applied to it.
struct Play : BasicPlay<Battle, Scenario, Position, Event> {
    using BasicPlay::BasicPlay;

    /// What each side's latest banner was for.
    PerSide<Feat> last_feat;

    /// Pushes a decision that comes round again, with a look at the author's own rules before it.
    template <class Decision>
    void come_back_to(const Decision& decision) const {
        then(decision);
        if (scenario.victory.authored) then(FireTriggers{});
    }

    /// Adds to the dice already thrown.
    void roll(int dice, Side roller, RuleId rule, Thrown& thrown) const {
        for (int die = 0; die < dice; ++die) {
            const Face face = battle_die[chance.roll(battle_die.size(), roller, rule) - 1];
            ++thrown.count[face];
            if (telling()) thrown.faces.push_back(face);
        }
    }
    [[nodiscard]] Thrown roll(int dice, Side roller, RuleId rule) const {
        Thrown thrown;
        roll(dice, roller, rule, thrown);
        return thrown;
    }
};

}  // namespace vedette::hex
