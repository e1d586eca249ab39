// Whole games between random bots, as text, so that a change of rule or wording shows as a diff. After a change that
// is meant, write them again and read the diff:
//
//     VEDETTE_REGENERATE=1 build/release/tests/test_game --gtest_filter='Golden*'
//
// To add one, make an empty file golden/SCENARIO.SEED.txt and do the same.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "formats/files.hpp"
#include "game/catalogue.hpp"
#include "game/driver.hpp"
#include "support/reading.hpp"

namespace vedette::test {
namespace {

std::string lines_of(const Json& record) {
    std::string text;
    if (record.contains("side")) text = fmt::format("{}: {}\n", record.value("side", ""), record.value("action", ""));
    if (!record.at("dice").empty()) text += fmt::format("    dice {}\n", record.at("dice").dump());
    for (const Json& entry : record.at("log")) {
        const auto readers = entry.value("seen_by", std::set<std::string>{"umpire"});
        if (readers.contains("umpire")) text += fmt::format("    {}\n", entry.value("text", ""));
    }
    return text;
}

/// The opening of a long game is enough to read; its result stands for the rest.
std::string transcript(const Scenario& scenario, std::uint64_t seed) {
    constexpr std::size_t most_actions = 400;
    const auto game = scenario.start(Key::from_seed(seed), Players::bots_only);
    play_on(*game, "random", most_actions);
    std::string text = lines_of(setup_of(*game).at("opening"));
    for (std::size_t i = 0; i < game->records(); ++i) text += lines_of(record_of(*game, i));
    const PlayedOut whole = scenario.play_out(seed, {{"random", "random"}}, Checks::off);
    return text + fmt::format("After {} actions in {} turns: {}\n", whole.actions, whole.turns,
                              parsed(result_json(scenario.info(), whole.result)).dump());
}

TEST(Golden, GamesAreAsRecorded) {
    std::map<std::string, int> games_of_ruleset;
    for (const auto& id : built_in_scenarios()) games_of_ruleset[open_scenario(id)->info().ruleset] = 0;
    for (const auto& file : std::filesystem::directory_iterator(fixture("golden"))) {
        const auto name = file.path().stem();
        const auto scenario = open_scenario(name.stem());
        const std::string text = transcript(*scenario, std::stoull(name.extension().string().substr(1)));
        if (std::getenv("VEDETTE_REGENERATE") != nullptr) replace_file(file, text);
        const std::string recorded = read_file(file, SIZE_MAX);
        const std::size_t alike = std::ranges::mismatch(recorded, text).in1 - recorded.begin();
        const std::size_t line = alike == 0 ? 0 : text.rfind('\n', alike - 1) + 1;
        EXPECT_EQ(recorded.substr(line, alike - line + 200), text.substr(line, alike - line + 200))
            << file << " differs from here on; the top of golden_test.cpp says what to do";
        ++games_of_ruleset[scenario->info().ruleset];
    }
    for (const auto& [ruleset, games] : games_of_ruleset) EXPECT_GT(games, 0) << ruleset << " has no golden game";
}

}  // namespace
}  // namespace vedette::test
