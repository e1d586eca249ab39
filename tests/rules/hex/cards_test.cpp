#include <gtest/gtest.h>

#include <map>

#include "rules/hex/notation.hpp"
#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

/// Six units in each section, none on a section line.
std::string three_wings(const std::string& unit) {
    std::string set_up = unit[0] == 'f' ? "rLN m1" : "fLN m9";
    for (const std::string& hex : parts_of("a5 b5 c5 a6 b6 c6 e5 f5 g5 e6 f6 g6 j5 k5 l5 j6 k6 l6", ' ')) {
        set_up.insert(0, std::string(unit).append(" ").append(hex).append(", "));
    }
    return set_up + ", no reserves";
}

/// Gives every order that the card allows, and counts them from the left of the page, as in "1 2 1".
std::string orders_given(Trial game) {
    std::array<int, 3> given{};
    while (!game.choices("order").empty()) {
        const std::string hex = game.choices("order").substr(0, 2);
        ++given[hex < "d" ? 0 : (hex < "j" ? 1 : 2)];
        game.act("order " + hex);
    }
    return joined({std::to_string(given[0]), std::to_string(given[1]), std::to_string(given[2])}, " ");
}

TEST(Turn, GoesCardOrdersMovesBattlesDraw) {
    Trial game("fLN4 g5, rLN3 g4, fLN4 e7");
    EXPECT_EQ(game.refusal("order g5"), "hex.turn");
    EXPECT_EQ(game.refusal("play rally"), "hex.turn");
    game.act("play probe-centre; order g5; done");
    EXPECT_EQ(game.refusal("order e7"), "hex.turn");
    EXPECT_EQ(game.refusal("move e7 e6"), "hex.orders");
    EXPECT_EQ(game.cards(french), 5);
    EXPECT_EQ(game.act("done").refusal("move g5 f5"), "hex.turn");
    game.act("end-turn");
    EXPECT_EQ(game.cards(french), 6);
    EXPECT_EQ(game.to_act(), "russian");
    EXPECT_EQ(game.pass().position().turn.number, 2);
    EXPECT_EQ(game.act("play probe-centre").refusal("melee g5 g4"), "hex.orders");
}

TEST(Turn, APieceTakesOneOrderAndFightsOneBattle) {
    Trial game = ordered("fLN4 e5, rLN3 g5, fLN4 e7");
    EXPECT_EQ(game.refusal("order e5"), "hex.orders");
    EXPECT_EQ(game.refusal("order g5"), "hex.orders");
    EXPECT_EQ(game.act("fire e5 g5: 4 cavalry").refusal("fire e5 g5"), "hex.battle");
}

TEST(Deck, HasTheSeventyCards) {
    const std::map<int, std::string> copies{
        {1, "give-them-the-cold-steel elan rally la-grande-manoeuvre short-supply"},
        {2,
         "scout-left scout-centre scout-right assault-left assault-centre assault-right recon-in-force "
         "coordinated-advance flank-attack forward bayonet-charge bombard fire-and-hold force-march leadership "
         "counter-attack first-strike"},
        {3, "cavalry-charge"},
        {4, "probe-left probe-right attack-left attack-right"},
        {6, "probe-centre attack-centre"}};
    const Trial game("fLN g5");
    const Cards& deck = game.scenario().deck;
    EXPECT_EQ(deck.size(), 70);
    for (const auto& [count, names] : copies) {
        for (const std::string& name : parts_of(names, ' ')) EXPECT_EQ(deck.count(game.card(name)), count) << name;
    }
}

TEST(Deck, IsRebuiltFromTheDiscardsAndDrawnInSecret) {
    Trial game("fLN g5");
    game.stack("rally").pass();
    EXPECT_TRUE(game.cited("hex.deck"));
    EXPECT_EQ(game.seen(Viewer::first, CardMove::drawn), "rally");
    EXPECT_EQ(game.seen(Viewer::second, CardMove::drawn), "none");
    EXPECT_EQ(game.pass().position().deck.size(), 70 - 11);
    EXPECT_TRUE(game.position().discards.empty());
}

