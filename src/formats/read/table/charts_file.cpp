#include "formats/read/table/charts_file.hpp"

#include <fmt/format.h>

#include "formats/read/scenario_file.hpp"
#include "formats/read/table/entries_file.hpp"
#include "rules/table/combat_charts.hpp"

namespace vedette::table::loading {
namespace {

/// A part of the charts, whose keys each replace a figure if they are given.
class ChartPart {
public:
    explicit ChartPart(Field field) : field_(std::move(field)) {}

    [[nodiscard]] ChartPart operator[](std::string_view key) const { return ChartPart(field_[std::string(key)]); }
    [[nodiscard]] const Field& field() const { return field_; }

    void number(std::string_view key, int& value, int least, int most) const {
        value = (*this)[key].field_.number(least, most, value);
    }
    void factor(std::string_view key, int& value) const {
        constexpr int widest_factor = 20;
        number(key, value, -widest_factor, widest_factor);
    }
    /// A count of figures, or of dice.
    void count(std::string_view key, int& value, int least) const { number(key, value, least, 99); }
    void inches(std::string_view key, double& value, double least = 1) const {
        constexpr double furthest = 36;
        const Field field = (*this)[key].field_;
        if (field.present()) value = read_inches(field, least, furthest).value_or(value);
    }
    void flag(std::string_view key, bool& value) const { value = (*this)[key].field_.flag(value); }
    void classes(ByClass& values) const {
        for (std::size_t i = 0; i < values.values.size(); ++i)
            (*this)["class"].factor(class_names.values.at(i), values.values.at(i));
    }
    void repeated(std::string_view key, Repeated& value) const {
        (*this)[key].factor("each", value.each);
        (*this)[key].number("most-times", value.most_times, 0, 9);
    }
    void dice(std::string_view key, DicePlus& value) const {
        (*this)[key].number("dice", value.dice, 1, 4);
        (*this)[key].number("plus", value.plus, 0, 24);
    }

private:
    Field field_;
};

void read_fire_chart(const ChartPart& part, FireChart& chart) {
    const auto read_needs = [](const ChartPart& band, int& needs) { band.number("needs", needs, 2, 7); };
    const ChartPart muskets = part["muskets"];
    for (const Formation formation :
         {Formation::line, Formation::column, Formation::square, Formation::skirmish, Formation::garrison})
        muskets["figures-per-die"].count(formation_names[formation], chart.figures_per_die[formation], 1);
    read_needs(muskets["close"], chart.muskets_need[0]);
    read_needs(muskets["long"], chart.muskets_need[1]);

    const ChartPart guns = part["guns"];
    guns.count("figures-per-gun", chart.figures_per_gun, 1);
    constexpr std::array bands{"canister", "effective", "long"};
    for (std::size_t i = 0; i < bands.size(); ++i) {
        guns[bands.at(i)].number("dice", chart.guns.at(i).dice, 1, 12);
        read_needs(guns[bands.at(i)], chart.guns.at(i).needs);
    }
    guns.inches("overhead-clearance", chart.overhead_clearance, 0);

    const ChartPart dice = part["dice"];
    dice.count("shaken-loses-one-in", chart.shaken_loses_one_in, 2);
    dice.count("abreast-gains-one-in", chart.abreast_gains_one_in, 1);
    dice.count("cut-off-loses-one-in", chart.cut_off_loses_one_in, 2);

    const ChartPart needs = part["needs"];
    needs.factor("heavy-cover", chart.heavy_cover);
    needs.factor("light-cover", chart.light_cover);
    needs.factor("scattered-target", chart.scattered_target);
    needs.factor("deep-target", chart.deep_target);
    needs.factor("from-flank", chart.from_flank);
    needs.number("at-least", chart.least_needed, 2, 6);
}

void read_morale_chart(const ChartPart& part, MoraleChart& chart) {
    const ChartPart results = part["results"];
    results.number("steady", chart.steady_on, -widest_result, widest_result);
    results.number("halt", chart.halt_on, -widest_result, widest_result);
    results.number("retreat", chart.retreat_on, -widest_result, widest_result);
    if (chart.steady_on <= chart.halt_on || chart.halt_on <= chart.retreat_on) {
        results.field().fault(
            fmt::format("each result needs less than the one before it, but steady is {}, halt {} "
                        "and retreat {}",
                        chart.steady_on, chart.halt_on, chart.retreat_on));
    }
    part.classes(chart.by_class);
    part["tests-at"].count("troops", chart.troops_test_at, 1);
    part["tests-at"].count("battery", chart.battery_tests_at, 1);
    part.inches("panic-within", chart.panic_within);
    part.inches("flank-within", chart.flank_within);
    part.inches("in-touch-within", chart.in_touch_within);
    part.count("rout-losses", chart.rout_losses, 0);
    part.number("rallies", chart.rallies, 1, most_rallies);

    const ChartPart factors = part["factors"];
    factors.factor("leader", chart.leader);
    factors.factor("commander-in-chief", chart.commander_in_chief);
    factors.factor("cover", chart.cover);
    factors.factor("friend-abreast", chart.friend_abreast);
    factors.factor("charged", chart.charged);
    factors.factor("closing", chart.closing);
    factors.factor("square-against-cavalry", chart.square_against_cavalry);
    factors.factor("each-step-lost", chart.each_step_lost);
    factors.repeated("fresh-losses", chart.fresh_losses);
    factors["fresh-losses"].count("figures", chart.fresh_figures, 1);
    factors.repeated("friends-routing", chart.friends_routing);
    factors.factor("enemy-on-flank", chart.enemy_on_flank);
    factors.factor("unformed", chart.unformed);
    factors.factor("cut-off", chart.cut_off);
    factors.factor("division-broken", chart.division_broken);
    factors.factor("charged-on-flank", chart.charged_on_flank);
    factors.factor("cavalry-closing-with-square", chart.cavalry_closing_with_square);
}

void read_melee_results(const Field& list, std::vector<MeleeResult>& results) {
    constexpr std::size_t most_rows = 12;
    const std::vector<Field> rows = list.items();
    if (!list.present() || list.over_limit(rows.size(), most_rows, "rows")) return;
    if (rows.empty()) return list.fault("give at least one row, for a margin of 1");
    results.clear();
    for (const Field& row : rows) {
        const bool routs = row["loser"].pick({"retreats", "routs"}, "result") == 1U;
        const MeleeResult result{.margin = row["margin"].number(1, widest_result),
                                 .loser_does = routs ? Nerve::rout : Nerve::retreat,
                                 .loser_loses = row["loser-loses"].number(0, max_figures),
                                 .winner_loses = row["winner-loses"].number(0, max_figures)};
        const bool in_order = results.empty() ? result.margin == 1 : result.margin > results.back().margin;
        if (!in_order) {
            row["margin"].fault(results.empty() ? "the first row must be for a margin of 1"
                                                : "each row's margin must be more than that of the row before");
        }
        results.push_back(result);
    }
    // So that even a faulty list has a row for every margin.
    results.front().margin = 1;
    std::ranges::sort(results, {}, &MeleeResult::margin);
}

void read_odds_for_numbers(const Field& field, std::array<int, 2>& odds) {
    if (!field.present()) return;
    const std::vector<Field> items = field.items();
    if (items.size() != odds.size()) return field.fault("give two numbers, such as [4, 3] for odds of 4 to 3");
    odds = {items[0].number(1, max_figures), items[1].number(1, max_figures)};
    if (odds[0] <= odds[1]) field.fault("the larger number comes first, such as [4, 3] for odds of 4 to 3");
}

void read_melee_chart(const ChartPart& part, MeleeChart& chart) {
    part.classes(chart.by_class);
    part.count("tie-losses", chart.tie_losses, 0);
    part.count("support-losses", chart.support_losses, 0);
    part.flag("cavalry-rides-down-infantry", chart.cavalry_rides_down_infantry);
    part.flag("cavalry-rides-clear", chart.cavalry_rides_clear);
    read_melee_results(part["results"].field(), chart.results);

    const ChartPart factors = part["factors"];
    factors.factor("charging", chart.charging);
    factors.factor("charging-in-column", chart.charging_in_column);
    factors["numbers"].factor("add", chart.numbers);
    read_odds_for_numbers(factors["numbers"]["odds"].field(), chart.odds);
    factors.repeated("supports", chart.supports);
    factors.factor("cavalry-among-disordered", chart.cavalry_among_disordered);
    factors.factor("square-against-cavalry", chart.square_against_cavalry);
    factors.factor("unformed-square-against-cavalry", chart.unformed_square_against_cavalry);
    factors.factor("square-against-infantry", chart.square_against_infantry);
    factors.factor("higher-ground", chart.higher_ground);
    factors.factor("steep-hill", chart.steep_hill);
    factors.factor("each-step-lost", chart.each_step_lost);
    factors.factor("unformed", chart.unformed);
    factors.factor("scattered", chart.scattered);
    factors.factor("flanked", chart.flanked);
}

void read_flight_chart(const ChartPart& part, FlightChart& chart) {
    for (const bool mounted : {false, true}) {
        const char* who = mounted ? "mounted" : "foot";
        // A unit that ends its flight within 2 inches of the enemy surrenders.
        constexpr double shortest = 3;
        part["retreat"].inches(who, chart.retreat[mounted], shortest);
        part["rout"].inches(who, chart.rout[mounted], shortest);
        part["evade"].dice(who, chart.evade[mounted]);
    }
    part.dice("caught-losses", chart.caught_losses);
}

std::shared_ptr<const CombatCharts> amended_charts(CombatCharts charts, const Field& field) {
    const ChartPart all(field);
    read_fire_chart(all["fire"], charts.fire);
    all["losses"].number("steps", charts.losses.steps, 1, 12);
    all["losses"].count("destroyed-below-one-in", charts.losses.destroyed_below_one_in, 2);
    read_morale_chart(all["morale"], charts.morale);
    const ChartPart square = all["emergency-square"];
    square.inches("warning", charts.square.warning, 0);
    square["needs"].factor("line", charts.square.line_needs);
    square["needs"].factor("column", charts.square.column_needs);
    read_melee_chart(all["melee"], charts.melee);
    read_flight_chart(all["flight"], charts.flight);
    all["pursuit"].factor("in-hand-on", charts.pursuit.in_hand_on);
    all["pursuit"].dice("inches", charts.pursuit.inches);
    all["pursuit"].dice("losses", charts.pursuit.losses);
    charts.odds = CombatOdds(charts.morale, charts.melee);
    return std::make_shared<const CombatCharts>(std::move(charts));
}

const Document& standard_charts_file() {
    static const Document file = read_scenario_file("table-charts");
    return file;
}

}  // namespace

const Json& standard_charts_tree() {
    return standard_charts_file().tree.at("charts");
}

std::shared_ptr<const CombatCharts> read_charts(const Field& field) {
    static const auto standard = [] {
        Reader reader(standard_charts_file());
        auto charts = amended_charts({}, reader.root()["charts"]);
        reader.stop_if_faulty();
        return charts;
    }();
    return !field.present() || field.is(standard_charts_tree()) ? standard : amended_charts(*standard, field);
}

}  // namespace vedette::table::loading
