// What `check` says of goals, triggers, cards, nations and libraries.
#include <fmt/format.h>

#include "formats/helpers.hpp"
#include "formats/manual.hpp"
#include "formats/read/document.hpp"
#include "support/loading.hpp"

namespace vedette::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Its own keys begin on line 4.
std::string a_trigger(const std::string& lines, const std::string& id = "t") {
    return "[triggers." + id + "]\ntext = 'T.'\n" + lines + "\n";
}

std::string a_goal(const std::string& lines) {
    return "[goals.g]\ntext = 'G.'\n" + lines + "\n";
}

std::vector<std::string> warnings_about(const std::string& lines, const std::string& base = "berezina-standard") {
    const TempFolder folder;
    std::vector<std::string> warnings =
        texts_of(check_scenario(folder.write("mine.toml", "extends = '" + base + "'\n" + lines)));
    for (std::string& warning : warnings) boost::erase_all(warning, folder / "");
    return warnings;
}

TEST(SpecialRuleFaults, ARuleThatNamesNothingIsReportedWithItsLine) {
    const std::string scores = "\nfor = 'french'\ndo = { score = 1 }";
    expect_faults({
        {a_trigger("when = { lost = 'russian cavalery' }" + scores),
         R"(4: triggers.t.when.lost: there is no piece or kind of piece "cavalery"; did you mean "cavalry"?)"},
        {a_trigger("when = { lost = 'french cossack' }" + scores),
         R"(4: triggers.t.when.lost: no piece of this battle is "french cossack")"},
        {a_trigger("when = { lost = [] }" + scores), "4: triggers.t.when.lost: this names no piece"},
        {a_trigger("when = { units = 'own', in = 'z9' }" + scores), R"(4: triggers.t.when.in: there is no hex "z9")"},
        {a_trigger("when = { played = 'scoot' }" + scores),
         R"(4: triggers.t.when.played: there is no card "scoot"; did you mean "scout"?)"},
        {a_trigger("when = { counter = 'hours' }" + scores),
         R"(4: triggers.t.when.counter: there is no counter "hours")"},
        {a_trigger("when = 'dawn'" + scores), R"(4: triggers.t.when: there is no moment "dawn")"},
        {a_trigger("when = 'turn-ends'\ndo = { arrive = 'french infantry', at = 'a9' }"),
         "5: triggers.t.do.arrive: none of these starts off the map"},
        {a_trigger("when = 'turn-ends'\ndo = { weaken = 'ney' }"),
         "5: triggers.t.do.weaken: only destroy can befall a leader"},
        {a_goal("each = { lost = 'guns' }"),
         R"(4: goals.g.each.lost: there is no piece or kind of piece "guns"; use a)"},
        {a_goal("each = { lost = 'french-line guard' }") + "[unit-types.french-line]\nlabel = 'Guard'",
         "4: goals.g.each.lost: no piece of this battle"},
        {a_goal("each = { held = 'a1, b1' }\npermanent = true\nup-to = 1"), "6: goals.g.up-to: each place of a"},
        {a_goal("if = { held = [] }"), "4: goals.g.if.held: this names no place"},
    });
    expect_faults({{a_goal("if = { held = '999' }"), R"(4: goals.g.if.held: there is no area "999")"},
                   {a_trigger("when = 'turn-ends'\ndo = { cards = 1, for = 'french' }"),
                    "5: triggers.t.do.cards: these rules have no such effect"}},
                  "friedland-1");
    expect_faults({{a_goal("if = { held = 'telnits' }"),
                    R"(4: goals.g.if.held: there is no objective "telnits"; did you mean "telnitz"?)"}},
                  "sokolnitz");
}

