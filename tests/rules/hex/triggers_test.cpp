// The kinds of special rule that are triggers, each as an author would write it.
#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

/// A whole turn in which the card orders nothing.
Trial& idle_with(Trial& game, const std::string& card) {
    game.act("play " + card + "; end-turn");
    if (game.waits_on<ScoutDiscard>()) game.act("discard " + parts_of(game.choices("discard"), ',').at(0));
    return game;
}

/// Leaves only plain cards to draw, so that those that a case plays are never stuck in a hand.
Trial with_plain_draws(std::string_view set_up, std::string_view toml) {
    return Trial(set_up, toml)
        .stack(
            "probe-left probe-left probe-left probe-left probe-right probe-right probe-right probe-right "
            "attack-left attack-left attack-left attack-left attack-right attack-right attack-right attack-right");
}

constexpr auto scout_clock = R"(
    [triggers.dusk]
    text = "The French have a banner for each Scout that they play."
    for = "french"
    when = { played = "scout" }
    do = { score = 1 })";

TEST(AClock, PaysABannerForEachScoutOfOneSide) {
    Trial game = with_plain_draws("fLN g6", scout_clock);
    EXPECT_EQ(idle_with(game, "scout-left").banners(french), 1);
    EXPECT_EQ(idle_with(game, "scout-centre").banners(russians), 0);
    EXPECT_EQ(idle_with(game, "forward").pass().banners(french), 1);
    EXPECT_EQ(game.act("play scout-right").banners(french), 2);
    EXPECT_TRUE(game.cited("trigger.dusk"));
}

TEST(AClock, WinsAsTheCardIsShownButNotIfGuerrillasStopIt) {
    const std::string toml = std::string("army.french.banners = 1\narmy.russian.guerrillas = 1\n") + scout_clock;
    const Trial game = Trial("fLN g6", toml).act("play scout-left");
    EXPECT_EQ(game.after("guerrillas: flag").banners(french), 0);
    EXPECT_EQ(game.after("guerrillas: sabre").result(), "french: 1 banner to 0, the last by the rule “Dusk”");
}

int marker_in(const Trial& game) {
    return game.position().ledger.counters[0];
}

TEST(AMarker, MayWalkOnScoutOrLeadershipAndPayOnArrival) {
    Trial game = with_plain_draws("fLN g6", R"(
        counters.column = { label = "The flank column", track = ["a9", "b9", "c9"] }
        [triggers.march]
        text = "The column goes a hex for each French Scout or Leadership."
        for = "french"
        when = { played = ["scout", "leadership"] }
        do = { add = "column" }
        [goals.arrival]
        text = "It is worth three banners when it arrives."
        for = "french"
        if = { counter = "column", at-least = "all" }
        worth = 3)");
    EXPECT_EQ(marker_in(idle_with(game, "scout-left")), 1);
    EXPECT_EQ(marker_in(idle_with(game, "leadership").pass().pass()), 1);
    EXPECT_EQ(game.banners(french), 0);
    EXPECT_EQ(idle_with(game, "leadership").pass().banners(french), 3);
    EXPECT_EQ(idle_with(game, "scout-right").banners(french), 3);
    EXPECT_EQ(marker_in(game), 2);
}

TEST(AMarker, MayWalkEachTurnUnlessBlocked) {
    Trial game("fLN d9, rLN c9", R"(
        counters.train = { label = "The train", track = "e9:c9" }
        [triggers.march]
        text = "The train goes a hex after each French turn, unless a Russian unit is in its way."
        for = "french"
        when = "turn-ends"
        unless = { units = "enemy", ahead-of = "train" }
        do = { add = "train" }
        [goals.arrival]
        text = "It is worth two banners when it arrives."
        for = "french"
        if = { counter = "train", at-least = "all" }
        worth = 2)");
    EXPECT_EQ(marker_in(game.pass()), 1);
    EXPECT_EQ(marker_in(game.pass().pass()), 1);
    EXPECT_EQ(game.turn("move c9 b9").banners(french), 0);
    EXPECT_EQ(game.pass().banners(french), 2);
}

constexpr auto shrinks_by_banners = R"(
    [triggers.despair]
    text = "The Russian hand loses a card for each French banner, down to three."
    for = "russian"
    when = { score = "enemy" }
    if = { cards = "own", at-least = 4 }
    do = { cards = -1 })";

