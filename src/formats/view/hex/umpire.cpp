// The umpire's edits on hexes. They change pieces and banners apart: a unit that is removed scores nothing.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/hex.hpp"
#include "formats/names.hpp"
#include "formats/view/hex/phrases.hpp"
#include "rules/hex/squares.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

template <class Id>
std::vector<Id> first_ids(int count) {
    std::vector<Id> ids;
    for (int number = 1; number <= count; ++number) ids.push_back(static_cast<Id>(number));
    return ids;
}

template <class... Decisions>
bool waits_on(const Position& position) {
    return (std::holds_alternative<Decisions>(position.pending.back()) || ...);
}

bool in_combat(const Position& position) {
    return waits_on<AddGuns, React, BattleBack, TakeGround, Breakthrough, IgnoreFlags, RetreatUnit, RetreatLeader>(
        position);
}

/// As when the last unit that could be rallied has been restored.
bool nothing_left_to_decide(const Battle& battle) {
    const auto* placing = std::get_if<PlaceUnsupplied>(&battle.position.pending.back());
    if (placing != nullptr && battle.unit(placing->unit).hex == Hex::off) return true;
    Actions offered;
    decisions::offer(battle, offered);
    return offered.empty();
}

Hex hex_in(const Edit& edit) {
    const Hex hex = edit.place.size() == 1 ? hex_named(edit.place[0]).value_or(Hex::off) : Hex::off;
    require(hex != Hex::off, "Name one hex of the board, such as f7");
    return hex;
}

std::string edit_unit(Play& play, const Phrases& say, UnitId id, const Edit& edit) {
    Position& position = play.position;
    Unit& unit = position.units[id];
    if (unit.hex == Hex::off) {
        require(edit.kind == Edit::Kind::restore, say.name(id) + " is not on the board");
        position.place(id, hex_in(edit));
        unit.blocks = 1;
        unit.turn = {};
        return fmt::format("brings back {}, with 1 block", say.name(id, unit.hex));
    }
    const std::string name = say.name(id, unit.hex);
    if (edit.kind == Edit::Kind::move) {
        const Hex to = hex_in(edit);
        require(!play.has_unit(to), "There is a unit in that hex already");
        const LeaderId leader = play.has_leader(to) ? LeaderId::none : position.leader_in[unit.hex];
        position.place(id, to);
        if (leader != LeaderId::none) position.place(leader, to);
        return fmt::format("moves {}{} to {}", name, leader == LeaderId::none ? "" : ", with " + say.name(leader) + ",",
                           say.place(to));
    }
    if (edit.kind == Edit::Kind::restore) {
        require(edit.place.empty(), name + " is on the board, and needs no place");
        require(unit.blocks < unit.full, name + " is at full strength");
        return fmt::format("restores {} to {}", name, counted(++unit.blocks, "block"));
    }
    if (edit.kind == Edit::Kind::weaken && unit.blocks > 1)
        return fmt::format("weakens {} to {}", name, counted(--unit.blocks, "block"));
    unit.blocks = 0;
    position.place(id, Hex::off);
    if (unit.square) release_pledge(play, id);
    return "removes " + name;
}

std::string edit_leader(Play& play, const Phrases& say, LeaderId id, const Edit& edit) {
    const bool present = play.leader(id).hex != Hex::off;
    require(edit.kind != Edit::Kind::weaken, "A leader has no blocks to lose");
    require(present != (edit.kind == Edit::Kind::restore),
            say.name(id) + (present ? " is on the board already" : " is not on the board"));
    const Hex to = edit.kind == Edit::Kind::remove ? Hex::off : hex_in(edit);
    require(to == Hex::off || !play.has_leader(to), "There is a leader in that hex already");
    play.position.place(id, to);
    if (!present) play.position.leaders[id].turn = {};
    return to == Hex::off ? "removes " + say.name(id) : fmt::format("places {} at {}", say.name(id), say.place(to));
}

}  // namespace

Json Format::editable(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    const auto at = [](Hex hex) { return hex == Hex::off ? "" : name_of(hex); };
    Json units = Json::array();
    for (const auto id : first_ids<UnitId>(say.position.unit_count)) {
        const Unit& unit = say.unit(id);
        units.push_back(
            editable_unit(id_of(id), info.sides[unit.side], say.name(id), at(unit.hex), counted(unit.blocks, "block")));
    }
    for (const auto id : first_ids<LeaderId>(say.position.leader_count))
        units.push_back(
            editable_unit(id_of(id), info.sides[say.leader(id).side], say.name(id), at(say.leader(id).hex), ""));
    return {{"units", units}, {"place", "A hex, such as f7"}, {"points", "Banners"}};
}

std::string Format::edit(const Scenario& scenario, const ScenarioInfo& info, Position& position, const Edit& edit) {
    require(!in_combat(position), not_in_combat);
    Chance unused(Key{});
    Play play(scenario, position, unused, nullptr);
    const Phrases say{play, info};
    if (edit.kind == Edit::Kind::score) {
        require(position.banners[edit.side] + edit.points >= 0, say.army(edit.side) + " have not won so many banners");
        require_award(position.banners[edit.side] + edit.points);
        position.banners[edit.side] += whole_points(edit);
        return award_words(say.army(edit.side), edit.points, "banner");
    }
    std::vector<std::string> names;
    // Leaders first, since l1 is a hex too.
    for (const auto id : first_ids<LeaderId>(position.leader_count)) {
        if (names.emplace_back(id_of(id)) == edit.unit) return edit_leader(play, say, id, edit);
    }
    for (const auto id : first_ids<UnitId>(position.unit_count)) {
        const Hex hex = play.unit(id).hex;
        const bool there = hex != Hex::off && name_of(hex) == edit.unit;
        if (names.emplace_back(id_of(id)) == edit.unit || there) return edit_unit(play, say, id, edit);
    }
    refuse_name("unit", edit.unit, names);
}

void Format::after_edit(const Scenario& scenario, Position& position, Chance& chance, Events<Event>* events) {
    Play play(scenario, position, chance, events);
    review_ground(play);
    if (!play.over() && nothing_left_to_decide(play)) position.pending.pop_back();
    Actions offered;
    decisions::settle(play, offered);
}

}  // namespace vedette::hex
