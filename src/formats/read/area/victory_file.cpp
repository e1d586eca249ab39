#include "formats/read/area/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/phrasing.hpp"
#include "formats/read/goals/goals_file.hpp"
#include "formats/spellings.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area::loading {
namespace {

using goals::Condition;
using goals::Count;
using goals::Measure;

constexpr int most_points = 1000;

/// One with no threshold is given the lowest there is, so that it sorts last.
goals::Level read_level(const Field& field, const ScenarioInfo& info) {
    const Field from = field["from"];
    const Field above = field["above"];
    if (from.present() && above.present()) field.fault("give from or above, not both");
    return {.label = label_of(field),
            .winner = field["winner"].choice_if_given(info.sides, "side"),
            .from = read_points(above.present() ? above : from, std::numeric_limits<double>::lowest()),
            .above = above.present()};
}

std::vector<goals::Level> read_levels(const Field& field, const ScenarioInfo& info) {
    constexpr std::size_t most_levels = 16;
    std::vector<goals::Level> levels;
    for (const Field& entry : entries_up_to(field, most_levels, "levels")) levels.push_back(read_level(entry, info));
    if (levels.size() < 2) {
        field.fault("give at least two victory levels");
        return levels;
    }
    const auto threshold = [](const goals::Level& level) { return std::pair(level.from, level.above); };
    const auto favour = [](const goals::Level& level) {
        return !level.winner ? 1 : level.winner == Side::first ? 0 : 2;
    };
    std::ranges::sort(levels, std::greater{}, threshold);
    if (levels.back().from != std::numeric_limits<double>::lowest()) {
        field.fault("the lowest level takes every score that is left, so give it neither from nor above");
    } else if (std::ranges::adjacent_find(levels, {}, threshold) != levels.end()) {
        field.fault("every level but the lowest needs a from or above of its own");
    } else if (!std::ranges::is_sorted(levels, {}, favour)) {
        field.fault("the score is the first side's, so its wins must lie above any draw, and the other side's below");
    }
    levels.back().from = 0;
    return levels;
}

goals::Pieces for_goals(const Pieces& pieces) {
    goals::Pieces all;
    for (const Piece id : pieces) all.add(goal_piece(id));
    return all;
}

goals::Places for_goals(const Areas& areas) {
    goals::Places all;
    for (const Area area : areas) all.add(goal_place(area));
    return all;
}

/// The goals that the keys of `[victory]` stand for. Their points are written as the first side's.
class KeyGoals {
public:
    KeyGoals(const Field& field, const ScenarioInfo& info, Scenario& scenario)
        : field_(field), info_(info), scenario_(scenario) {}

    void add_losses(Side side) {
        const std::string& name = info_.sides[side];
        const std::string whose = capitalised(name);
        const Field losses = field_["losses"][name];
        const Pieces units = (scenario_.pieces_of[side] & scenario_.combat_units) - scenario_.markers;
        const Pieces infantry = (units & scenario_.of_kind[Kind::infantry]) - scenario_.with_trait[Trait::uncounted];
        const Pieces heavy = units & scenario_.of_kind[Kind::artillery] & scenario_.with_trait[Trait::heavy];
        const auto add = [&](const goals::Words& words, double points, Count count, const char* key) {
            count.by_strength = true;
            if (points != 0)
                add_goal({.words = words, .side = enemy_of(side), .each = count, .key = *key == 0 ? "" : name + key},
                         points);
        };
        const auto lost = [](const Pieces& pieces) { return Count{Measure::lost, for_goals(pieces)}; };

        const double foot = read_points(losses["infantry-step"]);
        add(wording(whose + " infantry steps lost", "Each " + whose + " infantry step lost", foot), foot,
            lost(infantry), "-steps");
        const double guns = read_points(losses["heavy-battery"]);
        add(wording(whose + " heavy batteries lost", "Each " + whose + " heavy battery lost", guns), guns, lost(heavy),
            "-heavy-batteries");
        // In three parts, since the companion asks for infantry and heavy guns apart.
        const double any = read_points(losses["any-step"]);
        const goals::Words steps = wording(whose + " steps lost", "Each " + whose + " step lost", any);
        add(steps, any, lost(infantry), "-steps");
        add(steps, any, lost(units - infantry - (guns != 0 ? heavy : Pieces())), "-other-steps");
        if (guns != 0) add(steps, any, lost(heavy), "-heavy-batteries");

        const double other = read_points(losses["other-step"]);
        if (other != 0 && any != 0) losses["other-step"].fault("give this or any-step, but not both");
        add(wording(whose + " cavalry steps and batteries lost", "Each " + whose + " cavalry step or battery lost",
                    other),
            other, lost(units - scenario_.of_kind[Kind::infantry]), "-other-steps");

        const double away = read_points(losses["withdrawn-step"]);
        const Areas behind = read_areas(field_["off-the-field"][name], scenario_.map);
        const goals::Words withdrawn = wording(whose + " infantry steps off the field",
                                               fmt::format("Each {} infantry step that ends {}off the map", whose,
                                                           behind.empty() ? "" : "behind the field of battle or "),
                                               away);
        add(withdrawn, away, {Measure::exited, for_goals(infantry)}, "-withdrawn-steps");
        add(withdrawn, away, {Measure::waiting, for_goals(infantry)}, "");
        if (!behind.empty()) add(withdrawn, away, {Measure::present, for_goals(infantry), for_goals(behind)}, "");
    }

