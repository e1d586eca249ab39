#include "formats/read/goals/goals_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/read/entries.hpp"
#include "formats/read/goals/conditions_file.hpp"

namespace vedette::goals {
namespace {

constexpr std::size_t most_own_goals = 32;
constexpr std::size_t most_effects = 8;
constexpr std::size_t longest_sentence = 1000;
constexpr int most_dice_rolled = 12;
constexpr const char* ways_to_score = "ways to score or win, one for both sides counting twice";

Words read_wording(const Field& field, std::string_view kind) {
    std::string name = field.key();
    std::ranges::replace(name, '-', ' ');
    std::string text = field["text"].text();
    text.erase(text.find_last_not_of(" \t\r\n") + 1);
    if (field["text"].is_text() && text.empty()) field["text"].fault("say the rule in a sentence, for the players");
    field["text"].over_limit(text.size(), longest_sentence, "bytes");
    std::string clause = text;
    if (clause.ends_with('.')) clause.pop_back();
    return worded({.id = fmt::format("{}.{}", kind, field.key()),
                   .name = field["title"].text(capitalised(name)),
                   .text = text.ends_with('!') || text.ends_with('?') ? text : clause + ".",
                   .clause = clause,
                   .authored = true});
}

/// The sides for which an entry is read in turn.
std::vector<std::optional<Side>> sides_of(const Field& field, const Vocabulary& vocabulary, bool both_by_default) {
    const auto& [first, second] = vocabulary.sides.values;
    if (!field.present() && !both_by_default) return {std::nullopt};
    const std::size_t picked = field.pick_or_first({"both", first, second}, "side");
    if (picked == 0) return {Side::first, Side::second};
    return {static_cast<Side>(picked - 1)};
}

double read_worth(const Field& field, const Vocabulary& vocabulary, std::optional<double> otherwise = {}) {
    const int most = vocabulary.most_points;
    if (vocabulary.parts > 1) return field.fraction(-most, most, vocabulary.parts, otherwise);
    return field.present() || !otherwise ? field.number(-most, most) : *otherwise;
}

Counter read_counter(const Field& field, const Vocabulary& vocabulary) {
    Counter counter{.name = field.key(), .label = label_of(field), .track = vocabulary.places(field["track"])};
    if (field["track"].present() && counter.track.size() < 2) field["track"].fault("a track needs two places or more");
    field["track"].over_limit(counter.track.size(), max_places, "places");
    counter.most = counter.track.empty() ? field["most"].number(1, max_count, max_count)
                                         : static_cast<int>(std::min(counter.track.size(), max_places)) - 1;
    counter.start = field["start"].number(0, counter.most, 0);
    return counter;
}

bool asks_for(const Condition& condition, Measure measure) {
    bool found = false;
    for_each_count(condition, [&](const Count& count) { found = found || count.measure == measure; });
    return found;
}

void forbid_roll(const Field& field, const Condition& condition) {
    if (asks_for(condition, Measure::rolled))
        field.fault("only the if of an effect that comes after { roll = N } can ask what was rolled");
}

Goal read_goal(const Field& field, const Vocabulary& vocabulary, const ConditionReader& reader) {
    std::vector<std::string> moments{"always", "turn-start", "turn-end"};
    if (vocabulary.turns) moments.emplace_back("battle-end");
    Goal goal{.condition = reader.conditions_of(field),
              .wins = field["wins"].flag(),
              .gained = static_cast<Moment>(field["counted"].pick_or_first(moments, "time to count")),
              .permanent = field["permanent"].flag()};
    Condition asked = goal.condition;
    if (const Field each = field["each"]; each.present()) {
        goal.each = reader.count(each);
        goal.per = field["per"].number(1, max_count, 1);
        goal.after = field["after"].number(0, max_count, 0);
        asked.parts.push_back(Condition::at_least(*goal.each, 1));
        if (goal.wins) each.fault("a goal that wins is met or not, so give its count under if");
    }
    forbid_roll(field, asked);
    if (goal.wins) {
        if (goal.condition.is_empty()) field["wins"].fault("say under if what wins");
        return goal;
    }
    goal.worth = read_worth(field["worth"], vocabulary, 1);
    if (goal.worth == 0) field["worth"].warn("this goal is worth nothing");
    if (field["up-to"].present()) goal.most = std::abs(read_worth(field["up-to"], vocabulary));
    if (asks_for(asked, Measure::score)) field.fault("only a goal that wins, or a trigger, can ask for the score");
    return goal;
}

/// A count keeps only its highest figure, so each place that pays for good is a goal by itself.
std::vector<Goal> parts_of(const Goal& goal, const Field& field) {
    if (!goal.permanent || !goal.each || !goal.each->is_of_places()) return {goal};
    for (const char* key : {"per", "after", "up-to"}) {
        if (field[key].present()) field[key].fault("each place of a permanent goal is scored alone, so leave this out");
    }
    std::vector<Goal> parts;
    for (const Place place : goal.each->places) {
        Goal& part = parts.emplace_back(goal);
        Count count = *goal.each;
        count.places = {place};
        part.each.reset();
        part.condition.parts.push_back(Condition::at_least(count, 1));
    }
    return parts;
}

class EffectReader {
public:
    EffectReader(const Vocabulary& vocabulary, const ConditionReader& reader, Words words, Victory& victory)
        : vocabulary_(vocabulary), reader_(reader), words_(std::move(words)), victory_(victory) {}

