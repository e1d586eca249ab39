#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/table.hpp"
#include "formats/view/table/phrases.hpp"

namespace vedette::table {
namespace {

Pose pose_in(const Edit& edit, int facing) {
    std::vector<double> numbers;
    for (const std::string& word : edit.place) {
        if (const auto number = real_from(word)) numbers.push_back(*number);
    }
    require(numbers.size() == edit.place.size() && (numbers.size() == 2 || numbers.size() == 3),
            "Give the centre of its front as X Y in inches, and then its facing in degrees if that changes");
    if (numbers.size() == 3) facing = normal_facing(static_cast<int>(std::lround(numbers[2])));
    return {rounded({numbers[0], numbers[1]}), facing};
}

std::string edited_unit(Play& play, const Phrases& say, UnitId id, const Edit& edit) {
    const std::string& name = say.name(id);
    const bool was_lost = !play.position.on_table.has(id);
    std::optional<Pose> to;
    if (!edit.place.empty() || (was_lost && edit.change == Change::restore))
        to = pose_in(edit, was_lost ? play.set_up(id).pose.facing : play.pose(id).facing);
    refuse_if(edit_unit(play, id, edit.change, to), name);
    if (!play.position.on_table.has(id)) return "removes " + name;
    if (!to) return (edit.change == Change::weaken ? "takes a figure from " : "gives a figure back to ") + name;
    const Point at = play.pose(id).at;
    const std::string where = fmt::format("{:g}, {:g}, at {}", at.x, at.y, say.place(at));
    if (!was_lost) return fmt::format("moves {} to {}", name, where);
    return fmt::format("brings back {} with {}, to {}", name, counted(play.unit(id).figures, "figure"), where);
}

}  // namespace

Editable Format::editable(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    Editable all{"Inches from the left edge and from the top, then the facing in degrees clockwise from up", "Points"};
    for (const UnitId id : editable_units(say)) {
        const Pose& pose = say.pose(id);
        all.add(say.id(id), info.sides[say.side_of(id)], say.name(id),
                say.position.on_table.has(id) ? fmt::format("{:g} {:g} {}", pose.at.x, pose.at.y, pose.facing) : "",
                counted(say.unit(id).figures, "figure"));
    }
    return all;
}

std::string Format::edit(const Scenario& scenario, const ScenarioInfo& info, Position& position, const Edit& edit) {
    require(!in_combat(position), not_in_combat);
    Chance unused(Key{});
    Play play(scenario, position, unused, nullptr);
    const Phrases say{play, info};
    if (edit.change == Change::score) {
        refuse_if(award_points(position, edit.side, whole_points(edit)));
        return award_words(say.army(edit.side), edit.points, "point");
    }
    std::vector<std::string> names;
    for (const UnitId id : editable_units(play)) {
        if (names.emplace_back(say.id(id)) == edit.unit) return edited_unit(play, say, id, edit);
    }
    refuse_name("unit in play called", edit.unit, names);
}

}  // namespace vedette::table
