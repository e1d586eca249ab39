#include "rules/table/position.hpp"

namespace vedette::table {

void Place::move_to(const Stand& to) {
    hundredths = {static_cast<std::int32_t>(nearest_whole(to.pose.at.x * 100)),
                  static_cast<std::int32_t>(nearest_whole(to.pose.at.y * 100))};
    facing = static_cast<std::uint16_t>(to.pose.facing);
    formation = to.formation;
    area = to.area;
}

void Position::put(const Scenario& scenario, UnitId id, const Stand& stand, Status status) {
    const Shape shape = footprint(scenario, id, stand);
    units[id].stand = stand;
    units[id].status = status;
    status == Status::on_table ? on_table.add(id) : on_table.remove(id);
    boxes[id] = Box::around(shape);
    strips.put(scenario.ground, id, boxes[id]);
    shifted.add(id);
    levels[id] = scenario.ground.level_at(centre_of(shape));
}

void Position::take_off(UnitId id, Status status) {
    units[id] = {.status = status};
    strips.remove(id);
    boxes[id] = {};
    levels[id] = 0;
    for (Units* set : {&on_table, &unformed, &routing, &shaken, &shifted}) set->remove(id);
    contacts.erase_if([&](const Clash& contact) { return contact.unit == id || contact.target == id; });
}

}  // namespace vedette::table