    Effect read(const Field& field) {
        // After the first two, by Deed.
        static const std::vector<std::string> keys{"win",     "score",   "add",      "set",    "roll",    "weaken",
                                                   "restore", "destroy", "withdraw", "arrive", "release", "cards"};
        const auto key = one_key_of(field, keys, "{ score = 1 }");
        if (!key) return {.deed = Deed::roll};
        const Field value = field[keys[*key]];
        Effect effect{.deed = static_cast<Deed>(std::max<std::size_t>(*key, 1) - 1),
                      .condition = reader_.conditions_of(field)};
        if (!rolled_) forbid_roll(field, effect.condition);
        if (effect.deed >= Deed::weaken && std::ranges::count(vocabulary_.deeds, effect.deed) == 0)
            value.fault("these rules have no such effect");
        switch (effect.deed) {
            case Deed::earn: effect.which = victory_.add(goal_for(field, *key == 0), true); break;
            case Deed::add:
            case Deed::set: read_change(field, value, effect); break;
            case Deed::roll:
                rolled_ = true;
                effect.amount = value.number(1, most_dice_rolled);
                effect.side = own.value_or(Side::first);
                break;
            case Deed::cards:
                effect.amount = value.number(-most_dice_rolled, most_dice_rolled);
                effect.side = reader_.side(field["for"]);
                break;
            default: read_pieces(field, value, effect);
        }
        return effect;
    }

    std::optional<Side> own;

private:
    [[nodiscard]] Goal goal_for(const Field& field, bool wins) const {
        return {.words = words_,
                .side = reader_.side(field[wins ? "win" : "for"]),
                .worth = wins ? 0 : read_worth(field["score"], vocabulary_),
                .wins = wins,
                .gained = Moment::triggered,
                .permanent = true};
    }

    void read_change(const Field& field, const Field& value, Effect& effect) const {
        const auto counter = reader_.counter(value);
        effect.which = counter.value_or(0);
        effect.amount =
            effect.deed == Deed::add ? field["by"].number(-max_count, max_count, 1) : field["to"].number(0, max_count);
        // After that fault there may be no counter for it to change.
        if (!counter) effect.deed = Deed::roll;
    }

    void read_pieces(const Field& field, const Field& value, Effect& effect) const {
        const bool away = effect.deed == Deed::arrive || effect.deed == Deed::release;
        effect.whom.pieces = reader_.pieces(value, effect.deed == Deed::arrive);
        effect.most = field["up-to"].number(1, max_count, max_count);
        if (effect.deed == Deed::weaken || effect.deed == Deed::restore) effect.amount = field["by"].number(1, 99, 1);
        if (!away) {
            reader_.narrow(field, effect.whom);
            if (effect.deed != Deed::destroy && effect.whom.pieces.meets(vocabulary_.leaders))
                value.fault("only destroy can befall a leader");
            return;
        }
        const Pieces& able = effect.deed == Deed::arrive ? vocabulary_.may_arrive : vocabulary_.may_be_released;
        if (!effect.whom.pieces.empty() && !effect.whom.pieces.meets(able))
            value.fault(effect.deed == Deed::arrive ? "none of these starts off the map"
                                                    : "none of these is held back");
        effect.whom.pieces &= able;
        if (effect.deed != Deed::arrive || !vocabulary_.arrivals_are_placed) return;
        effect.at = vocabulary_.places(field["at"]);
        if (effect.at.empty()) field["at"].fault("say where they arrive");
    }

