#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "rules/hex/notation.hpp"
#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

// The national unit cards, typed in apart from scenarios/hex-nations.toml and checked by playing each figure.

struct UnitCard {
    std::string piece;
    int blocks;
    int move_and_battle;
    int move;
    /// At full strength, at 2 hexes, and in melee with infantry.
    int fire;
    int melee;
    bool sabres;
    int ignores;
    int hexes_per_flag;
};

const std::vector<UnitCard>& unit_cards() {
    static const std::vector<UnitCard> cards{
        {"fLN", 4, 1, 1, 4, 5, true, 0, 1},     {"fCON", 4, 1, 1, 4, 4, true, 0, 1},
        {"fLT", 4, 1, 2, 5, 4, true, 0, 1},     {"fGR", 4, 1, 1, 4, 5, true, 1, 1},
        {"fYG", 4, 1, 2, 5, 5, true, 1, 1},     {"fOG", 4, 1, 1, 5, 6, true, 2, 1},
        {"fMI", 4, 1, 1, 4, 4, false, 0, 3},    {"fLC", 4, 3, 3, 0, 4, true, 0, 1},
        {"fLNCR", 4, 3, 3, 0, 4, true, 0, 1},   {"fGLC", 4, 3, 3, 0, 4, true, 2, 1},
        {"fHC", 4, 2, 2, 0, 5, true, 0, 1},     {"fCU", 4, 2, 2, 0, 5, true, 1, 1},
        {"fGHC", 4, 2, 2, 0, 5, true, 2, 1},    {"fFA", 3, 0, 1, 3, 4, true, 0, 1},
        {"fGFA", 3, 0, 1, 3, 5, true, 2, 1},    {"fHA", 3, 1, 2, 2, 3, true, 0, 1},
        {"fGHA", 3, 1, 2, 2, 4, true, 2, 1},    {"rLN", 3, 1, 1, 3, 3, true, 1, 1},
        {"rLT", 3, 1, 2, 4, 3, true, 1, 1},     {"rGR", 4, 1, 1, 4, 5, true, 1, 1},
        {"rGLT", 4, 1, 2, 5, 4, true, 2, 1},    {"rGG", 4, 1, 1, 5, 5, true, 2, 1},
        {"rMI", 4, 1, 1, 4, 4, false, 0, 3},    {"rLC", 4, 3, 3, 0, 4, true, 0, 1},
        {"rGLC", 4, 3, 3, 0, 4, true, 2, 1},    {"rHC", 4, 2, 2, 0, 5, true, 0, 1},
        {"rCU", 4, 2, 2, 0, 5, true, 1, 1},     {"rGHC", 6, 2, 2, 0, 7, true, 2, 1},
        {"rCOS", 2, 3, 3, 0, 2, false, 0, 3},   {"rLNCR", 4, 3, 3, 0, 4, true, 0, 1},
        {"rMLNCR", 4, 3, 3, 0, 4, false, 0, 3}, {"rFA", 3, 0, 1, 3, 4, true, 0, 1},
        {"rGFA", 3, 0, 1, 3, 5, true, 2, 1},    {"rHA", 3, 1, 2, 2, 3, true, 0, 1},
        {"rGHA", 3, 1, 2, 2, 4, true, 2, 1}};
    return cards;
}

std::string enemy_of_piece(const std::string& piece, const std::string& unit) {
    return (piece[0] == 'f' ? "r" : "f") + unit;
}

/// The piece on that hex of the middle row, facing enemy infantry at g5.
std::string facing(const std::string& piece, char column) {
    return piece + " " + column + "5, " + enemy_of_piece(piece, "GR4 g5");
}

TEST(UnitTypes, AreAllListedHere) {
    // The rest are in nations_test.cpp.
    const auto belongs_here = [](const UnitType& type) {
        return (type.nation.name == "french" || type.nation.name == "russian") && type.name != "french-swiss";
    };
    EXPECT_EQ(std::ranges::count_if(Trial("fLN g5").scenario().charts.unit_types, belongs_here), unit_cards().size());
}

TEST(UnitTypes, HaveTheirBlocksMovesAndDice) {
    for (const UnitCard& card : unit_cards()) {
        SCOPED_TRACE(card.piece);
        const Trial game = ordered(facing(card.piece, 'e'));
        EXPECT_EQ(game.at("e5").back() - '0', card.blocks);
        EXPECT_EQ(game.furthest("move e5"), card.move);
        EXPECT_EQ(game.dice("fire e5 g5"), card.fire);
        EXPECT_EQ(dice_of(facing(card.piece, 'f')), card.melee);
        for (int hexes = 1; hexes <= card.move; ++hexes) {
            const char column = static_cast<char>('f' - hexes);
            const Trial moved = ordered(facing(card.piece, column)).act(std::string("move ") + column + "5 f5");
            EXPECT_EQ(moved.refusal("melee f5 g5"), hexes <= card.move_and_battle ? "allowed" : "hex.move.and-battle");
        }
    }
}

