#pragma once

#include <string>

#include "bots/hex/context.hpp"

/// Pieces and ground, with what the goals make them worth, as the context's side is told of them.
namespace vedette::hex::veteran {

/// "your Line at f5", or a lone leader's name and hex.
std::string piece_at(const recruit::Context& context, Hex hex);
/// "a banner, of the 3 that you still need".
std::string towards_victory(const recruit::Context& context, Side side, int banners);
/// ", and its loss would give you a banner…", of the unit or lone leader there. Blank if nothing turns on it.
std::string if_lost(const recruit::Context& context, Hex hex, const std::string& link = ", and ");
/// "the enemy Line at f5, which has 2 blocks and is worth a banner". The prize is left out if it is far off.
std::string target_words(const recruit::Context& context, Hex hex);

/// Whether either side can still gain by it.
bool is_at_stake(const Battle& battle, const Objective& objective);
/// "the mill, worth a banner", or the author's rule that counts it.
std::string ground_words(const recruit::Context& context, const Objective& objective);

}  // namespace vedette::hex::veteran
