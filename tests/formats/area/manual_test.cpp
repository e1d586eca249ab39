#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/area/loading.hpp"
#include "formats/area/map_view.hpp"
#include "formats/files.hpp"
#include "formats/paths.hpp"

namespace vedette::area::file_test {
namespace {

std::vector<std::string> manuals_examples() {
    const std::string manual = read_file(VEDETTE_SOURCE_DIR "/docs/area-scenarios.md", SIZE_MAX);
    const std::string fence = "```toml\n";
    std::vector<std::string> examples;
    for (auto at = manual.find(fence); at != std::string::npos; at = manual.find(fence, at)) {
        at += fence.size();
        examples.push_back(manual.substr(at, manual.find("```", at) - at));
    }
    return examples;
}

TEST(AreaManual, ItsExamplesAreSound) {
    const auto examples = manuals_examples();
    ASSERT_EQ(examples.size(), 2U);
    for (const std::string& example : examples) EXPECT_EQ(faults_in(example), "");
}

TEST(AreaManual, ItsBattleWithAnyOneValueSpoiledIsReadOrRefusedWithALine) {
    const test::TempFolder folder;
    Document document = vedette::read_scenario_file(folder.write("mill.toml", manuals_examples().at(1)));
    const Json sound = document.tree;
    int refused = 0;
    for (const KeyPath& path : test::paths_in(sound)) {
        if (path.front() == "sides" || !document.locate(path).file.ends_with("mill.toml")) continue;
        for (const Json& spoiled : Json::parse(R"(["", "inn", "line", -1, true, [], {}])")) {
            document.tree = sound;
            document.tree[test::pointer_to(path)] = spoiled;
            try {
                EXPECT_EQ(sheet_json(read_document(document).map).at("areas").size(), 5U);
            } catch (const BadFile& error) {
                EXPECT_THAT(error.what(), testing::ContainsRegex("toml:[0-9]+: "));
                ++refused;
            }
        }
    }
    EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace vedette::area::file_test
