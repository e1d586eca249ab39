#include "rules/hex/sight.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace vedette::hex {
namespace {

/// In half-hexes across and thirds of a row down, every centre and corner has whole coordinates.
struct Point {
    int x = 0;
    int y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
};

constexpr std::array<Point, 6> corners{{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}};

/// Proportional to the true dot product: a step across is the square root of three times a step down.
int dot(Point a, Point b) {
    return (3 * a.x * b.x) + (a.y * b.y);
}

Point offset(Hex from, Hex to) {
    return {across(to) - across(from), 3 * (row_of(to) - row_of(from))};
}

/// The line is blocked if both hexes of any gate are obstacles. A hex that it cuts through is both halves of its gate.
struct Gate {
    /// A hex, by what to add to the number of the line's first and to its half-hexes across.
    struct Half {
        explicit Half(Point at) : number(((25 * (at.y / 3)) + at.x) / 2), across(at.x) {}

        int number;
        int across;
    };

    Half one;
    Half other;
};

using Gates = std::vector<Gate>;

void add_gate(Point end, Point centre, Gates& gates) {
    if (dot(centre, end) <= 0 || dot(centre, end) >= dot(end, end)) return;
    int left = 0;
    int right = 0;
    Point opposite = centre;
    for (const Point corner : corners) {
        const Point at = centre + corner;
        const int cross = (end.x * at.y) - (end.y * at.x);
        if (cross < 0) ++left;
        if (cross > 0) ++right;
        if (cross == 0) opposite = opposite + corner;
    }
    if (left > 0 && right > 0) gates.push_back({Gate::Half(centre), Gate::Half(centre)});
    if (left == 4 && right == 0) gates.push_back({Gate::Half(centre), Gate::Half(opposite)});
}

constexpr int widest = 2 * max_range;
using GateTable = std::array<Gates, offset_count>;

template <class Visit>
void for_each_offset(Visit visit) {
    for (int row = -max_range; row <= max_range; ++row) {
        for (int x = -widest + (row & 1); x <= widest; x += 2) visit(Point{x, 3 * row});
    }
}

const GateTable& gates_by_offset() {
    static const GateTable table = [] {
        GateTable built;
        for_each_offset([&](Point to) {
            for_each_offset([&](Point centre) { add_gate(to, centre, built[offset_of(to.y / 3, to.x)]); });
        });
        return built;
    }();
    return table;
}

}  // namespace

bool in_sight(const Battle& battle, Hex from, Hex to, HexSet overlooked) {
    return !in_sight_among(battle, from, HexSet::of(to), overlooked).empty();
}

HexSet in_sight_among(const Battle& battle, Hex from, HexSet targets, HexSet overlooked) {
    const GateTable& gates = gates_by_offset();
    const Map& map = battle.map();
    const HexSet tall = (battle.all_pieces() - overlooked) | map.blocks_sight;
    HexSet seen;
    for (const Hex to : targets) {
        const HexSet obstacles = tall | (map.hill_of[from].has(to) ? map.hills - map.hill_of[from] : map.hills);
        // No line between two centres touches a hex above or below the board.
        const auto blocks = [&](Gate::Half half) {
            const int halves = across(from) + half.across;
            return halves < 0 || halves > 24 || obstacles.has(static_cast<Hex>(static_cast<int>(from) + half.number));
        };
        const auto is_shut = [&](const Gate& gate) { return blocks(gate.one) && blocks(gate.other); };
        if (std::ranges::none_of(gates[offset_of(from, to)], is_shut)) seen.add(to);
    }
    return seen;
}

HexSet fired_over(const Battle& battle, const Unit& firer) {
    const HexSet hills = battle.map().hills;
    if (!battle.is(firer, Arm::artillery) || !hills.has(firer.hex)) return {};
    return (neighbours[firer.hex] & battle.pieces(firer.side)) - hills;
}

bool works_face(const Works& works, Hex hex, Hex other) {
    return std::ranges::any_of(all_hexsides, [&](Hexside side) {
        if (!works[side].has(hex)) return false;
        const Point line = offset(hex, other);
        const Point normal{halves_towards[side], 3 * rows_towards[side]};
        const int along = dot(line, normal);
        // Within 30 degrees, whose cosine squared is three quarters.
        return along > 0 && 4 * along * along >= 3 * dot(line, line) * dot(normal, normal);
    });
}

}  // namespace vedette::hex