TEST(SpecialRuleFaults, WhatIsMissingOrMuddledIsNamed) {
    expect_faults({
        {"[goals.g]\nif = { held = 'a1' }", "2: goals.g.text: this is missing"},
        {a_goal("wins = true"), "4: goals.g.wins: say under if what wins"},
        {a_goal("if = { held = 'a1', lost = 'own' }"), "4: goals.g.if: lost and held each need a { } of their own"},
        {a_goal("if = { held = 'a1', atleast = 1 }"),
         R"(4: goals.g.if.atleast: unknown key; did you mean "at-least"?)"},
        {a_goal("if = { score = 'own', at-least = 3 }"),
         "2: goals.g: only a goal that wins, or a trigger, can ask for the score"},
        {a_goal("if = { units = 'french', more-than = 'enemy' }"), "4: goals.g.if.more-than: count the side's own"},
        {a_trigger("when = 'turn-ends'"), "2: triggers.t.do: say what happens"},
        {a_trigger("when = 'turn-ends'\ndo = { score = 1 }"), "5: triggers.t.do.for: say whose this is"},
        {a_trigger("when = { lost = 'own' }\ndo = { win = 'french' }"),
         "4: triggers.t.when.lost: own and enemy need a side"},
        {a_trigger("when = 'turn-ends'\ndo = { win = 'french', if = { rolled = 'flag' } }"),
         "5: triggers.t.do: only the if of an effect that comes after"},
    });
}

TEST(SpecialRuleFaults, TriggersThatWouldNeverStopAreRefused) {
    const std::string counters = "counters = { a = {}, b = {} }\n";
    const auto link = [](const char* from, const char* to) {
        return a_trigger(fmt::format("when = {{ counter = '{}' }}\ndo = {{ add = '{}' }}", from, to), from);
    };
    expect_faults({{counters + link("a", "a"),
                    "3: triggers.a: this trigger would fire without end, since what it does sets it off again"},
                   {a_trigger("for = 'french'\nwhen = { score = 'own' }\ndo = { score = 1 }"),
                    "2: triggers.t: this trigger would fire without end"}});
    const std::string pair = "extends = 'berezina'\n" + counters + link("a", "b") + link("b", "a");
    EXPECT_THAT(faults_of(pair),
                testing::AllOf(HasSubstr("mine.toml:3: triggers.a: this trigger would fire without end"),
                               HasSubstr("mine.toml:7: triggers.b")));
    EXPECT_EQ(faults_of(pair + "times = 3\n"), "");
    EXPECT_EQ(faults_of("extends = 'berezina'\n" + a_trigger("when = { lost = 'cavalry' }\ndo = { weaken = 'any' }")),
              "");
}

TEST(SpecialRuleFaults, BlocksThatAreLostAndRestoredInTurnWouldNeverStop) {
    EXPECT_THAT(faults_of("extends = 'berezina'\n" +
                          a_trigger("when = { lost = 'french', count = 'blocks' }\ndo = { restore = 'french' }", "a") +
                          a_trigger("when = { units = 'french', count = 'blocks' }\ndo = { weaken = 'french' }", "b")),
                HasSubstr("would fire without end"));
}

TEST(SpecialRuleWarnings, PiecesThatARuleCannotReachAreNamed) {
    EXPECT_THAT(warnings_about(a_trigger("when = 'battle-starts'\ndo = { weaken = 'friant infantry' }"), "sokolnitz"),
                ElementsAre(HasSubstr("5: triggers.t.do: this reaches only pieces on the map")));
    EXPECT_THAT(warnings_about("army.french.reserves.late = { type = 'french-line' }"),
                ElementsAre(HasSubstr("2: army.french.reserves: some of these never come on")));
}

TEST(SpecialRuleWarnings, AMinefieldTakesNoBannersFromThoseThatCanBeWon) {
    EXPECT_THAT(warnings_about(a_trigger("for = 'both'\nwhen = { units = 'own', in = 'a5:e5' }\n"
                                         "do = { destroy = 'own', in = 'a5:e5' }"),
                               "hex-skirmish"),
                testing::IsEmpty());
}

TEST(SpecialRulePlaces, AnAreaGoesByItsNameToo) {
    EXPECT_THAT(warnings_about(a_goal("if = { held = ['Posthenen', '100'] }"), "friedland-3"), testing::IsEmpty());
}

