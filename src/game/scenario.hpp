#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bots/features.hpp"
#include "bots/routine.hpp"
#include "formats/errors.hpp"
#include "formats/read/rulebook.hpp"
#include "formats/view/chronicle.hpp"
#include "game/game.hpp"
#include "game/terms.hpp"

namespace vedette {

/// Whether to test the ruleset's invariants after every action, throwing std::logic_error at the first broken one.
enum class Checks : std::uint8_t { off, on };

struct PlayedOut {
    Result result;
    int turns = 0;
    std::uint64_t actions = 0;
};

struct Chronicled : PlayedOut {
    Chronicle chronicle;
    /// In the legend's measure.
    PerSide<int> losses;
};

/// What a review would say of each side's chance at the start of each turn, and what came of it.
struct Foretold {
    std::vector<PerSide<double>> chances;
    Result result;
};

/// A scenario's file as it is played and saved: extended, and amended by its options.
struct Resolved {
    ScenarioInfo info;
    Options options;
    std::shared_ptr<const Json> tree;
    std::vector<Remark> warnings;
    std::vector<RuleLine> rules;
};

/// A scenario of any ruleset, read and checked, with its options chosen. It never changes, and threads may share it.
class Scenario : public std::enable_shared_from_this<Scenario> {
public:
    explicit Scenario(Resolved file) : file_(std::move(file)) {}
    Scenario(const Scenario&) = delete;
    Scenario(Scenario&&) = delete;
    Scenario& operator=(const Scenario&) = delete;
    Scenario& operator=(Scenario&&) = delete;
    virtual ~Scenario() = default;

    [[nodiscard]] const ScenarioInfo& info() const { return file_.info; }
    /// Every option, with the defaults filled in, and any settings.
    [[nodiscard]] const Options& options() const { return file_.options; }
    /// Its file, with all that it extends and those options applied.
    [[nodiscard]] const Json& tree() const { return *file_.tree; }
    /// What can be played but cannot be what its author meant.
    [[nodiscard]] const std::vector<Remark>& warnings() const { return file_.warnings; }
    /// The goals, triggers and cards that its author has written, as lines of the rulebook.
    [[nodiscard]] const std::vector<RuleLine>& own_rules() const { return file_.rules; }
    /// The names of the bots that can play it, weakest first.
    [[nodiscard]] virtual std::vector<std::string> bots() const = 0;
    /// The set-up as that viewer's `board`, before any card is dealt or die rolled.
    [[nodiscard]] virtual JsonObject preview(Viewer viewer) const = 0;
    /// The reactions that a player may leave to standing orders.
    [[nodiscard]] virtual std::vector<Routine> routines() const = 0;

    [[nodiscard]] virtual std::unique_ptr<Game> start(Terms terms) const = 0;
    [[nodiscard]] std::unique_ptr<Game> start(const Key& key, Players players, RealDice real_dice = {}) const {
        return start(Terms{key, players, real_dice});
    }
    /// Takes up a save of this scenario; see load_game().
    [[nodiscard]] virtual std::unique_ptr<Game> resume(const Json& save) const = 0;
    /// Takes up Game::decision_in_hand(), as a game that is good only for suggest() and hint().
    [[nodiscard]] virtual std::unique_ptr<const Game> at_decision(const Json& decision) const = 0;
    /// The game that start() and suggest() would give for `Key::from_seed(seed)`, with no log. Throws BadName.
    [[nodiscard]] virtual PlayedOut play_out(std::uint64_t seed, const PerSide<std::string>& bots, Checks checks,
                                             double effort = 1) const = 0;
    /// The same game with what happened in it, or nothing if `stopped` comes true first. `stop` reaches the bots,
    /// and may make it throw Stopped.
    [[nodiscard]] virtual std::optional<Chronicled> chronicle(std::uint64_t seed, const PerSide<std::string>& bots,
                                                              double effort, const std::function<bool()>& stopped,
                                                              const std::stop_token& stop = {}) const = 0;
    [[nodiscard]] virtual Legend legend() const = 0;
    /// As its board knows it: a hex, an area, or a square of the table as `X,Y,SIDE` in inches.
    [[nodiscard]] virtual std::string place_name(int place) const = 0;

    /// The searching bots' evaluation as it stands, and a game of their script against itself to fit a better one.
    [[nodiscard]] virtual std::span<const Weight> weights() const = 0;
    [[nodiscard]] virtual TrainingGame training_game(std::uint64_t seed) const = 0;
    /// The game of play_out(). The first call may take as long as a review.
    [[nodiscard]] virtual Foretold foretell(std::uint64_t seed, const PerSide<std::string>& bots,
                                            double effort) const = 0;

private:
    Resolved file_;
};

}  // namespace vedette
