#include "server/host.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "server/denied.hpp"
#include "server/tokens.hpp"

namespace vedette::server {
namespace {

constexpr std::size_t id_bytes = 8;
/// Games grow as they are played, so their size is looked at now and then even if no other is loaded.
constexpr std::uint64_t uses_between_sweeps = 64;

/// A third of an ordinary thread's share: behind a move, but not starved by other programs. Linux keeps this for each
/// thread, and a search's helpers take it from the one that starts them.
void stand_behind_requests() {
    constexpr int nicer_by = 5;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + nicer_by);
}

}  // namespace

Host::Host(const Settings& settings)
    : store_(settings.data_folder),
      notifier_(settings.notify, settings.address),
      seed_(settings.seed),
      most_idle_bytes_(settings.most_idle_bytes),
      computer_(executor_, settings.effort),
      executor_(stand_behind_requests) {
    for (const std::string& id : store_.awaiting_computer()) wake_computer(find(id));
}

NewGame Host::create(std::unique_ptr<Game> game, const Company& company) {
    const auto seat_of = [&](Side side) {
        return Seat{.name = game->info().sides[side], .bot = company.bots[side], .player = company.players[side]};
    };
    std::vector<Seat> seats{seat_of(Side::first), seat_of(Side::second), {.name = "spectator"}};
    if (company.umpire) seats.push_back({.name = "umpire"});

    NewGame made{.id = random_hex(id_bytes), .host_token = new_token()};
    for (Seat& seat : seats) {
        made.tokens[seat.name] = new_token();
        seat.token_hash = digest(made.tokens[seat.name]);
    }
    auto hosted = std::make_shared<HostedGame>(store_, notifier_, made.id, digest(made.host_token), std::move(seats),
                                               std::move(game));
    {
        const std::scoped_lock lock(mutex_);
        hosted = games_.try_emplace(made.id, Kept{hosted, ++uses_}).first->second.game;
    }
    unload_idle_games();
    wake_computer(hosted);
    return made;
}

std::shared_ptr<HostedGame> Host::find(const std::string& id) {
    std::unique_lock lock(mutex_);
    auto found = games_.find(id);
    const bool known = found != games_.end();
    if (!known) {
        std::optional<Standing> standing = store_.standing(id);
        if (!standing) throw Denied(Status::not_found, "there is no such game");
        found =
            games_.emplace(id, Kept{std::make_shared<HostedGame>(store_, notifier_, id, std::move(*standing))}).first;
    }
    std::shared_ptr<HostedGame> game = found->second.game;
    found->second.used = ++uses_;
    const bool sweep = !known || uses_ % uses_between_sweeps == 0;
    lock.unlock();
    if (sweep) unload_idle_games();
    return game;
}

bool Host::has_loaded(const std::string& id) {
    const std::scoped_lock lock(mutex_);
    const auto found = games_.find(id);
    return found != games_.end() && found->second.game->loaded();
}

void Host::erase(const std::shared_ptr<HostedGame>& game) {
    game->erase();
    const std::scoped_lock lock(mutex_);
    games_.erase(game->id());
}

void Host::wake_computer(const std::shared_ptr<HostedGame>& game) {
    if (game->computer_to_act()) computer_.wake(game);
}

Key Host::next_key() {
    const std::scoped_lock lock(mutex_);
    return seed_ ? Key::from_seed((*seed_)++) : Key::random();
}

/// A game is idle if nobody is watching it, asking of it or thinking about it. Those last used are kept.
void Host::unload_idle_games() {
    // Declared before the lock, since freeing a game takes time.
    std::vector<std::shared_ptr<HostedGame>> unloaded;
    const std::scoped_lock lock(mutex_);
    std::vector<Kept*> idle;
    for (auto& [id, kept] : games_) {
        if (kept.game.use_count() == 1) idle.push_back(&kept);
    }
    std::ranges::sort(idle, std::greater(), &Kept::used);
    std::size_t bytes = 0;
    for (Kept* kept : idle) {
        bytes += kept->game->bytes();
        if (bytes > most_idle_bytes_) unloaded.push_back(std::move(kept->game));
    }
    for (const auto& game : unloaded) games_.erase(game->id());
}

}  // namespace vedette::server
