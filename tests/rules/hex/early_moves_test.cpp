// Moving a piece while orders are still being given.
#include <gtest/gtest.h>

#include "core/rng.hpp"
#include "rules/hex/orders.hpp"
#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

/// Unlike a script, it does not close the orders first.
std::string try_early(Trial& game, std::string_view text) {
    const Action action = game.action(text);
    if (const Refusal bar = Rules::refusal(game.scenario(), game.position(), action)) return bar.rule.id;
    Chance chance(Key{});
    Actions offered;
    Rules::apply(game.scenario(), game.position(), action, chance, nullptr, offered);
    return "moved";
}

TEST(EarlyMoves, SpendTheCardsOrders) {
    Trial game = Trial("fLN f6, fLN g6, fLN h6, fLN b6, rLN g2").act("play probe-centre");
    EXPECT_EQ(try_early(game, "move b6 b5"), "hex.card.section");
    EXPECT_EQ(try_early(game, "move f6 f3"), "hex.move");
    EXPECT_EQ(try_early(game, "move f6 f5"), "moved");
    EXPECT_EQ(try_early(game, "move f5 f4"), "hex.move");
    EXPECT_TRUE(game.waits_on<GiveOrders>());
    EXPECT_EQ(try_early(game, "move g6 g5"), "moved");
    EXPECT_EQ(try_early(game, "move h6 h5"), "hex.turn");
}

TEST(EarlyMoves, AUnitThatHasUsedItsFreeOrderGetsNoOther) {
    Trial game = Trial("fLN g6, Jomini g6, fLN h6, rLN g2").act("play probe-centre");
    EXPECT_EQ(try_early(game, "move g6 g5"), "moved");
    EXPECT_EQ(game.choices("order"), "h6");
}

TEST(EarlyMoves, AForceMarchTakesTheSectionOfTheFirstToMove) {
    Trial game = Trial("fLN g6, fLN h6, fLN b6, rLN g2").act("play force-march");
    EXPECT_EQ(try_early(game, "move g6 g4"), "moved");
    EXPECT_EQ(game.refusal("move h6 h4"), "allowed");
    EXPECT_EQ(game.refusal("move b6 b5"), "hex.orders");
}

auto state_of(const Position& position) {
    std::vector<std::array<int, 5>> pieces;
    pieces.reserve(position.units.values.size());
    for (const Unit& unit : position.units.values) {
        pieces.push_back({static_cast<int>(unit.hex), static_cast<int>(unit.turn.order), unit.turn.hexes_moved,
                          unit.turn.halted, unit.turn.done_moving});
    }
    for (const Leader& leader : position.leaders.values) pieces.push_back({static_cast<int>(leader.hex)});
    return pieces;
}

TEST(EarlyMoves, DoNothingThatOrderingFirstCouldNot) {
    const Trial set_up(
        "fLN* g6, fLC f6, fLN h6, f* g7, fLN c6, Jomini c6, fLT d6, fHC k6, f* j7, rLN* g3, rLN c3, Clausewitz c3, rLC "
        "k3");
    const Scenario& scenario = set_up.scenario();
    Rng rng(1);
    int compared = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Chance chance(Key::from_seed(seed));
        Actions offered;
        const auto take = [&](Position& position, Action action) {
            ASSERT_FALSE(Rules::refusal(scenario, position, action)) << seed << " " << to_text(scenario, action);
            Rules::apply(scenario, position, action, chance, nullptr, offered);
        };
        const auto ordering = [](const Position& at) { return std::holds_alternative<GiveOrders>(at.pending.back()); };
        Position early = Rules::start(scenario, chance, nullptr, offered);
        take(early, offered[rng.below(offered.size())]);
        Position strict = early;
        std::vector<Action> moves;
        for (int tries = 0; tries < 12 && ordering(early); ++tries) {
            const Battle battle{scenario, early};
            Actions open;
            for (const Hex hex : battle.pieces(battle.active())) {
                for (const Verb verb : {Verb::move, Verb::ride}) offer_early_moves(battle, verb, hex, open);
            }
            if (open.empty()) break;
            const Action move = moves.emplace_back(open[rng.below(open.size())]);
            if (const auto order = order_needed(battle, move.verb, move.from)) take(strict, *order);
            take(early, move);
        }
        if (ordering(strict)) take(strict, {Verb::done});
        for (const Action move : moves) take(strict, move);
        if (ordering(early)) take(early, {Verb::done});
        EXPECT_EQ(state_of(early), state_of(strict)) << seed;
        compared += moves.size() > 1 ? 1 : 0;
    }
    EXPECT_GT(compared, 50);
}

}  // namespace
}  // namespace vedette::hex::cases
