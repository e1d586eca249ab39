// Scenario files as people really type and save them.
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "formats/helpers.hpp"
#include "formats/read/toml_text.hpp"
#include "support/reading.hpp"

namespace vedette::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

TEST(ScenarioText, AByteOrderMarkAndCrlfChangeNothing) {
    const TempFolder folder;
    const std::string clean =
        "extends = 'berezina'\n\ndescription = '''\nBérézina\n1812'''\n[army.french]\ncards = 4\n";
    const Json expected = resolved(folder.write("clean.toml", clean));
    EXPECT_EQ(expected.at("description"), "Bérézina\n1812");
    EXPECT_EQ(resolved(folder.write("notepad.toml", "\xEF\xBB\xBF" + boost::replace_all_copy(clean, "\n", "\r\n"))),
              expected);
}

TEST(ScenarioText, LetterCaseAndSpacesInNamesChangeNothing) {
    const TempFolder folder;
    const auto board = [&](const std::string& text) {
        return parsed(open_scenario(folder.write("a.toml", text))->preview(Viewer::spectator));
    };
    const std::string clean =
        "extends = 'berezina'\nremove = ['army.french.units.f5']\n[map]\nmarsh = ['a9']\n"
        "[army.french.units]\nb9 = 'french-old-guard'\n";
    EXPECT_NE(board(clean), board("extends = 'berezina'"));
    EXPECT_EQ(board(boost::to_upper_copy(clean)), board(clean));
    EXPECT_EQ(board(boost::replace_all_copy(clean, "french-old-guard", " French Old  Guard")), board(clean));
}

TEST(ScenarioText, AnotherEncodingGetsTheCure) {
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char letter : std::string("extends = 'berezina'\n")) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    for (const std::string& text : {little, big, little.substr(2), big.substr(2)}) {
        EXPECT_THAT(faults_of(text), StartsWith("mine.toml:1: this file is not in UTF-8; save it again"));
    }
    expect_faults({{"# A comment long enough to fill a buffer or two of the parser's.\ntitle = 'B\xE9r\xE9zina'",
                    "3: this file is not in UTF-8"}});
}

TEST(ScenarioText, CurlyQuotesGetTheCureButMayStandInText) {
    EXPECT_THAT(faults_of("extends = “berezina”"), HasSubstr("retype them as straight ones"));
    EXPECT_EQ(faults_of("extends = \"berezina\"\ntitle = \"Ney’s “bravest” day\""), "");
}

TEST(ScenarioText, AFaultIsLaidAtTheAuthorsOwnLine) {
    using testing::HasSubstr;
    const std::string base = "extends = 'berezina-standard'\n";
    EXPECT_THAT(faults_of(base + "map.hill = ['g5']"), HasSubstr("mine.toml:2: map.hill: g5 is listed under river"));
    EXPECT_THAT(faults_of(base + "map.windmill = ['d4']"), HasSubstr("mine.toml:2: map.windmill: d4 is listed under"));
    EXPECT_THAT(faults_of(base + "[army.french.units]\narmy.french.cards = 4"), HasSubstr("above the first [heading]"));
    EXPECT_THAT(faults_of("extends = ''"), HasSubstr("mine.toml:1: extends: this must name a file"));
    EXPECT_THAT(faults_of("extend = 'berezina'"), HasSubstr("did you mean extends?"));
    EXPECT_THAT(faults_of("extends = 'table-base'\ntitle = 'T'\nsides = ['a', 'b']"),
                testing::Not(HasSubstr("table-base.toml")));
}

