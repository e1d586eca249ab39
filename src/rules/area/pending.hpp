#pragma once

#include <cstdint>
#include <variant>

#include "core/decisions.hpp"
#include "rules/area/action.hpp"

/// Every step and decision of the area rules (see core/decisions.hpp), under the file that defines it.
namespace vedette::area {

struct Battle;
struct Play;

enum class Role : std::uint8_t { attacker, defender };

constexpr Role other(Role role) {
    return role == Role::attacker ? Role::defender : Role::attacker;
}

// set_up.cpp

struct Deploy {
    Side owner = Side::first;
    VEDETTE_DECISION_BY(owner);
};

// turn.cpp

struct BeginTurn {
    static void run(Play& play);
};

struct RollFirstPlayer {
    static void run(Play& play);
};

struct EndTurn {
    static void run(Play& play);
};

// reinforcements.cpp

struct DeclareEntry {
    Side owner = Side::first;
    /// Entries up to this one have been declared.
    Area after = Area::none;
    VEDETTE_DECISION_BY(owner);
};

// activation.cpp

struct RollActivation {
    Side owner = Side::first;
    void run(Play& play) const;
};

struct StallDivision {
    VEDETTE_DECISION_BY(battle.active());
};

struct NextForce {
    static void run(Play& play);
};

struct ChooseForce {
    VEDETTE_DECISION_BY(battle.active());
    /// A player who has delegated everything must still be able to take it back, once a turn.
    [[nodiscard]] static bool always_asked(const Battle& battle);
};

struct CombineDivisions {
    VEDETTE_DECISION_BY(battle.active());
};

struct BeginActivation {
    static void run(Play& play);
};

struct EndActivation {
    static void run(Play& play);
};

// preparation.cpp

/// Charges, then assignments, then the naming of the guns' targets.
struct Prepare {
    VEDETTE_DECISION_BY(battle.active());
};

// bombardment.cpp

struct FireGuns {
    static void run(Play& play);
};

struct UnderFire {
    VEDETTE_DECISION_BY(battle.side_in(Role::defender));
};

// movement.cpp

struct MovePieces {
    VEDETTE_DECISION_BY(battle.active());
    /// The enemy's roll may come next, after which the last move could not be taken back.
    [[nodiscard]] static bool always_asked(const Battle& battle);
};

// assault.cpp

struct DeclareAssault {
    VEDETTE_DECISION_BY(battle.active());
};

struct Withdraw {
    VEDETTE_DECISION_BY(battle.side_in(Role::defender));
};

struct ExchangeFire {
    static void run(Play& play);
};

struct StandOrRetreat {
    Role role = Role::defender;
    VEDETTE_DECISION_BY(battle.side_in(role));
};

struct GiveGround {
    static void run(Play& play);
};

struct OfferAdvance {
    static void run(Play& play);
};

// combat.cpp

/// The attacker settles who takes part in an assault or a charge.
struct Commit {
    VEDETTE_DECISION_BY(battle.active());
};

struct LendLeader {
    VEDETTE_DECISION_BY(battle.side_in(Role::defender));
};

struct TakeHits {
    Role role = Role::defender;
    std::uint8_t taken = 0;
    VEDETTE_DECISION_BY(battle.side_in(role));
};

struct EndCombat {
    static void run(Play& play);
};

// charge.cpp

struct MeetCharge {
    VEDETTE_DECISION_BY(battle.side_in(Role::defender));
};

struct ChargeRoll {
    Role role = Role::defender;
    void run(Play& play) const;
};

struct ChargeOutcome {
    static void run(Play& play);
};

struct Pursue {
    VEDETTE_DECISION_BY(battle.active());
};

// advance.cpp

struct Advance {
    bool compulsory = false;
    VEDETTE_DECISION_BY(battle.active());
};

// lines.cpp

struct CloseUp {
    /// The next line that must close for its loss, or `none`.
    static Piece next_to_close(const Battle& battle);
    VEDETTE_DECISION_BY(battle.side_of(next_to_close(battle)));
};

// facing.cpp

struct Reface {
    Side owner = Side::first;
    VEDETTE_DECISION_BY(owner);
};

// retreat.cpp

struct ContinueRetreat {
    static void run(Play& play);
};

struct ChooseRetreat {
    VEDETTE_DECISION_BY(battle.position.retreat.side);
};

struct Cascade {
    static void run(Play& play);
};

// leaders.cpp

struct CheckLeaders {
    static void run(Play& play);
};

// end_phase.cpp

struct RallyRouted {
    static void run(Play& play);
};

struct Recover {
    Side owner = Side::first;
    VEDETTE_DECISION_BY(owner);
};

struct Unstack {
    Side owner = Side::first;
    VEDETTE_DECISION_BY(owner);
};

using Pending =
    std::variant<Deploy, BeginTurn, RollFirstPlayer, EndTurn, DeclareEntry, RollActivation, StallDivision, NextForce,
                 ChooseForce, CombineDivisions, BeginActivation, EndActivation, Prepare, FireGuns, UnderFire,
                 MovePieces, DeclareAssault, Withdraw, ExchangeFire, StandOrRetreat, GiveGround, OfferAdvance, Commit,
                 LendLeader, TakeHits, EndCombat, MeetCharge, ChargeRoll, ChargeOutcome, Pursue, Advance, CloseUp,
                 Reface, ContinueRetreat, ChooseRetreat, Cascade, CheckLeaders, RallyRouted, Recover, Unstack>;

}  // namespace vedette::area
