#pragma once

#include <optional>
#include <vector>

#include "core/goals/facts.hpp"

namespace vedette::goals {

/// Something that has just happened.
struct Occasion {
    Moment moment = Moment::any;
    /// Whose turn or card, where sides take turns.
    std::optional<Side> side;
    std::size_t card = 0;
    /// False for the end of the first side's part of a turn, and the start of the second's.
    bool of_the_whole_turn = true;
};

/// The event that the rulesets share: what a goal or trigger has done, which everybody is told.
struct Announced {
    enum class What : std::uint8_t { fired, in_vain, rolled, counted, scored };

    What what;
    const Wording* words;
    RuleId rule;
    std::optional<Side> side;
    /// The points gained, or a counter's new value.
    double amount = 0;
    std::size_t counter = 0;
    /// Their pips.
    std::vector<int> dice;
};

/// Keeps the ledger, and carries out triggers. A ruleset calls it only where any piece could be taken off the map.
class Referee {
public:
    explicit Referee(Ledger& ledger) : ledger_(ledger) {}
    Referee(const Referee&) = delete;
    Referee(Referee&&) = delete;
    Referee& operator=(const Referee&) = delete;
    Referee& operator=(Referee&&) = delete;
    virtual ~Referee() = default;

    /// Brings a goal that is kept up to date, without asking who has won.
    void count(const Goal& goal, const Occasion& occasion);
    /// Fires the triggers of that occasion, and those whose counts have risen, in the order of their ids.
    void fire_triggers(const Occasion& occasion);

protected:
    [[nodiscard]] virtual const Facts& facts() const = 0;
    [[nodiscard]] virtual bool over() const = 0;
    virtual void announce(Announced announcement) = 0;
    virtual void score(const Goal& goal, double change);
    /// From 1 to 6.
    virtual int roll(Side side, RuleId rule) = 0;
    /// The place in a Roll of a die that shows those pips.
    [[nodiscard]] virtual std::size_t face_of(int pips) const { return pips - 1; }
    /// One of the ruleset's own deeds, to one piece or, for `cards`, to none. False if it could not be done.
    virtual bool carry_out(const Effect& effect, Piece piece, RuleId rule) = 0;
    /// Counts every goal after a trigger has fired, and sees who has won.
    virtual void review() = 0;

private:
    void earn(const Goal& goal, int times);
    /// False if it found no piece to befall.
    bool take_effect(const Trigger& trigger, const Effect& effect, Roll& dice);
    bool fire(std::size_t number);
    /// Whether the trigger's turn is over. One that can win is tried for both sides before anyone has won.
    bool close(std::size_t number);
    void follow_rises();

    Ledger& ledger_;
    bool unreviewed_ = false;
};

}  // namespace vedette::goals
