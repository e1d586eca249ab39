#include "formats/read/table/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace vedette::table::loading {
namespace {

constexpr std::size_t most_types = 200;

/// 0 if it is absent.
double read_faster_rate(const Field& field, double normal) {
    if (!field.present()) return 0;
    const double rate = read_inches(field, 0, max_inches).value_or(0);
    if (rate > 0 && rate < normal) field.fault(fmt::format("this cannot be less than the normal rate, {}", normal));
    return rate;
}

void read_rates(const Field& entry, Formation formation, bool needed, TroopType& type) {
    const Field field = entry[std::string(formation_names[formation])];
    Rates& rates = type.rates[formation];
    if (!field.present()) {
        if (!needed) return;
        field.fault("this is missing; give the formation's rates, such as { normal = 6, doubling = 9 }");
        rates.normal = 1;
        return;
    }
    rates.normal = read_inches(field["normal"], 1, max_inches).value_or(1);
    rates.doubling = read_faster_rate(field["doubling"], rates.normal);
    if (formation == Formation::line || formation == Formation::column) {
        rates.charge = read_faster_rate(field["charge"], 0);
    }
}

void read_ranges(const Field& field, TroopType& type) {
    const auto items = field.items();
    if (items.size() != type.ranges.size()) {
        field.fault(type.arm == Arm::infantry ? "give three ranges: close, long, and long for skirmishers"
                                              : "give three ranges: canister, effective and long");
        return;
    }
    bool sound = true;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const auto range = read_inches(items[i], 1, max_inches);
        type.ranges.at(i) = range.value_or(1);
        sound = sound && range;
    }
    if (sound && !std::ranges::is_sorted(type.ranges)) field.fault("no range may be shorter than the one before it");
}

TroopType read_type(const Field& entry) {
    TroopType type{.name = entry.key(), .label = checked_label(entry), .arm = entry["arm"].choice(arm_names, "arm")};
    if (type.arm == Arm::artillery) {
        for (const Formation formation : {Formation::unlimbered, Formation::limbered}) {
            read_rates(entry, formation, true, type);
        }
        type.mounted = entry["mounted"].flag();
    } else {
        for (const Formation formation : {Formation::line, Formation::column, Formation::route}) {
            read_rates(entry, formation, true, type);
        }
    }
    if (type.arm == Arm::infantry) {
        for (const Formation formation : {Formation::square, Formation::skirmish}) {
            read_rates(entry, formation, false, type);
        }
    }
    if (type.arm == Arm::cavalry) {
        type.mounted = true;
        type.weight = entry["weight"].number(-9, 9, 0);
    } else {
        read_ranges(entry["ranges"], type);
    }
    type.march = read_inches(entry["march"], 1, max_inches).value_or(1);
    const auto evades = entry["evades"].pick_or_first({"never", "if-told", "by-default"}, "way to evade");
    type.evades = evades > 0;
    type.evades_by_default = evades > 1;
    return type;
}

}  // namespace

TypeChart read_types(const Field& table, Scenario& scenario) {
    const auto entries = named_entries(table, most_types, "troop types");
    if (entries.empty()) table.give_up("there are no troop types; most files take them from extends = \"table-base\"");
    TypeChart chart{.names = transformed(entries, &Field::key)};
    for (const Field& entry : entries) {
        scenario.types.push_back(read_type(entry));
        UnitDefaults& defaults = chart.defaults.emplace_back();
        defaults.quality = entry["class"].choice_if_given(class_names, "class");
        if (entry["figures"].present()) defaults.figures = entry["figures"].number(fewest_figures, max_figures);
    }
    return chart;
}

}  // namespace vedette::table::loading
