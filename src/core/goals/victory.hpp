#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/goals/conditions.hpp"
#include "core/rule.hpp"

/// How a battle is won, and its special rules, in the terms that all rulesets share. See docs/goals.md.
namespace vedette::goals {

/// Goals that are kept in the ledger, triggers and counters.
inline constexpr std::size_t max_slots = 128;
inline constexpr std::size_t max_triggers = 32;
inline constexpr std::size_t max_counters = 16;
/// How many triggers may set one another off in a row.
inline constexpr int max_depth = 8;
inline constexpr int max_count = 999;

/// What players are told of a goal or trigger. Shared, so that what cites it may outlive a copy of the scenario.
struct Wording {
    /// A line of the rulebook, or the author's own id.
    std::string id;
    /// For a line of the score.
    std::string name;
    /// A whole sentence. It is empty where another goal's says it all.
    std::string text;
    /// A part of a sentence: what it is for or, for a goal that wins, what follows the verdict.
    std::string clause;
    /// It is the author's own, and not one that a key of the ruleset stands for.
    bool authored = false;

    [[nodiscard]] RuleId rule() const { return {id.c_str()}; }
};

using Words = std::shared_ptr<const Wording>;

inline Words worded(Wording wording) {
    return std::make_shared<const Wording>(std::move(wording));
}

enum class Moment : std::uint8_t { any, turn_starts, turn_ends, battle_ends, battle_starts, card_played, triggered };

/// What one side scores, or wins by.
struct Goal {
    Words words;
    Side side = Side::first;
    Condition condition;
    /// It is earned once for every `per` of these, after the first `after`. With none it is earned once.
    std::optional<Count> each;
    int per = 1;
    int after = 0;
    double worth = 1;
    /// The most that it can score, either way.
    double most = std::numeric_limits<double>::max();
    bool wins = false;
    /// When it can be gained. It is lost at any time, unless it is permanent.
    Moment gained = Moment::any;
    bool permanent = false;
    /// The companion's key for its count.
    std::string key;

    // Given by Victory::add().
    /// Its place in the ledger. One with none is counted afresh whenever it is asked for.
    std::optional<std::size_t> slot;
    /// Unique among its side's.
    std::string name;
    /// Nothing but a loss or an exit changes it.
    bool by_casualties = false;

    [[nodiscard]] int times_for(int count) const;
    [[nodiscard]] double points_for(int times) const;
};

/// A number that triggers change. With a track it is a marker on the map, which starts at the first place.
struct Counter {
    std::string name;
    std::string label;
    int start = 0;
    int most = max_count;
    std::vector<Place> track;
};

/// Those from `weaken` on are the ruleset's to do.
enum class Deed : std::uint8_t { earn, add, set, roll, weaken, restore, destroy, withdraw, arrive, release, cards };

struct Effect {
    Deed deed = Deed::earn;
    Condition condition;
    /// Which goal is earned, or which counter changed.
    std::size_t which = 0;
    int amount = 1;
    Side side = Side::first;
    /// The pieces that it befalls, the lowest numbers first, and at most so many.
    Count whom;
    int most = max_count;
    /// Where pieces arrive, in order of choice.
    std::vector<Place> at;
};

struct Trigger {
    Words words;
    /// Whose turn or card it waits for, where sides take turns.
    std::optional<Side> side;
    /// With `any`, it fires each time that `rise` goes up by one.
    Moment moment = Moment::any;
    Count rise;
    /// By the ruleset's numbers.
    std::vector<std::size_t> cards;
    Condition condition;
    std::vector<Effect> effects;
    std::optional<int> times;
};

/// A result for a first side's score of `from` or more, or of more than `from` if `above`.
struct Level {
    std::string label;
    std::optional<Side> winner;
    double from = 0;
    bool above = false;
};

/// All that goals and triggers remember, as part of a position.
struct Ledger {
    /// How many times each goal is earned.
    std::array<std::int16_t, max_slots> earned{};
    std::array<std::int16_t, max_triggers> fired{};
    /// What each trigger's count stood at when it last looked.
    std::array<std::int16_t, max_triggers> seen{};
    std::array<std::int16_t, max_counters> counters{};
};

struct Victory {
    PerSide<Pieces> pieces_of;
    std::vector<Goal> goals;
    std::vector<Trigger> triggers;
    std::vector<Counter> counters;
    /// From the highest down, for a battle that the clock ends. The last takes every score that is left.
    std::vector<Level> levels;
    /// How many goals are kept. The reader sees that it is no more than max_slots.
    std::size_t slots = 0;
    /// Whether any goal or trigger is the author's own.
    bool authored = false;

    /// One that is `kept` is scored as the battle goes, and each change is announced. Gives its index.
    std::size_t add(Goal goal, bool kept);
    [[nodiscard]] Ledger opening_ledger() const;

    /// An index into `levels`.
    [[nodiscard]] std::size_t level_of(double score) const;
    /// The middle of the drawn band, from which margins are counted, and the largest margin that the levels grade.
    [[nodiscard]] double even_score() const;
    [[nodiscard]] double largest_margin() const;
};

}  // namespace vedette::goals
