// Iron Will, Battalion Mass, guerrillas and rockets.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

/// The French have orders at e5, and the other army has two Iron Will counters.
Trial against_iron_will(const std::string& set_up) {
    return Trial(set_up + ", r:prussian-militia a1", "army.russian.iron-will = 2").act("play forward; order e5");
}

int will_left(const Trial& game) {
    return game.position().iron_will[russians];
}

TEST(IronWill, IgnoresAFlagForEachCounterAndIsNeverReplaced) {
    Trial game = against_iron_will("fLN e5, r:prussian-line g5").act("fire e5 g5: 3 flag sabre");
    EXPECT_EQ(game.choices("ignore"), "0, 1, 2");
    EXPECT_EQ(will_left(game.after("ignore 0")), 2);
    EXPECT_EQ(game.after("ignore 1").choices("retreat"), "e2, f2, g2, h2");
    EXPECT_TRUE(game.act("ignore 2").cited("hex.iron-will"));
    game.act("retreat f4; end-turn").pass().act("play probe-centre; order e5; fire e5 f4: flag 3 sabre");
    EXPECT_EQ(will_left(game), 0);
    EXPECT_EQ(game.choices(), "retreat f3, retreat g3");
}

TEST(IronWill, IsSpentOnlyOnFlagsThatCouldNotOtherwiseBeIgnored) {
    const Trial game = against_iron_will("fLN e5, r:prussian-grenadier g5").act("fire e5 g5: 2 flag 2 sabre");
    EXPECT_EQ(game.choices("ignore"), "0, 1, 2");
    EXPECT_EQ(will_left(game.after("ignore 1")), 2);
    EXPECT_EQ(will_left(game.after("ignore 2")), 1);
    EXPECT_EQ(game.after("ignore 2").at("g5"), "rGR4");
}

TEST(IronWill, IsNotForAlliesOrForTheOtherArmysPrussians) {
    const Trial ally = against_iron_will("fLN e5, rLN g5").act("fire e5 g5: 3 flag sabre");
    EXPECT_EQ(ally.choices("ignore"), "0, 1");
    EXPECT_EQ(will_left(ally.after("ignore 1")), 2);
    Trial enemy = against_iron_will("f:prussian-line e5, rLN g5").act("end-turn; play forward; order g5");
    EXPECT_EQ(enemy.act("fire g5 e5: flag 2 sabre").choices("ignore"), "");
}

TEST(IronWill, ServesASquareAndCavalryThatASquareWouldBounce) {
    Trial square = against_iron_will("fLN e5, r:prussian-line g5, square g5").act("fire e5 g5: flag 3 sabre");
    EXPECT_EQ(square.after("ignore 0").at("g5"), "rLN3 square");
    EXPECT_EQ(square.after("ignore 1").at("g5"), "rLN4 square");

    Trial horse("r:prussian-cuirassier g4, fLN g5", "army.russian.iron-will = 2");
    horse.act("play forward; order g4; melee g4 g5; square: flag");
    EXPECT_EQ(horse.after("ignore 0").choices("retreat"), "g3, h3");
    EXPECT_EQ(horse.act("ignore 1: infantry").at("g5"), "fLN3 square");
    EXPECT_EQ(will_left(horse), 1);
}

TEST(BattalionMass, FormsWithoutACardAndIsOtherwiseASquare) {
    Trial game = melee("fHC g5, r:austrian-line g4, rLN a1").act("square: infantry / infantry");
    EXPECT_TRUE(game.cited("hex.battalion-mass"));
    EXPECT_EQ(game.at("g4"), "rLN4 square");
    EXPECT_EQ(game.cards(russians), 5);
    game.act("end-turn; play forward; order g4; order m1");
    EXPECT_EQ(game.refusal("move g4 g3"), "hex.square.stands");
    EXPECT_EQ(game.refusal("leave-square g4"), "hex.square.leave");
    EXPECT_EQ(game.dice("melee g4 g5"), 1);
    EXPECT_EQ(game.shift("g5", "g8").act("leave-square g4; end-turn").cards(russians), 5);
    EXPECT_EQ(melee("fHC g5, r:austrian-line g4, town g4").refusal("square"), "hex.square.form");
}

TEST(BattalionMass, IsNotForOtherAustrianInfantry) {
    EXPECT_EQ(melee("fHC g5, r:austrian-grenadier g4").act("square: infantry / infantry").cards(russians), 4);
}

TEST(BattalionMass, IsLimitedByTheOpeningHandAndNotByTheCardsHeld) {
    Trial game("fHC g5, r:austrian-line g4, fHC c5, r:austrian-line c4, fHC k5, r:austrian-grenadier k4", R"(
        army.russian.cards = 2
        army.russian.units.a1 = { type = "austrian-line", square = true })");
    game.act("play forward; order g5; order c5; order k5");
    EXPECT_EQ(game.after("melee k5 k4").refusal("square"), "hex.square.form");
    game.act("melee g5 g4; square: infantry / cavalry; melee c5 c4");
    EXPECT_EQ(game.refusal("square"), "hex.battalion-mass");
}

