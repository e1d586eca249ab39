#include "formats/spellings.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <locale>
#include <nlohmann/json.hpp>

#include "core/words.hpp"

namespace vedette {
namespace {

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char letter) { return letter < 128; });
}

/// Capitals, because Greek has two small sigmas for one capital.
std::wstring in_capitals(std::string_view text) {
    static const std::locale unicode("C.UTF-8");
    auto wide = boost::locale::conv::utf_to_utf<wchar_t>(std::string(text));
    std::use_facet<std::ctype<wchar_t>>(unicode).toupper(wide.data(), wide.data() + wide.size());
    return wide;
}

}  // namespace

bool same_name(std::string_view one, std::string_view other) {
    if (is_ascii(one) || is_ascii(other)) return one.size() == other.size() && lower_case(one) == lower_case(other);
    return in_capitals(one) == in_capitals(other);
}

void Spellings::learn(const Json& node) {
    if (!node.is_object()) return;
    for (const auto& [key, value] : node.get_ref<const Json::object_t&>()) {
        if (!is_ascii(key) && keys_.insert(key).second) first_.try_emplace(in_capitals(key), key);
        learn(value);
    }
}

std::string Spellings::settled(std::string name) {
    if (is_ascii(name) || keys_.contains(name)) return name;
    return first_.try_emplace(in_capitals(name), name).first->second;
}

}  // namespace vedette
