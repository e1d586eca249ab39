// What a hex game tells its players, and a scenario's author.
#include <fmt/format.h>

#include "formats/helpers.hpp"
#include "game/save.hpp"
#include "support/reading.hpp"

namespace vedette::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::shared_ptr<const Scenario> hex_variant(const std::string& text, const Options& options = {}) {
    const TempFolder folder;
    return open_scenario(folder.write("mine.toml", text), options);
}

/// One unit a side, at f7 and f3, and only centre cards.
std::string hex_duel(const std::string& lines, const std::string& enemy = "russian", const std::string& title = "") {
    return fmt::format(R"(extends = "hex-base"
{0}
title = "A duel"
sides = ["french", "{1}"]
first-player = "french"
remove = ["deck"]
deck.attack-centre = 20
army.french.edge = "bottom"
army.french.cards = 5
army.french.banners = 2
army.french.units.f7 = "french-line"
army.{1} = {{ edge = "top", cards = 5, banners = 1, units.f3 = "russian-line"{2} }})",
                       lines, enemy, title.empty() ? "" : ", title = '" + title + "'");
}

std::unique_ptr<Game> hex_played(const Scenario& scenario, const std::vector<std::string>& actions) {
    auto game = scenario.start(Key{}, Players::people);
    for (const std::string& action : actions) game->act(game->to_act().value(), action);
    return game;
}

std::string hex_log(const Game& game) {
    return log_of(game, Viewer::umpire).dump();
}

TEST(HexWording, ABannerAndTheEndGiveTheirCause) {
    const auto scenario = hex_variant(hex_duel("objectives.mill = { name = 'the mill', hexes = ['f6'], banners = 2 }"));
    const auto game = hex_played(*scenario, {"play attack-centre", "order f7", "move f7 f6"});
    EXPECT_THAT(hex_log(*game), HasSubstr("The French gain 2 banners for holding the mill: 2 of 2."));
    EXPECT_EQ(load_game(Json::parse(save_text(*game)))->result()->reason,
              "2 banners to 0, the last for holding the mill");
}

TEST(HexWording, GoalsSayHowMuchOfAnObjectiveIsNeeded) {
    const Json board =
        parsed(hex_variant(hex_duel("objectives.a = { hexes = ['a1', 'b1', 'c1'], needs = 1 }\n"
                                    "objectives.b = { hexes = ['a5', 'b5', 'c5'], needs = 'majority' }\n"
                                    "objectives.c.hexes = ['a9', 'b9', 'c9']\nobjectives.d.hexes = ['m9']"))
                   ->preview(Viewer::spectator));
    EXPECT_THAT(board.at("armies").at(0).at("goals").get<std::vector<std::string>>(),
                testing::IsSupersetOf({"1 banner for holding A (any 1 of its 3 hexes).",
                                       "1 banner for holding B (more of its 3 hexes than the enemy).",
                                       "1 banner for holding C (all 3 of its hexes).", "1 banner for holding D."}));
}

TEST(HexWording, AnyArmyTakesAPluralVerb) {
    const auto title = [](const std::string& side, const std::string& given = "") {
        return parsed(hex_variant(hex_duel("", side, given))->preview(Viewer::spectator))
            .at("armies")
            .at(1)
            .at("title")
            .get<std::string>();
    };
    EXPECT_EQ(title("russian"), "Russians");
    EXPECT_EQ(title("british"), "British");
    EXPECT_EQ(title("allies"), "Allies");
    EXPECT_EQ(title("north"), "North forces");
    EXPECT_EQ(title("north", "The Prussian"), "Prussians");
    EXPECT_EQ(title("north", "Army of Silesia"), "Army of Silesia");
}

TEST(HexWording, TheBridgeIsBurntKnowingly) {
    const auto scenario = hex_variant(R"(extends = "berezina"
remove = ["deck", "mother-russia", "army.french.units"]
first-player = "french"
deck = { probe-left = 14, probe-centre = 6 }
army.french.units = { j7 = "french-line" })");
    const auto game = hex_played(*scenario, {"play probe-left", "done", "done"});
    const Json offer = parsed(game->preview(Side::first, "demolish"));
    EXPECT_THAT(offer.at("note").get<std::string>(), HasSubstr("Jomini"));
    EXPECT_THAT(offer.at("confirm").get<std::string>(),
                AllOf(HasSubstr("If Jomini is killed there, you lose the game."),
                      HasSubstr("you must replace every left-flank card, starting with Probe Left"),
                      HasSubstr("The Russians may replace any right-flank card.")));
    game->act(Side::first, "demolish");
    EXPECT_THAT(hex_log(*game),
                HasSubstr("swap Probe Left: with the bridge down, they must replace every left-flank card."));
}

TEST(HexWording, GoalsThatNobodyCanReachAreWarnedOf) {
    const auto warnings = [](const std::string& lines) { return texts_of(hex_variant(hex_duel(lines))->warnings()); };
    EXPECT_THAT(warnings("map.river = ['g5', 'm5']\nobjectives.ford.hexes = ['g5']\narmy.french.exits = ['m5']"),
                ElementsAre(HasSubstr("g5 is impassable"), HasSubstr("m5 is impassable"),
                            HasSubstr("the French can win at most 1 of these 2 banners")));
    EXPECT_THAT(warnings("map.river = ['a2', 'b1']\nobjectives.isle.hexes = ['a1']\narmy.french.exits = ['m5']"),
                ElementsAre(HasSubstr("a1 is out of reach")));
    EXPECT_THAT(warnings("objectives.camp = { hexes = ['f3'] }"), ElementsAre(HasSubstr("at the set-up")));
    for (const char* id : {"berezina", "berezina-standard", "berezina-even", "hex-skirmish"})
        EXPECT_THAT(texts_of(open_scenario(id)->warnings()), testing::IsEmpty()) << id;
}

}  // namespace
}  // namespace vedette::test
