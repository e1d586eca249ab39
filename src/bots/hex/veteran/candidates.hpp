#pragma once

#include "bots/bot.hpp"
#include "bots/hex/outlook.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::hex::veteran {

/// The recruit's choice, and then the best of the others that lead somewhere else, up to `most` in all.
recruit::Candidates candidates_for(const Situation<Rules>& situation, std::size_t most);

}  // namespace vedette::hex::veteran