TEST(ScenarioText, TypingSlipsGetTheirLineAndCure) {
    expect_faults({
        {"title = My battle", "2: text and hexes need quotes"},
        {"first-player = french", "2: text and hexes need quotes"},
        {"[map]\nmarsh = [a1, b2]", "3: text and hexes need quotes"},
        {"title = \"Open", "2: the closing quote is missing"},
        {R"(title = "18" guns")", "2: something is left over"},
        {R"(title = "C:\games")", "2: a backslash in quotes must be doubled"},
        {"[map]\nmarsh = ['a1' 'b2']", "3: a list needs a comma"},
        {"[map]\n[map]", "3: this heading stands earlier"},
        {"title = 'a'\ntitle = 'b'", "3: this name is given twice"},
        {"Title = 'a'\ntitle = 'b'", "3: \"title\" is given twice; letter case does not count"},
        {"unit-types.jäger.label = 'x'", "2: write name = value"},
        {"Кутузов = 1", "2: a line must be name = value"},
        {"[army.french.units]\narmy.french.cards = 4", "3: army.french.units.army: there is no hex"},
        {"army.french.units.c8.blocks = 2", "2: army.french.units.c8: give its type again"},
        {"title: 'a'", "2: write name = value"},
        {"title =", "2: there is nothing after the ="},
        {"[map", "2: a heading is a name in square brackets"},
        {"```", "2: a line must be name = value"},
        {"# One\r# Two", "2: this file has old Mac line ends"},
        {"[[[unit]]", "2: a name or a heading is mistyped"},
        {"title\u00A0= 'a'", "2: this line has a no-break space"},
        {"[map]\nmarsh = ['a1',\n'b2'", "4: a list needs a comma"},
        {"map.marsh = ['a1']\nmap.marsh = [\n'b2']", "3: this name is given twice"},
        {"title = 'a'\ntitle.short = 'b'", "3: this name is given twice"},
        {"army.french = { cards = 4 banners = 5 }", "2: a table in { } keeps to one line"},
        {"army.french = { cards = 4, }", "2: a table in { } keeps to one line"},
        {R"(army.french = { cards = 4", edge = "top" })", "2: a quote is astray"},
        {R"(army.french = { edge = ""top" })", "2: a quote is astray"},
        {R"(army.french = { edge = "top" cards = 4 })", "2: a table in { } keeps to one line"},
        {"army.french.banners = 3;", "2: Error while parsing decimal integer: expected digit, saw ';'"},
        {"army.french = { edge = top }", "2: text and hexes need quotes"},
        {"title = 'Bérézina [1812] = été' x", "2: something is left over"},
        {"description = \"\"\"\nA [long] \"day\" # one\"\"\"\"\ntitle = Ney", "4: text and hexes need quotes"},
        {"description = \"\"\"\nOpen", "3: the closing quote is missing"},
        {"[map] forest = 'a1'", "2: something is left over"},
        {"\"\"\"\nA day\"\"\"", "2: a line must be name = value"},
        {"subtitle = 1812-11-27", "2: a date or a time means nothing here"},
        {"bot-turn-limit = inf", "2: bot-turn-limit: this must be a whole number"},
    });
}

TEST(ScenarioText, SlipsThatKeepToTheirLinesComeInOneRun) {
    EXPECT_THAT(faults_of("extends = berezina\n[army.french]\nmap = 1\ntitle = \"Open\n\n[map]\nmarsh = [a1]\n"
                          "hill = [\n'a2' 'a3',\n]\n"),
                testing::MatchesRegex("mine.toml:1: text and hexes need quotes[^\n]*\n"
                                      "mine.toml:4: the closing quote is missing[^\n]*\n"
                                      "mine.toml:7: text and hexes need quotes[^\n]*\n"
                                      "mine.toml:9: a list needs a comma[^\n]*"));
}

TEST(ScenarioText, PastALimitAFileIsRefused) {
    const std::string long_key = repeated("a.", max_toml_dots - 1) + "a";
    expect_faults({
        {repeated("a.", 200'000) + "a = 1", "2: this line is over the limit of 500 full stops"},
        {long_key + " = 1", "2: tables nest deeper than 16"},
        {"a = " + std::string(50'000, '['), "2: "},
        {"#" + std::string(max_toml_line, 'a'), "2: this line is over the limit of 65536 bytes"},
        {"a = [\n" + repeated(repeated("1,", 1000) + "\n", 151) + "]",
         "152: this file is over the limit of 150000 values"},
        {repeated(long_key + " = [\n{", 120) + repeated("}]", 120), ""},
        {std::string(max_toml_key + 1, 'a') + " = 1", "2: this name is over the limit of 100 bytes"},
        {std::string(max_toml_bytes, '#'), " is over the limit of 1048576 bytes"},
    });
}

TEST(ScenarioText, ALongDescriptionSurvivesExport) {
    const TempFolder folder;
    const std::string text = "extends = 'berezina'\ndescription = \"\"\"" +
                             repeated("The army came down to the river. \\\n", 200) + R"(""")";
    const std::string original = folder.write("long.toml", text);
    EXPECT_EQ(resolved(folder.write("copy.toml", export_scenario(original))), resolved(original));
}

}  // namespace
}  // namespace vedette::test
