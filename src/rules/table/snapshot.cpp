#include "rules/table/snapshot.hpp"

namespace vedette::table {

bool Snapshot::retake(const Battle& battle) {
    const Position& position = battle.position;
    const Staff& staff = battle.staff(battle.active());
    Units in_melee;
    for (const Clash& contact : position.contacts) in_melee |= Units{contact.unit, contact.target};
    const Setting now{.on_table = position.on_table,
                      .seen = staff.seen,
                      .routing = position.routing,
                      .unformed = position.unformed,
                      .moved = position.turn.moved,
                      .doubled_last_turn = position.doubled_last_turn,
                      .in_melee = in_melee,
                      .broken = position.broken,
                      .freed = position.freed,
                      .holders = staff.believed_holder,
                      .scenario = battle.scenario.serial,
                      .turn = position.turn.number,
                      .side = battle.active(),
                      .mist_lifted = position.mist_lifted};
    const auto is_as_it_was = [&](UnitId id) {
        return units_[id].stand == battle.stand(id) && units_[id].halted_until == battle.unit(id).halted_until;
    };
    if (now == setting_ && now.on_table.all(is_as_it_was)) return false;
    setting_ = now;
    for (const UnitId id : now.on_table) units_[id] = battle.unit(id);
    return true;
}

}  // namespace vedette::table
