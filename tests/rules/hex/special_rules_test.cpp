// The kinds of special rule that are keys of an army, a card, a leader or a unit type.
#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

TEST(SquaresAtTheSetUp, HoldCardsFromTheHandThatIsDealt) {
    Trial game("rLN a1, fLN g9", R"([army.russian.units]
        e4 = { type = "russian-line", square = true }
        g4 = { type = "russian-line", square = true })");
    EXPECT_EQ(game.board(), "rLN3 a1, rLN3 square e4, rLN3 square g4, fLN4 g9");
    EXPECT_EQ(game.cards(russians), 3);
    EXPECT_EQ(game.seen(viewer_for(french), CardMove::pledged), "none none");
    EXPECT_EQ(game.act("play forward; order g4; order a1").refusal("move g4 g5"), "hex.square.stands");
    EXPECT_EQ(game.act("leave-square g4; end-turn").cards(russians), 4);
}

TEST(Squares, MayBeLimitedForOneArmy) {
    const auto third = [](const char* toml) {
        return Trial("fHC g5, rLN g4, rLN a1, square a1, rLN c1, square c1", toml)
            .act("play forward; order g5; melee g5 g4")
            .refusal("square");
    };
    EXPECT_EQ(third("army.russian.squares = 2"), "hex.square.form");
    EXPECT_EQ(third("army.russian.squares = 3"), "allowed");
    EXPECT_EQ(third("army.french.squares = 2"), "allowed");
}

TEST(Surprise, AllowsNoSquareAndNoFirstStrikeAgainstThatCard) {
    const auto* toml = "cards.cavalry-charge.surprises = ['russian']";
    const Trial game = Trial("fLC1 g5, rLN g4", toml).hold(russians, "first-strike");
    EXPECT_EQ(game.after("play forward; order g5; melee g5 g4").choices(), "first-strike, square, stand");
    EXPECT_EQ(game.after("play cavalry-charge; order g5; melee g5 g4: 2 infantry / flag").at("g4"), "rLN1");
    const Trial back = Trial("rLC g4, fLN g5", toml).hold(french, "first-strike");
    EXPECT_EQ(back.after("play cavalry-charge; order g4; melee g4 g5").choices(), "first-strike, square, stand");
}

TEST(Surprise, StillLetsCavalryRetire) {
    Trial game = Trial("fLN g5, rLC g4", "cards.bayonet-charge.surprises = ['russian']").hold(russians, "first-strike");
    EXPECT_EQ(game.act("play bayonet-charge; order g5; melee g5 g4").choices(), "retire, stand");
    EXPECT_EQ(game.refusal("first-strike"), "special.surprise");
}

Trial headlong(const std::string& set_up) {
    return Trial(set_up, "unit-types.british-heavy-cavalry.must-advance = true")
        .act("play forward; order g5; melee g5 g4");
}

TEST(MustAdvance, TakesTheGroundAndThenOneHexMore) {
    Trial game = headlong("f:british-heavy-cavalry g5, rLN1 g4, rLN g3").act("stand: 4 infantry");
    EXPECT_EQ(game.board(), "rLN3 g3, fHC3 g4");
    EXPECT_EQ(game.choices(), "advance f4, advance g5, advance h3, advance h4, advance h5");
    EXPECT_EQ(game.refusal("done"), "special.must-advance");
    EXPECT_EQ(game.refusal("melee g4 g3"), "special.must-advance");
    EXPECT_EQ(game.act("advance h3").choices(), "done, melee h3 g3");
    EXPECT_EQ(headlong("f:british-light-cavalry g5, rLN1 g4").act("stand: 3 infantry").choices(), "advance g4, done");
}

TEST(MustAdvance, StopsWhereTheGroundHaltsIt) {
    Trial game = headlong("f:british-heavy-cavalry g5, rLN1 g4, ford g4").act("stand: 3 infantry");
    EXPECT_EQ(game.board(), "fHC3 g4");
    EXPECT_EQ(game.choices(), "end-turn");
}

Trial in_column(const std::string& card) {
    return Trial("fLT e7, fLT d7, fLT c7, fLC f7, fLN g7, fFA b7, fLN a7, rGR c4",
                 "army.french.leaders.e7 = { name = 'A general', leads-column = true }")
        .act("play " + card);
}

TEST(AColumn, TakesOneOrderForAllTheLinkedInfantryAndMovesOneHex) {
    Trial game = in_column("scout-centre").act("order e7");
    EXPECT_TRUE(game.cited("special.column"));
    for (const std::string hex : {"c7", "d7", "e7"}) EXPECT_EQ(game.furthest("move " + hex), 1) << hex;
    for (const std::string hex : {"a7", "b7", "f7", "g7"}) EXPECT_EQ(game.furthest("move " + hex), 0) << hex;
    EXPECT_EQ(game.refusal("move c7 c5"), "special.column");
    EXPECT_EQ(game.act("move c7 c6").dice("fire c6 c4"), 3);
}

