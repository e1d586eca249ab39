#include "lab/simulate.hpp"

#include "core/parallel.hpp"

namespace vedette::lab {

void simulate(const Study& study, const Simulation& simulation) {
    const Inquiry& inquiry = study.inquiry;
    const std::uint64_t runs = study.runs.size();
    std::uint64_t seed = inquiry.seed + simulation.done;
    std::vector<Chronicled> row;
    bool broken_off = false;
    const auto gather = [&](std::optional<Chronicled>& played) {
        broken_off = broken_off || !played;
        if (broken_off) return;
        row.push_back(std::move(*played));
        if (row.size() < runs) return;
        simulation.take(seed++, row);
        row.clear();
    };
    const auto play = [&](std::uint64_t game) {
        const Run& run = study.runs[game % runs];
        auto played = run.scenario->chronicle(inquiry.seed + (game / runs), run.bots, inquiry.effort,
                                              simulation.stopped, simulation.stop);
        return [&gather, played = std::move(played)]() mutable { gather(played); };
    };
    const auto wanted = [&](std::uint64_t game) { return game < inquiry.games * runs && !simulation.stopped(); };
    stream_in_parallel(simulation.done * runs, simulation.threads, wanted, play);
}

}  // namespace vedette::lab
