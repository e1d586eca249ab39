#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bots/area/drill.hpp"

namespace vedette::area::drills {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string why(Drill& drill, const std::string& text) {
    drill.bot = "veteran";
    const Action action = action_from(drill.scenario, text).value();
    EXPECT_TRUE(drill.offered.contains(action)) << text;
    return drill.reason_for(action, drill.position);
}

Drill before_the_town(const std::string& amendment = "") {
    Drill drill("friedland-3", amendment);
    drill.put("074", {"marchand"});
    drill.put("100", {"dokhturov", "lvov"});
    drill.activate("vi-corps");
    drill.act({"done"});
    return drill;
}

TEST(AreaReasons, AMarchNamesThePrizeOnlyIfItComesNearer) {
    Drill drill = before_the_town("victory.prizes.friedland.points = 7");
    EXPECT_THAT(why(drill, "move marchand 084"),
                HasSubstr("comes up beside 100 (Friedland), held by the enemy and worth 7 points"));
    EXPECT_THAT(why(drill, "move marchand 066"), Not(HasSubstr("It comes")));
}

TEST(AreaReasons, AnAssaultGivesThePrizeAndTheWorthOfAStep) {
    Drill drill = before_the_town("victory.losses.russian.infantry-step = 2.5");
    drill.act({"move marchand 084", "done"});
    EXPECT_THAT(why(drill, "assault 084 100"),
                HasSubstr("100 (Friedland), worth 12 points, and each enemy step lost gains you 2.5 points"));
    EXPECT_THAT(why(drill, "done"),
                HasSubstr("with 7 turns left, and to win on points you need it to end at 10 or more"));
}

TEST(AreaReasons, AnAuthorsGoalGoesByItsTitleUntilItsTurnsAreOver) {
    Drill drill =
        before_the_town(R"(goals.mill = { title = "The mill", text = "Take it.", for = "french", wins = true, )"
                        R"(if = [{ held = "084" }, { until-turn = 2 }] })");
    EXPECT_THAT(why(drill, "move marchand 084"), HasSubstr("with “The mill” (an outright win) at stake"));
    drill.position.turn.number = 3;
    EXPECT_THAT(why(drill, "move marchand 084"), Not(HasSubstr("The mill")));
}

TEST(AreaReasons, AMoveSaysWhatItTakesInPassing) {
    Drill drill("friedland-3");
    drill.put("084", {"latour-1"});
    drill.put("064", {"essen"});
    drill.activate("vi-corps");
    EXPECT_THAT(why(drill, "move latour-1 102"), HasSubstr("On the way it takes 100 (Friedland), worth 12 points."));
}

/// A review asks about actions that the script would never choose.
TEST(AreaReasons, AnyOfferedActionHasOne) {
    for (const char* id : {"friedland-1", "shevardino", "borodino-fleches"}) {
        BotGame<Rules> game(id);
        game.bot = "veteran";
        for (game.start(2); game.to_act(); game.take(game.choice_by("recruit"))) {
            for (std::size_t i = 0; i < game.offered.size(); i += 1 + (game.offered.size() / 8)) {
                const std::string reason = game.reason_for(game.offered[i], game.position);
                ASSERT_THAT(reason, testing::AllOf(testing::EndsWith("."), Not(HasSubstr("  ")), Not(HasSubstr(" ."))))
                    << game.text_of(game.offered[i]);
            }
        }
    }
}

}  // namespace
}  // namespace vedette::area::drills
