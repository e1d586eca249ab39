#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/files.hpp"
#include "formats/paths.hpp"
#include "formats/table/loading.hpp"

namespace vedette::table::file_test {
namespace {

std::vector<std::string> manuals_examples() {
    const std::string manual = read_file(VEDETTE_SOURCE_DIR "/docs/table-scenarios.md", SIZE_MAX);
    const std::string fence = "```toml\n";
    std::vector<std::string> examples;
    for (auto at = manual.find(fence); at != std::string::npos; at = manual.find(fence, at)) {
        at += fence.size();
        examples.push_back(manual.substr(at, manual.find("```", at) - at));
    }
    return examples;
}

TEST(TableManual, ItsExamplesAreSound) {
    const auto examples = manuals_examples();
    ASSERT_EQ(examples.size(), 2U);
    for (const std::string& example : examples) EXPECT_EQ(faults_in(example), "");
}

TEST(TableManual, ItsBattleWithAnyOneValueSpoiledIsReadOrRefusedWithALine) {
    const test::TempFolder folder;
    Document document = vedette::read_scenario_file(folder.write("ford.toml", manuals_examples().at(1)));
    const Json sound = document.tree;
    int refused = 0;
    for (const KeyPath& path : test::paths_in(sound)) {
        if (path.front() == "sides" || !document.locate(path).file.ends_with("ford.toml")) continue;
        for (const Json& spoiled : Json::parse(R"(["", "line", -1, 0, true, [], {}])")) {
            document.tree = sound;
            document.tree[test::pointer_to(path)] = spoiled;
            try {
                const Scenario scenario = read_document(document);
                for (const UnitId id : scenario.units.ids()) {
                    EXPECT_TRUE(scenario.ground.holds(scenario.units[id].pose.at));
                    EXPECT_EQ(scenario.corps_of(id).side, scenario.units[id].side);
                }
            } catch (const BadFile& error) {
                EXPECT_THAT(error.what(), testing::ContainsRegex("toml:[0-9]+: "));
                ++refused;
            }
        }
    }
    EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace vedette::table::file_test