    void add_prize(const Field& prize) {
        const Area area = area_called(word_in(prize["area"]), scenario_.map);
        const Side side = prize["held-by"].choice(info_.sides, "side");
        const double points = read_points(prize["points"], std::nullopt);
        const Ground& ground = scenario_.map.areas[area];
        const std::string place =
            ground.place.empty() ? ground.name : fmt::format("{} ({})", ground.name, ground.place);
        add_goal({.words = wording("ground held by the " + scenario_.armies[side].title,
                                   "Holding " + place + " at the end", points),
                  .side = side,
                  .condition =
                      Condition::at_least({.measure = Measure::held, .places = {goal_place(area)}, .side = side}, 1),
                  .key = fmt::format("{}-hold-{}", info_.sides[side], ground.name)},
                 points);
    }

    void add_prices(Side side) {
        for (Reserve& reserve : scenario_.armies[side].reserves) {
            const double price = reserve.price.value_or(0);
            if (price == 0) continue;
            const std::string label = scenario_.label_of(reserve);
            goals::Words words =
                wording(label + " committed", "Committing " + label, in_favour_of(side, -price), rule::reserve);
            reserve.slot = scenario_.victory.slots;
            scenario_.victory.add({.words = std::move(words),
                                   .side = enemy_of(side),
                                   .worth = price,
                                   .gained = goals::Moment::triggered,
                                   .key = fmt::format("{}-commit-{}", info_.sides[side], scenario_.name_of(reserve))},
                                  true);
        }
    }

    void add_handicap() {
        const double points = read_points(field_["base-handicap"]) + read_points(field_["handicap"]);
        if (points != 0)
            add_goal(
                {.words = wording("handicap", "A handicap", points), .side = points > 0 ? Side::first : Side::second},
                points);
    }

    void add_sudden_wins(Side side) {
        for (const Piece id : scenario_.pieces_of[side] & scenario_.with_trait[Trait::sudden_death]) {
            const std::string& name = scenario_.pieces[id].label;
            add_goal({.words = goals::worded(
                          {rule::victory.id, name, "Win at once if " + name + " falls.", name + " is dead"}),
                      .side = enemy_of(side),
                      .condition = Condition::at_least({Measure::lost, {goal_piece(id)}}, 1),
                      .wins = true});
        }
        const Areas forbidden = read_areas(field_["forbidden"][info_.sides[side]], scenario_.map);
        if (forbidden.empty()) return;
        const std::string& army = scenario_.armies[side].title;
        const Pieces units = (scenario_.pieces_of[side] & scenario_.combat_units) - scenario_.markers;
        add_goal({.words = goals::worded({rule::victory.id, "Forbidden ground",
                                          "The " + army + " lose if any unit is left beyond the river at the end.",
                                          "the " + army + " have troops stranded beyond the river"}),
                  .side = enemy_of(side),
                  .condition = Condition::at_least({Measure::present, for_goals(units), for_goals(forbidden)}, 1),
                  .wins = true,
                  .gained = goals::Moment::battle_ends});
    }

private:
    static goals::Words wording(std::string line, const std::string& what, double points, RuleId rule = rule::victory) {
        const std::string text =
            fmt::format("{} {} the score by {}.", what, points > 0 ? "raises" : "lowers", std::abs(points));
        return goals::worded({rule.id, std::move(line), points == 0 ? "" : text, what});
    }

