#include <gtest/gtest.h>

#include "rules/table/sight.hpp"
#include "rules/table/trial.hpp"

/// The short cuts that make the rules quick must give the answers that the long way round would.
namespace vedette::table::cases {
namespace {

Shape any_block(Rng& rng) {
    const Point at{(rng.below(3800) / 10.0) - 10, (rng.below(2000) / 10.0) - 10};
    return rectangle({at, static_cast<int>(rng.below(360))}, {1.0 + rng.below(12), 1.0 + rng.below(8)});
}

TEST(TableSieves, TheChartMissesNoTerrain) {
    const Trial trial({});
    const Ground& ground = trial.scenario().ground;
    const Nearby everything{.areas = ~std::uint64_t{0} >> (max_areas - 1 - ground.areas.ids().size()), .kinds = 0xff};
    Rng rng(1);
    int wet = 0;
    for (int i = 0; i < 20'000; ++i) {
        const Shape shape = any_block(rng);
        wet += ground.on_stream(shape) ? 1 : 0;
        ASSERT_EQ(ground.on_stream(shape), ground.on_stream(shape, everything));
        ASSERT_EQ(ground.on_pond(shape), ground.on_pond(shape, everything));
        ASSERT_EQ(ground.on_steep(shape), ground.on_steep(shape, everything));
        ASSERT_EQ(ground.area_under(shape), ground.area_under(shape, everything));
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
        const Shape shape = any_block(rng);
        const double inches = rng.below(30);
        const Units near = all.where([&](UnitId id) { return gap(shape, battle.shape(id)) <= inches; });
        found += near.size();
        ASSERT_EQ(battle.within(shape, inches, all), near);
        const double least = gap(shape, battle.shape(battle.nearest(shape, all)));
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
