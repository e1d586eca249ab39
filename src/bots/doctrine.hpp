#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "bots/bot.hpp"
#include "bots/candidate.hpp"

namespace vedette {

/// One decision, as a doctrine puts it to the search.
template <class Action>
struct Question {
    /// The script's own choice first, and then the most promising: a small budget drops the last ones unseen.
    /// With only one there is no search.
    std::vector<Candidate<Action>> candidates;
    /// The actions that may be simulated to settle it.
    double work = 0;
    /// An imagined game is scored when it has come to rest this many times.
    int rests = 1;
    /// The share of the score that is taken at the first rest instead, where it is less true but less noisy.
    double first_look = 0;
    /// How far a prior is likely to be out. The smaller, the more evidence it takes to overrule the script.
    double doubt = 1;
};

/// All that the search needs to know of a ruleset. It is made once for a scenario, and threads share it.
template <class D, class Rules = typename D::Rules>
concept Doctrine =
    Ruleset<Rules> && requires(const D& doctrine, const Situation<Rules>& situation,
                               const typename Rules::Position& position, const typename Rules::Action& action) {
        // Plays both sides of the imagined games.
        { doctrine.script(situation) } -> std::same_as<typename Rules::Action>;
        // `situation.effort` is 1 for the veteran and `marshal_effort` for the marshal, times what the
        // user asked for. The work must be in proportion to it; the candidates and the horizon may grow
        // with it.
        { doctrine.question(situation) } -> std::same_as<Question<typename Rules::Action>>;
        { D::marshal_effort } -> std::convertible_to<double>;

        // Whether a position is quiet enough to be scored, as it is between turns or activations.
        { doctrine.at_rest(position) } -> std::same_as<bool>;
        // Names what an action rolls for, such as its attacker. Within one sample and between the same
        // two rests, one name always gets the same dice, so that luck cancels when candidates are
        // compared.
        { doctrine.occasion(position, action) } -> std::same_as<std::uint64_t>;

        // An array with a number for each of `weights`. Weighted and summed, they foretell what the game
        // will be worth to the first side: its final margin, with `win_bonus` more for a win or less for
        // a loss.
        { doctrine.features(position) } -> std::ranges::sized_range;
        { D::weights } -> std::convertible_to<std::span<const Weight>>;
        { D::win_bonus } -> std::convertible_to<double>;

        // Why the side to act might take the action: a plain sentence or two for a hint, from its
        // knowledge alone.
        { doctrine.reason(situation, action) } -> std::same_as<std::string>;
    };

/// What a position is worth to the first side: the result if it is over, and otherwise the doctrine's forecast.
template <Doctrine D>
double evaluate(const D& doctrine, const typename D::Rules::Scenario& scenario,
                const typename D::Rules::Position& position) {
    if (const auto result = D::Rules::result(scenario, position)) {
        if (!result->winner) return result->margin;
        return result->margin + (result->winner == Side::first ? D::win_bonus : -D::win_bonus);
    }
    double worth = 0;
    const Weight* weight = std::data(D::weights);
    for (const double feature : doctrine.features(position)) worth += feature * (weight++)->value;
    // A sum of terms may promise more than the game has left to give, and then a sure win would be passed up.
    if constexpr (requires { doctrine.tempered(position, worth); }) worth = doctrine.tempered(position, worth);
    return worth;
}

}  // namespace vedette
