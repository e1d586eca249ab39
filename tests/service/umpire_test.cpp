#include "service/helpers.hpp"

namespace vedette::service {
namespace {

using Umpire = Routes;

std::string last_line(Sitting& game, const std::string& seat) {
    return game.reply(seat).at("view").at("log").back().at("text");
}

TEST_F(Umpire, APlayersEditWaitsForConsentThroughARestart) {
    Sitting game(sender());
    const Json before = game.get("french", "/edit").body;
    EXPECT_EQ(game.move("french", "/request", {{"for", "edit"}, {"edit", "weaken nobody"}}).status, 422);
    EXPECT_EQ(game.move("french", "/edit", {{"edit", "weaken u1"}}).status, 403);
    EXPECT_EQ(game.move(game.to_act(), "/actions", {{"action", "edit weaken u1"}}).status, 422);
    EXPECT_EQ(game.move("spectator", "/request", {{"for", "edit"}, {"edit", "weaken u1"}}).status, 403);

    game.move("french", "/request", {{"for", "edit"}, {"edit", "weaken u1"}});
    EXPECT_EQ(game.move("french", "/consent", {{"agree", true}}).status, 403);
    restart();
    const std::string deed = game.reply("russian").at("request").at("deed");
    EXPECT_THAT(deed, HasSubstr("weakens"));
    EXPECT_EQ(game.get("french", "/edit").body, before);
    EXPECT_EQ(game.move("russian", "/consent", {{"agree", true}}).status, 200);
    EXPECT_NE(game.get("french", "/edit").body, before);
    for (const char* seat : {"french", "russian", "spectator"}) EXPECT_THAT(last_line(game, seat), HasSubstr(deed));
}

TEST_F(Umpire, AnEditThatIsRefusedOrOvertakenByAMoveIsNotMade) {
    Sitting game(sender());
    const Json before = game.get("french", "/edit").body;
    game.move("french", "/request", {{"for", "edit"}, {"edit", "remove u1"}});
    game.move("russian", "/consent", {{"agree", false}});
    game.move("french", "/request", {{"for", "edit"}, {"edit", "remove u1"}});
    game.step();
    EXPECT_EQ(game.move("russian", "/consent", {{"agree", true}}).status, 422);
    EXPECT_EQ(game.get("french", "/edit").body, before);
}

TEST_F(Umpire, HisOwnSeatEditsAtOnce) {
    Sitting game(sender(), {{"scenario", "hex-skirmish"}, {"umpire", true}});
    EXPECT_EQ(game.post("umpire", "/edit", {{"revision", 99}, {"edit", "score french 1"}}).status, 409);
    EXPECT_EQ(game.move("umpire", "/edit", {{"edit", "score french 1"}}).status, 200);
    EXPECT_THAT(last_line(game, "russian"), HasSubstr("gives the French 1 banner"));
}

TEST_F(Umpire, RealDiceAreStillAwaitedAfterARestart) {
    Sitting game(sender(), {{"scenario", "friedland-1"}, {"real_dice", true}});
    while (!game.reply("spectator").at("view").contains("roll")) game.step();
    const std::string seat = game.to_act();
    const Json asked = game.reply(seat);
    restart();
    EXPECT_EQ(game.reply(seat), asked);
    EXPECT_EQ(game.move(seat, "/actions", {{"action", "dice 9"}}).status, 422);
    EXPECT_EQ(game.move(seat, "/actions", {{"action", "Dice 4"}}).status, 200);
}

}  // namespace
}  // namespace vedette::service
