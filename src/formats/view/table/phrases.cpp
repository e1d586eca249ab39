#include "formats/view/table/phrases.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/names.hpp"
#include "formats/view/table/ground_view.hpp"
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

void Phrases::write_stand(JsonWriter& out, UnitId unit, const Stand& stand) const {
    out.member("id", id(unit));
    out.member("at", coordinates(stand.pose.at));
    out.member("facing", stand.pose.facing);
    out.member("formation", formation_names[stand.formation]);
    write_points(out, "outline", footprint(scenario, unit, stand));
}

void Phrases::write_slots(JsonWriter& out, const Slots& slots) const {
    out.list("slots", [&] {
        for (const Slot& slot : slots) out.value([&] { write_stand(out, slot.unit, slot.stand); });
    });
}

void Phrases::write_legs(JsonWriter& out, std::string_view name, std::span<const Leg> legs) const {
    const auto to_hundredths = [](double value) { return std::round(value * 100) / 100; };
    out.list(name, [&] {
        for (const Leg& leg : legs) {
            out.value([&] {
                write_stand(out, leg.unit, leg.to);
                write_points(out, "path", leg.path);
                out.member("inches", to_hundredths(leg.inches));
                out.member("cost", to_hundredths(leg.cost));
            });
        }
    });
}

Json Phrases::stand_json(UnitId unit, const Stand& stand) const {
    return JsonWriter::json_of([&](JsonWriter& out) { write_stand(out, unit, stand); });
}

Json Phrases::slots_json(const Slots& slots) const {
    return std::move(JsonWriter::json_of([&](JsonWriter& out) { write_slots(out, slots); }).front());
}

Json Phrases::legs_json(std::span<const Leg> legs) const {
    return std::move(JsonWriter::json_of([&](JsonWriter& out) { write_legs(out, "legs", legs); }).front());
}

Json shot_working(const Shot& shot) {
    return Json::array({working_json("Dice", shot.dice), working_json("Each needs", shot.needs)});
}

}  // namespace vedette::table
