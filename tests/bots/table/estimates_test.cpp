// The bots' quick estimates against the rules, for the same units in the same places.
#include "bots/table/estimates.hpp"

#include <gtest/gtest.h>

#include "bots/table/drill.hpp"
#include "core/words.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/melee.hpp"
#include "rules/table/morale.hpp"

namespace vedette::table::drills {
namespace {

using script::Piece;

/// Sets each arm against each, on open ground: in every formation, fresh and worn, formed and not, from front and rear.
template <class Check>
void for_every_pair(Check check) {
    Drill drill("austerlitz", 1);
    const Position bare = drill.position;
    const auto every_state = [&](const char* name, Point at, int facing, auto then) {
        for (const std::string_view formation_name : formation_names.values) {
            const Formation formation = key_named(formation_names, formation_name).value();
            if (formation == Formation::garrison ||
                !may_take(drill.scenario.type_of(drill.scenario.units.named(name)), formation))
                continue;
            const UnitId id = drill.put(name, at, facing, formation);
            then(id);
            drill.position.unformed.add(id);
            drill.position.units[id].figures = (2 * drill.scenario.units[id].figures / 3) + 1;
            then(id);
            drill.position.unformed.remove(id);
        }
    };
    for (const char* own : {"line-45", "nansouty-cuir", "lowis-guns"}) {
        for (const char* enemy : {"kursk", "nansouty-cuir", "lowis-guns"}) {
            for (const int facing : {180, 0}) {
                drill.position = bare;
                const Battle battle{drill.scenario, drill.position};
                const Side side = battle.side_of(drill.scenario.units.named(own));
                if (side == battle.side_of(drill.scenario.units.named(enemy))) continue;
                every_state(own, {60, 40}, 0, [&](UnitId unit) {
                    every_state(enemy, {60, 26}, facing, [&](UnitId target) { check(drill, battle, unit, target); });
                });
            }
        }
    }
}

TEST(TableEstimates, FireIsWhatTheRulesWouldRoll) {
    int shots = 0;
    for_every_pair([&](Drill&, const Battle& battle, UnitId unit, UnitId target) {
        const auto bands = bands_of(battle, unit);
        for (const double range : bands) {
            EXPECT_DOUBLE_EQ(hits(Piece(battle, unit), Piece(battle, target), range),
                             shot_at(battle, unit, target, range).mean());
            ++shots;
        }
        EXPECT_EQ(hits(Piece(battle, unit), Piece(battle, target), bands.empty() ? 0 : bands.back() + 0.01), 0);
    });
    EXPECT_GT(shots, 300);
}

TEST(TableEstimates, TheEdgeInAMeleeIsWhatTheRulesWouldAdd) {
    for_every_pair([](Drill& drill, const Battle& battle, UnitId unit, UnitId target) {
        const bool flank = battle.on_flank(target, battle.pose(unit).at);
        if (battle.is(unit, Formation::square)) return;
        drill.position.turn.charged = {unit};
        drill.position.contacts.clear();
        drill.position.contacts.push_back({unit, target, flank});
        const Units both{unit, target};
        EXPECT_EQ(
            script::melee_edge(Piece(battle, unit), Piece(battle, target), {flank}),
            melee_factors(battle, unit, target, both).total() - melee_factors(battle, target, unit, both).total());
    });
}

TEST(TableEstimates, TheOddsOfATestAreThoseOfTheRulesDice) {
    for_every_pair([](Drill&, const Battle& battle, UnitId unit, UnitId target) {
        const int factors = morale_factors(battle, target, {Trial::charged, {unit}}).total();
        Table<Nerve, double, 4> chances;
        for (int dice = 0; dice < 216; ++dice)
            chances[battle.charts().morale.nerve_for(3 + (dice % 6) + (dice / 6 % 6) + (dice / 36) + factors)] +=
                1.0 / 216;
        const Piece piece(battle, target);
        const auto odds = test_odds(piece, {.trial = Trial::charged,
                                            .only_cavalry = battle.is(unit, Arm::cavalry),
                                            .flanked = piece.outflanked_from(battle.pose(unit).at)});
        EXPECT_NEAR(odds.steady, chances[Nerve::steady], 1e-9);
        EXPECT_NEAR(odds.holds, chances[Nerve::steady] + chances[Nerve::halt], 1e-9);
        EXPECT_NEAR(odds.routs, chances[Nerve::rout], 1e-9);
    });
}

}  // namespace
}  // namespace vedette::table::drills
