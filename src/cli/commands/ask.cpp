#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands/common.hpp"
#include "companion/answer.hpp"
#include "companion/companion.hpp"
#include "core/words.hpp"
#include "game/catalogue.hpp"

namespace vedette::cli {
namespace {

std::string text_at(const Json& json, const char* name) {
    return json.at(name).get<std::string>();
}

/// Takes `scenario` and the scenario's options out of the keys.
std::shared_ptr<const Scenario> scenario_for(const std::string& ruleset, companion::Keys& keys) {
    const auto take = [&](const std::string& name) {
        const auto found = std::ranges::find(keys, name, [](const auto& key) { return lower_case(key.first); });
        return found == keys.end() ? std::optional<std::string>() : keys.extract(found).mapped();
    };
    const std::string id = take("scenario").value_or(companion::usual_scenario(ruleset));
    auto plain = open_scenario(id);
    if (plain->info().ruleset != lower_case(ruleset))
        throw BadUsage(fmt::format("{} is played with the {} rules, not {}", id, plain->info().ruleset, ruleset));
    Options options;
    for (const OptionInfo& option : plain->info().options) {
        const auto value = take(option.name);
        if (!value) continue;
        if (std::ranges::find(option.values, lower_case(*value)) == option.values.end())
            companion::refuse_name(option.name + " called", *value, option.values);
        options[option.name] = *value;
    }
    return options.empty() ? plain : open_scenario(id, options);
}

std::string values_taken_by(const Json& key) {
    constexpr std::size_t longest_list = 12;
    if (key.contains("least")) return fmt::format("{} to {}", key["least"].get<int>(), key["most"].get<int>());
    std::vector<std::string> values;
    for (const Json& choice : key.value("choices", Json::array())) values.push_back(text_at(choice, "value"));
    if (values.size() > longest_list) {
        values.resize(3);
        values.emplace_back("…");
    }
    return fmt::format("{}", fmt::join(values, ", "));
}

void print_questions(const Json& description, bool with_keys) {
    for (const Json& question : description.at("questions")) {
        fmt::print("{:<18} {}\n", text_at(description, "ruleset") + " " + text_at(question, "name"),
                   text_at(question, "summary"));
        if (!with_keys) continue;
        for (const Json& key : question.at("keys")) {
            const std::string values = values_taken_by(key);
            fmt::print("    {:<30} {}{}\n", text_at(key, "name") + "=" + text_at(key, "default"), text_at(key, "label"),
                       values.empty() ? "" : ": " + values);
            if (!text_at(key, "blank").empty())
                print_wrapped("Left blank: " + lower_case(text_at(key, "blank")) + ".", 8);
            print_wrapped(text_at(key, "help"), 8);
        }
        if (!question.at("die").is_null())
            fmt::print("    {:<30} Your own dice, or have them thrown\n", "faces=, roll=yes");
        fmt::print("\n");
    }
}

void print_remarks(const Json& remarks) {
    for (const Json& remark : remarks) print_wrapped(text_at(remark, "text") + " [" + text_at(remark, "rule") + "]", 2);
}

void print_odds(const Json& chart) {
    constexpr double widest_bar = 40;
    constexpr double worth_a_line = 0.0005;
    fmt::print("\n{}\n", text_at(chart, "title"));
    for (const Json& outcome : chart.at("outcomes")) {
        const double chance = outcome.at("chance");
        if (chance < worth_a_line) continue;
        fmt::print("  {:>16} {:>4} {:#<{}}\n", text_at(outcome, "label"), companion::percent(chance), "",
                   static_cast<int>(chance * widest_bar));
    }
}

void print_roll(const Json& roll) {
    fmt::print("\n");
    for (const Json& thrown : roll.at("throws")) {
        fmt::print("{}:", text_at(thrown, "title"));
        for (const Json& face : thrown.at("faces"))
            fmt::print(" {}", face.is_string() ? face.get<std::string>() : face.dump());
        fmt::print("\n");
    }
    print_remarks(roll.at("results"));
    if (const Json& needed = roll.at("needed"); !needed.is_null())
        fmt::print("Add {} more to faces, for: {}\n", needed.at("count").get<int>(), text_at(needed, "title"));
}

void print_answer(const Json& answer) {
    fmt::print("{}\n", text_at(answer, "headline"));
    print_remarks(answer.at("notes"));
    for (const Json& sum : answer.at("working")) {
        fmt::print("\n");
        for (const Json& term : sum.at("terms"))
            fmt::print("  {:>+7g}  {} [{}]\n", term.at("amount").get<double>(), text_at(term, "what"),
                       text_at(term, "rule"));
        fmt::print("= {:>7g}  {}\n", sum.at("total").get<double>(), text_at(sum, "title"));
    }
    for (const Json& chart : answer.at("odds")) print_odds(chart);
    if (answer.contains("roll")) print_roll(answer["roll"]);
    for (const Json& offer : answer.at("offers")) {
        fmt::print("\n{}:", text_at(offer, "label"));
        for (const auto& [name, value] : offer.at("keys").get<companion::Keys>()) fmt::print(" {}={}", name, value);
        fmt::print("\n");
    }
    std::vector<std::string> ours;
    for (const Json& rule : answer.at("reconstructed")) ours.push_back(text_at(rule, "rule"));
    if (ours.empty()) return;
    fmt::print("\n");
    print_wrapped(fmt::format("This leans on our reconstructed rules, which may differ from your rulebook: {}.",
                              fmt::join(ours, ", ")),
                  0);
}

void list_every_question(bool json) {
    Json all = Json::array();
    for (const std::string& ruleset : companion::ruleset_names())
        all.push_back(companion::questions_json(*open_scenario(companion::usual_scenario(ruleset))));
    if (json) return print_json(all);
    for (const Json& description : all) print_questions(description, false);
    fmt::print("\nName a ruleset to see its questions' keys.\n");
}

}  // namespace

Exit run(const AskArguments& arguments) {
    const std::vector<std::string>& words = arguments.words;
    if (words.empty()) {
        list_every_question(arguments.json);
        return Exit::done;
    }
    const bool asks = words.size() > 1 && words[1].find('=') == std::string::npos;
    companion::Keys keys = assignments({words.begin() + (asks ? 2 : 1), words.end()}, "ask");
    const auto scenario = scenario_for(words[0], keys);
    if (asks) {
        const Json answer = companion::ask(*scenario, words[1], keys, arguments.seed);
        arguments.json ? print_json(answer) : print_answer(answer);
        return Exit::done;
    }
    if (!keys.empty()) throw BadUsage("name a question before " + keys.begin()->first);
    const Json description = companion::questions_json(*scenario);
    arguments.json ? print_json(description) : print_questions(description, true);
    return Exit::done;
}

}  // namespace vedette::cli
