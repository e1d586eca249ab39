#include "rules/hex/rules.hpp"

#include <algorithm>

#include "core/decisions.hpp"
#include "core/phrasing.hpp"
#include "rules/hex/battle.hpp"
#include "rules/hex/deck.hpp"
#include "rules/hex/muster.hpp"
#include "rules/hex/opening.hpp"
#include "rules/hex/orders.hpp"
#include "rules/hex/squares.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

std::string last_banner_words(const Battle& battle, Feat feat) {
    const auto unit = [&] { return battle.type(battle.unit(static_cast<UnitId>(feat.subject))).label; };
    switch (feat.kind) {
        case Feat::Kind::none: break;
        case Feat::Kind::unit: return ", the last for destroying the enemy's " + unit();
        case Feat::Kind::cut_off: return ", the last for units cut off by the bridge";
        case Feat::Kind::leader:
            return ", the last for the loss of " + battle.set_up(static_cast<LeaderId>(feat.subject)).name;
        case Feat::Kind::exit: return ", the last for marching off the " + unit();
        case Feat::Kind::goal: {
            const goals::Wording& words = *battle.scenario.victory.goals[feat.subject].words;
            return words.authored ? ", the last by the rule “" + words.name + "”"
                                  : ", the last for holding " + words.name;
        }
    }
    return "";
}

}  // namespace

Position Rules::set_up(const Scenario& scenario) {
    Position position;
    for (const UnitSetUp& unit : scenario.units) {
        const auto blocks = static_cast<std::uint8_t>(unit.blocks);
        const UnitId id = position.add(Unit{unit.side, unit.type, unit.hex, blocks, blocks, unit.square});
        if (unit.hex == Hex::off) position.waiting.add(piece_of(id));
    }
    for (const LeaderSetUp& leader : scenario.leaders) {
        const LeaderId id = position.add(Leader{leader.side, leader.hex});
        if (leader.hex == Hex::off) position.waiting.add(piece_of(id));
    }
    for (const Side side : both_sides) {
        position.iron_will[side] = scenario.armies[side].iron_will;
        position.guerrillas[side] = scenario.armies[side].guerrillas.value_or(0);
    }
    position.ledger = scenario.victory.opening_ledger();
    position.works = scenario.works;
    position.deck = scenario.deck;
    position.turn.active = position.first_player = scenario.first_player;
    return position;
}

Position Rules::start(const Scenario& scenario, Chance& chance, Events<Event>* events, Actions& offered) {
    Position position = set_up(scenario);
    Play play(scenario, position, chance, events);
    deal_hands(play);
    for (const Hex hex : play.all_units()) {
        if (play.unit_in(hex).square) form_square(play, position.unit_in[hex]);
    }
    play.then(BeginTurn{scenario.first_player});
    contest_first_turn(play);
    mark_occasion(play, {goals::Moment::battle_starts});
    if (!play.over()) begin_muster(play);
    decisions::settle(play, offered);
    return position;
}

void Rules::apply(const Scenario& scenario, Position& position, Action action, Chance& chance, Events<Event>* events,
                  Actions& offered) {
    Play play(scenario, position, chance, events);
    decisions::answer(play, action);
    decisions::settle(play, offered);
}

void Rules::offer(const Scenario& scenario, const Position& position, Actions& offered) {
    decisions::offer(Battle{scenario, position}, offered);
}

Refusal Rules::refusal(const Scenario& scenario, const Position& position, Action action) {
    if (position.ending) return {rule::banners, "the game is over"};
    const Battle battle{scenario, position};
    if (decisions::in_hand<GiveOrders>(battle) && (action.verb == Verb::move || action.verb == Verb::ride))
        return bar_to_early_move(battle, action);
    return decisions::refusal<Actions>(battle, action, rule::turn);
}

std::optional<Side> Rules::to_act(const Scenario& scenario, const Position& position) {
    return decisions::to_act(Battle{scenario, position});
}

std::optional<Result> Rules::result(const Scenario& scenario, const Position& position) {
    if (!position.ending) return std::nullopt;
    const auto [winner, how, last] = *position.ending;
    const Battle battle{scenario, position};
    if (how == Victory::banners) {
        const std::string score = counted(banners_of(battle, winner), "banner") + " to " +
                                  std::to_string(banners_of(battle, enemy_of(winner)));
        return Result{Outcome::win, winner, score + last_banner_words(battle, last), margin(scenario, position)};
    }
    const std::string reason =
        how == Victory::army_gone ? "no enemy unit is left" : scenario.victory.goals[last.subject].words->clause;
    return Result{Outcome::win, winner, reason, largest_margin(scenario) * (winner == Side::first ? 1 : -1)};
}

double Rules::margin(const Scenario& scenario, const Position& position) {
    const auto still_needs = [&](Side side) {
        return std::max(0, scenario.armies[side].banners_to_win - banners_of({scenario, position}, side));
    };
    return still_needs(Side::second) - still_needs(Side::first);
}

double Rules::largest_margin(const Scenario& scenario) {
    return std::max(scenario.armies[Side::first].banners_to_win, scenario.armies[Side::second].banners_to_win);
}

}  // namespace vedette::hex
