#include "rules/table/way_round.hpp"

#include <bit>

namespace vedette::table {
namespace {

class WayFinder {
public:
    WayFinder(const Battle& battle, UnitId unit, const Stand& from, Point goal)
        : battle_(battle), unit_(unit), from_(from), goal_(goal), body_(footprint(battle.scenario, unit, from)) {
        // What is reckoned with depends on the goal alone, once that is near. Otherwise each way round would look the
        // shorter from half way along the other.
        constexpr double ahead = 30;
        constexpr double about = 36;
        const bool near = distance(from.pose.at, goal) <= ahead;
        const Point centre = near ? goal : towards(from.pose.at, goal, ahead / 3);
        const Box box{centre - Point{about, about}, centre + Point{about, about}};
        for (std::uint64_t left = battle.ground().chart.near(box).areas; left != 0; left &= left - 1)
            add_block(battle.ground().areas[static_cast<AreaId>(std::countr_zero(left))].shape);
        FixedList<std::pair<double, UnitId>, max_units> friends;
        for (const UnitId id : battle.around(box, 0, battle.friends(battle.side_of(unit)) - Units{unit})) {
            if (!battle.is(id, Formation::garrison)) friends.push_back({distance(battle.centre(id), centre), id});
        }
        std::ranges::sort(friends);
        for (const auto& [inches, id] : friends) add_block(battle.shape(id));
    }

    /// By A*, among the corners of the blocks.
    Route find(bool dares_ice) {
        nodes_.push_back({from_.pose.at, 0});
        nodes_.push_back({goal_});
        if (is_clear(from_.pose.at, goal_)) return way_to(1);
        for (const Block& block : blocks_) add_corners(block.shape, dares_ice);
        const auto promise = [&](const Node& node) {
            return node.closed ? unreached : node.inches + distance(node.at, goal_);
        };
        for (;;) {
            Node& here = *std::ranges::min_element(nodes_, {}, promise);
            const auto index = static_cast<std::size_t>(&here - nodes_.begin());
            if (promise(here) >= unreached) return {};
            if (index == 1) return way_to(1);
            here.closed = true;
            for (Node& next : nodes_) {
                const double inches = here.inches + distance(here.at, next.at);
                if (next.closed || inches >= next.inches || !is_clear(here.at, next.at)) continue;
                next.inches = inches;
                next.before = index;
            }
        }
    }

private:
    static constexpr std::size_t most_blocks = 28;
    static constexpr double unreached = 100 * max_table;

    struct Block {
        Shape shape;
        Box box;
    };
    struct Node {
        Point at{};
        double inches = unreached;
        std::size_t before = 0;
        bool closed = false;
    };

    [[nodiscard]] Shape body_at(Point at) const { return shifted(body_, at - from_.pose.at); }

    void add_block(const Shape& shape) {
        if (blocks_.size() < most_blocks && !overlap(shape, body_) && !overlap(shape, body_at(goal_)))
            blocks_.push_back({shape, Box::around(shape)});
    }

    /// Where its front centre is when it just clears each corner of the block.
    void add_corners(const Shape& block, bool dares_ice) {
        const Ground& ground = battle_.ground();
        const Size size = size_of(battle_.scenario, unit_, from_.formation);
        const Point ahead = heading(from_.pose.facing);
        const Point right = heading(from_.pose.facing + 90);
        Shape turned;
        for (const Point corner : block) turned.push_back({dot(corner, right), dot(corner, ahead)});
        const Box box = Box::around(turned);
        const double beside = (size.width / 2) + touching;
        for (const double x : {box.least.x - beside, box.most.x + beside}) {
            for (const double y : {box.least.y - touching, box.most.y + size.depth + touching}) {
                const Point at = rounded((right * x) + (ahead * y));
                const Shape body = body_at(at);
                const bool barred = !ground.holds(at) || ground.on_stream(body) ||
                                    (!dares_ice && ground.on_pond(body)) ||
                                    (battle_.is(unit_, Arm::cavalry) && ground.on_steep(body));
                const Box around = Box::around(body);
                const auto is_under = [&](const Block& other) {
                    return other.box.near(around) && overlap(body, other.shape);
                };
                if (!barred && std::ranges::none_of(blocks_, is_under)) nodes_.push_back({at});
            }
        }
    }

    [[nodiscard]] bool is_clear(Point a, Point b) const {
        const double length = distance(a, b);
        if (length < slack) return true;
        const Shape body = body_at(a);
        const Box start = Box::around(body);
        const Box box = Box::around(std::array{start.least, start.most, start.least + (b - a), start.most + (b - a)});
        return std::ranges::none_of(blocks_, [&](const Block& block) {
            return block.box.near(box) &&
                   run_to_contact(body, (b - a) * (1 / length), block.shape).value_or(length) < length - slack;
        });
    }

    [[nodiscard]] Route way_to(std::size_t last) const {
        FixedList<Point, decltype(nodes_)::capacity> backward;
        for (; last != 0; last = nodes_[last].before) backward.push_back(nodes_[last].at);
        Route route;
        for (; !backward.empty() && route.size() < Route::capacity; backward.pop_back())
            route.push_back(backward.back());
        return route;
    }

    const Battle& battle_;
    UnitId unit_;
    Stand from_;
    Point goal_;
    Shape body_;
    FixedList<Block, most_blocks> blocks_;
    /// The start, the goal and the corners.
    FixedList<Node, 2 + (4 * most_blocks)> nodes_;
};

}  // namespace

Route way_round(const Battle& battle, UnitId unit, const Stand& from, Point goal, bool dares_ice) {
    return WayFinder(battle, unit, from, goal).find(dares_ice);
}

}  // namespace vedette::table
