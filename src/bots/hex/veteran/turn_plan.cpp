#include "bots/hex/veteran/turn_plan.hpp"

#include <bit>

#include "bots/hex/script.hpp"
#include "core/decisions.hpp"

namespace vedette::hex::veteran {
namespace {

/// A memory holds the turn and the card that a plan is for, the number of its actions, and then their four bytes each.
enum Slot : std::uint8_t { for_turn, for_card, action_count, first_action };
using Bytes = std::array<std::uint8_t, sizeof(Action)>;
constexpr std::size_t most_actions = (Memory().size() - first_action) / sizeof(Action);

std::uint8_t stamp_of(const Position& position) {
    return 1 + (position.turn.number % 255);
}

}  // namespace

Action TurnPlan::first_of(const Actions& offered) const {
    const auto next = std::ranges::find_first_of(actions, offered);
    return next == actions.end() ? Action{Verb::done} : *next;
}

bool is_planned(const Position& position) {
    return !position.pending.empty() && decisions::is_one_of<PlayCard, GiveOrders, MovePieces>(position.pending.back());
}

std::vector<Memo> memos_for(const TurnPlan& plan, Action first, const Position& position) {
    if (plan.unfinished || plan.actions.size() > most_actions) return {{for_turn, 0}};
    const Card card = first.verb == Verb::play ? first.card() : position.turn.played;
    std::vector<Memo> memos{
        {for_turn, stamp_of(position)}, {for_card, static_cast<std::uint8_t>(card)}, {action_count, 0}};
    for (const Action action : plan.actions) {
        if (action == first) continue;
        ++memos[action_count].value;
        for (const std::uint8_t byte : std::bit_cast<Bytes>(action))
            memos.push_back({static_cast<std::uint8_t>(memos.size()), byte});
    }
    return memos;
}

bool is_a_whole_plan(const std::vector<Memo>& memos) {
    return with_memos({}, memos)[for_turn] != 0;
}

std::optional<TurnPlan> remembered_plan(const Memory& memory, const Position& position) {
    const bool current =
        memory[for_turn] == stamp_of(position) && memory[for_card] == static_cast<std::uint8_t>(position.turn.played);
    if (!current || !is_planned(position) || position.turn.step == Step::card) return std::nullopt;
    TurnPlan plan;
    plan.actions.resize(std::min<std::size_t>(memory[action_count], most_actions));
    for (std::size_t number = 0; number < plan.actions.size(); ++number) {
        Bytes bytes{};
        std::copy_n(&memory[first_action + (bytes.size() * number)], bytes.size(), bytes.begin());
        plan.actions[number] = std::bit_cast<Action>(bytes);
    }
    return plan;
}

Position after_moves(const Situation<Rules>& situation, const Candidate<Action>& candidate) {
    Rng rng(0);
    Position position = Rules::guess(situation.scenario, situation.knowledge(), rng);
    const Memory memory = with_memos({}, candidate.memos);
    Chance chance = Chance::for_rollout(1, 0);
    Actions offered;
    for (Action action = candidate.action;;) {
        Rules::apply(situation.scenario, position, action, chance, nullptr, offered);
        const auto side = Rules::to_act(situation.scenario, position);
        if (!side || position.turn.step >= Step::battles) return position;
        if (const auto plan = remembered_plan(memory, position)) {
            action = plan->first_of(offered);
        } else {
            action = std::holds_alternative<Ambush>(position.pending.back())
                         ? Action{Verb::done}
                         : recruit::choose({situation.scenario, position, *side, offered});
        }
    }
}

}  // namespace vedette::hex::veteran
