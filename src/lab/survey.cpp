#include "lab/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/read/scenario_file.hpp"
#include "formats/spellings.hpp"
#include "lab/findings.hpp"

namespace vedette::lab {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files_in_a_folder = 1000;
constexpr PerSide<std::string_view> sides_by_place{{"first", "second"}};

std::vector<std::string> scenario_files_in(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const std::string name = entry.path().filename().string();
        std::error_code ignored;
        // Editors and macOS leave hidden files beside the real ones.
        if (name.starts_with('.') || !lower_case(name).ends_with(".toml") || entry.is_directory(ignored)) continue;
        names.push_back(name);
        if (names.size() > most_files_in_a_folder)
            throw BadFile(
                fmt::format("{}: the limit is {} scenario files in a folder", folder, most_files_in_a_folder));
    }
    if (error) throw BadFile(fmt::format("{}: cannot be read: {}", folder, error.message()));
    std::ranges::sort(names, {}, [](const std::string& name) { return std::pair(lower_case(name), name); });
    return names;
}

/// Opens one battle after another, and notes which of the bots and options asked for have found a use.
class Surveyor {
public:
    explicit Surveyor(const Inquiry& inquiry) : inquiry_(inquiry) {}

    /// Nothing for a library. Notes the file's faults and options.
    std::shared_ptr<const Scenario> open(const std::string& path, SurveyedFile& file) {
        try {
            const Document document = read_scenario_file(path);
            if (!document.tree.contains("title")) return nullptr;
            auto scenario = open_document(document, scenario_id(path), {});
            file.options = options_for(scenario->info());
            return file.options.empty() ? scenario : open_document(document, scenario_id(path), file.options);
        } catch (const BadFile& error) {
            file.faults = texts_of(error.faults);
        } catch (const BadName& error) {
            file.faults = {fmt::format("{}: {}", path, error.what())};
        }
        return nullptr;
    }

    PerSide<std::string> bots_for(const Scenario& scenario) {
        const PerSide<std::string>& sides = scenario.info().sides;
        PerSide<std::string> bots{{"recruit", "recruit"}};
        for (const Side side : both_sides) {
            // Each is more particular than the one before it.
            for (const std::string_view whose : {std::string_view(), sides_by_place[side], {sides[side]}}) {
                if (whose != sides[enemy_of(side)]) take_bot(scenario, whose, bots[side]);
            }
        }
        return bots;
    }

    /// A name that no battle has is a slip of the pen.
    void check_all_used() const {
        for (const auto& [side, bot] : inquiry_.bots) {
            if (sides_.contains(side)) continue;
            throw BadName(
                fmt::format(R"(no battle in the folder has a side "{}"; name one, or first or second)", side));
        }
        for (const auto& [name, value] : inquiry_.options) {
            if (!options_.contains(name))
                throw BadName(fmt::format(R"(no battle in the folder has an option "{}")", name));
        }
    }

private:
    void take_bot(const Scenario& scenario, std::string_view whose, std::string& bot) {
        bool taken = false;
        for (const auto& [side, name] : inquiry_.bots) {
            if (!same_name(side, whose)) continue;
            if (std::exchange(taken, true)) throw BadName(fmt::format("{} is given two bots", side));
            bot = bot_named(scenario, name);
            sides_.insert(side);
        }
    }

    Options options_for(const ScenarioInfo& info) {
        Options options;
        for (const auto& asked : inquiry_.options) {
            const bool is_path = asked.first.find('.') != std::string::npos;
            const auto is_it = [&](const OptionInfo& option) { return same_name(option.name, asked.first); };
            if (!is_path && std::ranges::none_of(info.options, is_it)) continue;
            options.insert(asked);
            options_.insert(asked.first);
        }
        return options;
    }

    const Inquiry& inquiry_;
    std::set<std::string> sides_;
    std::set<std::string> options_;
};

}  // namespace

bool names_folder(const std::string& scenario) {
    std::error_code ignored;
    return !built_in_text(scenario) && fs::is_directory(scenario, ignored);
}

Survey plan_survey(Inquiry inquiry) {
    const std::string folder = inquiry.scenarios.at(0);
    Survey survey{.study = {.unrelated = true}};
    std::vector<Run>& runs = survey.study.runs;
    Surveyor surveyor(inquiry);
    inquiry.scenarios.clear();
    for (const std::string& name : scenario_files_in(folder)) {
        const std::string path = (fs::path(folder) / name).string();
        SurveyedFile file{name};
        if (const auto scenario = surveyor.open(path, file)) {
            file.run = runs.size();
            runs.push_back({.label = name, .scenario = scenario, .bots = surveyor.bots_for(*scenario)});
            inquiry.scenarios.push_back(path);
        } else if (file.faults.empty()) {
            survey.libraries.push_back(name);
            continue;
        }
        survey.battles.push_back(std::move(file));
    }
    if (survey.battles.empty())
        throw BadFile(
            folder +
            ": there is no battle in this folder: a battle is a .toml file with a title, such as vedette import makes");
    if (!runs.empty()) {
        surveyor.check_all_used();
        check_limits(inquiry, {.runs = most_files_in_a_folder});
    }
    survey.study.inquiry = std::move(inquiry);
    return survey;
}

JsonObject survey_json(const Survey& survey, const Totals& totals) {
    const Study& study = survey.study;
    JsonList battles;
    for (const SurveyedFile& file : survey.battles) {
        JsonObject row{{"file", file.name}, {"faults", file.faults}};
        if (file.run) {
            const Run& run = study.runs[*file.run];
            row.add("sides", run.scenario->info().sides.values).add("run", run_json(run, totals_of(totals, *file.run)));
        } else {
            row.add("sides", nullptr).add("run", nullptr);
        }
        battles.add(row);
    }
    return {{"seed", std::to_string(study.inquiry.seed)},
            {"games_asked", study.inquiry.games},
            {"finished", totals.games >= study.inquiry.games},
            {"earlier_games", totals.earlier_games},
            {"effort", study.inquiry.effort},
            {"battles", battles},
            {"libraries", survey.libraries}};
}

}  // namespace vedette::lab
