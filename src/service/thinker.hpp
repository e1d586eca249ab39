#pragma once

#include <functional>
#include <stop_token>
#include <string_view>

#include "game/game.hpp"
#include "lab/simulate.hpp"
#include "service/reviewed.hpp"

namespace vedette::service {

/// Does the bots' thinking for a job of the executor's, on that job's own thread. Threads may share it.
///
/// Where there are no threads, another kind sends the work away and breaks off the job, which is begun again when the
/// answer comes. So a job that calls these must take up from wherever it had got to.
class Thinker {
public:
    Thinker() = default;
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    virtual ~Thinker() = default;

    virtual Move suggest(const Game& game, std::string_view bot, double effort, const std::stop_token& stop) {
        return game.suggest(bot, effort, stop);
    }
    virtual Offer hint(const Game& game, Side side, double effort, const std::stop_token& stop) {
        return game.hint(side, effort, stop);
    }
    /// `progress` may be called for as long as the job lasts.
    virtual Reviewed review(const Game& game, double effort, const std::function<void(double)>& progress,
                            const std::stop_token& stop) {
        return reviewed(game, effort, progress, stop);
    }
    virtual void simulate(const lab::Study& study, const lab::Simulation& simulation) {
        lab::simulate(study, simulation);
    }
};

/// Whether a decision may take that bot long.
constexpr bool searches(std::string_view bot) {
    return bot == "veteran" || bot == "marshal";
}

}  // namespace vedette::service
