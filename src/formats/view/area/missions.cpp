// What a side's generals have been told, and how they stand with it.
#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/view/area/parts.hpp"
#include "rules/area/activation.hpp"
#include "rules/area/command.hpp"
#include "rules/area/delegation.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/marching.hpp"

namespace vedette::area {
namespace {

constexpr Table<Task, const char*, 5> intentions{{"", "{} means to take {} and keep it.", "{} means to hold {}.",
                                                  "{} means to wait at {}, out of the fight.",
                                                  "{} means to break off and get to {}."}};

std::string progress_of(const Phrases& say, const Pieces& pieces, const std::vector<Area>& way) {
    const Piece main = main_body(say, pieces);
    const Counter& counter = say.position.counters[main];
    const Side side = say.side_of(main);
    if (counter.status == Status::absent && counter.due > 0)
        return fmt::format("It is due at {} at {}.", say.place(counter.entry), say.time_of(counter.due));
    if (say.held(main)) return "It is held in reserve, and may not move yet.";
    if (way.empty()) return "It has no way there.";
    std::string text =
        way.size() == 1 ? "It is there" : "It is " + counted(static_cast<int>(way.size()) - 1, "area") + " off";
    const auto barred = std::ranges::find_if(way, [&](Area area) { return say.enemy_areas(side).has(area); });
    if (barred != way.end())
        return text + (*barred == way.back() ? ", and the enemy is there."
                                             : ", with the enemy in the way at " + say.place(*barred) + ".");
    const bool engaged = say.areas_of(pieces).any([&](Area area) { return touches_enemy(say, area, side); });
    return text + (engaged ? ", in contact with the enemy." : ".");
}

void add_mission(const Phrases& say, const Action& command, const Mission& mission, JsonList& missions) {
    if (mission.task == Task::none) return;
    const Pieces members = members_of(say, command);
    const Pieces pieces = delegated(say, members).where([&](Piece id) {
        const Delegation& given = say.position.delegation;
        if (given.divisions[division_of(say, id)].task != Task::none) return command.division != Division::none;
        const Formation own = acts_with(say, id);
        const bool corps_has_its_own =
            say.scenario.formations[command.formation].corps.has(own) && given.formations[own].task != Task::none;
        return command.division == Division::none && !corps_has_its_own;
    });
    if (members.empty()) return;
    const std::vector<Area> way = way_of(say, pieces.empty() ? members : pieces, mission.place);
    const Side side = say.side_of(members.first());
    const Piece leader = command.formation != Formation::none && command.formation == say.hq_formation(side)
                             ? command_of(say, side).commander
                             : say.position.leader_of[command.formation];
    const std::string general = members.has(leader) ? say.name(leader) : "Its general";
    const std::string progress = pieces.empty() ? "None of it is in his hands now." : progress_of(say, pieces, way);
    missions.add(
        {{"group", say.scenario.formations[command.formation].name + say.scenario.divisions[command.division].name},
         {"label", say.group(command)},
         {"side", say.info.sides[side]},
         {"task", task_names[mission.task]},
         {"place", say.id(mission.place)},
         {"pieces", say.ids(pieces)},
         {"overruled", say.ids(members & say.position.delegation.overruled)},
         {"way", list_of(way, [&](Area area) { return say.id(area); })},
         {"intention", fmt::format(fmt::runtime(intentions[mission.task]), general, say.place(mission.place))},
         {"progress", progress}});
}

}  // namespace

JsonList missions_json(const Phrases& say) {
    const Delegation& delegation = say.position.delegation;
    JsonList missions;
    for (const Formation id : say.scenario.formations.ids())
        add_mission(say, {.formation = id}, delegation.formations[id], missions);
    for (const Division id : say.scenario.divisions.ids())
        add_mission(say, {.division = id}, delegation.divisions[id], missions);
    return missions;
}

}  // namespace vedette::area
