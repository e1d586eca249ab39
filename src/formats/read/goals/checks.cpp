// What `check` says of goals and triggers that could never come about, or would never stop.
#include <fmt/format.h>

#include <algorithm>

#include "core/phrasing.hpp"
#include "formats/read/goals/goals_file.hpp"

namespace vedette::goals {
namespace {

/// The least and the most that a count could ever be, and why it cannot be more.
struct Span {
    int least = 0;
    int most = Condition::no_most;
    std::string why;
};

bool raises(const Effect& effect, std::size_t counter) {
    return (effect.deed == Deed::add || effect.deed == Deed::set) && effect.which == counter && effect.amount > 0;
}

Span span_of_counter(const Victory& victory, std::size_t which) {
    const Counter& counter = victory.counters[which];
    for (const Trigger& trigger : victory.triggers) {
        const bool awaits_it =
            trigger.moment == Moment::any && trigger.rise.measure == Measure::counter && trigger.rise.which == which;
        if (!awaits_it && std::ranges::any_of(trigger.effects, [&](const Effect& it) { return raises(it, which); }))
            return {0, counter.most, fmt::format("{} never passes {}", counter.name, counter.most)};
    }
    return {0, counter.start, fmt::format("nothing raises {} above {}", counter.name, counter.start)};
}

Span span_of(const Vocabulary& vocabulary, const Victory& victory, const Count& count) {
    if (count.measure == Measure::counter) return span_of_counter(victory, count.which);
    if (count.measure == Measure::score) return {.least = Condition::no_least};
    if (count.measure == Measure::turn && vocabulary.turns)
        return {1, *vocabulary.turns, "the battle has " + counted(*vocabulary.turns, "turn")};
    if (count.is_of_places()) return {0, count.places.size(), "it names only " + counted(count.places.size(), "place")};
    if (!count.is_of_pieces()) return {};
    if (count.pieces.empty()) return {0, 0, "it names no piece"};
    const Pieces able = count.measure == Measure::exited ? count.pieces & vocabulary.may_exit : count.pieces;
    if (able.empty()) return {0, 0, "those pieces have no exit"};
    if (count.by_strength) return {};
    const bool crowded = vocabulary.one_unit_to_a_place && !count.places.empty() && !able.meets(vocabulary.leaders);
    if (crowded && count.places.size() < able.size())
        return {0, count.places.size(), "there is room for only " + counted(count.places.size(), "unit")};
    return {0, able.size(), "it names only " + counted(able.size(), "piece")};
}

/// Every test that must be passed, however the lists are nested.
void gather_tests(const Condition& condition, std::vector<const Condition*>& tests) {  // NOLINT(misc-no-recursion)
    if (condition.kind == Condition::Kind::test) tests.push_back(&condition);
    if (condition.kind != Condition::Kind::all) return;
    for (const Condition& part : condition.parts) gather_tests(part, tests);
}

// NOLINTNEXTLINE(misc-no-recursion): of limited depth
std::string why_unmet(const Vocabulary& vocabulary, const Victory& victory, const Condition& condition) {
    if (condition.kind == Condition::Kind::none) return "";
    std::size_t hopeless = 0;
    std::string why;
    for (const Condition& part : condition.parts) {
        if (std::string its = why_unmet(vocabulary, victory, part); !its.empty()) {
            why = std::move(its);
            ++hopeless;
        }
    }
    if (hopeless > 0 && (condition.kind == Condition::Kind::all || hopeless == condition.parts.size())) return why;
    std::vector<const Condition*> tests;
    gather_tests(condition, tests);
    for (const Condition* test : tests) {
        const Span span = span_of(vocabulary, victory, test->count);
        if (test->least > span.most) return span.why;
        if (test->most < span.least) return fmt::format("that count is never below {}", span.least);
        for (const Condition* other : tests) {
            if (other->count == test->count && test->least > other->most)
                return fmt::format("it asks for at least {} and at most {} of one thing", test->least, other->most);
        }
    }
    return "";
}

/// Whether that effect could make the count go up.
bool may_raise(const Victory& victory, const Effect& effect, const Count& count) {
    const bool theirs = effect.whom.pieces.meets(count.pieces);
    switch (count.measure) {
        case Measure::counter: return raises(effect, count.which);
        case Measure::cards: return effect.deed == Deed::cards && effect.side == count.side && effect.amount > 0;
        case Measure::lost: return theirs && (effect.deed == Deed::weaken || effect.deed == Deed::destroy);
        case Measure::present: return theirs && effect.deed == Deed::restore && (count.by_strength || count.only_whole);
        case Measure::score: break;
        default: return false;
    }
    return std::ranges::any_of(victory.goals, [&](const Goal& goal) {
        if (goal.side != count.side || goal.worth <= 0 || goal.wins) return false;
        const bool by_counter = goal.each && goal.each->measure == Measure::counter && raises(effect, goal.each->which);
        return by_counter || (effect.deed == Deed::earn && &victory.goals[effect.which] == &goal);
    });
}

using Links = std::array<std::array<bool, max_triggers>, max_triggers>;

/// Whether each trigger leads to each, through any number of others.
Links closure_of(Links links) {
    for (std::size_t through = 0; through < max_triggers; ++through) {
        for (auto& from : links) {
            for (std::size_t to = 0; to < max_triggers; ++to)
                from[to] = from[to] || (from[through] && links[through][to]);
        }
    }
    return links;
}

}  // namespace

std::string why_never(const Vocabulary& vocabulary, const Victory& victory, const Goal& goal) {
    Condition all = goal.condition;
    if (goal.each) all.parts.push_back(Condition::at_least(*goal.each, goal.after + goal.per));
    return why_unmet(vocabulary, victory, all);
}

std::string why_never(const Vocabulary& vocabulary, const Victory& victory, const Trigger& trigger) {
    if (trigger.moment == Moment::card_played && trigger.cards.empty()) return "the deck has no such card";
    Condition all = trigger.condition;
    if (trigger.moment == Moment::battle_starts) all.parts.push_back(Condition::at_most({.measure = Measure::turn}, 1));
    if (trigger.moment == Moment::any && trigger.rise.measure != Measure::score) {
        const bool numbered = trigger.rise.measure == Measure::counter;
        const Span span = span_of(vocabulary, victory, trigger.rise);
        if (numbered && span.most == victory.counters[trigger.rise.which].start && span.most == 0) return span.why;
        all.parts.push_back(Condition::at_least(trigger.rise, 1));
    }
    return why_unmet(vocabulary, victory, all);
}

void check_chains(const Victory& victory, const std::vector<Field>& fields) {
    const std::vector<Trigger>& triggers = victory.triggers;
    Links all{};
    Links unlimited{};
    for (std::size_t from = 0; from < triggers.size(); ++from) {
        for (std::size_t to = 0; to < triggers.size(); ++to) {
            const auto sets_off = [&](const Effect& effect) { return may_raise(victory, effect, triggers[to].rise); };
            all[from][to] = triggers[to].moment == Moment::any && std::ranges::any_of(triggers[from].effects, sets_off);
            // Pieces run out, where blocks can be restored.
            const bool finite = triggers[to].rise.measure == Measure::lost && !triggers[to].rise.by_strength;
            unlimited[from][to] = all[from][to] && !triggers[from].times && !finite;
        }
    }
    const Links endless = closure_of(unlimited);
    const Links reaches = closure_of(all);
    std::array<int, max_triggers> depth{};
    for (std::size_t round = 0; round < triggers.size(); ++round) {
        for (std::size_t from = 0; from < triggers.size(); ++from) {
            for (std::size_t to = 0; to < triggers.size(); ++to) {
                if (all[from][to] && !reaches[to][from]) depth[to] = std::max(depth[to], depth[from] + 1);
            }
        }
    }
    for (std::size_t i = 0; i < triggers.size(); ++i) {
        if (endless[i][i]) {
            fields[i].fault(
                fmt::format("this trigger would fire without end, since {} sets it off again; give it times = N",
                            unlimited[i][i] ? "what it does" : "another that it fires"));
        }
        fields[i].over_limit(depth[i] + 1, max_depth, "triggers that set one another off in a row");
    }
}

}  // namespace vedette::goals
