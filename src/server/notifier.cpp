#include "server/notifier.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <system_error>

#include "server/launch.hpp"
#include "service/log_error.hpp"

namespace vedette::server {

Notifier::Notifier(std::string program, std::string address)
    : program_(std::move(program)), address_(std::move(address)) {
    if (!program_.empty()) worker_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void Notifier::remind(Reminder reminder) {
    if (program_.empty()) return;
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_,
                  [&](const Reminder& old) { return old.game == reminder.game && old.side == reminder.side; });
    waiting_.push_back(std::move(reminder));
    changed_.notify_one();
}

void Notifier::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
        const Reminder reminder = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        try {
            run(reminder, stop);
        } catch (const std::system_error& error) {
            service::log_error(fmt::format("--notify: {}", error.what()));
        }
        lock.lock();
    }
}

void Notifier::run(const Reminder& reminder, const std::stop_token& stop) const {
    using namespace std::chrono_literals;
    // What players wrote goes in the environment, where no program takes it for a flag.
    const pid_t child = launch({program_, reminder.game, reminder.side, reminder.reason},
                               {"VEDETTE_PLAYER=" + reminder.player, "VEDETTE_TITLE=" + reminder.title,
                                fmt::format("VEDETTE_TURN={}", reminder.turn), "VEDETTE_ADDRESS=" + address_});
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (stop.stop_requested()) return;
        if (std::chrono::steady_clock::now() > deadline) kill(-child, SIGKILL);
        std::this_thread::sleep_for(20ms);
    }
    if (status != 0) service::log_error(fmt::format("--notify: {} failed, or took more than 30 seconds", program_));
}

}  // namespace vedette::server
