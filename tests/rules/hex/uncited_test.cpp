// Rules that are data, or that no event cites. Each is played with the rule and without it.
#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"
#include "support/owed_to.hpp"

namespace vedette::hex::cases {
namespace {

using test::owed_to;

Trial amended(std::string_view set_up, std::string_view toml, std::string_view script) {
    return Trial(set_up, toml).act(script);
}

TEST(Uncited, TheBoardHasShortRowsAndSharedSections) {
    const auto on_the_board = [](const char* hex) { return hex_named(hex).has_value(); };
    EXPECT_TRUE(owed_to("hex.board", on_the_board("m4"), on_the_board("m5")));
    const auto from_the_left = [](const std::string& hex) {
        return Trial("fLN " + hex + ", fLN a9").act("play probe-left").refusal("order " + hex);
    };
    EXPECT_TRUE(owed_to("hex.board.sections", from_the_left("d6"), from_the_left("e6")));
}

TEST(Uncited, TheDieHasTwoInfantryFaces) {
    const auto hit = [](const std::string& target) {
        return ordered("fLN1 e5, " + target + " g5").shown_odds("fire e5 g5").hits.at(1);
    };
    EXPECT_TRUE(owed_to("hex.die", hit("rLN"), hit("rLC")));
}

TEST(Uncited, EachArmPlaysByItsUnitCard) {
    const auto dice = [](const std::string& piece, const char* toml) {
        return amended(piece + " f5, rGR g5", toml, "play forward; order f5").dice("melee f5 g5");
    };
    EXPECT_TRUE(
        owed_to("hex.unit.infantry", dice("fOG", ""), dice("fOG", "unit-types.french-old-guard.melee-bonus = 0")));
    EXPECT_TRUE(
        owed_to("hex.unit.cavalry", dice("fHC", ""), dice("fHC", "unit-types.french-heavy-cavalry.melee-bonus = 0")));
    EXPECT_TRUE(owed_to("hex.unit.artillery", dice("fGFA", ""),
                        dice("fGFA", "unit-types.french-guard-foot-artillery.melee-bonus = 0")));
}

TEST(Uncited, CuirassLanceAndBounceChangeARoll) {
    const auto after_fire = [](const char* toml) {
        return amended("fLN4 e5, rCU4 g5", toml, "play forward; order e5; fire e5 g5: cavalry 3 sabre").at("g5");
    };
    EXPECT_TRUE(owed_to("hex.unit.cuirass", after_fire(""), after_fire("unit-types.russian-cuirassier.traits = []")));
    const auto hits = [](const char* toml) {
        return amended("fLNCR4 g5, rLC g4", toml, "play forward; order g5").shown_odds("melee g5 g4").hits;
    };
    EXPECT_TRUE(owed_to("hex.unit.lance", hits(""), hits("unit-types.french-lancer.traits = []")));
    const auto may_ignore = [](const char* set_up) {
        return melee(set_up).act("stand: flag").refusal("ignore 1") == "allowed";
    };
    EXPECT_TRUE(owed_to("hex.square.bounce", may_ignore("fLT1 g5, rCU g4, square g5"), may_ignore("fLT1 g5, rCU g4")));
}

/// What `look` sees under the special rules, and in the standard game that they amend.
template <class Look>
testing::AssertionResult owed_to_special_rules(std::string_view rule, Look look) {
    return owed_to(rule, look(Trial::built_in("berezina", "5 sabre")),
                   look(Trial::built_in("berezina-standard", "5 sabre")));
}

TEST(Uncited, TheBerezinaKeepsTheStandardBattleAndAddsTwoLeaders) {
    const auto into_the_river = [](const Trial& game) {
        return Trial(game).act("play forward; order f5").refusal("move f5 g5");
    };
    EXPECT_TRUE(owed_to("berezina.1", into_the_river(Trial::berezina("fLN f5")), into_the_river(Trial("fLN f5"))));
    EXPECT_TRUE(owed_to_special_rules("berezina.2", [](const Trial& game) { return game.at("h2") + game.at("f7"); }));
    EXPECT_TRUE(owed_to_special_rules("berezina.3-free-order",
                                      [](Trial game) { return game.act("play first-strike").refusal("ride h2 j3"); }));
    EXPECT_TRUE(owed_to_special_rules("berezina.3-starts-with",
                                      [](Trial game) { return game.act("play first-strike").refusal("move h2 i3"); }));
    const auto after = [](const char* script) { return Trial::built_in("berezina", "5 sabre").act(script); };
    EXPECT_TRUE(owed_to("berezina.3-joins", after("play first-strike; ride h2 i2").dice("fire i2 j5"),
                        after("play first-strike").dice("fire i2 j5")));
    const auto won = [&](const std::string& ride) {
        return after(("play forward; order-leader j1; " + ride).c_str())
            .act("end-turn; play forward; order j5; melee j5 j4: sabre 3 flag")
            .result();
    };
    EXPECT_TRUE(owed_to("berezina.4", won("ride h2 j4"), won("ride j1 j4")));
}

TEST(Uncited, TheBerezinaHasItsOwnWaysToWin) {
    EXPECT_TRUE(owed_to_special_rules("berezina.5-exit", [](Trial game) {
        return game.pass().act("play la-grande-manoeuvre; order k5").refusal("move k5 off");
    }));
    const auto for_a_unit = [](const char* toml) {
        Trial game = Trial::berezina("fLN4 j6, rLN1 j4", {}, toml);
        return game.act("play forward; order j6; fire j6 j4: 4 infantry").banners(french);
    };
    EXPECT_TRUE(owed_to("berezina.5-kills", for_a_unit(""), for_a_unit("army.french.banners-for-units = true")));
    EXPECT_TRUE(owed_to_special_rules("berezina.6-demolition",
                                      [](Trial game) { return game.pass().act("play forward").refusal("demolish"); }));
    const auto seized = [](const char* toml) {
        return Trial::berezina("rLN g8, fLN a9", {}, toml).act("play forward; order g8; move g8 h8").board();
    };
    EXPECT_TRUE(owed_to("berezina.7", seized(""), seized("remove = ['demolition']")));
}

TEST(Uncited, TheBerezinaReplacesTheCardsOfTheEastBank) {
    const auto burnt = [](const char* toml) {
        return Trial::berezina("fLN j6", {}, toml)
            .hold(french, "probe-left forward")
            .hold(russians, "probe-right")
            .act("play forward; demolish");
    };
    const auto kept = [&](const char* toml) {
        const Trial game = burnt(toml);
        return game.position().hands[french].held.has(game.card("probe-left"));
    };
    EXPECT_TRUE(owed_to("berezina.6-french-cards", kept(""), kept("remove = ['demolition.redraw.french']")));
    EXPECT_TRUE(owed_to("berezina.6-russian-cards", burnt("").refusal("swap probe-right"),
                        burnt("remove = ['demolition.redraw.russian']").refusal("swap probe-right")));
}

}  // namespace
}  // namespace vedette::hex::cases
