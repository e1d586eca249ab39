#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/side.hpp"

namespace vedette::hex {

inline constexpr int board_rows = 9;
inline constexpr int board_hexes = 113;

/// Numbered along the rows from the top left. Rows of 13 and 12 alternate, so each neighbour is a fixed step away.
enum class Hex : std::uint8_t { off = 127 };

template <class Value>
using PerHex = Table<Hex, Value, 128>;

constexpr int row_of(Hex hex) {
    return 2 * static_cast<int>(hex) / 25;
}

/// Half-hexes from the centre of the leftmost hex, from 0 to 24.
constexpr int across(Hex hex) {
    return 2 * static_cast<int>(hex) % 25;
}

constexpr Hex hex_at(int row, int half_hexes) {
    const bool on_board = row >= 0 && row < board_rows && half_hexes >= 0 && half_hexes <= 24;
    return on_board ? static_cast<Hex>(((25 * row) + half_hexes) / 2) : Hex::off;
}

/// The step from one hex to another as a small number, which is the same for every such step on the board.
inline constexpr int offsets_in_row = 64;
inline constexpr int no_offset = (offsets_in_row * board_rows) + (offsets_in_row * 3 / 2);
inline constexpr int offset_count = 2 * no_offset;

constexpr int offset_of(int rows, int half_hexes) {
    return no_offset + (offsets_in_row * rows) + half_hexes;
}

inline constexpr auto offsets_from_corner = [] {
    PerHex<std::int16_t> offsets;
    for (std::size_t number = 0; number < offsets.values.size(); ++number) {
        const auto hex = static_cast<Hex>(number);
        offsets[hex] = static_cast<std::int16_t>(offset_of(row_of(hex), across(hex)));
    }
    return offsets;
}();

constexpr int offset_of(Hex from, Hex to) {
    return no_offset + offsets_from_corner[to] - offsets_from_corner[from];
}

inline constexpr auto lengths_of_offsets = [] {
    std::array<std::uint8_t, offset_count> lengths{};
    for (int rows = 0; rows <= row_of(Hex::off); ++rows) {
        for (int halves = 0; halves <= 24; ++halves) {
            for (const int offset : {offset_of(rows, halves), offset_of(rows, -halves)})
                lengths[offset] = lengths[offset_count - offset] = std::max(rows, (rows + halves) / 2);
        }
    }
    return lengths;
}();

constexpr int distance(Hex a, Hex b) {
    return lengths_of_offsets[offset_of(a, b)];
}

/// A column letter and a row number, "a1" to "m9", or "off".
std::string name_of(Hex hex);
/// Takes lower case only, and never gives `off`.
std::optional<Hex> hex_named(std::string_view name);

enum class Hexside : std::uint8_t { e, se, sw, w, nw, ne };

inline constexpr std::array all_hexsides{Hexside::e, Hexside::se, Hexside::sw, Hexside::w, Hexside::nw, Hexside::ne};
inline constexpr Table<Hexside, std::string_view, 6> hexside_names{{"e", "se", "sw", "w", "nw", "ne"}};
inline constexpr Table<Hexside, int, 6> rows_towards{{0, 1, 1, 0, -1, -1}};
inline constexpr Table<Hexside, int, 6> halves_towards{{2, 1, -1, -2, -1, 1}};

constexpr Hexside clockwise(Hexside side, int sixths = 1) {
    return static_cast<Hexside>((static_cast<int>(side) + sixths) % 6);
}

constexpr Hex neighbour(Hex hex, Hexside side) {
    return hex_at(row_of(hex) + rows_towards[side], across(hex) + halves_towards[side]);
}

class HexSet {
    __extension__ using Bits = unsigned __int128;

    /// A table, since a shift of two words takes several instructions.
    static constexpr auto bit_of = [] {
        PerHex<Bits> bits;
        for (unsigned hex = 0; hex < board_hexes; ++hex) bits.values[hex] = Bits{1} << hex;
        return bits;
    }();

public:
    class Iterator {
    public:
        explicit constexpr Iterator(Bits bits) : bits_(bits) {}
        constexpr Hex operator*() const {
            const auto low = static_cast<std::uint64_t>(bits_);
            const auto high = static_cast<std::uint64_t>(bits_ >> 64U);
            return static_cast<Hex>(low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high));
        }
        constexpr Iterator& operator++() {
            bits_ &= bits_ - 1;
            return *this;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        Bits bits_;
    };

    constexpr HexSet() = default;
    /// Empty for `off`.
    static constexpr HexSet of(Hex hex) { return HexSet(bit_of[hex]); }
    static constexpr HexSet all() { return HexSet((Bits{1} << static_cast<unsigned>(board_hexes)) - 1); }

    template <class Test>
    static constexpr HexSet where(Test test) {
        HexSet set;
        for (const Hex hex : all()) {
            if (test(hex)) set.add(hex);
        }
        return set;
    }

