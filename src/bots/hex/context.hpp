#pragma once

#include <optional>
#include <vector>

#include "bots/candidate.hpp"
#include "bots/hex/danger.hpp"
#include "bots/hex/steps.hpp"
#include "bots/hex/worth.hpp"
#include "core/fixed_list.hpp"

namespace vedette::hex::recruit {

using Candidates = std::vector<Candidate<Action>>;

/// What one side needs to know for one decision. The position is the bot's own copy of its knowledge, on which it makes
/// trial moves. What has been worked out about the enemy is not updated by them.
class Context : public Battle {
public:
    Context(const Scenario& rules, Position& known, Side own, const PerSide<int>& hand_sizes);

    /// What the enemy would make of the same position.
    [[nodiscard]] Context reversed() const { return {scenario, board, enemy, hands}; }

    [[nodiscard]] Stake stake(const Unit& unit) const { return stake_of(*this, unit, banner[enemy_of(unit.side)]); }
    [[nodiscard]] float leader_stake(LeaderId id) const {
        return leader_worth(*this, id, banner[enemy_of(leader(id).side)]);
    }

    /// To the enemy's units or, for a side that scores nothing for those, to any leader whose death would win.
    const Steps& to_enemy() { return to_enemy_ ? *to_enemy_ : find_enemy(); }
    const Steps& to_exit();
    const Steps& to_bridge();
    /// To the hexes of objectives that are still to be taken.
    const Steps& to_objective();
    const FixedList<Threat, max_units>& threats() { return danger().threats(); }
    Danger& danger() { return danger_ ? *danger_ : danger_.emplace(*this, enemy, occupied_, hands[side]); }

    Position& board;
    Side side;
    Side enemy;
    PerSide<int> hands;
    PerSide<int> needs;
    /// What one more banner is worth to each side.
    PerSide<float> banner;
    /// Grows from 1 as the battle drags on.
    float impatience;
    /// What the owner of a bridge would lose if it fell now.
    float bridge_stake = 0;
    /// How hard the objectives that are still to be taken draw its troops, from 1.
    float urge = 1;
    /// The side's exits, unless it has too few units left to win by them.
    HexSet exits;
    /// Where to note each action that is weighed, for a search that wants more than the best.
    Candidates* notes = nullptr;

private:
    [[nodiscard]] HexSet walkable() const { return map().passable - bridge_to_seize(side); }
    const Steps& find_enemy();

    std::optional<Steps> to_enemy_;
    std::optional<Steps> to_exit_;
    std::optional<Steps> to_bridge_;
    std::optional<Steps> to_objective_;
    HexSet open_objectives_;
    HexSet occupied_;
    std::optional<Danger> danger_;
};

/// Tries a unit out on other hexes, with any leader who goes with it, and puts both back as they were.
class TrialMove {
public:
    TrialMove(Context& context, UnitId id, LeaderId leader)
        : board_(context.board), id_(id), leader_(leader), was_(board_.units[id]) {}
    TrialMove(Context& context, UnitId id) : TrialMove(context, id, context.position.leader_in[context.unit(id).hex]) {}
    TrialMove(const TrialMove&) = delete;
    TrialMove& operator=(const TrialMove&) = delete;
    ~TrialMove() { at(was_.hex) = was_; }

    Unit& at(Hex hex) {
        if (board_.units[id_].hex != hex) {
            board_.place(id_, hex);
            if (leader_ != LeaderId::none) board_.place(leader_, hex);
        }
        return board_.units[id_];
    }

private:
    Position& board_;
    UnitId id_;
    LeaderId leader_;
    Unit was_;
};

/// The best action, with all of them added to the context's notes.
class Choice : public Best<Action> {
public:
    Choice(const Context& context, Action otherwise) : Best{otherwise}, notes_(context.notes) {}
    Choice(const Context& context, Action idle, float its_worth) : Choice(context, idle) { weigh(idle, its_worth); }

    void weigh(Action action, float its_worth) {
        if (notes_ != nullptr) notes_->push_back({action, its_worth});
        consider(action, its_worth);
    }

private:
    Candidates* notes_;
};

}  // namespace vedette::hex::recruit
