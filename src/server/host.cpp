#include "server/host.hpp"

#include <utility>
#include <vector>

#include "server/denied.hpp"
#include "server/tokens.hpp"

namespace vedette::server {
namespace {

constexpr std::size_t id_bytes = 8;
/// Past this many, games that nobody is watching or playing are dropped from memory.
constexpr std::size_t games_in_memory = 600;

}  // namespace

Host::Host(const Settings& settings)
    : store_(settings.data_folder),
      notifier_(settings.notify, settings.address),
      seed_(settings.seed),
      computer_(settings.effort) {
    for (const std::string& id : store_.awaiting_computer()) computer_.wake(find(id));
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
    const auto hosted = std::make_shared<HostedGame>(store_, notifier_, made.id, digest(made.host_token),
                                                     std::move(seats), std::move(game));
    {
        const std::scoped_lock lock(mutex_);
        keep(hosted);
    }
    wake_computer(hosted);
    return made;
}

std::shared_ptr<HostedGame> Host::find(const std::string& id) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = games_.find(id); found != games_.end()) return found->second;
    std::optional<Standing> standing = store_.standing(id);
    if (!standing) throw Denied(Status::not_found, "there is no such game");
    auto game = std::make_shared<HostedGame>(store_, notifier_, id, std::move(*standing));
    keep(game);
    return game;
}

void Host::wake_computer(const std::shared_ptr<HostedGame>& game) {
    if (game->computer_to_act()) computer_.wake(game);
}

Key Host::next_key() {
    const std::scoped_lock lock(mutex_);
    return seed_ ? Key::from_seed((*seed_)++) : Key::random();
}

void Host::keep(const std::shared_ptr<HostedGame>& game) {
    if (games_.size() >= games_in_memory) {
        std::erase_if(games_, [](const auto& kept) { return kept.second.use_count() == 1; });
    }
    games_[game->id()] = game;
}

}  // namespace vedette::server