constexpr auto one_guerrilla = "army.russian.guerrillas = 1";

int guerrillas_left(const Trial& game) {
    return game.position().guerrillas[russians];
}

TEST(Guerrillas, CostTheEnemyHisTurnUnlessHeRollsASabre) {
    const Trial game = Trial("fLN g6", "army.russian.guerrillas = 2").act("play forward");
    EXPECT_EQ(game.to_act(), "russian");
    EXPECT_EQ(game.refusal("order g6"), "hex.guerrillas");
    for (const std::string face : {"infantry", "cavalry", "artillery", "flag"}) {
        const Trial stopped = game.after("guerrillas: " + face);
        EXPECT_TRUE(stopped.waits_on<PlayCard>());
        EXPECT_EQ(stopped.to_act(), "russian");
        EXPECT_EQ(stopped.cards(french), 6);
        EXPECT_EQ(stopped.position().discards.count(game.card("forward")), 1);
        EXPECT_EQ(guerrillas_left(stopped), 1);
    }
    // The second counter cannot be spent in the same turn.
    const Trial beaten_off = game.after("guerrillas: sabre");
    EXPECT_EQ(beaten_off.refusal("order g6"), "allowed");
    EXPECT_EQ(guerrillas_left(beaten_off), 1);
    EXPECT_EQ(game.after("done").refusal("order g6"), "allowed");
    EXPECT_EQ(guerrillas_left(game.after("done")), 2);
}

TEST(Guerrillas, NeedACounterAndAnEnemyCard) {
    EXPECT_EQ(Trial("fLN g6", "army.russian.guerrillas = 0").act("play forward").to_act(), "french");
    EXPECT_EQ(Trial("rLN g4", one_guerrilla).act("play forward").refusal("order g4"), "allowed");
}

TEST(Guerrillas, GainACounterInPlaceOfAScoutsChoice) {
    const Trial game = Trial("rLN g4", "army.russian.guerrillas = 0").act("play scout-centre; end-turn");
    EXPECT_EQ(game.choices(), "done, take-counter");
    const Trial taken = game.after("take-counter");
    EXPECT_EQ(guerrillas_left(taken), 1);
    EXPECT_EQ(taken.cards(russians), 5);
    EXPECT_EQ(taken.to_act(), "french");
    const Trial chosen = game.after("done");
    EXPECT_EQ(guerrillas_left(chosen), 0);
    EXPECT_TRUE(chosen.waits_on<ScoutDiscard>());
    EXPECT_EQ(chosen.cards(russians), 6);
}

TEST(Guerrillas, AreNotOfferedBeyondSixOrToAnArmyWithoutThem) {
    const auto after_a_scout = [](const char* toml) {
        return Trial("rLN g4", toml).act("play scout-centre; end-turn");
    };
    EXPECT_EQ(guerrillas_left(after_a_scout("army.russian.guerrillas = 5").act("take-counter")), 6);
    EXPECT_TRUE(after_a_scout("army.russian.guerrillas = 6").waits_on<ScoutDiscard>());
    EXPECT_TRUE(after_a_scout("").waits_on<ScoutDiscard>());
    EXPECT_TRUE(after_a_scout("army.french.guerrillas = 0").waits_on<ScoutDiscard>());
}

TEST(Guerrillas, LeaveAStoppedCardNoEffectAtAll) {
    const Trial game("fLN g6, rLN g2", one_guerrilla);
    const Trial scout = game.after("play scout-centre; guerrillas: flag");
    EXPECT_TRUE(scout.waits_on<PlayCard>());
    EXPECT_EQ(scout.cards(french), 6);
    EXPECT_TRUE(game.after("play elan; guerrillas: flag").events<Reshuffled>().empty());
    EXPECT_EQ(game.after("play forward; guerrillas: flag; play counter-attack").choices("order"), "");
    EXPECT_EQ(game.after("play forward; guerrillas: sabre; end-turn; play counter-attack").choices("order"), "g2, m1");
}

TEST(Guerrillas, StopACounterAttackAndGainByOneThatCopiesAScout) {
    Trial stopped = Trial("rLN g2, fLN g6", one_guerrilla).pass().act("play counter-attack; guerrillas: flag");
    EXPECT_EQ(stopped.to_act(), "russian");
    Trial copied = Trial("fLN g6", "army.russian.guerrillas = 0").stack("forward forward bombard bombard");
    copied.act("play scout-centre; end-turn");
    copied.act("discard " + parts_of(copied.choices("discard"), ',').at(0));
    EXPECT_EQ(copied.act("play counter-attack; end-turn").choices(), "done, take-counter");
}

