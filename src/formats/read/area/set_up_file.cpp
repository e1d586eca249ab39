#include "formats/read/area/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/phrasing.hpp"

namespace vedette::area::loading {
namespace {

class SetUpReader {
public:
    SetUpReader(Field army, Side side, OrderOfBattle order, Scenario& scenario)
        : army_(std::move(army)), side_(side), order_(std::move(order)), scenario_(&scenario) {}

    void read() {
        const Map& map = scenario_->map;
        const auto stacks = army_["set-up"].entries();
        for (const Field& stack : stacks) place(stack, area_called(key_of(stack), map), 0);
        for (const Field& time : army_["reinforcements"].entries()) read_arrivals(time);
        place(army_["owner-places"], Area::none, 0);
        if (const Field missing = army_["places-missing-leaders"]; missing.flag()) place_missing_leaders(missing);
        for (const Word& word : words_in(army_["held"])) {
            for (auto* line : order_.pieces_called(word)) line->piece.traits[Trait::held] = true;
        }
        std::erase_if(order_.pieces, [](const auto& line) { return !line.placed; });

        add_formations();
        form_wings();
        add_divisions();
        for (const auto& line : order_.pieces) add_piece(line);
        if (own([](const PieceSetUp& piece) { return fights(piece.kind); }).empty()) {
            army_["set-up"].fault("an army needs at least one combat unit, set up or among its reinforcements");
        }

        scenario_->overstacked |= read_areas(army_["overstacked"], map);
        for (const Field& stack : stacks) check_stack(stack);
        for (const Word& word : words_in(army_["owner-places"])) check_owner_can_place(word);
        for (const Field& field : army_["facing"].entries()) read_facing(field);
        for (const Field& field : army_["attached"].entries()) read_attachment(field);
    }

private:
    template <class Test>
    [[nodiscard]] Pieces own(Test test) const {
        const auto& pieces = scenario_->pieces;
        return pieces.ids().where([&](Piece id) { return pieces[id].side == side_ && test(pieces[id]); });
    }

    /// Reports it if so.
    template <class Roster>
    [[nodiscard]] bool is_full(const Roster& roster, const std::string& key) const {
        if (roster.full()) army_[key].fault(fmt::format("the limit is {} {} in play", roster.ids().size(), key));
        return roster.full();
    }

    static bool starts_long(const PieceSetUp& piece) { return !piece.track.empty() && piece.track.front().is_long; }

    void place(const Field& list, Area area, int turn) {
        for (const Word& word : words_in(list)) {
            for (auto* line : order_.pieces_called(word)) {
                if (line->placed) {
                    word.field.fault(
                        fmt::format("{} is placed twice: here and under \"{}\"", line->name, line->placed->key()));
                    continue;
                }
                line->placed = list;
                line->piece.area = area;
                line->piece.arrives = turn;
            }
        }
    }

    /// Leaves to their owner the leaders who are not mentioned, though their formations start on the map.
    void place_missing_leaders(const Field& field) {
        for (const auto& formation : order_.formations) {
            const auto any_placed = [&](auto test) {
                return std::ranges::any_of(order_.pieces, [&](const auto& line) {
                    return line.formation == formation.name && line.placed && test(line.piece);
                });
            };
            const auto leads = [](const PieceSetUp& piece) { return piece.kind == Kind::leader; };
            const auto starts = [](const PieceSetUp& piece) { return fights(piece.kind) && piece.arrives == 0; };
            if (formation.headquarters || any_placed(leads) || !any_placed(starts)) continue;
            const auto leader = std::ranges::find_if(
                order_.pieces, [&](const auto& line) { return line.formation == formation.name && leads(line.piece); });
            if (leader != order_.pieces.end()) leader->placed = field;
        }
    }

    void read_arrivals(const Field& time) {
        const int turn = turn_called(key_of(time), *scenario_).value_or(1);
        for (const Field& entry : time.entries()) {
            const Area area = area_called(key_of(entry), scenario_->map);
            if (area != Area::none && !scenario_->map.areas[area].map_edge) {
                entry.fault("reinforcements enter by an area with edge = true");
            }
            place(entry, area, turn);
        }
    }

