#include "rules/hex/umpire.hpp"

#include "rules/hex/squares.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

/// As when the last unit that could be rallied has been restored.
bool nothing_left_to_decide(const Battle& battle) {
    const auto* placing = std::get_if<PlaceUnsupplied>(&battle.position.pending.back());
    if (placing != nullptr && battle.unit(placing->unit).hex == Hex::off) return true;
    Actions offered;
    decisions::offer(battle, offered);
    return offered.empty();
}

constexpr Objection needs_a_hex = "Name one hex of the board, such as f7";

}  // namespace

bool in_combat(const Position& position) {
    return decisions::is_one_of<AddGuns, React, BattleBack, TakeGround, Breakthrough, IgnoreFlags, RetreatUnit,
                                RetreatLeader>(position.pending.back());
}

Objection edit_unit(Play& play, UnitId id, Change change, Hex to) {
    Position& position = play.position;
    Unit& unit = position.units[id];
    if (unit.hex == Hex::off) {
        if (change != Change::restore) return "{} is not on the board";
        if (to == Hex::off) return needs_a_hex;
        position.place(id, to);
        if (!position.waiting.has(piece_of(id))) unit.blocks = 1;
        forget_fate(play, piece_of(id));
        unit.turn = {};
    } else if (change == Change::move) {
        if (play.has_unit(to)) return "There is a unit in that hex already";
        const LeaderId leader = play.has_leader(to) ? LeaderId::none : position.leader_in[unit.hex];
        position.place(id, to);
        if (leader != LeaderId::none) position.place(leader, to);
    } else if (change == Change::restore) {
        if (to != Hex::off) return "{} is on the board, and needs no place";
        if (unit.blocks >= unit.full) return at_full_strength;
        ++unit.blocks;
    } else if (change == Change::weaken && unit.blocks > 1) {
        --unit.blocks;
    } else {
        unit.blocks = 0;
        position.place(id, Hex::off);
        if (unit.square) release_pledge(play, id);
    }
    return nullptr;
}

Objection edit_leader(Play& play, LeaderId id, Change change, Hex to) {
    const bool present = play.leader(id).hex != Hex::off;
    if (change == Change::weaken) return "A leader has no blocks to lose";
    if (present == (change == Change::restore))
        return present ? "{} is on the board already" : "{} is not on the board";
    if (change != Change::remove && to == Hex::off) return needs_a_hex;
    if (to != Hex::off && play.has_leader(to)) return "There is a leader in that hex already";
    play.position.place(id, to);
    if (present) return nullptr;
    play.position.leaders[id].turn = {};
    forget_fate(play, piece_of(id));
    return nullptr;
}

Objection award_banners(Play& play, Side side, int banners) {
    const int for_good = banners_for_good(play, side) + banners;
    if (for_good < 0) return "{} have not won so many banners";
    if (for_good > most_award) return too_large_an_award;
    play.position.banners[side] += banners;
    return nullptr;
}

void settle_after_edit(const Scenario& scenario, Position& position, Chance& chance, Events<Event>* events) {
    Play play(scenario, position, chance, events);
    review_ground(play);
    if (!play.over() && nothing_left_to_decide(play)) position.pending.pop_back();
    Actions offered;
    decisions::settle(play, offered);
}

}  // namespace vedette::hex
