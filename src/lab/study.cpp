#include "lab/study.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>
#include <set>

#include "core/words.hpp"
#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/draft.hpp"

namespace vedette::lab {
namespace {

void check_variations(Inquiry& inquiry) {
    std::set<std::string> names;
    for (const auto& option : inquiry.options) names.insert(lower_case(option.first));
    for (Variation& variation : inquiry.vary) {
        variation.name = lower_case(variation.name);
        if (!names.insert(variation.name).second) throw BadName(fmt::format("{} is given twice", variation.name));
        std::set<std::string> values;
        for (const std::string& value : variation.values) {
            if (!values.insert(lower_case(value)).second)
                throw BadName(fmt::format("{} is given the value \"{}\" twice", variation.name, value));
        }
    }
}

std::vector<std::vector<std::string>> combinations_of(const std::vector<Variation>& vary) {
    std::vector<std::vector<std::string>> all{{}};
    for (const Variation& variation : vary) {
        for (const auto& start : std::exchange(all, {})) {
            for (const std::string& value : variation.values) all.emplace_back(start).push_back(value);
        }
    }
    return all;
}

Run run_of(const Inquiry& inquiry, const std::string& name, const std::vector<std::string>& values) {
    Options options = inquiry.options;
    for (std::size_t index = 0; index < values.size(); ++index) options[inquiry.vary[index].name] = values[index];
    const auto draft = inquiry.drafts.find(name);
    Run run{.scenario = draft == inquiry.drafts.end() ? open_scenario(name, options) : draft->second->open(options)};
    std::vector<std::string> parts;
    if (inquiry.scenarios.size() > 1 || values.empty()) parts.push_back(run.scenario->info().id);
    for (const Variation& variation : inquiry.vary) {
        run.values.push_back(run.scenario->options().at(variation.name));
        parts.push_back(variation.name + "=" + run.values.back());
    }
    run.label = fmt::format("{}", fmt::join(parts, ", "));
    run.bots = bots_by_side(*run.scenario, inquiry.bots);
    for (std::string& bot : run.bots.values) {
        if (bot.empty()) bot = "recruit";
    }
    return run;
}

}  // namespace

void check_limits(const Inquiry& inquiry, const Limits& limits) {
    std::uint64_t runs = inquiry.scenarios.size();
    for (const Variation& variation : inquiry.vary) runs = std::min(runs, limits.runs + 1) * variation.values.size();
    if (runs == 0 || inquiry.games == 0)
        throw BadName("there is nothing to play: give a scenario, some games, and a value for all that is varied");
    if (runs > limits.runs)
        throw BadName(fmt::format("that makes more than the limit of {} combinations; vary less at once", limits.runs));
    if (inquiry.games > limits.games / runs) {
        throw BadName(fmt::format("that makes more than the limit of {} games in all; play at most {} of each",
                                  limits.games, limits.games / runs));
    }
    if (inquiry.games - 1 > std::numeric_limits<std::uint64_t>::max() - inquiry.seed)
        throw BadName("the last game's seed would be too large; start from a smaller one");
}

Study plan_study(Inquiry inquiry, const Limits& limits) {
    check_limits(inquiry, limits);
    check_variations(inquiry);
    Study study;
    std::set<std::string> ids;
    for (const std::string& name : inquiry.scenarios) {
        for (const auto& values : combinations_of(inquiry.vary)) study.runs.push_back(run_of(inquiry, name, values));
        const ScenarioInfo& info = study.runs.back().scenario->info();
        if (!ids.insert(info.id).second)
            throw BadName(fmt::format("two of the scenarios are called {}; rename one of the files", info.id));
        if (info.sides.values != study.sides().values) {
            throw BadName(fmt::format("{} cannot be compared with {}: its sides are {}, not {}", info.id,
                                      study.runs[0].scenario->info().id, fmt::join(info.sides.values, " and "),
                                      fmt::join(study.sides().values, " and ")));
        }
        auto variant = inquiry.drafts.contains(name) ? inquiry.drafts.at(name)->variant() : variant_of(name);
        if (variant) study.variants.push_back(std::move(*variant));
    }
    inquiry.drafts.clear();
    study.inquiry = std::move(inquiry);
    return study;
}

}  // namespace vedette::lab
