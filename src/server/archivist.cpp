#include "server/archivist.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/journal.hpp"
#include "server/tokens.hpp"

namespace vedette::server {
namespace {

constexpr std::size_t most_reruns = 4;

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

Json Archivist::frame(const std::string& id, const Snapshot& now, std::optional<std::size_t> step, Viewer eyes) {
    const std::vector<std::size_t> steps = steps_of(now);
    const std::optional<Side> side = side_of(now.eyes);
    const std::size_t action = step   ? steps[std::min(*step, steps.size() - 1)]
                               : side ? now.game->journal().last_choice(*side)
                                      : 0;
    const std::scoped_lock lock(mutex_);
    Rerun& rerun = rerun_of(id, *now.game);
    Json turns = Json::array();
    for (const auto& [first, number] : rerun.turns()) {
        if (first > 0) turns.push_back({{"turn", number}, {"step", step_at(steps, first)}});
    }
    const Game& then = rerun.after(action);
    Json frame = status_json(then);
    frame.update({{"step", step_at(steps, action)}, {"steps", steps.size() - 1}, {"complete", true}, {"turns", turns}});
    frame["view"] = then.view(eyes);
    frame["view"]["actions"] = Json::array();
    frame["view"]["can_undo"] = false;
    return frame;
}

std::unique_ptr<Game> Archivist::game_at(const std::string& id, const Snapshot& now, std::size_t step) {
    const std::vector<std::size_t> steps = steps_of(now);
    if (step >= steps.size()) throw Refused(fmt::format("This game has steps 0 to {}", steps.size() - 1));
    const std::scoped_lock lock(mutex_);
    return rerun_of(id, *now.game).after(steps[step]).clone();
}

Rerun& Archivist::rerun_of(const std::string& id, const Game& game) {
    const std::string edition = fmt::format("{} {} {}", id, game.records(), digest(game.state_text()));
    const auto found = std::ranges::find(kept_, edition, &Kept::edition);
    if (found != kept_.end()) return *found->rerun;
    try {
        kept_.push_back({edition, std::make_unique<Rerun>(game)});
    } catch (const BadFile&) {
        // The cause might name a secret action.
        throw Refused("This game cannot be replayed: its history does not follow from its dice under today's rules");
    }
    if (kept_.size() > most_reruns) kept_.pop_front();
    return *kept_.back().rerun;
}

}  // namespace vedette::server
