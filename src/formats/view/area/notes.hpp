#pragma once

#include <string>

#include "formats/view/area/phrases.hpp"

/// The log's sentences for small happenings and for rolls to pass or fail, without their full stops.
namespace vedette::area {

std::string sentence_for(const Phrases& say, const Noted& event);
std::string sentence_for(const Phrases& say, const Tested& event);
/// What is at stake, without the roll.
std::string trial_for(const Phrases& say, const Tested& event, bool nameless);

}  // namespace vedette::area
