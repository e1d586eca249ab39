#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/table.hpp"
#include "formats/view/prompt.hpp"
#include "formats/view/table/phrases.hpp"
#include "rules/table/charges.hpp"
#include "rules/table/delegation.hpp"
#include "rules/table/deployment.hpp"
#include "rules/table/end_phase.hpp"
#include "rules/table/watch.hpp"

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
        if (charges && !delegated(say, say.active()).empty())
            return {"Your generals have given their orders. Change any, and give your own.", "giving their orders"};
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

std::string news_text(const Phrases& say, const News& news) {
    if (news.alarm == Alarm::mist) return "The mist has lifted";
    if (news.alarm == Alarm::objective)
        return capitalised(say.scenario.objectives[news.objective].label) + " has changed hands";
    constexpr Table<Alarm, const char*, 7> headings{
        {"Broken", "First losses", "Enemy near", "Enemy sighted", "Now at your orders", "Held up", "Arrived"}};
    const int others = news.divisions.size() - 1;
    return fmt::format("{}: {}{}", headings[news.alarm], say.scenario.divisions[news.divisions.first()].label,
                       others > 0 ? fmt::format(" and {} more", others) : "");
}

/// Says first what has ended a run until contact.
struct NewsPrompter {
    const Phrases& say;

    Prompt operator()(const auto& decision) const {
        Prompt prompt = Prompter{say}(decision);
        if (const auto news = news_for(say, decision.side(say)))
            prompt.ask = fmt::format("Stopped. {}. {}", news_text(say, *news),
                                     decisions::in_hand<Plot>(say) ? "Give any orders." : prompt.ask);
        return prompt;
    }
};

}  // namespace

bool Format::is_running(const Scenario& scenario, const Position& position, Side side) {
    const Battle battle{scenario, position};
    if (battle.over() || !table::is_running(battle, side)) return false;
    return Rules::to_act(scenario, position) != side || decisions::in_hand<Plot>(battle);
}

std::string Format::prompt(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    return prompt_for<NewsPrompter>(Phrases{{scenario, knowledge.position}, info}, knowledge.viewer);
}

}  // namespace vedette::table
