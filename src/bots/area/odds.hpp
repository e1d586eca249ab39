#pragma once

#include "bots/area/outlook.hpp"

namespace vedette::area::recruit {

/// What a combat is expected to gain its attacker, by the rules' own dice. It need not be the position's own combat.

float assault_worth(Outlook& outlook, const Combat& combat);
/// If the defender stands as he is, or is in square.
float charge_worth(Outlook& outlook, const Combat& combat, bool squared);
/// If the defender tries that reaction, which he may fail: `stand`, `square`, `countercharge` or `fall_back`.
float charge_worth_against(Outlook& outlook, const Combat& combat, Verb reaction);
/// An assault, or a charge against the defender's best reaction.
float attack_worth(Outlook& outlook, const Combat& combat);
float bombardment_worth(Outlook& outlook, const Combat& combat);

}  // namespace vedette::area::recruit
