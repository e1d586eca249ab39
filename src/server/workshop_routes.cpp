// The routes of the workshop.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/stopped.hpp"
#include "formats/errors.hpp"
#include "formats/files.hpp"
#include "formats/read/scenario_file.hpp"
#include "formats/read/toml_text.hpp"
#include "game/catalogue.hpp"
#include "game/draft.hpp"
#include "server/site.hpp"

namespace vedette::server {
namespace {

struct Submitted {
    std::string name;
    std::string text;
};

Submitted submitted_in(const Request& request) {
    constexpr std::size_t longest_name = 200;
    require_json(request);
    const RequestBody body(request.body, Site::max_draft_bytes);
    std::string name = body.text("name");
    const auto unfit = [](unsigned char byte) { return byte < ' ' || byte == '/' || byte == '\\'; };
    if (name.empty() || name.size() > longest_name || std::ranges::any_of(name, unfit))
        throw BadRequest(fmt::format(R"("name" must be one line of 1 to {} bytes, with no slashes)", longest_name));
    return {std::move(name), body.text("text")};
}

/// From faults or warnings, one to a line. One in a file that the draft extends has no line, and names that file.
Json remarks_json(const std::string& text, const std::string& name) {
    const std::string own_file = name + ".toml:";
    Json remarks = Json::array();
    std::istringstream lines(text);
    for (std::string remark; std::getline(lines, remark);) {
        int line = 0;
        if (remark.starts_with(own_file))
            std::from_chars(remark.data() + own_file.size(), remark.data() + remark.size(), line);
        if (line > 0) remark.erase(0, remark.find(": ", own_file.size()) + 2);
        remarks.push_back({{"line", line > 0 ? Json(line) : Json()}, {"message", remark}});
    }
    return remarks;
}

}  // namespace

// The table of routes needs one type for all of these.
// NOLINTBEGIN(readability-make-member-function-const)

Response Site::get_files(const Call& call) {
    require_leave_to_start(call.request);
    Json files = Json::array();
    for (const auto& [id, path] : shelf_.files()) {
        throw_if_stopped(call.stop);
        Json& file = files.emplace_back(Json{{"name", std::filesystem::path(path).filename().string()}});
        try {
            file["scenario"] = scenario_json(*Shelf::open_file(id, path));
        } catch (const BadFile& error) {
            file["faults"] = error.what();
        }
    }
    return {.body = json_line(files)};
}

Response Site::get_source(const Call& call) {
    require_leave_to_start(call.request);
    const std::optional<std::string> source = shelf_.source(call.id);
    if (!source) throw Denied(Status::not_found, "there is no such built-in scenario, or file in the server's folder");
    try {
        const auto built_in = built_in_text(*source);
        std::string text;
        if (query_value(call.request.target, "merged", "no") == "yes") {
            text = to_toml(read_scenario_file(*source).tree);
        } else {
            text = built_in ? std::string(*built_in) : read_file(*source, max_toml_bytes);
        }
        // Strictly, or an author would get his accents back as question marks.
        return {.body = Json{{"text", text}}.dump()};
    } catch (const BadFile& error) {
        throw Denied(Status::unprocessable, error.what());
    } catch (const Json::type_error&) {
        throw Denied(Status::unprocessable, "this file is not in UTF-8; save it again with UTF-8 as its encoding");
    }
}

Response Site::post_check(const Call& call) {
    require_leave_to_start(call.request);
    const auto [name, text] = submitted_in(call.request);
    Json proof{{"faults", Json::array()},
               {"warnings", Json::array()},
               {"scenario", nullptr},
               {"board", nullptr},
               {"inherited", nullptr}};
    std::shared_ptr<const Draft> draft;
    try {
        draft = shelf_.read(name, text);
        proof["warnings"] = remarks_json(fmt::to_string(fmt::join(draft->check(call.stop), "\n")), name);
    } catch (const BadFile& error) {
        proof["faults"] = remarks_json(error.what(), name);
    }
    try {
        if (const auto scenario = draft ? draft->open({}) : nullptr) {
            proof["scenario"] = scenario_json(*scenario);
            proof["board"] = scenario->preview(Viewer::umpire);
            proof["inherited"] = draft->inherited();
        }
    } catch (const BadFile&) {  // NOLINT(bugprone-empty-catch): check() has given these faults already
    }
    return {.body = json_line(proof)};
}

// NOLINTEND(readability-make-member-function-const)

Response Site::post_draft(const Call& call) {
    require_leave_to_start(call.request);
    auto [name, text] = submitted_in(call.request);
    Json scenario;
    try {
        const auto draft = shelf_.read(name, text);
        static_cast<void>(draft->check(call.stop));
        scenario = scenario_json(*draft->open({}));
        const Json variant = draft->variant();
        scenario["parent"] = variant.is_null() ? Json() : variant.at("parent");
    } catch (const BadFile& error) {
        throw Denied(Status::unprocessable, error.what());
    }
    scenario["id"] = shelf_.keep(std::move(name), std::move(text));
    return {.status = Status::created, .body = json_line(scenario)};
}

}  // namespace vedette::server
