#include "formats/read/table/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/table/formations.hpp"

namespace vedette::table::loading {
namespace {

constexpr int leader_behind = 8;

bool is_on(const Trace& line, Point point) {
    return distance(line.nearest(point), point) <= slack;
}

class SetUpReader {
public:
    SetUpReader(const ArmyEntries& entries, Scenario& scenario) : entries_(&entries), scenario_(&scenario) {}

    Units read() {
        for (const auto& [id, entry] : entries_->divisions) place_division(id, entry);
        Units placed;
        for (const auto& [id, place] : places_) {
            check_zone(id, place);
            check_ground(id, place);
            check_overlap(id, place);
            placed.add(id);
        }
        for (const auto& [id, entry] : entries_->leaders) place_leader(id, entry);
        return placed;
    }

private:
    struct Place {
        /// What put the unit there, and so is where a fault is reported.
        Field field;
        Shape shape;
    };

    void put(UnitId id, const Stand& stand, const Field& field) {
        UnitSetUp& unit = scenario_->units[id];
        unit.pose = stand.pose;
        unit.formation = stand.formation;
        unit.area = stand.area;
        if (!entries_->without_footprint.has(id)) places_.emplace(id, Place{field, footprint(*scenario_, id, stand)});
    }

    void place_garrison(UnitId id, const Field& field, int facing) {
        const AreaId area = pick_from(scenario_->ground.areas, field, "area");
        const Box& box = scenario_->ground.areas[area].box;
        if (box.least == box.most || entries_->without_footprint.has(id)) return;
        if (may_take(scenario_->type_of(id), Formation::garrison)) {
            put(id, garrison_of(*scenario_, area, facing), field);
        } else {
            field.fault("only infantry can be a garrison");
        }
    }

    [[nodiscard]] std::optional<Formation> read_formation(UnitId id, const Field& field) const {
        const TroopType& type = scenario_->type_of(id);
        if (!field.present()) return type.arm == Arm::artillery ? Formation::unlimbered : Formation::column;
        if (entries_->without_footprint.has(id)) return std::nullopt;
        std::vector<Formation> open;
        std::vector<std::string> names;
        for (std::size_t i = 0; i < formation_names.values.size(); ++i) {
            const auto formation = static_cast<Formation>(i);
            if (formation == Formation::garrison || !may_take(type, formation)) continue;
            open.push_back(formation);
            names.emplace_back(formation_names[formation]);
        }
        const auto found = field.pick(names, type.name + " formation");
        return found ? std::optional(open[*found]) : std::nullopt;
    }

    /// False if it leaves its place to its division.
    bool place_alone(UnitId id, int divisions_facing) {
        const Field& entry = entries_->units.at(id);
        const Field at = entry["at"];
        const Field garrison = entry["garrison"];
        const Field formation = entry["formation"];
        const Field facing = entry["facing"];
        const int degrees = facing.number(0, 359, divisions_facing);
        if (garrison.present()) {
            if (at.present() || formation.present()) garrison.fault("a garrison has no at or formation of its own");
            place_garrison(id, garrison, degrees);
        } else if (at.present()) {
            const auto point = read_point(at, scenario_->ground);
            const auto formed = read_formation(id, formation);
            if (point && formed) put(id, {{*point, degrees}, *formed}, at);
        } else if (formation.present() || facing.present()) {
            (facing.present() ? facing : formation).fault("this needs the unit's own place too, as at = [x, y]");
        }
        return garrison.present() || at.present();
    }

    void place_division(DivisionId id, const Field& entry) {
        const DivisionSetUp& division = scenario_->divisions[id];
        const int facing = entry["facing"].number(0, 359, scenario_->armies[division.side].facing);
        const Layout layout = entry["layout"].choice_if_given(layout_names, "layout").value_or(Layout::columns);
        Lineup lineup;
        for (const UnitId unit : division.units) {
            if (!place_alone(unit, facing)) lineup.push_back(unit);
        }
        const Field at = entry["at"];
        if (!at.present() && lineup.empty()) {
            const UnitId first = division.units.first();
            if (places_.contains(first)) fronts_[id] = scenario_->units[first].pose;
        } else if (const auto point = read_point(at, scenario_->ground)) {
            fronts_[id] = {*point, facing};
            if (division.units.meets(entries_->without_footprint)) return;
            for (const Slot& slot : lay_out(*scenario_, lineup, fronts_[id], layout)) put(slot.unit, slot.stand, at);
        }
    }

    void report(UnitId id, const Place& place, std::string_view cause) const {
        const UnitSetUp& unit = scenario_->units[id];
        place.field.fault(
            fmt::format("{} ({}), at [{}, {}], {}", unit.label, unit.name, unit.pose.at.x, unit.pose.at.y, cause));
    }

