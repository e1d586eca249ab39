// What holds for every question of every scenario.
#include <set>

#include "companion/helpers.hpp"
#include "core/rng.hpp"
#include "formats/read/rulebook.hpp"
#include "support/reading.hpp"

namespace vedette::test {
namespace {

void expect_known_rules(const Json& json, const Scenario& scenario) {
    if (json.is_object() && json.contains("rule")) {
        const std::string id = json["rule"];
        EXPECT_EQ(std::ranges::count(rulebook(), id, &RuleLine::id) +
                      std::ranges::count(scenario.own_rules(), id, &RuleLine::id),
                  1)
            << json;
    }
    if (!json.is_structured()) return;
    for (const Json& part : json) expect_known_rules(part, scenario);
}

void expect_sound(const Json& answer, const Scenario& scenario) {
    EXPECT_FALSE(answer.at("headline").get<std::string>().empty());
    for (const Json& chart : answer.at("odds")) {
        double sum = 0;
        for (const Json& bar : chart.at("outcomes")) sum += bar.at("chance").get<double>();
        EXPECT_NEAR(sum, 1, 1e-9);
    }
    for (const Json& sum : answer.at("working")) {
        double total = 0;
        for (const Json& term : sum.at("terms")) total += term.at("amount").get<double>();
        EXPECT_NEAR(total, sum.at("total").get<double>(), 1e-9);
    }
    expect_known_rules(answer, scenario);
}

Keys random_keys(const Json& question, Rng& rng) {
    Keys keys;
    if (!question.at("die").is_null()) keys["roll"] = "yes";
    for (const Json& key : question.at("keys")) {
        if (rng.below(4) > 0) continue;
        if (key.contains("choices")) keys[key["name"]] = key["choices"][rng.below(key["choices"].size())]["value"];
        if (!key.contains("least")) continue;
        const int least = key["least"];
        const int span = key["most"].get<int>() - least;
        keys[key["name"]] = std::to_string(least + (rng.below(4) == 0 ? span : static_cast<int>(rng.below(span + 1))));
    }
    return keys;
}

TEST(EveryQuestion, AnswersWithItsDefaultsAndWithAnyValuesThatItOffers) {
    Rng rng(8);
    for (const std::string& id : built_in_scenarios()) {
        const Desk desk(id);
        const Json description = parsed(companion::questions_json(*desk.scenario));
        for (const Json& question : description.at("questions")) {
            const std::string name = question.at("name");
            SCOPED_TRACE(testing::Message() << id << " " << name);
            std::set<std::string> names{"scenario", "faces", "roll"};
            for (const OptionInfo& option : desk.scenario->info().options) names.insert(option.name);
            for (const Json& key : question.at("keys")) EXPECT_TRUE(names.insert(key.at("name")).second) << key;
            EXPECT_FALSE(desk(name).at("working").empty());
            expect_sound(desk(name), *desk.scenario);
            int answered = 0;
            for (int i = 0; i < 40; ++i) {
                const Keys keys = random_keys(question, rng);
                SCOPED_TRACE(Json(keys).dump());
                try {
                    expect_sound(desk(name, keys, i), *desk.scenario);
                    ++answered;
                } catch (const BadName& error) {
                    EXPECT_THAT(error.what(), testing::Not(HasSubstr("there is no"))) << "it refused what it offered";
                }
            }
            EXPECT_GT(answered, 3);
        }
    }
}

TEST(EveryQuestion, RefusesAbsurdNumbers) {
    const Desk desk("friedland-3");
    for (const char* dice : {"-1", "1e9", "99999999999999999999", "nan", "inf", "12x", "0x10"})
        EXPECT_THAT(desk.refusal("halve", {{"dice", dice}}), HasSubstr("from 0 to 999")) << dice;
    EXPECT_THAT(desk.refusal("bridge", {{"sp", "2.5"}}), HasSubstr("whole number"));
    EXPECT_THAT(desk.refusal("bridge", {{"faces", "7"}}), HasSubstr("from 1 to 6"));
    EXPECT_THAT(desk.refusal("assault", {{"attackers", std::string(20'000, '8')}}), HasSubstr("letters long"));
    EXPECT_THAT(desk.refusal("halve", {{"dice", "3"}, {"DICE", "4"}}), HasSubstr("twice"));
}

TEST(Sheets, FollowTheOptionsAndListEveryStep) {
    const auto sheets = [](const std::string& id, const Options& options) {
        return parsed(companion::sheets_json(*open_scenario(id, options)));
    };
    for (const std::string& id : built_in_scenarios()) {
        const Json all = sheets(id, {});
        EXPECT_GE(all.at("reference").size(), 4) << id;
        for (const Json& army : all.at("armies")) EXPECT_FALSE(army.at("commands").empty()) << id;
    }
    const Json friedland = sheets("friedland-3", {});
    EXPECT_THAT(friedland.at("armies").dump(),
                HasSubstr(R"("marked":1,"steps":["14-5","12-5","10-5","8-4","6-3","4-2"])"));
    EXPECT_THAT(friedland.at("reference").dump(), testing::Not(HasSubstr("lancer")));
    EXPECT_THAT(sheets("friedland-3", {{"lancer-bonus", "on"}}).at("reference").dump(), HasSubstr("lancer"));
    const Json austerlitz = sheets("austerlitz", {});
    EXPECT_THAT(austerlitz.at("armies").dump(), HasSubstr(R"(["36","30","24","18","12","11"])"));
    EXPECT_GT(austerlitz.at("board").at("units").size(), 120);
}

}  // namespace
}  // namespace vedette::test
