#pragma once

#include <array>
#include <string_view>

namespace vedette {

/// Names a line of the built-in rulebook.
struct RuleId {
    const char* id;

    constexpr bool operator==(RuleId other) const { return std::string_view(id) == other.id; }
};

/// Why something may not be done. An empty refusal is false, and means that nothing forbids it.
struct Refusal {
    RuleId rule{};
    const char* reason = nullptr;
    /// Measurements for the `{:.1f}` in the reason, if it has any.
    std::array<float, 2> inches{};

    explicit constexpr operator bool() const { return reason != nullptr; }
};

inline constexpr Refusal allowed{};

/// A refusal whose reason gives one measurement or two.
constexpr Refusal measured(RuleId rule, const char* reason, double inches, double limit = 0) {
    return {rule, reason, {static_cast<float>(inches), static_cast<float>(limit)}};
}

}  // namespace vedette
