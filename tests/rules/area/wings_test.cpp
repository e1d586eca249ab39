#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "rules/area/borodino.hpp"
#include "rules/area/command.hpp"
#include "rules/area/delegation.hpp"

namespace vedette::area::cases {
namespace {

// Murat's wing has Nansouty's I Cavalry and Montbrun's II. Napoleon and he reach two areas, and they one.

Trial wing(const std::string& pieces) {
    return Trial(at_borodino(pieces + ", 001 friant, 184 jagers"));
}

bool acts(const Trial& game, const char* piece) {
    return game.position().force.pieces.has(game.piece(piece));
}

TEST(Wing, PassesOnTheArmysOrdersToACorpsInItsLeadersReach) {
    const Trial game = wing("010 napoleon, 084 nansouty bruyeres");
    EXPECT_FALSE(game.after("go i-cavalry: 4").in_command("bruyeres"));
    EXPECT_FALSE(Trial(game).put("035 murat").act("go i-cavalry: 4").in_command("bruyeres"));
    EXPECT_TRUE(wing("010 napoleon, 035 murat, 060 nansouty, 084 bruyeres").act("go i-cavalry").in_command("bruyeres"));
}

TEST(Wing, DoesNotCommandTheUnitsOfALeaderlessCorps) {
    EXPECT_FALSE(wing("010 napoleon, 035 murat bruyeres, lost nansouty").act("go i-cavalry").in_command("bruyeres"));
}

TEST(Wing, RollsOnceInATurnForAllItsCorps) {
    const Trial game = wing("010 napoleon, 084 murat, 098 nansouty bruyeres, 110 montbrun wathier");
    const Trial together = game.after("go cavalry-reserve: 4");
    EXPECT_TRUE(together.cited("area.command.wing"));
    for (const char* piece : {"murat", "bruyeres", "wathier"}) EXPECT_TRUE(together.in_command(piece)) << piece;
    EXPECT_TRUE(game.after("go i-cavalry: 4; go ii-cavalry").in_command("wathier"));
}

TEST(Wing, LeavesEachCorpsItsOwnRollIfHeFails) {
    const Trial game = wing("010 napoleon, 084 murat, 098 nansouty bruyeres, 110 montbrun wathier")
                           .act("go cavalry-reserve: 5 / 3 / 4");
    EXPECT_NE(game.in_command("bruyeres"), game.in_command("wathier"));
}

TEST(Wing, MayStillRollForACorpsWhoseOwnLeaderHasFailed) {
    Trial game = wing("010 napoleon, 084 murat, 098 nansouty bruyeres");
    game.position().turn.failed_initiative.add(game.scenario().formations.named("i-cavalry"));
    EXPECT_TRUE(game.after("go i-cavalry: 4").in_command("bruyeres"));
    EXPECT_FALSE(game.after("go i-cavalry: 5").in_command("bruyeres"));
}

TEST(Wing, IsOneActivationWithTheCorpsInReach) {
    Trial game = wing("010 napoleon, 035 murat, 060 nansouty bruyeres, 084 montbrun wathier");
    game.act("roll french: 1");
    EXPECT_EQ(game.offer("activate cavalry-reserve").at("label"), "Activate Cavalry Reserve, with I Cavalry");
    game.act("activate cavalry-reserve");
    EXPECT_TRUE(acts(game, "bruyeres"));
    EXPECT_FALSE(acts(game, "wathier"));
    EXPECT_EQ(game.act("end").choices("activate"), "french-staff, i-corps, ii-cavalry");
}

TEST(Wing, DoesNotBringACorpsThatHasActedAlone) {
    Trial game =
        wing("010 napoleon, 035 murat nansouty bruyeres montbrun wathier").act("roll french: 1; activate i-cavalry");
    EXPECT_FALSE(acts(game, "murat"));
    game.act("end; activate cavalry-reserve");
    EXPECT_FALSE(acts(game, "bruyeres"));
    EXPECT_TRUE(acts(game, "wathier"));
}

TEST(Wing, LeavesACorpsThatIsHeldItsOwnTurn) {
    Trial game(at_borodino("010 napoleon, 035 murat nansouty bruyeres montbrun wathier",
                           "army.french.reserves.i-cavalry.price = 1"));
    game.act("roll french: 1; activate cavalry-reserve");
    EXPECT_TRUE(acts(game, "wathier"));
    EXPECT_FALSE(acts(game, "bruyeres"));
    EXPECT_THAT(game.act("end").offer("activate i-cavalry").at("confirm").get<std::string>(),
                testing::HasSubstr("held in reserve"));
}

TEST(Wing, BringsNoCorpsOnARollThatGivesADivision) {
    const Trial game = wing("010 napoleon, 035 murat nansouty bruyeres");
    EXPECT_TRUE(acts(game.after("roll french: 2; activate cavalry-reserve"), "bruyeres"));
    Trial alone = game.after("roll french: 2");
    alone.position().turn.scope = Scope::division;
    alone.act("activate cavalry-reserve");
    EXPECT_TRUE(acts(alone, "murat"));
    EXPECT_FALSE(acts(alone, "bruyeres"));
}

TEST(Wing, ItsLeaderLendsHisRatingToItsCorpsAndNoOther) {
    EXPECT_EQ(dice_of(ready(at_borodino("129 bruyeres murat, 141 jagers")), "assault 129 141; lend murat"),
              "9 -> 5 on 6, 3 -> 2 on 6");
    EXPECT_EQ(ready(at_borodino("129 girardin murat davout, 141 jagers")).act("assault 129 141").choices("lend"),
              "davout");
}

TEST(Wing, WithNoLeaderBringsNobodyUntilASpareTakesOver) {
    Trial game = wing("035 napoleon french-hq rapp, 048 nansouty bruyeres, lost murat");
    EXPECT_EQ(game.after("roll french: 1").choices("activate"), "french-staff, i-cavalry, i-corps");
    game.act("go french-staff");
    EXPECT_EQ(game.position().leader_of[game.scenario().formations.named("cavalry-reserve")], game.piece("rapp"));
    EXPECT_TRUE(acts(game.act("end; end-phase; go cavalry-reserve"), "bruyeres"));
    EXPECT_FALSE(wing("035 napoleon french-hq rapp, lost murat, lost bruyeres, lost saint-germain, lost wathier")
                     .act("go french-staff")
                     .cited("area.leader.replacement"));
}

TEST(Wing, ItsLeaderFollowsHisCorps) {
    Trial game = wing("010 napoleon, 035 murat nansouty bruyeres");
    game.act("go cavalry-reserve; move bruyeres 110; follow");
    EXPECT_NE(game.where("nansouty"), "035");
    const Battle battle{game.scenario(), game.position()};
    EXPECT_TRUE(command_reach(battle, game.piece("murat")).has(battle.area_of(game.piece("nansouty"))));
}

TEST(Wing, ItsLeaderIsPlacedWithItsCorps) {
    const std::string unplaced = "[army.french]\nowner-places = 'murat'\nset-up.030 = ''";
    EXPECT_EQ(Trial::opening(at_borodino("", unplaced)).act("done").choices("place murat"), "031, 032");
}

TEST(Wing, AnOrderToItIsForAllItsCorpsAndOneMayBeRecalled) {
    Trial game = wing("010 napoleon, 035 murat nansouty bruyeres, 110 montbrun wathier");
    const auto task = [&](const char* piece) {
        return task_names[mission_of({game.scenario(), game.position()}, game.piece(piece)).task];
    };
    game.act("roll french: 1; delegate i-cavalry 060 hold; delegate cavalry-reserve 122 attack");
    for (const char* piece : {"murat", "bruyeres", "wathier"}) EXPECT_EQ(task(piece), "attack") << piece;
    EXPECT_EQ(task("friant"), task_names[Task::none]);
    game.act("recall i-cavalry");
    EXPECT_EQ(task("bruyeres"), task_names[Task::none]);
    EXPECT_EQ(task("wathier"), "attack");
    game.act("delegate i-cavalry 060 hold");
    EXPECT_EQ(task("bruyeres"), "hold");
    game.act("recall cavalry-reserve");
    for (const char* piece : {"murat", "bruyeres", "wathier"}) EXPECT_EQ(task(piece), task_names[Task::none]) << piece;
}

}  // namespace
}  // namespace vedette::area::cases
