#include "server/computer.hpp"

#include <fmt/format.h>

#include <chrono>

#include "core/stopped.hpp"
#include "server/complain.hpp"
#include "server/denied.hpp"

namespace vedette::server {
namespace {

service::Queue queue_for(const Thought& thought) {
    if (thought.bot != "veteran" && thought.bot != "marshal") return service::Queue::moves;
    return thought.against_itself ? service::Queue::exhibitions : service::Queue::searches;
}

}  // namespace

template <class Step>
void Computer::attempt(const std::shared_ptr<HostedGame>& game, Step step) {
    try {
        step();
    } catch (const StoreFailed& error) {
        complain(fmt::format("game {}: cannot store the computer's move, will retry: {}", game->id(), error.what()));
        wake(game, std::chrono::seconds(2));
    } catch (const Denied&) {  // NOLINT(bugprone-empty-catch): the game was deleted meanwhile
    } catch (const std::exception& error) {
        complain(fmt::format("game {}: {}", game->id(), error.what()));
    }
}

void Computer::wake(const std::shared_ptr<HostedGame>& game, service::Executor::Clock::duration delay) {
    const auto begin = [this, game](const std::stop_token& /*stop*/) {
        attempt(game, [&] {
            const std::optional<Thought> thought = game->begin_thought();
            if (!thought) return;
            executor_.run(
                queue_for(*thought),
                [this, game, thought](const std::stop_token& stop) { think(game, *thought, stop); }, thought->outdated);
        });
    };
    executor_.run(service::Queue::moves, begin, {}, delay);
}

/// The move is left to another job, since this one's thread may be too slow to be trusted with the game's lock.
void Computer::think(const std::shared_ptr<HostedGame>& game, const Thought& thought, const std::stop_token& stop) {
    std::optional<std::string> action;
    try {
        action = thought.game->suggest(thought.bot, effort_, stop);
    } catch (const Stopped&) {
        return;
    } catch (const std::exception& error) {
        complain(fmt::format("game {}: {} failed: {}", game->id(), thought.bot, error.what()));
    }
    executor_.run(service::Queue::moves, [this, game, thought, action](const std::stop_token& /*stop*/) {
        attempt(game, [&] {
            if (game->conclude(thought, action)) wake(game);
        });
    });
}

}  // namespace vedette::server
