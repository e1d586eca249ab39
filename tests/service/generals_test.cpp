// Generals, and running until contact, in a hosted game.
#include "service/helpers.hpp"

namespace vedette::service {
namespace {

class Generals : public Routes {
protected:
    static void step_to_orders(Sitting& game, const std::string& seat) {
        while (game.to_act() != seat || game.reply(seat).at("view").at("board").at("step") != "charges") game.step();
    }
};

TEST_F(Generals, TheirOrdersAreUndoneInStorageToo) {
    Sitting game(sender(), Json{{"scenario", "sokolnitz"}});
    step_to_orders(game, "allied");
    const Json before = game.reply("allied").at("view");
    const Json unaware = game.reply("french");
    const Json given = game.move("allied", "/actions", {{"action", "delegate first 280 120 attack"}}).body;
    EXPECT_FALSE(given.at("view").at("board").at("plans").empty());
    EXPECT_EQ(game.reply("french"), unaware);
    ASSERT_EQ(game.move("allied", "/undo").status, 200);
    restart();
    EXPECT_EQ(game.reply("allied").at("view"), before);
}

TEST_F(Generals, ARunOutlastsARestartAndIsStoppedOutOfTurn) {
    Sitting game(sender(), Json{{"scenario", "sokolnitz"}});
    step_to_orders(game, "allied");
    EXPECT_TRUE(game.move("allied", "/actions", {{"action", "run"}}).body.contains("running"));
    EXPECT_FALSE(game.reply("french").contains("running"));
    const auto french_play_to = [&](int turn) {
        return eventually([&] {
            if (game.to_act() != "french") return false;
            if (game.reply("french").at("turn") == turn) return true;
            game.step();
            return false;
        });
    };
    ASSERT_TRUE(french_play_to(2));
    restart();
    ASSERT_TRUE(french_play_to(3));
    EXPECT_FALSE(game.post("allied", "/stop", Json::object()).body.contains("running"));
    restart();
    EXPECT_FALSE(game.reply("allied").contains("running"));
    while (game.to_act() == "french") game.step();
    restart();
    EXPECT_FALSE(game.reply("allied").contains("running"));
}

}  // namespace
}  // namespace vedette::service
