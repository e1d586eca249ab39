#pragma once

#include <vector>

#include "core/goals/referee.hpp"
#include "core/result.hpp"
#include "core/tally.hpp"
#include "rules/area/battle.hpp"

namespace vedette::area {

/// Goals know pieces and areas by their own numbers.
constexpr goals::Piece goal_piece(Piece id) {
    return static_cast<goals::Piece>(id);
}
constexpr goals::Place goal_place(Area area) {
    return static_cast<goals::Place>(area);
}

/// There is one score, the first side's, so the second side's points count against it.
constexpr double in_favour_of(Side side, double points) {
    return side == Side::first ? points : -points;
}

/// The battle as goals and triggers see it.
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

/// The first side's score, as it would be if the game ended now.
double score_of(const Battle& battle);
/// What each step that the unit loses adds to that score, by the keys of `[victory]`.
double points_per_step(const Scenario& scenario, Piece unit);

/// An area that scores by the keys of `[victory]`, with what it adds to the first side's score.
struct Prize {
    Area area;
    Side held_by;
    double points;
};
std::vector<Prize> prizes_of(const Scenario& scenario);

/// For an area that one of the side's units has entered.
void take_control(Play& play, Side side, Area area);

/// What decides a game that is over, whatever the score: nothing, if the levels do.
std::optional<Result> sudden_result(const Battle& battle);
/// For a game that is over.
Result result_of(const Battle& battle);

// triggers.cpp

/// Counts the author's goals, and ends the game if a side has won outright.
void review_goals(Play& play, goals::Moment moment = goals::Moment::any);
/// Does so, and fires the triggers. No force may be in the middle of its activation.
void mark_occasion(Play& play, goals::Moment moment);

}  // namespace vedette::area
