#pragma once

#include <cstdint>

#include "rules/table/battle.hpp"

namespace vedette::table {

/// All that the active side's suggested orders and moves by hand depend on, to tell whether they must be worked out
/// again. Giving orders and plotting moves change none of it.
class Snapshot {
public:
    /// Whether anything had changed.
    bool retake(const Battle& battle);

private:
    struct Setting {
        Units on_table;
        Units seen;
        Units routing;
        Units unformed;
        Units moved;
        Units doubled_last_turn;
        Units in_melee;
        Divisions broken;
        CorpsSet freed;
        Holders holders;
        std::uint64_t scenario = 0;
        int turn = 0;
        Side side = Side::first;
        bool mist_lifted = false;

        bool operator==(const Setting&) const = default;
    };

    Setting setting_;
    Table<UnitId, Unit, max_units> units_;
};

}  // namespace vedette::table
