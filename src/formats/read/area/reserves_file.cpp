#include "formats/read/area/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace vedette::area::loading {
namespace {

/// The division or formation that the entry is named for, with its pieces. It has none after a fault.
Reserve troops_of(const Field& entry, Side side, const Scenario& scenario) {
    Reserve reserve{.formation = scenario.formations.named(entry.key()),
                    .division = scenario.divisions.named(entry.key())};
    std::vector<std::string> names;
    for (const Piece id : scenario.pieces.ids()) {
        const PieceSetUp& piece = scenario.pieces[id];
        if (piece.side != side) continue;
        const Formation wing = scenario.formations[piece.formation].wing;
        for (const std::string& name : {scenario.divisions[piece.division].name,
                                        scenario.formations[piece.formation].name, scenario.formations[wing].name}) {
            if (name.empty()) continue;
            if (name == entry.key()) reserve.pieces.add(id);
            if (std::ranges::count(names, name) == 0) names.push_back(name);
        }
    }
    if (reserve.pieces.empty())
        report_unknown(key_of(entry), "division or formation in this army's set-up or reinforcements called", names);
    return reserve;
}

void read_release(const Field& entry, const Scenario& scenario, Reserve& reserve) {
    constexpr int farthest = 9;
    if (const Field price = entry["price"]; price.present()) {
        reserve.price = read_points(price);
        if (reserve.price < 0) price.fault("give what committing it costs its own side, as 0 or more");
    }
    if (const Field until = entry["until"]; until.present())
        reserve.until = turn_called(word_in(until), scenario, true).value_or(0);
    reserve.enemy_within = entry["enemy-within"].number(1, farthest, 0);
}

}  // namespace

std::vector<Reserve> read_reserves(const Field& army, Side side, Scenario& scenario) {
    constexpr std::size_t most_reserves = 16;
    auto& pieces = scenario.pieces;
    std::vector<Reserve> reserves;
    const Pieces held =
        pieces.ids().where([&](Piece id) { return pieces[id].side == side && pieces[id].is(Trait::held); });
    if (!held.empty()) reserves.push_back({held});
    for (const Field& entry : entries_up_to(army["reserves"], most_reserves, "reserves")) {
        Reserve reserve = troops_of(entry, side, scenario);
        read_release(entry, scenario, reserve);
        const Piece twice = reserve.pieces.where([&](Piece id) { return pieces[id].is(Trait::held); }).first();
        if (twice != Piece::none) entry.fault(fmt::format("{} is held in another reserve too", pieces[twice].name));
        for (const Piece id : reserve.pieces) pieces[id].traits[Trait::held] = true;
        if (!reserve.pieces.empty()) reserves.push_back(reserve);
    }
    return reserves;
}

}  // namespace vedette::area::loading
