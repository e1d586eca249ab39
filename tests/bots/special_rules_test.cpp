// The guide's three special rules, each against the same battle with a rule that only keeps count.
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

#include "formats/files.hpp"
#include "game/catalogue.hpp"
#include "support/loading.hpp"

namespace vedette::test {
namespace {

std::string guides_file(const std::string& name) {
    const std::string guide = read_file(VEDETTE_SOURCE_DIR "/docs/writing-a-battle.md", SIZE_MAX);
    const std::size_t start = guide.find('\n', guide.find("file=" + name)) + 1;
    return guide.substr(start, guide.find("```", start) - start);
}

/// The games, out of so many, in which the rule came into play.
int games_citing(const std::string& text, std::string_view rule, Side veteran, int games) {
    const auto scenario = open_text(text);
    PerSide<std::string> bots{{"recruit", "recruit"}};
    bots[veteran] = "veteran";
    int count = 0;
    for (int seed = 1; seed <= games; ++seed) {
        const auto played = scenario->chronicle(seed, bots, 0.05, [] { return false; });
        count += played.value().chronicle.rules.contains(rule) ? 1 : 0;
    }
    return count;
}

std::string worthless(const std::string& text, const std::string& reward) {
    return boost::replace_first_copy(text, reward, "do = { add = 'tally' }") + "[counters.tally]\n";
}

TEST(GuidesSpecialRules, EachTakesTenLinesOrFewer) {
    for (const char* name : {"hills.toml", "raid.toml", "magazine.toml"})
        EXPECT_LE(std::ranges::count(guides_file(name), '\n'), 10) << name;
}

TEST(GuidesSpecialRules, TheVeteranGoesForTheHill) {
    const std::string watched =
        "extends = 'hex-skirmish'\ncounters.tally = {}\n[triggers.seen]\ntext = 'Seen.'\nfor = 'french'\n"
        "when = 'turn-starts'\nif = { held = ['c4', 'd4'] }\ndo = { add = 'tally' }";
    EXPECT_GE(games_citing(guides_file("hills.toml"), "goal.far-hill", Side::first, 10),
              games_citing(watched, "trigger.seen", Side::first, 10) + 4);
}

TEST(GuidesSpecialRules, TheVeteranRidesForTheConvoy) {
    const std::string text = guides_file("raid.toml");
    EXPECT_GE(games_citing(text, "trigger.raid", Side::second, 8),
              games_citing(worthless(text, "do = { score = 6 }"), "trigger.raid", Side::second, 8) + 3);
}

TEST(GuidesSpecialRules, TheVeteranMarchesOnTheMagazine) {
    const std::string text = guides_file("magazine.toml");
    EXPECT_GE(games_citing(text, "trigger.magazine", Side::second, 4),
              games_citing(worthless(text, "do = { score = 2 }"), "trigger.magazine", Side::second, 4) + 2);
}

}  // namespace
}  // namespace vedette::test
