#pragma once

#include "companion/answer.hpp"
#include "companion/table/roster.hpp"
#include "formats/scenario_info.hpp"

namespace vedette::table {

/// A bare table with a scenario's armies off it, on which to set out a few units for the referee.
class Stage {
public:
    /// Units face each other across this point.
    static constexpr Point middle{180, 90};

    Stage(const Scenario& rules, const std::string& roster, Chance& chance);
    Stage(const Stage&) = delete;
    Stage(Stage&&) = delete;
    Stage& operator=(const Stage&) = delete;
    Stage& operator=(Stage&&) = delete;
    ~Stage() = default;

    /// Sets out the unit that the keys of unit_keys() describe. Throws BadName.
    UnitId place(const companion::Asked& asked, const std::string& key, const Pose& pose);
    /// Sets out a nameless unit of that arm, in a division of the same corps as any other such.
    UnitId place_extra(Side side, Arm arm, const Pose& pose, std::optional<Formation> formation = std::nullopt);
    /// A spare battalion beside that unit, which must face the top edge.
    void place_abreast(UnitId unit);
    /// Puts the rest of its division far away.
    void cut_off(UnitId unit);
    void place_leader(LeaderId id, Point at);

    /// Says what has become of the units set out by name, and offers to enter it in the roster. The offer clears the
    /// `spent` keys, which held for this roll alone.
    void report(companion::Answer& answer, RuleId rule, const std::vector<std::string>& spent = {});

    Scenario scenario;
    Position position;
    Play play;
    Events<Event> events;

private:
    struct Named {
        UnitId id;
        std::string key;
        Condition was;
    };

    Stand lay_ground(UnitId id, const std::string& ground, const Stand& stand);

    const Scenario& rules_;
    UnitRoster roster_;
    std::vector<Named> named_;
};

/// A unit by name, its formation and ground, and its figures, state and class where the roster will not do.
std::vector<companion::Key> unit_keys(const Scenario& scenario, const ScenarioInfo& info, const std::string& key,
                                      const std::string& label, Side side);
companion::Key unit_key(const Scenario& scenario, const ScenarioInfo& info, const std::string& key,
                        const std::string& label, Side side);
companion::Key roster_key();

}  // namespace vedette::table
