// The routes of the table companion.
#include <nlohmann/json.hpp>

#include "companion/companion.hpp"
#include "server/site.hpp"

namespace vedette::server {

// The table of routes needs one type for all of these.
// NOLINTBEGIN(readability-make-member-function-const)

Response Site::post_questions(const Call& call) {
    return {.body = json_line(companion::questions_json(*shelf_.open(call.id, call.body().texts("options"))))};
}

Response Site::post_ask(const Call& call) {
    const RequestBody body = call.body();
    const auto scenario = shelf_.open(call.id, body.texts("options"));
    return {.body = json_line(companion::ask(*scenario, body.text("question"), body.texts("keys")))};
}

Response Site::post_sheets(const Call& call) {
    return {.body = json_line(companion::sheets_json(*shelf_.open(call.id, call.body().texts("options"))))};
}

// NOLINTEND(readability-make-member-function-const)

}  // namespace vedette::server