TEST(UnitTypes, HitWithSabresUnlessMilitiaOrCossacks) {
    for (const UnitCard& card : unit_cards()) {
        const std::string misses = std::to_string(card.melee - 1) + " artillery";
        Trial game = melee(card.piece + " f5, " + enemy_of_piece(card.piece, "GR1 g5"));
        game.act("stand: sabre " + misses + (card.sabres ? "" : " / 2 artillery"));
        EXPECT_EQ(game.at("g5").empty(), card.sabres) << card.piece;
    }
}

TEST(UnitTypes, IgnoreTheirFlagsAndRetreatTheirDistance) {
    for (const UnitCard& card : unit_cards()) {
        SCOPED_TRACE(card.piece);
        const Trial game = ordered(enemy_of_piece(card.piece, "GR3 e5, ") + card.piece + " g5");
        const std::vector<std::string> allowances{"", "0, 1", "0, 1, 2"};
        if (card.hexes_per_flag == 1) {
            EXPECT_EQ(Trial(game).act("fire e5 g5: 3 flag").choices("ignore"), allowances[card.ignores]);
        }
        Trial flagged = Trial(game).act("fire e5 g5: flag 2 sabre");
        if (card.ignores > 0) flagged.act("ignore 0");
        EXPECT_EQ(distance(hex_of("g5"), hex_of(flagged.choices("retreat").substr(0, 2))), card.hexes_per_flag);
    }
}

TEST(UnitTypes, GuardsAndHeavyCavalryAreKnownToTheCards) {
    const auto gain = [](const std::string& piece, const std::string& card) {
        return dice_of(facing(piece, 'f'), card) - dice_of(facing(piece, 'f'));
    };
    for (const auto& piece : parts_of("fYG fOG rGLT rGG", ' ')) EXPECT_EQ(gain(piece, "bayonet-charge"), 1) << piece;
    for (const auto& piece : parts_of("fGLC fGHC rGLC rGHC", ' ')) EXPECT_EQ(gain(piece, "cavalry-charge"), 2) << piece;
    for (const auto& piece : parts_of("fGFA fGHA rGFA rGHA", ' ')) EXPECT_EQ(gain(piece, "bombard"), 3) << piece;
    for (const auto& piece : parts_of("fHC fCU fGHC rHC rCU rGHC", ' ')) {
        EXPECT_EQ(ordered(piece + " g5", "cavalry-charge").furthest("move g5"), 3) << piece;
    }
}

TEST(Dice, ComeFromBlocksAndType) {
    Trial game = melee("fOG2 g5, rLN1 g4").act("stand: 4 infantry");
    EXPECT_TRUE(game.cited("hex.dice.strength"));
    EXPECT_TRUE(game.cited("hex.dice.unit-bonus"));
}

TEST(Dice, MovedFireIsHalvedBeforeTheBonus) {
    const std::vector<std::pair<std::string, int>> with_three_blocks{
        {"fLN3", 2}, {"fLT3", 3}, {"fGR3", 2}, {"fYG3", 3},  {"fOG3", 3}, {"fMI3", 2},
        {"rLN3", 2}, {"rLT3", 3}, {"rGR3", 2}, {"rGLT3", 3}, {"rGG3", 3}, {"rMI3", 1}};
    for (const auto& [piece, dice] : with_three_blocks) EXPECT_EQ(dice_from("e5", facing(piece, 'd')), dice) << piece;
    EXPECT_TRUE(ordered(facing("fLN4", 'd')).act("move d5 e5; fire e5 g5: 2 sabre").cited("hex.dice.moved-fire"));
}

/// The dice at ranges 1 to 6.
std::string dice_by_range(const std::string& piece, bool moved = false) {
    std::string dice;
    for (char column = 'f'; column >= 'a'; --column) {
        const std::string hex{column, '5'};
        const std::string from = piece + " " + column + "6, " + enemy_of_piece(piece, "GR4 g5");
        dice += std::to_string(moved ? dice_from(hex, from) : dice_of(facing(piece, column)));
    }
    return dice;
}

TEST(Dice, ArtilleryGoesByRange) {
    const std::vector<std::pair<std::string, std::string>> chart{
        {"FA4", "432110"}, {"FA2", "432110"}, {"FA1", "321100"},  {"GFA3", "532110"}, {"GFA1", "421100"},
        {"HA2", "321100"}, {"HA1", "211000"}, {"GHA3", "421100"}, {"GHA1", "311000"}};
    for (const std::string nation : {"f", "r"}) {
        for (const auto& [piece, dice] : chart) EXPECT_EQ(dice_by_range(nation + piece), dice) << nation << piece;
        EXPECT_EQ(dice_by_range(nation + "HA3", true), "321000");
        EXPECT_EQ(dice_by_range(nation + "GHA2", true), "421000");
        EXPECT_EQ(dice_by_range(nation + "HA1", true), "000000");
    }
    EXPECT_TRUE(ordered(facing("fFA", 'b')).act("fire b5 g5: sabre").cited("hex.dice.artillery"));
}

