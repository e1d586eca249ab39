// The routes of the table companion.

#include "companion/companion.hpp"
#include "service/routes/route.hpp"

namespace vedette::service {
namespace {

Response post_questions(const Call& call) {
    return json_response(
        companion::questions_json(*call.service.scenarios.open(call.id, call.body().texts("options"))));
}

Response post_ask(const Call& call) {
    const RequestBody body = call.body();
    const auto scenario = call.service.scenarios.open(call.id, body.texts("options"));
    return json_response(companion::ask(*scenario, body.text("question"), body.texts("keys")));
}

Response post_sheets(const Call& call) {
    return json_response(companion::sheets_json(*call.service.scenarios.open(call.id, call.body().texts("options"))));
}

}  // namespace

std::vector<Route> companion_routes() {
    return {
        {"POST", "/api/scenarios/*/questions", post_questions, 10, Queue::short_jobs},
        {"POST", "/api/scenarios/*/ask", post_ask, 5, Queue::short_jobs},
        {"POST", "/api/scenarios/*/sheets", post_sheets, 10, Queue::short_jobs},
    };
}

}  // namespace vedette::service