TEST(SectionCards, GiveTheirOrdersInThePlayersOwnSections) {
    const std::map<std::string, std::string> orders{
        {"scout-left", "1 0 0"},     {"scout-centre", "0 1 0"},        {"scout-right", "0 0 1"},
        {"probe-left", "2 0 0"},     {"probe-centre", "0 2 0"},        {"probe-right", "0 0 2"},
        {"attack-left", "3 0 0"},    {"attack-centre", "0 3 0"},       {"attack-right", "0 0 3"},
        {"assault-left", "5 0 0"},   {"assault-centre", "0 5 0"},      {"assault-right", "0 0 5"},
        {"recon-in-force", "1 1 1"}, {"coordinated-advance", "1 2 1"}, {"flank-attack", "2 0 2"},
        {"forward", "2 2 2"}};
    const Trial bottom(three_wings("fLN"), "army.french.cards = 5");
    const Trial top(three_wings("rLN"), "army.french.cards = 5");
    for (const auto& [card, given] : orders) {
        EXPECT_EQ(orders_given(Trial(bottom).act("play " + card)), given) << card;
        EXPECT_EQ(orders_given(Trial(top).act("play " + card)), std::string(given.rbegin(), given.rend())) << card;
    }
    EXPECT_EQ(orders_given(Trial(three_wings("fLN")).act("play assault-left")), "6 0 0");
    EXPECT_EQ(Trial(bottom).act("play probe-left").refusal("order g5"), "hex.card.section");
}

TEST(SectionCards, APieceOnASectionLineIsPaidForByEitherSection) {
    const Trial game("fLN d6, fLN b6, fLN f6, fLN d5, fLN e5, fLN i6, fLN i5, fLN j5, rLN a1, no reserves");
    EXPECT_EQ(Trial(game).act("play probe-left").choices("order"), "b6, d5, d6");
    EXPECT_EQ(Trial(game).act("play probe-centre").choices("order"), "d6, e5, f6, i5, i6");
    EXPECT_EQ(Trial(game).act("play probe-right").choices("order"), "i6, j5");
    EXPECT_EQ(Trial(game).act("play recon-in-force; order d6; order b6").choices("order"), "i6, j5");
    EXPECT_EQ(Trial(game).act("play recon-in-force; order d6; order f6").choices("order"), "i6, j5");
}

TEST(SectionCards, CommandIsFixedWhenTheCardIsPlayed) {
    Trial game("rLN e3, rLN f3, rLN g3, rLN h3, rLN i3, square e3");
    game.act("play assault-centre; order e3; leave-square e3; order f3; order g3; order h3");
    EXPECT_EQ(game.choices("order"), "");
}

TEST(SectionCards, AScoutKeepsOneOfTwoCardsUnseen) {
    Trial game("fLN g5");
    game.hold(french, "scout-centre").stack("rally elan").act("play scout-centre; end-turn");
    EXPECT_EQ(game.refusal("discard probe-centre"), "hex.card.scout");
    EXPECT_EQ(game.act("discard elan").hand(french), "probe-centre rally");
    EXPECT_EQ(game.seen(Viewer::second, CardMove::thrown_away), "none");
}

TEST(TacticCards, OrderFourUnitsAnywhere) {
    const std::map<std::string, std::string> units{{"bayonet-charge", "fLN"},
                                                   {"bombard", "fFA"},
                                                   {"cavalry-charge", "fLC"},
                                                   {"fire-and-hold", "fFA"},
                                                   {"la-grande-manoeuvre", "fHC"}};
    for (const auto& [card, unit] : units) {
        Trial game(three_wings(unit));
        EXPECT_EQ(orders_given(game.act("play " + card + "; order g5; order k5")), "2 0 0") << card;
    }
}

