#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/chance.hpp"
#include "formats/json_writer.hpp"
#include "formats/scenario_info.hpp"
#include "game/stored.hpp"

namespace vedette {

/// People's games never stop unfinished; games between two bots stop at the scenario's turn limit.
enum class Players : std::uint8_t { people, bots_only };

/// In a game with real dice every roll is asked for. Cards are still dealt by the game.
struct RealDice {
    bool used = false;
    /// The side that enters them all, as against the computer. Otherwise each enters its own.
    std::optional<Side> thrower;

    /// `bots` is empty for a side that a person plays.
    static RealDice among(bool used, const PerSide<std::string>& bots) {
        if (!used || bots[Side::first].empty() == bots[Side::second].empty()) return {used};
        return {true, bots[Side::first].empty() ? Side::first : Side::second};
    }
};

/// What is fixed when a game begins, beside its scenario.
struct Terms {
    /// A game that was played on from another keeps the keys of its earlier actions, so that it can still be verified.
    struct EarlierKey {
        Key key;
        /// The number of the last action under it; the opening is 0.
        std::size_t until;
    };

    Key key;
    Players players = Players::people;
    RealDice real_dice;
    std::vector<EarlierKey> earlier;

    [[nodiscard]] const Key& key_for(std::size_t action) const;
};

/// 64 hexadecimal digits.
std::string key_text(const Key& key);
/// The SHA-256 of those digits, which anybody can check with `sha256sum`.
std::string key_hash(const Key& key);

/// A save's `"key"` and `"earlier_keys"`, and those with the rest of its terms.
JsonObject keys_json(const Terms& terms);
JsonObject terms_json(const ScenarioInfo& info, const Terms& terms);
/// These throw BadFile.
Terms terms_from(const ScenarioInfo& info, const Stored& save);
Counters counters_from(const Stored& counters);

}  // namespace vedette
