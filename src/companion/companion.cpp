#include "companion/companion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "companion/kit.hpp"
#include "formats/errors.hpp"

namespace vedette::companion {
namespace {

/// More than any one question throws.
constexpr std::size_t most_dice = 4000;

const std::array<Kit, 3>& kits() {
    static const std::array all{hex_kit(), area_kit(), table_kit()};
    return all;
}

const Kit& kit_for(const std::string& ruleset) {
    for (const Kit& kit : kits()) {
        if (lower_case(ruleset) == kit.ruleset) return kit;
    }
    refuse_name("ruleset", ruleset, ruleset_names());
}

template <class Item>
std::vector<Item> those_listed(std::vector<Item> items) {
    std::erase_if(items, [](const Item& item) { return item.unlisted; });
    return items;
}

JsonObject key_json(const Key& key) {
    constexpr std::array inputs{"choice", "flag", "whole", "decimal", "counters", "levels", "roster"};
    constexpr std::array places{"always", "more", "base"};
    JsonObject json{{"name", key.name},
                    {"label", key.label},
                    {"input", inputs.at(static_cast<std::size_t>(key.input))},
                    {"default", key.fallback},
                    {"help", key.help},
                    {"blank", key.blank},
                    {"shown", places.at(static_cast<std::size_t>(key.shown))},
                    {"shared", key.shared},
                    {"subject", key.subject},
                    {"about", key.about}};
    if (key.is_number()) json.add("least", key.least).add("most", key.most);
    if (key.input == Input::counters) json.add("enemy", key.enemy).add("arm", key.arm);
    const JsonList choices = list_of(those_listed(key.choices), [](const Choice& choice) -> JsonObject {
        return {{"value", choice.value}, {"label", choice.label}, {"group", choice.group}, {"side", choice.side}};
    });
    if (!choices.empty()) json.add("choices", choices);
    return json;
}

JsonObject question_json(const Question& question) {
    const Die& die = question.die;
    return {{"name", question.name},
            {"title", question.title},
            {"summary", question.summary},
            {"record", question.record},
            {"keys", list_of(those_listed(question.keys), key_json)},
            {"die", null_unless(die.sides > 0, {{"sides", die.sides}, {"faces", die.faces}})}};
}

Question question_named(const Scenario& scenario, const std::string& name) {
    std::vector<std::string> names;
    for (Question& question : questions_of(scenario)) {
        if (question.name == lower_case(name)) return std::move(question);
        names.push_back(question.name);
    }
    refuse_name("question", name, names);
}

Keys checked(const Scenario& scenario, const std::vector<Key>& keys, const Keys& typed) {
    std::vector<std::string> names(keys.size());
    std::ranges::transform(keys, names.begin(), &Key::name);
    Keys lowered;
    for (const auto& [name, value] : typed) {
        if (std::ranges::find(names, lower_case(name)) == names.end()) {
            names.emplace_back("scenario");
            for (const OptionInfo& option : scenario.info().options) names.push_back(option.name);
            refuse_name("key", name, names);
        }
        if (!lowered.emplace(lower_case(name), value).second) throw BadName(lower_case(name) + " is given twice");
    }
    return lowered;
}

std::vector<int> pips_from(const Die& die, const std::string& text) {
    std::vector<int> pips;
    for (const std::string& face : parts_of(lower_case(text), ", ")) {
        const auto named = std::ranges::find(die.faces, face);
        if (named != die.faces.end()) {
            pips.push_back(static_cast<int>(named - die.faces.begin()) + 1);
        } else if (die.faces.empty() || number_from(face)) {
            pips.push_back(whole_in(face, 1, die.sides, "each of the faces"));
        } else {
            const std::set<std::string> names(die.faces.begin(), die.faces.end());
            refuse_name("face", face, {names.begin(), names.end()});
        }
    }
    return pips;
}

}  // namespace

std::vector<std::string> ruleset_names() {
    std::vector<std::string> names;
    for (const Kit& kit : kits()) names.emplace_back(kit.ruleset);
    return names;
}

std::string usual_scenario(const std::string& ruleset) {
    return kit_for(ruleset).usual_scenario;
}

std::vector<Question> questions_of(const Scenario& scenario) {
    return kit_for(scenario.info().ruleset).questions(scenario);
}

JsonObject questions_json(const Scenario& scenario) {
    const Kit& kit = kit_for(scenario.info().ruleset);
    JsonObject description{{"scenario", scenario.info().id},
                           {"ruleset", kit.ruleset},
                           {"questions", list_of(kit.questions(scenario), question_json)}};
    if (kit.describe_armies != nullptr) description.add(kit.describe_armies(scenario));
    return description;
}

Answered ask(const Scenario& scenario, const std::string& question, const Keys& keys,
             std::optional<std::uint64_t> seed) {
    Question found = question_named(scenario, question);
    const bool has_dice = found.die.sides > 0;
    if (has_dice) {
        found.keys.push_back({.name = "faces", .label = "", .input = Input::counters});
        found.keys.push_back(choice_key("roll", "", choices_of({"no", "yes", "own"}), "no"));
    }
    const Asked asked(found.keys, checked(scenario, found.keys, keys));

    std::vector<int> pips = has_dice ? pips_from(found.die, asked.text("faces")) : std::vector<int>();
    const std::size_t typed = pips.size();
    if (has_dice && asked.flag("roll")) {
        Chance chance(seed ? vedette::Key::from_seed(*seed) : vedette::Key::random());
        while (pips.size() < most_dice) pips.push_back(chance.roll(found.die.sides, Side::first, {""}));
    }
    const bool rolling = !pips.empty() || (has_dice && asked.text("roll") == "own");
    Answer answer(found.die, rolling, std::move(pips));
    try {
        found.answer(asked, answer);
    } catch (const RollNeeded&) {
        return answer.finished();
    }
    if (answer.dice_used() < typed) {
        throw BadName(fmt::format("this takes {}, and faces gives {}",
                                  counted(static_cast<int>(answer.dice_used()), "die", "dice"), typed));
    }
    return answer.finished();
}

JsonObject sheets_json(const Scenario& scenario) {
    Sheets sheets = kit_for(scenario.info().ruleset).sheets(scenario);
    Panel special{.title = "Special rules", .wide = true};
    for (const RuleLine& line : scenario.own_rules()) special.rows.push_back({line.title, line.text});
    if (!special.rows.empty()) sheets.reference.insert(sheets.reference.begin(), special);
    const auto panel_json = [](const Panel& panel) -> JsonObject {
        return {{"title", panel.title},
                {"reconstructed", panel.reconstructed},
                {"wide", panel.wide},
                {"head", panel.head},
                {"rows", panel.rows}};
    };
    const auto unit_json = [](const Listed& unit) -> JsonObject {
        return {{"label", unit.label}, {"detail", unit.detail}, {"steps", unit.steps}, {"marked", unit.marked}};
    };
    JsonList armies;
    for (const Side side : both_sides) {
        JsonList commands;
        for (const Group& command : sheets.commands) {
            if (command.side == side && !command.units.empty())
                commands.add({{"label", command.label}, {"units", list_of(command.units, unit_json)}});
        }
        armies.add({{"side", scenario.info().sides[side]}, {"commands", commands}});
    }
    return {{"legend", sheets.legend},
            {"setting_up", sheets.setting_up},
            {"board", scenario.preview(Viewer::umpire)},
            {"reference", list_of(sheets.reference, panel_json)},
            {"armies", armies}};
}

}  // namespace vedette::companion
