#include "bots/hex/veteran/doctrine.hpp"

#include <algorithm>
#include <cmath>

#include "bots/hex/recruit.hpp"
#include "bots/hex/veteran/candidates.hpp"
#include "bots/hex/veteran/reasons.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex::veteran {
namespace {

/// With less effort the enemy's reply is not imagined: too few samples of its dice would only mislead.
constexpr double effort_for_a_reply = 0.5;
/// The reply shows what the evaluation would miss, but its dice blur the comparison.
constexpr double scored_before_the_reply = 0.5;
/// How far the script's opinion is likely to be out, in banners.
constexpr double doubt = 0.15;
/// Shares of a win's worth. A forecast stands as it is up to the first, and never reaches the second.
constexpr double trusted_share = 0.6;
constexpr double surest_share = 0.95;

/// The simulated actions that a veteran may spend on one decision, by its kind.
double work_for(const Pending& decision) {
    if (std::holds_alternative<PlayCard>(decision)) return 9000;
    if (std::holds_alternative<MovePieces>(decision)) return 4500;
    if (std::holds_alternative<GiveOrders>(decision)) return 3600;
    if (std::holds_alternative<FightBattles>(decision)) return 1800;
    return 1200;
}

/// More candidates pay only with the work to tell them apart.
std::size_t width_for(double effort) {
    if (effort < 2) return 6;
    return effort < 10 ? 8 : 12;
}

}  // namespace

Action Doctrine::script(const Situation<Rules>& situation) const {
    Rng unused(0);
    return recruit::choose(situation, unused);
}

Question<Action> Doctrine::question(const Situation<Rules>& situation) const {
    const Pending decision = situation.knowledge().position.pending.back();
    return {.candidates = candidates_for(situation, width_for(situation.effort)),
            .work = work_for(decision) * situation.effort,
            .rests = situation.effort < effort_for_a_reply ? 1 : 2,
            .first_look = scored_before_the_reply,
            .doubt = doubt};
}

bool Doctrine::at_rest(const Position& position) const {
    return std::holds_alternative<PlayCard>(position.pending.back());
}

std::uint64_t Doctrine::occasion(const Position& position, Action action) const {
    const auto name = [](auto kind, UnitId unit) {
        return (static_cast<std::uint64_t>(kind) << 8U) + static_cast<std::uint64_t>(unit);
    };
    // A unit's attack has the same dice whether it fires or closes, and whatever the defender answers.
    switch (action.verb) {
        case Verb::fire:
        case Verb::melee:
            if (action.from != Hex::off && std::holds_alternative<FightBattles>(position.pending.back()))
                return name(Verb::melee, position.unit_in[action.from]);
            return name(Verb::advance, position.melee.attacker);
        case Verb::end_turn:
        case Verb::demolish: return name(Verb::end_turn, UnitId::none);
        default: break;
    }
    const Pending& decision = position.pending.back();
    if (std::holds_alternative<React>(decision) || std::holds_alternative<AddGuns>(decision))
        return name(position.melee.bonus ? Verb::advance : Verb::melee, position.melee.attacker);
    return name(action.verb, position.turn.step == Step::battles ? position.melee.attacker : UnitId::none);
}

double Doctrine::tempered(const Position& position, double forecast) const {
    const Battle battle{scenario_, position};
    const Side ahead = forecast > 0 ? Side::first : Side::second;
    const double win =
        std::max(1, scenario_.armies[ahead].banners_to_win - banners_of(battle, enemy_of(ahead))) + win_bonus;
    const double knee = trusted_share * win;
    const double beyond = std::abs(forecast) - knee;
    if (beyond <= 0) return forecast;
    const double room = (surest_share * win) - knee;
    return std::copysign(knee + (room * beyond / (room + beyond)), forecast);
}

std::string Doctrine::reason(const Situation<Rules>& situation, Action action) const {
    return reason_for(situation, action);
}

}  // namespace vedette::hex::veteran
