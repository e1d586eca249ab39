#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/read/area/name_lists.hpp"
#include "rules/area/scenario.hpp"

namespace vedette::area::loading {

/// An army as its file lists it, whether or not this scenario uses all of it. Its entries refer to each other by name.
struct OrderOfBattle {
    struct FormationLine {
        Field field;
        std::string name;
        FormationSetUp formation;
        bool headquarters = false;
        std::string wing;
    };
    struct DivisionLine {
        Field field;
        std::string name;
        std::string label;
        std::string formation;
        std::string interim;
        std::vector<std::string> may_join;
    };
    struct PieceLine {
        Field field;
        std::string name;
        PieceSetUp piece;
        std::string formation;
        std::string division;
        std::string serves;
        /// Where the scenario places it, if it does.
        std::optional<Field> placed;
    };

    std::vector<FormationLine> formations;
    std::vector<DivisionLine> divisions;
    std::vector<PieceLine> pieces;

    /// The piece of that name, or all of that division or formation. Empty after a fault.
    std::vector<PieceLine*> pieces_called(const Word& word);
};

/// The values that each entry of `[types]` gives to its pieces.
std::vector<PieceSetUp> read_piece_types(const Field& field);

OrderOfBattle read_order_of_battle(const Field& army, Side side, const std::vector<PieceSetUp>& types,
                                   NameRegister& names);

constexpr bool fights(Kind kind) {
    return kind == Kind::infantry || kind == Kind::cavalry || kind == Kind::artillery;
}

}  // namespace vedette::area::loading
