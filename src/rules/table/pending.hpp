#pragma once

#include <variant>

#include "core/decisions.hpp"
#include "rules/table/action.hpp"

/// Every step and decision of the table rules (see core/decisions.hpp), under the file that defines it.
namespace vedette::table {

struct Battle;
struct Play;

/// A decision whose answers cannot be listed. It offers useful ones, and its refuse() judges any other.
struct OpenEnded {};

// deployment.cpp

struct Deploy : OpenEnded {
    Side owner = Side::first;
    VEDETTE_DECISION_BY(owner);
    static bool always_asked(const Battle& /*battle*/) { return true; }
};

// turn.cpp

struct BeginTurn {
    static void run(Play& play);
};

struct ChooseInitiative {
    Side owner = Side::first;
    VEDETTE_DECISION_BY(owner);
};

struct BeginPhase {
    Side owner = Side::first;
    void run(Play& play) const;
};

// plotting.cpp

struct Plot : OpenEnded {
    VEDETTE_DECISION_BY(battle.active());
    static bool always_asked(const Battle& /*battle*/) { return true; }
};

struct LookAbout {
    static void run(Play& play);
};

// charges.cpp

struct NextCharge {
    static void run(Play& play);
};

struct MeetCharge {
    /// It has passed its test, and picks a reaction; before that it may only evade.
    bool steady = false;
    VEDETTE_DECISION_BY(enemy_of(battle.active()));
};

// fire.cpp

struct BeginFire {
    static void run(Play& play);
};

struct ChooseFire : OpenEnded {
    Side owner = Side::first;
    VEDETTE_DECISION_BY(owner);
    [[nodiscard]] bool always_asked(const Battle& battle) const;
};

struct OpenFire {
    static void run(Play& play);
};

// melee.cpp

struct ChooseMelee {
    VEDETTE_DECISION_BY(battle.position.turn.first);
};

struct FollowUp {
    UnitId winner = UnitId::none;
    UnitId loser = UnitId::none;
    /// Where the loser stood.
    Stand ground;
    VEDETTE_DECISION_BY(battle.side_of(winner));
};

// end_phase.cpp

struct TestTheArmies {
    static void run(Play& play);
};

struct Withdraw {
    Side owner = Side::first;
    VEDETTE_DECISION_BY(owner);
};

struct EndTurn {
    static void run(Play& play);
};

using Pending = std::variant<Deploy, BeginTurn, ChooseInitiative, BeginPhase, Plot, LookAbout, NextCharge, MeetCharge,
                             BeginFire, ChooseFire, OpenFire, ChooseMelee, FollowUp, TestTheArmies, Withdraw, EndTurn>;

}  // namespace vedette::table
