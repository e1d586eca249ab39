#include "core/goals/stakes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vedette::goals {
namespace {

/// How many times a trigger that fires every turn is expected to, once its condition is met.
constexpr double expected_repeats = 3;
/// How far a counter's worth is traced through the triggers that read it.
constexpr int counter_passes = 3;

using CounterWorths = std::array<double, max_counters>;

/// Every worth is in the first side's favour until it is entered for a side.
double in_favour_of(Side side, double worth) {
    return side == Side::first ? worth : -worth;
}

/// What it is worth that a count should reach `needs`, or else exceed the enemy's.
struct Aim {
    double worth = 0;
    std::optional<int> needs;
    bool denial = false;
};

class Weigher {
public:
    Weigher(const Victory& victory, const Scale& scale, const CounterWorths& counters)
        : victory_(victory), scale_(scale), counters_(counters) {
        for (const Goal& goal : victory.goals) {
            if (goal.gained != Moment::triggered) weigh(goal);
        }
        goal_ = nullptr;
        for (const Trigger& trigger : victory.triggers) weigh(trigger);
    }

    Stakes stakes;
    /// For each point.
    CounterWorths counter_worths{};

private:
    [[nodiscard]] Side side_of(Piece piece) const {
        return victory_.pieces_of[Side::first].has(piece) ? Side::first : Side::second;
    }
    [[nodiscard]] double worth_of(const Goal& goal) const {
        return in_favour_of(goal.side, goal.wins ? scale_.win : goal.worth);
    }

    void weigh(const Goal& goal) {
        words_ = goal.words;
        goal_ = &goal;
        weigh(goal.condition, worth_of(goal));
        if (!goal.each) return;
        const double most = std::min<double>(max_count, goal.most / std::max(1e-3, std::abs(goal.worth)) * goal.per);
        weigh_each(*goal.each, worth_of(goal) / goal.per, static_cast<int>(std::ceil(most)));
    }

    [[nodiscard]] double worth_of(const Effect& effect) const {
        if (effect.deed == Deed::earn) return worth_of(victory_.goals[effect.which]);
        if (effect.deed == Deed::add || effect.deed == Deed::set) return counters_[effect.which] * effect.amount;
        if (effect.deed == Deed::cards) return in_favour_of(effect.side, scale_.piece * effect.amount);
        double worth = 0;
        // Few of the pieces that it names will be in any one place.
        int left = effect.whom.places.empty() ? effect.most : std::min(effect.most, effect.whom.places.size());
        for (const Piece piece : effect.whom.pieces) {
            if (left-- == 0) break;
            const double step = (scale_.strength + stakes.strength[piece]) * effect.amount;
            double gain = effect.deed == Deed::arrive || effect.deed == Deed::release ? scale_.piece : -scale_.piece;
            if (effect.deed == Deed::destroy) gain -= stakes.loss[piece];
            if (effect.deed == Deed::weaken || effect.deed == Deed::restore)
                gain = effect.deed == Deed::weaken ? -step : step;
            worth += in_favour_of(side_of(piece), gain);
        }
        return worth;
    }

    void weigh(const Trigger& trigger) {
        words_ = trigger.words;
        trigger_ = &trigger - victory_.triggers.data();
        const bool each_turn = trigger.moment == Moment::turn_starts || trigger.moment == Moment::turn_ends;
        const double repeats = each_turn ? std::min<double>(expected_repeats, trigger.times.value_or(max_count)) : 1;
        double worth = 0;
        for (const Effect& effect : trigger.effects) {
            const double its = worth_of(effect) * repeats;
            weigh(effect.condition, its);
            worth += effect.condition.is_empty() ? its : its / 2;
            // It does its harm, or its good, to whoever stands there.
            const bool local = effect.whom.marker || !effect.whom.places.empty();
            if (local && effect.deed >= Deed::weaken) weigh(effect.whom, {its, std::max(1, effect.whom.places.size())});
        }
        if (worth == 0) return;
        const bool shared = trigger.moment == Moment::any && !trigger.condition.is_empty();
        weigh(trigger.condition, shared ? worth / 2 : worth);
        if (trigger.moment == Moment::any)
            weigh_each(trigger.rise, shared ? worth / 2 : worth, trigger.times.value_or(max_count));
        for (const Side side : both_sides) {
            if (trigger.side && trigger.side != side) continue;
            for (const std::size_t card : trigger.cards) {
                stakes.cards[side].resize(std::max(stakes.cards[side].size(), card + 1));
                stakes.cards[side][card] += in_favour_of(side, worth);
            }
        }
    }

