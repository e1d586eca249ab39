#include "core/goals/referee.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace vedette::goals {
namespace {

std::int16_t for_ledger(int number) {
    constexpr int most = std::numeric_limits<std::int16_t>::max();
    return static_cast<std::int16_t>(std::clamp(number, -most, most));
}

bool may_gain(const Goal& goal, const Occasion& occasion) {
    const bool own_turn = !occasion.side || occasion.side == goal.side;
    // The set-up is the start of a turn for both sides.
    if (goal.gained == Moment::turn_starts && occasion.moment == Moment::battle_starts) return true;
    return goal.gained == Moment::any || (goal.gained == occasion.moment && own_turn);
}

bool awaits(const Trigger& trigger, const Occasion& occasion) {
    if (trigger.moment != occasion.moment || trigger.moment == Moment::any) return false;
    if (trigger.side && occasion.side && trigger.side != occasion.side) return false;
    if (!trigger.side && !occasion.of_the_whole_turn) return false;
    return trigger.moment != Moment::card_played || std::ranges::count(trigger.cards, occasion.card) > 0;
}

bool waits_for_twin(const Victory& victory, std::size_t number) {
    const std::vector<Trigger>& triggers = victory.triggers;
    const auto wins = [&](const Effect& effect) {
        return effect.deed == Deed::earn && victory.goals[effect.which].wins;
    };
    return number + 1 < triggers.size() && triggers[number + 1].words == triggers[number].words &&
           std::ranges::any_of(triggers[number].effects, wins);
}

}  // namespace

void Referee::count(const Goal& goal, const Occasion& occasion) {
    if (!goal.slot || goal.gained == Moment::triggered) return;
    const int earned = ledger_.earned[*goal.slot];
    const int due = facts().times_due(goal);
    if (due > earned ? may_gain(goal, occasion) : due < earned && !goal.permanent) earn(goal, due);
}

void Referee::earn(const Goal& goal, int times) {
    std::int16_t& earned = ledger_.earned[goal.slot.value_or(0)];
    const double before = goal.points_for(earned);
    earned = for_ledger(times);
    if (const double change = goal.points_for(earned) - before; change != 0) score(goal, change);
}

void Referee::score(const Goal& goal, double change) {
    announce({Announced::What::scored, goal.words.get(), goal.words->rule(), goal.side, change});
}

bool Referee::take_effect(const Trigger& trigger, const Effect& effect, Roll& dice) {
    const Victory& victory = facts().victory;
    Announced told{Announced::What::rolled, trigger.words.get(), trigger.words->rule(), trigger.side};
    if (effect.deed == Deed::earn) {
        const Goal& goal = victory.goals[effect.which];
        earn(goal, facts().times_earned(goal) + 1);
    } else if (effect.deed == Deed::add || effect.deed == Deed::set) {
        std::int16_t& counter = ledger_.counters[effect.which];
        const int value = std::clamp(effect.amount + (effect.deed == Deed::add ? counter : 0), 0,
                                     victory.counters[effect.which].most);
        if (value == counter) return true;
        counter = for_ledger(value);
        announce(
            {Announced::What::counted, told.words, told.rule, told.side, static_cast<double>(value), effect.which});
    } else if (effect.deed == Deed::roll) {
        dice = {};
        for (int die = 0; die < effect.amount; ++die) {
            told.dice.push_back(roll(effect.side, told.rule));
            ++dice[face_of(told.dice.back())];
        }
        announce(std::move(told));
    } else if (effect.deed == Deed::cards) {
        carry_out(effect, Piece::none, told.rule);
    } else {
        // Which pieces may yet arrive or be released is for the ruleset to say.
        const bool away = effect.deed == Deed::arrive || effect.deed == Deed::release;
        int left = effect.most;
        for (const Piece piece : away ? effect.whom.pieces : facts().pieces_in(effect.whom)) {
            if (left > 0 && carry_out(effect, piece, told.rule)) --left;
        }
        return left < effect.most;
    }
    return true;
}

bool Referee::fire(std::size_t number) {
    const Trigger& trigger = facts().victory.triggers[number];
    std::int16_t& fired = ledger_.fired[number];
    if (over() || fired >= trigger.times.value_or(max_count) || !facts().meets(trigger.condition)) return false;
    fired = for_ledger(fired + 1);
    announce({Announced::What::fired, trigger.words.get(), trigger.words->rule(), trigger.side});
    Roll dice{};
    bool missed = false;
    bool befell = false;
    for (const Effect& effect : trigger.effects) {
        if (!facts().meets(effect.condition, dice)) continue;
        const bool done = take_effect(trigger, effect, dice);
        missed = missed || !done;
        befell = befell || (done && effect.deed != Deed::roll);
    }
    if (missed && !befell)
        announce({Announced::What::in_vain, trigger.words.get(), trigger.words->rule(), trigger.side});
    unreviewed_ = true;
    close(number);
    return true;
}

bool Referee::close(std::size_t number) {
    if (waits_for_twin(facts().victory, number)) return false;
    if (std::exchange(unreviewed_, false)) review();
    return true;
}

void Referee::follow_rises() {
    const std::vector<Trigger>& triggers = facts().victory.triggers;
    bool any = true;
    for (int depth = 0; any && depth < max_depth; ++depth) {
        any = false;
        for (std::size_t number = 0; number < triggers.size(); ++number) {
            if (triggers[number].moment != Moment::any) continue;
            const std::int16_t now = for_ledger(facts().number_of(triggers[number].rise));
            const int risen = std::min(now - std::exchange(ledger_.seen[number], now), max_count);
            for (int times = 0; times < risen && fire(number); ++times) any = true;
            close(number);
        }
    }
}

void Referee::fire_triggers(const Occasion& occasion) {
    const std::vector<Trigger>& triggers = facts().victory.triggers;
    for (std::size_t number = 0; number < triggers.size(); ++number) {
        if (occasion.moment == Moment::battle_starts && triggers[number].moment == Moment::any)
            ledger_.seen[number] = for_ledger(facts().number_of(triggers[number].rise));
    }
    follow_rises();
    bool fired = false;
    for (std::size_t number = 0; number < triggers.size(); ++number) {
        fired = (awaits(triggers[number], occasion) && fire(number)) || fired;
        if (close(number) && std::exchange(fired, false)) follow_rises();
    }
}

}  // namespace vedette::goals
