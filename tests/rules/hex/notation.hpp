#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rules/hex/trial.hpp"

/// Reading the set-ups and dice of trial.hpp. Anything mistyped throws.
namespace vedette::hex::cases {

Hex hex_of(std::string_view name);
/// "flag 2 sabre" as the pips of ordinary dice.
std::vector<int> pips_for(std::string_view faces);

/// A built-in file through the real loader, with its pieces replaced by those of the set-up if there is one.
std::shared_ptr<const Loaded> load(const std::string& id, std::string_view set_up, std::string_view toml,
                                   const Options& options);
bool has_reserves(std::string_view set_up);
/// Applies the set-up's squares, and its blocks already lost.
void wear(std::string_view set_up, Position& position);

}  // namespace vedette::hex::cases
