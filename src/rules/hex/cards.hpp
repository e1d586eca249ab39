#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/goals/victory.hpp"
#include "core/id_set.hpp"
#include "rules/hex/board.hpp"
#include "rules/hex/rule_ids.hpp"

namespace vedette::hex {

/// Counting the unused id 0.
inline constexpr std::size_t max_cards = 64;
inline constexpr std::size_t max_unit_types = 255;

enum class Arm : std::uint8_t { infantry, cavalry, artillery };

/// From 1, in the order in which a hand is sorted.
enum class Card : std::uint8_t { none };

using CardSet = IdSet<Card, max_cards>;

/// A number of orders that is the size of the hand, counting the card played.
inline constexpr int by_command = -1;

using SectionOrders = Table<Section, int, 3>;

/// Whom a card orders. The last four are the odd cards, whose rules are their own.
enum class Orders : std::uint8_t {
    nobody,
    by_section,
    /// So many, anywhere.
    chosen,
    whole_section,
    everyone,
    through_leaders,
    by_dice,
    rally,
    counter_attack,
    short_supply,
    first_strike,
};

enum class Contact : std::uint8_t { either, in, out };
enum class Combat : std::uint8_t { any, melee, fire, none };

/// What a card does for one type of unit.
struct CardEffect {
    static constexpr std::int8_t usual = -1;

    bool orders = true;
    /// Hexes, and those after which it may still battle. A card never slows a unit, but 0 forbids it.
    std::int8_t move = usual;
    std::int8_t move_and_battle = usual;
    std::int8_t dice = 0;
};

struct CardType {
    /// Its id in files and actions.
    std::string name = "none";
    /// Its title, its text and the rule that it cites.
    goals::Words words = goals::worded({.id = rule::orders.id});
    /// The text cut down to two short lines, and the name of its picture.
    std::string gist;
    std::string look;

    Orders orders = Orders::nobody;
    SectionOrders sections;
    int count = 0;
    Contact contact = Contact::either;
    /// It orders only some types of unit, or only in or out of contact, or no squares.
    bool choosy = false;
    /// For one that orders only some types: the first of infantry, cavalry and artillery among them.
    std::optional<Arm> arm;
    /// It changes how those that it orders move or battle.
    bool has_effects = false;
    bool orders_squares = true;
    bool orders_leaders = false;
    /// It may be played for one ordinary order instead.
    bool or_single_order = false;

    Combat combat = Combat::any;
    int leader_move = 0;
    int move_and_battle_if_led = 0;
    bool dice_only_in_the_open = false;
    bool dice_in_bonus_melee = true;
    /// Those sides may meet its attacks with neither a square nor a First Strike.
    PerSide<bool> surprises;
    /// Two cards are drawn after it, and one is kept.
    bool scout = false;
    bool reshuffles = false;
    /// The same card for the other flank, as a Counter-attack copies it.
    Card mirror = Card::none;
    /// By UnitType::number.
    std::array<CardEffect, max_unit_types> on{};

    [[nodiscard]] RuleId rule() const { return words->rule(); }
    [[nodiscard]] const std::string& title() const { return words->name; }
    [[nodiscard]] bool is(Orders kind) const { return orders == kind; }

    /// `command` is the hand's size, counting the card played. A tactic card gives none.
    [[nodiscard]] SectionOrders section_orders(int command) const {
        SectionOrders given = sections;
        for (int& number : given.values) number = number == by_command ? command : number;
        return given;
    }
    [[nodiscard]] int all_section_orders(int command) const {
        int sum = 0;
        for (const int number : sections.values) sum += number == by_command ? command : number;
        return sum;
    }
    [[nodiscard]] int chosen_orders(int command) const { return count == by_command ? command : count; }
    /// The section of a card that orders only one.
    [[nodiscard]] std::optional<Section> only_section() const {
        if (std::ranges::count(sections.values, 0) != 2) return std::nullopt;
        return *std::ranges::find_if(all_sections, [&](Section section) { return sections[section] != 0; });
    }
};

/// A hand or a pile, as a count of each card: there is no order to leak.
class Cards {
public:
    [[nodiscard]] int count(Card card) const { return count_[card]; }
    [[nodiscard]] bool has(Card card) const { return count_[card] > 0; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    /// Each that it has, once.
    [[nodiscard]] CardSet kinds() const { return kinds_; }

    void set(Card card, int copies) {
        size_ += copies - count_[card];
        count_[card] = static_cast<std::uint8_t>(copies);
        copies > 0 ? kinds_.add(card) : kinds_.remove(card);
    }
    void add(Card card) { set(card, count_[card] + 1); }
    void remove(Card card) { set(card, count_[card] - 1); }
    /// Takes over the whole of another pile.
    void gather(Cards& other) {
        for (const Card card : other.kinds_) set(card, count_[card] + other.count_[card]);
        other = {};
    }
    /// Removes the card at that place, from 0 to size() - 1.
    Card take(int place) {
        for (const Card card : kinds_) {
            place -= count_[card];
            if (place >= 0) continue;
            remove(card);
            return card;
        }
        return Card::none;
    }

    bool operator==(const Cards&) const = default;

private:
    CardSet kinds_;
    Table<Card, std::uint8_t, max_cards> count_;
    int size_ = 0;
};

}  // namespace vedette::hex
