#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/area/loading.hpp"
#include "formats/manual.hpp"
#include "formats/view/area/map_view.hpp"
#include "support/reading.hpp"

namespace vedette::area::file_test {
namespace {

std::vector<std::string> manuals_examples() {
    return test::toml_examples("area-scenarios.md");
}

TEST(AreaManual, ItsExamplesAreSound) {
    const auto examples = manuals_examples();
    ASSERT_EQ(examples.size(), 2U);
    for (const std::string& example : examples) EXPECT_EQ(faults_in(example), "");
}

TEST(AreaManual, ItsBattleWithAnyOneValueSpoiledIsReadOrRefusedWithALine) {
    const auto check = [](const Document& document) {
        EXPECT_EQ(parsed(sheet_json(test::load(read_scenario_file, document)->scenario.map)).at("areas").size(), 5U);
    };
    const int refused =
        test::spoil_each_value(manuals_examples().at(1), R"(["", "inn", "line", -1, true, [], {}])", check);
    EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace vedette::area::file_test
