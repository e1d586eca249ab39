#include "bots/hex/script.hpp"
#include "bots/hex/veteran/parts.hpp"
#include "bots/hex/veteran/stakes_in_words.hpp"
#include "core/phrasing.hpp"
#include "rules/hex/demolition.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex::veteran {
namespace {

using recruit::Context;

/// In banners: less is not worth a sentence.
constexpr float worth_saying = 0.04F;

/// A turn's moves, carried out in the mind.
struct Upshot {
    Upshot(const Situation<Rules>& situation, const Candidate<Action>& candidate)
        : position(after_moves(situation, candidate)),
          own(situation.scenario, position, situation.side,
              {{position.hands[Side::first].held.size(), position.hands[Side::second].held.size()}}),
          enemy(own.reversed()),
          attacks(situation.scenario) {
        attacks.survey({{&own, &enemy}});
    }

    /// Roughly, in banners, what the enemy's two heaviest attacks would do to the piece there.
    [[nodiscard]] float risk_at(Hex hex) const {
        if (!own.pieces(own.side).has(hex)) return 0;
        const int faces = attacks.at(hex).worst[0] + (attacks.at(hex).worst[1] / 2);
        const int per_die = melee_faces(own, own.unit_in(hex));
        return recruit::harm_of(attacks.stake(hex), (faces + (per_die / 2)) / per_die, per_die).worth / 2;
    }

    [[nodiscard]] int attackers() const {
        int count = 0;
        for (const Hex hex : own.units(own.side)) count += attacks.at(hex).may_battle ? 1 : 0;
        return count;
    }

    [[nodiscard]] float attacks_worth() const {
        float worth = 0;
        for (const Hex hex : own.units(own.side)) worth += recruit::best_attack(own, own.unit_in(hex));
        return worth;
    }

    Position position;
    Context own;
    Context enemy;
    Attacks attacks;
};

void weigh_exposure(const Battle& before, const Upshot& good, const Upshot& bad, Best<std::string>& worst) {
    for (const Hex hex : bad.own.pieces(bad.own.side)) {
        const Hex otherwise = bad.own.has_unit(hex) ? good.own.unit(bad.position.unit_in[hex]).hex
                                                    : good.own.leader(bad.position.leader_in[hex]).hex;
        const float added = bad.risk_at(hex) - good.risk_at(otherwise);
        if (added <= worst.worth) continue;
        const auto ways = std::ranges::count_if(bad.attacks.at(hex).worst, [](int faces) { return faces > 0; });
        const std::string to = ways == 1 ? "an attack" : ways == 2 ? "two attacks" : "three attacks or more";
        const LeaderId leader = bad.position.leader_in[hex];
        const bool escort = bad.own.has_unit(hex) && leader != LeaderId::none && bad.own.is_vital(leader);
        // The map that he is shown is of before the move.
        const bool moved = !before.pieces(bad.own.side).has(hex);
        worst.consider("left " + piece_at(bad.own, hex) + (moved ? ", after the move," : "") + " open to " + to +
                           (escort ? ", with " + bad.own.set_up(leader).name + ", whose death would lose the game"
                            : bad.own.unit_in(hex).blocks <= 2 ? if_lost(bad.own, hex)
                                                               : "") +
                           ".",
                       added);
    }
}

void weigh_goals(const Upshot& good, const Upshot& bad, Best<std::string>& worst) {
    const Side side = bad.own.side;
    if (const int given = good.own.needs[enemy_of(side)] - bad.own.needs[enemy_of(side)]; given > 0)
        worst.consider("gave the enemy " + counted(given, "banner") + ".", static_cast<float>(given));
    if (const int missed = bad.own.needs[side] - good.own.needs[side]; missed > 0)
        worst.consider("passed up " + counted(missed, "banner") + ".", static_cast<float>(missed));
    for (const Objective& objective : bad.own.scenario.objectives) {
        const int fewer =
            (objective.hexes & good.own.units(side)).size() - (objective.hexes & bad.own.units(side)).size();
        if (fewer > 0 && is_at_stake(bad.own, objective))
            worst.consider("did without " + ground_words(bad.own, objective) + ".",
                           objective.banners * fewer / objective.hexes.size() / 2);
    }
    worst.consider("left the bridge within the enemy's reach.",
                   recruit::bridge_risk(bad.own) - recruit::bridge_risk(good.own));
}

/// Where the side's pieces would be, if nothing but that action moved any.
HexSet pieces_after(const Battle& battle, Side side, Action action) {
    const HexSet pieces = battle.pieces(side);
    if (action.verb == Verb::move) return (pieces - HexSet::of(action.from)) | HexSet::of(action.to);
    if (action.verb != Verb::ride) return pieces;
    return battle.units(side) | (battle.leaders(side) - HexSet::of(action.from)) | HexSet::of(action.to);
}

}  // namespace

std::string objection_to(const Situation<Rules>& situation, const Candidate<Action>& better,
                         const Candidate<Action>& played) {
    const Position now = situation.knowledge().position;
    const Battle battle{situation.scenario, now};
    if (played.action.verb == Verb::demolish) {
        const Stranded lost = stranded(battle);
        return lost.units.empty() ? "" : "It cut off " + counted(lost.units.size(), "unit") + " of your own.";
    }
    if (played.action.verb == Verb::end_turn && better.action.from != Hex::off) return "It left an attack unmade.";
    // Where dice come before the orders, one imagined roll would prove nothing.
    if (!is_planned(now) || !is_a_whole_plan(better.memos) || !is_a_whole_plan(played.memos)) return "";

    const Upshot good(situation, better);
    const Upshot bad(situation, played);
    if (bad.position.ending) return bad.position.ending->winner == situation.side ? "" : "It lost the game at once.";
    if (good.position.ending) return good.position.ending->winner == situation.side ? "It passed up a win." : "";
    Best<std::string> worst{"", worth_saying};
    weigh_goals(good, bad, worst);
    weigh_exposure(battle, good, bad, worst);
    std::string attacks = "allowed only weaker attacks.";
    if (bad.attackers() < good.attackers()) {
        attacks = (bad.attackers() == 0 ? "allowed no attack" : "allowed " + counted(bad.attackers(), "attack")) +
                  ", where you could have had " + std::to_string(good.attackers()) + ".";
    }
    worst.consider(attacks, good.attacks_worth() - bad.attacks_worth());
    if (worst.choice.empty()) return "";
    // What came after that action is the best that could have, and perhaps not what its player did.
    const bool whole = bad.own.pieces(situation.side) == pieces_after(battle, situation.side, played.action);
    return (whole ? "It " : "Even at best, it ") + worst.choice;
}

}  // namespace vedette::hex::veteran
