#include "rules/area/battle.hpp"
#include "rules/area/command.hpp"
#include "rules/area/ford.hpp"
#include "rules/area/leaders.hpp"
#include "rules/area/lines.hpp"
#include "rules/area/reinforcements.hpp"
#include "rules/area/reserves.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

void close_lines_due(Play& play) {
    for (const Piece marker : play.scenario.markers & play.position.on_map) {
        if (play.scenario.armies[play.side_of(marker)].lines_close_on == play.position.turn.number)
            close_up(play, play.unit_of(marker), rule::extension);
    }
}

}  // namespace

void BeginTurn::run(Play& play) {
    Position& position = play.position;
    const bool first = position.turn.phase == Phase::set_up;
    position.assaulted_last_turn = position.turn.assaulted;
    position.turn = {
        .number = position.turn.number + (first ? 0 : 1), .phase = Phase::reinforcements, .active = play.active()};
    play.tell(TurnBegan{position.turn.number});
    close_lines_due(play);
    if (first) mark_occasion(play, goals::Moment::battle_starts);
    mark_occasion(play, goals::Moment::turn_starts);
    review_reserves(play);
    bring_up_reinforcements(play);
    play.then(DeclareEntry{Side::first}, DeclareEntry{Side::second}, RollFirstPlayer{}, RallyRouted{},
              Recover{Side::first}, Recover{Side::second}, Unstack{Side::first}, Unstack{Side::second}, EndTurn{});
}

void RollFirstPlayer::run(Play& play) {
    if (const auto first = play.scenario.series.first_player) return play.then(RollActivation{*first});
    for (bool first_throw = true;; first_throw = false) {
        FirstPlayerRolled rolled{};
        PerSide<int> total;
        for (const Side side : both_sides) {
            rolled.die[side] = play.roll(side, rule::first_player);
            rolled.initiative[side] = army_initiative(play, side);
            total[side] = rolled.die[side] + rolled.initiative[side];
        }
        play.tell(rolled);
        for (const Side side : both_sides) {
            if (first_throw && rolled.die[side] == 6) release_on_a_six(play, side);
        }
        if (total[Side::first] == total[Side::second]) continue;
        return play.then(RollActivation{total[Side::first] > total[Side::second] ? Side::first : Side::second});
    }
}

void EndTurn::run(Play& play) {
    play.position.overstacked = {};
    review_ford(play);
    return_headquarters(play);
    mark_occasion(play, goals::Moment::turn_ends);
    if (play.over()) return;
    if (play.position.turn.number < play.scenario.turns) return play.then(BeginTurn{});
    review_goals(play, goals::Moment::battle_ends);
    play.position.ended = true;
}

}  // namespace vedette::area
