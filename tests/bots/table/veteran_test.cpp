#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "bots/table/bots.hpp"
#include "formats/table/loading.hpp"
#include "game/catalogue.hpp"
#include "rules/table/sight.hpp"
#include "rules/table/victory.hpp"
#include "support/reading.hpp"

namespace vedette::table {
namespace {

constexpr Side french = Side::first;
constexpr Side allies = Side::second;

/// A game in which a named bot makes each choice that the test does not.
struct Exercise {
    Exercise(const std::string& id, std::uint64_t seed) : scenario(file_test::load(id)), chance(Key::from_seed(seed)) {
        position = Rules::start(scenario, chance, nullptr, offered);
        // One lost unit would break an army on a cleared table.
        scenario.break_percent = 100;
    }

    void clear_table() {
        for (const UnitId id : scenario.units.ids()) position.take_off(id, Status::withdrawn);
        position.leaders = {};
    }
    UnitId put(const std::string& name, Point at, int facing, Formation formation) {
        const UnitId id = scenario.units.named(name);
        position.put(scenario, id, {{at, facing}, formation});
        position.units[id].figures = scenario.units[id].figures;
        return id;
    }
    /// In clear weather, with that side about to give its orders.
    void begin(int turn, Side first) {
        position.turn = {.number = turn, .phase = Phase::initiative};
        position.mist_lifted = true;
        for (Staff& staff : position.staffs.values) {
            staff.believed_holder = position.holder;
            staff.asks = true;
        }
        Play play(scenario, position, chance, nullptr);
        update_sight(play);
        position.pending.clear();
        play.then(ChooseInitiative{first});
        act({Verb::first});
    }

    [[nodiscard]] std::optional<Side> to_act() const { return Rules::to_act(scenario, position); }
    [[nodiscard]] const Bot<Rules>& bot(const std::string& name) const {
        return *std::ranges::find(bots, name, &Bot<Rules>::name);
    }
    [[nodiscard]] Action choice(const std::string& name, const Position& at) const {
        Rng rng(actions);
        return bot(name).choose({scenario, at, to_act().value(), offered, effort}, rng);
    }
    void act(const Action& action) {
        ASSERT_FALSE(Rules::refusal(scenario, position, action)) << to_text(scenario, action);
        Rules::apply(scenario, position, action, chance, nullptr, offered);
        ++actions;
    }
    /// To the end of that turn. It gives the verbs that were used.
    std::set<Verb> play(const PerSide<std::string>& names, int last_turn) {
        std::set<Verb> verbs;
        while (to_act() && position.turn.number <= last_turn && !testing::Test::HasFatalFailure()) {
            const Action action = choice(names[to_act().value()], position);
            verbs.insert(action.verb);
            act(action);
        }
        return verbs;
    }

