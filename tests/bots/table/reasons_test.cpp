#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bots/table/drill.hpp"

namespace vedette::table::drills {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string why(Drill& game, const std::string& text) {
    return game.reason_for(action_from(game.scenario, text).value(), game.position);
}

TEST(TableReasons, AnOrderNamesTheObjectiveThatItReallyLeadsTo) {
    Drill game("sokolnitz", 1);
    const UnitId unit = game.put("line-18", {247, 110}, 0, Formation::column);
    game.begin(3, french);
    const std::string order = "order " + game.scenario.divisions[game.scenario.units[unit].division].name;
    EXPECT_THAT(why(game, order + " 247 100 0 columns advance"),
                HasSubstr("Augezd, held by the enemy and worth 3 points: 30 inches off, with 10 turns left"));
    EXPECT_THAT(
        why(game, order + " 275 119 90 squares advance"),
        testing::AllOf(HasSubstr("Telnitz, worth 2 points"), HasSubstr("in squares"), Not(HasSubstr("Augezd"))));
}

TEST(TableReasons, AMoveTakesAnObjectiveOnlyIfNoEnemyIsSeenThere) {
    for (const bool guarded : {false, true}) {
        Drill game("sokolnitz", 1);
        game.position.holder[game.scenario.objectives.named("vienna-road")] = holder_for(allies);
        game.put("line-18", {290, 146}, 90, Formation::column);
        if (guarded) game.put("kursk", {303, 146}, 270, Formation::column);
        game.begin(3, french);
        EXPECT_THAT(
            why(game, "move line-18 296 146 90 column normal"),
            HasSubstr(guarded ? "disputes Vienna road, worth 3 points" : "you take Vienna road, worth 3 points"));
    }
}

TEST(TableReasons, AChargeGivesItsPointsAndHowNearTheEnemyIsToBreaking) {
    Drill game("austerlitz", 1);
    game.put("nansouty-cuir", {60, 40}, 0, Formation::line);
    game.put("kursk", {60, 28}, 180, Formation::column);
    game.begin(10, french);
    EXPECT_THAT(why(game, "charge nansouty-cuir kursk"),
                HasSubstr("Kursk would score 1 point, and his army breaks if it loses 1 more unit"));
}

TEST(TableReasons, AnyOfferedActionHasOneThatKeepsTheEnemysSecrets) {
    BotGame<Rules> game("sokolnitz");
    game.bot = "veteran";
    for (game.start(2); game.to_act(); game.take(game.choice_by("recruit"))) {
        const Position twin = game.twin();
        for (const Action& action : game.offered) {
            const std::string reason = game.reason_for(action, game.position);
            ASSERT_THAT(reason, testing::AllOf(testing::EndsWith("."), Not(HasSubstr("  ")), Not(HasSubstr(" ."))))
                << game.text_of(action);
            ASSERT_EQ(game.reason_for(action, twin), reason);
        }
    }
}

}  // namespace
}  // namespace vedette::table::drills
