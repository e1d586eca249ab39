#include <gtest/gtest.h>

#include "bots/bot_game.hpp"
#include "bots/table/bots.hpp"
#include "rules/table/plotting.hpp"

namespace vedette::test {
namespace {

double share_of_figures_lost(const table::Scenario& scenario, const table::Position& position, Side side) {
    double lost = 0;
    double all = 0;
    for (const table::UnitId id : scenario.units_of[side]) {
        const table::Unit& unit = position.units[id];
        all += scenario.units[id].figures;
        if (unit.status == table::Status::destroyed) lost += scenario.units[id].figures;
        if (unit.status == table::Status::on_table) lost += scenario.units[id].figures - unit.figures;
    }
    return lost / all;
}

TEST(TableRecruit, BeatsRandomAndPassivePlayAtAusterlitzFromEitherSide) {
    for (const char* opponent : {"random", "passive"}) {
        for (const Side side : both_sides)
            EXPECT_EQ(wins_of("recruit", side, opponent, "austerlitz", 1), 1) << opponent;
    }
}

/// BotGame::take() checks that each order is legal.
TEST(TableRecruit, FightsARealBattleWithLegalOrdersThatSurviveTheirTextForm) {
    for (const auto& [id, games] : {std::pair("austerlitz", 2), std::pair("sokolnitz", 10)}) {
        BotGame<table::Rules> game(id);
        PerSide<double> lost;
        int charges = 0;
        for (int seed = 0; seed < games; ++seed) {
            game.start(seed);
            game.play({{"recruit", "recruit"}}, [&](Side side, const table::Action& action) {
                charges += action.verb == table::Verb::charge ? 1 : 0;
                const std::string text = game.text_of(action);
                EXPECT_EQ(action_from(game.scenario, text), action) << text;
                EXPECT_FALSE(game.position.staffs[side].divisions_ordered.has(action.division)) << "again: " << text;
            });
            EXPECT_EQ(table::Rules::fault(game.scenario, game.position), std::nullopt);
            for (const Side side : both_sides)
                lost[side] += share_of_figures_lost(game.scenario, game.position, side) / games;
        }
        EXPECT_GT(charges, games) << id;
        for (const Side side : both_sides) {
            EXPECT_GT(lost[side], 0.1) << id;
            EXPECT_LT(lost[side], 0.5) << id;
        }
    }
}

TEST(TableRecruit, MovesNoUnitFromFirmGroundOnToTheIce) {
    BotGame<table::Rules> game("sokolnitz");
    const table::Scenario& scenario = game.scenario;
    const table::Battle battle{scenario, game.position};
    std::size_t legs = 0;
    for (int seed = 0; seed < 10; ++seed) {
        game.start(seed);
        game.play({{"recruit", "recruit"}}, [&](Side, const table::Action& action) {
            if (action.verb != table::Verb::done || !std::holds_alternative<table::Plot>(game.position.pending.back()))
                return;
            for (const table::Leg& leg : foresee(battle)) {
                ++legs;
                if (scenario.ground.on_pond(battle.shape(leg.unit)) || is_route(leg.to.formation)) continue;
                EXPECT_FALSE(scenario.ground.on_pond(footprint(scenario, leg.unit, leg.to)))
                    << scenario.units[leg.unit].name;
            }
        });
    }
    EXPECT_GT(legs, 100U);
}

}  // namespace
}  // namespace vedette::test