TEST(Guerrillas, NeverStopAFirstStrike) {
    Trial game = Trial("rLN g4, fLT1 g5", one_guerrilla).hold(french, "first-strike");
    EXPECT_EQ(game.after("play attack-centre; end-turn; play first-strike").to_act(), "french");
    EXPECT_EQ(game.act("play forward; order g4; melee g4 g5; first-strike: infantry / 2 cavalry").at("g4"), "rLN2");
    EXPECT_EQ(guerrillas_left(game), 1);
}

constexpr auto rockets = "f:british-rocket-artillery";

Trial rockets_at(const std::string& rest, const std::string& card = "forward") {
    return ordered(fmt::format("{} d5, {}", rockets, rest), card);
}

TEST(Rockets, FireTwoDiceWhateverTheSightTerrainOrCard) {
    const std::string hidden = "rLN g5, town g5, forest d5 e5, rLN f5";
    EXPECT_EQ(rockets_at(hidden).dice("fire d5 g5"), 2);
    EXPECT_EQ(rockets_at(hidden, "bombard").dice("fire d5 g5"), 2);
    EXPECT_EQ(ordered("fFA d5, " + hidden).refusal("fire d5 g5"), "hex.sight");
}

TEST(Rockets, HitOnlyWithAPairOfTheTargetsArm) {
    const Trial game = rockets_at("rGR g5");
    EXPECT_EQ(game.after("fire d5 g5: 2 infantry").at("g5"), "rGR3");
    EXPECT_TRUE(game.after("fire d5 g5: 2 infantry").cited("hex.unit.rockets"));
    for (const std::string dice : {"infantry sabre", "infantry cavalry", "2 cavalry"})
        EXPECT_EQ(game.after("fire d5 g5: " + dice).board(), "fRB3 d5, rGR4 g5") << dice;
    EXPECT_EQ(rockets_at("rCU g5").act("fire d5 g5: 2 cavalry").at("g5"), "rCU3");
}

TEST(Rockets, RollFlagsThatNothingLetsAUnitIgnore) {
    Trial game(fmt::format("{} d5, r:prussian-guard-grenadier* g5, castle g5", rockets), "army.russian.iron-will = 2");
    EXPECT_EQ(game.act("play forward; order d5; fire d5 g5: flag infantry").choices(), "retreat f4, retreat g4");
}

TEST(Rockets, LoseABlockOnTwoSabresAndMayDieOfIt) {
    EXPECT_EQ(rockets_at("rGR g5").act("fire d5 g5: 2 sabre").board(), "fRB2 d5, rGR4 g5");
    const Trial last = ordered(fmt::format("{}1 d5, rGR g5", rockets)).act("fire d5 g5: 2 sabre");
    EXPECT_EQ(last.board(), "rGR4 g5");
    EXPECT_EQ(last.banners(russians), 1);
    EXPECT_EQ(last.refusal("end-turn"), "allowed");
    const Trial led = ordered(fmt::format("{}* d5, rGR g5", rockets)).act("fire d5 g5: 2 sabre / 2 sabre");
    EXPECT_EQ(led.board(), "fRB2 d5, rGR4 g5");
    EXPECT_EQ(led.banners(russians), 1);
}

TEST(Rockets, FightAnOrdinaryMeleeAndSupportNone) {
    EXPECT_EQ(rockets_at("rGR2 e5").act("melee d5 e5; stand: 2 sabre").board(), "fRB3 d5");
    const Trial game = rockets_at("rGR g5, fLN g6, fFA j5").act("order g6; order j5; melee g6 g5");
    EXPECT_EQ(game.choices("support"), "j5");
    EXPECT_EQ(game.refusal("support d5"), "hex.unit.rockets");
}

TEST(Rockets, ShowTheOddsOfAllThirtySixThrows) {
    for (const std::string target : {"rGR g5", "rCU g5", "rFA g5", "rGG g1", "rGG1 g1"}) {
        SCOPED_TRACE(target);
        const std::string hex = target.substr(target.size() - 2);
        const Trial game = ordered(fmt::format("{} e3, {}", rockets, target));
        const ShownOdds shown = game.shown_odds("fire e3 " + hex);
        int hits = 0;
        int flagged = 0;
        int lost = 0;
        for (const Face first : battle_die) {
            for (const Face second : battle_die) {
                const Trial fired =
                    game.after(fmt::format("fire e3 {}: {} {}", hex, face_names[first], face_names[second]));
                const Attacked roll = fired.events<Attacked>().at(0);
                hits += roll.hits;
                flagged += roll.flags > 0 ? 1 : 0;
                lost += game.unit(hex).blocks - fired.position().units[roll.unit].blocks;
            }
        }
        ASSERT_EQ(shown.hits.size(), 2);
        EXPECT_NEAR(shown.hits[1], hits / 36.0, 1e-4);
        EXPECT_NEAR(shown.flag, flagged / 36.0, 1e-4);
        EXPECT_NEAR(shown.blocks_lost, lost / 36.0, 1e-4);
    }
}

}  // namespace
}  // namespace vedette::hex::cases
