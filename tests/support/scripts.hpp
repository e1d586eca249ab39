#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Reading the scripts of rule cases, such as "melee g5 g4; stand: 6*3 1". Anything mistyped throws.
namespace vedette::test {

/// The trimmed parts that are not blank.
std::vector<std::string> parts_of(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, const std::string& separator);

/// Plays each line of "action: dice; action", and adds the line to whatever it throws.
void each_line(std::string_view script, const std::function<void(const std::string&, std::string_view)>& play_line);

/// "6*3 / 1" is three sixes and a one. A last "1..." is left out, and is the filler: the die to use for all the rest.
std::vector<int> pips_of(std::string_view dice);
/// 0 if there is none.
int filler_of(std::string_view dice);

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> beginnings);
/// The actions that begin with those words, without them, in alphabetical order and with commas between.
std::string endings_of(const std::vector<std::string>& actions, std::string_view beginning);

/// Throws if the name was not found.
template <class Id>
Id known(Id id, std::string_view name) {
    if (id == Id::none) throw std::logic_error("nothing is called " + std::string(name));
    return id;
}

}  // namespace vedette::test
