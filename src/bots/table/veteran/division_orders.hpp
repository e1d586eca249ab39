#pragma once

#include <optional>
#include <vector>

#include "bots/candidate.hpp"
#include "bots/table/context.hpp"
#include "bots/table/veteran/purpose.hpp"

/// The veteran's orders to divisions. An order that points at an objective is kept until another is clearly better, and
/// any other until the division gets there. The memory has a slot for each division: the objective that the script sent
/// it to. An order to any other was deliberate, being the search's or a person's, and is kept far more firmly.
namespace vedette::table::veteran {

/// The objective that an order points at, or `none`.
ObjectiveId objective_of(const Scenario& scenario, const Order& order);

class DivisionOrders {
public:
    DivisionOrders(const Battle& known, Side side, const Memory& memory);

    [[nodiscard]] const recruit::Context& context() const { return context_; }
    /// The divisions that come after the last one ordered in this phase, and may move.
    [[nodiscard]] std::vector<const recruit::DivisionSummary*> waiting(Purpose purpose = Purpose::move) const;

    /// The script's order, which may be the one that the division has.
    [[nodiscard]] Candidate<Action> order_for(const recruit::DivisionSummary& division) const;
    [[nodiscard]] bool is_a_change(const Action& order) const;
    /// That order first, and then others that are worth a thought.
    [[nodiscard]] std::vector<Candidate<Action>> choices_for(const recruit::DivisionSummary& division) const;

private:
    struct Goal {
        ObjectiveId id = ObjectiveId::none;
        Point at{};
        double worth = 0;
        double enemy = 0;
        /// The strength that it calls for, and that on its way.
        double need = 0;
        double sent = 0;
        bool held = false;
        /// Cavalry can neither storm nor garrison it.
        bool walled = false;
    };

    void add_unseen_enemies();
    [[nodiscard]] Action best_order(const recruit::DivisionSummary& division) const;
    [[nodiscard]] const Order& order_of(const recruit::DivisionSummary& division) const;
    [[nodiscard]] double appeal(const recruit::DivisionSummary& division, const Goal& goal) const;
    [[nodiscard]] Action send(const recruit::DivisionSummary& division, const Goal& goal, Stance stance) const;
    [[nodiscard]] std::optional<Candidate<Action>> way_out(const recruit::DivisionSummary& division) const;

    recruit::Context context_;
    std::vector<Goal> goals_;
    Table<DivisionId, ObjectiveId, max_divisions> sent_to_;
    Divisions deliberate_;
};

}  // namespace vedette::table::veteran
