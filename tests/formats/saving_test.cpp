// A whole scenario of each ruleset, as other editors and other hands would save it.
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <set>

#include "core/words.hpp"
#include "formats/helpers.hpp"
#include "formats/paths.hpp"
#include "formats/read/toml_text.hpp"
#include "support/reading.hpp"

namespace vedette::test {
namespace {

using boost::replace_all_copy;
using testing::HasSubstr;

class EachRuleset : public testing::TestWithParam<const char*> {
protected:
    [[nodiscard]] static Json tree() {
        Json tree = resolved(GetParam());
        tree["title"] = "Bérézina";
        return tree;
    }

    [[nodiscard]] std::shared_ptr<const Scenario> opened(const std::string& text) const {
        return open_scenario(folder.write("mine.toml", text));
    }

    const TempFolder folder;
};

INSTANTIATE_TEST_SUITE_P(Saved, EachRuleset, testing::Values("berezina", "friedland-3", "sokolnitz"));

TEST_P(EachRuleset, MarksLineEndsTabsAndBlankLinesChangeNothing) {
    const std::string clean = to_toml(tree());
    const std::string windows = replace_all_copy(clean, "\n", "\r\n");
    for (const std::string& text :
         {clean, windows, "\xEF\xBB\xBF" + windows, replace_all_copy(clean, " = ", "\t=\t"),
          replace_all_copy(clean, "\n", " \t\n\r\n\t"), clean.substr(0, clean.find_last_not_of('\n') + 1)}) {
        EXPECT_EQ(Json::diff(tree(), opened(text)->tree()), Json::array());
    }
}

TEST_P(EachRuleset, InCapitalsItIsTheSameBattle) {
    const auto play = [&](const std::string& text) {
        const auto game = opened(text)->start(Key::from_seed(1), Players::people);
        for (int i = 0; i < 40 && game->to_act(); ++i) game->act(*game->to_act(), game->suggest("random"));
        return game->state().text();
    };
    const std::string clean = to_toml(tree());
    std::string capitals = boost::to_upper_copy(clean);
    // TOML itself has these in lower case only.
    for (const std::string word : {"= true", "= false", "\\n"})
        boost::replace_all(capitals, boost::to_upper_copy(word), word);
    EXPECT_EQ(play(capitals), play(clean));
}

TEST_P(EachRuleset, WhatIsNotTomlIsRefusedWithItsCause) {
    const std::string clean = to_toml(tree());
    const std::u16string wide = u"\uFEFF" + boost::locale::conv::utf_to_utf<char16_t>(clean);
    const std::string utf16(reinterpret_cast<const char*>(wide.data()), 2 * wide.size());
    EXPECT_THAT(faults_of(utf16), HasSubstr(":1: this file is not in UTF-8"));
    EXPECT_THAT(faults_of(replace_all_copy(clean, "é", "\xE9")), HasSubstr("this file is not in UTF-8"));
    EXPECT_THAT(faults_of(replace_all_copy(clean, "\"Bérézina\"", "“Bérézina”")), HasSubstr("curly quotes"));
    EXPECT_THAT(faults_of(replace_all_copy(clean, "\n", "\r")), HasSubstr("old Mac line ends"));
}

TEST_P(EachRuleset, NoKeyIsIgnored) {
    Json sound = tree();
    sound.erase("options");
    std::set<std::string> tried;
    for (const KeyPath& path : paths_in(sound)) {
        const Json& value = sound[pointer_to(path)];
        // Of many tables with the same keys, one is enough.
        std::string kind = path.front() + std::to_string(path.size());
        if (!value.is_object()) continue;
        for (const auto& entry : value.items()) kind += " " + entry.key();
        if (!tried.insert(kind).second) continue;
        Json spoiled = sound;
        spoiled[pointer_to(path)]["stray"] = {{"astray", 1}};
        const Json save{{"scenario", spoiled}, {"scenario_id", "mine"}, {"options", Json::object()}};
        EXPECT_THAT([&] { saved_scenario(save); }, testing::ThrowsMessage<BadFile>(HasSubstr("stray")))
            << pointer_to(path).to_string();
    }
    EXPECT_GT(tried.size(), 30U);
}

TEST(Accents, NamesMatchInAnyCaseInAnyAlphabet) {
    const TempFolder folder;
    for (const char* id : {"hex-skirmish", "friedland-1", "sokolnitz"}) {
        const Json base = resolved(id);
        const std::string side = base.at("sides").at(0);
        std::string text = replace_all_copy(to_toml(base), "\"" + side + "\"", "\"ÖSTERREICH\"");
        boost::replace_all(text, "." + side + "]", ".\"österreich\"]");
        boost::replace_all(text, "." + side + ".", ".\"österreich\".");
        folder.write("base.toml", text);
        const auto scenario = open_scenario(folder.write("mine.toml", R"(
            extends = "base.toml"
            army."Österreich".title = "Austrians"
            options."Été" = { values = ["non", "Да"], when."дА".subtitle = "Summer" })"),
                                            {{"éTÉ", "ДА"}});
        EXPECT_EQ(scenario->info().side_named("ÖsterReich"), Side::first) << id;
        EXPECT_EQ(scenario->tree().at("army").at("österreich").at("title"), "Austrians");
        EXPECT_EQ(scenario->info().subtitle, "Summer");
    }
}

TEST(Accents, ANameMayHaveSpacesButNotStandTwice) {
    const Json tree = resolved(TempFolder().write("mine.toml", R"(
        extends = "hex-skirmish"
        terrain."Étang".look = "marsh"
        map."étang" = "a5"
        [unit-types."Garde à Pied"]
        label = "Guard"
        code = "G"
        arm = "infantry"
        blocks = 4
        move = 1
        [army.french.units]
        a5 = "GARDE À PIED")"));
    EXPECT_EQ(tree.at("map").size(), resolved("hex-skirmish").at("map").size() + 1);
    expect_faults({{"terrain.'étang'.look = 'marsh'\nterrain.'Étang'.look = 'marsh'", "2: \"Étang\" is given twice"}});
}

}  // namespace
}  // namespace vedette::test
