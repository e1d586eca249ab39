#pragma once

#include "rules/table/battle.hpp"

/// Tactical marches.
namespace vedette::table {

/// No march starts or passes this near a formed enemy that it can see.
inline constexpr double march_limit = 30;

Units force_of(const Action& action);
Refusal bar_to_march(const Battle& battle, const Units& force);

/// The leader who would go with the force and lengthen its march, or `none`.
LeaderId general_for(const Battle& battle, const Units& force);
/// How far it may go, off the road or wholly on it.
double march_allowance(const Battle& battle, const Units& force, bool by_road);

/// Marches it towards that place, by road if it ends on one. Gives the force, or nothing if it could not set out.
Units march(Play& play, const Units& force, const Pose& to);

}  // namespace vedette::table
