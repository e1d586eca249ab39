#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/area/ids.hpp"

/// Movement points are counted in halves. Factors are multiples of an eighth, so that their products are exact.
namespace vedette::area {

/// How a piece crosses obstacles. Leaders and headquarters are mounted.
enum class Gait : std::uint8_t { foot, mounted, wheeled };

/// The gaits of pieces that move together, a bit for each.
using Gaits = std::uint8_t;
inline constexpr std::size_t mixes_of_gaits = 8;

constexpr Gaits just(Gait gait) {
    return 1U << static_cast<unsigned>(gait);
}

struct Terrain {
    std::string name;
    std::string label;
    std::string look;
    int half_mp = 2;
    /// On the strength of an assault, a bombardment or a charge into it. No charge is allowed at 0.
    double assault = 1;
    double bombardment = 1;
    double charge = 1;
    /// On its defenders.
    double defence = 1;
    /// On the cavalry of both sides, in an assault on it.
    double cavalry = 1;
    /// Woods reduce both sides, from either end of an assault, by each army's own woods factor.
    bool woods = false;
    int morale = 0;
    bool blocks_sight = false;
    /// A charge may pass over it.
    bool open = false;
    bool allows_square = false;
    bool allows_combined_arms = false;
    bool allows_charge_out = true;
    bool allows_extension = true;
    bool has_flanks = true;
    bool stops_pursuit = false;
    /// The most range of guns in it.
    int gun_range = max_range;
    /// Hits that it cancels in each combat.
    int absorbs = 0;
    /// Its occupants are never forced to retreat, and beaten troops enter it only as a last resort.
    bool stronghold = false;
    /// It is easier to hit once enemy infantry stands on two sides of it.
    bool can_be_invested = false;
};

/// A kind of edge between two areas: open, a stream, a river, a bridge, the way into a ford.
struct EdgeKind {
    std::string name;
    std::string label;
    std::string look;
    /// On top of the area's cost; none where barred. A road pays neither.
    Table<Gait, std::optional<int>, 3> half_mp;
    double assault = 1;
    bool allows_charge = true;
    /// Stops pursuit, extension and combined arms.
    bool water = false;
    /// Divides the map into banks, bridged or not. It may be swum in a forced retreat where it is barred.
    bool river = false;
};

/// A kind of field works. They cover whoever is in them, but only against an attack over their front.
struct Works {
    std::string name;
    std::string label;
    std::string look;
    /// On the strength of an assault, a bombardment or a charge. No charge is allowed at 0.
    double assault = 1;
    double bombardment = 1;
    double charge = 1;
    /// These two count only if the whole attack comes over the front.
    int morale = 0;
    int absorbs = 0;
};

enum class Slope : std::uint8_t { level, up, down };

/// An edge, as seen from one of its areas.
struct Link {
    Area to = Area::none;
    /// An index into Map::edge_kinds.
    std::uint8_t kind = 0;
    /// Over a river, it counts only while one of `crossings` stands.
    bool road = false;
    Slope slope = Slope::level;
    bool slope_hinders_movement = true;
    bool may_be_faced = true;
    /// Its kind while a crossing stands.
    std::uint8_t bridge_kind = 0;

    // Worked out by Map::survey().
    /// While any stands, the edge is of `bridge_kind` and has a road.
    Crossings crossings;
    /// By Gaits, what it costs to go this way off the road, if that is allowed and never changes; or else 0.
    std::array<std::int16_t, mixes_of_gaits> fixed_costs{};
    /// The neighbours in front of a long unit that faces this way.
    Areas front;
};

struct Stacking {
    std::string name;
    int most_sp = 0;
    int most_long = 0;
    int dense_at = 0;
};

/// In metres east and north.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

/// An area's neighbours, by what it costs to go there. The commonest costs have a set each, to be tried all at once.
struct Strides {
    static constexpr int easy_cost = 2;
    static constexpr int hard_cost = 4;

