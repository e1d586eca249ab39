#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/hex.hpp"
#include "formats/view/hex/phrases.hpp"

namespace vedette::hex {
namespace {

Hex hex_in(const Edit& edit) {
    const Hex hex = edit.place.size() == 1 ? hex_named(edit.place[0]).value_or(Hex::off) : Hex::off;
    require(hex != Hex::off || edit.place.empty(), "Name one hex of the board, such as f7");
    return hex;
}

std::string edited_unit(Play& play, const Phrases& say, UnitId id, const Edit& edit) {
    const Hex from = play.unit(id).hex;
    const bool needless_place = edit.change == Change::restore && from != Hex::off && !edit.place.empty();
    const Hex to = needless_place ? from : hex_in(edit);
    const std::string name = from == Hex::off ? say.name(id) : say.name(id, from);
    const LeaderId leader = from == Hex::off ? LeaderId::none : play.position.leader_in[from];
    refuse_if(edit_unit(play, id, edit.change, to), name);
    if (from == Hex::off)
        return fmt::format("brings back {}, with {}", say.name(id, to), counted(play.unit(id).blocks, "block"));
    if (play.unit(id).hex == Hex::off) return "removes " + name;
    if (edit.change != Change::move) {
        return fmt::format("{} {} to {}", edit.change == Change::weaken ? "weakens" : "restores", name,
                           counted(play.unit(id).blocks, "block"));
    }
    const bool led = leader != LeaderId::none && play.leader(leader).hex == to;
    return fmt::format("moves {}{} to {}", name, led ? ", with " + say.name(leader) + "," : "", say.place(to));
}

std::string edited_leader(Play& play, const Phrases& say, LeaderId id, const Edit& edit) {
    const Hex to = hex_in(edit);
    refuse_if(edit_leader(play, id, edit.change, to), say.name(id));
    return to == Hex::off ? "removes " + say.name(id) : fmt::format("places {} at {}", say.name(id), say.place(to));
}

}  // namespace

Editable Format::editable(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    const auto at = [](Hex hex) { return hex == Hex::off ? "" : name_of(hex); };
    Editable all{"A hex, such as f7", "Banners"};
    for (const auto id : first_ids<UnitId>(say.position.unit_count)) {
        const Unit& unit = say.unit(id);
        all.add(id_of(id), info.sides[unit.side], say.name(id), at(unit.hex), counted(unit.blocks, "block"));
    }
    for (const auto id : first_ids<LeaderId>(say.position.leader_count))
        all.add(id_of(id), info.sides[say.leader(id).side], say.name(id), at(say.leader(id).hex), "");
    return all;
}

std::string Format::edit(const Scenario& scenario, const ScenarioInfo& info, Position& position, const Edit& edit) {
    require(!in_combat(position), not_in_combat);
    Chance unused(Key{});
    Play play(scenario, position, unused, nullptr);
    const Phrases say{play, info};
    if (edit.change == Change::score) {
        refuse_if(award_banners(play, edit.side, whole_points(edit)), say.army(edit.side));
        return award_words(say.army(edit.side), edit.points, "banner");
    }
    std::vector<std::string> names;
    // Leaders first, since l1 is a hex too.
    for (const auto id : first_ids<LeaderId>(position.leader_count)) {
        if (names.emplace_back(id_of(id)) == edit.unit) return edited_leader(play, say, id, edit);
    }
    for (const auto id : first_ids<UnitId>(position.unit_count)) {
        const Hex hex = play.unit(id).hex;
        const bool there = hex != Hex::off && name_of(hex) == edit.unit;
        if (names.emplace_back(id_of(id)) == edit.unit || there) return edited_unit(play, say, id, edit);
    }
    refuse_name("unit", edit.unit, names);
}

}  // namespace vedette::hex
