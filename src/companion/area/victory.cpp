// The tally of losses, scored by our victory conditions or against levels that the player types.
#include "rules/area/victory.hpp"

#include <fmt/format.h>

#include "companion/area/questions.hpp"
#include "companion/area/stage.hpp"
#include "formats/errors.hpp"

namespace vedette::area {
namespace {

constexpr RuleId losses_rule{"friedland.27.36-losses"};
constexpr int most_losses = 200;
constexpr int most_score = 999;
constexpr std::size_t most_levels = 12;

/// `LABEL:FROM` for each but the lowest, which is a label alone.
std::vector<Victory::Level> read_levels(const std::string& text) {
    const std::vector<std::string> parts = companion::parts_of(text, ",");
    if (parts.size() < 2 || parts.size() > most_levels)
        throw BadName(fmt::format(
            "give 2 to {} levels from the top down, as in: French victory:14, Draw:10, Russian victory", most_levels));
    std::vector<Victory::Level> levels;
    for (const std::string& part : parts) {
        const std::size_t colon = part.rfind(':');
        const bool lowest = levels.size() + 1 == parts.size();
        if ((colon == std::string::npos) != lowest)
            throw BadName(
                "every level but the last needs the least score that reaches it, as in Draw:10; the last has none");
        Victory::Level level{part.substr(0, colon)};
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

std::string place_of(const Scenario& scenario, const Victory::Prize& prize) {
    const Ground& ground = scenario.map.areas[prize.area];
    return ground.place.empty() ? "area " + ground.name : ground.place;
}

std::string prize_key(const Scenario& scenario, const ScenarioInfo& info, const Victory::Prize& prize) {
    return fmt::format("{}-hold-{}", info.sides[prize.held_by], scenario.map.areas[prize.area].name);
}

/// The refit's count of the second side's losses, and nothing of ours.
Victory printed_victory(const Scenario& scenario, const ScenarioInfo& info, const Asked& asked) {
    Victory victory{.levels = read_levels(asked.text("levels"))};
    victory.losses[Side::first].infantry_step = -asked.decimal(info.sides[Side::first] + "-step-cost");
    victory.losses[Side::second] = {.infantry_step = 1,
                                    .heavy_battery = scenario.victory.losses[Side::second].heavy_battery};
    return victory;
}

FractionTally tally_score(const Scenario& scenario, const ScenarioInfo& info, const Victory& victory,
                          const Asked& asked) {
    Stage stage(scenario, Side::first);
    stage.scenario.victory = victory;
    for (const Side side : both_sides) {
        const auto lose = [&](Kind kind, const char* what) {
            const Piece id = stage.scenario.pieces.add({.side = side, .kind = kind, .track = {{1, 1}}});
            stage.scenario.pieces[id].traits[Trait::heavy] = true;
            stage.position.counters[id].step = asked.number(info.sides[side] + what);
        };
        lose(Kind::infantry, "-steps");
        if (scenario.victory.losses[side].any_step != 0) lose(Kind::cavalry, "-other-steps");
        if (scenario.victory.losses[side].heavy_battery != 0) lose(Kind::artillery, "-heavy-batteries");
    }
    stage.muster();
    for (const Victory::Prize& prize : victory.prizes) {
        if (asked.flag(prize_key(scenario, info, prize))) stage.position.control[prize.held_by].add(prize.area);
    }
    FractionTally score = score_of(stage.battle());
    for (const Side side : both_sides) {
        if (victory.losses[side].withdrawn_step == 0) continue;
        score.add(asked.number(info.sides[side] + "-withdrawn-steps") * victory.losses[side].withdrawn_step,
                  rule::victory, scenario.armies[side].score_words->withdrawn_steps.c_str());
    }
    return score;
}

void answer_victory(const Scenario& scenario, const ScenarioInfo& info, const Asked& asked, Answer& answer) {
    const bool printed = asked.has("levels");
    const Victory victory = printed ? printed_victory(scenario, info, asked) : scenario.victory;
    const RuleId rule = printed ? losses_rule : rule::victory;
    const FractionTally counted_score = tally_score(scenario, info, victory, asked);
    FractionTally score;
    for (const auto& term : counted_score.terms()) score.add(term.amount, rule, term.what);
    score.add(asked.decimal("other-points"), rule, "your other points");
    const std::size_t level = level_of(victory, score.total());
    answer.fact("score", score.total());
    answer.fact("level", victory.levels[level].label);
    answer.headline(fmt::format("Score {:g}: {}", score.total(), victory.levels[level].label));
    answer.working("Score of the " + scenario.armies[Side::first].title, score);
    std::vector<std::string> levels;
    levels.reserve(victory.levels.size());
    for (std::size_t i = 0; i < victory.levels.size(); ++i)
        levels.push_back(victory.levels[i].label + " " + level_text(victory, i));
    answer.note(listed(levels) + ".", rule);
    for (const Side side : both_sides) {
        if (!scenario.victory.forbidden[side].empty())
            answer.note(fmt::format("The {} lose, whatever the score, if they end with a unit east of the river.",
                                    scenario.armies[side].title),
                        {"friedland.27.16"});
    }
}

}  // namespace

std::string level_text(const Victory& victory, std::size_t level) {
    if (level + 1 == victory.levels.size()) return "below that";
    return fmt::format("{} {:g}", victory.levels[level].above ? "above" : "from", victory.levels[level].from);
}

companion::Question victory_question(const Scenario& scenario, const ScenarioInfo& info) {
    std::vector<companion::Key> keys;
    for (const Side side : {Side::second, Side::first}) {
        const auto count = [&](const char* name, const char* label, const char* help) {
            keys.push_back(
                companion::number_key(info.sides[side] + name, capitalised(info.sides[side]) + label, 0, most_losses, 0)
                    .explained(help)
                    .kept());
        };
        count("-steps", " infantry steps lost",
              side == Side::second ? "Count extra steps, but not the Jäger Militia."
                                   : "Count extra steps, but not the 4th Grenadier Brigade.");
        if (scenario.victory.losses[side].any_step != 0) count("-other-steps", " cavalry and gun steps lost", "");
        if (scenario.victory.losses[side].heavy_battery != 0) count("-heavy-batteries", " heavy batteries lost", "");
        if (scenario.victory.losses[side].withdrawn_step != 0)
            count("-withdrawn-steps", " infantry steps off the field",
                  "Those still standing over the river or off the map.");
    }
    for (const Victory::Prize& prize : scenario.victory.prizes) {
        keys.push_back(companion::flag_key(prize_key(scenario, info, prize),
                                           fmt::format("The {} hold {}", scenario.armies[prize.held_by].title,
                                                       place_of(scenario, prize)))
                           .kept());
    }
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
