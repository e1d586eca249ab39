#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/area.hpp"
#include "formats/view/area/phrases.hpp"

namespace vedette::area {
namespace {

Area area_in(const Battle& battle, const Edit& edit) {
    if (edit.place.empty()) return Area::none;
    require(edit.place.size() == 1, "Name one area, by its number");
    std::vector<std::string> names;
    for (const Area area : battle.map().areas.ids()) {
        if (lower_case(names.emplace_back(battle.ground(area).name)) == edit.place[0]) return area;
    }
    refuse_name("area", edit.place[0], names);
}

std::string edited_piece(Play& play, const Phrases& say, Piece id, const Edit& edit) {
    const std::string name = say.name(id);
    const Area from = play.area_of(id);
    const bool was_lost = !play.position.on_map.has(id);
    const Area to = edit.change == Change::restore && !was_lost && !edit.place.empty() ? from : area_in(play, edit);
    refuse_if(edit_piece(play, id, edit.change, to), name);
    if (edit.change == Change::move) return fmt::format("moves {} from {} to {}", name, say.place(from), say.place(to));
    if (!play.position.on_map.has(id)) return "removes " + name;
    const std::string step = step_text(play.step_of(id));
    if (was_lost) return fmt::format("brings back {} at {}, as {}", name, say.place(to), step);
    return fmt::format("{} {} to {}", edit.change == Change::weaken ? "weakens" : "restores", name, step);
}

}  // namespace

Editable Format::editable(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    Editable all{"An area's number, as the map shows it", "Points"};
    for (const Piece id : editable_pieces(say)) {
        const bool present = say.position.on_map.has(id);
        all.add(say.piece(id).name, info.sides[say.side_of(id)], say.name(id), present ? say.id(say.area_of(id)) : "",
                present && scenario.combat_units.has(id) ? step_text(say.step_of(id)) : "");
    }
    return all;
}

std::string Format::edit(const Scenario& scenario, const ScenarioInfo& info, Position& position, const Edit& edit) {
    require(!in_combat(position), not_in_combat);
    Chance unused(Key{});
    Play play(scenario, position, unused, nullptr);
    const Phrases say{play, info};
    if (edit.change == Change::score) {
        refuse_if(award_points(position, edit.side, edit.points));
        return award_words(say.army(edit.side), edit.points, "point");
    }
    std::vector<std::string> names;
    for (const Piece id : editable_pieces(play)) {
        if (names.emplace_back(play.piece(id).name) == edit.unit) return edited_piece(play, say, id, edit);
    }
    refuse_name("unit in play called", edit.unit, names);
}

}  // namespace vedette::area