TEST(TacticCards, OrderOnlyTheirOwnArms) {
    const Trial game("fLN* a5, fLC c5, fFA e5, fHA g5, fLN k5, rLN k4, no reserves");
    const auto played = [&](const std::string& card) { return Trial(game).act("play " + card); };
    EXPECT_EQ(played("bayonet-charge").choices(), "done, order a5, order k5");
    EXPECT_EQ(played("bombard").choices(), "done, order e5, order g5");
    EXPECT_EQ(played("cavalry-charge").choices(), "done, order c5, order g5");
    EXPECT_EQ(played("fire-and-hold").choices(), "done, order a5, order e5, order g5");
    EXPECT_EQ(played("bombard").refusal("order a5"), "hex.card.bombard");
    EXPECT_EQ(played("cavalry-charge").refusal("order e5"), "hex.card.cavalry-charge");
    EXPECT_EQ(played("fire-and-hold").refusal("order k5"), "hex.card.fire-and-hold");
    EXPECT_EQ(played("bayonet-charge").refusal("order-leader a5"), "hex.leader.move");
}

TEST(TacticCards, BayonetCharge) {
    EXPECT_EQ(ordered("fLN g7", "bayonet-charge").furthest("move g7"), 2);
    EXPECT_EQ(dice_from("g5", "fLN4 g7, rLN g4", "bayonet-charge"), 5);
    EXPECT_EQ(dice_from("g5", "fOG4 g7, rLN g4", "bayonet-charge"), 7);
    EXPECT_EQ(dice_from("g5", "fLN4 g7, rLN g4, forest g5", "bayonet-charge"), 0);
    EXPECT_EQ(ordered("fLN e5, rLN g5", "bayonet-charge").refusal("fire e5 g5"), "hex.card.bayonet-charge");
}

TEST(TacticCards, Bombard) {
    EXPECT_EQ(ordered("fFA g5", "bombard").furthest("move g5"), 3);
    EXPECT_EQ(dice_of("fFA3 e5, rLN g5", "bombard"), 5);
    EXPECT_EQ(dice_of("fGFA3 e5, rLN g5", "bombard"), 6);
    EXPECT_EQ(dice_of("fFA1 b5, rLN g5", "bombard"), 0);
    EXPECT_EQ(dice_from("e5", "fHA3 d5, rLN g5", "bombard"), 0);
}

TEST(TacticCards, CavalryCharge) {
    EXPECT_EQ(ordered("fLC g5", "cavalry-charge").furthest("move g5"), 3);
    EXPECT_EQ(ordered("fHA g5", "cavalry-charge").furthest("move g5"), 2);
    EXPECT_EQ(dice_from("f5", "fHC4 c5, rLN g5", "cavalry-charge"), 6);
    EXPECT_EQ(dice_from("f5", "fGHC4 c5, rLN g5", "cavalry-charge"), 7);
    EXPECT_EQ(dice_of("fHA3 f5, rLN g5", "cavalry-charge"), 3);
    EXPECT_EQ(dice_of("fHC4 f5, rLN g5, town g5", "cavalry-charge"), 2);
    EXPECT_EQ(dice_of("fHC4 f5, rLN g5, town f5", "cavalry-charge"), 2);
    Trial game = melee("fLC4 g5, rLN1 g4, rLN3 g3", "cavalry-charge").act("stand: 5 infantry; advance g4");
    EXPECT_EQ(game.dice("melee g4 g3"), 5);
}

TEST(TacticCards, FireAndHold) {
    EXPECT_EQ(dice_of("fLN4 e5, rLN g5", "fire-and-hold"), 5);
    EXPECT_EQ(dice_of("fFA3 e5, rLN g5", "fire-and-hold"), 4);
    EXPECT_EQ(ordered("fLN4 e5", "fire-and-hold").furthest("move e5"), 0);
    EXPECT_EQ(ordered("fLN4 e5, rLN g5, square e5", "fire-and-hold").act("leave-square e5").dice("fire e5 g5"), 5);
}

