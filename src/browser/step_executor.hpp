#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <optional>
#include <string>

#include "formats/json_writer.hpp"
#include "service/executor.hpp"

namespace vedette::browser {

/// Work that a job has sent to another Worker.
struct Errand {
    std::uint32_t id = 0;
    /// How many of a study's seeds it covers.
    std::uint64_t seeds = 0;
    bool done = false;
    bool failed = false;
    /// Or why it failed.
    std::string answer;
    /// Told the share that is done, if its Worker says. It may be empty.
    std::function<void(double)> progress;
};

/// Breaks off the job in hand until one of its errands is done. It is no std::exception, so that no job catches it.
struct Postponed {};

/// Runs jobs on the caller's thread, one at each step, so that requests can be answered between them.
class StepExecutor final : public service::Executor {
public:
    void run(service::Queue queue, Job job, std::stop_token stop = {}, Clock::duration delay = {}) override;
    void stop() override { jobs_.clear(); }

    /// Runs the first job that is due, if any is.
    void step();
    /// How long until another is due; nothing, if none will be before a message comes. It drops the stopped ones.
    std::optional<Clock::duration> rest();

    /// Those of the job in hand, oldest first. It takes away the ones that it has used.
    std::deque<Errand>& errands() { return in_hand_->errands; }
    void send_errand(JsonObject work, std::string_view body, std::uint64_t seeds = 0);
    /// These are ignored if the errand's job has been stopped.
    void take_progress(std::uint32_t errand, double share);
    void take_answer(std::uint32_t errand, bool failed, std::string_view answer);

private:
    struct Waiting {
        service::Queue queue;
        Job job;
        std::stop_token stop;
        Clock::time_point due;
        std::deque<Errand> errands;
        bool postponed = false;
    };

    std::list<Waiting>::iterator first_due();
    void drop(std::list<Waiting>::iterator job);

    std::list<Waiting> jobs_;
    Waiting* in_hand_ = nullptr;
    std::uint32_t errands_sent_ = 0;
};

}  // namespace vedette::browser
