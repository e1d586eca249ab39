#include "rules/table/geometry.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>

#include "core/rng.hpp"
#include "rules/table/formations.hpp"

namespace vedette::table::geometry_test {
namespace {

double between(Rng& rng, double least, double most) {
    return least + ((most - least) * rng.below(100'001) / 100'000);
}

Point any_point(Rng& rng) {
    return {between(rng, 0, 20), between(rng, 0, 20)};
}

/// Half of them are square to the table and on whole inches, where edges meet exactly.
Shape any_rectangle(Rng& rng) {
    if (rng.below(2) == 0) {
        return rectangle({{1.0 * rng.below(20), 1.0 * rng.below(20)}, 90 * static_cast<int>(rng.below(4))},
                         {2.0 + (2 * rng.below(5)), 1.0 + rng.below(6)});
    }
    return rectangle({any_point(rng), static_cast<int>(rng.below(360))}, {between(rng, 1, 12), between(rng, 1, 8)});
}

/// By the angle that the outline turns through, as seen from the point.
bool surrounds(std::span<const Point> outline, Point point) {
    double angle = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point a = outline[i] - point;
        const Point b = outline[(i + 1) % outline.size()] - point;
        angle += std::atan2(cross(a, b), dot(a, b));
    }
    return std::abs(angle) > std::numbers::pi;
}

std::vector<Point> rim(std::span<const Point> outline, int steps) {
    std::vector<Point> points;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point along = outline[(i + 1) % outline.size()] - outline[i];
        for (int step = 0; step < steps; ++step) points.push_back(outline[i] + (along * (1.0 * step / steps)));
    }
    return points;
}

double sampled_gap(const Shape& a, const Shape& b) {
    double least = 1e9;
    for (const auto& [one, other] : {std::pair(a, b), std::pair(b, a)}) {
        for (const Point point : rim(one, 100)) {
            if (surrounds(other, point)) return 0;
            for (const Point corner : other) least = std::min(least, distance(point, corner));
        }
    }
    return least;
}

Trace horseshoe() {
    return {{{2, 2}, {18, 2}, {18, 18}, {13, 18}, {12, 7}, {8, 7}, {7, 18}, {2, 18}}, true};
}

Shape block(double x, double y, double width, double depth) {
    return rectangle(Box{{x, y}, {x + width, y + depth}});
}

TEST(TableGeometry, HeadingsAndBearingsAgreeWithTrigonometry) {
    for (int degrees = -360; degrees < 720; ++degrees) {
        const double angle = degrees * std::numbers::pi / 180;
        EXPECT_LT(distance(heading(degrees), {std::sin(angle), -std::cos(angle)}), 1e-14);
        EXPECT_EQ(bearing({3, 4}, Point{3, 4} + (heading(degrees) * 7)), normal_facing(degrees));
    }
    EXPECT_EQ(turn_between(350, 10), 20);
    EXPECT_EQ(turn_between(10, 350), -20);
    EXPECT_EQ(turn_between(0, 180), -180);
}

TEST(TableGeometry, ARectangleLiesBehindItsFront) {
    const Shape shape = rectangle({{10, 10}, 90}, {4, 3});
    EXPECT_EQ(std::vector(shape.begin(), shape.end()), (std::vector<Point>{{10, 8}, {10, 12}, {7, 12}, {7, 8}}));
}

TEST(TableGeometry, GapsAgreeWithSampling) {
    Rng rng(1);
    int overlapping = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Shape a = any_rectangle(rng);
        const Shape b = any_rectangle(rng);
        const double sampled = sampled_gap(a, b);
        EXPECT_NEAR(gap(a, b), sampled, 0.07) << trial;
        EXPECT_EQ(overlap(a, b), overlap(b, a));
        EXPECT_FALSE(overlap(a, b) && sampled > 0.07) << trial;
        overlapping += overlap(a, b) ? 1 : 0;
        const Point point = any_point(rng);
        EXPECT_NEAR(distance(nearest_in(a, point), point), gap(a, shape_of(point)), 1e-9);
        EXPECT_EQ(nearest_in(a, point) == point, surrounds(a, point));
    }
    EXPECT_GT(overlapping, 40);
}

TEST(TableGeometry, ShapesWithinTheSlackOnlyTouch) {
    EXPECT_FALSE(overlap(block(0, 0, 3, 3), block(2.98, 0, 3, 3)));
    EXPECT_TRUE(overlap(block(0, 0, 3, 3), block(2.96, 0, 3, 3)));
    EXPECT_TRUE(overlap(block(0, 0, 3, 3), block(0, 0, 3, 3)));
    EXPECT_TRUE(overlap(block(0, 4, 9, 1), block(4, 0, 1, 9)));
}

