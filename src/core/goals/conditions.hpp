#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/id_set.hpp"
#include "core/side.hpp"

/// What goals and triggers ask about a battle. Each ruleset numbers its own pieces and places, from 1.
namespace vedette::goals {

inline constexpr std::size_t max_pieces = 384;
inline constexpr std::size_t max_places = 320;

enum class Piece : std::uint16_t { none };  // NOLINT(performance-enum-size): ids pass 255
enum class Place : std::uint16_t { none };  // NOLINT(performance-enum-size): ids pass 255

using Pieces = IdSet<Piece, max_pieces>;
using Places = IdSet<Place, max_places>;

/// The first four count pieces, and the next two places.
enum class Measure : std::uint8_t { present, lost, exited, waiting, held, unheld, counter, score, cards, turn, rolled };

/// The place of a counter on its track, or the next one.
struct Marker {
    std::size_t counter = 0;
    bool ahead = false;

    bool operator==(const Marker&) const = default;
};

struct Count {
    Measure measure = Measure::present;
    Pieces pieces;
    /// For pieces that are present, none means anywhere.
    Places places;
    std::optional<Marker> marker;
    /// How near those places a piece must be, where the ruleset cannot list all that are so near.
    int within = 0;
    /// Blocks, steps or figures, and not whole pieces.
    bool by_strength = false;
    bool only_whole = false;
    /// Whose places, score or cards.
    Side side = Side::first;
    /// Which counter, or which face of the die.
    std::size_t which = 0;

    [[nodiscard]] bool is_of_pieces() const { return measure <= Measure::waiting; }
    [[nodiscard]] bool is_of_places() const { return measure == Measure::held || measure == Measure::unheld; }
    bool operator==(const Count&) const = default;
};

/// With no parts, the default is always met.
struct Condition {  // NOLINT(misc-no-recursion): the reader limits the depth
    enum class Kind : std::uint8_t { all, any, none, test };

    static constexpr int no_least = std::numeric_limits<int>::min();
    static constexpr int no_most = std::numeric_limits<int>::max();

    static Condition at_least(const Count& count, int least) { return {Kind::test, {}, count, least}; }
    static Condition at_most(const Count& count, int most) { return {Kind::test, {}, count, no_least, most}; }

    Kind kind = Kind::all;
    std::vector<Condition> parts;

    Count count;
    int least = no_least;
    int most = no_most;
    std::optional<Count> more_than;

    [[nodiscard]] bool is_empty() const { return kind == Kind::all && parts.empty(); }
};

/// Calls `each` with every count that the condition makes.
template <class Each>
void for_each_count(const Condition& condition, const Each& each) {  // NOLINT(misc-no-recursion): as above
    for (const Condition& part : condition.parts) for_each_count(part, each);
    if (condition.kind == Condition::Kind::test) each(condition.count);
    if (condition.more_than) each(*condition.more_than);
}

}  // namespace vedette::goals
