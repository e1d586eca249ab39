#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <variant>

#include "core/decisions.hpp"
#include "rules/hex/action.hpp"
#include "rules/hex/pieces.hpp"

/// Every step and decision of the hex rules (see core/decisions.hpp), under the file that defines it.
namespace vedette::hex {

struct Battle;
struct Play;

// muster.cpp

struct AssignMuster {
    VEDETTE_DECISION_BY(battle.active());
};

// opening.cpp

struct PickOpening {
    Side drawer = Side::first;
    VEDETTE_DECISION_BY(drawer);
    static bool always_asked(const Battle& /*battle*/) { return true; }
};

// triggers.cpp

struct FireTriggers {
    static void run(Play& play);
};

// guerrillas.cpp

struct Ambush {
    VEDETTE_DECISION_BY(enemy_of(battle.active()));
};

struct RewardScout {
    VEDETTE_DECISION_BY(battle.active());
};

// turn.cpp

struct BeginTurn {
    Side active = Side::first;
    void run(Play& play) const;
};

struct PlayCard {
    VEDETTE_DECISION_BY(battle.active());
    /// A card played unasked would show that the whole hand is alike.
    static bool always_asked(const Battle& /*battle*/) { return true; }
};

struct EndTurn {
    static void run(Play& play);
};

// deck.cpp

struct DrawCards {
    Side drawer = Side::first;
    std::uint8_t count = 1;
    bool scout = false;
    void run(Play& play) const;
};

struct SwapFlankCards {
    Side drawer = Side::first;
    bool scout = false;
    VEDETTE_DECISION_BY(drawer);
    /// Not to be asked would show that no flank card was drawn.
    [[nodiscard]] bool always_asked(const Battle& battle) const;
};

struct ScoutDiscard {
    VEDETTE_DECISION_BY(battle.active());
    /// A card thrown away unasked would show that the two were alike.
    static bool always_asked(const Battle& /*battle*/) { return true; }
};

// orders.cpp

struct BeginOrders {
    static void run(Play& play);
};

struct GiveOrders {
    std::uint8_t given = 0;
    /// Orders given on the left, on the left line, in the centre, on the right line and on the right.
    std::array<std::uint8_t, 5> by_band{};
    VEDETTE_DECISION_BY(battle.active());
};

struct RallyBlocks {
    VEDETTE_DECISION_BY(battle.active());
};

// short_supply.cpp

struct NameUnsupplied {
    VEDETTE_DECISION_BY(battle.active());
};

struct PlaceUnsupplied {
    UnitId unit = UnitId::none;
    VEDETTE_DECISION_BY(battle.unit(unit).side);
};

// movement.cpp

struct MovePieces {
    VEDETTE_DECISION_BY(battle.active());
};

// battles.cpp

struct FightBattles {
    VEDETTE_DECISION_BY(battle.active());
    /// Ending the turn draws a card, after which the last move could not be taken back.
    static bool always_asked(const Battle& /*battle*/) { return true; }
};

// melee.cpp

struct AddGuns {
    VEDETTE_DECISION_BY(battle.active());
};

struct React {
    VEDETTE_DECISION_BY(enemy_of(battle.active()));
    /// Not to be asked would show that the defender holds no First Strike.
    [[nodiscard]] bool always_asked(const Battle& battle) const;
};

struct PressAttack {
    static void run(Play& play);
};

struct AfterAttack {
    static void run(Play& play);
};

// battle_back.cpp

struct BattleBack {
    VEDETTE_DECISION_BY(enemy_of(battle.active()));
};

// advance.cpp

struct TakeGround {
    VEDETTE_DECISION_BY(battle.active());
};

struct Breakthrough {
    bool may_go_further = true;
    VEDETTE_DECISION_BY(battle.active());
};

// retreat.cpp

struct IgnoreFlags {
    UnitId unit = UnitId::none;
    std::uint8_t flags = 0;
    std::uint8_t ignorable = 0;
    /// Where the roll came from, which decides whether field works help.
    Hex threat = Hex::off;
    bool leader_checked = false;
    /// How many of those that it may ignore cost an Iron Will counter each.
    std::uint8_t by_iron_will = 0;
    VEDETTE_DECISION_BY(battle.unit(unit).side);

    [[nodiscard]] int counters_for(int ignored) const { return std::max(0, ignored - (ignorable - by_iron_will)); }
};

struct RetreatUnit {
    UnitId unit = UnitId::none;
    std::uint8_t hexes = 0;
    bool leader_checked = false;
    bool retiring = false;
    VEDETTE_DECISION_BY(battle.unit(unit).side);
};

// leaders.cpp

struct RetreatLeader {
    LeaderId leader = LeaderId::none;
    VEDETTE_DECISION_BY(battle.leader(leader).side);
};

using Pending =
    std::variant<BeginTurn, AssignMuster, PlayCard, EndTurn, DrawCards, SwapFlankCards, ScoutDiscard, GiveOrders,
                 RallyBlocks, NameUnsupplied, PlaceUnsupplied, MovePieces, FightBattles, AddGuns, React, PressAttack,
                 AfterAttack, TakeGround, Breakthrough, IgnoreFlags, RetreatUnit, RetreatLeader, BattleBack,
                 PickOpening, FireTriggers, Ambush, RewardScout, BeginOrders>;

}  // namespace vedette::hex