    void check_zone(UnitId id, const Place& place) const {
        const Corps& corps = scenario_->corps_of(id);
        const Pose& pose = scenario_->units[id].pose;
        if (corps.enters_by_edge()) {
            if (!is_on(corps.entry, pose.at)) {
                report(id, place, fmt::format("is not on the entry line of {}", corps.label));
            } else if (scenario_->ground.holds(pose.at - heading(pose.facing))) {
                report(id, place, "must face into the table to enter it");
            }
        } else if (!corps.zones.empty() && !corps.has_in_a_zone(place.shape)) {
            report(id, place, fmt::format("is outside the zone of {}", corps.label));
        }
    }

    void check_ground(UnitId id, const Place& place) const {
        const Ground& ground = scenario_->ground;
        if (const AreaId area = ground.area_under(place.shape, scenario_->units[id].area); area != AreaId::none) {
            report(id, place, fmt::format("is in {}, which it does not garrison", ground.areas[area].label));
        }
        if (scenario_->type_of(id).arm == Arm::cavalry && ground.on_steep(place.shape)) {
            report(id, place, "is on a steep hill, where cavalry cannot go");
        }
    }

    /// Both units are reported, since either may be the one in the author's own file.
    void check_overlap(UnitId id, const Place& place) const {
        for (const auto& [other, theirs] : places_) {
            if (other == id || !overlap(place.shape, theirs.shape)) continue;
            const UnitSetUp& unit = scenario_->units[other];
            return report(id, place, fmt::format("overlaps {} ({})", unit.label, unit.name));
        }
    }

    /// His corps, or for a commander-in-chief all of his side.
    [[nodiscard]] CorpsSet corps_with(const LeaderSetUp& leader) const {
        if (leader.corps != CorpsId::none) return {leader.corps};
        return scenario_->corps.ids().where([&](CorpsId id) { return scenario_->corps[id].side == leader.side; });
    }

    [[nodiscard]] bool may_start(const LeaderSetUp& leader, Point at) const {
        return corps_with(leader).any([&](CorpsId id) {
            const Corps& corps = scenario_->corps[id];
            if (corps.enters_by_edge()) return id == leader.corps && is_on(corps.entry, at);
            // A corps with no zones has been reported for that.
            return corps.zones.empty() || std::ranges::any_of(corps.zones, [&](const Trace& zone) {
                       return zone.holds(at) || is_on(zone, at);
                   });
        });
    }

    [[nodiscard]] DivisionId first_division(LeaderId id) const {
        const auto& divisions = scenario_->divisions;
        const CorpsSet corps = corps_with(scenario_->leaders[id]);
        const Divisions all = divisions.ids().where([&](DivisionId each) { return corps.has(divisions[each].corps); });
        const Divisions led = all.where([&](DivisionId each) { return divisions[each].leader == id; });
        const Divisions present =
            all.where([&](DivisionId each) { return scenario_->corps[divisions[each].corps].arrives == 0; });
        return !led.empty() ? led.first() : !present.empty() ? present.first() : all.first();
    }

    /// As far back as his zone allows, or failing that with the division's first unit.
    [[nodiscard]] std::optional<Point> post_behind(const LeaderSetUp& leader, DivisionId division) const {
        const Pose& front = fronts_.at(division);
        for (int back = leader_behind; back >= 0; --back) {
            const Point at = rounded(front.at - (heading(front.facing) * back));
            // An inch to spare keeps him off the zone's very edge.
            if (may_start(leader, at) && (back == 0 || may_start(leader, at - heading(front.facing)))) return at;
        }
        const Point at = scenario_->units[scenario_->divisions[division].units.first()].pose.at;
        return may_start(leader, at) ? std::optional(at) : std::nullopt;
    }

    void place_leader(LeaderId id, const Field& entry) {
        LeaderSetUp& leader = scenario_->leaders[id];
        const Field behind = entry["behind"];
        const DivisionId division =
            behind.present() ? pick_from(scenario_->divisions, behind, "division") : first_division(id);
        if (const Field at = entry["at"]; at.present()) {
            const auto point = read_point(at, scenario_->ground);
            leader.at = point.value_or(Point{});
            if (point && !may_start(leader, *point)) at.fault(fmt::format("{} is outside his zone", leader.label));
        } else if (fronts_.contains(division)) {
            const auto point = post_behind(leader, division);
            leader.at = point.value_or(Point{});
            // If it is his own troops that are astray, they have been reported.
            const CorpsId corps = scenario_->divisions[division].corps;
            const bool with_his_own =
                corps_with(leader).has(corps) && (corps == leader.corps || !scenario_->corps[corps].enters_by_edge());
            if (!point && !with_his_own) behind.fault(fmt::format("{} would be outside his zone", leader.label));
        }
    }

    const ArmyEntries* entries_;
    Scenario* scenario_;
    std::map<UnitId, Place> places_;
    std::map<DivisionId, Pose> fronts_;
};

}  // namespace

Units read_set_up(const ArmyEntries& entries, Scenario& scenario) {
    return SetUpReader(entries, scenario).read();
}

}  // namespace vedette::table::loading
