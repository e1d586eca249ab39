#include "rules/table/scenario.hpp"

#include "core/serial.hpp"

namespace vedette::table {

void Scenario::muster() {
    serial = next_serial();
    for (const UnitId id : units.ids()) {
        units_of[units[id].side].add(id);
        of_arm[type_of(id).arm].add(id);
    }
    for (const LeaderId id : leaders.ids()) leaders_of[leaders[id].side].add(id);
    for (const DivisionId id : divisions.ids()) divisions_of[divisions[id].side].add(id);
}

void Scenario::survey_goals() {
    // In points.
    constexpr goals::Scale scale{.win = 12, .piece = 1, .strength = 0.06};
    // The enemy may take another of the places, and so spoil a denial without this one.
    constexpr double denial_share = 0.75;
    stakes = goals::stakes_of(victory, scale);
    for (const goals::Ground& at : stakes.grounds) {
        const double worth = std::max({0.0, at.worth[Side::first], at.worth[Side::second]});
        const int places = at.places.size();
        const double share =
            at.denial ? denial_share * worth / places : worth / std::min(places, at.needs.value_or(places));
        for (const goals::Place place : at.places) objective_stakes[static_cast<ObjectiveId>(place)] += share;
    }
}

}  // namespace vedette::table
