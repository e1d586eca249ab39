#pragma once

#include <cstdint>
#include <optional>

#include "core/fixed_list.hpp"
#include "rules/hex/pending.hpp"
#include "rules/hex/pieces.hpp"
#include "rules/hex/scenario.hpp"

namespace vedette::hex {

enum class Step : std::uint8_t { muster, card, orders, moves, battles, draw };

struct Turn {
    /// Covers both sides.
    int number = 1;
    Side active = Side::first;
    Step step = Step::muster;
    Card played = Card::none;
    /// Differs from `played` for a Counter-attack, and is `none` for a card that orders nothing.
    Card acts_as = Card::none;
    /// What the enemy's last card acted as.
    Card previous = Card::none;
    /// The card gives one ordinary order, without its bonuses or limits.
    bool single_order = false;
    std::uint8_t command = 0;
    /// First Strikes that the other side has played, and must replace.
    std::uint8_t first_strikes = 0;
    /// Faces still to be spent, from Élan, Rally or the pre-battle roll.
    FaceCounts faces;
};

struct Melee {
    UnitId attacker = UnitId::none;
    /// `none` against a lone leader.
    UnitId defender = UnitId::none;
    Hex from = Hex::off;
    Hex target = Hex::off;
    bool bonus = false;
    bool retiring = false;
    /// The attacker was driven from its hex before it could roll.
    bool repulsed = false;
    /// The defender has rolled already, or has given ground.
    bool no_battle_back = false;
    HexSet guns;
};

struct Hand {
    Cards held;
    /// Those of `held` that were just picked up, and may yet be swapped or thrown away.
    Cards fresh;
    /// Thrown away unseen after a Scout.
    Cards discarded;
};

enum class Victory : std::uint8_t { banners, sudden, army_gone };

struct Ending {
    Side winner = Side::first;
    Victory how = Victory::banners;
    /// The goal that won outright, or what won the last banner, unless the umpire gave it.
    Feat last;
};

struct Position {
    Table<UnitId, Unit, max_units + 1> units;
    Table<LeaderId, Leader, max_leaders + 1> leaders;
    std::uint8_t unit_count = 0;
    std::uint8_t leader_count = 0;
    Works works;
    bool bridge_down = false;

    Cards deck;
    Cards discards;
    /// Flank cards being swapped, kept out of any reshuffle until the hand is full.
    Cards set_aside;
    PerSide<Hand> hands;

    /// Cards that triggers have added to a full hand, or taken from it.
    PerSide<std::int8_t> hand_change;
    /// The card that a side has picked for its first turn. It is a secret until both have picked.
    PerSide<Card> opening;
    Side first_player = Side::first;
    /// Counters left.
    PerSide<std::uint8_t> iron_will;
    PerSide<std::uint8_t> guerrillas;

    /// All that the goals and the umpire have given.
    PerSide<int> banners;
    goals::Ledger ledger;
    /// Why pieces are off the board. One that a trigger or the umpire has withdrawn is in none of these.
    goals::Pieces lost;
    goals::Pieces exited;
    goals::Pieces waiting;

    Turn turn;
    Melee melee;
    FixedList<Pending, 32> pending;
    std::optional<Ending> ending;

    // Where the pieces are, kept in step by the two place() functions.
    PerHex<UnitId> unit_in;
    PerHex<LeaderId> leader_in;
    PerSide<HexSet> unit_hexes;
    PerSide<HexSet> leader_hexes;

    UnitId add(Unit unit);
    LeaderId add(Leader leader);
    /// Puts a piece on a hex, or takes it off, with no rule applied.
    void place(UnitId id, Hex hex) { shift_piece(id, units[id].hex, hex, unit_in, unit_hexes[units[id].side]); }
    void place(LeaderId id, Hex hex) {
        shift_piece(id, leaders[id].hex, hex, leader_in, leader_hexes[leaders[id].side]);
    }

private:
    template <class Id>
    static void shift_piece(Id id, Hex& from, Hex to, PerHex<Id>& occupant, HexSet& hexes) {
        occupant[from] = Id::none;
        hexes.remove(from);
        from = to;
        if (to == Hex::off) return;
        occupant[to] = id;
        hexes.add(to);
    }
};

}  // namespace vedette::hex
