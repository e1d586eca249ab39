#include "cli/progress_file.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/outputs.hpp"
#include "formats/files.hpp"
#include "formats/read/request_body.hpp"
#include "formats/read/scenario_file.hpp"
#include "service/tokens.hpp"

namespace vedette::cli {
namespace {

constexpr int progress_format = 1;
constexpr std::size_t max_progress_bytes = 256'000'000;

/// A scenario plays alike whether it spells these out or not, and stored studies' did not.
Json without_standard_charts(Json tree) {
    static const Json standard = read_scenario_files({"table-charts", "hex-cards", "hex-nations"}).tree;
    for (const char* key : {"charts", "cards", "nations"}) {
        if (tree.value(key, Json()) == standard.at(key)) tree.erase(key);
    }
    for (const auto& [name, type] : standard.at("unit-types").items()) {
        const Json::json_pointer nation("/unit-types/" + name + "/nation");
        if (tree.value(nation, Json()) == type.at("nation")) tree[nation.parent_pointer()].erase("nation");
    }
    return tree;
}

std::string digest_of(const lab::Study& study) {
    // Stored files have this digest, so the effort must be printed just as it was then.
    JsonList all{study.inquiry.seed, Json(study.inquiry.effort)};
    for (const lab::Run& run : study.runs) {
        const Json tree = without_standard_charts(run.scenario->tree());
        all.add(JsonList{run.label, run.bots.values, service::digest(JsonText(tree).text())});
    }
    return service::digest(all.text());
}

Json shallow_json(const std::string& text) {
    return bulk_of(text).depth > max_request_depth ? Json() : Json::parse(text);
}

/// Whether the first game of each margin and of each length still comes out as it did.
bool plays_as_before(const lab::Study& study, const lab::Totals& totals) {
    for (std::size_t number = 0; number < totals.runs.size(); ++number) {
        const lab::Run& run = study.runs[number];
        const auto again = [&](const lab::Bar& bar) {
            return run.scenario->play_out(bar.seed, run.bots, Checks::off, study.inquiry.effort);
        };
        for (const auto& [margin, bar] : totals.runs[number].margins) {
            if (again(bar).result.margin != margin) return false;
        }
        for (const auto& [turns, bar] : totals.runs[number].lengths) {
            if (again(bar).turns != turns) return false;
        }
    }
    return true;
}

}  // namespace

ProgressFile::ProgressFile(std::string name, const lab::Study& study)
    : path(std::move(name)), study_(study), digest_(digest_of(study)) {}

Progress ProgressFile::read() const {
    if (!std::filesystem::exists(path) || std::filesystem::is_empty(path)) return {};
    const auto refuse = [&](const std::string& cause) { return Occupied(path, cause); };
    try {
        const Json file = shallow_json(read_file(path, max_progress_bytes));
        if (file.at("vedette_progress") != progress_format)
            throw refuse("this file was written by a newer version of Vedette");
        const bool other_release = file.value("release", Json()) != VEDETTE_VERSION;
        if (file.at("study") != digest_) {
            throw refuse(fmt::format(
                "this is the progress of another study: its scenarios, options, bots, seed or effort differ{}",
                other_release ? ", or a built-in battle has been corrected since it was begun" : ""));
        }
        Progress progress{lab::totals_from(file.at("totals")), file.at("csv_bytes").get<std::uint64_t>()};
        if (progress.totals.games > study_.inquiry.games)
            throw BadFile(
                fmt::format("{}: it holds {} games, so --games cannot be fewer", path, progress.totals.games));
        if (progress.totals.runs.size() != (progress.totals.games > 0 ? study_.runs.size() : 0))
            throw refuse("it is damaged");
        const bool corrected = other_release && !plays_as_before(study_, progress.totals);
        progress.totals.earlier_games = corrected ? progress.totals.games : file.value("earlier_games", 0ULL);
        return progress;
    } catch (const Json::exception&) {
        throw refuse("this is not a progress file of vedette simulate, or it is damaged");
    }
}

void ProgressFile::write(const Progress& progress) const {
    replace_file(path, JsonObject{{"vedette_progress", progress_format},
                                  {"release", VEDETTE_VERSION},
                                  {"earlier_games", progress.totals.earlier_games},
                                  {"study", digest_},
                                  {"csv_bytes", progress.csv_bytes},
                                  {"totals", lab::totals_json(progress.totals)}}
                           .text());
}

}  // namespace vedette::cli
