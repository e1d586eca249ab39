#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/side.hpp"

namespace vedette {

/// Changes A to Z only, whatever the locale.
std::string lower_case(std::string_view text);

/// The text's words, in lower case.
std::vector<std::string> words_of(std::string_view text);

/// Digits alone, as a number.
std::optional<int> number_from(std::string_view text);

/// A decimal number, of at most a million either way.
std::optional<double> real_from(std::string_view word);

/// The key that has this name.
template <class Key, std::size_t Size>
constexpr std::optional<Key> key_named(const Table<Key, std::string_view, Size>& names, std::string_view name) {
    for (std::size_t i = 0; i < Size; ++i) {
        if (names.values[i] == name) return static_cast<Key>(i);
    }
    return std::nullopt;
}

}  // namespace vedette
