#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read/entries.hpp"
#include "formats/read/fields.hpp"
#include "rules/area/map.hpp"

/// Names, and the lists of them that area files write in one string.
namespace vedette::area::loading {

inline constexpr int eighths = 8;

/// One word of a list, with the field on which to report it.
struct Word {
    std::string text;
    Field field;
};

/// The words of "a b, c" or of ["a", "b c"], in lower case. Empty if the field is absent.
std::vector<Word> words_in(const Field& field);
/// Its one word; blank, after a fault, if it has more or none.
Word word_in(const Field& field);
Word key_of(const Field& field);

/// Reports that there is no `kind` of that name, unless it is blank and so reported already.
void report_unknown(const Word& word, std::string_view kind, const std::vector<std::string>& names);

/// Actions name areas, crossings, formations, divisions and pieces alike, so no two may share a name.
class NameRegister {
public:
    /// `what` is such as "an area".
    void claim(const Word& name, std::string_view what);

private:
    std::map<std::string, std::string_view> taken_;
};

/// `none`, after a fault, if there is no such area. The ford cannot be named: it does not exist at the start.
Area area_called(const Word& word, const Map& map);
/// One area or, for "bank:102", all on that area's side of the river. The map must be surveyed.
Areas areas_called(const Word& word, const Map& map);
/// A list of those.
Areas read_areas(const Field& field, const Map& map);

}  // namespace vedette::area::loading