    [[nodiscard]] constexpr bool has(Hex hex) const { return meets(of(hex)); }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool meets(HexSet other) const { return (bits_ & other.bits_) != 0; }
    [[nodiscard]] constexpr int size() const {
        return std::popcount(static_cast<std::uint64_t>(bits_)) +
               std::popcount(static_cast<std::uint64_t>(bits_ >> 64U));
    }
    /// The lesser of size() and `most`, which is quicker.
    [[nodiscard]] constexpr int size_up_to(int most) const {
        int count = 0;
        Bits left = bits_;
        for (int n = 0; n < most; ++n, left &= left - 1) count += left != 0 ? 1 : 0;
        return count;
    }
    /// The lowest-numbered hex, or `off`.
    [[nodiscard]] constexpr Hex first() const { return empty() ? Hex::off : *begin(); }
    /// Every hex's number changed by `steps`.
    [[nodiscard]] constexpr HexSet shifted(int steps) const {
        return HexSet(steps >= 0 ? bits_ << static_cast<unsigned>(steps) : bits_ >> static_cast<unsigned>(-steps));
    }

    constexpr void add(Hex hex) { *this |= of(hex); }
    constexpr void remove(Hex hex) { *this = *this - of(hex); }

    constexpr HexSet operator|(HexSet other) const { return HexSet(bits_ | other.bits_); }
    constexpr HexSet operator&(HexSet other) const { return HexSet(bits_ & other.bits_); }
    constexpr HexSet operator-(HexSet other) const { return HexSet(bits_ & ~other.bits_); }
    constexpr HexSet& operator|=(HexSet other) { return *this = *this | other; }
    constexpr bool operator==(const HexSet&) const = default;

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] static constexpr Iterator end() { return Iterator(0); }

private:
    explicit constexpr HexSet(Bits bits) : bits_(bits) {}

    Bits bits_ = 0;
};

inline constexpr auto has_neighbour = [] {
    Table<Hexside, HexSet, 6> sets;
    for (const Hexside side : all_hexsides) {
        sets[side] = HexSet::where([&](Hex hex) { return neighbour(hex, side) != Hex::off; });
    }
    return sets;
}();

/// The hexes one step from these through that side.
constexpr HexSet step(HexSet hexes, Hexside side) {
    return (hexes & has_neighbour[side]).shifted(((25 * rows_towards[side]) + halves_towards[side]) / 2);
}

[[gnu::always_inline]] constexpr HexSet around(HexSet hexes) {
    return step(hexes, Hexside::e) | step(hexes, Hexside::se) | step(hexes, Hexside::sw) | step(hexes, Hexside::w) |
           step(hexes, Hexside::nw) | step(hexes, Hexside::ne);
}

inline constexpr auto neighbours = [] {
    PerHex<HexSet> sets;
    for (const Hex hex : HexSet::all()) sets[hex] = around(HexSet::of(hex));
    return sets;
}();

/// These hexes, and every hex that can be reached from them without leaving `within`.
HexSet connected(HexSet hexes, HexSet within);

/// The board edge that an army sits behind.
enum class Edge : std::uint8_t { top, bottom };

constexpr Edge opposite(Edge edge) {
    return edge == Edge::top ? Edge::bottom : Edge::top;
}

/// The hexes one row nearer that edge.
constexpr HexSet rear_of(HexSet hexes, Edge edge) {
    return edge == Edge::top ? step(hexes, Hexside::nw) | step(hexes, Hexside::ne)
                             : step(hexes, Hexside::sw) | step(hexes, Hexside::se);
}

/// `rear_hexes[edge][hex]`: rear_of() one hex.
inline constexpr auto rear_hexes = [] {
    Table<Edge, PerHex<HexSet>, 2> sets;
    for (const Edge edge : {Edge::top, Edge::bottom}) {
        for (const Hex hex : HexSet::all()) sets[edge][hex] = rear_of(HexSet::of(hex), edge);
    }
    return sets;
}();

constexpr int rows_from(Edge edge, Hex hex) {
    return edge == Edge::top ? row_of(hex) : board_rows - 1 - row_of(hex);
}

/// A third of the board, as named by one army.
enum class Section : std::uint8_t { left, centre, right };

inline constexpr std::array all_sections{Section::left, Section::centre, Section::right};
inline constexpr Table<Section, std::string_view, 3> section_names{{"left", "centre", "right"}};

/// Eight hexes lie on the section lines, and so in two sections.
constexpr HexSet hexes_of(Section section, Edge edge) {
    constexpr HexSet west = HexSet::where([](Hex hex) { return across(hex) <= 7; });
    constexpr HexSet middle = HexSet::where([](Hex hex) { return across(hex) >= 7 && across(hex) <= 17; });
    constexpr HexSet east = HexSet::where([](Hex hex) { return across(hex) >= 17; });
    if (section == Section::centre) return middle;
    return (section == Section::left) == (edge == Edge::bottom) ? west : east;
}

}  // namespace vedette::hex
