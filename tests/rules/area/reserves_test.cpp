#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/view/area/phrases.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"
#include "rules/area/borodino.hpp"
#include "rules/area/command.hpp"
#include "rules/area/delegation.hpp"
#include "support/reading.hpp"

namespace vedette::area::cases {
namespace {

using testing::HasSubstr;

constexpr const char* the_guard = "035 napoleon mortier roguet, 048 curial, 001 friant";

bool held(const Trial& game, const char* piece) {
    return Battle{game.scenario(), game.position()}.held(game.piece(piece));
}

Trial guard_with(const std::string& release, const std::string& more = "184 jagers", int turn = 1) {
    Case set_up = at_borodino(the_guard + (", " + more), "[army.french.reserves.young-guard]\n" + release);
    set_up.turn = turn;
    return Trial(set_up);
}

TEST(Reserve, MayNotMoveAssaultOrExtend) {
    const Trial game = guard_with("", "034 jagers").put("035 roguet>034").act("go imperial-guard");
    EXPECT_EQ(game.refusal("move roguet 023"), "area.reserve");
    EXPECT_EQ(game.choices("extend"), "");
    EXPECT_EQ(game.choices("assault"), "");
    const Trial free = guard_with("until = 'start'", "034 jagers").put("035 roguet>034").act("go imperial-guard");
    EXPECT_EQ(free.refusal("move roguet 023"), "allowed");
    EXPECT_NE(free.choices("extend"), "");
    EXPECT_EQ(free.choices("assault"), "035 034");
}

TEST(Reserve, IsFreeFromItsHour) {
    Trial game = guard_with("until = '08:00'", "184 jagers", 2);
    EXPECT_TRUE(held(game, "roguet"));
    game.act("end-phase");
    EXPECT_FALSE(held(game, "roguet"));
    EXPECT_TRUE(held(game, "curial"));
    EXPECT_THAT(game.log(), HasSubstr("free to use Young Guard"));
    EXPECT_EQ(score(game), 0);
}

TEST(Reserve, IsFreeForGoodOnceTheEnemyEndsAnActivationNearIt) {
    const Trial game = guard_with("enemy-within = 2", "098 kutuzov, 084 jagers");
    EXPECT_TRUE(held(game, "roguet"));
    EXPECT_TRUE(held(game.after("go russian-iii-corps; move jagers 085; end"), "roguet"));
    Trial near = game.after("go russian-iii-corps; move jagers 060; end");
    EXPECT_FALSE(held(near, "roguet"));
    EXPECT_EQ(score(near), 0);
    EXPECT_FALSE(held(near.put("184 jagers").act("end-phase"), "roguet"));
    EXPECT_FALSE(held(guard_with("enemy-within = 2", "059 jagers"), "roguet"));
}

TEST(Reserve, IsFreedWholeAndAloneByATrigger) {
    const std::string trigger = R"([triggers.alarm]
        title = "Alarm"
        text = "The Old Guard is released."
        when = "turn-ends"
        do = { release = "walther" })";
    Trial game(at_borodino("", trigger));
    EXPECT_THAT(release_text(game.scenario(), game.scenario().armies[french].reserves.at(0)), HasSubstr("“Alarm”"));
    game.act("end-phase");
    EXPECT_FALSE(held(game, "curial"));
    EXPECT_TRUE(held(game, "roguet"));
    EXPECT_EQ(score(game), 0);
}

TEST(Reserve, IsCommittedOnceForItsPriceAndNoActivation) {
    Trial game = guard_with("").act("roll french: 2");
    EXPECT_EQ(game.choices("commit"), "old-guard, young-guard");
    EXPECT_EQ(game.offer("commit young-guard").at("confirm"), "Committing Young Guard costs you 4 points, for good.");
    game.act("commit young-guard");
    EXPECT_EQ(score(game), -4);
    EXPECT_EQ(game.refusal("commit young-guard"), "area.reserve");
    EXPECT_EQ(score(game.after("commit old-guard")), -12);
    game.act("activate imperial-guard");
    EXPECT_EQ(game.refusal("move roguet 023"), "allowed");
    EXPECT_EQ(game.refusal("move curial 060"), "area.reserve");
    EXPECT_NE(game.refusal("commit old-guard"), "allowed");
}

TEST(Reserve, IsCommittedOnlyByItsOwnSideAndOnlyIfItHasAPrice) {
    const Trial game(
        at_borodino("", "[army.russian.reserves]\nvorontsov-division.price = 2\nneverovsky-division.until = '09:00'"));
    EXPECT_EQ(game.after("roll french: 2").refusal("commit vorontsov-division"), "area.reserve");
    Trial theirs = game.after("roll russian: 2");
    EXPECT_EQ(theirs.refusal("commit old-guard"), "area.reserve");
    EXPECT_EQ(theirs.refusal("commit neverovsky-division"), "area.reserve");
    EXPECT_EQ(score(theirs.act("commit vorontsov-division")), 2);
}

TEST(Reserve, MayBeAWholeWing) {
    const Trial game(at_borodino("", "army.french.reserves.cavalry-reserve.price = 1"));
    EXPECT_TRUE(held(game, "wathier"));
    EXPECT_FALSE(held(game.after("roll french: 2; commit cavalry-reserve"), "wathier"));
}

TEST(Reserve, OfReinforcementsMayBeCommittedOnceTheyAreWaiting) {
    Trial game(at_borodino("", "[army.french]\nset-up.045 = ''\nreinforcements.'07:00'.005 = 'old-guard'"));
    EXPECT_EQ(game.after("roll french: 2").choices("commit"), "young-guard");
    game.act("end-phase; roll french: 2");
    EXPECT_EQ(game.after("activate imperial-guard: 1").refusal("move curial 005"), "area.reserve");
    EXPECT_EQ(game.act("commit old-guard; activate imperial-guard: 1").refusal("move curial 005"), "allowed");
}

TEST(Reserve, ReleasesBothHalvesOfALine) {
    Trial game = guard_with("", "184 jagers, extended roguet 023");
    EXPECT_TRUE(held(game, "roguet.line"));
    EXPECT_FALSE(held(game.act("roll french: 2; commit young-guard"), "roguet.line"));
}

TEST(Reserve, IsNeverCommittedByAGeneral) {
    Trial game = guard_with("").act("roll french: 2");
    for (const std::string formation : {"french-staff", "i-corps", "imperial-guard"})
        game.act("delegate " + formation + " 122 attack");
    const auto left_to_them = [&] {
        Actions offered;
        Rules::offer(game.scenario(), game.position(), offered);
        std::vector<Verb> verbs;
        if (!leave_to_generals({game.scenario(), game.position()}, french, offered)) return verbs;
        for (const Action& action : offered) verbs.push_back(action.verb);
        return verbs;
    };
    EXPECT_THAT(left_to_them(), testing::IsEmpty());
    game.act("proceed");
    EXPECT_THAT(left_to_them(), testing::ElementsAre(Verb::activate, Verb::activate, Verb::activate));
}

TEST(Reserve, ItsCommitmentIsUndoneOrSavedWithItsPrice) {
    const auto offers = [](const Game& game, const char* action) {
        return std::ranges::count(game.offered(), action) > 0;
    };
    const auto game = open_scenario(borodino_trial)->start(Key::from_seed(1), Players::people);
    while (!offers(*game, "commit old-guard"))
        game->act(game->to_act().value_or(french), offers(*game, "done") ? "done" : game->offered().at(0));
    const Json before = parsed(game->board(Viewer::umpire));
    game->act(french, "commit old-guard");
    const Json after = parsed(game->board(Viewer::umpire));
    EXPECT_NE(after, before);

    const auto opened = parse_save(save_text(*game));
    EXPECT_EQ(parsed(opened->board(Viewer::umpire)), after);
    EXPECT_FALSE(offers(*opened, "commit old-guard"));
    EXPECT_TRUE(offers(*opened, "commit young-guard"));
    opened->undo(french);
    EXPECT_EQ(parsed(opened->board(Viewer::umpire)), before);
}

constexpr const char* the_park =
    "035 napoleon french-hq guard-heavy-1 guard-heavy-2 guard-foot, 048 davout compans, 184 jagers";

Trial staff_acts(const std::string& more = "", const std::string& toml = "") {
    return Trial(at_borodino(the_park + more, toml)).act("go french-staff");
}

TEST(Batteries, AreLentUpToALimitToCorpsWithALeaderAndTroops) {
    // With an enemy in range, the preparations stay open.
    Trial game = staff_acts(", 023 murat bruyeres, 010 ney, 036 jagers");
    EXPECT_EQ(game.choices("send-battery guard-foot"), "i-corps");
    game.act("send-battery guard-foot i-corps");
    EXPECT_EQ(game.choices("send-battery guard-foot"), "");
    game.act("send-battery guard-heavy-1 i-corps");
    EXPECT_EQ(game.refusal("send-battery guard-heavy-2 i-corps"), "area.transfer.batteries");
    EXPECT_EQ(staff_acts("", "army.french.lends-batteries = 0").choices("send-battery"), "");
}

TEST(Batteries, MustBeTheReservesOwnSteadyAndWithinReach) {
    EXPECT_EQ(staff_acts(", 060 guard-foot").choices("send-battery guard-foot"), "i-corps");
    EXPECT_EQ(staff_acts(", 084 guard-foot").choices("send-battery guard-foot"), "");
    EXPECT_EQ(staff_acts(", routed guard-foot").choices("send-battery guard-foot"), "");
    EXPECT_EQ(staff_acts(", 048 compans-guns").choices("send-battery compans-guns"), "");
    const std::string in_a_division =
        "[army.french]\ndivisions.park.in = 'french-staff'\npieces.guard-foot.in = 'park'";
    EXPECT_EQ(staff_acts("", in_a_division).choices("send-battery guard-foot"), "");
}

TEST(Batteries, ActWithTheStaffThatTurnAndWithTheirCorpsAfterwards) {
    Trial game = staff_acts().act("send-battery guard-foot i-corps; move guard-foot 084");
    EXPECT_EQ(game.after("end; go i-corps").choices("move guard-foot"), "");
    game.act("end; end-phase");
    EXPECT_EQ(game.after("go french-staff").choices("move guard-foot"), "");
    // Only Davout reaches it.
    EXPECT_TRUE(game.after("go i-corps").in_command("guard-foot"));
}

TEST(Batteries, AreCalledBackAndUnhitchedUnlessTheyHaveActed) {
    Trial game = staff_acts().act("send-battery guard-foot i-corps; move guard-foot 048; end; end-phase");
    game.act("go i-corps; attach guard-foot compans; end");
    EXPECT_EQ(game.after("go french-staff").choices("send-battery guard-foot"), "");
    game.act("end-phase; go french-staff");
    EXPECT_EQ(game.offer("send-battery guard-foot french-staff").at("label"), "Call back Guard foot battery");
    game.act("send-battery guard-foot french-staff; move guard-foot 023");
    EXPECT_EQ(game.where("compans"), "048");
    EXPECT_EQ(game.act("end; go i-corps").choices("move guard-foot"), "");
}

}  // namespace
}  // namespace vedette::area::cases
