#include <fmt/format.h>

#include "formats/helpers.hpp"
#include "formats/read/toml_text.hpp"
#include "formats/vassal/import.hpp"
#include "support/vassal_save.hpp"

namespace vedette::test {
namespace {

class VassalImport : public testing::Test {
protected:
    /// The file's own values, once it has passed `check`.
    Json imported() {
        result = vassal::import_file(save.file());
        EXPECT_EQ(faults_of(result.toml), "") << result.toml;
        return parse_toml(result.toml, "mine.toml").tree;
    }

    /// Besides the first line, about goals, which every import has.
    void expect_to_do(const std::vector<std::string>& lines) const {
        ASSERT_EQ(result.to_do.size(), lines.size() + 1) << testing::PrintToString(result.to_do);
        for (const std::string& line : lines) EXPECT_THAT(result.to_do, testing::Contains(testing::HasSubstr(line)));
    }

    static void expect_refused(const std::string& file, const std::string& why) {
        EXPECT_THAT([&] { vassal::import_file(file); }, testing::ThrowsMessage<BadFile>(testing::HasSubstr(why)));
    }

    /// The hexes in order, from a1.
    static std::string nth_hex(int n) { return fmt::format("{:c}{}", static_cast<char>('a' + n % 12), 1 + n / 12); }

