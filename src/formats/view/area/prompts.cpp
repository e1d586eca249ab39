#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/area.hpp"
#include "formats/view/area/phrases.hpp"
#include "formats/view/prompt.hpp"
#include "rules/area/delegation.hpp"
#include "rules/area/lending.hpp"
#include "rules/area/reinforcements.hpp"

namespace vedette::area {
namespace {

struct Prompter {
    const Phrases& say;

    [[nodiscard]] const Combat& combat() const { return say.position.combat; }
    /// Some of the force is a general's.
    [[nodiscard]] bool shared() const { return !delegated(say, say.position.force.pieces).empty(); }
    [[nodiscard]] std::string target() const { return say.place(combat().target); }
    [[nodiscard]] std::string hits(Role role) const { return counted(combat().parties[role].hits, "hit"); }

    Prompt operator()(const Deploy& /*decision*/) const {
        return {"Before the battle, you may turn long counters and attach guns.", "setting up"};
    }
    Prompt operator()(const DeclareEntry& decision) const {
        return {fmt::format("The enemy blocks your road at {}. Wait, or shift and come an hour late.",
                            say.place(blocked_entry(say, decision))),
                "deciding where their reinforcements enter"};
    }
    Prompt operator()(const StallDivision& /*decision*/) const {
        return {"You rolled a 6. Pick a division to lose its turn.", "picking a division to lose its turn"};
    }
    Prompt operator()(const ChooseForce& /*decision*/) const {
        const Turn& turn = say.position.turn;
        return {fmt::format("You may activate {}.", go_text({turn.activations, turn.scope})),
                "choosing a force to activate"};
    }
    Prompt operator()(const CombineDivisions& /*decision*/) const {
        return {"Add other troops to the force, or go on.", "gathering a force"};
    }
    Prompt operator()(const Prepare& /*decision*/) const {
        const Phase phase = say.position.turn.phase;
        if (phase == Phase::bombardment)
            return {"Give any other guns their targets, then open fire.", "laying their guns"};
        const Pieces& force = say.position.force.pieces;
        std::vector<std::string> deeds;
        if (phase == Phase::charges && !say.only(Kind::cavalry, force).empty()) deeds.emplace_back("charge");
        if (!say.only(Kind::infantry, force).empty()) deeds.emplace_back("change formation");
        Actions loans;
        offer_batteries(say, loans);
        if (!loans.empty()) deeds.emplace_back("lend or call back batteries");
        if (!say.only(Kind::artillery, force).empty()) deeds.emplace_back("bombard");
        if (deeds.empty()) deeds.emplace_back("give a cavalry division to another corps");
        if (shared())
            return {fmt::format("Before moving, you may {}. The general acts after you.", listed(deeds, "and then")),
                    "preparing to move"};
        return {fmt::format("Move the force, or first {}.", listed(deeds, "and then")), "preparing to move"};
    }
    Prompt operator()(const UnderFire& /*decision*/) const {
        return {fmt::format("Guns score {} on {}. Stand, or fall back to cancel some.", hits(Role::defender), target()),
                "under fire"};
    }
    Prompt operator()(const MovePieces& /*decision*/) const {
        for (const Piece id : say.position.force.pieces) {
            const Obstacle obstacle = obstacle_to(say, id);
            if (obstacle == Obstacle::none) continue;
            const std::string entry = say.place(say.whereabouts(id));
            if (obstacle == Obstacle::no_room)
                return {fmt::format("Move the force. Reinforcements must wait for room at {}.", entry), "moving"};
            const bool shifts = say.scenario.armies[say.active()].shifts_freely;
            return {fmt::format("The enemy holds {}. Your reinforcements there must {}.", entry,
                                shifts ? "shift to a free edge area, or wait" : "wait"),
                    "moving"};
        }
        if (shared()) return {"Move your own pieces. The general moves the rest after you.", "moving"};
        return {"Move the force. An assault ends its movement.", "moving"};
    }
    Prompt operator()(const DeclareAssault& /*decision*/) const {
        return {"Assault with a stack, or end the activation.", "choosing their assaults"};
    }
    Prompt operator()(const Commit& /*decision*/) const {
        return {fmt::format("Who takes part in the {} on {}?", fight_names[combat().kind], target()),
                "forming up to attack"};
    }
    Prompt operator()(const Withdraw& /*decision*/) const {
        return {fmt::format("Slower troops assault {}. Stand, or try to withdraw.", target()),
                "deciding whether to withdraw"};
    }
    Prompt operator()(const LendLeader& /*decision*/) const {
        return {fmt::format("The enemy attacks {}. Risk a leader in its defence?", target()),
                "deciding whether to risk a leader"};
    }
    Prompt operator()(const StandOrRetreat& decision) const {
        return {fmt::format("At {} the enemy scores {} to your {}.", target(), hits(decision.role),
                            combat().parties[other(decision.role)].hits),
                "deciding whether to stand"};
    }
    Prompt operator()(const TakeHits& decision) const {
        return {fmt::format("{} to take. Which unit loses a step?", hits(decision.role)), "taking their losses"};
    }
    Prompt operator()(const MeetCharge& /*decision*/) const {
        return {fmt::format("Cavalry charges {}. How do you meet it?", target()), "deciding how to meet the charge"};
    }
    Prompt operator()(const Pursue& /*decision*/) const {
        return {"The enemy is driven back. Pursue, or rein in.", "deciding whether to pursue"};
    }
    Prompt operator()(const Advance& /*decision*/) const {
        return {fmt::format("Pick who advances into {}.", target()), "advancing"};
    }
    Prompt operator()(const CloseUp& /*decision*/) const {
        return {
            fmt::format("After its loss, the line of {} must close. Pick the end.", say.name(combat().closing.first())),
            "closing a line"};
    }
    Prompt operator()(const Reface& /*decision*/) const {
        return {"A unit has an enemy on its flank. Turn it if you wish.", "turning their units"};
    }
    Prompt operator()(const ChooseRetreat& /*decision*/) const {
        const Retreating how = say.position.retreat.how;
        return {
            how >= Retreating::routed ? "Your troops rout. Pick where they run." : "Pick where your troops retreat.",
            "retreating"};
    }
    Prompt operator()(const Recover& /*decision*/) const {
        return {"One rested division may try to recover a step.", "resting their troops"};
    }
    Prompt operator()(const Unstack& /*decision*/) const {
        return {"An area is over its stacking limit. Shift units out of it.", "thinning out a crowded area"};
    }
};

}  // namespace

std::string Format::prompt(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    return prompt_for<Prompter>(Phrases{{scenario, knowledge.position}, info}, knowledge.viewer);
}

}  // namespace vedette::area
