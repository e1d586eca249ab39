#include "rules/area/losses.hpp"

#include "rules/area/facing.hpp"

namespace vedette::area {
namespace {

void count_loss(Play& play, Piece unit) {
    Combat& combat = play.position.combat;
    if (combat.kind == Fight::none) return;
    const Side side = play.side_of(unit);
    Party& party = combat.parties[side == play.active() ? Role::attacker : Role::defender];
    const Pieces here = play.pieces_in(play.area_of(unit), side);
    ++party.steps_lost;
    combat.leaders_at_risk |= play.leaders(here) | Pieces{party.leader};
}

}  // namespace

void detach(Play& play, Piece piece) {
    const Piece gun = play.attached(piece) ? piece : play.gun_of(piece);
    if (gun == Piece::none) return;
    play.note(Note::detached, play.side_of(gun), rule::attachment,
              {.piece = gun, .other = play.position.counters[gun].attached_to});
    play.position.counters[gun].attached_to = Piece::none;
}

void tidy_square(Play& play, Area area) {
    if (play.position.squares.has(area) && play.only(Kind::infantry, play.pieces_in(area)).empty()) {
        play.position.squares.remove(area);
    }
}

void eliminate(Play& play, Piece unit, RuleId rule) {
    Position& position = play.position;
    count_loss(play, unit);
    unit = play.unit_of(unit);
    const Piece marker = play.other_half(unit);
    const Area area = play.area_of(unit);
    position.counters[play.gun_of(unit)].attached_to = Piece::none;
    position.counters[unit].attached_to = Piece::none;
    play.tell(PieceLost{unit, area, false, rule, play.steps_left(unit)});
    if (marker != Piece::none) position.take_off(play.scenario, marker, Status::absent);
    position.take_off(play.scenario, unit, Status::lost);
    position.counters[unit].step = play.piece(unit).track.size();
    position.routed.remove(unit);
    position.combat.closing.remove(unit);
    tidy_square(play, area);
}

bool has_room_to_regain(const Battle& battle, Piece unit) {
    const int step = battle.position.counters[unit].step;
    if (step == 0 || battle.extended(unit)) return false;
    const Step& better = battle.piece(unit).track[step - 1];
    const bool grows_long = better.is_long && battle.is(unit, Kind::infantry) && !battle.is_long(unit);
    return battle.fits(battle.area_of(unit), {static_cast<std::int16_t>(better.sp - battle.sp(unit)),
                                              static_cast<std::uint8_t>(grows_long ? 1 : 0)});
}

void regain_step(Play& play, Piece unit, RuleId rule) {
    Counter& counter = play.position.counters[unit];
    const bool was_long = play.is_long(unit);
    --counter.step;
    play.position.recount(play.scenario, counter.area);
    if (!was_long && play.is(unit, Kind::infantry)) counter.facing = best_facing(play, unit);
    play.tell(StepChanged{unit, counter.area, counter.step, true, rule});
}

void lose_headquarters(Play& play, Piece headquarters, RuleId rule) {
    play.tell(PieceLost{headquarters, play.area_of(headquarters), false, rule});
    play.position.take_off(play.scenario, headquarters, Status::lost);
    play.position.counters[headquarters].due = play.position.turn.number + 1;
}

void lose_step(Play& play, Piece unit, RuleId rule) {
    Position& position = play.position;
    const Piece whole = play.unit_of(unit);
    Counter& counter = position.counters[whole];
    if (counter.step + 1U == play.piece(whole).track.size()) return eliminate(play, unit, rule);
    count_loss(play, unit);
    ++counter.step;
    play.tell(StepChanged{whole, play.area_of(unit), counter.step, false, rule});
    position.recount(play.scenario, counter.area);
    if (play.extended(whole)) {
        position.recount(play.scenario, play.area_of(play.other_half(whole)));
        position.combat.closing.add(whole);
    }
    if (!play.is_long(whole)) detach(play, whole);
}

}  // namespace vedette::area
