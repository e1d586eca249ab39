#include "server/archivist.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/journal.hpp"

namespace vedette::server {
namespace {

/// For each step, from the opening as 0, the number of its action.
std::vector<std::size_t> steps_of(const Snapshot& now) {
    std::vector<std::size_t> actions = now.game->journal().actions_seen(now.over ? Viewer::umpire : now.eyes);
    actions.insert(actions.begin(), 0);
    return actions;
}

std::size_t step_at(const std::vector<std::size_t>& steps, std::size_t action) {
    return std::ranges::upper_bound(steps, action) - steps.begin() - 1;
}

}  // namespace

Json replay_frame(const Snapshot& now, std::optional<std::size_t> step, Viewer eyes) {
    const Journal& journal = now.game->journal();
    const std::vector<std::size_t> steps = steps_of(now);
    const std::optional<Side> side = side_of(now.eyes);
    const std::size_t action = step ? steps[std::min(*step, steps.size() - 1)] : side ? journal.last_choice(*side) : 0;
    Json turns = Json::array();
    for (const std::size_t start : journal.turn_starts()) {
        if (start > 0) turns.push_back({{"turn", journal[start].bookmark->turn}, {"step", step_at(steps, start)}});
    }
    const auto then = now.game->after(action);
    Json frame = status_json(*then);
    frame.update({{"step", step_at(steps, action)}, {"steps", steps.size() - 1}, {"complete", true}, {"turns", turns}});
    frame["view"] = then->view(eyes);
    frame["view"]["actions"] = Json::array();
    frame["view"]["can_undo"] = false;
    if (then->records() == action) return frame;

    constexpr std::size_t tail = 200;
    const std::size_t told = journal.entries_before(eyes, action + 1);
    frame["view"]["log"] = now.game->log(eyes, told - std::min(told, tail), std::min(told, tail));
    frame["notice"] = fmt::format(
        "This was played under a rule that has since been corrected. The log is as it was written, and the map is the "
        "one kept from turn {}.",
        then->turn());
    return frame;
}

std::unique_ptr<Game> game_at_step(const Snapshot& now, std::size_t step) {
    const std::vector<std::size_t> steps = steps_of(now);
    if (step >= steps.size()) throw Refused(fmt::format("This game has steps 0 to {}", steps.size() - 1));
    return now.game->after(steps[step]);
}

}  // namespace vedette::server
