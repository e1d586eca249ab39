#include "formats/view/table/parts.hpp"

#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/view/working.hpp"

namespace vedette::table {

std::string Phrases::names(const Units& units) const {
    const DivisionSetUp& division = scenario.divisions[set_up(units.first()).division];
    if (units.size() > 1 && (units - division.units).empty()) {
        return units == division.units ? division.label : fmt::format("{} units of {}", units.size(), division.label);
    }
    if (units.size() > 3) return fmt::format("{} units", units.size());
    std::vector<std::string> all;
    for (const UnitId unit : units) all.push_back(name(unit));
    return listed(all);
}

std::string Phrases::place(Point point) const {
    constexpr int letters = 26;
    const auto board_of = [&](double inches, double side) {
        return static_cast<int>(std::clamp(inches, 0.0, side - slack) / ground().board);
    };
    const std::string board =
        fmt::format("{}{}", static_cast<char>('A' + (board_of(point.x, ground().width) % letters)),
                    1 + board_of(point.y, ground().depth));
    double least = 12;
    std::string_view landmark;
    const auto consider = [&](Point at, std::string_view label) {
        if (distance(at, point) >= least) return;
        least = distance(at, point);
        landmark = label;
    };
    for (const ObjectiveId objective : scenario.objectives.ids())
        consider(scenario.objectives[objective].at, scenario.objectives[objective].label);
    for (const AreaId area : ground().areas.ids())
        consider(centre_of(ground().areas[area].shape), ground().areas[area].label);
    return landmark.empty() ? "board " + board : fmt::format("{} ({})", landmark, board);
}

std::string Phrases::time_of(int turn) const {
    const int minute = scenario.first_minute + ((turn - 1) * scenario.minutes_per_turn);
    return fmt::format("{:02}:{:02}", minute / 60 % 24, minute % 60);
}

std::vector<std::string> Phrases::ids(const Units& units) const {
    std::vector<std::string> all;
    for (const UnitId unit : units) all.push_back(id(unit));
    return all;
}

JsonObject Phrases::stand_json(UnitId unit, const Stand& stand) const {
    return {{"id", id(unit)},
            {"at", coordinates(stand.pose.at)},
            {"facing", stand.pose.facing},
            {"formation", formation_names[stand.formation]},
            {"outline", points_json(footprint(scenario, unit, stand))}};
}

JsonList Phrases::slots_json(const Slots& slots) const {
    return list_of(slots, [&](const Slot& slot) { return stand_json(slot.unit, slot.stand); });
}

JsonList Phrases::legs_json(std::span<const Leg> legs) const {
    const auto to_hundredths = [](double value) { return std::round(value * 100) / 100; };
    JsonList list;
    for (const Leg& leg : legs) {
        list.add(stand_json(leg.unit, leg.to)
                     .add("path", points_json(leg.path))
                     .add("inches", to_hundredths(leg.inches))
                     .add("cost", to_hundredths(leg.cost)));
    }
    return list;
}

JsonList shot_working(const Shot& shot) {
    return {Working("Dice", shot.dice), Working("Each needs", shot.needs)};
}

}  // namespace vedette::table
