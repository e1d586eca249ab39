#pragma once

#include <string>
#include <vector>

#include "rules/area/scenario.hpp"

/// Counters as a player types them: `[NAME:]STEPS[/WORD…]`, such as `Old Guard:8-6 6-6/guard`, or a piece's id.
namespace vedette::area {

/// Its track starts at its present step.
struct TypedCounter {
    PieceSetUp piece;
    bool extended = false;
    bool routed = false;
    /// It was named by its id, so its side is known.
    bool named = false;
};

/// Counters with commas between. Throws BadName.
std::vector<TypedCounter> read_counters(const Scenario& scenario, const std::string& text);

/// "11-5", "2-3s", or a battery's "2".
std::string typed_step(const PieceSetUp& piece, const Step& step);
/// The words that would follow its steps.
std::vector<std::string> typed_words(const Scenario& scenario, const PieceSetUp& piece);

/// As an order of battle lists them: by formation, with its leaders and then each arm in turn.
std::vector<Piece> pieces_in_order(const Scenario& scenario);

}  // namespace vedette::area
