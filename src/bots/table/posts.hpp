#pragma once

#include "bots/table/army_plan.hpp"

/// The middle of the chain of command. Divisions that share a goal form one line of battle, and keep pace in it.
namespace vedette::table::script {

/// Where a division's front is to be.
struct Post {
    Pose pose;
    /// It is in the first line, and not behind in support.
    bool in_front = true;
    /// How much nearer it may go this turn without leaving its neighbours behind.
    double may_advance = max_inches;
};

Post post_for(const Context& context, const Missions& missions, const DivisionSummary& division);

}  // namespace vedette::table::script
