#include <gtest/gtest.h>

#include "rules/area/trial.hpp"

namespace vedette::area::cases {
namespace {

TEST(WorkedExample, NeyAssaultsADivisionInTheOpen) {
    Trial game({.pieces = "066 napoleon ney marchand>073 +vi-foot, 073 essen>066 8th-foot"});
    game.put("083 8th-foot").act("go vi-corps; assault 066 073; lend ney: 6*3 1*6 / 6 1*4");
    EXPECT_EQ(game.rolls(), "9 on 6, 5 on 6");
    EXPECT_TRUE(game.cited("friedland.combat"));
    EXPECT_EQ(game.to_act(), "russian");
}

TEST(Trial, StopsBeforeEachRollForTheGo) {
    Trial game({});
    EXPECT_EQ(game.to_act(), "dice");
    game.act("roll: 3 3; roll: 5; activate i-corps; end");
    EXPECT_EQ(game.to_act(), "dice");
    EXPECT_EQ(game.act("roll: 3").to_act(), "russian");
    EXPECT_THROW(game.act("go left-wing: 1"), std::logic_error);
}

}  // namespace
}  // namespace vedette::area::cases