TEST(SpecialRuleFaults, TheLimitsOfNumberAndDepthAreStated) {
    const auto chain = [](int links) {
        std::string text = "extends = 'berezina'\n";
        for (int i = 0; i <= links; ++i) text += fmt::format("counters.c{} = {{}}\n", i);
        for (int i = 0; i < links; ++i)
            text += a_trigger(fmt::format("when = {{ counter = 'c{}' }}\ndo = {{ add = 'c{}' }}", i, i + 1),
                              fmt::format("t{}", i));
        return text;
    };
    EXPECT_EQ(faults_of(chain(8)), "");
    EXPECT_THAT(faults_of(chain(9)),
                HasSubstr("triggers.t8: the limit is 8 triggers that set one another off in a row"));
    const auto many = [](int count, const char* side) {
        std::string text = "extends = 'berezina'\n";
        for (int i = 0; i < count; ++i)
            text += a_trigger(fmt::format("for = '{}'\nwhen = 'turn-ends'\ndo = {{ score = 1 }}", side),
                              fmt::format("t{}", i));
        return faults_of(text);
    };
    EXPECT_EQ(many(32, "french"), "");
    EXPECT_THAT(many(33, "french"), HasSubstr("the limit is 32 triggers"));
    EXPECT_THAT(many(17, "both"), HasSubstr("the limit is 32 triggers, one for both sides counting twice"));
    expect_faults({{a_goal("if = { any = { any = { any = { turn = 1 } } } }"),
                    "4: goals.g.if.any.any.any: the limit is 3 lists"}});
}

TEST(SpecialRuleWarnings, ARuleThatCanNeverComeAboutIsReportedWithItsLine) {
    const auto why = [](const std::string& lines, const std::string& base = "berezina-standard") {
        return warnings_about(a_trigger(lines + "\ndo = { win = 'french' }"), base);
    };
    const std::string never = "mine.toml:2: triggers.t: this trigger can never fire: ";
    EXPECT_THAT(why("when = { exited = 'french' }"), ElementsAre(never + "those pieces have no exit"));
    EXPECT_THAT(why("when = 'turn-ends'\nif = { lost = 'french artillery', at-least = 3 }"),
                ElementsAre(never + "it names only 2 pieces"));
    EXPECT_THAT(why("when = 'turn-ends'\nif = { units = 'french', in = 'a1', at-least = 2 }"),
                ElementsAre(never + "there is room for only 1 unit"));
    EXPECT_THAT(why("when = 'turn-ends'\nif = [{ from-turn = 5 }, { until-turn = 4 }]"),
                ElementsAre(never + "it asks for at least 5 and at most 4 of one thing"));
    EXPECT_THAT(why("when = 'turn-ends'\nif = { turn = 7 }", "friedland-1"),
                ElementsAre(never + "the battle has 6 turns"));
    EXPECT_THAT(why("when = 'battle-starts'\nif = { turn = 2 }"), ElementsAre(HasSubstr(never)));
    EXPECT_THAT(why("when = 'turn-ends'\nif = { any = [{ turn = 7 }, { turn = 6 }] }", "friedland-1"),
                testing::IsEmpty());
    EXPECT_THAT(warnings_about("deck.rally = 0\n" + a_trigger("when = { played = 'rally' }\ndo = { win = 'french' }")),
                ElementsAre(HasSubstr("the deck has no such card")));
    EXPECT_THAT(warnings_about("counters.n = {}\n" + a_goal("if = { counter = 'n' }")),
                ElementsAre("mine.toml:3: goals.g: this goal can never be met: nothing raises n above 0"));
    EXPECT_THAT(warnings_about(a_goal("if = { held = 'g1' }")), ElementsAre(HasSubstr("g1 is impassable")));
    EXPECT_THAT(warnings_about(a_goal("for = 'french'\nif = { held = 'k5' }\nwins = true")),
                ElementsAre(HasSubstr("this is met at the set-up")));
}

TEST(SpecialRules, LetterCaseAndANameOfSeveralWordsMakeNoDifference) {
    const std::string file =
        "extends = 'berezina'\narmy.french.leaders.k5 = 'Prince Eugène'\n[Goals.G]\nText = 'G.'\nFor = 'Russian'\n";
    EXPECT_EQ(faults_of(file + "If = { Lost = ['FRENCH prince EUGÈNE', 'Enemy Old Guard'] }"), "");
}