TEST(TacticCards, ForceMarch) {
    Trial game("fLN e7, fLN f7, fLN g7, fLN h7, fLN i7, fLC g9, fLN a7");
    EXPECT_EQ(game.act("play force-march").refusal("order e7"), "hex.card.force-march");
    game.act("section centre");
    for (const std::string& hex : parts_of("e7 f7 g7 h7 i7", ' ')) EXPECT_EQ(game.furthest("move " + hex), 2);
    EXPECT_EQ(game.furthest("move g9"), 0);
    EXPECT_EQ(game.furthest("move a7"), 0);

    EXPECT_EQ(dice_from("g5", "fLN4 g6, rLC g4", "force-march"), 4);
    EXPECT_EQ(dice_from("g5", "fLN4 g7, rLC g4", "force-march"), 0);
    EXPECT_EQ(dice_from("g5", "fLN4* g7, rLC g4", "force-march"), 4);
    EXPECT_EQ(dice_from("g5", "fGR4 g7, rLC g4", "force-march"), 5);
    EXPECT_EQ(dice_from("g5", "fOG4 g7, rLC g4", "force-march"), 6);
    EXPECT_EQ(dice_from("g5", "fLT4 g7, rLC g3", "force-march"), 3);
}

TEST(TacticCards, GiveThemTheColdSteel) {
    Trial game = ordered("fLC4 g5, rLN1 g4, rLN3 g3, fFA3 h4, fLN4 e3, r* d3", "give-them-the-cold-steel");
    EXPECT_EQ(game.choices(), "end-turn, melee g5 g4, melee h4 g4");
    EXPECT_EQ(game.dice("melee h4 g4"), 5);
    EXPECT_EQ(game.refusal("fire h4 g3"), "hex.card.cold-steel");
    EXPECT_EQ(game.act("melee g5 g4; done; stand: 5 infantry; advance g4; melee g4 g3").dice("stand"), 4);
}

TEST(TacticCards, Leadership) {
    Trial game = ordered("fLT4* g5, rLN g4, fLT4 h5, f* a7", "leadership");
    EXPECT_TRUE(game.cited("hex.card.leadership"));
    EXPECT_EQ(game.dice("melee g5 g4"), 5);
    EXPECT_EQ(game.furthest("ride a7"), 3);
    EXPECT_EQ(Trial(game).act("move g5 f4").dice("melee f4 g4"), 5);
    game.act("ride g5 h5");
    EXPECT_EQ(game.refusal("melee g5 g4"), "hex.orders");
    EXPECT_EQ(game.refusal("melee h5 g4"), "hex.orders");
}

TEST(TacticCards, Elan) {
    Trial game("fLT4 g5, rLN g4, fLN a5, fLN b5, fLC c5, fFA d5, f* a7");
    game.pass().pass().act("play elan: infantry cavalry flag 3 sabre; order g5; order-leader a7");
    EXPECT_EQ(game.choices(), "done, order c5");
    EXPECT_EQ(game.refusal("order d5"), "hex.card.elan");
    EXPECT_EQ(game.dice("melee g5 g4"), 5);
    EXPECT_TRUE(game.act("end-turn").position().discards.empty());
}

TEST(TacticCards, Rally) {
    Trial game("fLN1/4 a5, fLN3/4 c5, fLC2/4 e5, fFA1/3 g5");
    game.act("play rally: 2 infantry cavalry 2 flag sabre");
    EXPECT_EQ(game.refusal("rally g5"), "hex.card.rally");
    game.act("rally a5; rally a5");
    EXPECT_EQ(game.board(), "fLN3 a5, fLN3 c5, fLC3 e5, fFA1 g5");
    EXPECT_EQ(game.furthest("move a5"), 1);
    EXPECT_EQ(game.furthest("move c5"), 0);
}

TEST(TacticCards, LaGrandeManoeuvre) {
    Trial game("fFA g5, rLN g4, f* a7, fLN k7, square k7");
    game.act("play la-grande-manoeuvre");
    Trial single = game;
    EXPECT_EQ(game.refusal("order k7"), "hex.card.grande-manoeuvre");
    game.act("order g5; order-leader a7");
    EXPECT_EQ(game.furthest("move g5"), 4);
    EXPECT_EQ(game.furthest("ride a7"), 4);
    EXPECT_EQ(game.refusal("melee g5 g4"), "hex.card.grande-manoeuvre");

    single.act("single-order; order g5");
    EXPECT_EQ(single.choices("order"), "");
    EXPECT_EQ(single.furthest("move g5"), 1);
    EXPECT_EQ(single.dice("melee g5 g4"), 4);
}

