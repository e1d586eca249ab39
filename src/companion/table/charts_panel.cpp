// The combat charts in words, for the reference sheet.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "companion/table/questions.hpp"
#include "rules/table/combat_charts.hpp"

namespace vedette::table {
namespace {

using Figures = std::vector<std::pair<int, std::string>>;

/// With a true minus sign.
std::string with_sign(int amount) {
    return amount == 0 ? "0" : fmt::format("{}{}", amount < 0 ? "−" : "+", std::abs(amount));
}

/// "+2 this, that; −1 the other". Those that add nothing are left out.
std::string by_amount(const Figures& factors) {
    std::map<int, std::vector<std::string>, std::greater<>> alike;
    for (const auto& [amount, what] : factors) {
        if (amount != 0) alike[amount].push_back(what);
    }
    std::vector<std::string> groups;
    groups.reserve(alike.size());
    for (const auto& [amount, all] : alike)
        groups.push_back(fmt::format("{} {}", with_sign(amount), fmt::join(all, ", ")));
    return groups.empty() ? "" : fmt::format(" {}.", fmt::join(groups, "; "));
}

std::pair<int, std::string> repeated_figure(const Repeated& factor, const std::string& what) {
    return {factor.times(1), fmt::format("each {} (to {})", what, with_sign(factor.times(factor.most_times)))};
}

std::string muskets_text(const FireChart& chart) {
    const auto& per_die = chart.figures_per_die;
    std::string text = fmt::format(
        "Figures to a die: line {}, skirmish {}, garrison {}, column {}, square {}. Close {}+, long {}+.",
        per_die[Formation::line], per_die[Formation::skirmish], per_die[Formation::garrison],
        per_die[Formation::column], per_die[Formation::square], chart.muskets_need[0], chart.muskets_need[1]);
    for (const auto& [parts, change, when] :
         {std::tuple{chart.abreast_gains_one_in, "gains", "A line with a friend abreast"},
          {chart.cut_off_loses_one_in, "loses", "A unit cut off"},
          {chart.shaken_loses_one_in, "loses", "Any unit unformed"}}) {
        if (parts <= most_fire_dice) text += fmt::format(" {} {} 1 die in {}.", when, change, parts);
    }
    return text;
}

std::string guns_text(const FireChart& chart) {
    const auto band = [&](std::size_t i) {
        return fmt::format("{} on {}+", counted(chart.guns.at(i).dice, "die", "dice"), chart.guns.at(i).needs);
    };
    return fmt::format("For every {}: canister {}, effective {}, long {}.", counted(chart.figures_per_gun, "figure"),
                       band(0), band(1), band(2));
}

std::string needs_text(const FireChart& chart) {
    return fmt::format("At best {}+.", chart.least_needed) +
           by_amount({{chart.heavy_cover, "heavy cover"},
                      {chart.light_cover, "light cover"},
                      {chart.scattered_target, "skirmishers or guns in the open"},
                      {chart.deep_target, "guns at a deep target"},
                      {chart.from_flank, "guns at another’s flank"}});
}

std::string melee_text(const MeleeChart& chart, const std::string& step) {
    return "Three dice + class + weight." +
           by_amount({{chart.square_against_cavalry, "square against cavalry"},
                      {chart.unformed_square_against_cavalry, "unformed square against cavalry"},
                      {chart.square_against_infantry, "square against infantry"},
                      {chart.charging_in_column, "column charging"},
                      {chart.charging, "others charging"},
                      {chart.numbers, fmt::format("odds of {} to {}", chart.odds[0], chart.odds[1])},
                      repeated_figure(chart.supports, "support"),
                      {chart.cavalry_among_disordered, "cavalry against guns or disordered infantry"},
                      {chart.steep_hill, "steep hill"},
                      {chart.higher_ground, "uphill"},
                      {chart.each_step_lost, step},
                      {chart.unformed, "unformed"},
                      {chart.flanked, "flanked"},
                      {chart.scattered, "guns, skirmishers or column of route"}});
}

std::string margins_text(const MeleeChart& chart) {
    std::string text = fmt::format("Tie: {} each", counted(chart.tie_losses, "figure"));
    for (std::size_t row = 0; row < chart.results.size(); ++row) {
        const MeleeResult& result = chart.results[row];
        text += fmt::format(". {}: loser {}, winner {}, {}", margins_of(chart, row), result.loser_loses,
                            result.winner_loses, result.loser_does == Nerve::rout ? "ROUT" : "RETREAT");
    }
    return text + ".";
}

std::string morale_text(const MoraleChart& chart, const std::string& step) {
    return "Three dice + class + leaders." +
           by_amount({{chart.square_against_cavalry, "square against cavalry"},
                      {chart.cover, "cover"},
                      {chart.charged, "charged"},
                      {chart.closing, "closing"},
                      {chart.friend_abreast, "friend abreast"},
                      {chart.each_step_lost, step},
                      repeated_figure(chart.fresh_losses, counted(chart.fresh_figures, "fresh loss", "fresh losses")),
                      repeated_figure(chart.friends_routing, "friend routing"),
                      {chart.enemy_on_flank, "enemy on flank"},
                      {chart.unformed, "unformed"},
                      {chart.cut_off, "cut off"},
                      {chart.division_broken, "division broken"},
                      {chart.charged_on_flank, "charged in flank"},
                      {chart.cavalry_closing_with_square, "cavalry closing with a square"}});
}

std::string from_to(int least, int most) {
    return least == most ? std::to_string(least) : fmt::format("{}{}{}", least, least < 0 ? " to " : "–", most);
}

std::string classes_text(const ByClass& adds) {
    return fmt::format("Raw {}, Line {}, Veteran {}, Elite {}.", with_sign(adds[Class::raw]),
                       with_sign(adds[Class::line]), with_sign(adds[Class::veteran]), with_sign(adds[Class::elite]));
}

}  // namespace

std::string margins_of(const MeleeChart& chart, std::size_t row) {
    const int least = chart.results[row].margin;
    return row + 1 == chart.results.size() ? fmt::format("{}+", least)
                                           : from_to(least, chart.results[row + 1].margin - 1);
}

companion::Panel charts_panel(const CombatCharts& charts) {
    const MoraleChart& morale = charts.morale;
    const std::string step = fmt::format("each 1/{} lost", charts.losses.steps);
    std::string classes = classes_text(morale.by_class);
    if (morale.by_class.values != charts.melee.by_class.values)
        classes += " In melee: " + classes_text(charts.melee.by_class);
    return {"Fire, melee and morale",
            true,
            {},
            {{"Muskets", muskets_text(charts.fire)},
             {"Guns", guns_text(charts.fire)},
             {"To hit", needs_text(charts.fire)},
             {"Melee", melee_text(charts.melee, step)},
             {"Margin", margins_text(charts.melee)},
             {"Morale", morale_text(morale, step)},
             {"Result", fmt::format("{} or more steady, {} HALT, {} RETREAT, and less ROUT.", morale.steady_on,
                                    from_to(morale.halt_on, morale.steady_on - 1),
                                    from_to(morale.retreat_on, morale.halt_on - 1))},
             {"Class", classes}}};
}

}  // namespace vedette::table
