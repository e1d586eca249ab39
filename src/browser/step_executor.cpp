#include "browser/step_executor.hpp"

#include <algorithm>
#include <utility>

#include "browser/port.hpp"
#include "core/stopped.hpp"

namespace vedette::browser {

void StepExecutor::run(service::Queue queue, Job job, std::stop_token stop, Clock::duration delay) {
    jobs_.push_back({queue, std::move(job), std::move(stop), Clock::now() + delay});
}

std::list<StepExecutor::Waiting>::iterator StepExecutor::first_due() {
    auto first = jobs_.end();
    bool studying = false;
    for (auto job = jobs_.begin(); job != jobs_.end();) {
        if (job->stop.stop_requested()) {
            drop(job++);
            continue;
        }
        // One study keeps every core busy.
        const bool behind = job->queue == service::Queue::studies && std::exchange(studying, true);
        if (!behind && !job->postponed && (first == jobs_.end() || job->due < first->due)) first = job;
        ++job;
    }
    return first;
}

void StepExecutor::drop(std::list<Waiting>::iterator job) {
    for (const Errand& errand : job->errands) {
        if (!errand.done) send({{"is", "recall"}, {"id", errand.id}});
    }
    jobs_.erase(job);
}

void StepExecutor::step() {
    const auto job = first_due();
    if (job == jobs_.end() || job->due > Clock::now()) return;
    in_hand_ = &*job;
    try {
        job->job(job->stop);
    } catch (const Postponed&) {
        job->postponed = true;
        return;
    } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): that is one way for a job to end
    } catch (...) {
        drop(job);
        throw;
    }
    drop(job);
}

std::optional<StepExecutor::Clock::duration> StepExecutor::rest() {
    const auto job = first_due();
    if (job == jobs_.end()) return std::nullopt;
    return std::max(job->due - Clock::now(), Clock::duration::zero());
}

void StepExecutor::send_errand(JsonObject work, std::string_view body, std::uint64_t seeds) {
    errands().push_back({++errands_sent_, seeds});
    send(work.add({{"is", "work"}, {"id", errands_sent_}}), body);
}

void StepExecutor::take_progress(std::uint32_t errand, double share) {
    for (const Waiting& job : jobs_) {
        const auto found = std::ranges::find(job.errands, errand, &Errand::id);
        if (found != job.errands.end() && found->progress) found->progress(share);
    }
}

void StepExecutor::take_answer(std::uint32_t errand, bool failed, std::string_view answer) {
    for (Waiting& job : jobs_) {
        const auto found = std::ranges::find(job.errands, errand, &Errand::id);
        if (found == job.errands.end()) continue;
        *found = {errand, found->seeds, true, failed, std::string(answer)};
        job.postponed = false;
        job.due = Clock::now();
    }
}

}  // namespace vedette::browser
