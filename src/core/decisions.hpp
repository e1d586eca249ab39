#pragma once

#include <optional>
#include <stdexcept>
#include <type_traits>
#include <variant>

#include "core/rule.hpp"
#include "core/side.hpp"

/// Declares the four members of a decision. Its argument says who decides, and may use `battle` and the decision's
/// fields. side() is a template only because Battle is not yet complete where decisions are declared.
// NOLINTNEXTLINE(*-macro-usage)
#define VEDETTE_DECISION_BY(who)                                                            \
    template <class B = Battle>                                                             \
    [[nodiscard]] Side side([[maybe_unused]] const std::type_identity_t<B>& battle) const { \
        return (who);                                                                       \
    }                                                                                       \
    void offer(const Battle& battle, Actions& actions) const;                               \
    void answer(Play& play, Action action) const;                                           \
    [[nodiscard]] Refusal refuse(const Battle& battle, Action action) const

/// Rules are small types on a stack, `position.pending`, whose top is what happens next. There are two kinds.
///
/// A step needs nobody's choice:           void run(Play&) const;
///
/// A decision waits for one side:          Side side(const Battle&) const;
///                                         void offer(const Battle&, Actions&) const;
///                                         void answer(Play&, Action) const;
///                                         Refusal refuse(const Battle&, Action) const;  // why it was not offered
///
/// Either is taken off the stack before it runs, and pushes whatever follows, itself included. A decision with one
/// answer resolves itself unless its `bool always_asked(const Battle&) const` says otherwise.
namespace vedette::decisions {

template <class T, class Battle>
concept Decision = requires(const T& pending, const Battle& battle) { pending.side(battle); };

/// Whether it is a step or decision of one of those kinds.
template <class... Kinds, class Pending>
bool is_one_of(const Pending& pending) {
    return (std::holds_alternative<Kinds>(pending) || ...);
}

/// The same of the decision in hand.
template <class... Kinds, class Battle>
bool in_hand(const Battle& battle) {
    return is_one_of<Kinds...>(battle.position.pending.back());
}

/// What is wrong with the stack, or null. `Last` are the steps that may lie at its bottom, and lead to another turn.
template <class... Last, class Battle>
const char* stack_fault(const Battle& battle) {
    const auto& pending = battle.position.pending;
    if (battle.over()) return pending.empty() ? nullptr : "the game is over but something is pending";
    if (pending.empty() || !std::visit([]<class T>(const T&) { return Decision<T, Battle>; }, pending.back()))
        return "nobody has a decision to make";
    return is_one_of<Last...>(pending[0]) ? nullptr : "the turn leads nowhere";
}

/// Calls `ask` with the decision on top of the stack.
template <class Return, class Battle, class Ask>
Return with_top(const Battle& battle, Ask ask) {
    return std::visit(
        [&]<class T>(const T& top) -> Return {
            if constexpr (Decision<T, Battle>) {
                return ask(top);
            } else {
                throw std::logic_error("the position has not settled on a decision");
            }
        },
        battle.position.pending.back());
}

template <class Battle>
std::optional<Side> to_act(const Battle& battle) {
    if (battle.over()) return std::nullopt;
    return with_top<Side>(battle, [&](const auto& top) { return top.side(battle); });
}

template <class Battle, class Actions>
void offer(const Battle& battle, Actions& offered) {
    offered.clear();
    if (!battle.over()) with_top<void>(battle, [&](const auto& top) { top.offer(battle, offered); });
}

/// Only what is offered is allowed. `sequence` is the rule to cite where the decision gives no better one.
template <class Actions, class Battle, class Action>
Refusal refusal(const Battle& battle, const Action& action, RuleId sequence) {
    if (battle.over()) return {sequence, "the game is over"};
    Actions offered;
    offer(battle, offered);
    if (offered.contains(action)) return allowed;
    const auto why = with_top<Refusal>(battle, [&](const auto& top) { return top.refuse(battle, action); });
    return why ? why : Refusal{sequence, "that is not one of your choices now"};
}

/// Takes the top decision off the stack, and answers it. settle() must follow.
template <class Play, class Action>
void answer(Play& play, const Action& action) {
    with_top<void>(play, [&](auto top) {
        play.position.pending.pop_back();
        top.answer(play, action);
    });
}

/// Runs steps and forced answers until somebody has a choice, left in `offered`, or the game is over.
template <class Play, class Actions>
void settle(Play& play, Actions& offered) {
    const auto waits = [&]<class T>(T top) {
        if constexpr (Decision<T, Play>) {
            top.offer(play, offered);
            if (offered.empty()) throw std::logic_error("a decision offers no answer");
            if (offered.size() > 1) return true;
            if constexpr (requires { top.always_asked(play); }) {
                if (top.always_asked(play)) return true;
            }
            play.position.pending.pop_back();
            top.answer(play, offered[0]);
        } else {
            play.position.pending.pop_back();
            top.run(play);
        }
        return false;
    };
    for (offered.clear(); !play.over(); offered.clear()) {
        if (std::visit(waits, play.position.pending.back())) return;
    }
    play.position.pending.clear();
}

}  // namespace vedette::decisions
