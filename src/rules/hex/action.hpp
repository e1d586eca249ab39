#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/fixed_list.hpp"
#include "rules/hex/board.hpp"
#include "rules/hex/cards.hpp"

namespace vedette::hex {

struct Scenario;

enum class Verb : std::uint8_t {
    play,
    discard,
    swap,
    order,
    order_leader,
    leave_square,
    section,
    single_order,
    rally,
    name,
    place,
    move,
    ride,
    detach,
    fire,
    melee,
    support,
    stand,
    square,
    retire,
    first_strike,
    ignore,
    retreat,
    advance,
    reinforce,
    raise,
    entrench,
    done,
    end_turn,
    demolish,
    battle_back,
    decline,
    guerrillas,
    take_counter,
};

/// Pieces are named by their hex. Fields that a verb does not use keep their defaults.
struct Action {
    Verb verb = Verb::done;
    Hex from = Hex::off;
    Hex to = Hex::off;
    /// A card, a section, a hexside or a number of flags.
    std::uint8_t value = 0;

    template <class Value>
    static constexpr Action with(Verb verb, Value value, Hex from = Hex::off) {
        return {verb, from, Hex::off, static_cast<std::uint8_t>(value)};
    }
    static constexpr Action onto(Verb verb, Hex to) { return {verb, Hex::off, to}; }

    [[nodiscard]] Card card() const { return static_cast<Card>(value); }
    [[nodiscard]] Section section() const { return static_cast<Section>(value); }
    [[nodiscard]] Hexside hexside() const { return static_cast<Hexside>(value); }

    bool operator==(const Action&) const = default;
};

/// Room for every ordered unit to reach every empty hex, and every leader every hex.
using Actions = FixedList<Action, 6144>;

std::string_view name_of(Verb verb);

/// The text form, such as "play probe-left", "move f7 g8" or "ignore 1".
std::string to_text(const Scenario& scenario, Action action);
/// Ignores letter case and extra spaces.
std::optional<Action> action_from(const Scenario& scenario, std::string_view text);

}  // namespace vedette::hex
