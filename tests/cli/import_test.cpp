#include "cli/helpers.hpp"
#include "support/vassal_save.hpp"

namespace vedette::test {
namespace {

TEST(ImportCommand, PrintsAScenarioThatPlaysToTheEndAndSaysWhatIsLeft) {
    const TempFolder folder;
    const std::string vsav = folder.write("brook.vsav", small_vassal_save().put("Grey Star", "a1").file());
    const Finished finished = run_vedette({"import", vsav});
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.errors, HasSubstr("\nTo do: The piece \"Grey Star\" in a1 was not understood"));
    const std::string toml = folder.write("brook.toml", finished.out);
    EXPECT_EQ(
        json_from({"play", toml, "--bot", "french=recruit", "--bot", "russian=recruit", "--seed", "1"}).at("outcome"),
        "win");
    const Json json = json_from({"import", vsav});
    EXPECT_EQ(json.at("toml"), finished.out);
    EXPECT_EQ(json.at("to_do").size(), 2);
}

TEST(ImportCommand, ARefusalNamesTheFileAndPrintsNothing) {
    const TempFolder folder;
    for (const auto& [size, why] : {std::pair(10, "not a VASSAL save"), std::pair(4 << 20, "over the limit")}) {
        const std::string path = folder.write("odd.vsav", std::string(size, 'x'));
        const Finished finished = run_vedette({"import", path});
        EXPECT_EQ(finished.status, 1);
        EXPECT_EQ(finished.out, "");
        EXPECT_THAT(finished.errors, testing::AllOf(HasSubstr(path + ": "), HasSubstr(why)));
    }
}

}  // namespace
}  // namespace vedette::test
