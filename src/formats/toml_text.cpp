#include "formats/toml_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/split.hpp>
#include <sstream>
#include <vector>

#include "core/words.hpp"
#include "formats/errors.hpp"

// toml++ 3.3 asserts things that a typo can make false. With NDEBUG it has the compiler assume them instead.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)  // NOLINT(*-macro-usage)
// Each level of brackets can hold another long dotted key, and the parser recurses through them all.
#define TOML_MAX_NESTED_VALUES 17  // NOLINT(*-macro-usage, *-macro-to-enum)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

namespace vedette {
namespace {

struct Cure {
    std::string_view symptom;
    std::string_view advice;
};

constexpr std::string_view unquoted =
    "text and hexes need quotes round them, as in \"h8\"; only numbers, true and false (in lower case) go without";

/// The parser speaks of its grammar. These are the commonest slips, by a phrase of its message.
constexpr std::array cures{
    Cure{"could not determine value type", unquoted},
    Cure{"parsing boolean", unquoted},
    Cure{"parsing floating-point", unquoted},
    Cure{"unescaped control characters", R"(the closing quote is missing; text of several lines goes between """)"},
    Cure{"escape sequence", R"(a backslash in quotes must be doubled; in a path, use / instead)"},
    Cure{"expected a comment or whitespace",
         R"(something is left over at the end of this line; a quote inside text is written \")"},
    Cure{"parsing array", "a list needs a comma between its items and a ] at its end; look here and just above"},
    Cure{"redefine existing table", "this heading stands earlier in the file; put all its lines under the first one"},
    Cure{"redefine existing", "this name is given twice"},
    Cure{"expected '='", "write name = value, with hyphens and no spaces in the name"},
    Cure{"expected value", "there is nothing after the ="},
    Cure{"parsing table header", "a heading is a name in square brackets on a line of its own, such as [army.french]"},
    Cure{R"(expected '\n' after '\r')", "this file has old Mac line ends; save it again with Unix or Windows ones"},
    Cure{"parsing root table", "a line must be name = value, a [heading], or a comment that begins with #"},
    Cure{"expected bare key", "a name or a heading is mistyped here"},
};

std::string cure_for(const toml::parse_error& error, std::string_view line) {
    const std::string_view said = error.description();
    if (boost::contains(said, "utf-8") || line.find('\0') != std::string_view::npos) {
        return "this file is not in UTF-8; save it again with UTF-8 as its encoding";
    }
    if (boost::contains(said, "\\u00A0")) return "this line has a no-break space; retype its spaces";
    const auto* cure = std::ranges::find_if(cures, [&](const Cure& it) { return boost::contains(said, it.symptom); });
    std::string advice(cure == cures.end() ? said : cure->advice);
    for (const std::string_view curly : {"“", "”", "‘", "’"}) {
        if (boost::contains(line, curly)) {
            return advice + "; if curly quotes enclose a value, retype them as straight ones (\")";
        }
    }
    return advice;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by max_toml_depth
Json from_toml(const toml::node& node, KeyPath& path, const std::string& file, Document& document) {
    document.locations[path] = {file, std::max(1, static_cast<int>(node.source().begin.line))};
    const auto refuse = [&](const std::string& cause) { return BadFile(document.fault(path, cause)); };
    if (path.size() > max_toml_depth) throw refuse(fmt::format("tables nest deeper than {}", max_toml_depth));
    if (const auto* table = node.as_table()) {
        Json object = Json::object();
        for (const auto& [key, value] : *table) {
            path.push_back(lower_case(key.str()));
            if (key.length() > max_toml_key) {
                throw BadFile(fmt::format("{}:{}: this name is over the limit of {} bytes", file,
                                          key.source().begin.line, max_toml_key));
            }
            const bool repeated = object.contains(path.back());
            object[path.back()] = from_toml(value, path, file, document);
            if (repeated) throw refuse(fmt::format("\"{}\" is given twice; letter case does not count", path.back()));
            path.pop_back();
        }
        return object;
    }
    if (const auto* array = node.as_array()) {
        Json list = Json::array();
        for (const toml::node& item : *array) {
            path.push_back(std::to_string(list.size()));
            list.push_back(from_toml(item, path, file, document));
            path.pop_back();
        }
        return list;
    }
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* number = node.as_integer()) return number->get();
    if (const auto* flag = node.as_boolean()) return flag->get();
    // `inf` and `nan` are left for their fields to refuse, along with the file's other faults.
    if (const auto* real = node.as_floating_point()) return real->get();
    throw refuse("a date or a time means nothing here; put text in quotes");
}

/// Gives `put` the value as a toml++ value.
template <class Put>
void as_toml(const Json& value, int depth, const Put& put);

// NOLINTBEGIN(misc-no-recursion): bounded by max_toml_depth
toml::table table_from(const Json& object, int depth) {
    toml::table table;
    for (const auto& entry : object.items()) {
        as_toml(entry.value(), depth + 1, [&](auto value) { table.insert(entry.key(), std::move(value)); });
    }
    // Pieces and the like read best one to a line.
    table.is_inline(depth > 3 && std::ranges::none_of(object, [](const Json& value) { return value.is_object(); }));
    return table;
}

toml::array array_from(const Json& list, int depth) {
    toml::array array;
    for (const Json& item : list) as_toml(item, depth + 1, [&](auto value) { array.push_back(std::move(value)); });
    return array;
}

template <class Put>
void as_toml(const Json& value, int depth, const Put& put) {
    if (value.is_object()) return put(table_from(value, depth));
    if (value.is_array()) return put(array_from(value, depth));
    if (value.is_string()) return put(value.get<std::string>());
    if (value.is_boolean()) return put(value.get<bool>());
    if (value.is_number_float()) return put(value.get<double>());
    put(value.get<std::int64_t>());
}
// NOLINTEND(misc-no-recursion)

}  // namespace

Document parse_toml(std::string_view text, const std::string& file) {
    std::vector<std::string> lines;
    boost::split(lines, text, [](char letter) { return letter == '\n'; });
    // A key of very many dotted parts would overflow the parser's stack.
    const auto overlong =
        std::ranges::find_if(lines, [](const auto& line) { return std::ranges::count(line, '.') > max_toml_dots; });
    if (overlong != lines.end()) {
        throw BadFile(fmt::format("{}:{}: this line is over the limit of {} full stops", file,
                                  overlong - lines.begin() + 1, max_toml_dots));
    }
    try {
        Document document;
        KeyPath path;
        document.tree = from_toml(toml::parse(text), path, file, document);
        return document;
    } catch (const toml::parse_error& error) {
        const auto line = std::clamp<std::size_t>(error.source().begin.line, 1, lines.size());
        throw BadFile(fmt::format("{}:{}: {}", file, line, cure_for(error, lines[line - 1])));
    }
}

std::string to_toml(const Json& tree) {
    std::ostringstream text;
    using toml::format_flags;
    text << toml::toml_formatter(table_from(tree, 0), format_flags::allow_unicode_strings) << '\n';
    return text.str();
}

}  // namespace vedette
