#pragma once

#include <cstdint>
#include <string_view>

#include "browser/step_executor.hpp"
#include "formats/json.hpp"
#include "service/thinker.hpp"

/// Both ends of an errand. It carries all that it needs, so any Worker may take it, and another if that one dies.
namespace vedette::browser {

/// Sends searches, reviews and studies to other Workers, and throws Postponed until they are done.
class DistantThinker final : public service::Thinker {
public:
    DistantThinker(StepExecutor& executor, std::uint64_t cores) : executor_(executor), cores_(cores) {}

    Move suggest(const Game& game, std::string_view bot, double effort, const std::stop_token& stop) override;
    Offer hint(const Game& game, Side side, double effort, const std::stop_token& stop) override;
    service::Reviewed review(const Game& game, double effort, const std::function<void(double)>& progress,
                             const std::stop_token& stop) override;
    void simulate(const lab::Study& study, const lab::Simulation& simulation) override;

private:
    /// The answer to the job's oldest errand, which is done. Throws std::runtime_error if it failed.
    Json collect();
    Json ask(const Game& game, const JsonObject& work);

    StepExecutor& executor_;
    std::uint64_t cores_;
    /// How many seeds make an errand of the study in hand.
    std::uint64_t batch_ = 1;
};

/// Does an errand, and sends its answer.
void work_at(const Json& work, std::string_view body);

}  // namespace vedette::browser
