#include <fmt/format.h>

#include "companion/table/questions.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/melee.hpp"

namespace vedette::table {
namespace {

constexpr Pose near_side{Stage::middle, 0};

/// Facing the unit on the near side, or turned away from it.
Pose far_side(double inches, bool turned) {
    return {Stage::middle - Point{0, inches}, turned ? 0 : 180};
}

void apply_own_losses(const Shot& shot, int hits, UnitId target, Stage& stage, Answer& answer) {
    Tally losses;
    losses.add(hits, rule::ice_artillery, "your own figure");
    losses.add(losses_from(shot, hits) - hits, rule::ice_artillery, "doubled on the ice");
    answer.working("Figures lost", losses);
    answer.fact("losses", losses.total());
    answer.headline(counted(losses.total(), "figure") + " lost");
    stage.position.units[target].figures = std::max(0, stage.position.units[target].figures - losses.total());
    stage.report(answer, rule::ice_artillery, {"base-losses"});
}

void answer_fire(const Setting& setting, const Asked& asked, Answer& answer) {
    // Only the range typed counts, so they are set far enough apart to keep off each other's ground.
    constexpr double apart = 40;
    Stage stage(setting.scenario, asked.text("roster"), answer.chance());
    Play& play = stage.play;
    const UnitId firer = stage.place(asked, "firer", near_side);
    const UnitId target = stage.place(asked, "target", far_side(apart, asked.flag("flank")));
    if (asked.flag("just-unlimbered")) stage.position.turn.just_unlimbered.add(firer);
    if (asked.flag("abreast")) stage.place_abreast(firer);
    if (asked.flag("cut-off")) stage.cut_off(firer);
    const double range = asked.decimal("range");
    const Shot shot = shot_at(play, firer, target, range, asked.flag("wavering"));
    if (asked.has("base-losses")) return apply_own_losses(shot, asked.number("base-losses"), target, stage, answer);

    answer.fact("dice", 0);
    if (const Refusal bar = bar_to_firing(play, firer)) {
        answer.headline("No fire");
        return answer.note(capitalised(bar.reason) + ".", bar.rule);
    }
    if (const double longest = bands_of(play, firer).back(); range > longest) {
        answer.headline("Out of range");
        return answer.note(fmt::format("It reaches {:g} inches.", longest), rule::fire);
    }
    const int needs = shot.needs.total();
    const Distribution losses = loss_odds(shot);
    answer.fact("dice", shot.dice.total());
    answer.fact("needs", needs);
    answer.fact("losses", losses.chances());
    answer.headline(fmt::format("{}, hitting on {}", counted(shot.dice.total(), "die", "dice"),
                                needs > 6 ? "6 and then 4+" : fmt::format("{}{}", needs, needs < 6 ? "+" : "")));
    answer.working("Dice", shot.dice);
    answer.working("Needed to hit", shot.needs);
    answer.odds("Figures lost", losses);
    if (shot.doubled) answer.note("On the ice, each hit by artillery takes two figures.", rule::ice_artillery);
    if (!answer.rolling()) return;

    int lost = 0;
    answer.roll("Fire", shot.dice.total(), std::min(6, needs),
                [&] { lost = roll_shot(play, firer, target, shot, false); });
    std::vector<bool> scored;
    for (const int die : std::get<Fired>(stage.events.front().event).dice)
        scored.push_back(die >= (std::ssize(scored) < shot.dice.total() ? std::min(6, needs) : 4));
    answer.mark_hits(scored);
    answer.fact("rolled", {{"losses", lost}});
    answer.result(counted(lost, "figure") + " lost", rule::fire);
    lose_figures(play, target, lost, Wound::combat, rule::fire);
    stage.report(answer, rule::fire);
}

/// By the bands of the melee's result, from the attacker's worst to his best.
std::vector<companion::Bar> margin_odds(const MeleeChart& chart, int lead) {
    const std::size_t tie = chart.results.size();
    std::vector<companion::Bar> bars((2 * tie) + 1, {"Tie"});
    for (std::size_t row = 0; row < tie; ++row) {
        bars[tie - 1 - row] = {"Lose " + margins_of(chart, row)};
        bars[tie + 1 + row] = {"Win " + margins_of(chart, row)};
    }
    const std::vector<double> totals = three_dice().chances();
    for (int own = 0; own < std::ssize(totals); ++own) {
        for (int enemy = 0; enemy < std::ssize(totals); ++enemy) {
            const int margin = own - enemy + lead;
            const std::size_t band = margin == 0 ? 0 : 1 + chart.row_for(std::abs(margin));
            bars[margin > 0 ? tie + band : tie - band].chance += totals[own] * totals[enemy];
        }
    }
    return bars;
}

/// A figure that the player has typed takes the place of the factors. It reaches the referee's roll as a change of
/// weight.
Tally factors_for(UnitId lead, UnitId enemy, const Asked& asked, const std::string& key, Stage& stage) {
    const Tally ours = melee_factors(stage.play, lead, enemy, melee_of(stage.play, lead));
    if (!asked.has(key)) return ours;
    TroopType type = stage.play.type(lead);
    type.weight += asked.number(key) - ours.total();
    stage.scenario.units[lead].type = stage.scenario.types.size();
    stage.scenario.types.push_back(type);
    Tally typed;
    typed.add(asked.number(key), rule::melee, "your own figure");
    return typed;
}

void tell_of_retreats(const Stage& stage, Answer& answer) {
    const Play& play = stage.play;
    for (const auto& told : stage.events) {
        if (const auto* moved = std::get_if<Moved>(&told.event);
            moved != nullptr && moved->how == Going::retreat && !play.set_up(moved->legs[0].unit).label.empty())
            answer.result(play.set_up(moved->legs[0].unit).label + " retreats.", rule::forced_move);
        const auto* noted = std::get_if<Noted>(&told.event);
        if (noted != nullptr && noted->rule == rule::pursuit)
            answer.result(noted->note == Note::must_pursue
                              ? "The cavalry is out of hand and pursues, by the further dice."
                              : "The cavalry stays in hand, and may pursue.",
                          rule::pursuit);
    }
}

void answer_melee(const Setting& setting, const Asked& asked, Answer& answer) {
    constexpr double abreast = 30;
    Stage stage(setting.scenario, asked.text("roster"), answer.chance());
    Play& play = stage.play;
    Position& position = stage.position;
    const Clash leads{stage.place(asked, "attacker", near_side),
                      stage.place(asked, "defender", far_side(touching, false)), asked.flag("flank")};
    position.contacts.push_back(leads);
    if (asked.text("charging") != "neither") position.turn.charged.add(leads.unit);
    if (asked.text("charging") == "both") position.turn.charged.add(leads.target);
    for (const bool attacking : {true, false}) {
        const UnitId lead = attacking ? leads.unit : leads.target;
        for (int i = 1; i <= asked.number(attacking ? "attacker-supports" : "defender-supports"); ++i) {
            const Pose beside{play.pose(lead).at + Point{abreast * i, 0}, play.pose(lead).facing};
            const Arm arm = play.is(lead, Arm::cavalry) ? Arm::cavalry : Arm::infantry;
            position.contacts.push_back(
                {stage.place_extra(play.side_of(lead), arm, beside), attacking ? leads.target : leads.unit});
        }
    }
    const Tally attack = factors_for(leads.unit, leads.target, asked, "base-attacker", stage);
    const Tally defence = factors_for(leads.target, leads.unit, asked, "base-defender", stage);
    const MeleeChart& chart = play.charts().melee;
    const std::vector bars = margin_odds(chart, attack.total() - defence.total());
    double wins = 0;
    for (std::size_t bar = chart.results.size() + 1; bar < bars.size(); ++bar) wins += bars[bar].chance;
    answer.fact("attacker", attack.total());
    answer.fact("defender", defence.total());
    answer.fact("wins", wins);
    answer.headline(
        fmt::format("{:+} against {:+}: {} to win", attack.total(), defence.total(), companion::percent(wins)));
    answer.note("Each side throws three dice and adds its factors.", rule::melee);
    answer.working("Factors of " + play.set_up(leads.unit).label, attack);
    answer.working("Factors of " + play.set_up(leads.target).label, defence);
    answer.odds("The attacker’s margin", bars);
    if (!answer.rolling()) return;

    answer.roll("Three for the attacker, then three for the defender", 6, 0, [&] { fight(play, leads); });
    const int margin = std::get<Fought>(stage.events.front().event).margin;
    answer.fact("rolled", {{"margin", margin}});
    answer.result(margin == 0 ? "A tie"
                              : fmt::format("{} wins by {}", play.set_up(margin > 0 ? leads.unit : leads.target).label,
                                            std::abs(margin)),
                  rule::melee);
    stage.report(answer, rule::melee_result);
    tell_of_retreats(stage, answer);
    if (margin != 0 && asked.number(margin > 0 ? "defender-supports" : "attacker-supports") > 0) {
        const std::string lost = chart.support_losses == 1 ? "a figure" : counted(chart.support_losses, "figure");
        answer.result("Each of the loser’s supports loses " + lost + " and retreats.", rule::melee_result);
    }
}

}  // namespace

std::vector<companion::Question> fighting_questions(const Scenario& scenario, const ScenarioInfo& info) {
    using companion::flag_key;
    using companion::number_key;
    const auto pair_of = [&](const std::string& near, const std::string& far,
                             std::initializer_list<companion::Key> more) {
        const std::vector ours = unit_keys(scenario, info, near, capitalised(near), Side::first);
        const std::vector theirs = unit_keys(scenario, info, far, capitalised(far), Side::second);
        std::vector<companion::Key> keys;
        for (std::size_t i = 0; i < ours.size(); ++i) keys.insert(keys.end(), {ours[i], theirs[i]});
        keys.insert(keys.end(), more);
        keys.push_back(roster_key());
        return keys;
    };
    const int most_supports = std::max(4, scenario.charts->melee.supports.most_times);
    const Setting setting{scenario, info};
    return {{"fire",
             "Fire",
             "Musketry or artillery fire at one unit",
             pair_of("firer", "target",
                     {companion::decimal_key("range", "Range in inches", 0, static_cast<int>(max_inches), 4),
                      flag_key("abreast", "The firer is a line with a formed battalion abreast"),
                      flag_key("cut-off", "The firer is a battalion, not in garrison, cut off from its division"),
                      flag_key("flank", "From the target’s flank or rear").rare(),
                      flag_key("wavering", "Defensive fire on a HALT").rare(),
                      flag_key("just-unlimbered", "It has just unlimbered").rare(),
                      number_key("base-losses", "Casualties by your own rules", 0, max_figures)
                          .explained("They are doubled for guns firing on a pond.")
                          .base()}),
             setting.with(answer_fire),
             {6}},
            {"melee",
             "Melee",
             "A melee, with its losses and retreats",
             pair_of("attacker", "defender",
                     {flag_key("flank", "On the defender’s flank or rear").of("defender"),
                      companion::choice_key("charging", "Charged this turn",
                                            companion::choices_of({"attacker", "both", "neither"}), "attacker")
                          .rare(),
                      number_key("attacker-supports", "Attacker’s supports", 0, most_supports, 0).rare(),
                      number_key("defender-supports", "Defender’s supports", 0, most_supports, 0).rare(),
                      number_key("base-attacker", "Attacker’s factors", -99, 99)
                          .explained("The sheet has no melee rule, so the dice and results stay ours.")
                          .base(),
                      number_key("base-defender", "Defender’s factors", -99, 99).base()}),
             setting.with(answer_melee),
             {6}}};
}

}  // namespace vedette::table
