#pragma once

#include "bots/doctrine.hpp"
#include "bots/hex/veteran/features.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::hex::veteran {

/// The hex ruleset's part of the search; see bots/doctrine.hpp.
class Doctrine {
public:
    using Rules = hex::Rules;
    static constexpr double marshal_effort = 30;
    static constexpr double win_bonus = 1;
    static constexpr auto weights = evaluation;

    explicit Doctrine(const Scenario& scenario) : scenario_(scenario) {}

    [[nodiscard]] Action script(const Situation<Rules>& situation) const;
    [[nodiscard]] Question<Action> question(const Situation<Rules>& situation) const;
    [[nodiscard]] bool at_rest(const Position& position) const;
    [[nodiscard]] std::uint64_t occasion(const Position& position, Action action) const;
    [[nodiscard]] Features features(const Position& position) const { return features_of(scenario_, position); }
    /// The forecast, bent so that it stays short of what a win by banners now would be worth.
    [[nodiscard]] double tempered(const Position& position, double forecast) const;
    [[nodiscard]] std::string reason(const Situation<Rules>& situation, Action action) const;

private:
    const Scenario& scenario_;
};

}  // namespace vedette::hex::veteran
