// A damaged save is refused in plain words, or else plays on. The sanitizers give these tests their teeth.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/driver.hpp"
#include "game/save.hpp"
#include "support/reading.hpp"
#include "support/temp_folder.hpp"

namespace vedette::test {
namespace {

/// One value of each kind of field: the items of a list are one kind, and so are a large table's entries. In the
/// scenario, whose tables are mostly lists by name, so are the keys of one name at one depth of one section.
using FieldKinds = std::map<std::string, std::vector<Json::json_pointer>>;

std::string without_names(const std::string& kind) {
    return kind.substr(0, kind.find('/', std::string_view("/scenario/").size())) +
           std::string(std::ranges::count(kind, '/'), '/') + kind.substr(kind.rfind('/'));
}

void gather_fields(const Json& node, const Json::json_pointer& at, const std::string& kind, FieldKinds& kinds) {
    constexpr std::size_t largest_record = 17;
    if (!at.empty()) kinds[kind.starts_with("/scenario/") ? without_names(kind) : kind].push_back(at);
    if (!node.is_structured()) return;
    const bool alike = !at.empty() && (node.is_array() || node.size() > largest_record);
    for (const auto& entry : node.items()) {
        gather_fields(entry.value(), at / entry.key(), kind + "/" + (alike ? "*" : entry.key()), kinds);
    }
}

/// Half of the changes are plausible ones, which get past the first checks: a near number, or a like field's value.
void mutate(Json& save, const std::vector<Json::json_pointer>& alike, Rng& rng) {
    static const Json wild = Json::parse(R"([null, true, -1, 0, 255, 4294967296, 18446744073709551615, 1e300, 0.5,
                                             "", "off", "none", [], [[]], {}, {"kind": 1}])");
    const Json::json_pointer& at = any_of(alike, rng);
    Json& value = save.at(at);
    if (const auto way = rng.below(6); way < 2) {
        value = any_of(wild, rng);
    } else if (way == 2) {
        save.patch_inplace({{{"op", "remove"}, {"path", at.to_string()}}});
    } else if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (value.is_number_integer()) {
        value = value.get<std::int64_t>() + static_cast<int>(rng.below(7)) - 3;
    } else {
        value = Json(save.at(any_of(alike, rng)));
    }
}

/// False if it is refused.
bool plays_on(const Json& save) {
    std::unique_ptr<Game> game;
    try {
        game = load_game(save);
    } catch (const BadFile& refusal) {
        EXPECT_THAT(refusal.what(), testing::Not(testing::HasSubstr("json.exception")));
        return false;
    }
    for (const Side side : both_sides) {
        static_cast<void>(game->view(viewer_for(side)));
        if (game->decision(viewer_for(side)).undoable > 0) game->clone()->undo(side);
    }
    play_on(*game, "random", 30);
    return true;
}

/// The richest scenario of each ruleset, by its count of options.
std::vector<std::shared_ptr<const Scenario>> one_of_each_ruleset() {
    std::map<std::string, std::shared_ptr<const Scenario>> richest;
    for (const std::string& id : built_in_scenarios()) {
        const auto scenario = open_scenario(id);
        auto& kept = richest[scenario->info().ruleset];
        if (!kept || scenario->info().options.size() > kept->info().options.size()) kept = scenario;
    }
    std::vector<std::shared_ptr<const Scenario>> scenarios;
    scenarios.reserve(richest.size());
    for (const auto& [ruleset, scenario] : richest) scenarios.push_back(scenario);
    return scenarios;
}

/// A save early in a game, with something to take back.
Json early_save(const Scenario& scenario) {
    const auto game = scenario.start(Key::from_seed(5), Players::people);
    play_on(*game, "random", 12);
    while (game->to_act() && parsed(game->state()).at("undo").is_null()) play_on(*game, "random", 1);
    return save_game(*game);
}

TEST(DamagedSaves, EveryKindOfFieldIsCheckedOrHarmless) {
    Rng rng(suite_seed());
    for (const auto& scenario : one_of_each_ruleset()) {
        const Json save = early_save(*scenario);
        FieldKinds kinds;
        gather_fields(save, Json::json_pointer(), "", kinds);
        std::map<bool, int> played;
        int count = 0;
        for (const auto& [kind, alike] : kinds) {
            // The stored positions are all read by one function.
            if (kind.starts_with("/turn_start/") || kind.starts_with("/undo/from/") ||
                kind.find("/kept/position/") != std::string::npos)
                continue;
            if (count++ % slowdown != 0) continue;
            Json damaged = save;
            mutate(damaged, alike, rng);
            EXPECT_NO_THROW(++played[plays_on(damaged)]) << Json::diff(save, damaged);
        }
        EXPECT_GT(played[false], 20 / slowdown);
        EXPECT_GT(played[true], 20 / slowdown);
    }
}

TEST(DamagedSaves, ATruncatedFileIsRefusedAndLeftAlone) {
    const TempFolder folder;
    const std::string whole = early_save(*open_scenario("hex-skirmish")).dump();
    for (std::size_t missing = 1; missing < 2 * whole.size(); missing *= 2) {
        const std::string bytes = whole.substr(0, whole.size() - std::min(missing, whole.size()));
        const std::string path = folder.write("cut.json", bytes);
        EXPECT_THAT([&] { read_save(path); }, testing::ThrowsMessage<BadFile>(testing::HasSubstr("damaged")));
        EXPECT_EQ(folder.read("cut.json"), bytes);
    }
}

TEST(DamagedSaves, TheMessageNamesWhatIsWrong) {
    const Json save = early_save(*open_scenario("hex-skirmish"));
    const std::vector<std::tuple<std::string, Json, std::string>> cases{
        {"/format", "other", "not a game saved by Vedette"},
        {"/version", 0, "no version that was ever released"},
        {"/key", "abc", "its key is not 64 hexadecimal digits"},
        {"/counters", Json::object(), "\"rolls\" is missing"},
        {"/counters/draws", -1, "\"draws\" should hold a whole number"},
        {"/history/2/dice", "6", "in action 3 of its history, \"dice\" should hold a list"},
        {"/position/units/0/blocks", 99, "in its position, \"blocks\" is missing or impossible"},
        {"/opening/kept/position/units/0/blocks", 99, "in what it kept after action 0"},
        {"/position/units/0/hex", save.at("position").at("units").at(1).at("hex"), "two units share a hex"},
        {"/scenario/army/french/cards", 0, "in its scenario, army.french.cards: this must be a whole number"},
    };
    for (const auto& [field, value, message] : cases) {
        Json damaged = save;
        damaged.at(Json::json_pointer(field)) = value;
        EXPECT_THAT([&] { load_game(damaged); }, testing::ThrowsMessage<BadFile>(testing::HasSubstr(message)));
    }
}

TEST(DamagedSaves, PastALimitOneIsRefusedAndNoneReadsAFile) {
    const TempFolder folder;
    const Json save = early_save(*open_scenario("hex-skirmish"));
    const std::vector<std::tuple<std::string, Json, std::string>> cases{
        {"/history", std::vector<int>(1'000'000), "over the limit of 1000000 values"},
        {"/scenario/map/hill", std::vector<int>(300'000), "over the limit of 300000 values"},
        {"/scenario/" + std::string(101, 'a'), 1, "over the limit of 100 bytes"},
        {"/scenario/title", std::string(1'048'577, 'a'), "over the limit of 1048576 bytes"},
        {"/scenario/extends", folder.write("base.toml", "extends = 'berezina'"), "extends: unknown key"},
    };
    for (const auto& [field, value, message] : cases) {
        Json damaged = save;
        damaged[Json::json_pointer(field)] = value;
        EXPECT_THAT([&] { parse_save(damaged.dump()); }, testing::ThrowsMessage<BadFile>(testing::HasSubstr(message)));
    }
    const std::string huge = folder.write("huge.json", "");
    std::filesystem::resize_file(huge, (std::size_t{128} << 20U) + 1);
    EXPECT_THAT([&] { read_save(huge); }, testing::ThrowsMessage<BadFile>(testing::HasSubstr("over the limit")));
}

TEST(DamagedSaves, BracketsInTextAreNotNesting) {
    Json save = early_save(*open_scenario("hex-skirmish"));
    save["scenario"]["title"] = "\\\"" + std::string(100, '[');
    EXPECT_EQ(parse_save(save.dump())->info().title, save["scenario"]["title"].get<std::string>());
}

TEST(DamagedSaves, DeepNestingIsRefused) {
    const TempFolder folder;
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    for (const std::string& bytes : {deep, R"({"format": "vedette-save", "version": )" + deep + "}"}) {
        EXPECT_THROW(read_save(folder.write("deep.json", bytes)), BadFile);
    }
}

}  // namespace
}  // namespace vedette::test
