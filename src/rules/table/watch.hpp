#pragma once

#include <optional>

#include "rules/table/battle.hpp"

/// Running until contact. The rules only say whether anything has happened since `run`, from what that side knows:
/// somebody must still say `general done` for it each turn.
namespace vedette::table {

/// An enemy this near is worth stopping for.
inline constexpr double alarm_distance = 18;

Watch begin_watch(const Battle& battle, Side side);

/// The chief thing that has happened since the side began to run, if it did.
std::optional<News> news_for(const Battle& battle, Side side);
bool is_running(const Battle& battle, Side side);

/// The side that is to answer may have been told its news, so its run stays ended even if the cause passes.
void keep_news(Play& play);

}  // namespace vedette::table
