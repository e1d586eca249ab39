#include "bots/hex/veteran/planner.hpp"

#include <gmock/gmock.h>

#include "bots/analyst.hpp"
#include "bots/hex/drill.hpp"

namespace vedette::test {
namespace {

using hex::veteran::Forecaster;
using hex::veteran::TurnPlan;

const hex::veteran::Judge& hex_judge() {
    const Weights& weights = built_in_weights("hex");
    static const hex::veteran::Judge judge{weights.network,
                                           {weights.of_features, hex::veteran::Forecast::feature_names()}};
    return judge;
}

TEST(HexForecaster, KnowsThatBannersAndBlocksAreWorthHaving) {
    BotGame<hex::Rules> game("hex-skirmish");
    game.start(1);
    Forecaster forecast(game.scenario, hex_judge().network);
    const double even = forecast(game.position, Viewer::spectator).chance;
    hex::Position ahead = game.position;
    ahead.banners[french] = 2;
    EXPECT_GT(forecast(ahead, Viewer::spectator).chance, even + 0.15);
    hex::Position worn = game.position;
    for (const hex::Hex hex : worn.unit_hexes[french]) worn.units[worn.unit_in[hex]].blocks = 2;
    EXPECT_LT(forecast(worn, Viewer::spectator).chance, even - 0.2);
}

TEST(HexForecaster, IsNotSwayedByWhatItHasRememberedOrByAHandThatItIsNotShown) {
    BotGame<hex::Rules> game("berezina");
    Forecaster seasoned(game.scenario, hex_judge().network);
    int hands_that_mattered = 0;
    game.start(2);
    game.play({{"recruit", "recruit"}}, [&](Side side, const hex::Action&) {
        hex::Position twin = game.twin();
        const double chance = seasoned(game.position, viewer_for(side)).chance;
        ASSERT_EQ(Forecaster(game.scenario, hex_judge().network)(twin, viewer_for(side)).chance, chance);
        hands_that_mattered +=
            seasoned(twin, Viewer::umpire).chance == seasoned(game.position, Viewer::umpire).chance ? 0 : 1;
    });
    EXPECT_GT(hands_that_mattered, 50);
}

TEST(HexPlanner, EveryPlanCanBeCarriedOutWholeAndTheyComeBestFirst) {
    int followed = 0;
    for (const char* id : {"berezina", "berezina-standard"}) {
        BotGame<hex::Rules> game(id);
        game.start(3);
        game.play({{"recruit", "recruit"}}, [&](Side side, const hex::Action& played) {
            if (played.verb != hex::Verb::play) return;
            const auto plans =
                plans_for({game.scenario, game.position, side, game.offered}, hex_judge(), {.beam = 2, .polished = 2});
            ASSERT_TRUE(std::ranges::is_sorted(plans, std::greater(), &TurnPlan::value));
            for (TurnPlan plan : plans) {
                hex::Position position = game.position;
                hex::Actions offered = game.offered;
                for (Chance chance = game.chance; !plan.actions.empty() && !position.ending; ++followed) {
                    ASSERT_TRUE(hex::veteran::is_planned(position));
                    const hex::Action action = plan.first_of(offered);
                    std::erase(plan.actions, action);
                    hex::Rules::apply(game.scenario, position, action, chance, nullptr, offered);
                }
            }
        });
    }
    EXPECT_GT(followed, 1000);
}

TEST(HexAnalyst, JudgesAChoiceOnWhatItsPlayerKnew) {
    BotGame<hex::Rules> game("berezina-standard");
    const Analyst<hex::Rules> analyst(game.named("veteran"), 0.05, {}, {});
    int doubts = 0;
    game.start(5);
    game.play({{"random", "recruit"}}, [&](Side, const hex::Action& played) {
        if (game.position.turn.number > 4) return;
        const auto doubt = analyst.doubt_of({.position = game.position, .action = played, .chosen = true}, {});
        const auto twins = analyst.doubt_of({.position = game.twin(), .action = played, .chosen = true}, {});
        ASSERT_EQ(doubt.has_value(), twins.has_value());
        if (!doubt) return;
        ++doubts;
        EXPECT_EQ(twins->better.action, doubt->better.action);
        EXPECT_EQ(analyst.cost_of(*twins, 0, 3, {}).value, analyst.cost_of(*doubt, 0, 3, {}).value);
    });
    EXPECT_GT(doubts, 8);
}

TEST(HexPlanner, AMemoryOfAnyBytesLeadsToALegalAction) {
    BotGame<hex::Rules> game("berezina");
    game.start(4);
    Rng rng(1);
    game.play({{"recruit", "recruit"}}, [&](Side side, const hex::Action&) {
        if (!hex::veteran::is_planned(game.position) || game.position.turn.number > 4) return;
        TurnPlan nonsense;
        for (int count = 0; count < 6; ++count) {
            const auto bytes = static_cast<std::uint32_t>(rng.next());
            nonsense.actions.push_back(rng.below(2) == 0 ? game.offered[rng.below(game.offered.size())]
                                                         : std::bit_cast<hex::Action>(bytes & 0xffffff0fU));
        }
        Memory memory = with_memos({}, memos_for(nonsense, {}, game.position));
        EXPECT_TRUE(game.offered.contains(
            game.named("veteran").choose({game.scenario, game.position, side, game.offered, 0.1, {}, &memory}, rng)));
    });
}

}  // namespace
}  // namespace vedette::test
