#include "formats/read/area/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.hpp"

namespace vedette::area::loading {
namespace {

constexpr double greatest_factor = 4;
constexpr std::size_t longest_chart = 64;

double read_factor(const Field& field) {
    return field.fraction(0, greatest_factor, eighths, 1);
}

Terrain read_terrain(const Field& field) {
    return {.name = field.key(),
            .label = label_of(field),
            .look = field["look"].one_of({"clear", "hamlet", "village", "town", "woods", "ford", "ruins"}, "look"),
            .half_mp = read_half_mp(field["mp"], 1, 2),
            .assault = read_factor(field["assault"]),
            .bombardment = read_factor(field["bombardment"]),
            .charge = read_factor(field["charge"]),
            .defence = read_factor(field["defence"]),
            .cavalry = read_factor(field["cavalry"]),
            .woods = field["woods"].flag(),
            .morale = field["morale"].number(0, 3, 0),
            .blocks_sight = field["blocks-sight"].flag(),
            .open = field["open"].flag(),
            .allows_square = field["allows-square"].flag(),
            .allows_combined_arms = field["allows-combined-arms"].flag(),
            .allows_charge_out = field["allows-charge-out"].flag(true),
            .allows_extension = field["allows-extension"].flag(true),
            .has_flanks = field["has-flanks"].flag(true),
            .stops_pursuit = field["stops-pursuit"].flag(),
            .gun_range = field["gun-range"].number(0, max_range, max_range),
            .absorbs = field["absorbs"].number(0, 3, 0),
            .stronghold = field["stronghold"].flag(),
            .can_be_invested = field["can-be-invested"].flag()};
}

std::optional<int> read_edge_cost(const Field& field) {
    if (!field.is_text()) return read_half_mp(field, 0, 0);
    if (field.word() != "barred") field.fault("give the movement points, without quotes, or \"barred\"");
    return std::nullopt;
}

EdgeKind read_edge_kind(const Field& field) {
    return {.name = field.key(),
            .label = label_of(field),
            .look = field["look"].one_of({"open", "stream", "footbridge", "stream-bridge", "pond", "river", "bridge",
                                          "ford", "brook", "ravine", "stream-ford"},
                                         "look"),
            .half_mp = {{read_edge_cost(field["infantry"]), read_edge_cost(field["mounted"]),
                         read_edge_cost(field["artillery"])}},
            .assault = read_factor(field["assault"]),
            .allows_charge = field["allows-charge"].flag(true),
            .water = field["water"].flag(),
            .river = field["river"].flag()};
}

Works read_works(const Field& field) {
    return {.name = field.key(),
            .label = label_of(field),
            .look = field["look"].one_of({"redoubt", "fleche"}, "look"),
            .assault = read_factor(field["assault"]),
            .bombardment = read_factor(field["bombardment"]),
            .charge = read_factor(field["charge"]),
            .morale = field["morale"].number(0, 3, 0),
            .absorbs = field["absorbs"].number(0, 3, 0)};
}

Stacking read_stacking(const Field& field) {
    constexpr int most_sp = 200;
    return {.name = field.key(),
            .most_sp = field["sp"].number(1, most_sp),
            .most_long = field["long"].number(0, 4),
            .dense_at = field["dense"].number(1, most_sp)};
}

template <class Read>
auto read_chart(const Field& field, Read read) {
    auto chart = transformed(entries_up_to(field, longest_chart, "of these"), read);
    if (chart.empty()) {
        field.fault("there must be at least one of these; extends = \"area-base\" gives the usual ones");
        chart.resize(1);
    }
    return chart;
}

Go read_go(const Field& field) {
    constexpr int most_activations = 9;
    constexpr Table<Scope, std::string_view, 3> scopes{{"formation", "division", "stack"}};
    const auto words = words_of(field.text());
    if (words.size() == 1 && words[0] == "fail") return {};
    if (words.size() == 1 && words[0] == "stall") return {.stalls = true};
    if (words.size() == 2) {
        const int count = number_from(words[0]).value_or(0);
        const auto scope = key_named(scopes, words[1].substr(0, words[1].find_last_not_of('s') + 1));
        if (scope && count >= 1 && count <= most_activations) return {.count = count, .scope = *scope};
    }
    field.fault(
        fmt::format(R"(give "fail", "stall", or 1 to {} formations, divisions or stacks, such as "2 divisions")",
                    most_activations));
    return {.count = 1};
}

ActivationTable read_activation_table(const Field& field) {
    ActivationTable table;
    for (const Field& row : field.entries()) {
        const auto initiative = number_from(row.key());
        const auto faces = row.items();
        std::array<Go, 6> goes;
        if (!initiative || faces.size() != goes.size()) {
            row.fault("each row is named for an initiative rating, and lists what the six faces of the die give");
            continue;
        }
        std::ranges::transform(faces, goes.begin(), read_go);
        if (std::ranges::all_of(goes, [](const Go& go) { return go.count == 0; })) {
            row.fault("at least one face must activate something");
        }
        if (!table.emplace(*initiative, goes).second) row.fault("this rating has two rows");
    }
    if (field.entries().empty()) field.fault("an activation table needs at least one row");
    return table;
}

}  // namespace

int read_half_mp(const Field& field, int least, int otherwise) {
    return static_cast<int>(2 * field.fraction(least / 2.0, max_move, 2, otherwise / 2.0));
}

Map read_map_charts(const Field& root) {
    const Field slopes = root["slopes"];
    return {.terrain = read_chart(root["terrain"], read_terrain),
            .edge_kinds = read_chart(root["edges"], read_edge_kind),
            .stacking = read_chart(root["stacking"], read_stacking),
            .works = transformed(entries_up_to(root["works"], longest_chart, "of these"), read_works),
            .uphill_half_mp = read_half_mp(slopes["uphill-mp"], 0, 0),
            .uphill_assault = read_factor(slopes["uphill-assault"])};
}

Series read_series(const Field& rules, const ScenarioInfo& info) {
    Series series{.refit = static_cast<Refit>(rules["refit"].pick_or_first({"friedland", "borodino"}, "game")),
                  .halved_dice = rules["halved-dice"].flag(),
                  .lancer_bonus = rules["lancer-bonus"].flag(),
                  .refined_woods = rules["refined-woods"].flag(),
                  .ford_bonus_stacks = rules["ford-bonus-stacks"].flag(),
                  .bridge_fire_halved = rules["bridge-fire-halved"].flag(),
                  .rout = rules["rout"].flag(true),
                  .engaged_formations = rules["engaged-formations"].flag(),
                  .sure_first_activation = rules["sure-first-activation"].flag(),
                  .all_in_command = rules["all-in-command"].flag(),
                  .leaders_replaced = rules["leaders-replaced"].flag(true),
                  .headquarters_return = rules["headquarters-return"].flag(true),
                  .exhausted_at = rules["exhausted-at"].number(0, 100, 0),
                  .first_player = rules["first-player"].choice_if_given(info.sides, "side")};
    const Field ranges = rules["range-factors"];
    series.range_factors = transformed(ranges.items(), read_factor);
    if (series.range_factors.empty() || series.range_factors.size() > max_range) {
        ranges.fault(fmt::format("give a battery's factor at range 1, 2, 3 and so on, up to range {}", max_range));
        series.range_factors.resize(max_range);
    }
    return series;
}

ActivationTables read_activation_tables(const Field& field) {
    constexpr std::size_t most_tables = 64;
    ActivationTables tables;
    for (const Field& table : entries_up_to(field, most_tables, "activation tables")) {
        tables[table.key()] = read_activation_table(table);
    }
    return tables;
}

}  // namespace vedette::area::loading
