#pragma once

#include <optional>

#include "core/goals/referee.hpp"
#include "core/result.hpp"
#include "rules/table/battle.hpp"

namespace vedette::table {

/// Infantry and cavalry this near an objective lay claim to it.
inline constexpr double takes_within = 6;

/// The units that are destroyed or routing, and how many of them break the army.
Units casualties(const Battle& battle, Side side);
int breaking_point(const Battle& battle, Side side);

/// `none` for a unit.
LeaderId leader_from(goals::Piece piece);

/// The battle as goals and triggers see it. A unit that is routing counts as lost.
class Facts final : public goals::Facts {
public:
    explicit Facts(const Battle& battle)
        : goals::Facts(battle.scenario.victory, battle.position.ledger), battle_(battle) {}

    [[nodiscard]] goals::Pieces those(goals::Measure state, const goals::Pieces& among) const override;
    [[nodiscard]] bool is_in(goals::Piece piece, const goals::Places& places, int within) const override;
    [[nodiscard]] int strength(goals::Piece piece) const override;
    [[nodiscard]] int losses(goals::Piece piece) const override;
    [[nodiscard]] bool holds(Side side, goals::Place place) const override;
    [[nodiscard]] int turn() const override { return battle_.position.turn.number; }
    [[nodiscard]] double score(Side side) const override;

private:
    Battle battle_;
};

/// What a unit gives the enemy while it is destroyed or routing, in every battle.
int points_for(const Scenario& scenario, UnitId lost);
/// The goal that an army's `points-per-exit` stands for, or null.
const goals::Goal* exit_goal(const Scenario& scenario, Side side);
/// Those of its goals, of the enemy's lost leaders, and of the umpire.
int points_of(const Battle& battle, Side side);
/// The first side's points less the second's.
int lead_of(const Battle& battle);

/// At the end of a turn, each marks those that have reached their breaking point.
void break_divisions(Play& play);
void break_armies(Play& play);
/// As the battle opens, troops take only the objectives that nobody holds.
enum class Review : std::uint8_t { all, unheld };
void review_objectives(Play& play, Review review = Review::all);

std::optional<Result> result_of(const Battle& battle);

// triggers.cpp

/// Counts the author's goals, sees who has won outright, and fires the triggers. It is for the start or end of a turn.
void mark_occasion(Play& play, goals::Moment moment);

}  // namespace vedette::table
