#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "formats/json.hpp"

/// A name has A to Z in lower case, but its other letters stay as the author typed them, since saves and programs know
/// it by that spelling. So "Österreich" and "österreich" are matched here instead.
namespace vedette {

/// Whether they differ at most in letter case, in any alphabet.
bool same_name(std::string_view one, std::string_view other);

/// Gives each name the spelling in which it was first met.
class Spellings {
public:
    Spellings() = default;
    /// Every key of the tree stands as it is.
    explicit Spellings(const Json& tree) { learn(tree); }

    /// The name must have been through lower_case().
    std::string settled(std::string name);

private:
    void learn(const Json& node);

    std::set<std::string> keys_;
    std::map<std::wstring, std::string> first_;
};

}  // namespace vedette
