#pragma once

#include <array>

#include "bots/lesson.hpp"

namespace vedette::area::veteran {

/// In victory points of final margin, in the order of features.hpp, as printed by `vedette fit`; docs/bots.md has the
/// command.
inline constexpr std::array evaluation{
    Weight{"margin", 0.9208},
    Weight{"turns left, stronger", 2.126},
    Weight{"another turn, stronger", -0.2314},
    Weight{"foot lasting, weaker", 0.08274},
    Weight{"horse and guns lasting", 0.05728},
    Weight{"leaders lasting", 0.03668},
    Weight{"on a roll next, weaker", -0.01573},
    Weight{"foot near now, stronger", 0.003284},
    Weight{"foot near now, weaker", 0.01844},
    Weight{"horse near now, stronger", 0.008371},
    Weight{"horse near now, weaker", 0.003661},
    Weight{"foot march lasting, stronger", -0.001805},
    Weight{"guns march lasting", -0.003056},
    Weight{"exposed lasting, weaker", -0.1383},
    Weight{"far from home lasting, weaker", -0.1051},
    Weight{"harried now, stronger", -0.3128},
    Weight{"harried now, weaker", -0.4655},
    Weight{"harried next, stronger", -0.2782},
    Weight{"harried next, weaker", -0.119},
    Weight{"trapped now", -0.1576},
    Weight{"hemmed in next", -0.9055},
    Weight{"two ways out next", -0.3912},
    Weight{"horse and guns harried now", -0.0158},
    Weight{"horse blows next", 0.008324},
    Weight{"shots now", 0.001974},
    Weight{"shots next", 0.02193},
    Weight{"prize lasting", 0.3605},
};

}  // namespace vedette::area::veteran
