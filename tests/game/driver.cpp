#include "game/driver.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/catalogue.hpp"

namespace vedette::test {

std::uint64_t suite_seed() {
    const char* seed = std::getenv("VEDETTE_SEED");
    return seed == nullptr ? 1 : std::stoull(seed);
}

std::string fixture(const std::string& name) {
    return VEDETTE_SOURCE_DIR "/tests/game/" + name;
}

std::vector<std::string> all_scenarios() {
    std::vector<std::string> names = built_in_scenarios();
    for (const char* file : {"hex-everything.toml", "all-nations.toml"}) names.push_back(fixture(file));
    for (const char* example : {"redoubt.toml", "causeway.toml", "crossroads.toml"})
        names.push_back(std::string(VEDETTE_SOURCE_DIR "/docs/examples/") + example);
    return names;
}

Options drawn_options(const ScenarioInfo& info, Rng& rng) {
    Options options;
    for (const OptionInfo& option : info.options) options[option.name] = any_of(option.values, rng);
    return options;
}

std::string verb_of(const std::string& action) {
    return action.substr(0, action.find(' '));
}

void play_on(Game& game, const std::string& bot, std::size_t actions) {
    for (; actions > 0 && game.to_act(); --actions) game.act(*game.to_act(), game.suggest(bot, test_effort));
}

Driver::Driver(const Scenario& scenario, std::uint64_t seed) : rng_(seed), bots_(scenario.bots()) {
    std::erase_if(bots_, [](const std::string& bot) { return bot != "passive" && bot != "recruit"; });
}

void Driver::new_game() {
    for (Temper& temper : tempers_.values) temper = {any_of(bots_, rng_), rng_.below(4)};
}

std::string Driver::choose(const Game& game, const std::vector<std::string>& offered) {
    const Temper& temper = tempers_[*game.to_act()];
    if (rng_.below(4) < temper.quarters) return game.suggest(temper.bot).action;
    for (int tries = 0; tries < 20; ++tries) {
        const std::string& action = any_of(offered, rng_);
        if (dares(game, action)) return action;
    }
    return any_of(offered, rng_);
}

bool Driver::dares(const Game& game, const std::string& action) {
    if (harmless_.contains(verb_of(action))) return true;
    const Side side = *game.to_act();
    const std::vector<Offer> offers = game.decision(viewer_for(side)).offers;
    const auto offer = std::ranges::find(offers, action, &Offer::action);
    if (offer == offers.end() || offer->confirm.empty()) {
        harmless_.insert(verb_of(action));
        return true;
    }
    const auto trial = game.clone();
    trial->act(side, action);
    return rng_.below(trial->result() ? 200 : 8) == 0;
}

}  // namespace vedette::test
