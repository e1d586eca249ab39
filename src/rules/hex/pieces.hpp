#pragma once

#include <cstdint>

#include "rules/hex/scenario.hpp"

namespace vedette::hex {

/// Both count from 1, in the order of the scenario's set-up. `none` is a piece that is never on the board.
enum class UnitId : std::uint8_t { none };
enum class LeaderId : std::uint8_t { none };

/// The numbers by which goals know pieces and hexes.
constexpr goals::Piece piece_of(UnitId id) {
    return static_cast<goals::Piece>(id);
}
constexpr goals::Piece piece_of(LeaderId id) {
    return static_cast<goals::Piece>(max_units + static_cast<int>(id));
}
constexpr bool is_leader(goals::Piece piece) {
    return static_cast<int>(piece) > max_units;
}
constexpr UnitId unit_of(goals::Piece piece) {
    return static_cast<UnitId>(piece);
}
constexpr LeaderId leader_of(goals::Piece piece) {
    return static_cast<LeaderId>(static_cast<int>(piece) - max_units);
}
constexpr goals::Place place_of(Hex hex) {
    return hex == Hex::off ? goals::Place::none : static_cast<goals::Place>(static_cast<int>(hex) + 1);
}
constexpr Hex hex_of(goals::Place place) {
    return place == goals::Place::none ? Hex::off : static_cast<Hex>(static_cast<int>(place) - 1);
}

/// What a banner is for.
struct Feat {
    enum class Kind : std::uint8_t { none, unit, cut_off, leader, exit, goal };

    Kind kind = Kind::none;
    /// The id of the unit or leader, or the goal's place in the scenario's list.
    std::uint8_t subject = 0;
};

enum class Order : std::uint8_t { none, card, free };

/// What a unit has done in the present turn.
struct UnitTurn {
    Order order = Order::none;
    /// The order came through its leader, and lapses if he rides off.
    bool led = false;
    bool left_square = false;
    std::uint8_t hexes_moved = 0;
    bool done_moving = false;
    /// Its move ended against terrain or on a lone leader, so it may not advance.
    bool halted = false;
    bool battled = false;
    /// It was ordered as part of a column, and moves one hex at most.
    bool in_column = false;
    /// It has been through terrain that breaks a charge.
    bool waded = false;
};

struct Unit {
    Side side = Side::first;
    std::uint8_t type = 0;
    Hex hex = Hex::off;
    std::uint8_t blocks = 0;
    /// Its strength at the start of the battle, which Rally cannot exceed.
    std::uint8_t full = 0;
    bool square = false;
    /// `none` for a Battalion Mass.
    Card pledged = Card::none;
    UnitTurn turn;
};

enum class LeaderOrder : std::uint8_t {
    none,
    /// He moves by himself, and a unit that he is with moves without him.
    own,
    /// He may move either with his unit or by himself.
    either,
};

struct LeaderTurn {
    LeaderOrder order = LeaderOrder::none;
    bool by_card = false;
    bool moved = false;
};

struct Leader {
    Side side = Side::first;
    Hex hex = Hex::off;
    LeaderTurn turn;
};

}  // namespace vedette::hex