TEST(AColumn, FormsOnlyThroughItsLeaderAndUnderASectionCard) {
    for (const auto& [card, hex] :
         {std::pair<std::string, std::string>{"scout-left", "d7"}, {"bayonet-charge", "e7"}}) {
        const Trial game = in_column(card).act("order " + hex);
        EXPECT_EQ(game.furthest("move " + hex), 2) << card;
        EXPECT_EQ(game.furthest("move c7"), 0) << card;
    }
}

Trial taking_flags(const std::string& set_up, const std::string& how) {
    const std::string hex = parts_of(parts_of(set_up, ',').at(0), ' ').at(1);
    return Trial(set_up, "army.russian.flags = '" + how + "'").act("play forward; order " + hex);
}

TEST(AnArmy, MayPayABlockForEachFlagAndStay) {
    const Trial game = taking_flags("fLN e5, rMI g5", "cost-blocks").act("fire e5 g5: 2 flag 2 sabre");
    EXPECT_EQ(game.at("g5"), "rMI2");
    EXPECT_TRUE(game.cited("special.no-retreat"));
    EXPECT_EQ(taking_flags("fLN e5, rGR g5", "cost-blocks").act("fire e5 g5: 2 flag 2 sabre; ignore 1").at("g5"),
              "rGR3");
    EXPECT_EQ(taking_flags("fLN e5, rMI1 g5", "cost-blocks").act("fire e5 g5: flag 3 sabre").banners(french), 1);
    // It has not given ground, so it battles back, and the other army retreats as usual.
    Trial back = taking_flags("fLT1 g5, rMI g4", "cost-blocks").act("melee g5 g4; stand: flag / flag 2 cavalry");
    EXPECT_EQ(back.choices("retreat"), "f6, g6");
    EXPECT_EQ(taking_flags("fLT1 g5, rLC g4", "cost-blocks").act("melee g5 g4; retire: flag").choices("retreat"),
              "f2, g2, h2");
}

TEST(AnArmy, MayRetreatToTheNearerBaseline) {
    const auto retreats = [](char row) {
        const std::string from{'e', row};
        const std::string to{'g', row};
        return taking_flags("fLN " + from + ", rLC " + to, "nearer-edge")
            .act("fire " + from + " " + to + ": flag 3 sabre")
            .choices("retreat");
    };
    EXPECT_EQ(retreats('3'), "f2, g2");
    EXPECT_EQ(retreats('5'), "f4, g4");
    EXPECT_EQ(retreats('6'), "g7, h7");
    EXPECT_EQ(taking_flags("fLN e9, rLC g9", "nearer-edge").act("fire e9 g9: flag 3 sabre").at("g9"), "rLC3");
    EXPECT_EQ(taking_flags("rGR e3, fLN g3", "nearer-edge").act("fire e3 g3: flag 3 sabre").choices("retreat"),
              "f4, g4");
    EXPECT_EQ(taking_flags("fLT1 g7, r* g8", "nearer-edge").act("melee g7 g8: flag").refusal("retreat g9"), "allowed");
}

constexpr auto redoubt_gun = R"([unit-types.redoubt-gun]
    label = "Redoubt gun"
    code = "RG"
    arm = "artillery"
    blocks = 3
    move = 0
    dice = [4, 2]
    dice-last-block = [2, 1])";

TEST(AnImmobileUnit, IsMovedByNoCard) {
    const Trial game("f:redoubt-gun c7, fFA a9, rLN c5", redoubt_gun);
    for (const std::string card : {"forward", "bombard", "la-grande-manoeuvre"})
        EXPECT_EQ(game.after("play " + card + "; order c7; order a9").refusal("move c7 d7"), "hex.unit.immobile")
            << card;
    EXPECT_EQ(game.after("play bombard; order c7").dice("fire c7 c5"), 4);
    EXPECT_EQ(game.after("play short-supply").choices("name"), "a9, c5, m1, m9");
}

TEST(AnImmobileUnit, PaysForFlagsInBlocksAndBattlesBack) {
    Trial game = Trial("rLN c6, f:redoubt-gun c7", redoubt_gun).act("play forward; order c6; melee c6 c7");
    EXPECT_EQ(game.act("stand: flag 2 cavalry / infantry 3 cavalry").board(), "rLN2 c6, fRG2 c7");
    EXPECT_TRUE(game.cited("hex.unit.immobile"));
}

TEST(AnImmobileUnit, NeitherAdvancesNorRetires) {
    const auto* toml = "unit-types.picket = { like = 'french-light-cavalry', immobile = true }";
    EXPECT_EQ(Trial("f:picket g5, rLN1 g4", toml).act("play forward; order g5; melee g5 g4; stand: 4 sabre").choices(),
              "end-turn");
    EXPECT_EQ(Trial("rLN g4, f:picket g5", toml).act("play forward; order g4; melee g4 g5").choices(), "stand");
}

}  // namespace
}  // namespace vedette::hex::cases
