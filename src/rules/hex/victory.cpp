#include "rules/hex/victory.hpp"

#include "rules/hex/squares.hpp"

namespace vedette::hex {
namespace {

void end_game(Play& play, Ending ending, RuleId rule) {
    if (play.over()) return;
    play.position.ending = ending;
    if (rule != rule::banners) play.tell(Decided{ending.winner, ending.killed, rule});
}

void count_banners(Play& play, Side side, int change, RuleId rule, Feat feat) {
    if (change > 0) play.last_feat[side] = feat;
    play.tell(BannersChanged{side, change, banners_of(play, side), rule, feat});
}

void review_objectives(Play& play, Side side, bool turn_start) {
    for (std::size_t i = 0; i < play.scenario.objectives.size(); ++i) {
        const Objective& objective = play.scenario.objectives[i];
        if (!objective.scores[side]) continue;
        bool& held = play.position.objectives_held[side][i];
        const bool occupied = occupies(objective, play.units(side), play.units(enemy_of(side)));
        const bool gained = !held && occupied && (turn_start || !objective.at_turn_start);
        const bool lost = held && !occupied && !objective.permanent;
        if (!gained && !lost) continue;
        held = gained;
        count_banners(play, side, gained ? objective.banners : -objective.banners, rule::objectives,
                      {Feat::Kind::objective, static_cast<std::uint8_t>(i)});
    }
}

bool has_its_banners(const Battle& battle, Side side) {
    return banners_of(battle, side) >= battle.scenario.armies[side].banners_to_win;
}

void review(Play& play, PerSide<bool> turn_start) {
    const std::array sides{play.active(), enemy_of(play.active())};
    for (const Side side : sides) review_objectives(play, side, turn_start[side]);
    for (const Side side : sides) {
        if (!has_its_banners(play, side)) continue;
        end_game(play, {.winner = side, .how = Victory::banners, .last = play.last_feat[side]},
                 has_its_banners(play, enemy_of(side)) ? rule::both_win : rule::banners);
    }
    for (const Side side : sides) {
        if (play.units(enemy_of(side)).empty()) end_game(play, {side, Victory::army_gone}, rule::army_gone);
    }
}

}  // namespace

bool occupies(const Objective& objective, HexSet own, HexSet enemy) {
    const int hexes = (objective.hexes & own).size();
    return objective.needs ? hexes >= *objective.needs : hexes > (objective.hexes & enemy).size();
}

int banners_of(const Battle& battle, Side side) {
    int banners = battle.position.banners[side];
    for (std::size_t i = 0; i < battle.scenario.objectives.size(); ++i) {
        if (battle.position.objectives_held[side][i]) banners += battle.scenario.objectives[i].banners;
    }
    return banners;
}

void win_banner(Play& play, Side side, RuleId rule, Feat feat) {
    ++play.position.banners[side];
    count_banners(play, side, 1, rule, feat);
}

void remove_unit(Play& play, UnitId id, RuleId rule) {
    Unit& unit = play.position.units[id];
    const Side enemy = enemy_of(unit.side);
    const Feat feat{rule == rule::demolition ? Feat::Kind::cut_off : Feat::Kind::unit, static_cast<std::uint8_t>(id)};
    play.tell(UnitLost{id, unit.hex, rule});
    unit.blocks = 0;
    play.position.place(id, Hex::off);
    if (!play.scenario.armies[enemy].banners_for_units) {
        count_banners(play, enemy, 0, rule::no_banner, feat);
    } else if (!play.type(unit).worth_a_banner) {
        count_banners(play, enemy, 0, rule::cossacks, feat);
    } else {
        win_banner(play, enemy, rule::banners, feat);
    }
    if (unit.square) release_pledge(play, id);
}

void remove_leader(Play& play, LeaderId id, RuleId rule) {
    const Side enemy = enemy_of(play.leader(id).side);
    const Feat feat{Feat::Kind::leader, static_cast<std::uint8_t>(id)};
    play.tell(LeaderLost{id, play.leader(id).hex, rule});
    play.position.place(id, Hex::off);
    if (play.set_up(id).sudden_death) {
        end_game(play, {enemy, Victory::leader_killed, id}, rule::sudden_death);
    } else if (play.scenario.armies[enemy].banners_for_leaders) {
        win_banner(play, enemy, rule::banners, feat);
    } else {
        count_banners(play, enemy, 0, rule::no_banner, feat);
    }
}

void review_ground(Play& play) {
    review(play, {{false, false}});
}

void review_ground_at_turn_start(Play& play, Side side) {
    review(play, {{side == Side::first, side == Side::second}});
}

void review_ground_at_set_up(Play& play) {
    review(play, {{true, true}});
}

void destroy_unit(Play& play, UnitId id, RuleId rule) {
    remove_unit(play, id, rule);
    review_ground(play);
}

void kill_leader(Play& play, LeaderId id, RuleId rule) {
    remove_leader(play, id, rule);
    review_ground(play);
}

}  // namespace vedette::hex