TEST(SpecialRules, TheirSentencesAreLinesOfTheRulebook) {
    const auto scenario = open_text(
        "extends = 'berezina'\ndeck.hurrah = 1\ncards.hurrah = { text = 'Two go.', orders = 2 }\n"
        "[goals.far-bank]\ntext = 'Hold it'\nif = { held = 'k7' }\n" +
        a_trigger("title = 'Dusk'\nwhen = 'turn-ends'\ndo = { win = 'french' }"));
    std::vector<std::string> lines;
    for (const RuleLine& line : scenario->own_rules())
        lines.push_back(fmt::format("{} {} {}: {}", line.ruleset, line.id, line.title, line.text));
    EXPECT_THAT(lines, ElementsAre("hex goal.far-bank Far bank: Hold it.", "hex trigger.t Dusk: T.",
                                   "hex card.hurrah Hurrah: Two go."));
}

TEST(SpecialRules, TheManualsExamplesAreSoundAndDrawNoWarning) {
    const auto examples = toml_examples("goals.md");
    ASSERT_EQ(examples.size(), 2U);
    for (const std::string& example : examples) EXPECT_THAT(open_text(example)->warnings(), testing::IsEmpty());
}

TEST(SpecialRules, ARuleWithAnyOneValueSpoiledIsReadOrRefusedWithALine) {
    const auto check = [](const Document& document) { static_cast<void>(open_document(document, "example", {})); };
    EXPECT_GT(spoil_each_value(toml_examples("goals.md").at(1), R"(["own", -1, [], {}])", check), 100);
}

TEST(Inheritance, AChainOfLikesMustEnd) {
    EXPECT_THAT(faults_of("extends = 'berezina'\nterrain.a.like = 'b'\nterrain.b.like = 'a'"),
                HasSubstr("mine.toml:3: terrain.b.like: this would make a like itself"));
    EXPECT_THAT(faults_of("extends = 'berezina'\nunit-types.a.like = 'french-lien'"),
                HasSubstr(R"(did you mean "french-line"?)"));
}

TEST(Libraries, OneIsCheckedWithoutABattleButCannotBePlayed) {
    const TempFolder folder;
    const std::string path =
        folder.write("mine.toml", "ruleset = 'hex'\nnations.saxon.units.line = { like = 'french-line' }");
    EXPECT_THAT(check_scenario(path), testing::IsEmpty());
    EXPECT_THAT([&] { open_scenario(path); }, testing::ThrowsMessage<BadFile>(HasSubstr("mine is a library")));
    EXPECT_THAT(faults_of("ruleset = 'hex'\nnations.saxon.units.line = { like = 'french-line', blocks = 0 }"),
                testing::StartsWith("mine.toml:2: nations.saxon.units.line.blocks"));
    for (const char* id :
         {"hex-base", "hex-cards", "hex-nations", "area-base", "area-rough-ground", "table-base", "table-charts"})
        EXPECT_THAT(check_scenario(id), testing::IsEmpty()) << id;
}

TEST(Libraries, WhatSeveralFilesExtendIsMergedOnce) {
    const TempFolder folder;
    folder.write("battle.toml", "extends = 'berezina'\ndeck.rally = 4\ndeck.elan = 4");
    folder.write("house.toml", "extends = 'hex-base'\ndeck.elan = 2");
    const Json deck = resolved(folder.write("mine.toml", "extends = ['battle.toml', 'house.toml']")).at("deck");
    EXPECT_EQ(deck.at("rally"), 4);
    EXPECT_EQ(deck.at("elan"), 2);
}

TEST(Libraries, AnOlderFilesOwnTypeTakesNothingFromTheNationsOfTheSameName) {
    const std::string fielded =
        "extends = 'hex-skirmish'\narmy.french.units.a9 = 'prussian-line'\nunit-types.prussian-line = ";
    const auto facts = [&](const std::string& entry) {
        return Json::parse(open_text(fielded + entry)->preview(Viewer::umpire).text())
            .at("unit_types")
            .at("prussian-line")
            .dump();
    };
    EXPECT_THAT(facts("{ label = 'Line', code = 'LN', arm = 'infantry', blocks = 4, move = 1 }"),
                testing::Not(HasSubstr("has not moved")));
    EXPECT_THAT(facts("{ ignores-flags = 2 }"),
                testing::AllOf(HasSubstr("has not moved"), HasSubstr("ignore 2 flags")));
}

}  // namespace
}  // namespace vedette::test