    void add_goal(goals::Goal goal, double points = 0) {
        goal.worth = in_favour_of(goal.side, points);
        scenario_.victory.add(std::move(goal), false);
    }

    const Field& field_;
    const ScenarioInfo& info_;
    Scenario& scenario_;
};

void name_piece(const Scenario& scenario, Piece id, goals::Vocabulary& vocabulary) {
    const PieceSetUp& piece = scenario.pieces[id];
    const goals::Piece number = goal_piece(id);
    for (const std::string& word :
         {piece.name, std::string(kind_names[piece.kind]), scenario.formations[piece.formation].name,
          scenario.divisions[piece.division].name, scenario.formations[scenario.formations[piece.formation].wing].name})
        vocabulary.pieces.add(number, word);
    for (std::size_t trait = 0; trait < trait_names.values.size(); ++trait)
        vocabulary.pieces.add(piece.traits.values.at(trait) ? number : goals::Piece::none,
                              trait_names.values.at(trait));
    if (!scenario.combat_units.has(id)) vocabulary.leaders.add(number);
    if (!scenario.armies[piece.side].exits.empty()) vocabulary.may_exit.add(number);
    if (piece.arrives > 0) vocabulary.may_arrive.add(number);
    if (piece.is(Trait::held)) vocabulary.may_be_released.add(number);
}

goals::Vocabulary vocabulary_of(const ScenarioInfo& info, const Scenario& scenario) {
    using goals::Deed;
    constexpr int farthest = 8;
    const auto places = [&scenario](const Field& field) {
        std::vector<goals::Place> all;
        for (const Field& item : field.items()) {
            const std::string text = item.text();
            const Areas named = scenario.map.areas.ids().where(
                [&](Area area) { return !text.empty() && same_name(scenario.map.areas[area].place, text); });
            for (const Area area : named) all.push_back(goal_place(area));
            for (const Word& word : named.empty() ? words_in(item) : std::vector<Word>()) {
                for (const Area area : areas_called(word, scenario.map)) all.push_back(goal_place(area));
            }
        }
        return all;
    };
    const auto widen = [&scenario](const goals::Places& from, int steps) {
        Areas areas;
        for (const goals::Place place : from) areas.add(static_cast<Area>(place));
        for (; steps > 0; --steps) {
            for (const Area area : Areas(areas)) areas |= scenario.map.areas[area].neighbours;
        }
        return for_goals(areas);
    };
    goals::Vocabulary vocabulary{
        .sides = info.sides,
        .places = places,
        .widen = widen,
        .most_within = farthest,
        .strength = "steps",
        .parts = eighths,
        .most_points = most_points,
        .turns = scenario.turns,
        .deeds = {Deed::weaken, Deed::restore, Deed::destroy, Deed::withdraw, Deed::arrive, Deed::release}};
    for (const std::string_view kind : kind_names.values) vocabulary.pieces.admit(kind);
    for (const Piece id : scenario.pieces.ids() - scenario.markers) name_piece(scenario, id, vocabulary);
    vocabulary.off_the_map = vocabulary.may_arrive;
    return vocabulary;
}

}  // namespace

double read_points(const Field& field, std::optional<double> otherwise) {
    return field.fraction(-most_points, most_points, eighths, otherwise);
}

void read_victory(const Field& root, const ScenarioInfo& info, Scenario& scenario) {
    constexpr std::size_t most_prizes = 64;
    const Field field = root["victory"];
    scenario.victory.levels = read_levels(field["levels"], info);
    for (const Side side : both_sides)
        scenario.victory.pieces_of[side] = for_goals(scenario.pieces_of[side] - scenario.markers);
    KeyGoals keys(field, info, scenario);
    for (const Field& prize : entries_up_to(field["prizes"], most_prizes, "prizes")) keys.add_prize(prize);
    for (const Side side : {Side::second, Side::first}) keys.add_losses(side);
    for (const Side side : both_sides) keys.add_prices(side);
    keys.add_handicap();
    for (const Side side : both_sides) keys.add_sudden_wins(side);
    goals::read_special_rules(root, vocabulary_of(info, scenario), scenario.victory);
    scenario.survey_goals();
}

}  // namespace vedette::area::loading
