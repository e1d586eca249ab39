#pragma once

#include <vector>

#include "bots/area/veteran/evaluation.hpp"
#include "bots/area/veteran/features.hpp"
#include "bots/doctrine.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area::veteran {

/// The area ruleset's part of the search; see bots/doctrine.hpp.
class Doctrine {
public:
    using Rules = area::Rules;
    static constexpr double marshal_effort = 20;
    static constexpr double win_bonus = 1;
    static constexpr const auto& weights = evaluation;
    static_assert(weights.size() == std::tuple_size_v<Features>);

    explicit Doctrine(const Scenario& scenario);

    [[nodiscard]] Action script(const Situation<Rules>& situation) const;
    [[nodiscard]] Question<Action> question(const Situation<Rules>& situation) const;
    [[nodiscard]] static bool at_rest(const Position& position);
    [[nodiscard]] static std::uint64_t occasion(const Position& position, Action action);
    [[nodiscard]] Features features(const Position& position) const;
    [[nodiscard]] std::string reason(const Situation<Rules>& situation, Action action) const;

private:
    [[nodiscard]] const recruit::Atlas& atlas_for(const Position& position) const;

    const Scenario& scenario_;
    /// By the turns that are still to come; the last is for any more.
    std::vector<recruit::Atlas> atlases_;
};

}  // namespace vedette::area::veteran
