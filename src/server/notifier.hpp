#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>

#include "service/platform.hpp"

namespace vedette::server {

using service::Reminder;

/// Runs the host's own program for each reminder, one at a time and on a thread of its own. Threads may share it.
class Notifier {
public:
    /// With no program it does nothing. `address` is the server's, for the program to pass on.
    Notifier(std::string program, std::string address);

    /// Replaces any that still waits for the same seat.
    void remind(Reminder reminder);

private:
    void work(const std::stop_token& stop);
    void run(const Reminder& reminder, const std::stop_token& stop) const;

    std::string program_;
    std::string address_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Reminder> waiting_;
    std::jthread worker_;
};

}  // namespace vedette::server
