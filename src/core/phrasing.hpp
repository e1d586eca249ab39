#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// The text with its first letter in upper case.
std::string capitalised(std::string text);

/// "1 block", "2 blocks". `many` is needed only where it is not `one` with an s.
std::string counted(int count, std::string_view one, std::string_view many = {});

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last_link = "and");

}  // namespace vedette