TEST(TableGeometry, ASweepCoversEveryPlaceOnTheWayAndNoOther) {
    Rng rng(2);
    for (int trial = 0; trial < 300; ++trial) {
        const Shape shape = any_rectangle(rng);
        const Point by = trial % 3 == 0 ? shape[0] - shape[3] : any_point(rng) - Point{10, 10};
        const Shape other = any_rectangle(rng);
        double least = 1e9;
        for (int step = 0; step <= 100; ++step)
            least = std::min(least, gap(shifted(shape, by * (step / 100.0)), other));
        EXPECT_NEAR(gap(swept(shape, by), other), least, 0.08) << trial;
    }
}

TEST(TableGeometry, ASweepOfNextToNothingIsTheShapeItself) {
    for (int facing = 0; facing < 360; ++facing) {
        const Shape shape = rectangle({{100.37, 90.11}, facing}, {9, 3});
        for (const Point point : rim(rectangle({Point{100.37, 90.11} - heading(facing), facing}, {8, 1}), 1)) {
            EXPECT_TRUE(overlap(swept(shape, heading(facing + 30) * 1e-14), shape_of(point))) << facing;
        }
    }
}

TEST(TableGeometry, PointsAndSegmentsCanBeSwept) {
    EXPECT_EQ(gap(swept(shape_of({0, 0}), {10, 0}), shape_of({9, 1})), 1);
    EXPECT_EQ(gap(swept(shape_of({2, 0}, {0, 0}), {10, 0}), shape_of({13, 0})), 1);
    EXPECT_EQ(gap(swept(shape_of({0, 0}, {0, 2}), {10, 0}), shape_of({5, 1})), 0);
}

TEST(TableGeometry, ClippingKeepsOneSide) {
    Rng rng(3);
    int kept = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const Shape shape = any_rectangle(rng);
        const Point origin = any_point(rng);
        const Point normal = heading(static_cast<int>(rng.below(360)));
        const Point point = centre_of(shape) + ((any_point(rng) - Point{10, 10}) * 0.3);
        const bool expected = surrounds(shape, point) && dot(point - origin, normal) > 0;
        EXPECT_EQ(surrounds(clipped(shape, origin, normal), point), expected) << trial;
        kept += expected ? 1 : 0;
    }
    EXPECT_GT(kept, 300);
}

TEST(TableGeometry, ARunEndsAtFirstContact) {
    Rng rng(4);
    int met = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const Shape moving = any_rectangle(rng);
        const Shape fixed = trial % 5 == 0 ? shape_of(any_point(rng)) : any_rectangle(rng);
        const Point direction = heading(static_cast<int>(trial % 2 == 0 ? 90 * rng.below(4) : rng.below(360)));
        const Shape path = swept(moving, direction * 100);
        const auto run = run_to_contact(moving, direction, fixed);
        if (!run) {
            // A corner can be clipped by a little more than the slack without any one overlap being that deep.
            for (int step = 0; step < 100 && overlap(path, fixed); ++step) {
                EXPECT_FALSE(overlap(shifted(moving, direction * (step * 0.4)), fixed)) << trial;
            }
            continue;
        }
        ++met;
        EXPECT_LT(gap(shifted(moving, direction * *run), fixed), 1e-9) << trial;
        EXPECT_TRUE(*run == 0 || !overlap(swept(moving, direction * *run), fixed)) << trial;
    }
    EXPECT_GT(met, 400);
}

TEST(TableGeometry, ARunIsNotStoppedByWhatItOnlyTouches) {
    const Shape moving = block(0, 0, 3, 3);
    const Shape beside = block(2.99, 0, 3, 3);
    EXPECT_EQ(run_to_contact(moving, {0, -1}, beside), std::nullopt);
    EXPECT_EQ(run_to_contact(moving, {-1, 0}, beside), std::nullopt);
    EXPECT_EQ(run_to_contact(moving, {1, 0}, beside), 0);
    EXPECT_EQ(run_to_contact(moving, {1, 0}, shape_of({8, 1})), 5);
}

