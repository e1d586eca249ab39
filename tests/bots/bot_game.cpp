#include "bots/bot_game.hpp"

#include "formats/area.hpp"
#include "formats/hex.hpp"
#include "formats/table.hpp"
#include "game/catalogue.hpp"
#include "support/loading.hpp"

namespace vedette::test {

template <Ruleset Rules>
void BotGame<Rules>::read(const std::string& id, const std::vector<std::string>& amendments) {
    const auto read_as = [&](const char* ruleset, auto reader) {
        ruleset_ = ruleset;
        scenario = load(reader, Source{id, {}, amendments})->scenario;
    };
    if constexpr (std::is_same_v<Rules, hex::Rules>) read_as("hex", hex::Format::read_scenario);
    if constexpr (std::is_same_v<Rules, area::Rules>) read_as("area", area::Format::read_scenario);
    if constexpr (std::is_same_v<Rules, table::Rules>) read_as("table", table::Format::read_scenario);
}

template void BotGame<hex::Rules>::read(const std::string&, const std::vector<std::string>&);
template void BotGame<area::Rules>::read(const std::string&, const std::vector<std::string>&);
template void BotGame<table::Rules>::read(const std::string&, const std::vector<std::string>&);

int wins_of(const std::string& bot, Side side, const std::string& opponent, const std::string& scenario, int games) {
    const auto battle = open_scenario(scenario);
    PerSide<std::string> bots{{opponent, opponent}};
    bots[side] = bot;
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        const Result result = battle->play_out(seed, bots, Checks::on).result;
        wins += result.outcome == Outcome::win && result.winner == side ? 1 : 0;
    }
    return wins;
}

double veterans_lead(const std::string& scenario, int games, double effort) {
    const auto battle = open_scenario(scenario);
    double lead = 0;
    for (int seed = 0; seed < games; ++seed) {
        lead += battle->play_out(seed, {{"veteran", "recruit"}}, Checks::off, effort).result.margin;
        lead -= battle->play_out(seed, {{"recruit", "veteran"}}, Checks::off, effort).result.margin;
    }
    return lead / (2 * games);
}

}  // namespace vedette::test
