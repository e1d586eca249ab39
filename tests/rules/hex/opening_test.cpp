// Who has the first turn, and what the picked cards give away.
#include <gtest/gtest.h>

#include <set>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

TEST(FirstTurn, MayGoToTheMostSabresOnSoManyDice) {
    const auto* four = "first-turn = { dice = 4 }";
    EXPECT_EQ(Trial("rLN g4", four, "2 sabre 2 flag / sabre 3 flag").to_act(), "french");
    EXPECT_EQ(Trial("fLN g6", four, "4 flag / sabre 3 infantry").to_act(), "russian");
    EXPECT_EQ(Trial("fLN g6", four, "sabre 3 flag / sabre 3 cavalry / 4 flag / 4 sabre").to_act(), "russian");
    Trial game("fLN g6", "first-turn = { dice = 8 }", "3 sabre 5 flag / 4 sabre 4 flag");
    EXPECT_TRUE(game.cited("special.first-turn"));
    EXPECT_EQ(game.to_act(), "russian");
    EXPECT_EQ(game.pass().position().turn.number, 1);
    EXPECT_EQ(game.pass().position().turn.number, 2);
}

TEST(FirstTurn, IsContestedBesideAMotherRussiaRoll) {
    Trial game("rLN g4", "first-turn = { dice = 1 }\nmother-russia.side = 'russian'", "sabre / flag / 5 infantry");
    EXPECT_EQ(game.act("reinforce g4").to_act(), "french");
}

/// The Russians are the scenario's first player, but the French pick first.
Trial picking_cards() {
    return Trial("rLN g4, fLN g6", "first-turn = 'lower-card'")
        .hold(french, "scout-left forward bombard")
        .hold(russians, "probe-left leadership");
}

TEST(FirstTurn, MayGoToTheLowerOpeningCard) {
    const Trial game = picking_cards();
    EXPECT_EQ(game.to_act(), "french");
    EXPECT_EQ(game.after("play scout-left; play probe-left").to_act(), "french");
    EXPECT_EQ(game.after("play forward; play attack-centre").to_act(), "russian");
    EXPECT_EQ(game.after("play bombard; play leadership").to_act(), "french");
    EXPECT_EQ(game.after("play probe-centre; play probe-left").to_act(), "russian");
}

TEST(FirstTurn, ByCardsBindsEachSideToItsPickForOneTurn) {
    Trial game = picking_cards().act("play forward; play probe-left");
    EXPECT_EQ(game.choices(), "play probe-left");
    EXPECT_EQ(game.refusal("play leadership"), "special.first-turn");
    EXPECT_EQ(game.act("play probe-left; end-turn").choices(), "play forward");
    EXPECT_EQ(game.act("play forward; end-turn").refusal("play leadership"), "allowed");
}

TEST(FirstTurn, APickThatASquareHasTakenLeavesTheHandFree) {
    Trial game = Trial("fHC g5, rLN g4", "first-turn = 'lower-card'").hold(russians, "forward");
    game.act("play probe-centre; play forward; play probe-centre; order g5; melee g5 g4; square: infantry / cavalry");
    Position& position = game.position();
    Card& pledged = position.units[position.unit_in[hex_named("g4").value()]].pledged;
    position.hands[russians].held.add(std::exchange(pledged, game.card("forward")));
    position.hands[russians].held.remove(pledged);
    EXPECT_EQ(game.act("end-turn").choices(), "play attack-centre");
}

TEST(OpeningCard, IsASecretUntilBothHavePicked) {
    const Trial one = picking_cards().act("play forward");
    const Trial other = picking_cards().act("play bombard");
    EXPECT_TRUE(one.told().empty());
    EXPECT_EQ(Rules::knows(one.scenario(), one.position(), viewer_for(french)).position.opening[french],
              one.card("forward"));
    for (const Viewer viewer : {viewer_for(russians), Viewer::spectator}) {
        const Knowledge known = Rules::knows(one.scenario(), one.position(), viewer);
        EXPECT_EQ(known.position.opening[french], Card::none);
        EXPECT_EQ(known.position.deck, Rules::knows(other.scenario(), other.position(), viewer).position.deck);
        std::set<Card> guessed;
        Rng rng(1);
        for (int i = 0; i < 20; ++i) {
            const Position guess = Rules::guess(one.scenario(), known, rng);
            EXPECT_EQ(Rules::fault(one.scenario(), guess), std::nullopt);
            EXPECT_TRUE(guess.hands[french].held.has(guess.opening[french]));
            guessed.insert(guess.opening[french]);
        }
        EXPECT_GT(guessed.size(), 5);
    }
}

TEST(OpeningCard, OnceShownIsInEveryGuessOfThatHand) {
    const Trial game = picking_cards().act("play forward; play probe-left");
    const Knowledge known = Rules::knows(game.scenario(), game.position(), viewer_for(russians));
    Rng rng(1);
    for (int i = 0; i < 20; ++i) {
        const Position guess = Rules::guess(game.scenario(), known, rng);
        EXPECT_EQ(Rules::fault(game.scenario(), guess), std::nullopt);
        EXPECT_TRUE(guess.hands[french].held.has(game.card("forward")));
    }
}

}  // namespace
}  // namespace vedette::hex::cases
