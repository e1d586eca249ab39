#include "rules/table/losses.hpp"

#include "rules/table/morale.hpp"

namespace vedette::table {

bool lose_figures(Play& play, UnitId id, int figures, Wound wound, RuleId rule) {
    Unit& unit = play.position.units[id];
    figures = std::min<int>(figures, unit.figures);
    if (figures == 0) return play.position.on_table.has(id);
    unit.figures -= figures;
    unit.fresh += figures;
    if (wound == Wound::combat) play.position.turn.hurt.add(id);
    if (wound != Wound::ice) play.position.turn.bled.add(id);
    play.tell(FiguresLost{id, figures, unit.figures, rule}, play.witnesses(id));
    if (unit.figures >= play.fewest_figures(id)) return true;
    destroy(play, id, Note::destroyed, rule::destroyed);
    return false;
}

void destroy(Play& play, UnitId id, Note why, RuleId rule) {
    shake_friends(play, id);
    const Side side = play.side_of(id);
    play.tell(Noted{why, side, rule, {.unit = id}}, play.witnesses(id));
    // Out of sight, the cause would tell the enemy where it was.
    if (!play.foes(enemy_of(side)).has(id))
        play.tell(Noted{Note::reported_lost, side, rule::sight, {.unit = id}}, Audience::all_but(side));
    play.position.take_off(id, Status::destroyed);
}

void leave_table(Play& play, UnitId id, Status how) {
    const auto figures = play.unit(id).figures;
    play.position.take_off(id, how);
    if (play.scenario.victory.authored) play.position.units[id].figures = figures;
}

void shake_friends(Play& play, UnitId id) {
    const bool elite = play.set_up(id).quality == Class::elite;
    const Units near =
        play.within(play.patch(id), play.charts().morale.panic_within, play.friends(play.side_of(id)) - Units{id});
    play.position.shaken |=
        near.where([&](UnitId other) { return elite || play.set_up(other).quality != Class::elite; });
}

}  // namespace vedette::table
