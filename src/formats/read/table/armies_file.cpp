#include "formats/read/table/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace vedette::table::loading {
namespace {

constexpr double usual_leader_range = 12;
constexpr int last_slot = 99;

std::string nation_in(const Field& entry, const std::string& otherwise) {
    return entry["nation"].present() ? entry["nation"].word() : otherwise;
}

class ArmyReader {
public:
    ArmyReader(Scenario& scenario, TypeChart chart) : scenario_(&scenario), chart_(std::move(chart)) {}

    void read(const Field& army, Side side) {
        side_ = side;
        labels_.clear();
        Army& own = scenario_->armies[side];
        own.title = army_title(army);
        own.facing = army["facing"].number(0, 359);
        own.initiative = army["initiative"].number(-5, 5, 0);
        own.wins_ties = army["wins-ties"].flag();
        for (const Field& entry : named_entries(army["corps"], max_corps - 1, "corps")) read_corps(entry);
        for (const Field& entry : named_entries(army["leaders"], max_leaders - 1, "leaders")) read_leader(entry);
        const std::string nation = nation_in(army, army.key());
        const auto divisions = named_entries(army["divisions"], max_divisions - 1, "divisions");
        if (divisions.empty()) army["divisions"].fault("an army needs at least one division");
        for (const Field& entry : divisions) read_division(entry, nation);
        if (!army["facing"].present() || army["facing"].is_text()) {
            entries.without_footprint |=
                scenario_->units.ids().where([&](UnitId id) { return scenario_->units[id].side == side; });
        }
    }

    void check_commands() const {
        const Scenario& scenario = *scenario_;
        const auto divisions = scenario.divisions.ids();
        const bool all_in_corps =
            divisions.all([&](DivisionId id) { return scenario.divisions[id].corps != CorpsId::none; });
        for (const auto& [corps, entry] : entries.corps) {
            const CorpsId wanted = corps;
            if (all_in_corps && !divisions.any([&](DivisionId id) { return scenario.divisions[id].corps == wanted; })) {
                entry.fault("no division belongs to this corps; give it one, or remove it and its leaders");
            }
        }
        for (const LeaderId id : scenario.leaders.ids()) check_leader(id);
    }

    ArmyEntries entries;

private:
    /// Orders name units, divisions and leaders alike, and the log has only their labels to tell them apart.
    void claim(const Field& entry, const std::string& label, std::string_view what) {
        if (const auto [taken, fresh] = ids_.emplace(entry.key(), entry); !fresh) {
            entry.fault(fmt::format("another unit, division or leader has the id of this {}", what));
            taken->second.fault(fmt::format("this id is also given to a {}", what));
        } else if (const auto [other, unique] = labels_.emplace(label, entry); !unique && !label.empty()) {
            entry["label"].fault(fmt::format("{} is also called \"{}\"", other->second.key(), label));
            other->second["label"].fault(fmt::format("{} is also called \"{}\"", entry.key(), label));
        }
    }

    template <class Roster>
    static void need_room(const Roster& roster, const Field& entry, std::string_view what) {
        if (roster.full()) entry.give_up(fmt::format("the limit is {} {} in both armies", roster.ids().size(), what));
    }

    void read_corps(const Field& entry) {
        need_room(scenario_->corps, entry, "corps");
        Corps corps{.name = entry.key(),
                    .label = checked_label(entry),
                    .side = side_,
                    .arrives = entry["arrives"].number(1, scenario_->turns, 0),
                    .frozen_until = entry["frozen-until"].number(0, max_turns, 0)};
        if (const Field freed = entry["freed-within"]; freed.present()) {
            corps.freed_within = read_inches(freed, 0, max_inches).value_or(0);
        }
        if (corps.frozen_until >= scenario_->turns && corps.freed_within == 0)
            entry["frozen-until"].warn(
                fmt::format("the last turn is {}, so this corps can never move", scenario_->turns));
        if (corps.frozen_until == 0 && corps.freed_within > 0)
            entry["freed-within"].warn("this does nothing, since the corps has no frozen-until");
        entries.corps.emplace(scenario_->corps.add(std::move(corps)), entry);
    }

    void read_leader(const Field& entry) {
        need_room(scenario_->leaders, entry, "leaders");
        LeaderSetUp leader{
            .name = entry.key(), .label = checked_label(entry), .side = side_, .range = usual_leader_range};
        claim(entry, leader.label, "leader");
        if (entry["commander-in-chief"].flag()) {
            if (std::exchange(has_chief_[side_], true)) entry.fault("an army has only one commander-in-chief");
            leader.nation = nation_in(entry, "");
        } else {
            leader.corps = pick_corps(entry["corps"], side_, *scenario_);
            leader.helps_own_cavalry = entry["helps-own-cavalry"].flag(true);
            leader.leads_all_cavalry = entry["leads-all-cavalry"].flag();
            leader.takes_at_most = entry["takes-at-most"].number(0, max_divisions - 1, 0);
        }
        if (entry["range"].present()) leader.range = read_inches(entry["range"], 1, max_inches).value_or(1);
        leader.points = entry["points"].number(0, most_points, 1);
        entries.leaders.emplace(scenario_->leaders.add(std::move(leader)), entry);
    }

