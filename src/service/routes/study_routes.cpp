// The routes of the balance lab.
#include <charconv>

#include "formats/read/settings.hpp"
#include "lab/findings.hpp"
#include "service/report.hpp"
#include "service/routes/route.hpp"

namespace vedette::service {
namespace {

/// As text, since JavaScript's numbers cannot hold every seed.
std::uint64_t seed_in(const RequestBody& body) {
    const std::string digits = body.text("seed");
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    if (error != std::errc() || end != digits.data() + digits.size())
        throw BadRequest(R"("seed" must be a whole number, 0 or more, in a string)");
    return seed;
}

/// After the last scenario, which is the variant where there is a yardstick. The id tells its studies apart.
std::string study_file_name(const HostedStudy& hosted, const char* ending) {
    constexpr std::size_t id_digits = 4;
    return hosted.study.runs.back().scenario->info().id + "-" + hosted.id.substr(0, id_digits) + "-" + ending;
}

Response get_numbers(const Call& call) {
    return json_response(numbers_in(call.service.scenarios.open(call.id, {})->tree()));
}

Response post_study(const Call& call) {
    call.service.host.require_may_start(call.request);
    const RequestBody body = call.body();
    lab::Inquiry inquiry{.options = body.texts("options"),
                         .bots = body.texts("bots"),
                         .games = body.whole_number("games"),
                         .seed = body.has("seed") ? seed_in(body) : 1,
                         .effort = call.service.settings.effort};
    for (const std::string& id : body.list("scenarios")) {
        if (!inquiry.drafts.contains(id)) {
            if (auto draft = call.service.scenarios.draft(id)) inquiry.drafts[id] = std::move(draft);
        }
        inquiry.scenarios.push_back(inquiry.drafts.contains(id) ? id : call.service.scenarios.name_for(id));
    }
    for (auto& [name, values] : body.lists("vary")) inquiry.vary.push_back({name, std::move(values)});
    return json_response({{"id", call.service.studies.begin(std::move(inquiry))->id}}, Status::created);
}

Response get_study(const Call& call) {
    const auto hosted = call.service.studies.find(call.id);
    JsonObject status = hosted->status();
    // A draft, or a file that has since been changed, has no other copy of its map.
    if (call.asks("boards")) status.add("boards", lab::boards_json(hosted->study));
    return json_response(status);
}

Response post_cancel(const Call& call) {
    require_json(call.request);
    call.service.studies.find(call.id)->cancel();
    return get_study(call);
}

Response get_csv(const Call& call) {
    const auto hosted = call.service.studies.find(call.id);
    return download(hosted->csv(), "text/csv; charset=utf-8", study_file_name(*hosted, "games.csv"));
}

Response get_report(const Call& call) {
    const auto hosted = call.service.studies.find(call.id);
    return download(report_page(hosted->study, hosted->totals(), call.service.settings.client_folder),
                    "text/html; charset=utf-8", study_file_name(*hosted, "report.html"));
}

Response post_replay(const Call& call) {
    const auto hosted = call.service.studies.find(call.id);
    const RequestBody body = call.body();
    const Viewer viewer = hosted->study.runs[0].scenario->info().viewer_named(body.text("side"));
    const std::uint64_t step = body.whole_number("step");
    return json_response(
        call.service.studies.replay(*hosted, body.whole_number("run"), seed_in(body))->frame(step, viewer));
}

}  // namespace

std::vector<Route> study_routes() {
    return {
        {"GET", "/api/scenarios/*/numbers", get_numbers, 10, Queue::short_jobs},
        {"POST", "/api/studies", post_study, 10, Queue::checks},
        {"GET", "/api/studies/*", get_study, 1, Queue::short_jobs},
        {"POST", "/api/studies/*/cancel", post_cancel, 1, Queue::short_jobs},
        {"GET", "/api/studies/*/csv", get_csv, 25, Queue::reports},
        {"GET", "/api/studies/*/report", get_report, 25, Queue::reports},
        {"POST", "/api/studies/*/replay", post_replay, 3, Queue::records},
    };
}

}  // namespace vedette::service
