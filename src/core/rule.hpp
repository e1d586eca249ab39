#pragma once

namespace vedette {

/// Names a line of the built-in rulebook.
struct RuleId {
    const char* id;
};

/// Why something may not be done. An empty refusal is false, and means that nothing forbids it.
struct Refusal {
    RuleId rule{};
    const char* reason = nullptr;

    explicit constexpr operator bool() const { return reason != nullptr; }
};

inline constexpr Refusal allowed{};

}  // namespace vedette
