#include "rules/table/scenario.hpp"

namespace vedette::table {

void Scenario::muster() {
    for (const UnitId id : units.ids()) {
        units_of[units[id].side].add(id);
        of_arm[type_of(id).arm].add(id);
    }
    for (const LeaderId id : leaders.ids()) leaders_of[leaders[id].side].add(id);
    for (const DivisionId id : divisions.ids()) divisions_of[divisions[id].side].add(id);
}

}  // namespace vedette::table
