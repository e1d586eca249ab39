#include "rules/hex/leaders.hpp"

#include <algorithm>

#include "rules/hex/dice.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

constexpr std::size_t longest_retreat = 3;

void keep_safest(const Escape& escape, Escapes& escapes) {
    auto* same = std::ranges::find_if(escapes, [&](const Escape& e) { return e.path.back() == escape.path.back(); });
    if (same == escapes.end()) {
        escapes.push_back(escape);
    } else if (escape.dice < same->dice) {
        *same = escape;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): three hexes deep
void explore(const Battle& battle, Side side, const Escape& so_far, Escapes& escapes) {
    if (so_far.path.size() > longest_retreat) return;
    const Hex here = so_far.path.back();
    const Edge edge = battle.rear_edge(side, so_far.path[0]);
    if (rows_from(edge, here) == 0) {
        Escape off = so_far;
        off.path.push_back(Hex::off);
        keep_safest(off, escapes);
    }
    for (const Hex hex : rear_of(HexSet::of(here), edge) & battle.map().passable) {
        Escape next = so_far;
        next.path.push_back(hex);
        if (battle.units(enemy_of(side)).has(hex)) {
            next.dice += escape_dice(battle, battle.unit_in(hex));
        } else if (!battle.has_leader(hex)) {
            keep_safest(next, escapes);
        }
        explore(battle, side, next, escapes);
    }
}

bool survives(Play& play, LeaderId id, Hex hex, int dice, int sabres_to_kill, RuleId rule) {
    Thrown thrown = play.roll(dice, enemy_of(play.leader(id).side), rule);
    const bool killed = thrown.count[Face::sabre] >= sabres_to_kill;
    play.tell(LeaderChecked{id, hex, std::move(thrown.faces), killed, rule});
    if (killed) kill_leader(play, id, rule);
    return !killed;
}

}  // namespace

bool survives_check(Play& play, LeaderId id, int dice) {
    return survives(play, id, play.leader(id).hex, dice, dice, rule::leader_check);
}

Escapes escapes_of(const Battle& battle, const Leader& leader) {
    Escape start;
    start.path.push_back(leader.hex);
    Escapes escapes;
    explore(battle, leader.side, start, escapes);
    return escapes;
}

void drive_off(Play& play, LeaderId id) {
    if (escapes_of(play, play.leader(id)).empty()) {
        kill_leader(play, id, rule::leader_retreat);
    } else {
        play.then(RetreatLeader{id});
    }
}

void RetreatLeader::offer(const Battle& battle, Actions& actions) const {
    for (const Escape& escape : escapes_of(battle, battle.leader(leader))) {
        actions.push_back(Action::onto(Verb::retreat, escape.path.back()));
    }
}

void RetreatLeader::answer(Play& play, Action action) const {
    const Escapes escapes = escapes_of(play, play.leader(leader));
    const Path& path = std::ranges::find(escapes, action.to, [](const Escape& e) { return e.path.back(); })->path;
    for (const Hex hex : path) {
        if (!play.units(enemy_of(side(play))).has(hex)) continue;
        if (!survives(play, leader, hex, escape_dice(play, play.unit_in(hex)), 1, rule::escape)) return;
    }
    relocate(play, {UnitId::none, leader, path, Going::retreat, rule::leader_retreat});
}

Refusal RetreatLeader::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::leader_retreat,
            "he must go one, two or three hexes to the rear, and not stop on an enemy or a leader"};
}

}  // namespace vedette::hex
