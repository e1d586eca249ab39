#pragma once

#include <optional>
#include <vector>

#include "core/goals/victory.hpp"

/// What the goals and triggers make pieces and places worth, for the bots to play by and the map to mark.
namespace vedette::goals {

/// Places that one goal or trigger makes it worth a side's while to occupy, or to keep out of.
struct Ground {
    Words words;
    Places places;
    /// To each side, of having `needs` of them. With no `needs` it takes more than the enemy has.
    PerSide<double> worth;
    std::optional<int> needs;
    /// The pieces that count there.
    Pieces pieces;
    /// `worth` is for each block, step or figure.
    bool by_strength = false;
    /// It decides the battle.
    bool decisive = false;
    /// What is at stake is the other side's, for as long as this one stays out.
    bool denial = false;
    bool permanent = false;
    /// Where the ledger says whether a side has it, if one goal turns on nothing else.
    PerSide<std::optional<std::size_t>> slots;
    /// The trigger, if any, that makes it matter to each side.
    PerSide<std::optional<std::size_t>> triggers;
};

struct Stakes {
    /// What a piece's own side loses with it, and with each block, step or figure; and gains if it leaves by an exit.
    Table<Piece, double, max_pieces> loss;
    Table<Piece, double, max_pieces> strength;
    Table<Piece, double, max_pieces> exit;
    /// The most that a side can gain by exits.
    PerSide<double> most_by_exits;
    /// The loss of any of these loses the battle.
    Pieces fatal;
    std::vector<Ground> grounds;
    /// What a side gains by playing a card, by the ruleset's numbers.
    PerSide<std::vector<double>> cards;

    [[nodiscard]] double of_card(Side side, std::size_t card) const {
        return card < cards[side].size() ? cards[side][card] : 0;
    }
};

/// Rough worths, in a ruleset's own points, of what a trigger can give besides points.
struct Scale {
    double win = 0;
    double piece = 0;
    double strength = 0;
};

Stakes stakes_of(const Victory& victory, const Scale& scale);

}  // namespace vedette::goals
