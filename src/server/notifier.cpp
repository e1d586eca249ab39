#include "server/notifier.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <system_error>

#include "server/complain.hpp"
#include "server/launch.hpp"

namespace vedette::server {

Notifier::Notifier(std::string program, std::string address)
    : program_(std::move(program)), address_(std::move(address)) {
    if (!program_.empty()) worker_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void Notifier::summon(Summons summons) {
    if (program_.empty()) return;
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_, [&](const Summons& old) { return old.game == summons.game && old.side == summons.side; });
    waiting_.push_back(std::move(summons));
    changed_.notify_one();
}

void Notifier::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
        const Summons summons = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        try {
            run(summons, stop);
        } catch (const std::system_error& error) {
            complain(fmt::format("--notify: {}", error.what()));
        }
        lock.lock();
    }
}

void Notifier::run(const Summons& summons, const std::stop_token& stop) const {
    using namespace std::chrono_literals;
    // What players wrote goes in the environment, where no program takes it for a flag.
    const pid_t child = launch({program_, summons.game, summons.side, summons.reason},
                               {"VEDETTE_PLAYER=" + summons.player, "VEDETTE_TITLE=" + summons.title,
                                fmt::format("VEDETTE_TURN={}", summons.turn), "VEDETTE_ADDRESS=" + address_});
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (stop.stop_requested()) return;
        if (std::chrono::steady_clock::now() > deadline) kill(-child, SIGKILL);
        std::this_thread::sleep_for(20ms);
    }
    if (status != 0) complain(fmt::format("--notify: {} failed, or took more than 30 seconds", program_));
}

}  // namespace vedette::server
