#include "service/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/stopped.hpp"
#include "formats/errors.hpp"
#include "service/log_error.hpp"

namespace vedette::service {
namespace {

/// For each step, from the opening as 0, the number of its action.
using Steps = std::vector<std::size_t>;

Steps steps_of(const Snapshot& now) {
    Steps actions = now.game->journal().actions_seen(now.over ? Viewer::umpire : now.viewer);
    actions.insert(actions.begin(), 0);
    return actions;
}

JsonObject frame_of(const Game& game, const Game& then, std::size_t action, const Steps& steps, Viewer viewer,
                    bool complete) {
    const auto step_at = [&](std::size_t number) {
        return std::ranges::upper_bound(steps, number) - steps.begin() - 1;
    };
    const Journal& journal = game.journal();
    JsonList turns;
    for (const std::size_t start : journal.turn_starts()) {
        if (start > 0) turns.add({{"turn", journal[start].bookmark->turn}, {"step", step_at(start)}});
    }
    DecisionView decision = then.decision(viewer);
    decision.offers.clear();
    decision.shortcuts.clear();
    decision.undoable = 0;
    const bool exact = then.records() == action;
    const JsonList log =
        (exact ? then.journal() : journal).log_tail(viewer, journal.entries_before(viewer, action + 1));
    JsonObject frame = status_json(then);
    frame.add({{"step", step_at(action)}, {"steps", steps.size() - 1}, {"complete", complete}, {"turns", turns}});
    frame.add("view", decision_json(decision), {{"log", log}, {"board", then.board(viewer)}});
    if (!exact) {
        frame.add("notice", fmt::format("This was played under a rule that has since been corrected. The log is as it "
                                        "was written, and the map is the one kept from turn {}.",
                                        then.turn()));
    }
    return frame;
}

}  // namespace

JsonObject replay_frame(const Snapshot& now, std::optional<std::size_t> step, Viewer viewer) {
    const Steps steps = steps_of(now);
    const std::optional<Side> side = side_of(now.viewer);
    const std::size_t last_choice = side ? now.game->journal().last_choice(*side) : 0;
    const std::size_t action = step ? steps[std::min(*step, steps.size() - 1)] : last_choice;
    return frame_of(*now.game, *now.game->after(action), action, steps, viewer, true);
}

JsonObject frame_after(const Snapshot& now, std::size_t actions, Viewer viewer) {
    return frame_of(*now.game, *game_after(now, actions), actions, steps_of(now), viewer, true);
}

std::unique_ptr<Game> game_after(const Snapshot& now, std::size_t actions) {
    if (actions > now.game->records()) throw Refused(fmt::format("This game has {} actions", now.game->records()));
    return now.game->after(actions);
}

std::unique_ptr<Game> game_at_step(const Snapshot& now, std::size_t step) {
    const Steps steps = steps_of(now);
    if (step >= steps.size()) throw Refused(fmt::format("This game has steps 0 to {}", steps.size() - 1));
    return now.game->after(steps[step]);
}

Replay::Replay(const lab::Run& run, std::uint64_t seed, double effort)
    : bots_(run.bots), effort_(effort), game_(run.scenario->start(Key::from_seed(seed), Players::bots_only)) {}

void Replay::play(Thinker& thinker, const std::stop_token& stop) {
    try {
        for (auto side = game_->to_act(); side && !stop.stop_requested(); side = game_->to_act()) {
            const Move move = thinker.suggest(*game_, bots_[*side], effort_, stop);
            const std::scoped_lock lock(mutex_);
            game_->act(*side, move);
        }
    } catch (const Stopped&) {
        return;
    } catch (const std::exception& error) {
        log_error(error.what());
    }
    const std::scoped_lock lock(mutex_);
    complete_ = true;
}

JsonObject Replay::frame(std::size_t step, Viewer viewer) {
    // Fewer than most turns have, and looking back plays a whole turn again.
    constexpr std::size_t short_way = 20;
    const std::scoped_lock lock(mutex_);
    step = std::min(step, game_->records());
    if (!shown_ || step < shown_->records() || step > shown_->records() + short_way) shown_ = game_->after(step);
    while (shown_->records() < step) shown_->repeat(game_->journal()[shown_->records() + 1]);
    Steps steps(game_->records() + 1);
    std::iota(steps.begin(), steps.end(), 0);
    return frame_of(*game_, *shown_, step, steps, viewer, complete_);
}

}  // namespace vedette::service
