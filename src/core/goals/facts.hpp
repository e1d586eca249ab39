#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/goals/victory.hpp"

namespace vedette::goals {

/// How many dice of a trigger's roll show each face.
using Roll = std::array<int, 6>;

/// One line of a side's score.
struct Scored {
    const Wording* words;
    double points;
};

/// A position as goals and triggers see it. Each ruleset answers the few questions at the end.
class Facts {
public:
    Facts(const Victory& its_victory, const Ledger& its_ledger) : victory(its_victory), ledger(its_ledger) {}
    Facts(const Facts&) = delete;
    Facts(Facts&&) = delete;
    Facts& operator=(const Facts&) = delete;
    Facts& operator=(Facts&&) = delete;
    virtual ~Facts() = default;

    /// For a count of pieces: those that it takes in.
    [[nodiscard]] Pieces pieces_in(const Count& count) const;
    [[nodiscard]] int number_of(const Count& count, const Roll& roll = {}) const;
    [[nodiscard]] bool meets(const Condition& condition, const Roll& roll = {}) const;
    /// How many times the goal would be earned if it were counted now, and how many times it is.
    [[nodiscard]] int times_due(const Goal& goal) const;
    [[nodiscard]] int times_earned(const Goal& goal) const;

    /// What that side's goals score, in all and line by line.
    [[nodiscard]] double points_of(Side side) const;
    [[nodiscard]] std::vector<Scored> lines_of(Side side) const;
    /// The goal by which that side wins outright, or null. `moment` is `battle_ends` for those that count only then.
    [[nodiscard]] const Goal* sudden_win(Side side, Moment moment = Moment::any) const;

    /// `state` is one of the four measures of pieces.
    [[nodiscard]] virtual Pieces those(Measure state, const Pieces& among) const = 0;
    /// For a piece that is present.
    [[nodiscard]] virtual bool is_in(Piece piece, const Places& places, int within) const = 0;
    /// The blocks, steps or figures that it has, and that it has lost.
    [[nodiscard]] virtual int strength(Piece piece) const = 0;
    [[nodiscard]] virtual int losses(Piece piece) const = 0;
    [[nodiscard]] virtual bool holds(Side side, Place place) const = 0;
    [[nodiscard]] virtual int turn() const = 0;
    [[nodiscard]] virtual double score(Side side) const = 0;
    [[nodiscard]] virtual int cards(Side /*side*/) const { return 0; }

    const Victory& victory;
    const Ledger& ledger;
};

/// Where a counter's marker stands, or the next place of its track; `none` past its end.
Place place_of(const Victory& victory, const Ledger& ledger, Marker marker);

}  // namespace vedette::goals
