#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/commands/common.hpp"
#include "companion/companion.hpp"
#include "core/words.hpp"
#include "game/catalogue.hpp"

namespace vedette::cli {
namespace {

using companion::Answered;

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

std::string values_taken_by(const companion::Key& key) {
    constexpr std::size_t longest_list = 12;
    if (key.is_number()) return fmt::format("{} to {}", key.least, key.most);
    std::vector<std::string> values(key.choices.size());
    std::ranges::transform(key.choices, values.begin(), &companion::Choice::value);
    if (values.size() > longest_list) {
        values.resize(3);
        values.emplace_back("…");
    }
    return fmt::format("{}", fmt::join(values, ", "));
}

void print_questions(const Scenario& scenario, bool with_keys) {
    for (const companion::Question& question : companion::questions_of(scenario)) {
        fmt::print("{:<18} {}\n", scenario.info().ruleset + " " + question.name, question.summary);
        if (!with_keys) continue;
        for (const companion::Key& key : question.keys) {
            const std::string values = values_taken_by(key);
            fmt::print("    {:<30} {}{}\n", key.name + "=" + key.fallback, key.label,
                       values.empty() ? "" : ": " + values);
            if (!key.blank.empty()) print_wrapped("Left blank: " + lower_case(key.blank) + ".", 8);
            print_wrapped(key.help, 8);
        }
        if (question.die.sides > 0) fmt::print("    {:<30} Your own dice, or have them thrown\n", "faces=, roll=yes");
        fmt::print("\n");
    }
}

void print_remarks(const std::vector<Answered::Note>& remarks) {
    for (const auto& [text, rule] : remarks) print_wrapped(fmt::format("{} [{}]", text, rule.id), 2);
}

void print_odds(const Answered::Chart& chart) {
    constexpr double widest_bar = 40;
    constexpr double worth_a_line = 0.0005;
    fmt::print("\n{}\n", chart.title);
    for (const auto& [label, chance] : chart.outcomes) {
        if (chance < worth_a_line) continue;
        fmt::print("  {:>16} {:>4} {:#<{}}\n", label, companion::percent(chance), "",
                   static_cast<int>(chance * widest_bar));
    }
}

void print_roll(const Answered& answer) {
    const std::vector<std::string>& names = answer.die.faces;
    fmt::print("\n");
    for (const Answered::Throw& thrown : answer.throws) {
        fmt::print("{}:", thrown.title);
        for (const int pip : thrown.pips) fmt::print(" {}", names.empty() ? std::to_string(pip) : names[pip - 1]);
        fmt::print("\n");
    }
    print_remarks(answer.results);
    if (answer.needed) fmt::print("Add {} more to faces, for: {}\n", answer.needed->count, answer.needed->title);
}

void print_answer(const Answered& answer) {
    fmt::print("{}\n", answer.headline);
    print_remarks(answer.notes);
    for (const Working& sum : answer.workings) {
        fmt::print("\n");
        for (const auto& [amount, rule, what] : sum.terms) fmt::print("  {:>+7g}  {} [{}]\n", amount, what, rule.id);
        fmt::print("= {:>7g}  {}\n", sum.total, sum.title);
    }
    for (const Answered::Chart& chart : answer.odds) print_odds(chart);
    if (answer.rolling) print_roll(answer);
    for (const auto& [label, keys] : answer.offers) {
        fmt::print("\n{}:", label);
        for (const auto& [name, value] : keys) fmt::print(" {}={}", name, value);
        fmt::print("\n");
    }
    if (answer.reconstructed.empty()) return;
    std::vector<std::string> ours(answer.reconstructed.size());
    std::ranges::transform(answer.reconstructed, ours.begin(), &RuleLine::id);
    fmt::print("\n");
    print_wrapped(fmt::format("This leans on our reconstructed rules, which may differ from your rulebook: {}.",
                              fmt::join(ours, ", ")),
                  0);
}

void list_every_question(bool json) {
    JsonList all;
    for (const std::string& ruleset : companion::ruleset_names()) {
        const auto scenario = open_scenario(companion::usual_scenario(ruleset));
        all.add(companion::questions_json(*scenario));
        if (!json) print_questions(*scenario, false);
    }
    json ? print_json(all) : fmt::print("\nName a ruleset to see its questions' keys.\n");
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
        const Answered answer = companion::ask(*scenario, words[1], keys, arguments.seed);
        arguments.json ? print_json(answer) : print_answer(answer);
        return Exit::done;
    }
    if (!keys.empty()) throw BadUsage("name a question before " + keys.begin()->first);
    arguments.json ? print_json(companion::questions_json(*scenario)) : print_questions(*scenario, true);
    return Exit::done;
}

}  // namespace vedette::cli
