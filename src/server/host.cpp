#include "server/host.hpp"

#include <utility>
#include <vector>

#include "server/denied.hpp"
#include "server/tokens.hpp"

namespace vedette::server {
namespace {

constexpr std::size_t id_bytes = 8;
constexpr std::size_t token_bytes = 20;
/// Past this many, games that nobody is watching or playing are dropped from memory.
constexpr std::size_t games_in_memory = 600;

}  // namespace

Host::Host(const std::filesystem::path& data_folder, std::optional<std::uint64_t> seed, double effort)
    : store_(data_folder), seed_(seed), computer_(effort) {
    for (const std::string& id : store_.awaiting_computer()) computer_.wake(find(id));
}

NewGame Host::create(const Scenario& scenario, const PerSide<std::string>& bots) {
    const auto seat_of = [&](Side side) { return Seat{.name = scenario.info().sides[side], .bot = bots[side]}; };
    std::vector<Seat> seats{seat_of(Side::first), seat_of(Side::second), {.name = "spectator"}};

    NewGame made{.id = random_hex(id_bytes)};
    for (Seat& seat : seats) {
        made.tokens[seat.name] = random_hex(token_bytes);
        seat.token_hash = digest(made.tokens[seat.name]);
    }

    const bool bots_only = !bots[Side::first].empty() && !bots[Side::second].empty();
    const auto game =
        std::make_shared<HostedGame>(store_, made.id, std::move(seats),
                                     scenario.start(next_key(), bots_only ? Players::bots_only : Players::people));
    {
        const std::scoped_lock lock(mutex_);
        keep(game);
    }
    wake_computer(game);
    return made;
}

std::shared_ptr<HostedGame> Host::find(const std::string& id) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = games_.find(id); found != games_.end()) return found->second;
    std::vector<Seat> seats = store_.seats(id);
    if (seats.empty()) throw Denied(Status::not_found, "there is no such game");
    auto game = std::make_shared<HostedGame>(store_, id, std::move(seats));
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
