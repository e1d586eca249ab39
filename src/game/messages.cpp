#include "game/messages.hpp"

#include <fmt/format.h>

#include "core/phrasing.hpp"

namespace vedette {

Refused out_of_turn(const ScenarioInfo& info) {
    return refused({{(info.ruleset + ".turn").c_str()}, "it is the other side's decision"});
}

Refused not_an_action(const ScenarioInfo& info) {
    return refused({{(info.ruleset + ".turn").c_str()}, "that is not an action of this game; choose one on offer"});
}

Refused refused(const Refusal& refusal) {
    const std::string reason = fmt::format(fmt::runtime(refusal.reason), refusal.inches[0], refusal.inches[1]);
    return Refused{fmt::format("{} (rule {})", capitalised(reason), refusal.rule.id)};
}

std::string result_sentence(const ScenarioInfo& info, const Result& result) {
    if (result.winner) return fmt::format("{} victory: {}.", capitalised(info.sides[*result.winner]), result.reason);
    return fmt::format("{}: {}.", result.outcome == Outcome::draw ? "A draw" : "Unfinished", result.reason);
}

LogEntry result_entry(const ScenarioInfo& info, const Result& result) {
    return {result_sentence(info, result), {{"kind", "end"}}};
}

LogEntry take_back_entry(const ScenarioInfo& info, Side side) {
    return {fmt::format("By consent, the {} side takes back its last action and all that followed. Dice and cards will "
                        "fall afresh.",
                        capitalised(info.sides[side])),
            {{"kind", "take-back"}, {"side", info.sides[side]}}};
}

LogEntry edit_entry(const std::string& deed) {
    return {fmt::format("The umpire {}.", deed), {{"kind", "edit"}}};
}

Result resignation(const ScenarioInfo& info, Side resigned, double largest_margin) {
    return {Outcome::win, enemy_of(resigned), fmt::format("the {} side resigned", capitalised(info.sides[resigned])),
            resigned == Side::first ? -largest_margin : largest_margin};
}

Result stopped_at_turn_limit(const ScenarioInfo& info, double margin) {
    return {Outcome::unfinished, std::nullopt, "the limit of " + counted(info.bot_turn_limit, "turn"), margin};
}

}  // namespace vedette