TEST(AHand, MayShrinkForEachBannerLostDownToThree) {
    Trial game("fLN g5, rLN1 g3, rLN1 e5, rLN1 i5", shrinks_by_banners);
    EXPECT_EQ(game.turn("fire g5 g3: 4 infantry").cards(russians), 4);
    EXPECT_EQ(game.seen(viewer_for(russians), CardMove::forfeited), "attack-centre");
    EXPECT_EQ(game.seen(viewer_for(french), CardMove::forfeited), "none");
    EXPECT_EQ(game.pass().cards(russians), 4);
    EXPECT_EQ(game.turn("fire g5 e5: 4 infantry").pass().cards(russians), 3);
    EXPECT_EQ(game.turn("fire g5 i5: 4 infantry").pass().cards(russians), 3);
    EXPECT_EQ(game.cards(french), 6);
}

TEST(AHand, ShrinksInItsOwnTurnTooAndTwiceForTwoBanners) {
    Trial game("rLT1* g4, fLT1 g5", shrinks_by_banners);
    EXPECT_EQ(game.turn("melee g4 g5; stand: cavalry / infantry / sabre").banners(french), 2);
    EXPECT_EQ(game.cards(russians), 3);
}

TEST(AHand, MayShrinkForEachNamedUnitThatExits) {
    Trial game("fLN a1, fLN c1, fLN e1", R"(
        army.french.exits = ["a1", "c1", "e1"]
        [triggers.cut-off]
        text = "The Russians lose a card for each of the two leading battalions that leaves."
        when = { exited = ["a1", "e1"] }
        do = { cards = -1, for = "russian" })");
    EXPECT_EQ(game.turn("move a1 off").pass().cards(russians), 4);
    EXPECT_EQ(game.turn("move c1 off").pass().cards(russians), 4);
    EXPECT_EQ(game.turn("move e1 off").pass().cards(russians), 3);
}

TEST(NamedUnits, MayAllLeaveForNoBannerOnceTwoAreLost) {
    Trial game("fLN g5, rLN1 g3, rLN1 e5, rLN1 i5, rLN* a1, rLN c1, square c1", R"(
        [triggers.desertion]
        text = "When two of the four hired battalions are lost, the others go home."
        when = { lost = ["g3", "e5", "a1", "c1"] }
        if = { lost = ["g3", "e5", "a1", "c1"], at-least = 2 }
        do = { withdraw = ["g3", "e5", "a1", "c1"] })");
    game.turn("fire g5 g3: 4 infantry").pass().turn("fire g5 i5: 4 infantry").pass();
    EXPECT_EQ(game.board(), "rLN3* a1, rLN3 square c1, rLN1 e5, fLN4 g5");
    EXPECT_EQ(game.turn("fire g5 e5: 4 infantry").board(), "r* a1, fLN4 g5");
    EXPECT_EQ(game.banners(french), 3);
    EXPECT_EQ(game.cards(russians), 5);
}

constexpr auto reinforcements = R"(
    [army.russian.reserves]
    foot = { type = "russian-line", count = 2 }
    guards = "russian-guard-grenadier"
    horse = "russian-light-cavalry"
    [triggers.help]
    text = "The Russians roll three dice. Two infantry bring line, three the guard, and two or three cavalry horse."
    for = "russian"
    when = "turn-starts"
    do = [
        { roll = 3 },
        { arrive = "foot", at = "g1", up-to = 1, if = { rolled = "infantry", exactly = 2 } },
        { arrive = "guards", at = "g1", if = { rolled = "infantry", exactly = 3 } },
        { arrive = "horse", at = "g1", if = { rolled = "cavalry", at-least = 2 } },
    ])";

TEST(Reinforcements, ComeToOneHexOnAPairOrTripleOfAnArm) {
    const Trial game = Trial("fLN g9", reinforcements).act("play forward");
    EXPECT_EQ(game.after("end-turn: infantry cavalry artillery").at("g1"), "");
    EXPECT_EQ(game.after("end-turn: 3 sabre").at("g1"), "");
    EXPECT_EQ(game.after("end-turn: 2 infantry flag").board(), "rLN3 g1, fLN4 g9");
    EXPECT_EQ(game.after("end-turn: 3 infantry").board(), "rGG4 g1, fLN4 g9");
    EXPECT_EQ(game.after("end-turn: 3 cavalry").board(), "rLC4 g1, fLN4 g9");
}

TEST(Reinforcements, WaitForRoomTakeOrdersAtOnceAndRunOut) {
    const auto* pair = "play probe-centre; end-turn: 2 infantry flag";
    Trial game = Trial("fLN g9", reinforcements).act(pair).pass().act(pair);
    EXPECT_EQ(game.board(), "rLN3 g1, fLN4 g9");
    game.turn("move g1 g2").act(pair).turn("move g1 f2").act(pair);
    EXPECT_EQ(game.board(), "rLN3 f2, rLN3 g2, fLN4 g9");
}

}  // namespace
}  // namespace vedette::hex::cases
