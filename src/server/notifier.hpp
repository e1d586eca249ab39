#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>

namespace vedette::server {

/// Why a player who is away should come back. It holds no secret and no token.
struct Summons {
    std::string game;
    std::string side;
    /// `turn`, `request` or `result`.
    std::string reason;
    std::string player;
    std::string title;
    int turn = 0;
};

/// Runs the host's own program for each summons, one at a time and on a thread of its own. Threads may share it.
class Notifier {
public:
    /// With no program it does nothing. `address` is the server's, for the program to pass on.
    Notifier(std::string program, std::string address);

    /// Replaces any that still waits for the same seat.
    void summon(Summons summons);

private:
    void work(const std::stop_token& stop);
    void run(const Summons& summons, const std::stop_token& stop) const;

    std::string program_;
    std::string address_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Summons> waiting_;
    std::jthread worker_;
};

}  // namespace vedette::server
