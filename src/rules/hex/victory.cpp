#include "rules/hex/victory.hpp"

#include "rules/hex/squares.hpp"

namespace vedette::hex {
namespace {

void end_game(Play& play, Ending ending) {
    if (!play.over()) play.position.ending = ending;
}

void count_banners(Play& play, Side side, int change, RuleId rule) {
    const int banners = banners_of(play, side);
    play.tell(BannersChanged{side, change, banners, rule});
    if (banners >= play.scenario.armies[side].banners_to_win) end_game(play, {side, Victory::banners});
}

bool occupies(const Battle& battle, Side side, const Objective& objective) {
    const int hexes = (objective.hexes & battle.units(side)).size();
    if (objective.needs) return hexes >= *objective.needs;
    return hexes > (objective.hexes & battle.units(enemy_of(side))).size();
}

void review_objectives(Play& play, Side side, bool turn_start) {
    for (std::size_t i = 0; i < play.scenario.objectives.size() && !play.over(); ++i) {
        const Objective& objective = play.scenario.objectives[i];
        bool& held = play.position.objectives_held[side][i];
        if (!objective.scores[side] || held == occupies(play, side, objective)) continue;
        if (held ? objective.permanent : objective.at_turn_start && !turn_start) continue;
        held = !held;
        count_banners(play, side, held ? objective.banners : -objective.banners, rule::objectives);
    }
}

}  // namespace

int banners_of(const Battle& battle, Side side) {
    int banners = battle.position.banners[side];
    for (std::size_t i = 0; i < battle.scenario.objectives.size(); ++i) {
        if (battle.position.objectives_held[side][i]) banners += battle.scenario.objectives[i].banners;
    }
    return banners;
}

void win_banner(Play& play, Side side, RuleId rule) {
    if (play.over()) return;
    ++play.position.banners[side];
    count_banners(play, side, 1, rule);
}

void destroy_unit(Play& play, UnitId id, RuleId rule) {
    Unit& unit = play.position.units[id];
    const Side enemy = enemy_of(unit.side);
    play.tell(UnitLost{id, unit.hex, rule});
    unit.blocks = 0;
    play.position.place(id, Hex::off);
    if (!play.scenario.armies[enemy].banners_for_units) {
        count_banners(play, enemy, 0, rule::no_banner);
    } else if (!play.type(unit).worth_a_banner) {
        count_banners(play, enemy, 0, rule::cossacks);
    } else {
        win_banner(play, enemy, rule::banners);
    }
    if (unit.square) release_pledge(play, id);
    review_ground(play);
}

void kill_leader(Play& play, LeaderId id, RuleId rule) {
    const Side enemy = enemy_of(play.leader(id).side);
    play.tell(LeaderLost{id, play.leader(id).hex, rule});
    play.position.place(id, Hex::off);
    if (play.set_up(id).sudden_death) end_game(play, {enemy, Victory::leader_killed, id});
    if (play.over()) return;
    if (play.scenario.armies[enemy].banners_for_leaders) {
        win_banner(play, enemy, rule::banners);
    } else {
        count_banners(play, enemy, 0, rule::no_banner);
    }
}

void review_ground(Play& play) {
    for (const Side side : both_sides) review_objectives(play, side, false);
    for (const Side side : both_sides) {
        if (play.units(side).empty()) end_game(play, {enemy_of(side), Victory::army_gone});
    }
}

void review_ground_at_turn_start(Play& play) {
    review_objectives(play, play.active(), true);
}

}  // namespace vedette::hex