    Scenario scenario;
    std::vector<Bot<Rules>> bots = bots_for(scenario);
    Chance chance;
    Position position;
    Actions offered;
    double effort = 0.2;
    std::uint64_t actions = 0;
};

TEST(TableVeteran, FormsSquareAgainstCuirassiers) {
    int asked = 0;
    for (int seed = 0; seed < 6; ++seed) {
        Exercise game("austerlitz", seed);
        game.effort = 1;
        game.clear_table();
        const UnitId horse = game.put("nansouty-cuir", {60, 40}, 0, Formation::line);
        const UnitId foot = game.put("kursk", {60, 26}, 180, Formation::column);
        game.begin(10, french);
        game.act({Verb::charge, horse, foot});
        game.act({Verb::done});
        // It has no choice unless it passes its test.
        if (!game.offered.contains({Verb::square})) continue;
        ++asked;
        ASSERT_TRUE(game.offered.contains({Verb::stand}));
        EXPECT_EQ(game.choice("veteran", game.position).verb, Verb::square) << seed;
    }
    EXPECT_GE(asked, 3);
}

TEST(TableVeteran, SeizesTheWinningObjectiveOnTheLastTurn) {
    for (int seed = 0; seed < 3; ++seed) {
        Exercise game("sokolnitz", seed);
        game.clear_table();
        const ObjectiveId telnitz = game.scenario.objectives.named("telnitz");
        game.position.holder[telnitz] = holder_for(allies);
        game.put("line-18", {265, 117}, 0, Formation::column);
        // A battered battery tempts it the other way.
        game.position.units[game.put("lowis-guns", {258, 103}, 0, Formation::limbered)].figures = 5;
        game.begin(game.scenario.turns, french);
        ASSERT_LT(lead_of({game.scenario, game.position}), 0);
        game.play({{"veteran", "passive"}}, game.scenario.turns);
        EXPECT_EQ(game.position.holder[telnitz], holder_for(french));
        EXPECT_EQ(Rules::result(game.scenario, game.position).value().winner, french);
    }
}

TEST(TableVeteran, RidesDownDisorderedInfantryButNotASteadySquare) {
    for (const bool in_square : {false, true}) {
        Exercise game("austerlitz", 1);
        game.clear_table();
        game.put("nansouty-cuir", {60, 40}, 0, Formation::line);
        const UnitId foot = game.put("kursk", {60, 28}, 180, in_square ? Formation::square : Formation::column);
        if (!in_square) game.position.unformed.add(foot);
        game.begin(10, french);
        EXPECT_EQ(game.play({{"veteran", "passive"}}, 10).contains(Verb::charge), !in_square);
    }
}

TEST(TableVeteran, TakesAWornBattalionOutOfCanisterRange) {
    Exercise game("austerlitz", 1);
    game.clear_table();
    const UnitId foot = game.put("line-45", {60, 35}, 0, Formation::column);
    game.position.units[foot].figures = 17;
    const UnitId guns = game.put("lowis-guns", {60, 24}, 180, Formation::unlimbered);
    game.begin(10, french);
    while (game.to_act() == french) game.act(game.choice("veteran", game.position));
    EXPECT_GT(Battle(game.scenario, game.position).between(foot, guns), game.scenario.type_of(guns).ranges[0]);
}

TEST(TableVeteran, IgnoresTheEnemysSecretsAndHasAReasonForEveryChoice) {
    Exercise game("sokolnitz", 2);
    game.effort = 0.1;
    Rng rng(1);
    int searched = 0;
    int secrets = 0;
    while (const auto side = game.to_act()) {
        const Action action = game.choice("veteran", game.position);
        const Knowledge known = Rules::knows(game.scenario, game.position, viewer_for(*side));
        secrets += known.position.on_table == game.position.on_table ? 0 : 1;
        const Position twin = Rules::guess(game.scenario, known, rng);
        ASSERT_EQ(game.choice("veteran", twin), action);
        searched +=
            game.bot("veteran").choose({game.scenario, twin, *side, game.offered, 0.001}, rng) != action ? 1 : 0;
        EXPECT_EQ(action_from(game.scenario, to_text(game.scenario, action)), action);
        const std::string reason =
            game.bot("veteran").reason({game.scenario, game.position, *side, game.offered}, action);
        EXPECT_TRUE(reason.ends_with('.'));
        EXPECT_EQ(game.bot("veteran").reason({game.scenario, twin, *side, game.offered}, action), reason);
        ASSERT_NO_FATAL_FAILURE(game.act(action));
    }
    EXPECT_GT(secrets, 20);
    EXPECT_GT(searched, 3);
    EXPECT_EQ(Rules::fault(game.scenario, game.position), std::nullopt);
}

TEST(TableVeteran, AHintMindsTheDivisionsThatAPlayerHasPassedOver) {
    const auto game = open_scenario("sokolnitz")->start(Key::from_seed(1), Players::people);
    const auto hint = [&] { return game->hint(game->to_act().value(), 0.001).action; };
    while (game->to_act() != allies || !hint().starts_with("order")) game->act(game->to_act().value(), hint());
    ASSERT_FALSE(hint().starts_with("order stutterheim"));
    game->act(allies, "order stutterheim 277 119 238 mixed advance");
    int orders = 0;
    for (; hint() != "done"; game->act(allies, hint())) orders += hint().starts_with("order") ? 1 : 0;
    EXPECT_EQ(orders, 2);
}

TEST(TableVeteran, BeatsTheRecruitEvenWithNoTimeToThink) {
    for (const auto& [id, pairs] : {std::pair("sokolnitz", 6), std::pair("austerlitz", 1)}) {
        int won = 0;
        for (int seed = 0; seed < pairs; ++seed) {
            const auto margin = [&, id = id](const PerSide<std::string>& names) {
                Exercise game(id, seed);
                game.effort = 0.001;
                game.play(names, game.scenario.turns);
                return Rules::margin(game.scenario, game.position);
            };
            won += margin({{"veteran", "recruit"}}) > margin({{"recruit", "veteran"}}) ? 1 : 0;
        }
        EXPECT_GE(won, 0.7 * pairs) << id;
    }
}

}  // namespace
}  // namespace vedette::table
