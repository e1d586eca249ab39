#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/area/loading.hpp"
#include "formats/manual.hpp"
#include "formats/view/area/parts.hpp"
#include "support/reading.hpp"

namespace vedette::area::file_test {
namespace {

std::string small_battle() {
    return read_file(VEDETTE_SOURCE_DIR "/tests/formats/area/mill-bridge.toml", SIZE_MAX);
}

TEST(AreaManual, ItsExamplesAreSound) {
    const auto examples = test::toml_examples("area-scenarios.md");
    ASSERT_EQ(examples.size(), 3U);
    for (const std::string& example : examples) EXPECT_EQ(faults_in(example), "");
}

TEST(AreaManual, ABattleWithAnyOneValueSpoiledIsReadOrRefusedWithALine) {
    ASSERT_EQ(faults_in(small_battle()), "");
    const auto check = [](const Document& document) {
        EXPECT_EQ(parsed(sheet_json(test::load(Format::read_scenario, document)->scenario.map)).at("areas").size(), 5U);
    };
    const int refused = test::spoil_each_value(small_battle(), R"(["", "inn", "line", -1, true, [], {}])", check);
    EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace vedette::area::file_test
