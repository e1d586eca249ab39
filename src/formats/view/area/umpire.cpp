// The umpire's edits on areas. The score follows from the steps that are missing, however they were lost.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/words.hpp"
#include "formats/area.hpp"
#include "formats/view/area/phrases.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/losses.hpp"

namespace vedette::area {
namespace {

bool in_combat(const Position& position) {
    return std::ranges::any_of(position.pending,
                               [](const Pending& next) { return std::holds_alternative<EndCombat>(next); });
}

/// Every piece on the map but the markers of extended lines, and the units that have been lost.
Pieces editable_pieces(const Battle& battle) {
    const Pieces lost = battle.scenario.combat_units.where(
        [&](Piece id) { return battle.position.counters[id].status == Status::lost; });
    return (battle.position.on_map | lost) - battle.scenario.markers;
}

Area area_in(const Battle& battle, const Edit& edit) {
    require(edit.place.size() == 1, "Name one area, by its number");
    std::vector<std::string> names;
    for (const Area area : battle.map().areas.ids()) {
        if (lower_case(names.emplace_back(battle.ground(area).name)) == edit.place[0]) return area;
    }
    refuse_name("area", edit.place[0], names);
}

void set_down(Play& play, Piece id, Area to) {
    Position& position = play.position;
    const Side side = play.side_of(id);
    const Area from = play.area_of(id);
    require(!position.present[enemy_of(side)].has(to), "The enemy is in that area");
    if (play.attached(id)) detach(play, id);
    const Piece gun = position.on_map.has(id) ? play.gun_of(id) : Piece::none;
    for (const Piece moved : {id, gun}) {
        if (moved == Piece::none) continue;
        position.put(play.scenario, moved, to);
        // What it was to fire at may be out of its reach now.
        position.counters[moved].target = Area::none;
        position.counters[moved].shelling = Crossing::none;
    }
    tidy_square(play, from);
    if (!play.scenario.combat_units.has(id)) return;
    position.control[side].add(to);
    position.control[enemy_of(side)].remove(to);
    if (play.is_long(id)) position.counters[id].facing = best_facing(play, id);
}

std::string restore(Play& play, const Phrases& say, Piece id, const Edit& edit) {
    Counter& counter = play.position.counters[id];
    require(counter.step > 0, say.name(id) + " is at full strength");
    --counter.step;
    if (counter.status == Status::lost) {
        set_down(play, id, area_in(play, edit));
        return fmt::format("brings back {} at {}, as {}", say.name(id), say.place(counter.area),
                           step_text(play.step_of(id)));
    }
    require(edit.place.empty(), say.name(id) + " is on the map, and needs no place");
    play.position.recount(play.scenario, counter.area);
    if (play.is_long(id) && play.map().link(counter.area, counter.facing) == nullptr)
        counter.facing = best_facing(play, id);
    return fmt::format("restores {} to {}", say.name(id), step_text(play.step_of(id)));
}

std::string edit_piece(Play& play, const Phrases& say, Piece id, const Edit& edit) {
    const std::string name = say.name(id);
    require(edit.kind == Edit::Kind::restore || play.position.on_map.has(id), name + " is not on the map");
    require(edit.kind == Edit::Kind::move || play.scenario.combat_units.has(id), name + " can only be moved");
    require(edit.kind == Edit::Kind::remove || !play.extended(id), name + " must first close up its extended line");
    if (edit.kind == Edit::Kind::restore) return restore(play, say, id, edit);
    if (edit.kind == Edit::Kind::move) {
        const std::string from = say.place(play.area_of(id));
        set_down(play, id, area_in(play, edit));
        return fmt::format("moves {} from {} to {}", name, from, say.place(play.area_of(id)));
    }
    edit.kind == Edit::Kind::weaken ? lose_step(play, id, rule::victory) : eliminate(play, id, rule::victory);
    return play.position.on_map.has(id) ? fmt::format("weakens {} to {}", name, step_text(play.step_of(id)))
                                        : "removes " + name;
}

}  // namespace

Json Format::editable(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    Json units = Json::array();
    for (const Piece id : editable_pieces(say)) {
        const bool present = say.position.on_map.has(id);
        units.push_back(editable_unit(say.piece(id).name, info.sides[say.side_of(id)], say.name(id),
                                      present ? say.id(say.area_of(id)) : "",
                                      present && scenario.combat_units.has(id) ? step_text(say.step_of(id)) : ""));
    }
    return {{"units", units}, {"place", "An area's number, as the map shows it"}, {"points", "Points"}};
}

std::string Format::edit(const Scenario& scenario, const ScenarioInfo& info, Position& position, const Edit& edit) {
    require(!in_combat(position), not_in_combat);
    Chance unused(Key{});
    Play play(scenario, position, unused, nullptr);
    const Phrases say{play, info};
    if (edit.kind == Edit::Kind::score) {
        position.awarded += edit.side == Side::first ? edit.points : -edit.points;
        require_award(position.awarded);
        return award_words(say.army(edit.side), edit.points, "point");
    }
    std::vector<std::string> names;
    for (const Piece id : editable_pieces(play)) {
        if (names.emplace_back(play.piece(id).name) == edit.unit) return edit_piece(play, say, id, edit);
    }
    refuse_name("unit in play called", edit.unit, names);
}

void Format::after_edit(const Scenario& scenario, Position& position, Chance& chance, Events<Event>* events) {
    Play play(scenario, position, chance, events);
    Actions offered;
    decisions::offer(play, offered);
    // As when the last division that could be stalled has been removed.
    if (!play.over() && offered.empty()) position.pending.pop_back();
    decisions::settle(play, offered);
}

}  // namespace vedette::area