    void weigh(const Condition& condition, double worth) {  // NOLINT(misc-no-recursion): of limited depth
        for (const Condition& part : condition.parts)
            weigh(part, condition.kind == Condition::Kind::none ? -worth : worth);
        if (condition.kind != Condition::Kind::test) return;
        if (condition.more_than) weigh(condition.count, {worth});
        if (condition.least > 0) weigh(condition.count, {worth, condition.least});
        if (condition.most != Condition::no_most)
            weigh(condition.count, {-worth, std::max(1, condition.most + 1), true});
    }

    void weigh_each(const Count& count, double worth, int most) {
        int needs = std::max(1, most);
        if (!count.places.empty()) needs = std::min(needs, count.places.size());
        if (count.is_of_pieces() && !count.by_strength) needs = std::max(1, std::min(needs, count.pieces.size()));
        if (count.measure == Measure::present && count.by_strength) needs = 1;
        const Goal* goal = std::exchange(goal_, nullptr);
        weigh(count, {worth * needs, needs});
        goal_ = goal;
    }

    void weigh(const Count& count, const Aim& aim) {
        const double each = aim.worth / aim.needs.value_or(2);
        const bool somewhere = count.marker || !count.places.empty();
        if (count.measure == Measure::counter) counter_worths[count.which] += each;
        if (count.measure == Measure::unheld) {
            const int enough = count.places.size() + 1 - aim.needs.value_or(1);
            const bool apiece = aim.needs == count.places.size() && goal_ == nullptr;
            return add_ground(count, count.side, {-aim.worth, apiece ? aim.needs : std::max(1, enough), true});
        }
        if (count.measure == Measure::held) return add_ground(count, count.side, aim);
        if (!count.is_of_pieces() || count.measure == Measure::waiting) return;
        for (const Side side : both_sides) {
            const Pieces pieces = count.pieces & victory_.pieces_of[side];
            if (pieces.empty()) continue;
            if (somewhere) {
                add_ground(count, side, aim);
            } else {
                add_pieces(count, side, pieces, each, aim);
            }
        }
    }

    void add_pieces(const Count& count, Side side, const Pieces& pieces, double each, const Aim& aim) {
        const double gain = in_favour_of(side, each);
        if (count.measure == Measure::exited) {
            constexpr int usual_strength = 3;
            stakes.most_by_exits[side] += in_favour_of(side, aim.worth);
            for (const Piece piece : pieces) stakes.exit[piece] += count.by_strength ? usual_strength * gain : gain;
            return;
        }
        const double cost = count.measure == Measure::lost ? -gain : gain;
        const bool sudden = goal_ != nullptr && goal_->wins && goal_->condition.parts.size() <= 1 && aim.needs == 1;
        if (sudden && count.measure == Measure::lost && !count.by_strength && cost > 0) stakes.fatal |= pieces;
        for (const Piece piece : pieces) (count.by_strength ? stakes.strength : stakes.loss)[piece] += cost;
    }

    void add_ground(const Count& count, Side side, const Aim& aim) {
        Places places = count.places;
        if (count.marker) {
            const std::vector<Place>& track = victory_.counters[count.marker->counter].track;
            for (std::size_t step = count.marker->ahead ? 1 : 0; step < track.size(); ++step) places.add(track[step]);
        }
        auto ground = std::ranges::find_if(stakes.grounds, [&](const Ground& other) {
            return other.words == words_ && other.places == places && other.needs == aim.needs;
        });
        if (ground == stakes.grounds.end()) {
            ground = stakes.grounds.insert(ground, {.words = words_,
                                                    .places = places,
                                                    .needs = aim.needs,
                                                    .by_strength = count.by_strength,
                                                    .denial = aim.denial});
        }
        ground->worth[side] += in_favour_of(side, aim.worth);
        ground->pieces |= count.is_of_pieces() ? count.pieces & victory_.pieces_of[side] : victory_.pieces_of[side];
        ground->triggers[side] = trigger_;
        if (goal_ == nullptr) return;
        ground->decisive = goal_->wins;
        const Condition& asked = goal_->condition.parts.size() == 1 ? goal_->condition.parts[0] : goal_->condition;
        if (goal_->side != side || aim.denial || asked.kind != Condition::Kind::test) return;
        ground->slots[side] = goal_->slot;
        ground->permanent = goal_->permanent;
    }

    const Victory& victory_;
    const Scale& scale_;
    const CounterWorths& counters_;
    /// What is being weighed. There is a goal only while it is that goal's condition.
    Words words_;
    const Goal* goal_ = nullptr;
    std::optional<std::size_t> trigger_;
};

}  // namespace

Stakes stakes_of(const Victory& victory, const Scale& scale) {
    CounterWorths counters{};
    for (int pass = 0; pass < counter_passes && !victory.counters.empty(); ++pass)
        counters = Weigher(victory, scale, counters).counter_worths;
    return Weigher(victory, scale, counters).stakes;
}

}  // namespace vedette::goals