    Areas by_road;
    Areas easy;
    Areas hard;
    /// At any other cost, or at one that may change during a game.
    Areas other;
};

struct Ground {
    /// Its id in files and actions, such as "048".
    std::string name;
    std::string place;
    Point centre;
    /// For drawing only. Empty for a ford.
    std::vector<Point> outline;
    /// Indices into Map::terrain and Map::stacking.
    std::uint8_t terrain = 0;
    std::uint8_t stacking = 0;
    /// An index into Map::works, if `works_front` has any neighbour.
    std::uint8_t works = 0;
    bool rise = false;
    /// A forward slope by the river: easier to hit from the other bank, and its guns reach one area.
    bool exposed = false;
    bool map_edge = false;
    /// In the order of `to`, once surveyed.
    std::vector<Link> links;
    Areas works_front;

    // Worked out by Map::survey().
    Areas neighbours;
    /// Neighbours that infantry can reach without a crossing or a ford.
    Areas overland;
    /// Neighbours by a crossing, or to or from the ford, whose edges may change during a game.
    Areas over_water;
    /// All that lies on its side of the river.
    Areas bank;
    /// Every area, near or far, from which an attack comes over the front of its works.
    Areas before_works;
    /// Areas entered on the shortest way, across any edge, by Area.
    std::vector<std::uint8_t> distance;
    /// The place in `links` of each neighbour, by Area.
    std::vector<std::uint8_t> link_numbers;
};

/// A bridge or pontoon that can be destroyed.
struct CrossingSetUp {
    std::string name;
    std::string label;
    bool pontoon = false;
    Area a = Area::none;
    Area b = Area::none;
    int hits_to_destroy = 1;
};

/// An area of its own, linked only to its two banks, that does not exist until one side has found it.
struct Ford {
    Area area = Area::none;
    Side side = Side::second;
    /// The least die that finds it; the second applies if the enemy controls `town` or no crossing stands.
    int found_on = 5;
    int found_in_need_on = 3;
    Area town = Area::none;
    int half_mp_to_leave = 4;
    int gun_lost_on = 5;
};

/// The name of a river or brook, to be written along one edge.
struct EdgeName {
    std::string text;
    Area a = Area::none;
    Area b = Area::none;
};

struct Map {
    std::vector<Terrain> terrain;
    std::vector<EdgeKind> edge_kinds;
    std::vector<Stacking> stacking;
    std::vector<Works> works;
    int uphill_half_mp = 2;
    double uphill_assault = 1;
    /// The corners of the sheet, for drawing.
    Point south_west;
    Point north_east;
    std::vector<EdgeName> edge_names;

    Roster<Area, Ground, max_areas> areas;
    Roster<Crossing, CrossingSetUp, max_crossings> crossings;
    /// Its area is `none` if there is no ford.
    Ford ford;
    /// By Gaits, and then by Area. Worked out by survey().
    std::array<std::vector<Strides>, mixes_of_gaits> strides;
    /// Those with a neighbour over water. Worked out by survey().
    Areas waterside;
    /// Those whose terrain has the easy cost. Worked out by survey().
    Areas easy_going;
    /// Given by survey(), and never to two maps that differ.
    std::uint64_t serial = 0;

    /// Works out what is marked so above. Every link must have its opposite.
    void survey();

    [[nodiscard]] int distance(Area a, Area b) const { return areas[a].distance[static_cast<std::size_t>(b)]; }
    /// What an edge of that kind adds to a move off the road, for the slowest of the gaits; none if any is barred.
    [[nodiscard]] std::optional<int> edge_cost(const Link& link, const EdgeKind& kind, Gaits gaits) const;
    /// The works that cover `target` against an attack from there, or from all those areas. Null if none do.
    [[nodiscard]] const Works* works_against(Area from, Area target) const {
        return areas[target].before_works.has(from) ? &works[areas[target].works] : nullptr;
    }
    [[nodiscard]] const Works* works_against(const Areas& from, Area target) const {
        const Works* met = works_against(from.first(), target);
        return met != nullptr && (from - areas[target].before_works).empty() ? met : nullptr;
    }
    /// Null if they are not adjacent.
    [[nodiscard]] const Link* link(Area from, Area to) const;
    /// The same, quickly, for two areas of a surveyed map that are adjacent.
    [[nodiscard]] const Link& link_between(Area from, Area to) const {
        return areas[from].links[areas[from].link_numbers[static_cast<std::size_t>(to)]];
    }
};

}  // namespace vedette::area
