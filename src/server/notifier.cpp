#include "server/notifier.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <csignal>
#include <map>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>

#include "server/launch.hpp"
#include "service/log_error.hpp"

namespace vedette::server {
namespace {

void run_program(const std::string& program, const std::string& address, const service::Reminder& reminder,
                 const std::stop_token& stop) try {
    using namespace std::chrono_literals;
    // What players wrote goes in the environment, where no program takes it for a flag.
    const pid_t child = launch({program, reminder.game, reminder.side, reminder.reason},
                               {"VEDETTE_PLAYER=" + reminder.player, "VEDETTE_TITLE=" + reminder.title,
                                fmt::format("VEDETTE_TURN={}", reminder.turn), "VEDETTE_ADDRESS=" + address});
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (stop.stop_requested()) return;
        if (std::chrono::steady_clock::now() > deadline) kill(-child, SIGKILL);
        std::this_thread::sleep_for(20ms);
    }
    if (status != 0) service::log_error(fmt::format("--notify: {} failed, or took more than 30 seconds", program));
} catch (const std::system_error& error) {
    service::log_error(fmt::format("--notify: {}", error.what()));
}

struct WaitingReminders {
    std::mutex mutex;
    std::map<std::pair<std::string, std::string>, service::Reminder> by_seat;
};

}  // namespace

std::function<void(service::Reminder)> notifier(service::Executor& executor, const std::string& program,
                                                const std::string& address) {
    return [=, &executor, waiting = std::make_shared<WaitingReminders>()](service::Reminder reminder) {
        const std::pair seat(reminder.game, reminder.side);
        const std::scoped_lock lock(waiting->mutex);
        if (program.empty() || !waiting->by_seat.insert_or_assign(seat, std::move(reminder)).second) return;
        executor.run(service::Queue::reminders, [=](const std::stop_token& stop) {
            std::unique_lock taking(waiting->mutex);
            const auto latest = waiting->by_seat.extract(seat);
            taking.unlock();
            run_program(program, address, latest.mapped(), stop);
        });
    };
}

}  // namespace vedette::server