    [[nodiscard]] LeaderId read_division_leader(const Field& field, CorpsId corps) const {
        const auto& leaders = scenario_->leaders;
        if (field.present()) {
            const LeaderId id = pick_from(leaders, field, "leader");
            if (id == LeaderId::none || corps == CorpsId::none || leaders[id].corps == corps) return id;
            field.fault(fmt::format("{} is not a leader of {}", leaders[id].label, scenario_->corps[corps].label));
            return LeaderId::none;
        }
        if (corps == CorpsId::none) return LeaderId::none;
        const Leaders own = leaders.ids().where(
            [&](LeaderId id) { return leaders[id].corps == corps && leaders[id].takes_at_most == 0; });
        if (own.size() > 1) field.fault("its corps has more than one leader; say which leads this division");
        return own.first();
    }

    void read_division(const Field& entry, const std::string& armys_nation) {
        need_room(scenario_->divisions, entry, "divisions");
        DivisionSetUp division{.name = entry.key(), .label = checked_label(entry), .side = side_};
        claim(entry, division.label, "division");
        division.corps = pick_corps(entry["corps"], side_, *scenario_);
        division.leader = read_division_leader(entry["leader"], division.corps);
        const DivisionId id = scenario_->divisions.add(std::move(division));
        entries.divisions.emplace(id, entry);

        const std::string nation = nation_in(entry, armys_nation);
        const auto units = named_entries(entry["units"], max_division_size, "units in a division");
        if (units.empty()) entry["units"].fault("a division needs at least one unit");
        std::vector<std::tuple<bool, int, std::size_t>> order;
        for (const Field& unit : units) {
            const auto type = unit["type"].pick(chart_.names, "troop type");
            order.emplace_back(type && scenario_->types[*type].arm == Arm::artillery,
                               unit["slot"].number(1, last_slot, last_slot + 1), order.size());
        }
        std::ranges::sort(order);
        for (const auto& [battery, slot, index] : order) read_unit(units[index], id, nation);
    }

    void read_unit(const Field& entry, DivisionId division, const std::string& nation) {
        need_room(scenario_->units, entry, "units");
        const auto type = entry["type"].pick(chart_.names, "troop type");
        const UnitDefaults usual = type ? chart_.defaults[*type] : UnitDefaults{.figures = fewest_figures};
        UnitSetUp unit{.name = entry.key(),
                       .label = checked_label(entry),
                       .nation = nation_in(entry, nation),
                       .side = side_,
                       .division = division,
                       .type = static_cast<std::uint8_t>(type.value_or(0)),
                       .quality = usual.quality.value_or(Class::line),
                       .figures = entry["figures"].number(fewest_figures, max_figures, usual.figures)};
        claim(entry, unit.label, "unit");
        if (const Field field = entry["class"]; field.present()) {
            const auto named = field.pick({class_names.values.begin(), class_names.values.end()}, "class");
            if (named) unit.quality = static_cast<Class>(*named);
            if (usual.quality && unit.quality != *usual.quality) {
                field.fault(fmt::format("all {} are {}", chart_.names[unit.type], class_names[*usual.quality]));
            }
        }
        const UnitId id = scenario_->units.add(std::move(unit));
        scenario_->divisions[division].units.add(id);
        entries.units.emplace(id, entry);
        if (!type) entries.without_footprint.add(id);
    }

    void check_leader(LeaderId id) const {
        const Scenario& scenario = *scenario_;
        const LeaderSetUp& leader = scenario.leaders[id];
        const Field& entry = entries.leaders.at(id);
        const Divisions led =
            scenario.divisions.ids().where([&](DivisionId each) { return scenario.divisions[each].leader == id; });
        if (leader.takes_at_most > 0 && led.size() > leader.takes_at_most) {
            entry["takes-at-most"].fault(fmt::format("he is given {} divisions", led.size()));
        }
        const auto compatriot = [&](UnitId unit) {
            return scenario.units[unit].side == leader.side && scenario.units[unit].nation == leader.nation;
        };
        if (!leader.nation.empty() && !scenario.units.ids().any(compatriot)) {
            entry["nation"].fault(fmt::format("no unit of his army has the nation \"{}\"", leader.nation));
        }
    }

    Scenario* scenario_;
    TypeChart chart_;
    Side side_ = Side::first;
    PerSide<bool> has_chief_;
    std::map<std::string, Field> ids_;
    std::map<std::string, Field> labels_;
};

}  // namespace

CorpsId pick_corps(const Field& field, Side side, const Scenario& scenario) {
    std::vector<CorpsId> ids;
    std::vector<std::string> names;
    for (const CorpsId id : scenario.corps.ids()) {
        if (scenario.corps[id].side != side) continue;
        ids.push_back(id);
        names.push_back(scenario.corps[id].name);
    }
    const auto found = field.pick(names, "corps");
    return found ? ids[*found] : CorpsId::none;
}

ArmyEntries read_armies(const Field& root, const ScenarioInfo& info, Scenario& scenario) {
    ArmyReader reader(scenario, read_types(root["types"], scenario));
    for (const Side side : both_sides) reader.read(root["army"][info.sides[side]], side);
    reader.check_commands();
    if (std::ranges::all_of(scenario.armies.values, &Army::wins_ties)) {
        for (const std::string& side : info.sides.values) {
            root["army"][side]["wins-ties"].fault("only one army can win ties");
        }
    }
    return std::move(reader.entries);
}

}  // namespace vedette::table::loading
