#include "bots/area/generals.hpp"

namespace vedette::area {

Action choose_as_general(const Situation<Rules>& situation, const Bot<Rules>& script, Rng& rng) {
    return script.choose(situation, rng);
}

}  // namespace vedette::area
