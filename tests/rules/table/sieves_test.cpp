#include <gtest/gtest.h>

#include "rules/table/sight.hpp"
#include "rules/table/trial.hpp"

/// The short cuts that make the rules quick must give the answers that the long way round would.
namespace vedette::table::cases {
namespace {

Patch any_patch(Rng& rng) {
    const Point at{(rng.below(3800) / 10.0) - 10, (rng.below(2000) / 10.0) - 10};
    return {{at, static_cast<int>(rng.below(360))}, {1.0 + rng.below(12), 1.0 + rng.below(8)}};
}

Shape any_block(Rng& rng) {
    return any_patch(rng).shape();
}

TEST(TableSieves, PatchesAnswerAsTheirShapesDo) {
    Rng rng(4);
    // Coarse places and square facings make many close calls.
    const auto point = [&] { return Point{rng.below(12) + (rng.below(2) * slack), 1.0 * rng.below(12)}; };
    const auto block = [&] {
        const Pose pose{point(), static_cast<int>(rng.below(2) == 0 ? 90 * rng.below(4) : rng.below(360))};
        return Patch(pose, {1.0 + rng.below(6), 1.0 + rng.below(4)});
    };
    int overlapping = 0;
    for (int i = 0; i < 10'000; ++i) {
        const Patch other = block();
        const Patch moved = block();
        const Point from = point();
        for (const Patch& patch :
             {moved, moved.swept(from - Point{6, 6}), Patch::point(from), Patch::segment(from, point())}) {
            const double inches = rng.below(4);
            overlapping += patch.overlaps(other) ? 1 : 0;
            ASSERT_EQ(patch.overlaps(other), overlap(patch.shape(), other.shape())) << i;
            ASSERT_EQ(patch.is_within(inches, other), gap_within(patch.shape(), other.shape(), inches)) << i;
            ASSERT_NEAR(patch.rough_gap(other), gap(patch.shape(), other.shape()), doubt / 100) << i;
        }
    }
    EXPECT_GT(overlapping, 5000);
}

TEST(TableSieves, ASieveFindsEveryBoxThatIsNearInOrder) {
    Rng rng(5);
    std::vector<Box> boxes(200);
    for (Box& box : boxes) box = any_patch(rng).box();
    const Sieve sieve(boxes);
    std::size_t hits = 0;
    for (int i = 0; i < 500; ++i) {
        const Box box = any_patch(rng).box();
        std::vector<std::size_t> near;
        for (std::size_t number = 0; number < boxes.size(); ++number) {
            if (boxes[number].near(box)) near.push_back(number);
        }
        std::vector<std::size_t> found;
        const auto note = [&](std::size_t number) {
            found.push_back(number);
            return false;
        };
        ASSERT_FALSE(sieve.any_near(box, note));
        ASSERT_EQ(found, near);
        hits += near.size();
    }
    EXPECT_GT(hits, 100);
}

TEST(TableSieves, TheChartMissesNoTerrain) {
    const Trial trial({});
    const Ground& ground = trial.scenario().ground;
    const Nearby everything{.areas = ~std::uint64_t{0} >> (max_areas - 1 - ground.areas.ids().size()), .kinds = 0xff};
    Rng rng(1);
    int wet = 0;
    for (int i = 0; i < 20'000; ++i) {
        const Patch patch = any_patch(rng);
        const Shape shape = patch.shape();
        wet += ground.on_stream(shape) ? 1 : 0;
        ASSERT_EQ(ground.on_stream(patch), ground.on_stream(shape, everything));
        ASSERT_EQ(ground.on_pond(patch), ground.on_pond(shape, everything));
        ASSERT_EQ(ground.on_steep(patch), ground.on_steep(shape, everything));
        ASSERT_EQ(ground.area_under(patch), ground.area_under(shape, everything));
    }
    EXPECT_GT(wet, 100);
}

TEST(TableSieves, TheIndexFindsTheUnitsThatMeasuringThemAllWould) {
    const Trial trial({});
    const Battle battle = trial.battle();
    const Units all = battle.position.on_table;
    Rng rng(2);
    int found = 0;
    for (int i = 0; i < 500; ++i) {
        const Patch patch = any_patch(rng);
        const Shape shape = patch.shape();
        const double inches = rng.below(30);
        const Units near = all.where([&](UnitId id) { return gap(shape, battle.shape(id)) <= inches; });
        found += near.size();
        ASSERT_EQ(battle.within(shape, inches, all), near);
        ASSERT_EQ(battle.within(patch, inches, all), near);
        const double least = gap(shape, battle.shape(battle.nearest(patch, all)));
        ASSERT_TRUE(all.all([&](UnitId id) { return gap(shape, battle.shape(id)) >= least; }));
    }
    EXPECT_GT(found, 500);
}

TEST(TableSieves, LookingOnlyAtWhatHasMovedSeesAsMuchAsLookingAfresh) {
    const Trial trial({.mist = true});
    const Scenario& scenario = trial.scenario();
    Position position = trial.position();
    Chance chance(Key{});
    Rng rng(3);
    for (int round = 0; round < 20; ++round) {
        position.mist_lifted = round >= 10;
        for (const UnitId id : position.on_table) {
            if (rng.below(15) == 0) position.put(scenario, id, {{any_block(rng)[0], 0}, Formation::column});
        }
        Position afresh = position;
        afresh.shifted = afresh.on_table;
        for (Position* looking : {&position, &afresh}) {
            Play play(scenario, *looking, chance, nullptr);
            update_sight(play);
        }
        for (const Side side : both_sides) ASSERT_EQ(position.staffs[side].seen, afresh.staffs[side].seen) << round;
    }
    EXPECT_FALSE(position.staffs[french].seen.empty());
}

}  // namespace
}  // namespace vedette::table::cases
