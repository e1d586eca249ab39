#include <bit>
#include <bitset>

#include "rules/table/steering.hpp"

namespace vedette::table {
namespace {

class WayFinder {
public:
    WayFinder(const Battle& battle, UnitId unit, const Stand& from, Point goal)
        : battle_(battle),
          unit_(unit),
          from_(from),
          goal_(goal),
          body_(footprint(battle.scenario, unit, from)),
          patch_(patch_of(battle.scenario, unit, from)) {
        // What is reckoned with depends on the goal alone, once that is near. Otherwise each way round would look the
        // shorter from half way along the other.
        constexpr double ahead = 30;
        constexpr double about = 36;
        const bool near = distance(from.pose.at, goal) <= ahead;
        const Point centre = near ? goal : towards(from.pose.at, goal, ahead / 3);
        const Box box{centre - Point{about, about}, centre + Point{about, about}};
        for (std::uint64_t left = battle.ground().chart.near(box).areas; left != 0; left &= left - 1)
            add_block(battle.ground().areas[static_cast<AreaId>(std::countr_zero(left))].patch);
        FixedList<std::pair<double, UnitId>, max_units> friends;
        for (const UnitId id : battle.around(box, 0, battle.friends(battle.side_of(unit)) - Units{unit})) {
            if (!battle.is(id, Formation::garrison)) friends.push_back({distance(battle.centre(id), centre), id});
        }
        std::ranges::sort(friends);
        for (const auto& [inches, id] : friends) add_block(battle.patch(id));
    }

    /// By A*, among the corners of the blocks. A leg is tried only when the shortest way would take it.
    Route find(bool dares_ice) {
        add_node(from_.pose.at);
        add_node(goal_);
        nodes_[0].inches = 0;
        promises_[0] = nodes_[0].to_go;
        if (is_clear(from_.pose.at, goal_)) return way_to(1);
        for (const Block& block : blocks_) add_corners(block, dares_ice);
        for (;;) {
            const auto index = static_cast<std::size_t>(std::ranges::min_element(promises_) - promises_.begin());
            if (promises_[index] >= unreached) return {};
            Node& here = nodes_[index];
            if (!is_clear(nodes_[here.before].at, here.at)) {
                here.shut_from.set(here.before);
                here.inches = promises_[index] = unreached;
                for (std::size_t other = 0; other < nodes_.size(); ++other) {
                    if (nodes_[other].reached && !here.shut_from[other]) offer_leg(other, index);
                }
                continue;
            }
            if (index == 1) return way_to(1);
            here.reached = true;
            promises_[index] = unreached;
            for (std::size_t next = 0; next < nodes_.size(); ++next) {
                if (!nodes_[next].reached) offer_leg(index, next);
            }
        }
    }

private:
    static constexpr std::size_t most_blocks = 28;
    /// The start, the goal and the corners.
    static constexpr std::size_t most_nodes = 2 + (4 * most_blocks);
    /// A way that is this much longer than the straight one is not worth taking.
    static constexpr double longest_detour = 30;
    static constexpr double unreached = 100 * max_table;

    struct Block {
        Patch patch;
        Box box;
    };
    struct Node {
        Point at{};
        double to_go = 0;
        double inches = unreached;
        std::size_t before = 0;
        bool reached = false;
        std::bitset<most_nodes> shut_from{};
    };

    void add_node(Point at) {
        nodes_.push_back({at, distance(at, goal_)});
        promises_.push_back(unreached);
    }

    void offer_leg(std::size_t from, std::size_t next) {
        Node& to = nodes_[next];
        const double inches = nodes_[from].inches + distance(nodes_[from].at, to.at);
        if (inches >= to.inches || inches + to.to_go > nodes_[0].to_go + longest_detour) return;
        to.inches = inches;
        to.before = from;
        promises_[next] = inches + to.to_go;
    }

    [[nodiscard]] Shape body_at(Point at) const { return shifted(body_, at - from_.pose.at); }
    [[nodiscard]] Patch patch_at(Point at) const { return patch_.shifted(at - from_.pose.at); }

