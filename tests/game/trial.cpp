#include "game/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/catalogue.hpp"
#include "game/driver.hpp"
#include "game/save.hpp"
#include "support/reading.hpp"

namespace vedette::test {
namespace {

class Examiner {
public:
    explicit Examiner(const Trial& trial)
        : trial_(trial), rng_(trial.seed), plain_(open_scenario(trial.scenario)), driver_(*plain_, rng_.next()) {}

    Findings run() {
        for (std::uint64_t seed = trial_.seed; found_.seen["actions"] < trial_.actions && !found_.failure; ++seed) {
            const auto scenario = open_scenario(trial_.scenario, drawn_options(plain_->info(), rng_));
            const auto game = scenario->start(Key::from_seed(seed), Players::bots_only);
            try {
                play(*scenario, *game);
            } catch (const std::exception& error) {
                const auto path = absolute(trial_.folder / fmt::format("failure-{}-{}.json", game->info().id, seed));
                write_save(path, *game);
                found_.failure = fmt::format("Broken: {}\nThe action in hand was \"{}\". The game is saved as {}",
                                             error.what(), action_, path.string());
            }
        }
        return found_;
    }

private:
    void play(const Scenario& scenario, Game& game) {
        constexpr std::size_t endless = 5000;
        first_cited_.clear();
        std::size_t turn_began = 0;
        driver_.new_game();
        checked_rule_ids(game, parsed(record_json(game.info(), game.journal()[0])));
        while (const auto side = game.to_act()) {
            require(!game.fault(), "the invariants hold, but " + game.fault().value_or(""));
            const auto offered = game.offered();
            require(!offered.empty(), "the side to act has an action");
            require(game.records() - turn_began < endless, "a turn comes to an end");
            action_ = driver_.choose(game, offered);
            strays_.push_back(any_of(offered, rng_));
            check_what_follows(game, action_, found_.seen);
            look_at(scenario, game, offered);
            const int turn = game.turn();
            game.act(*side, action_);
            ++found_.seen["actions"];
            if (game.turn() != turn) turn_began = game.records();
            for (const auto& id : checked_rule_ids(game, record_of(game, game.records() - 1))) {
                first_cited_.try_emplace(id, game.records());
            }
        }
        require(!game.fault(), "the invariants hold at the end, but " + game.fault().value_or(""));
        check_ending(game);
        require(reloaded(scenario, game)->result() == game.result(), "a finished game loads with its result");
        ++found_.seen["games"];
        for (const auto& [id, at] : first_cited_) {
            found_.actions_after[id] = std::max(found_.actions_after[id], game.records() - at);
        }
    }

    /// The more often a verb has been chosen, the less it is looked at, so that rare decisions get their share of a
    /// small budget. Its first time gets every check, and later ones one each.
    void look_at(const Scenario& scenario, const Game& game, const std::vector<std::string>& offered) {
        if (!trial_.only_after.empty() && !first_cited_.contains(trial_.only_after)) return;
        const std::uint64_t times = ++times_met_[verb_of(action_)];
        if (times > 1 && rng_.below(times * slowdown) >= 2) return;
        const auto loaded = reloaded(scenario, game);
        const Moment now{scenario, game, *loaded, offered, action_, strays_, rng_, found_.seen};
        for (const auto check : times == 1 ? trial_.checks : std::vector{any_of(trial_.checks, rng_)}) check(now);
        ++found_.seen["moments"];
    }

    const Trial& trial_;
    Rng rng_;
    std::shared_ptr<const Scenario> plain_;
    Driver driver_;
    Findings found_;
    std::string action_;
    std::vector<std::string> strays_;
    std::map<std::string, int> times_met_;
    /// For each rule id, the action of this game whose log first cited it.
    std::map<std::string, std::size_t> first_cited_;
};

}  // namespace

Findings run_trial(const Trial& trial) {
    return Examiner(trial).run();
}

}  // namespace vedette::test
