#pragma once

#include <optional>
#include <vector>

#include "bots/bot.hpp"
#include "bots/candidate.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::hex::veteran {

/// A turn's card, orders and moves, or what is left of them. Every `done` is left out.
struct TurnPlan {
    std::vector<Action> actions;
    /// To the side that makes it, in the evaluator's points, as things will stand when it is time to battle.
    double value = 0;
    /// It is only a card, whose dice or other choices come before any orders can be planned.
    bool unfinished = false;
    /// It is what the recruit would do.
    bool scripted = false;

    /// `done`, if it has nothing to do in the decision in hand. What has been done already is no longer offered.
    [[nodiscard]] Action first_of(const Actions& offered) const;
};

/// Whether the decision in hand is one that a plan makes.
bool is_planned(const Position& position);

/// What to remember, in order to follow the rest of the plan once its first action is taken.
std::vector<Memo> memos_for(const TurnPlan& plan, Action first, const Position& position);
/// Whether those are of a plan that was finished.
bool is_a_whole_plan(const std::vector<Memo>& memos);
/// What is left of the plan that was made for this turn, if there is one and the decision is its to make.
std::optional<TurnPlan> remembered_plan(const Memory& memory, const Position& position);

/// A guess at the position once the candidate's action is taken and its plan is followed, as far as the battles. The
/// script makes any other choice on the way, and guerrillas do nothing.
Position after_moves(const Situation<Rules>& situation, const Candidate<Action>& candidate);

}  // namespace vedette::hex::veteran
