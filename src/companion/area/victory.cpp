// The tally of losses, scored by our victory conditions or against levels that the player types.
#include "rules/area/victory.hpp"

#include <fmt/format.h>

#include "companion/area/questions.hpp"
#include "companion/special_rules.hpp"
#include "formats/errors.hpp"

namespace vedette::area {
namespace {

constexpr int most_losses = 200;
constexpr int most_score = 999;
constexpr std::size_t most_levels = 12;

/// `LABEL:FROM` for each but the lowest, which is a label alone.
std::vector<goals::Level> read_levels(const std::string& text) {
    const std::vector<std::string> parts = companion::parts_of(text, ",");
    if (parts.size() < 2 || parts.size() > most_levels)
        throw BadName(fmt::format(
            "give 2 to {} levels from the top down, as in: French victory:14, Draw:10, Russian victory", most_levels));
    std::vector<goals::Level> levels;
    for (const std::string& part : parts) {
        const std::size_t colon = part.rfind(':');
        const bool lowest = levels.size() + 1 == parts.size();
        if ((colon == std::string::npos) != lowest)
            throw BadName(
                "every level but the last needs the least score that reaches it, as in Draw:10; the last has none");
        goals::Level level{part.substr(0, colon)};
        if (!lowest) {
            const auto figure = companion::parts_of(part.substr(colon + 1), ":");
            level.from =
                companion::decimal_in(figure.empty() ? "" : figure[0], -most_score, most_score, "the score of a level");
            if (!levels.empty() && level.from >= levels.back().from)
                throw BadName("each level needs a lower score than the one before it");
        }
        levels.push_back(level);
    }
    return levels;
}

/// The rule by which the refit counts losses.
RuleId rule_of_losses(const Scenario& scenario) {
    return {borrows_from_friedland(scenario) ? "borodino.steps" : "friedland.27.36-losses"};
}

/// Whether any of the scenario's goals asks for that key.
bool is_scored(const Scenario& scenario, const std::string& key) {
    return std::ranges::count(scenario.victory.goals, key, &goals::Goal::key) > 0;
}

/// The refit's count of the second side's losses, and nothing of ours.
void add_printed_losses(const Scenario& scenario, const ScenarioInfo& info, const Asked& asked, Working& score) {
    const auto& [first, second] = info.sides.values;
    const RuleId losses_rule = rule_of_losses(scenario);
    score.add(asked.number(second + "-steps"), losses_rule, capitalised(second) + " infantry steps lost");
    const auto guns = std::ranges::find(scenario.victory.goals, second + "-heavy-batteries", &goals::Goal::key);
    if (guns != scenario.victory.goals.end())
        score.add(asked.number(guns->key) * guns->worth, losses_rule, guns->words->name);
    score.add(-asked.number(first + "-steps") * asked.decimal(first + "-step-cost"), losses_rule,
              capitalised(first) + " infantry steps lost");
}

void add_goals(const Scenario& scenario, const ScenarioInfo& info, const Asked& asked, Working& score) {
    // Several goals may make one line.
    BasicTally<double, goals::max_slots> lines;
    for (const goals::Goal& goal : scenario.victory.goals) {
        if (goal.words->authored || goal.wins || (goal.each && goal.key.empty())) continue;
        const int times =
            goal.each ? asked.number(goal.key) : static_cast<int>(goal.key.empty() || asked.flag(goal.key));
        lines.add(in_favour_of(goal.side, goal.points_for(times)), goal.words->rule(), goal.words->name.c_str());
    }
    for (const auto& term : lines.terms()) score.add(term.amount, term.rule, term.what);
    for (const Side side : both_sides)
        companion::add_own_goals(scenario.victory, info, asked, side, side == Side::first ? 1 : -1, score);
}

void answer_victory(const Scenario& scenario, const ScenarioInfo& info, const Asked& asked, Answer& answer) {
    const bool printed = asked.has("levels");
    const goals::Victory victory{.levels = printed ? read_levels(asked.text("levels")) : scenario.victory.levels};
    const RuleId rule = printed ? rule_of_losses(scenario) : rule::victory;
    Working score("Score of the " + scenario.armies[Side::first].title);
    (printed ? add_printed_losses : add_goals)(scenario, info, asked, score);
    score.add(asked.decimal("other-points"), rule, "your other points");
    const std::size_t level = victory.level_of(score.total);
    answer.fact("score", score.total);
    answer.fact("level", victory.levels[level].label);
    answer.headline(fmt::format("Score {:g}: {}", score.total, victory.levels[level].label));
    answer.working(score);
    answer.note(levels_text(victory), rule);
    for (const Side side : both_sides) {
        if (const goals::Goal* goal = companion::own_sudden_win(scenario.victory, info, asked, side))
            answer.headline(
                fmt::format("The {} win, whatever the score: {}", scenario.armies[side].title, goal->words->name));
    }
    for (const goals::Goal& goal : scenario.victory.goals) {
        if (!goal.words->authored && goal.gained == goals::Moment::battle_ends)
            answer.note(goal.words->text, {"friedland.27.16"});
    }
}

companion::Key prize_key(const Scenario& scenario, const goals::Goal& goal) {
    const auto& areas = scenario.map.areas;
    const Ground& ground = areas[static_cast<Area>(goal.condition.count.places.first())];
    const bool shared = areas.ids().where([&](Area id) { return areas[id].place == ground.place; }).size() > 1;
    const std::string place = ground.place.empty() ? "area " + ground.name
                              : shared             ? fmt::format("{} ({})", ground.name, ground.place)
                                                   : ground.place;
    return companion::flag_key(goal.key, fmt::format("The {} hold {}", scenario.armies[goal.side].title, place));
}

companion::Key commitment_key(const Scenario& scenario, const goals::Goal& goal) {
    return companion::flag_key(goal.key, scenario.armies[enemy_of(goal.side)].title + ": " + goal.words->name)
        .explained("Only by choice: a reserve that was released in any other way costs nothing.");
}

}  // namespace

std::string levels_text(const goals::Victory& victory) {
    std::vector<std::string> levels;
    levels.reserve(victory.levels.size());
    for (const goals::Level& level : victory.levels) {
        levels.push_back(&level == &victory.levels.back()
                             ? level.label + " below that"
                             : fmt::format("{} {} {:g}", level.label, level.above ? "above" : "from", level.from));
    }
    return listed(levels) + ".";
}

companion::Question victory_question(const Scenario& scenario, const ScenarioInfo& info) {
    std::vector<companion::Key> keys;
    for (const Side side : {Side::second, Side::first}) {
        const auto count = [&](const char* name, const char* label, const std::string& help) {
            keys.push_back(
                companion::number_key(info.sides[side] + name, capitalised(info.sides[side]) + label, 0, most_losses, 0)
                    .explained(help)
                    .kept());
        };
        const Pieces uncounted = scenario.with_trait[Trait::uncounted] & scenario.pieces_of[side];
        count("-steps", " infantry steps lost",
              uncounted.empty() ? "Count extra steps."
                                : "Count extra steps, but not the " + labels_of(scenario, uncounted) + ".");
        const auto other =
            std::ranges::find(scenario.victory.goals, info.sides[side] + "-other-steps", &goals::Goal::key);
        if (other != scenario.victory.goals.end()) {
            const bool too = other->each && other->each->pieces.has(goal_piece(uncounted.first()));
            count("-other-steps", " cavalry and gun steps lost",
                  too ? "Count the " + labels_of(scenario, uncounted) + " here." : "");
        }
        if (is_scored(scenario, info.sides[side] + "-heavy-batteries"))
            count("-heavy-batteries", " heavy batteries lost", "");
        if (is_scored(scenario, info.sides[side] + "-withdrawn-steps"))
            count("-withdrawn-steps", " infantry steps off the field",
                  "Those still standing over the river or off the map.");
    }
    for (const goals::Goal& goal : scenario.victory.goals) {
        if (goal.key.empty() || goal.each) continue;
        keys.push_back((is_a_price(goal) ? commitment_key : prize_key)(scenario, goal).kept());
    }
    const Position set_up = Rules::set_up(scenario);
    std::ranges::move(companion::own_goal_keys(Facts(Battle{scenario, set_up}), info), std::back_inserter(keys));
    const std::string& first = info.sides[Side::first];
    keys.push_back(companion::Key{"levels", "Your printed victory levels", companion::Input::levels}
                       .explained("With these, each enemy infantry step scores 1, and none of our own points is used.")
                       .base()
                       .kept());
    keys.push_back(
        companion::decimal_key(first + "-step-cost", "Points that a " + capitalised(first) + " step costs", 0, 9, 0)
            .explained("Used with your own levels.")
            .base()
            .kept());
    keys.push_back(companion::decimal_key("other-points", "Other points, as for ground", -most_score, most_score, 0)
                       .base()
                       .kept());
    return {.name = "victory",
            .title = "Losses",
            .summary = "The tally of losses towards victory",
            .keys = keys,
            .answer = [&](const Asked& asked, Answer& answer) { answer_victory(scenario, info, asked, answer); },
            .record = true};
}

}  // namespace vedette::area
