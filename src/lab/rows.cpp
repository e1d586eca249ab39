#include "lab/rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

namespace vedette::lab {
namespace {

std::string csv_cell(const Json& value) {
    if (!value.is_string()) return value.is_null() ? "" : value.dump();
    auto text = value.get<std::string>();
    if (text.find_first_of("=+-@\t\r\n") == 0 && !Json::parse(text, nullptr, false).is_number()) text.insert(0, "'");
    if (text.find_first_of(",;\"\r\n") == std::string::npos) return text;
    return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

std::string csv_line(const Json& row) {
    std::vector<std::string> cells;
    for (const Json& value : row) cells.push_back(csv_cell(value));
    return fmt::format("{}\r\n", fmt::join(cells, ","));
}

}  // namespace

Json columns_of(const Study& study) {
    std::vector<std::string> names{"run",    "scenario", "seed",  "outcome", "winner",
                                   "reason", "margin",   "turns", "actions"};
    for (const char* what : {"_bot", "_losses"}) {
        for (const std::string& side : study.sides().values) names.push_back(side + what);
    }
    // An option may have any name.
    for (const Variation& variation : study.inquiry.vary)
        names.push_back(variation.name + (std::ranges::count(names, variation.name) > 0 ? "_setting" : ""));
    return names;
}

Json game_row(const Study& study, std::size_t run, std::uint64_t seed, const Chronicled& game) {
    const Run& played = study.runs[run];
    const ScenarioInfo& info = played.scenario->info();
    const Json result = result_json(info, game.result);
    Json row{run,
             info.id,
             seed,
             result.at("outcome"),
             result.at("winner"),
             result.at("reason"),
             result.at("margin"),
             game.turns,
             game.actions};
    for (const std::string& bot : played.bots.values) row.push_back(bot);
    for (const int losses : game.losses.values) row.push_back(losses);
    for (const std::string& value : played.values) row.push_back(value);
    return row;
}

std::string csv_header(const Study& study) {
    return csv_line(columns_of(study));
}

std::string csv_rows(const Study& study, std::uint64_t seed, std::span<const Chronicled> games) {
    std::string text;
    for (std::size_t run = 0; run < games.size(); ++run) text += csv_line(game_row(study, run, seed, games[run]));
    return text;
}

}  // namespace vedette::lab
