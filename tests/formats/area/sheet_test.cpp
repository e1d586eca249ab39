#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/area/loading.hpp"
#include "formats/view/area/parts.hpp"
#include "support/reading.hpp"

namespace vedette::area::file_test {
namespace {

double surface(const Json& outline) {
    double twice = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Json& a = outline[i];
        const Json& b = outline[(i + 1) % outline.size()];
        twice += (a[0].get<double>() * b[1].get<double>()) - (b[0].get<double>() * a[1].get<double>());
    }
    return std::abs(twice) / 2;
}

int common_corners(const Ground& a, const Ground& b) {
    return std::ranges::count_if(a.outline, [&](Point corner) { return std::ranges::count(b.outline, corner) > 0; });
}

Json border(const Json& sheet, const std::string& a, const std::string& b) {
    for (const Json& found : sheet["borders"]) {
        if (found["a"] == a && found["b"] == b) return found;
    }
    throw BadName("no such border");
}

TEST(AreaSheet, OutlinesMadeFromCentresCoverTheSheetExactly) {
    const Json sheet = parsed(sheet_json(load("friedland-3").map));
    double total = 0;
    for (const Json& ground : sheet["areas"]) total += surface(ground["outline"]);
    EXPECT_EQ(sheet["width"], 8600);
    EXPECT_EQ(sheet["height"], 7000);
    EXPECT_EQ(total, 8600.0 * 7000);
}

TEST(AreaSheet, AreasShareABorderIfAndOnlyIfTheyAreNeighbours) {
    const Map map = load("friedland-3").map;
    const Areas drawn = map.areas.ids() - Areas{map.ford.area};
    for (const Area a : drawn) {
        for (const Area b : drawn - Areas{a}) {
            EXPECT_EQ(common_corners(map.areas[a], map.areas[b]) >= 2, map.areas[a].neighbours.has(b))
                << map.areas[a].name << "/" << map.areas[b].name;
        }
    }
}

TEST(AreaSheet, BordersSayWhatRunsAlongAndAcrossThem) {
    const Json sheet = parsed(sheet_json(load("friedland-3").map));
    EXPECT_EQ(sheet["areas"][0]["centre"], Json({350, 400}));
    EXPECT_EQ(border(sheet, "100", "102")["look"], "river");
    EXPECT_EQ(border(sheet, "100", "102")["road"], true);
    EXPECT_EQ(border(sheet, "102", "119")["high"], "119");
    EXPECT_EQ(border(sheet, "055", "065")["high"], "055");
    EXPECT_FALSE(border(sheet, "001", "015").contains("high"));
    EXPECT_EQ(border(sheet, "096", "ford")["line"], Json::array());

    const Json river = border(sheet, "096", "111")["line"];
    const Json ford = sheet["areas"].back()["centre"];
    for (const int axis : {0, 1}) {
        EXPECT_NEAR(ford[axis].get<double>(), (river[0][axis].get<double>() + river[1][axis].get<double>()) / 2, 1);
    }
}

TEST(AreaSheet, TerrainFactsAreMadeFromTheChart) {
    using testing::Contains;
    const Json sheet = parsed(sheet_json(load_text("extends = 'friedland-3'\nterrain.sortlack.charge = 0.375").map));
    const auto facts = [&](const char* name) {
        return sheet["terrain"][name]["facts"].get<std::vector<std::string>>();
    };
    EXPECT_THAT(facts("sortlack"), Contains("A charge into it counts ×3/8."));
    EXPECT_THAT(facts("sortlack"), Contains("It costs 2 MP to enter."));
    EXPECT_THAT(facts("town"), Contains("It cancels 1 hit in each combat."));
    EXPECT_THAT(facts("town"), Contains("It cannot be charged."));
    EXPECT_THAT(facts("clear"), testing::Not(Contains("It blocks line of sight.")));
}

TEST(AreaSheet, AFileMayGiveOutlines) {
    const Json sheet = parsed(sheet_json(load_text(R"(extends = "friedland-3"
[map.areas]
001.outline = [[-4900, 3100], [-4950, 3500], [-5600, 3500], [-5600, 2700], [-4950, 2700]]
015.outline = [[-4950, 3500], [-4900, 3100], [-4950, 2700], [-4200, 2700], [-4200, 3500]])")
                                             .map));
    EXPECT_EQ(sheet["areas"][0]["outline"].size(), 5U);
    EXPECT_EQ(border(sheet, "001", "015")["line"], Json::parse("[[650, 800], [700, 400], [650, 0]]"));
    EXPECT_EQ(border(sheet, "001", "017")["line"].size(), 2U) << "neighbours with no common corners still get a line";
}

}  // namespace
}  // namespace vedette::area::file_test
