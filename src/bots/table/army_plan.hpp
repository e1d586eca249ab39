#pragma once

#include <vector>

#include "bots/candidate.hpp"
#include "bots/table/context.hpp"

/// The top of the chain of command. An army follows a *scheme*, which is one of the scenario's named plans or else an
/// objective for its main effort. From that each corps gets a sector, and each division a mission within it.
namespace vedette::table::script {

/// How a division goes about its task. Only the search chooses any but the first.
enum class Resolve : std::uint8_t { usual, firm, all_out, stand_off };

struct Mission {
    Goal goal;
    Resolve resolve = Resolve::usual;
};

using Missions = Table<DivisionId, Mission, max_divisions>;

/// Where an army's plan is kept in a bot's memory. The slot with a division's number has its objective and its resolve.
namespace slot {
/// 0 for none yet, an objective's id, or `first_named_plan` and up.
inline constexpr std::uint8_t scheme = 0;
/// The turn on which the objectives were last shared out.
inline constexpr std::uint8_t revised = max_divisions;
/// A number drawn once a game, from 1, which varies the scheme, the set-up and the reserve's hour.
inline constexpr std::uint8_t whim = max_divisions + 1;
}  // namespace slot

inline constexpr std::uint8_t first_named_plan = max_objectives;

class ArmyPlan {
public:
    /// Goes on from what is remembered, and revises it once a turn. With a blank memory it starts from the divisions'
    /// present orders.
    ArmyPlan(const Context& context, const Memory& memory);

    [[nodiscard]] const Missions& missions() const { return missions_; }
    [[nodiscard]] const Memory& memory() const { return memory_; }
    /// The objective where the blow is to fall, or `none`.
    [[nodiscard]] ObjectiveId main_effort() const { return main_effort_; }

    /// Changes to the memory that are worth a search, each with its prior: of the scheme, and of one division's
    /// mission.
    [[nodiscard]] std::vector<Candidate<Memo>> other_schemes() const;
    [[nodiscard]] std::vector<Candidate<Memo>> other_missions(const DivisionSummary& division) const;

private:
    /// An objective, as the army sees it.
    struct Prize {
        ObjectiveId id = ObjectiveId::none;
        Point at{};
        double worth = 0;
        double enemy = 0;
        /// The strength that it calls for.
        double need = 0;
        bool held = false;
        /// Cavalry can neither storm nor garrison it.
        bool walled = false;
    };
    using Strengths = Table<ObjectiveId, double, max_objectives>;
    using Command = std::vector<const DivisionSummary*>;

    void choose_scheme();
    [[nodiscard]] std::vector<Candidate<ObjectiveId>> main_efforts() const;
    /// Weighed when first asked for, since most decisions only go on with the plan.
    [[nodiscard]] const std::vector<Prize>& prizes() const;
    void follow_named_plan();
    void keep_a_reserve();
    void allow_for_generals();
    void share_out();
    void give_sector(const Command& command);
    [[nodiscard]] double appeal(const DivisionSummary& division, const Prize& prize, const Strengths& sent) const;
    [[nodiscard]] double appeal_of_exit(const DivisionSummary& division) const;
    [[nodiscard]] Mission mission_of(const DivisionSummary& division) const;

    [[nodiscard]] ObjectiveId objective_of(DivisionId division) const;
    [[nodiscard]] Resolve resolve_of(DivisionId division) const;
    void send(DivisionId division, ObjectiveId objective, Resolve resolve);

    const Context& context_;
    Memory memory_;
    const NamedPlan* named_ = nullptr;
    ObjectiveId main_effort_ = ObjectiveId::none;
    mutable std::vector<Prize> prizes_;
    /// The strength that is on its way to each objective.
    Strengths sent_{};
    /// Those whose mission is the named plan's.
    Divisions planned_;
    Missions missions_;
};

}  // namespace vedette::table::script