TEST(TableGeometry, AnOutlineThatIsNotConvexAgreesWithSampling) {
    Rng rng(5);
    const Trace outline = horseshoe();
    const auto inside = [&](Point point) { return surrounds(outline.points(), point); };
    int held = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Point a = any_point(rng);
        const Point b = any_point(rng);
        EXPECT_EQ(outline.holds(a), inside(a));
        const auto there_and_back = rim(shape_of(a, b), 200);
        EXPECT_NEAR(outline.length_inside(a, b), distance(a, b) * std::ranges::count_if(there_and_back, inside) / 400,
                    0.3);

        const Shape shape = rectangle({a, static_cast<int>(rng.below(360))}, {3, 2});
        const Shape smaller = rectangle({a + ((shape[3] - shape[0]) * 0.05), bearing(shape[3], shape[0])}, {2.8, 1.8});
        EXPECT_TRUE(outline.holds(shape) ? std::ranges::all_of(rim(smaller, 20), inside)
                                         : !std::ranges::all_of(rim(shape, 100), inside))
            << trial;
        EXPECT_TRUE(outline.touches(shape) ? std::ranges::any_of(rim(shape, 100), inside)
                                           : std::ranges::none_of(rim(smaller, 20), inside))
            << trial;
        held += outline.holds(shape) ? 1 : 0;
    }
    EXPECT_GT(held, 30);
}

TEST(TableGeometry, AShapeMayLieAgainstItsOutline) {
    EXPECT_TRUE(horseshoe().holds(block(2, 2, 16, 5)));
    EXPECT_FALSE(horseshoe().holds(block(2, 2, 16, 5.1)));
    EXPECT_FALSE(horseshoe().touches(block(18, 2, 3, 3)));
    EXPECT_TRUE(horseshoe().touches(block(-50, -50, 200, 200)));
}

TEST(TableGeometry, NothingSlipsThroughTheCornerOfALine) {
    const Trace stream({{0, 10}, {10, 10}, {20, 12}}, false);
    EXPECT_TRUE(stream.touches(shape_of({10, 0}, {10, 20})));
    EXPECT_TRUE(stream.touches(block(9, 9, 2, 2)));
    EXPECT_FALSE(stream.touches(shape_of({10, 0}, {10, 9})));
    EXPECT_FALSE(stream.holds(Point{10, 10.5}));
    EXPECT_EQ(stream.nearest({4, 0}), (Point{4, 10}));
}

std::size_t waypoint_at(const Network& network, Point point) {
    return std::ranges::min_element(network.points, {}, [&](Point each) { return distance(each, point); }) -
           network.points.begin();
}

double length_between(const Network& network, Point from, Point to) {
    return network.length[(waypoint_at(network, from) * network.points.size()) + waypoint_at(network, to)];
}

TEST(TableNetworks, RoutesAreTheShortest) {
    Rng rng(6);
    constexpr std::size_t count = 25;
    Network network;
    for (std::size_t i = 0; i < count; ++i) network.points.push_back(any_point(rng));
    for (std::size_t i = 1; i < 2 * count; ++i) network.ways.emplace_back(i % count, rng.below(std::min(i, count)));
    network.connect();
    for (std::size_t to = 0; to < count; ++to) {
        const auto left = [&](std::size_t from) { return network.length[(from * count) + to]; };
        for (const auto& [a, b] : network.ways) {
            EXPECT_LE(std::abs(left(a) - left(b)), distance(network.points[a], network.points[b]) + 1e-9);
        }
        for (std::size_t from = 0; from < count; ++from) {
            if (from == to) continue;
            const std::size_t next = network.next[(from * count) + to];
            EXPECT_TRUE(std::ranges::any_of(network.ways, [&](const auto& way) {
                return std::minmax<std::size_t>({way.first, way.second}) == std::minmax({from, next});
            }));
            EXPECT_NEAR(left(from), distance(network.points[from], network.points[next]) + left(next), 1e-9);
        }
    }
}

TEST(TableNetworks, RoadsJoinWhereTheyCrossOrTouch) {
    Ground ground{.width = 100, .depth = 100};
    ground.roads = {{"across", Trace({{0, 50}, {100, 50}}, false)},
                    {"down", Trace({{30, 0}, {30, 100}}, false)},
                    {"spur", Trace({{70, 50.2}, {70, 90}}, false)},
                    {"apart", Trace({{90, 0}, {90, 40}}, false)}};
    ASSERT_TRUE(ground.survey());
    EXPECT_NEAR(length_between(ground.road_network, {30, 0}, {70, 90}), 130, 0.3);
    EXPECT_TRUE(std::isinf(length_between(ground.road_network, {30, 0}, {90, 0})));
    EXPECT_TRUE(ground.on_road({50, 51}));
    EXPECT_FALSE(ground.on_road({50, 51.1}));
}

