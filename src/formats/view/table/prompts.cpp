#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/table.hpp"
#include "formats/view/prompt.hpp"
#include "formats/view/table/phrases.hpp"
#include "rules/table/charges.hpp"
#include "rules/table/deployment.hpp"
#include "rules/table/end_phase.hpp"

namespace vedette::table {
namespace {

struct Prompter {
    const Phrases& say;

    Prompt operator()(const Deploy& decision) const {
        std::vector<std::string> empty;
        for (const Sector& sector : say.scenario.armies[decision.side(say)].sectors) {
            if (!is_filled(say, sector)) empty.push_back(sector.label);
        }
        if (!empty.empty()) {
            return {fmt::format("You cannot begin until a whole corps stands on {}{}.",
                                empty.size() > 1 ? "each of " : "", listed(empty)),
                    "deploying"};
        }
        return {"Deploy in secret. Drag any division within its zone, or accept the army as it stands.", "deploying"};
    }
    Prompt operator()(const ChooseInitiative& /*decision*/) const {
        return {"You have the initiative. Move first, or second.", "choosing whether to move first"};
    }
    Prompt operator()(const Plot& /*decision*/) const {
        const bool charges = say.position.turn.phase == Phase::charges;
        return {charges ? "Drag a division to give it an order, and declare any charges."
                        : "The charges are over. Change any orders, and move.",
                "giving their orders"};
    }
    Prompt operator()(const MeetCharge& decision) const {
        const UnitId target = charged_unit(say);
        return {fmt::format("{} is charged by {}. {}", say.name(target), say.names(chargers_of(say, target)),
                            decision.steady ? "It is steady: how does it react?" : "Evade, or face the charge."),
                "meeting a charge"};
    }
    Prompt operator()(const ChooseFire& /*decision*/) const {
        return {"Each unit will fire where it does most harm. Change any target, then fire.", "choosing their targets"};
    }
    Prompt operator()(const ChooseMelee& /*decision*/) const {
        return {"Pick the melee to be fought next.", "choosing the next melee"};
    }
    Prompt operator()(const FollowUp& decision) const {
        return {
            fmt::format("{} has beaten {}. Follow up, or stand.", say.name(decision.winner), say.name(decision.loser)),
            "deciding whether to follow up"};
    }
    Prompt operator()(const Withdraw& decision) const {
        return {fmt::format("{} has broken through to your rear. Withdraw a unit to meet it.",
                            say.name(debt_of(say, decision.owner))),
                "finding a unit to cover their rear"};
    }
};

}  // namespace

std::string Format::prompt(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    return prompt_for<Prompter>(Phrases{{scenario, knowledge.position}, info}, knowledge.viewer);
}

}  // namespace vedette::table