    [[nodiscard]] bool has_pieces(std::string OrderOfBattle::PieceLine::* group, const std::string& name) const {
        return std::ranges::find(order_.pieces, name, group) != order_.pieces.end();
    }

    void add_formations() {
        Formation& headquarters = scenario_->armies[side_].hq_formation;
        for (const auto& line : order_.formations) {
            if (!line.headquarters && !has_pieces(&OrderOfBattle::PieceLine::formation, line.name)) continue;
            if (is_full(scenario_->formations, "formations")) return;
            const Formation id = scenario_->formations.add(line.formation);
            if (!line.headquarters) continue;
            if (headquarters != Formation::none) line.field.fault("an army has only one headquarters formation");
            headquarters = id;
        }
    }

    /// A corps whose wing is left out of the scenario answers straight to the army.
    void form_wings() {
        auto& formations = scenario_->formations;
        for (const auto& line : order_.formations) {
            const Formation corps = formations.named(line.name);
            const Formation wing = formations.named(line.wing);
            if (corps == Formation::none || wing == Formation::none) continue;
            formations[corps].wing = wing;
            formations[wing].corps.add(corps);
        }
    }

    void add_divisions() {
        const bool transfers = army_["transfers-divisions"].flag();
        for (const auto& line : order_.divisions) {
            if (!has_pieces(&OrderOfBattle::PieceLine::division, line.name)) continue;
            if (is_full(scenario_->divisions, "divisions")) return;
            Formations may_join;
            for (const std::string& name : line.may_join) {
                if (transfers && name != line.formation) may_join.add(scenario_->formations.named(name));
            }
            scenario_->divisions.add({line.name, line.label, may_join});
        }
    }

    void add_piece(const OrderOfBattle::PieceLine& line) {
        if (is_full(scenario_->pieces, "pieces")) return;
        PieceSetUp piece = line.piece;
        piece.formation = scenario_->formations.named(line.formation);
        piece.division = scenario_->divisions.named(line.division);
        piece.serves = scenario_->formations.named(line.serves);
        const auto division = std::ranges::find(order_.divisions, line.division, &OrderOfBattle::DivisionLine::name);
        if (division != order_.divisions.end()) piece.interim = scenario_->formations.named(division->interim);
        if (!line.serves.empty() && piece.serves == Formation::none) {
            line.field["serves"].fault("that formation has no piece in this scenario");
        }
        if (std::cmp_greater(piece.range, scenario_->series.range_factors.size())) {
            line.field.fault(
                fmt::format("rules.range-factors has no factor for this battery's range of {}", piece.range));
        }
        if (piece.is(Trait::fixed) && piece.arrives > 0) line.placed->fault(line.name + " is fixed, and cannot enter");
        appoint(scenario_->pieces.add(std::move(piece)), line.field);
    }

    void appoint(Piece id, const Field& field) {
        const PieceSetUp& piece = scenario_->pieces[id];
        Army& army = scenario_->armies[side_];
        const auto fill = [&](Piece& post, std::string_view rule) {
            if (post != Piece::none) field.fault(fmt::format("{}, and that is {}", rule, scenario_->pieces[post].name));
            post = id;
        };
        if (piece.kind == Kind::headquarters) fill(army.headquarters, "an army has one headquarters");
        if (piece.kind == Kind::leader && piece.formation != army.hq_formation && piece.formation != Formation::none) {
            fill(scenario_->formations[piece.formation].leader, "a formation has one leader");
        }
    }

