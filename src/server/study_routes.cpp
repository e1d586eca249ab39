// The routes of the balance lab.
#include <charconv>
#include <nlohmann/json.hpp>

#include "formats/read/settings.hpp"
#include "lab/findings.hpp"
#include "server/report.hpp"
#include "server/site.hpp"

namespace vedette::server {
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

}  // namespace

Response Site::get_numbers(const Call& call) {
    return {.body = json_line(numbers_in(shelf_.open(call.id, {})->tree()))};
}

Response Site::post_study(const Call& call) {
    require_leave_to_start(call.request);
    const RequestBody body = call.body();
    lab::Inquiry inquiry{.options = body.texts("options"),
                         .bots = body.texts("bots"),
                         .games = body.whole_number("games"),
                         .seed = body.has("seed") ? seed_in(body) : 1,
                         .effort = settings_.effort};
    for (const std::string& id : body.list("scenarios")) {
        if (!inquiry.drafts.contains(id)) {
            if (auto draft = shelf_.draft(id)) inquiry.drafts[id] = std::move(draft);
        }
        inquiry.scenarios.push_back(inquiry.drafts.contains(id) ? id : shelf_.name_for(id));
    }
    for (auto& [name, values] : body.lists("vary")) inquiry.vary.push_back({name, std::move(values)});
    return {.status = Status::created, .body = json_line({{"id", laboratory_.begin(std::move(inquiry))->id}})};
}

Response Site::get_study(const Call& call) {
    const auto hosted = laboratory_.find(call.id);
    Json status = hosted->status();
    // A draft, or a file that has since been changed, has no other copy of its map.
    if (query_value(call.request.target, "boards", "no") == "yes") status["boards"] = lab::boards_json(hosted->study);
    return {.body = json_line(status)};
}

Response Site::post_cancel(const Call& call) {
    require_json(call.request);
    laboratory_.find(call.id)->cancel();
    return get_study(call);
}

Response Site::get_csv(const Call& call) {
    const auto hosted = laboratory_.find(call.id);
    return download(hosted->csv(), "text/csv; charset=utf-8", study_file_name(*hosted, "games.csv"));
}

Response Site::get_report(const Call& call) {
    const auto hosted = laboratory_.find(call.id);
    return download(report_page(hosted->study, hosted->totals(), settings_.client_folder), "text/html; charset=utf-8",
                    study_file_name(*hosted, "report.html"));
}

Response Site::post_replay(const Call& call) {
    const auto hosted = laboratory_.find(call.id);
    const RequestBody body = call.body();
    const Viewer viewer = hosted->study.runs[0].scenario->info().viewer_named(body.text("side"));
    const std::uint64_t step = body.whole_number("step");
    return {.body =
                json_line(laboratory_.replay(*hosted, body.whole_number("run"), seed_in(body))->frame(step, viewer))};
}

}  // namespace vedette::server
