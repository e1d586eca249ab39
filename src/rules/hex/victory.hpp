#pragma once

#include "core/goals/referee.hpp"
#include "rules/hex/battle.hpp"

namespace vedette::hex {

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
    [[nodiscard]] double score(Side side) const override { return battle_.position.banners[side]; }
    [[nodiscard]] int cards(Side side) const override { return battle_.hand_size(side); }

    /// Pieces that are taken for lost or gone as well, to ask what that would score.
    goals::Pieces also_lost;
    goals::Pieces also_exited;

private:
    [[nodiscard]] Hex whereabouts(goals::Piece piece) const;

    Battle battle_;
};

inline int banners_of(const Battle& battle, Side side) {
    return battle.position.banners[side];
}

/// A banner for a unit or leader destroyed or for an exit, as the army's own keys give it.
inline bool is_plain(const goals::Goal& goal) {
    return goal.by_casualties && !goal.wins && !goal.words->authored;
}

/// Those that no goal but a plain one has given, and that cannot be taken away.
int banners_for_good(const Battle& battle, Side side);

/// What a side would gain at once by those losses and exits.
struct Gain {
    int banners = 0;
    bool wins = false;
};
Gain gain_from(const Battle& battle, Side side, const goals::Pieces& lost, const goals::Pieces& exited = {});

/// Whether the side has as much of the objective as it needs.
bool has_taken(const Battle& battle, const Objective& objective, Side side);
/// Whether the side has had all from it that it can.
bool is_settled(const Battle& battle, const Objective& objective, Side side);

/// These three score, but do not see who has won: review_ground() must follow, once the whole event has been applied.
void remove_unit(Play& play, UnitId id, RuleId rule);
void remove_leader(Play& play, LeaderId id, RuleId rule);
void score_exit(Play& play, UnitId unit, LeaderId leader);
/// Makes the ledger agree with the fates of the pieces, and leaves the banners as they are.
void recount_plain_goals(const Scenario& scenario, Position& position);
/// After the umpire has brought a piece back, so that its loss may score again.
void forget_fate(Play& play, goals::Piece piece);

/// Closes an event: counts the goals of both sides, and only then sees who has won.
void review_ground(Play& play, const goals::Occasion& occasion = {});

/// Each removes the piece, and then calls review_ground().
void destroy_unit(Play& play, UnitId id, RuleId rule);
void kill_leader(Play& play, LeaderId id, RuleId rule);

// triggers.cpp

/// Keeps the banners in step with the ledger, and does what triggers say.
class Referee final : public goals::Referee {
public:
    /// `feat` is what a plain banner would be for.
    explicit Referee(Play& play, Feat feat = {})
        : goals::Referee(play.position.ledger), play_(play), facts_(play), feat_(feat) {}

private:
    [[nodiscard]] const goals::Facts& facts() const override { return facts_; }
    [[nodiscard]] bool over() const override { return play_.over(); }
    void announce(goals::Announced announcement) override { play_.tell(std::move(announcement)); }
    void score(const goals::Goal& goal, double change) override;
    int roll(Side side, RuleId rule) override { return play_.chance.roll(battle_die.size(), side, rule); }
    [[nodiscard]] std::size_t face_of(int pips) const override {
        return static_cast<std::size_t>(battle_die[pips - 1]);
    }
    bool carry_out(const goals::Effect& effect, goals::Piece piece, RuleId rule) override;
    void review() override { review_ground(play_); }

    Play& play_;
    Facts facts_;
    Feat feat_;
};

/// Reviews the ground and fires the triggers. No combat may be under way.
void mark_occasion(Play& play, const goals::Occasion& occasion);

}  // namespace vedette::hex
