// The routes of the workshop.
#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <filesystem>

#include "core/stopped.hpp"
#include "formats/errors.hpp"
#include "formats/files.hpp"
#include "formats/read/scenario_file.hpp"
#include "formats/read/toml_text.hpp"
#include "formats/vassal/import.hpp"
#include "game/catalogue.hpp"
#include "game/draft.hpp"
#include "service/routes/route.hpp"

namespace vedette::service {
namespace {

struct Submitted {
    std::string name;
    std::string text;
};

Submitted submitted_in(const Call& call) {
    constexpr std::size_t longest_name = 200;
    const RequestBody body = call.body(max_draft_bytes);
    std::string name = body.text("name");
    const auto unfit = [](unsigned char byte) { return byte < ' ' || byte == '/' || byte == '\\'; };
    if (name.empty() || name.size() > longest_name || std::ranges::any_of(name, unfit))
        throw BadRequest(fmt::format(R"("name" must be one line of 1 to {} bytes, with no slashes)", longest_name));
    return {std::move(name), body.text("text")};
}

/// One in a file that the draft extends has no line, and names that file.
JsonList remarks_json(const std::vector<Remark>& remarks, const std::string& name) {
    JsonList list;
    for (const Remark& remark : remarks) {
        const bool in_draft = remark.file == name + ".toml";
        list.add(
            {{"line", null_unless(in_draft, remark.line)}, {"message", in_draft ? remark.message : remark.text()}});
    }
    return list;
}

Response get_files(const Call& call) {
    call.service.host.require_may_start(call.request);
    JsonList files;
    for (const auto& [id, path] : call.service.scenarios.files()) {
        throw_if_stopped(call.stop);
        JsonObject file{{"name", std::filesystem::path(path).filename().string()}};
        try {
            file.add("scenario", scenario_json(*ScenarioLibrary::open_file(id, path)));
        } catch (const BadFile& error) {
            file.add("faults", error.what());
        }
        files.add(file);
    }
    return json_response(files);
}

Response get_source(const Call& call) {
    call.service.host.require_may_start(call.request);
    const std::optional<std::string> source = call.service.scenarios.source(call.id);
    if (!source) throw Denied(Status::not_found, "there is no such built-in scenario, or file in the server's folder");
    try {
        const auto built_in = built_in_text(*source);
        std::string text;
        if (call.asks("merged")) {
            text = to_toml(read_scenario_file(*source).tree);
        } else {
            text = built_in ? std::string(*built_in) : read_file(*source, max_toml_bytes);
        }
        // Refused, since otherwise an author would get his accents back as question marks.
        static_cast<void>(boost::locale::conv::utf_to_utf<char>(text, boost::locale::conv::stop));
        return json_response({{"text", text}});
    } catch (const BadFile& error) {
        throw Denied(Status::unprocessable, error.what());
    } catch (const boost::locale::conv::conversion_error&) {
        throw Denied(Status::unprocessable, "this file is not in UTF-8; save it again with UTF-8 as its encoding");
    }
}

Response post_check(const Call& call) {
    call.service.host.require_may_start(call.request);
    const auto [name, text] = submitted_in(call);
    JsonList faults;
    JsonList warnings;
    std::shared_ptr<const Draft> draft;
    try {
        draft = call.service.scenarios.read(name, text);
        warnings = remarks_json(draft->check(call.stop), name);
    } catch (const BadFile& error) {
        faults = remarks_json(error.faults, name);
    }
    JsonObject opened{{"scenario", nullptr}, {"board", nullptr}, {"inherited", nullptr}};
    try {
        if (const auto scenario = draft ? draft->open({}) : nullptr) {
            opened = {{"scenario", scenario_json(*scenario)},
                      {"board", scenario->preview(Viewer::umpire)},
                      {"inherited", draft->inherited()}};
        }
    } catch (const BadFile&) {  // NOLINT(bugprone-empty-catch): check() has given these faults already
    }
    return json_response(opened.add("faults", faults).add("warnings", warnings));
}

Response post_draft(const Call& call) {
    call.service.host.require_may_start(call.request);
    auto [name, text] = submitted_in(call);
    try {
        const auto draft = call.service.scenarios.read(name, text);
        static_cast<void>(draft->check(call.stop));
        const auto scenario = draft->open({});
        const std::optional<Variant> variant = draft->variant();
        JsonObject listed = scenario_json(*scenario, call.service.scenarios.keep(std::move(name), std::move(text)));
        return json_response(listed.add("parent", null_if_empty(variant ? variant->parent : "")), Status::created);
    } catch (const BadFile& error) {
        throw Denied(Status::unprocessable, error.what());
    }
}

Response post_import(const Call& call) {
    static_assert(vassal::max_vsav_bytes == max_draft_bytes, "the workshop's routes have one limit");
    call.service.host.require_may_start(call.request);
    try {
        const vassal::Imported imported = vassal::import_file(call.request.body);
        return json_response({{"text", imported.toml}, {"to_do", imported.to_do}});
    } catch (const BadFile& error) {
        throw Denied(Status::unprocessable, error.what());
    }
}

}  // namespace

std::vector<Route> workshop_routes() {
    return {
        {"GET", "/api/workshop/files", get_files, 10, Queue::checks},
        {"GET", "/api/workshop/sources/*", get_source, 10, Queue::short_jobs},
        {"POST", "/api/workshop/check", post_check, 10, Queue::checks},
        {"POST", "/api/workshop/drafts", post_draft, 10, Queue::checks},
        {"POST", "/api/workshop/import", post_import, 25, Queue::checks},
    };
}

}  // namespace vedette::service
