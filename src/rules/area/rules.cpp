#include "rules/area/rules.hpp"

#include "core/decisions.hpp"
#include "rules/area/battle.hpp"
#include "rules/area/delegation.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/shortcuts.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {

Position Rules::set_up(const Scenario& scenario) {
    Position position;
    const Battle battle{scenario, position};
    for (const Piece id : scenario.pieces.ids() - scenario.markers) {
        const PieceSetUp& piece = scenario.pieces[id];
        position.counters[id] = {
            .formation = piece.formation, .facing = piece.facing, .attached_to = piece.attached_to};
        if (piece.arrives > 0) {
            position.counters[id].entry = piece.area;
            position.counters[id].due = piece.arrives;
        } else if (piece.area != Area::none) {
            position.put(scenario, id, piece.area);
        }
    }
    for (const Piece id : battle.longs(position.on_map)) {
        if (position.counters[id].facing == Area::none) position.counters[id].facing = best_facing(battle, id);
    }
    for (const Formation id : scenario.formations.ids()) position.leader_of[id] = scenario.formations[id].leader;
    for (const Side side : both_sides) {
        position.control[side] =
            (scenario.armies[side].controls - position.occupied[enemy_of(side)]) | position.occupied[side];
    }
    position.ledger = scenario.victory.opening_ledger();
    position.overstacked = scenario.overstacked;
    position.turn.active = scenario.sets_up_first;
    return position;
}

Position Rules::start(const Scenario& scenario, Chance& chance, Events<Event>* events, Actions& offered) {
    Position position = set_up(scenario);
    Play play(scenario, position, chance, events);
    play.then(Deploy{scenario.sets_up_first}, Deploy{enemy_of(scenario.sets_up_first)}, BeginTurn{});
    decisions::settle(play, offered);
    return position;
}

void Rules::apply(const Scenario& scenario, Position& position, Action action, Chance& chance, Events<Event>* events,
                  Actions& offered) {
    Play play(scenario, position, chance, events);
    if (is_delegation(action.verb)) {
        change_delegation(play, action);
        return decisions::offer(play, offered);
    }
    if (is_shortcut(play, action)) {
        take_shortcut(play, action);
    } else {
        decisions::answer(play, action);
    }
    decisions::settle(play, offered);
}

void Rules::offer(const Scenario& scenario, const Position& position, Actions& offered) {
    decisions::offer(Battle{scenario, position}, offered);
}

Refusal Rules::refusal(const Scenario& scenario, const Position& position, Action action) {
    const Battle battle{scenario, position};
    if (!battle.over() && is_delegation(action.verb)) return bar_to_delegation(battle, action);
    if (!battle.over() && is_shortcut(battle, action)) return tried(battle, action).refusal;
    return decisions::refusal<Actions>(battle, action, rule::turn);
}

Knowledge Rules::knows(const Scenario& scenario, const Position& position, Viewer viewer) {
    Knowledge known{position, viewer};
    for (const Side side : both_sides) {
        if (!sees_secrets_of(viewer, side)) forget_delegation(scenario, known.position, side);
    }
    return known;
}

std::optional<Side> Rules::to_act(const Scenario& scenario, const Position& position) {
    return decisions::to_act(Battle{scenario, position});
}

std::optional<Result> Rules::result(const Scenario& scenario, const Position& position) {
    if (!position.ended) return std::nullopt;
    return result_of({scenario, position});
}

double Rules::margin(const Scenario& scenario, const Position& position) {
    return score_of({scenario, position}) - scenario.victory.even_score();
}

double Rules::largest_margin(const Scenario& scenario) {
    return scenario.victory.largest_margin();
}

}  // namespace vedette::area
