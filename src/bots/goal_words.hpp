#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/goals/facts.hpp"
#include "core/goals/stakes.hpp"

/// The goals, as a hint speaks of them in any ruleset. The worths in `Stakes` are partly guesses, so a figure that a
/// player is told comes from the goals themselves.
namespace vedette::goal_words {

using Titles = std::vector<std::string>;

/// "2.5", "−3".
std::string number(double value);
/// "half a point", "1 point", "2.5 points".
std::string points(double value);
/// "on the last turn", "with 3 turns left". This turn is counted.
std::string time_left(int turns);
/// Two sentences, of which either may be blank.
std::string joined(const std::string& first, const std::string& second);

/// What the ruleset's own keys give a piece's side for it, or for each of its steps, once it is lost or has left.
double points_for(const goals::Victory& victory, goals::Measure state, goals::Piece piece);

/// An author's rule by its title, with what it gives if that is one thing. Blank if it can no longer come about.
std::string title_of(const goals::Facts& facts, const goals::Words& words);
/// The author's rules that count the loss or the exit of any of those pieces.
Titles rules_counting(const goals::Facts& facts, goals::Measure state, const goals::Pieces& pieces);
/// Those that make the place worth having, to those pieces of that side or to its enemy.
Titles rules_at(const goals::Facts& facts, const goals::Stakes& stakes, goals::Place place, Side side,
                const goals::Pieces& pieces);
/// ", with A and B at stake", or blank.
std::string at_stake(const Titles& titles);

/// What a place is worth having for.
struct Worth {
    double points = 0;
    Titles rules;

    [[nodiscard]] bool matters() const { return points > 0 || !rules.empty(); }
    /// "Telnitz, worth 2 points".
    [[nodiscard]] std::string of(const std::string& name) const;
    /// "Telnitz, held by the enemy and worth 2 points".
    [[nodiscard]] std::string of(const std::string& name, std::optional<Side> holder, Side viewer) const;
};

}  // namespace vedette::goal_words