    VassalSave save = small_vassal_save();
    vassal::Imported result;
};

TEST_F(VassalImport, GivesTheTitleSidesHandsAndBanners) {
    const Json tree = imported();
    EXPECT_EQ(tree.at("title"), "Mill Brook");
    EXPECT_EQ(tree.at("subtitle"), "1 May 1813");
    EXPECT_EQ(tree.at("first-player"), "french");
    EXPECT_EQ(tree.at("army"), Json::parse(R"({
        "french": {"title": "French", "edge": "bottom", "cards": 5, "banners": 2,
                   "units": {"f7": "french-line", "h7": "french-light-cavalry"}},
        "russian": {"title": "Russian", "edge": "top", "cards": 4, "banners": 2,
                    "units": {"f3": "russian-line", "g3": "russian-foot-artillery"}}})"));
    expect_to_do({});
}

TEST_F(VassalImport, KnowsEveryWayInWhichTheModuleNamesAUnit) {
    const std::vector<std::tuple<std::string, int, std::string>> kinds{
        {"French Line Infantry (Conscript)", 4, "french-conscript"},
        {"French Young Guard", 4, "french-young-guard"},
        {"French Light Lancer Cavalry", 4, "french-lancer"},
        {"French Guard Light Cavalry", 4, "french-guard-light-cavalry"},
        {"French Guard Horse Artillery", 3, "french-guard-horse-artillery"},
        {"British Light Infantry", 5, "british-light"},
        {"British Rifle Light Infantry", 3, "british-rifles"},
        {"British Guard Grenadier Infantry", 5, "british-guard-grenadier"},
        {"British Rocket Artillery", 3, "british-rocket-artillery"},
        {"Portuguese Militia Infantry", 4, "portuguese-militia"},
        {"Spanish Cuirassier Cavalry", 3, "spanish-cuirassier"},
        {"Russian Light Guard Infantry", 4, "russian-guard-light"},
        {"Russian Grenadier Guard Infantry", 4, "russian-guard-grenadier"},
        {"Russian Light Cossack Cavalry", 2, "russian-cossack"},
        {"Russian Militia Lancer Cavalry", 4, "russian-militia-lancer"},
        {"Austrian Grenzer Light Infantry", 4, "austrian-grenzer"},
        {"Prussian Reserve Infantry", 4, "prussian-reserve"},
        {"Prussian Heavy Cavalry", 3, "prussian-heavy-cavalry"}};
    int n = 0;
    for (const auto& [name, blocks, type] : kinds)
        save.unit(name, nth_hex(n++), blocks, {saved_property("Side", "Allies")});
    const Json units = imported().at("army").at("russian").at("units");
    n = 0;
    for (const auto& [name, blocks, type] : kinds) EXPECT_EQ(units.value(nth_hex(n++), Json()), type) << name;
    expect_to_do({});
}

TEST_F(VassalImport, KeepsBlocksSquaresLeadersAndReserves) {
    save.unit("French Line Infantry", "a9", 2).unit("Russian Line Infantry", "m1", 4);
    save.unit("French Light Infantry", "l8", 4, {saved_property("SqMarker", "2")});
    save.put("French Leader", "f7", {saved_label("Lefèvre \"the Elder\"/Jr")}).put("Russian Leader", "a1");
    save.put("Prince of Orange", "b1", {saved_marker("Type", "Leader"), saved_marker("Army", "British")});
    save.unit("French Line Infantry", "Special Window;80;100", 4)
        .unit("French Line Infantry", "Special Window;80;100", 4);
    save.put("French Leader", "Special Window;80;100", {saved_label("Late")});
    const Json army = imported().at("army");
    EXPECT_EQ(army.at("french").at("units").at("a9"), Json({{"type", "french-line"}, {"blocks", 2}}));
    EXPECT_EQ(army.at("russian").at("units").at("m1").at("blocks"), 4);
    EXPECT_EQ(army.at("french").at("units").at("l8"), Json({{"type", "french-light"}, {"square", true}}));
    EXPECT_EQ(army.at("french").at("leaders").at("f7"), "Lefèvre \"the Elder\"/Jr");
    EXPECT_EQ(army.at("russian").at("leaders"), Json({{"a1", "General"}, {"b1", "Prince of Orange"}}));
    EXPECT_EQ(army.at("french").at("reserves").at("french-line").at("count"), 2);
    EXPECT_EQ(army.at("french").at("reserves").at("french-leader-1").at("leader"), "Late");
    expect_to_do({"no name for the leader in a1", "French side has pieces off the board"});
}

TEST_F(VassalImport, KeepsOnlyTheSquaresThatTheRulesAllow) {
    save.put("Town", "a1");
    for (const char* hex : {"a1", "b1", "c1", "d1"})
        save.unit("Russian Line Infantry", hex, 3, {saved_property("SqMarker", "1")});
    save.unit("Austrian Line Infantry", "e1", 5, {saved_property("SqMarker", "1")});
    const Json units = imported().at("army").at("russian").at("units");
    for (const char* hex : {"b1", "c1", "e1"}) EXPECT_EQ(units.at(hex).at("square"), true) << hex;
    expect_to_do({"in a1 cannot be in square", "in d1 is taken out of square"});
}

TEST_F(VassalImport, KnowsEveryTile) {
    const std::vector<std::pair<std::string, std::string>> tiles{{"Bridge bend", "bridge"},
                                                                 {"Castle", "castle"},
                                                                 {"Church", "church"},
                                                                 {"Forest", "forest"},
                                                                 {"Frozen Lake", "frozen-lake"},
                                                                 {"Hill", "hill"},
                                                                 {"Lake", "lake"},
                                                                 {"Marsh", "marsh"},
                                                                 {"Orchard", "orchard"},
                                                                 {"River Ford Bend", "ford"},
                                                                 {"River Fork3", "river"},
                                                                 {"Rugged Hill", "rugged-hill"},
                                                                 {"Sand Quarry", "sand-quarry"},
                                                                 {"Tower", "tower"},
                                                                 {"Town", "town"},
                                                                 {"Walled Farm", "walled-farm"},
                                                                 {"Walled Garden", "walled-garden"},
                                                                 {"Windmill", "windmill"}};
    Json map;
    int n = 0;
    for (const auto& [tile, terrain] : tiles) {
        map[terrain].push_back(nth_hex(n));
        save.put(tile, nth_hex(n++));
    }
    save.put("River bend", "a1");
    EXPECT_EQ(imported().at("map"), map);
    expect_to_do({"tiles in j1 are set as fordable"});
}

TEST_F(VassalImport, TurnsFieldWorksWithTheirTile) {
    save.put("Fieldworks 3", "a5").put("Hill - Fieldworks4", "b5", {saved_turn(1)});
    save.put("Town - Fieldworks2", "c5", {saved_turn(5)});
    const Json tree = imported();
    EXPECT_EQ(tree.at("works"),
              Json::parse(R"({"a5": ["e", "se", "sw"], "b5": ["se", "sw", "w", "nw"], "c5": ["e", "ne"]})"));
    EXPECT_EQ(tree.at("map"), Json::parse(R"({"hill": ["b5"], "town": ["c5"]})"));
}

TEST_F(VassalImport, WritesATerrainForEachSettingOfWater) {
    const auto water = [&](const char* hex, const char* moves, const char* into, const char* breaks = "false") {
        std::vector traits{saved_property("moveRule", moves), saved_property("breaksCav", breaks)};
        for (const char* name : {"INFinCC", "CAVin", "ARTinCC"}) traits.push_back(saved_property(name, into));
        for (const char* name : {"INFout", "CAVout", "ARTout"}) traits.push_back(saved_property(name, "-1"));
        save.put("River straight", hex, traits);
    };
    water("a5", "stop", "-1");
    water("b5", "noEffect", "0");
    water("c5", "noEffect", "0");
    water("d5", "stopNotINF", "-1", "true");
    save.notes = {"The brook is impassable."};
    const Json tree = imported();
    EXPECT_EQ(
        tree.at("map"),
        Json::parse(R"({"fordable-river": ["a5"], "fordable-river-2": ["b5", "c5"], "fordable-river-3": ["d5"]})"));
    EXPECT_EQ(tree.at("terrain"), Json::parse(R"({
        "fordable-river-2": {"like": "fordable-river", "label": "Fordable river",
                             "stops": false, "into": [0, 0, 0], "fire-into": [0, 0, 0]},
        "fordable-river-3": {"like": "fordable-river", "label": "Fordable river",
                             "stops": ["cavalry", "artillery"], "breaks-charge": true}})"));
    expect_to_do({"But the notes call something impassable"});
}

TEST_F(VassalImport, PutsLabelsOnWhatTheyNameAndOutlinesInComments) {
    save.put("Town", "c5").put("Label", "Main Map;250;490", {saved_label("<html>Mill<br>Brook")});
    save.put("Lake", "j5", {saved_label("The Mere")}).put("Highlight blue", "c5").put("Highlight blue", "a5");
    const Json tree = imported();
    EXPECT_EQ(tree.at("places"), Json({{"c5", "Mill Brook"}, {"j5", "The Mere"}}));
    EXPECT_FALSE(tree.contains("goals"));
    EXPECT_THAT(result.toml, testing::HasSubstr("\n# OUTLINED: blue: a5 and c5\n"));
}

TEST_F(VassalImport, GivesNationalCountersOnlyToThoseWhoHaveTheTroops) {
    save.settings["setupIW"] = "3";
    EXPECT_FALSE(imported().at("army").at("russian").contains("guerrillas"));
    save.unit("Prussian Line Infantry", "a1", 4).unit("Spanish Line Infantry", "b1", 4);
    const Json army = imported().at("army");
    EXPECT_EQ(army.at("russian").at("iron-will"), 3);
    EXPECT_EQ(army.at("russian").at("guerrillas"), 0);
    EXPECT_FALSE(army.at("french").contains("iron-will"));
    save.settings["setupGAC"] = "Disabled";
    EXPECT_FALSE(imported().at("army").at("russian").contains("guerrillas"));
}

TEST_F(VassalImport, ReadsEachSettingOfMotherRussia) {
    const auto roll = [&](const char* setting) {
        save.settings["setupMR"] = setting;
        return imported().value("mother-russia", Json());
    };
    EXPECT_EQ(roll("Pre-Battle Roll in full effect"), Json({{"side", "russian"}, {"raises", "russian-cossack"}}));
    EXPECT_EQ(roll("Saber rolls have no effect").size(), 3);
    EXPECT_EQ(roll("Saber and cavalry rolls have no effect"), Json({{"side", "russian"}, {"field-works", false}}));
    EXPECT_EQ(roll("Twice over"), nullptr);
    expect_to_do({"\"Twice over\", was not understood"});
}

TEST_F(VassalImport, CountsBannersOnTheTrack) {
    save.settings.erase("gVBtarget");
    const std::string unnamed_pictures = "emb2;Activate;128;A;;128;;;128;;;;1;false;0;0;a.png,b.png;,;true;;;;false";
    for (const char* picture : {"2", "3", "1"})
        save.put("French VB Slot", "Main Map;206;802", {{unnamed_pictures, picture}});
    save.put("Allies VB Slot", "Main Map;206;65", {{unnamed_pictures, "2"}}).put("Russian VP", "Main Map;206;65");
    const Json army = imported().at("army");
    EXPECT_EQ(army.at("french").at("banners"), 2);
    EXPECT_EQ(army.at("russian").at("banners"), 1);
    expect_to_do({"Russian side has 1 banner already"});
}

TEST_F(VassalImport, SaysWhereTheNotesDisagreeOrFillAGap) {
    save.notes = {"Russian Army",     "• Commander: Orlov", "• 6 Command Cards",   "• Move First", "",
                  "French Army",      "• 5 Command Cards",  "• 3 Tactician Cards", "Victory",      "",
                  "3 Victory Banners"};
    Json tree = imported();
    EXPECT_EQ(tree.at("army").at("russian").at("commander"), "Orlov");
    EXPECT_EQ(tree.at("army").at("russian").at("cards"), 4);
    expect_to_do({"Russian hand at 4, but its notes say 6", "French banners to win at 2, but its notes say 3",
                  "Russian banners", "its notes have the Russian", "Tactician"});
    save.settings.clear();
    tree = imported();
    EXPECT_EQ(tree.at("first-player"), "russian");
    EXPECT_EQ(tree.at("army").at("russian").at("cards"), 6);
    EXPECT_THAT(result.to_do, testing::Contains(testing::HasSubstr("The 6 is taken from its notes")));
    save.notes.clear();
    imported();
    expect_to_do({"Set the first player", "Set the French hand", "Set the Russian hand", "Set the French banners",
                  "Set the Russian banners"});
}

TEST_F(VassalImport, NamesWhatItLeavesOut) {
    save.put("Grey Star", "a1", {saved_label("Wagons")}).unit("Danish Line Infantry", "b1", 4);
    save.put("Lake", "c1").unit("Russian Line Infantry", "c1", 3);
    save.put("Marsh", "d1").unit("Russian Foot Artillery", "d1", 3);
    save.unit("Russian Line Infantry", "f7", 3).unit("Russian Light Infantry", "f3", 3);
    save.unit("Russian Line Infantry", "Main Map;206;802", 1)
        .put("Russian Line Infantry", "e1", {saved_label("Marines")});
    save.put("Hill", "g1").put("Forest", "g1");
    save.settings["gStarted"] = "true";
    EXPECT_EQ(imported().at("army").at("russian").at("units").size(), 3);
    expect_to_do({R"("Grey Star", labelled "Wagons", in a1 was not understood)", "\"Danish Line Infantry\" in b1",
                  "in c1 is left out: that hex is impassable", "in d1 is left out: artillery",
                  "the other army has a piece", "another unit is there", "beside the battlefield is left out",
                  "\"Marines\" on the troops in e1", "blocks in e1", "two tiles in g1", "under way"});
    EXPECT_THAT(result.toml, testing::HasSubstr("\n# TO DO: There are two tiles in g1."));
}

TEST_F(VassalImport, TheNotesStayCommentsWhateverTheyHold) {
    save.notes = {"Plain | words", "", "one\ntitle = \"two\"\r\x7F\xFF three", std::string(900, '.'),
                  std::string(60'000, 'x')};
    EXPECT_EQ(imported().at("title"), "Mill Brook");
    EXPECT_THAT(result.toml, testing::HasSubstr("\n# > Plain | words\n# >\n# > one title = \"two\"   three\n"));
    expect_to_do({"cut short"});
}

TEST_F(VassalImport, ATraitMayHoldAWholePiece) {
    save.unit("French Line Infantry", "a9", 2,
              {{"replace;Swap;+/null/mark;Side\tpiece;;;;Castle/Allies\tnull;0;0", ""}});
    const Json tree = imported();
    EXPECT_EQ(tree.at("army").at("french").at("units").at("a9").at("blocks"), 2);
    expect_to_do({});
}

TEST_F(VassalImport, RefusesWhatIsNoSave) {
    const std::string file = save.file();
    expect_refused("", "not a zip archive");
    expect_refused("title = \"Mine\"", "not a zip archive");
    expect_refused(zip_of("buildFile.xml", "<module/>"), "holds no saved game");
    expect_refused(zip_of("savedGame", "VOBS...."), "VASSAL 3.7");
    expect_refused(zip_of("savedGame", "!VCSKa7zz"), "damaged");
    expect_refused(zip_of("savedGame", save.commands().substr(0, 300)), "cut short");
    expect_refused(file.substr(0, file.size() / 2), "cut short");
    std::string spoilt = file;
    spoilt[file.size() / 2] ^= 1;
    expect_refused(spoilt, "damaged");
}

TEST_F(VassalImport, RefusesOtherModulesAndLargerBoards) {
    expect_refused(VassalSave().put("Roman Legion", "a1").file(), "not one of the Commands & Colors: Napoleonics");
    expect_refused(VassalSave().unit("French Line Infantry", "a1", 4).file(), "no known unit of the Allied side");
    VassalSave epic = save;
    epic.settings["isEpic"] = "true";
    expect_refused(epic.file(), "an Epic board");
    VassalSave grand = save;
    grand.board = "Grand";
    expect_refused(grand.file(), "the board \"Grand\"");
    for (const char* at : {"Main Map;1300;133", "Main Map;1400;133", "Main Map;75;886"}) save.put("Hill", at);
    expect_refused(save.file(), "larger boards");
}

TEST_F(VassalImport, RefusesWhatIsPastItsLimits) {
    std::string bomb = zip_of("savedGame", std::string(vassal::max_unpacked_bytes + 1, '0'));
    expect_refused(bomb, "more than the limit of 64 MiB");
    // The top byte of the size that it claims, in the entry's own heading and in the directory.
    bomb[25] = bomb[bomb.rfind("PK\x01\x02") + 27] = 0;
    expect_refused(bomb, "damaged");

    VassalSave crowded = save;
    for (int n = 36; n < 108; ++n) crowded.put("French Leader", nth_hex(n));
    expect_refused(crowded.file(), "72 leaders");
    while (save.pieces.size() <= vassal::max_saved_pieces) save.put("Hill", "a1");
    expect_refused(zip_of("savedGame", save.commands()), "limit of 5000 pieces");
}

}  // namespace
}  // namespace vedette::test
