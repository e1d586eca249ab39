#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/goals/victory.hpp"
#include "formats/read/fields.hpp"

namespace vedette::goals {

/// The words by which a file picks out pieces, as in "french light cavalry" or "infantry not guard".
class Dictionary {
public:
    /// The piece answers to that name, with hyphens for its spaces.
    void add(Piece piece, std::string_view name);
    /// A word that is sound even if no piece answers to it.
    void admit(std::string_view word) { words_[std::string(word)]; }
    /// In place of whatever the word meant.
    void define(const std::string& word, const Pieces& pieces) { words_[word] = pieces; }

    /// Those that answer to every word. Nothing, after a fault on `field`, if one is unknown.
    [[nodiscard]] std::optional<Pieces> select(const Field& field, std::string_view text) const;
    [[nodiscard]] const Pieces& all() const { return all_; }

private:
    std::map<std::string, Pieces, std::less<>> words_;
    Pieces all_;
};

/// What one ruleset's goals and triggers can speak of.
struct Vocabulary {
    PerSide<std::string> sides;
    Dictionary pieces;
    Pieces leaders;
    /// Those that have an exit to leave by, that a trigger can bring on, and that it can release.
    Pieces may_exit;
    Pieces may_arrive;
    Pieces may_be_released;
    /// As the battle starts.
    Pieces off_the_map;

    /// The places that a field names, in its order.
    std::function<std::vector<Place>(const Field&)> places;
    /// Those places, with all within so many steps. Where there is no such function, `within` is left to the rules.
    std::function<Places(const Places&, int)> widen;
    int most_within = 0;
    bool one_unit_to_a_place = false;
    /// Whether `arrive` says where.
    bool arrivals_are_placed = false;

    /// "blocks", "steps" or "figures".
    std::string strength;
    /// Points are whole multiples of 1/`parts`.
    int parts = 1;
    int most_points = 99;
    /// The length of the battle, if the clock ends it. Otherwise the sides take turns.
    std::optional<int> turns;
    std::vector<Deed> deeds;
    std::vector<std::string> faces{"1", "2", "3", "4", "5", "6"};
    /// For each name of a card, or of a kind of card: those of them that the deck holds.
    std::map<std::string, std::vector<std::size_t>> cards;
};

}  // namespace vedette::goals
