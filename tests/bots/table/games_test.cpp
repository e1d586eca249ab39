#include <gtest/gtest.h>

#include "bots/table/recruit.hpp"
#include "formats/read/scenario_file.hpp"
#include "formats/read/table/scenario_file.hpp"
#include "game/catalogue.hpp"
#include "rules/table/battle.hpp"
#include "rules/table/plotting.hpp"

namespace vedette::test {
namespace {

table::Scenario table_battle(const std::string& id) {
    const Document document = read_scenario_file(id);
    Reader reader(document);
    return table::read_scenario_file(reader.root(), read_info(reader.root(), id));
}

/// Plays the recruit against itself, and shows each choice to `watch` before it is made good.
template <class Watch>
table::Position watch_recruits(const table::Scenario& scenario, int seed, const Watch& watch) {
    Chance chance(Key::from_seed(seed));
    Rng rng(seed);
    table::Actions offered;
    table::Position position = table::Rules::start(scenario, chance, nullptr, offered);
    while (const auto side = table::Rules::to_act(scenario, position)) {
        const table::Action action = table::recruit::choose({scenario, position, *side, offered}, rng);
        watch(position, *side, action);
        table::Rules::apply(scenario, position, action, chance, nullptr, offered);
    }
    return position;
}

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
    const auto scenario = open_scenario("austerlitz");
    for (const std::string opponent : {"random", "passive"}) {
        for (const Side side : both_sides) {
            PerSide<std::string> bots{{opponent, opponent}};
            bots[side] = "recruit";
            int wins = 0;
            for (int seed = 0; seed < 3; ++seed)
                wins += scenario->play_out(seed, bots, Checks::off).result.winner == side ? 1 : 0;
            EXPECT_GE(wins, 2) << opponent;
        }
    }
}

TEST(TableRecruit, GivesLegalOrdersThatSurviveTheirTextForm) {
    for (const auto& [id, games] : {std::pair("austerlitz", 1), std::pair("sokolnitz", 10)}) {
        const table::Scenario scenario = table_battle(id);
        const auto check = [&](const table::Position& position, Side side, const table::Action& action) {
            const std::string text = to_text(scenario, action);
            EXPECT_FALSE(table::Rules::refusal(scenario, position, action)) << text;
            EXPECT_EQ(action_from(scenario, text), action) << text;
            const bool repeats =
                action.verb == table::Verb::order && position.staffs[side].divisions_ordered.has(action.division);
            EXPECT_FALSE(repeats) << text;
        };
        for (int seed = 0; seed < games; ++seed)
            EXPECT_EQ(table::Rules::fault(scenario, watch_recruits(scenario, seed, check)), std::nullopt);
    }
}

TEST(TableRecruit, FightsARealBattleAgainstItself) {
    for (const auto& [id, games] : {std::pair("austerlitz", 3), std::pair("sokolnitz", 10)}) {
        const table::Scenario scenario = table_battle(id);
        PerSide<double> lost;
        int charges = 0;
        for (int seed = 0; seed < games; ++seed) {
            const auto count = [&](const table::Position&, Side, const table::Action& action) {
                charges += action.verb == table::Verb::charge ? 1 : 0;
            };
            const table::Position end = watch_recruits(scenario, seed, count);
            for (const Side side : both_sides) lost[side] += share_of_figures_lost(scenario, end, side) / games;
        }
        EXPECT_GT(charges, games) << id;
        for (const Side side : both_sides) {
            EXPECT_GT(lost[side], 0.1) << id;
            EXPECT_LT(lost[side], 0.5) << id;
        }
    }
}

TEST(TableRecruit, MovesNoUnitFromFirmGroundOnToTheIce) {
    const table::Scenario scenario = table_battle("sokolnitz");
    std::size_t legs = 0;
    const auto check = [&](const table::Position& position, Side, const table::Action& action) {
        if (action.verb != table::Verb::done || !std::holds_alternative<table::Plot>(position.pending.back())) return;
        const table::Battle battle{scenario, position};
        for (const table::Leg& leg : foresee(battle)) {
            ++legs;
            if (scenario.ground.on_pond(battle.shape(leg.unit)) || is_route(leg.to.formation)) continue;
            EXPECT_FALSE(scenario.ground.on_pond(footprint(scenario, leg.unit, leg.to)))
                << scenario.units[leg.unit].name;
        }
    };
    for (int seed = 0; seed < 10; ++seed) watch_recruits(scenario, seed, check);
    EXPECT_GT(legs, 100U);
}

}  // namespace
}  // namespace vedette::test
