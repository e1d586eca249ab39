// What all rulesets' files share: extends, remove, options, and how faults are told.
#include "formats/helpers.hpp"

namespace vedette::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using testing::ThrowsMessage;

TEST(Extends, MergesTablesReplacesListsAndRemovesByName) {
    const TempFolder folder;
    const Json base = resolved("berezina");
    const Json variant = resolved(folder.write("mine.toml", R"(
        extends = "berezina"
        remove = ["army.french.units.f5", "places"]
        places.a1 = "Start"
        map.forest = ["a9"]
        army.french.cards = 4)"));
    Json expected = base;
    expected["army"]["french"]["units"].erase("f5");
    expected["places"] = {{"a1", "Start"}};
    expected["map"]["forest"] = Json::array({"a9"});
    expected["army"]["french"]["cards"] = 4;
    EXPECT_EQ(Json::diff(expected, variant), Json::array());
}

TEST(Extends, APathIsRelativeToItsFileAndAFaultNamesTheFileThatHasIt) {
    const TempFolder folder;
    std::filesystem::create_directory(folder / "sub");
    folder.write("sub/base.toml", "extends = 'berezina'\n\narmy.french.cards = 0");
    folder.write("sub/middle.toml", "extends = 'base.toml'");
    folder.write("top.toml", "extends = 'sub/middle.toml'");
    EXPECT_THAT(faults_in(folder, "top.toml"), StartsWith("sub/base.toml:3: army.french.cards: "));
    folder.write("top.toml", "extends = 'sub/middle.toml'\narmy.french.cards = 3");
    EXPECT_EQ(faults_in(folder, "top.toml"), "");
}

TEST(Extends, ALoopIsReportedAsACycle) {
    const TempFolder folder;
    folder.write("a.toml", "extends = 'b.toml'");
    folder.write("b.toml", "\nextends = './a.toml'");
    EXPECT_EQ(faults_in(folder, "a.toml"), "b.toml:2: extends: these files make a cycle: a.toml -> b.toml -> ./a.toml");
    EXPECT_THAT(faults_of("extends = 'mine.toml'"), HasSubstr("cycle"));
}

TEST(Extends, AChainHasALimit) {
    const TempFolder folder;
    folder.write("0", "extends = 'hex-skirmish'");
    for (int i = 1; i <= 15; ++i) folder.write(std::to_string(i), "extends = '" + std::to_string(i - 1) + "'");
    EXPECT_EQ(faults_in(folder, "14"), "");
    EXPECT_THAT(faults_in(folder, "15"), HasSubstr("more than 16 files"));
}

TEST(Extends, TheLimitOnValuesIsForTheWholeChain) {
    const TempFolder folder;
    std::string list = "list = [";
    for (int i = 0; i < 80'000; ++i) list += "1,\n";
    folder.write("a.toml", list + "]");
    folder.write("b.toml", "extends = 'a.toml'\n" + list + "]");
    EXPECT_EQ(faults_in(folder, "b.toml"),
              "b.toml:1: extends: with all that it extends, this file is over the limit of 150000 values");
}

TEST(Extends, AWrongOrMissingBaseGetsAHint) {
    EXPECT_THAT(faults_of("extends = 'beresina'"), HasSubstr("did you mean \"berezina\"?"));
    EXPECT_THAT(faults_of("extends = 'hex-bse'"), HasSubstr("did you mean \"hex-base\"?"));
    EXPECT_THAT(faults_of("extends = 3"), StartsWith("mine.toml:1: extends: this must be"));
    EXPECT_THAT(faults_of("title = 'Mine'"), HasSubstr("extends = \"hex-base\""));
    EXPECT_THAT(faults_of("title = 'Mine'\nruleset = 'hex'\nsides = ['a', 'b']"),
                testing::AllOf(HasSubstr("extends = \"hex-base\""), testing::Not(HasSubstr("\n"))));
}

TEST(Faults, AllComeInOneRunInTheOrderOfTheirLines) {
    EXPECT_EQ(faults_of("extends = 'hex-skirmish'\n"
                        "titel = 'Mine'\n"
                        "army.french.cards = '5'\n"
                        "map.hill = ['a1',\n'z9']\n"),
              "mine.toml:2: titel: unknown key; did you mean \"title\"?\n"
              "mine.toml:3: army.french.cards: this must be a whole number from 1 to 12, without quotes\n"
              "mine.toml:5: map.hill: there is no hex \"z9\"; they run from a1 to m9, and rows 2, 4, 6 and 8 end at l");
}

TEST(Faults, InRemoveOrInAKeyDoNotHideTheRest) {
    EXPECT_THAT(faults_of("extends = 'hex-skirmish'\nremove = ['plases',\n'army.frensh']\nsubtitle = 1812-11-27\n"
                          "Title = 'a'\ntitle = 'b'\n\"a\\nb\" = 1\n"),
                testing::MatchesRegex("mine.toml:2: remove: [^\n]*\nmine.toml:3: remove: [^\n]*\"french\"[?]\n"
                                      "mine.toml:4: a date [^\n]*\nmine.toml:6: [^\n]* given twice[^\n]*\n"
                                      "mine.toml:7: a b: unknown key[^\n]*"));
}

TEST(Faults, ASideMayBeNamedLikeAListsItem) {
    EXPECT_THAT(faults_of("extends = 'hex-skirmish'\nsides = ['1', '2']\narmy = []"),
                HasSubstr("army: this must be a table"));
}

TEST(Faults, StopAtAHundred) {
    std::string text = "extends = 'hex-skirmish'\n";
    for (int i = 0; i < 500; ++i) text += "key" + std::to_string(i) + " = 1\n";
    EXPECT_EQ(std::ranges::count(faults_of(text), '\n'), 99);
}

TEST(Faults, OfTheCommonPart) {
    expect_faults({
        {"format = 2", "2: this file was written for a newer version"},
        {"format = 0", "2: format: this must be"},
        {"title = 1812", "2: title: this must be some text in quotes"},
        {"ruleset = 'hax'", R"(2: ruleset: there is no ruleset "hax"; did you mean "hex"?)"},
        {"sides = ['french']", "2: sides: give the names of the two sides"},
        {"bot-turn-limit = 0", "2: bot-turn-limit: this must be a whole number from 1 to 10000"},
        {"places = 3", "2: places: this must be a table"},
        {"remove = ['army.french.unit.f5']",
         R"(2: remove: there is no "unit" in "army.french.unit.f5" to remove; did)"},
        {"remove = ['map.forest.f2']", R"(2: remove: there is no "f2" in "map.forest.f2" to remove; to shorten)"},
        {"remove = [3]", "2: remove: give a list of dotted names"},
        {"[options.x]\nvalues = []", "3: options.x.values: an option needs a list of 1 to 16 values"},
        {"[options.x]\nvalues = ['on']\ndefault = 'in'", "4: options.x.default: there is no value \"in\""},
        {"[options.x]\nvalues = ['on']\nwhen.off.title = 'a'", "4: options.x.when.off: there is no value \"off\""},
        {"[options.x]\nvalues = ['on', 'off']\nwhen.off.army.french.cards = 0", "4: army.french.cards: this must"},
    });
    EXPECT_THAT(faults_of("extends = 'berezina'\nsides = ['a', 'Umpire']"), HasSubstr("cannot be called \"umpire\""));
    EXPECT_THAT(faults_of("extends = 'berezina'\nsides = ['a', 'A']"), HasSubstr("need different names"));
}

TEST(Options, AmendTheScenarioInTheOrderOfTheirNames) {
    const TempFolder folder;
    const std::string path = folder.write("mine.toml", R"(
        extends = "hex-skirmish"
        [options.b]
        values = ["off", "on"]
        when.on = { remove = ["objectives"], army.french.cards = 3 }
        [options.a]
        values = ["few", "many"]
        default = "many"
        when.many.army.french.cards = 9)");
    const Json::json_pointer cards("/army/french/cards");
    EXPECT_EQ(resolved(path).at(cards), 9);
    EXPECT_EQ(resolved(path, {{"A", "Few"}}).at(cards), 5);
    EXPECT_EQ(resolved(path, {{"b", "on"}}).at(cards), 3);
    EXPECT_TRUE(resolved(path).contains("objectives"));
    EXPECT_FALSE(resolved(path, {{"b", "on"}}).contains("objectives"));
    EXPECT_THAT([&] { open_scenario(path, {{"c", "on"}}); }, ThrowsMessage<BadName>(HasSubstr("use a or b")));
    EXPECT_THAT([&] { open_scenario(path, {{"a", "on"}}); }, ThrowsMessage<BadName>(HasSubstr("use few or many")));
}

TEST(BuiltIns, AreSoundUnderEveryOption) {
    EXPECT_THAT(built_in_scenarios(),
                testing::IsSupersetOf({"berezina", "berezina-standard", "hex-skirmish", "friedland-1", "friedland-2",
                                       "friedland-3", "friedland-4", "friedland-5"}));
    for (const std::string& id : built_in_scenarios()) EXPECT_NO_THROW(check_scenario(id)) << id;
}

}  // namespace
}  // namespace vedette::test