TEST(TacticCards, CounterAttack) {
    Trial game(three_wings("fLN"));
    EXPECT_EQ(Trial(game).act("play counter-attack").choices(), "end-turn");
    game.pass();
    const auto after = [&](const std::string& card) { return Trial(game).act("play " + card + "; end-turn"); };
    EXPECT_EQ(orders_given(after("assault-left").act("play counter-attack")), "0 0 6");
    EXPECT_EQ(after("first-strike").act("play counter-attack").choices(), "end-turn");
    EXPECT_EQ(after("bayonet-charge").act("play counter-attack; order a5").furthest("move a5"), 2);

    Trial twice(three_wings("fLN"));
    twice.stack("rally elan").act("play probe-left; end-turn; play counter-attack; end-turn; play counter-attack");
    EXPECT_TRUE(twice.cited("hex.card.counter-attack"));
    EXPECT_EQ(orders_given(twice), "2 0 0");
}

TEST(TacticCards, ShortSupply) {
    Trial game("fLN g5, square g5, f* a5, rLN* k5, rLN d4, rLN j1, r* k1, lake l1");
    game.act("play short-supply");
    EXPECT_EQ(game.choices("name"), "d4, j1, k5, m1, m9");
    EXPECT_EQ(game.refusal("name g5"), "hex.card.short-supply");
    EXPECT_EQ(Trial(game).act("name d4").choices("place"), "a1, b1, c1, d1, e1, f1, g1, h1, i1");
    EXPECT_EQ(game.act("name k5").to_act(), "russian");
    EXPECT_EQ(game.choices("place"), "i2, j2, k2, l2");
    EXPECT_EQ(game.act("place k2").at("k2"), "rLN3*");
    EXPECT_EQ(Trial("fLN g5, rLN a5, lake a1 b1 c1 d1 a2 b2 c2 d2").act("play short-supply; name a5").at("a5"), "rLN3");
}

TEST(TacticCards, FirstStrikeRollsFirstAndIsReplacedBeforeTheAttackerDraws) {
    Trial game = melee("fLT4 g5, rLN3 g4");
    EXPECT_EQ(game.refusal("first-strike"), "hex.card.first-strike");
    game.hold(russians, "first-strike");
    EXPECT_EQ(Trial(game).act("first-strike: flag 2 cavalry; retreat g6").choices(), "end-turn");
    game.act("first-strike: infantry sabre cavalry / infantry cavalry");
    EXPECT_EQ(game.board(), "rLN2 g4, fLT2 g5");
    EXPECT_EQ(game.cards(russians), 4);
    EXPECT_EQ(game.stack("rally").act("end-turn").hand(russians), "attack-centre rally");
}

TEST(TacticCards, WithNobodyToOrderGiveOneOrdinaryOrder) {
    for (const std::string& card : parts_of("bayonet-charge bombard fire-and-hold force-march leadership", ' ')) {
        Trial game("fHC4 g5, rLN g4, fHC a9, no reserves");
        EXPECT_TRUE(game.act("play " + card + "; order g5").cited("hex.card.fallback")) << card;
        EXPECT_EQ(game.choices("order"), "") << card;
        EXPECT_EQ(game.furthest("move g5"), 2) << card;
        EXPECT_EQ(game.dice("melee g5 g4"), 5) << card;
    }
    EXPECT_EQ(ordered("fLN g5", "give-them-the-cold-steel").choices(), "end-turn");
}

TEST(TacticCards, GiveNoDiceToABattleBack) {
    Trial game = ordered("fHC4 g5, rLC4 g4", "cavalry-charge").act("end-turn; play forward; order g4; melee g4 g5");
    EXPECT_EQ(game.act("stand: 4 artillery / cavalry 4 artillery").at("g4"), "rLC3");
}

TEST(TacticCards, ACopyOfElanShufflesToo) {
    Trial game("fLN g5");
    game.act("play elan: 6 sabre; end-turn; play counter-attack: 5 sabre; end-turn");
    EXPECT_TRUE(game.position().discards.empty());
}

}  // namespace
}  // namespace vedette::hex::cases
