#include "bots/area/veteran/doctrine.hpp"

#include "bots/area/recruit.hpp"
#include "bots/area/veteran/candidates.hpp"
#include "bots/area/veteran/reasons.hpp"
#include "bots/area/veteran/schooling.hpp"

namespace vedette::area::veteran {

Doctrine::Doctrine(const Scenario& scenario) : scenario_(scenario) {
    for (const float share : use_left) atlases_.emplace_back(scenario, schooled(share));
}

const recruit::Atlas& Doctrine::atlas_for(const Position& position) const {
    return atlases_[std::clamp<int>(scenario_.turns - position.turn.number, 0, use_left.size() - 1)];
}

Action Doctrine::script(const Situation<Rules>& situation) const {
    if (situation.offered.size() == 1) return situation.offered[0];
    Knowledge known = situation.knowledge();
    recruit::Outlook outlook(scenario_, atlas_for(known.position), known.position, situation.side);
    return recruit::choose(outlook, situation.offered);
}

Question<Action> Doctrine::question(const Situation<Rules>& situation) const {
    Knowledge known = situation.knowledge();
    recruit::Outlook outlook(scenario_, atlas_for(known.position), known.position, situation.side);
    return question_for(outlook, situation.offered, situation.effort);
}

bool Doctrine::at_rest(const Position& position) {
    return position.force.pieces.empty() && position.turn.phase != Phase::set_up;
}

/// A fight is named by its ground and its stage. Every action that only ends an activation has the same name, so that
/// each candidate meets the same rolls for what is activated next.
std::uint64_t Doctrine::occasion(const Position& position, Action action) {
    const Pending& top = position.pending.back();
    if (std::holds_alternative<ChooseForce>(top)) return 1;
    if (std::holds_alternative<Prepare>(top) && action.verb != Verb::charge) return 2;
    if (std::holds_alternative<StandOrRetreat>(top) || std::holds_alternative<Pursue>(top))
        return (4 * static_cast<std::uint64_t>(position.combat.target)) + 1;
    if (action.verb == Verb::assault || action.verb == Verb::charge) return 4 * static_cast<std::uint64_t>(action.to);
    const bool before_the_roll = std::holds_alternative<Commit>(top) || std::holds_alternative<LendLeader>(top) ||
                                 std::holds_alternative<Withdraw>(top) || std::holds_alternative<MeetCharge>(top);
    return before_the_roll ? 4 * static_cast<std::uint64_t>(position.combat.target) : 0;
}

Features Doctrine::features(const Position& position) const {
    return features_of({scenario_, position}, atlas_for(position));
}

std::string Doctrine::reason(const Situation<Rules>& situation, Action action) const {
    Knowledge known = situation.knowledge();
    recruit::Outlook outlook(scenario_, atlas_for(known.position), known.position, situation.side);
    return reason_for(outlook, action);
}

}  // namespace vedette::area::veteran