    /// `body` is the unit with its front centre at that point.
    [[nodiscard]] bool is_under(const Patch& block, const Patch& body, Point at) const {
        const double depth = -body.clearance(block);
        return std::abs(depth - slack) > doubt ? depth > slack : overlap(body_at(at), block.shape());
    }

    void add_block(const Patch& block) {
        if (blocks_.size() < most_blocks && !patch_.overlaps(block) && !is_under(block, patch_at(goal_), goal_))
            blocks_.push_back({block, block.box()});
    }

    /// Where its front centre is when it just clears each corner of the block.
    void add_corners(const Block& block, bool dares_ice) {
        const Ground& ground = battle_.ground();
        const Size size = size_of(battle_.scenario, unit_, from_.formation);
        const Point ahead = heading(from_.pose.facing);
        const Point right = heading(from_.pose.facing + 90);
        Shape turned;
        for (const Point corner : block.patch.shape()) turned.push_back({dot(corner, right), dot(corner, ahead)});
        const Box box = Box::around(turned);
        const double beside = (size.width / 2) + touching;
        // Only these could be under it at any of the corners.
        const Box reach =
            Patch({(right * ((box.least.x + box.most.x) / 2)) + (ahead * (box.most.y + size.depth + 1)),
                   from_.pose.facing},
                  {box.most.x - box.least.x + (2 * size.width) + 2, box.most.y - box.least.y + (2 * size.depth) + 2})
                .box();
        std::array<const Block*, most_blocks + 1> about;  // NOLINT(*-member-init): filled as far as it is read
        std::size_t count = 0;
        for (const Block& other : blocks_) {
            about[count] = &other;
            count += other.box.near(reach) && &other != &block ? 1 : 0;
        }
        for (const double x : {box.least.x - beside, box.most.x + beside}) {
            for (const double y : {box.least.y - touching, box.most.y + size.depth + touching}) {
                const Point at = rounded((right * x) + (ahead * y));
                if (distance(from_.pose.at, at) + distance(at, goal_) > nodes_[0].to_go + longest_detour) continue;
                const Patch patch = patch_at(at);
                const Box around = patch.box();
                const auto is_in_the_way = [&](const Block* other) {
                    return other->box.near(around) && is_under(other->patch, patch, at);
                };
                if (!ground.holds(at) || std::ranges::any_of(std::span(about).first(count), is_in_the_way)) continue;
                const Shape body = body_at(at);
                const Nearby nearby = ground.chart.near(around);
                const bool barred = ground.on_stream(body, nearby) || (!dares_ice && ground.on_pond(body, nearby)) ||
                                    (nearby.has(Nearby::steep) && battle_.too_steep_for(unit_, body));
                if (!barred) add_node(at);
            }
        }
    }

    [[nodiscard]] bool is_clear(Point a, Point b) const {
        const double length = distance(a, b);
        if (length < slack) return true;
        const Patch covered = patch_at(a).swept(b - a);
        const Box box = covered.box();
        return std::ranges::none_of(blocks_, [&](const Block& block) {
            if (!block.box.near(box)) return false;
            // Only a graze needs measuring.
            const double depth = -covered.clearance(block.patch);
            if (depth < 0 || depth > 3 * slack) return depth > 0;
            return run_to_contact(body_at(a), (b - a) * (1 / length), block.patch.shape()).value_or(length) <
                   length - slack;
        });
    }

    [[nodiscard]] Route way_to(std::size_t last) const {
        FixedList<Point, most_nodes> backward;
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
    Patch patch_;
    FixedList<Block, most_blocks> blocks_;
    FixedList<Node, most_nodes> nodes_;
    /// The shortest that a way through each node could be, until it is reached.
    FixedList<double, most_nodes> promises_;
};

}  // namespace

Route way_round(const Battle& battle, UnitId unit, const Stand& from, Point goal, bool dares_ice) {
    return WayFinder(battle, unit, from, goal).find(dares_ice);
}

}  // namespace vedette::table
