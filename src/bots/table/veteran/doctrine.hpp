#pragma once

#include "bots/doctrine.hpp"
#include "bots/table/veteran/features.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table::veteran {

struct Daydream : table::Rules {
    static constexpr auto apply = Rules::apply_without_suggestions;
};

/// What the search weighs on the table: where each division goes and how boldly, which charges are made, how a charge
/// is met, whether to pursue, and who moves first. See bots/doctrine.hpp for the contract.
class TableDoctrine {
public:
    using Rules = Daydream;
    static constexpr double marshal_effort = 20;
    static constexpr auto weights = feature_weights;
    static constexpr double win_bonus = 2;

    explicit TableDoctrine(const Scenario& scenario) : scenario_(scenario) {}

    [[nodiscard]] Action script(const Situation<Rules>& situation) const;
    [[nodiscard]] Question<Action> question(const Situation<Rules>& situation) const;
    /// Between turns.
    [[nodiscard]] static bool at_rest(const Position& position) {
        return std::holds_alternative<ChooseInitiative>(position.pending.back());
    }
    /// A daydream keeps each unit's own dice apart, so this is only for the lesser rolls.
    [[nodiscard]] static std::uint64_t occasion(const Position& position, const Action& /*action*/) {
        return position.pending.size();
    }
    [[nodiscard]] Features features(const Position& position) const { return features_of({scenario_, position}); }
    [[nodiscard]] std::string reason(const Situation<Rules>& situation, const Action& action) const;

private:
    const Scenario& scenario_;
};

static_assert(Doctrine<TableDoctrine>);

}  // namespace vedette::table::veteran
