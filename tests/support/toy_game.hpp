#pragma once

#include <functional>
#include <string>

#include "game/scenario.hpp"

namespace vedette::test {

/// A game for testing what hosts games, where a real one cannot be made to misbehave. Sides `red` and `blue` take turns
/// to `pass`, and it is drawn after six passes. `whisper` is seen by its side alone, and `break` breaks an invariant.
class ToyScenario : public Scenario {
public:
    ToyScenario();

    /// What every bot does, given the number of actions so far.
    std::function<std::string(std::size_t)> think = [](std::size_t) { return "pass"; };
    /// What play_out() gives.
    std::function<PlayedOut(std::uint64_t, const PerSide<std::string>&)> outcome;

    [[nodiscard]] const ScenarioInfo& info() const override { return info_; }
    [[nodiscard]] std::vector<std::string> bots() const override { return {"toy"}; }
    [[nodiscard]] Json preview(Viewer viewer) const override;
    /// The scenario must outlive the game.
    [[nodiscard]] std::unique_ptr<Game> start(const Key& key, Players players, RealDice real_dice = {}) const override;
    [[nodiscard]] std::unique_ptr<Game> resume(const Json& save) const override;
    [[nodiscard]] PlayedOut play_out(std::uint64_t seed, const PerSide<std::string>& bots, Checks,
                                     double) const override {
        return outcome(seed, bots);
    }
    [[nodiscard]] const Options& options() const override { return options_; }
    [[nodiscard]] const Json& tree() const override { throw std::logic_error("a toy has no file"); }
    [[nodiscard]] std::optional<Chronicled> chronicle(std::uint64_t seed, const PerSide<std::string>& bots, double,
                                                      const std::function<bool()>&,
                                                      const std::stop_token&) const override {
        return Chronicled{outcome(seed, bots)};
    }
    [[nodiscard]] std::vector<std::string> warnings() const override { return {}; }
    [[nodiscard]] Legend legend() const override { return {}; }
    [[nodiscard]] std::string place_name(int) const override { return ""; }
    [[nodiscard]] std::span<const Weight> weights() const override { return {}; }
    [[nodiscard]] Lesson lesson(std::uint64_t) const override { return {}; }

private:
    ScenarioInfo info_;
    Options options_;
};

}  // namespace vedette::test