    void check_stack(const Field& field) const {
        const Map& map = scenario_->map;
        const auto& pieces = scenario_->pieces;
        const Area area = map.areas.named(field.key());
        if (area == Area::none) return;
        const Pieces here =
            pieces.ids().where([&](Piece id) { return pieces[id].area == area && pieces[id].arrives == 0; });
        const Pieces enemies = here.where([&](Piece id) { return pieces[id].side != side_; });
        if (!enemies.empty() && enemies != here) {
            field.fault(fmt::format("enemies cannot share an area, and {} starts here", pieces[enemies.first()].name));
        }
        const Pieces units = (here - enemies).where([&](Piece id) { return fights(pieces[id].kind); });
        int sp = 0;
        for (const Piece id : units) sp += pieces[id].track.front().sp;
        const int long_counters = units.where([&](Piece id) { return starts_long(pieces[id]); }).size();
        const Stacking& limit = map.stacking[map.areas[area].stacking];
        const bool over = sp > limit.most_sp || long_counters > limit.most_long;
        if (over && units.size() > 1 && !scenario_->overstacked.has(area)) {
            field.fault(fmt::format(
                "over-stacked: {} SP and {}, where the limit is {} SP and {}; if that is meant, list {} in this "
                "army's overstacked",
                sp, counted(long_counters, "long counter"), limit.most_sp, limit.most_long, field.key()));
        }
    }

    void check_owner_can_place(const Word& word) const {
        const PieceSetUp& leader = scenario_->pieces[scenario_->pieces.named(word.text)];
        const bool of_headquarters = leader.formation == scenario_->armies[side_].hq_formation;
        const Pieces company = own([&](const PieceSetUp& piece) {
            const bool his = of_headquarters || piece.formation == leader.formation ||
                             scenario_->formations[leader.formation].corps.has(piece.formation);
            return his && fights(piece.kind) && piece.arrives == 0;
        });
        if (leader.kind != Kind::leader) {
            word.field.fault(fmt::format("\"{}\" is not a leader; only leaders are placed by their owner", word.text));
        } else if (company.empty()) {
            word.field.fault(fmt::format("{} has no unit on the map to start with", word.text));
        }
    }

    void read_facing(const Field& field) {
        const Piece id = piece_called(key_of(field), side_, *scenario_);
        const Area faced = area_called(word_in(field), scenario_->map);
        if (id == Piece::none || faced == Area::none) return;
        PieceSetUp& piece = scenario_->pieces[id];
        const Link* link = scenario_->map.link(piece.area, faced);
        if (!starts_long(piece) || piece.arrives > 0) {
            field.fault("only a long counter that starts on the map has a facing");
        } else if (link == nullptr || !link->may_be_faced) {
            field.fault(fmt::format("{} is not a neighbour that {} may face", field.word(), piece.name));
        }
        piece.facing = faced;
    }

    void read_attachment(const Field& field) {
        const Piece battery = piece_called(key_of(field), side_, *scenario_);
        const Piece unit = piece_called(word_in(field), side_, *scenario_);
        if (battery == Piece::none || unit == Piece::none) return;
        PieceSetUp& guns = scenario_->pieces[battery];
        const PieceSetUp& infantry = scenario_->pieces[unit];
        if (guns.kind != Kind::artillery || !starts_long(infantry)) {
            field.fault("only a battery can be attached, and only to a long counter");
        } else if (guns.area != infantry.area || guns.arrives > 0 || infantry.arrives > 0) {
            field.fault(fmt::format("an attached battery must start on the map with {}", infantry.name));
        } else if (guns.formation != infantry.formation) {
            field.fault(fmt::format("an attached battery must be of the same formation as {}", infantry.name));
        } else if (!own([&](const PieceSetUp& other) { return other.attached_to == unit; }).empty()) {
            field.fault(fmt::format("{} already has a battery attached", infantry.name));
        }
        guns.attached_to = unit;
    }

    Field army_;
    Side side_;
    OrderOfBattle order_;
    Scenario* scenario_;
};

}  // namespace

void read_set_up(const Field& army, Side side, OrderOfBattle order, Scenario& scenario) {
    SetUpReader(army, side, std::move(order), scenario).read();
}

Piece piece_called(const Word& word, Side side, const Scenario& scenario) {
    std::vector<std::string> names;
    for (const Piece id : scenario.pieces.ids()) {
        if (scenario.pieces[id].side != side) continue;
        if (scenario.pieces[id].name == word.text) return id;
        names.push_back(scenario.pieces[id].name);
    }
    report_unknown(word, "piece in this army's set-up or reinforcements called", names);
    return Piece::none;
}

}  // namespace vedette::area::loading
