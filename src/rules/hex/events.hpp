#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "core/fixed_list.hpp"
#include "core/goals/referee.hpp"
#include "core/tally.hpp"
#include "rules/hex/pieces.hpp"
#include "rules/hex/scenario.hpp"

namespace vedette::hex {

/// From the first hex to the last, which may be `off`.
using Path = FixedList<Hex, 12>;

/// Why a unit rolls.
enum class Role : std::uint8_t { fire, melee, bonus_melee, battle_back, first_strike, square_first };

enum class Going : std::uint8_t { move, advance, retreat, retire, placed, thrown_back };

struct Contribution {
    UnitId unit;
    Hex hex;
    Tally dice;
};

struct TurnBegan {
    Side side;
    int number;
};

struct CardPlayed {
    Side side;
    Card card;
    Card acts_as;
    bool single_order;
    RuleId rule;
};

enum class CardMove : std::uint8_t { drawn, thrown_away, swapped, pledged, returned, forfeited };

/// The card is `none` for those who may not see it.
struct CardMoved {
    Side side;
    Card card;
    CardMove how;
    RuleId rule;
};

struct Reshuffled {};

struct Ordered {
    UnitId unit;
    LeaderId leader;
    Hex hex;
    RuleId rule;
};

/// Élan, Rally, or a roll before the battle.
struct FacesRolled {
    Side side;
    std::vector<Face> dice;
    RuleId rule;
};

struct Moved {
    UnitId unit;
    LeaderId leader;
    Path path;
    Going how;
    RuleId rule;
};

struct Attacked {
    Role role;
    /// The roller, then any guns.
    std::vector<Contribution> rollers;
    Hex target;
    UnitId unit;
    LeaderId leader;
    /// With any that lancers threw again at the end.
    std::vector<Face> dice;
    Table<Face, bool, 5> hits_on;
    int thrown_again;
    int cancelled;
    int hits;
    int flags;
    RuleId rule;
    /// It took two of those faces to hit.
    bool rockets = false;
};

struct BlocksChanged {
    UnitId unit;
    Hex hex;
    int change;
    int blocks;
    RuleId rule;
};

struct UnitLost {
    UnitId unit;
    Hex hex;
    RuleId rule;
};

struct LeaderChecked {
    LeaderId leader;
    Hex hex;
    std::vector<Face> dice;
    bool killed;
    RuleId rule;
};

struct LeaderLost {
    LeaderId leader;
    Hex hex;
    RuleId rule;
};

struct FlagsIgnored {
    UnitId unit;
    Hex hex;
    int ignored;
    Tally allowance;
};

struct SquareChanged {
    UnitId unit;
    Hex hex;
    bool square;
    RuleId rule;
};

/// A change of 0 says that a loss earned nothing.
struct BannersChanged {
    Side side;
    int change;
    int banners;
    RuleId rule;
    Feat feat;
};

/// The game is won otherwise than by a plain count of banners.
struct Decided {
    Side winner;
    Feat feat;
    RuleId rule;
};

struct BattleBackDeclined {
    UnitId unit;
    Hex hex;
};

struct BridgeDestroyed {
    Side side;
    RuleId rule;
};

struct Arrived {
    UnitId unit;
    LeaderId leader;
    Hex hex;
    RuleId rule;
};

struct FirstTurnWon {
    Side side;
    /// The opening cards, if they decided it.
    PerSide<Card> cards;
    RuleId rule;
};

/// With no die, a counter was taken.
struct GuerrillasActed {
    Side side;
    int counters;
    std::vector<Face> dice;
    RuleId rule;
};

struct IronWillSpent {
    Side side;
    int spent;
    int counters;
    RuleId rule;
};

struct WorksBuilt {
    Side side;
    Hex hex;
};

using Event = std::variant<TurnBegan, CardPlayed, CardMoved, Reshuffled, Ordered, FacesRolled, Moved, Attacked,
                           BlocksChanged, UnitLost, LeaderChecked, LeaderLost, FlagsIgnored, SquareChanged,
                           BannersChanged, Decided, BattleBackDeclined, BridgeDestroyed, Arrived, WorksBuilt,
                           FirstTurnWon, GuerrillasActed, IronWillSpent, goals::Announced>;

}  // namespace vedette::hex
