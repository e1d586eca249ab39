#include "lab/simulate.hpp"

#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include "lab/threads.hpp"

namespace vedette::lab {

void simulate(const Study& study, const Simulation& simulation) {
    // Room enough that one long game does not leave the other threads idle.
    constexpr std::size_t games_ahead_for_a_thread = 16;
    using Played = std::optional<Chronicled>;
    const Inquiry& inquiry = study.inquiry;
    const std::uint64_t runs = study.runs.size();

    std::uint64_t next = simulation.done * runs;
    const auto deal = [&](tbb::flow_control& control) {
        if (next >= inquiry.games * runs || simulation.stopped()) control.stop();
        return next++;
    };
    const auto play = [&](std::uint64_t game) {
        const Run& run = study.runs[game % runs];
        return run.scenario->chronicle(inquiry.seed + (game / runs), run.bots, inquiry.effort, simulation.stopped,
                                       simulation.stop);
    };
    std::uint64_t seed = inquiry.seed + simulation.done;
    std::vector<Chronicled> row;
    bool broken_off = false;
    const auto gather = [&](Played played) {
        broken_off = broken_off || !played;
        if (broken_off) return;
        row.push_back(std::move(*played));
        if (row.size() < runs) return;
        simulation.take(seed++, row);
        row.clear();
    };
    on_threads(simulation.threads, [&] {
        tbb::parallel_pipeline(games_ahead_for_a_thread * tbb::this_task_arena::max_concurrency(),
                               tbb::make_filter<void, std::uint64_t>(tbb::filter_mode::serial_in_order, deal) &
                                   tbb::make_filter<std::uint64_t, Played>(tbb::filter_mode::parallel, play) &
                                   tbb::make_filter<Played, void>(tbb::filter_mode::serial_in_order, gather));
    });
}

}  // namespace vedette::lab
