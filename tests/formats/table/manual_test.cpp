#include <gmock/gmock.h>

#include "formats/manual.hpp"
#include "formats/table/loading.hpp"

namespace vedette::table::file_test {
namespace {

std::string small_battle() {
    return read_file(VEDETTE_SOURCE_DIR "/tests/formats/table/ford.toml", SIZE_MAX);
}

TEST(TableManual, ItsExamplesAreSound) {
    const auto examples = test::toml_examples("table-scenarios.md");
    ASSERT_EQ(examples.size(), 1U);
    for (const std::string& example : examples) EXPECT_EQ(faults_in(example), "");
}

TEST(TableManual, ABattleWithAnyOneValueSpoiledIsReadOrRefusedWithALine) {
    ASSERT_EQ(faults_in(small_battle()), "");
    const auto check = [](const Document& document) {
        const Scenario scenario = test::load(Format::read_scenario, document)->scenario;
        for (const UnitId id : scenario.units.ids()) {
            EXPECT_TRUE(scenario.ground.holds(scenario.units[id].pose.at));
            EXPECT_EQ(scenario.corps_of(id).side, scenario.units[id].side);
        }
    };
    const int refused = test::spoil_each_value(small_battle(), R"(["", "line", -1, 0, true, [], {}])", check);
    EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace vedette::table::file_test