    const Vocabulary& vocabulary_;
    const ConditionReader& reader_;
    Words words_;
    Victory& victory_;
    bool rolled_ = false;
};

void read_when(const Field& when, const Vocabulary& vocabulary, const ConditionReader& reader, Trigger& trigger) {
    if (!when.is_table()) {
        constexpr std::array moments{Moment::battle_starts, Moment::turn_starts, Moment::turn_ends};
        trigger.moment = moments.at(when.pick({"battle-starts", "turn-starts", "turn-ends"}, "moment").value_or(0));
    } else if (when["turn"].present()) {
        trigger.moment = Moment::turn_starts;
        const int turn = when["turn"].number(1, max_count);
        trigger.condition.parts.push_back({Condition::Kind::test, {}, {.measure = Measure::turn}, turn, turn});
    } else if (!vocabulary.cards.empty() && when["played"].present()) {
        trigger.moment = Moment::card_played;
        std::vector<std::string> names;
        names.reserve(vocabulary.cards.size());
        for (const auto& card : vocabulary.cards) names.push_back(card.first);
        for (const Field& item : when["played"].items()) {
            if (const auto card = item.pick(names, "card"))
                std::ranges::copy(vocabulary.cards.at(names[*card]), std::back_inserter(trigger.cards));
        }
    } else {
        trigger.rise = reader.count(when);
        forbid_roll(when, Condition::at_least(trigger.rise, 1));
    }
}

Trigger read_trigger(const Field& field, const Vocabulary& vocabulary, const ConditionReader& reader,
                     EffectReader effects) {
    Trigger trigger{.side = effects.own, .condition = reader.conditions_of(field)};
    read_when(field["when"], vocabulary, reader, trigger);
    forbid_roll(field, trigger.condition);
    if (field["times"].present()) trigger.times = field["times"].number(1, max_count);
    const std::vector<Field> deeds = field["do"].items();
    if (deeds.empty()) field["do"].fault("say what happens, as in do = { score = 1 }");
    if (field["do"].over_limit(deeds.size(), most_effects, "effects")) return trigger;
    Pieces absent = trigger.moment == Moment::battle_starts ? vocabulary.off_the_map : Pieces();
    for (const Field& deed : deeds) {
        const Effect& effect = trigger.effects.emplace_back(effects.read(deed));
        const Pieces& whom = effect.whom.pieces;
        if (effect.deed == Deed::arrive) absent -= whom;
        if (effect.deed <= Deed::withdraw && !whom.empty() && (whom - absent).empty())
            deed.warn("this reaches only pieces on the map, and none of these is there as the battle starts");
    }
    return trigger;
}

/// Warns of an entry that is in vain for every side that it was read for.
template <class Entry>
void warn_if_in_vain(const std::vector<Field>& fields, std::span<const Entry> entries, const Vocabulary& vocabulary,
                     const Victory& victory, std::string_view what) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const auto may_serve = [&](const Entry& other) {
            return other.words == entries[i].words && why_never(vocabulary, victory, other).empty();
        };
        if (std::ranges::none_of(entries, may_serve))
            fields[i].warn(fmt::format("{}: {}", what, why_never(vocabulary, victory, entries[i])));
    }
}

}  // namespace

void read_special_rules(const Field& root, const Vocabulary& vocabulary, Victory& victory) {
    for (const Field& field : entries_up_to(root["counters"], max_counters, "counters"))
        victory.counters.push_back(read_counter(field, vocabulary));

    const std::size_t first_goal = victory.goals.size();
    std::vector<Field> goal_fields;
    for (const Field& field : entries_up_to(root["goals"], most_own_goals, "goals")) {
        const Words words = read_wording(field, "goal");
        const auto sides = sides_of(field["for"], vocabulary, true);
        for (const std::optional<Side> side : sides) {
            Goal goal = read_goal(field, vocabulary, {vocabulary, victory, side, sides.size() > 1});
            goal.words = words;
            goal.side = side.value_or(Side::first);
            for (Goal& part : parts_of(goal, field)) {
                victory.add(std::move(part), true);
                goal_fields.push_back(field);
            }
            if (field.over_limit(victory.slots, max_slots, ways_to_score)) return;
        }
    }

    std::vector<Field> trigger_fields;
    for (const Field& field : entries_up_to(root["triggers"], max_triggers, "triggers")) {
        const Words words = read_wording(field, "trigger");
        const auto sides = sides_of(field["for"], vocabulary, false);
        for (const std::optional<Side> side : sides) {
            const ConditionReader reader(vocabulary, victory, side, sides.size() > 1);
            EffectReader effects(vocabulary, reader, words, victory);
            effects.own = side;
            victory.triggers.push_back(read_trigger(field, vocabulary, reader, effects));
            victory.triggers.back().words = words;
            trigger_fields.push_back(field);
        }
        victory.authored = true;
    }
    const Field last = root[trigger_fields.empty() ? "goals" : "triggers"];
    if (last.over_limit(victory.triggers.size(), max_triggers, "triggers, one for both sides counting twice")) return;
    last.over_limit(victory.slots, max_slots, ways_to_score);

    warn_if_in_vain(goal_fields, std::span<const Goal>(victory.goals).subspan(first_goal, goal_fields.size()),
                    vocabulary, victory, "this goal can never be met");
    warn_if_in_vain(trigger_fields, std::span<const Trigger>(victory.triggers), vocabulary, victory,
                    "this trigger can never fire");
    check_chains(victory, trigger_fields);
}

std::vector<RuleLine> rule_lines(const Victory& victory) {
    std::vector<RuleLine> lines;
    const auto add = [&](const Wording& words) {
        if (words.authored && std::ranges::count(lines, words.id, &RuleLine::id) == 0)
            lines.push_back(scenario_rule(words.id, words.name, words.text));
    };
    for (const Goal& goal : victory.goals) {
        if (goal.gained != Moment::triggered) add(*goal.words);
    }
    for (const Trigger& trigger : victory.triggers) add(*trigger.words);
    return lines;
}

}  // namespace vedette::goals
