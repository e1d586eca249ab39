#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string_view>

#include "rules/hex/board.hpp"

namespace vedette::hex {

/// The first twelve run left, centre, right in threes, which the functions below rely on.
enum class Card : std::uint8_t {
    scout_left,
    scout_centre,
    scout_right,
    probe_left,
    probe_centre,
    probe_right,
    attack_left,
    attack_centre,
    attack_right,
    assault_left,
    assault_centre,
    assault_right,
    recon_in_force,
    coordinated_advance,
    flank_attack,
    forward,
    bayonet_charge,
    bombard,
    cavalry_charge,
    fire_and_hold,
    force_march,
    cold_steel,
    leadership,
    elan,
    rally,
    grande_manoeuvre,
    counter_attack,
    short_supply,
    first_strike,
    none,
};

inline constexpr std::size_t card_kinds = static_cast<std::size_t>(Card::none);

inline constexpr auto all_cards = [] {
    std::array<Card, card_kinds> cards{};
    for (std::size_t i = 0; i < card_kinds; ++i) cards[i] = static_cast<Card>(i);
    return cards;
}();

inline constexpr Table<Card, std::string_view, card_kinds + 1> card_names{{"scout-left",     "scout-centre",
                                                                           "scout-right",    "probe-left",
                                                                           "probe-centre",   "probe-right",
                                                                           "attack-left",    "attack-centre",
                                                                           "attack-right",   "assault-left",
                                                                           "assault-centre", "assault-right",
                                                                           "recon-in-force", "coordinated-advance",
                                                                           "flank-attack",   "forward",
                                                                           "bayonet-charge", "bombard",
                                                                           "cavalry-charge", "fire-and-hold",
                                                                           "force-march",    "give-them-the-cold-steel",
                                                                           "leadership",     "elan",
                                                                           "rally",          "la-grande-manoeuvre",
                                                                           "counter-attack", "short-supply",
                                                                           "first-strike",   "none"}};

constexpr bool is_scout(Card card) {
    return card <= Card::scout_right;
}

constexpr bool is_section_card(Card card) {
    return card <= Card::forward;
}

/// The section of a card that orders only one.
constexpr std::optional<Section> only_section(Card card) {
    if (card > Card::assault_right) return std::nullopt;
    return static_cast<Section>(static_cast<int>(card) % 3);
}

/// The same card for the other flank, as a Counter-attack copies it.
constexpr Card mirrored(Card card) {
    if (only_section(card) == Section::left) return static_cast<Card>(static_cast<int>(card) + 2);
    if (only_section(card) == Section::right) return static_cast<Card>(static_cast<int>(card) - 2);
    return card;
}

using SectionOrders = Table<Section, int, 3>;

/// `command` is the hand's size, counting the card played. A tactic card gives none.
constexpr SectionOrders section_orders(Card card, int command) {
    if (const auto section = only_section(card)) {
        SectionOrders orders;
        orders[*section] = card >= Card::assault_left ? command : 1 + (static_cast<int>(card) / 3);
        return orders;
    }
    switch (card) {
        case Card::recon_in_force: return {{1, 1, 1}};
        case Card::coordinated_advance: return {{1, 2, 1}};
        case Card::flank_attack: return {{2, 0, 2}};
        case Card::forward: return {{2, 2, 2}};
        default: return {};
    }
}

/// A hand or a pile, as a count of each card: there is no order to leak.
struct Cards {
    Table<Card, std::uint8_t, card_kinds> count;

    [[nodiscard]] bool has(Card card) const { return card != Card::none && count[card] > 0; }
    [[nodiscard]] int size() const { return std::accumulate(count.values.begin(), count.values.end(), 0); }
    [[nodiscard]] bool empty() const { return size() == 0; }

    void add(Card card) { ++count[card]; }
    void remove(Card card) { --count[card]; }
    /// Takes over the whole of another pile.
    void gather(Cards& other) {
        for (const Card card : all_cards) count[card] += other.count[card];
        other = {};
    }
    /// Removes the card at that place, from 0 to size() - 1.
    Card take(int place) {
        for (const Card card : all_cards) {
            place -= count[card];
            if (place >= 0) continue;
            remove(card);
            return card;
        }
        return Card::none;
    }

    bool operator==(const Cards&) const = default;
};

}  // namespace vedette::hex