TEST(TableNetworks, DetoursKeepClearOfAreasPondsAndSteepHills) {
    Ground ground{.width = 100, .depth = 100};
    const AreaId village = ground.areas.add({.box = {{40, 40}, {46, 46}}});
    ground.ponds = {{"pond", horseshoe()}};
    ground.hills = {{{"crag", Trace({{70, 70}, {70, 80}, {80, 80}, {80, 70}}, true)}, 2, true},
                    {{"down", Trace({{30, 30}, {90, 30}, {90, 90}, {30, 90}}, true)}, 1, false}};
    ASSERT_TRUE(ground.survey());
    EXPECT_EQ(ground.areas[village].level, 1);
    EXPECT_EQ(ground.level_at({75, 75}), 2);
    EXPECT_EQ(ground.area_under(block(45, 45, 3, 3)), village);
    EXPECT_EQ(ground.area_under(block(45, 45, 3, 3), village), AreaId::none);
    EXPECT_NEAR(length_between(ground.detours, {36, 36}, {50, 50}), 2 * 12.4, 1e-9);
    for (const auto& [a, b] : ground.detours.ways) {
        const Point from = ground.detours.points[a];
        const Point to = ground.detours.points[b];
        const Shape lane = rectangle({to, bearing(from, to)}, {2, distance(from, to)});
        EXPECT_FALSE(ground.on_pond(lane) || ground.on_steep(lane) || ground.area_under(lane) != AreaId::none);
    }
}

/// A battery, four battalions of 36 and a regiment of 24.
Scenario brigade() {
    Scenario scenario;
    scenario.types = {{.arm = Arm::artillery}, {.arm = Arm::infantry}, {.arm = Arm::cavalry}};
    scenario.types[1].rates[Formation::square].normal = 2;
    scenario.units.add({.type = 0, .figures = 12});
    for (int i = 0; i < 4; ++i) scenario.units.add({.type = 1, .figures = 36});
    scenario.units.add({.type = 2, .figures = 24});
    return scenario;
}

Lineup first_units(int count) {
    Lineup units;
    for (int id = 1; id <= count; ++id) units.push_back(static_cast<UnitId>(id));
    return units;
}

TEST(TableLayouts, FootprintsAreThoseOfTheRules) {
    const auto size = [](int id, Formation formation) {
        const Size found = size_of(brigade(), static_cast<UnitId>(id), formation);
        return Point{found.width, found.depth};
    };
    EXPECT_EQ(size(1, Formation::unlimbered), (Point{4.5, 3}));
    EXPECT_EQ(size(1, Formation::limbered), (Point{1.5, 6}));
    EXPECT_EQ(size(2, Formation::line), (Point{9, 1.5}));
    EXPECT_EQ(size(2, Formation::column), (Point{3, 3}));
    EXPECT_EQ(size(2, Formation::route), (Point{1.5, 6}));
    EXPECT_EQ(size(2, Formation::skirmish), (Point{12, 2}));
    EXPECT_EQ(size(6, Formation::line), (Point{8, 2}));
    EXPECT_EQ(size(6, Formation::column), (Point{3, 6}));
    EXPECT_EQ(size(6, Formation::route), (Point{1.5, 8}));
}

TEST(TableLayouts, SlotsRunFromTheDivisionsOwnLeftWithItsBatteryInTheMiddle) {
    const auto places = [](int facing, Layout layout) {
        std::vector<Point> points(5);
        for (const Slot& slot : lay_out(brigade(), first_units(5), {{0, 0}, facing}, layout)) {
            points.at(static_cast<std::size_t>(slot.unit) - 1) = slot.stand.pose.at;
        }
        return points;
    };
    using Points = std::vector<Point>;
    EXPECT_EQ(places(0, Layout::columns), (Points{{0, 0}, {-10.75, 0}, {-5.75, 0}, {5.75, 0}, {10.75, 0}}));
    EXPECT_EQ(places(180, Layout::mixed), (Points{{0, 0}, {16.75, 0}, {8.75, 0}, {-8.75, 0}, {-16.75, 0}}));
    EXPECT_EQ(places(0, Layout::two_lines), (Points{{11, 0}, {-8.75, 0}, {2.25, 0}, {-2.5, 9}, {2.5, 9}}));
    EXPECT_EQ(places(90, Layout::march), (Points{{-14, 0}, {0, 0}, {-7, 0}, {-21, 0}, {-28, 0}}));
}

TEST(TableLayouts, NoLayoutOverlapsAtAnyFacing) {
    const Scenario scenario = brigade();
    for (int trial = 0; trial < 360 * 6; ++trial) {
        const auto layout = static_cast<Layout>(trial / 360);
        const Lineup units = first_units(1 + (trial % 6));
        const Slots slots = lay_out(scenario, units, {{50.01, 50.02}, trial % 360}, layout);
        ASSERT_EQ(slots.size(), units.size());
        for (std::size_t a = 0; a < slots.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                EXPECT_GT(gap(footprint(scenario, slots[a].unit, slots[a].stand),
                              footprint(scenario, slots[b].unit, slots[b].stand)),
                          layout == Layout::march ? 0.98 : 1.98);
            }
        }
    }
}

}  // namespace
}  // namespace vedette::table::geometry_test