TEST(Dice, AnAttackNeedsOneDie) {
    EXPECT_EQ(ordered("fLC3 g5, rLN g4, town g4").refusal("melee g5 g4"), "hex.dice.minimum");
    EXPECT_EQ(ordered("fLN2 e5, rLN g5, town g5").refusal("fire e5 g5"), "hex.dice.minimum");
    Trial wasted = melee("fLC4 g5, rLN3 g4, town g4").hold(russians, "first-strike");
    EXPECT_EQ(wasted.act("first-strike: cavalry 2 artillery").board(), "rLN3 g4, fLC3 g5");
}

TEST(Dice, OnlyTheTargetsArmHitsInFireAndSabresTooInMelee) {
    const auto* faces = ": infantry cavalry 2 artillery sabre";
    EXPECT_EQ(ordered("fLT4 e5, rGR4 g5").act(std::string("fire e5 g5") + faces).at("g5"), "rGR3");
    EXPECT_EQ(ordered("fLT4 e5, rLC4 g5").act(std::string("fire e5 g5") + faces).at("g5"), "rLC3");
    EXPECT_EQ(ordered("fLT4 e5, rFA3 g5").act(std::string("fire e5 g5") + faces).at("g5"), "rFA1");
    EXPECT_EQ(melee("fGR4 f5, rLC4 g5").act(std::string("stand") + faces + " / 2 cavalry").at("g5"), "rLC2");
}

TEST(Cuirassiers, IgnoreOneHitOfEachVolleyButNoneInMelee) {
    Trial game = ordered("fLN4 e5, rCU4 g5, fLN4 i5").act("order i5; fire e5 g5: cavalry 3 sabre");
    EXPECT_EQ(game.act("fire i5 g5: 3 cavalry sabre").at("g5"), "rCU2");
    EXPECT_EQ(melee("fLN4 f5, rCU4 g5").act("stand: cavalry 3 artillery / 4 artillery").at("g5"), "rCU3");
}

TEST(Lancers, ThrowTheirFlagsOnceMore) {
    for (const std::string piece : {"fLNCR", "rLNCR", "rMLNCR"}) {
        Trial game = melee(piece + " f5, " + enemy_of_piece(piece, "LC4 g5"));
        game.act("stand: 2 flag 2 artillery cavalry flag");
        EXPECT_EQ(game.at("g5").substr(1), "LC3") << piece;
        EXPECT_EQ(distance(hex_of("g5"), hex_of(game.choices("retreat").substr(0, 2))), 3) << piece;
    }
    Trial first = melee("rLC4 g4, fLNCR g5").hold(french, "first-strike");
    EXPECT_EQ(first.act("first-strike: flag 3 artillery cavalry").at("g4"), "rLC3");
}

TEST(Lancers, DoNotAgainstCuirassiersOrInABattleBack) {
    EXPECT_EQ(melee("fLNCR g5, rCU4 g4").act("stand: flag 3 artillery").choices("ignore"), "0, 1");
    EXPECT_EQ(melee("rLC4 g4, fLNCR g5").act("stand: 4 artillery / flag 3 artillery").choices("retreat"), "g3, h3");
}

TEST(Cossacks, AreAtHomeInTheForestAndWorthNoBanner) {
    EXPECT_EQ(dice_of("rCOS g4, fLN g5, forest g4 g5"), 2);
    EXPECT_EQ(dice_of("rCOS g4, fLN g5, forest g5, works g5 ne nw"), 0);
    EXPECT_EQ(dice_of("rCOS g4, fLN g5, orchard g5"), 1);
    EXPECT_EQ(dice_from("g4", "rCOS g3, fLN g5, forest g4"), 0);
    EXPECT_EQ(ordered("rCOS g4, f* g5").act("melee g4 g5: sabre flag").banners(russians), 1);
    EXPECT_EQ(melee("rCOS g4, fLN g5").act("square: flag").choices("retreat"), "f1, g1, h1, i1");
    EXPECT_EQ(melee("fLN g5, rCOS g4").act("retire: 4 flag").choices("retreat"), "f2, g2, h2");
    Trial game = melee("fLN g5, rCOS g4").act("stand: 4 cavalry");
    EXPECT_EQ(game.banners(french), 0);
    EXPECT_TRUE(game.cited("hex.unit.cossacks"));
}

}  // namespace
}  // namespace vedette::hex::cases
