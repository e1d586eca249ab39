#include "formats/toml_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <optional>
#include <sstream>
#include <vector>

#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/spellings.hpp"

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
    Cure{"maximum nested value depth", "lists and tables nest deeper than 16"},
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

int line_of(const toml::source_region& source) {
    return std::max(1, static_cast<int>(source.begin.line));
}

/// Makes a Document of what the parser gave.
class Transcriber {
public:
    explicit Transcriber(const std::string& file) : file_(std::make_shared<const std::string>(file)) {}

    Document transcribe(const toml::table& root) && {
        document_.tree = value_of(root, document_.origin, 0);
        return std::move(document_);
    }

private:
    Json value_of(const toml::node& node, Origin& origin, std::size_t depth) {
        origin = {file_, line_of(node.source())};
        const auto refuse = [&](const std::string& cause) {
            return BadFile(Location{*file_, origin.line}.fault(cause));
        };
        if (depth > max_toml_depth) throw refuse(fmt::format("tables nest deeper than {}", max_toml_depth));
        if (++values_ > max_values) throw refuse(fmt::format("this file is over the limit of {} values", max_values));
        if (const auto* table = node.as_table()) return table_of(*table, origin, depth);
        if (const auto* array = node.as_array()) {
            Json list = Json::array();
            for (const toml::node& item : *array)
                list.push_back(value_of(item, origin.within[std::to_string(list.size())], depth + 1));
            return list;
        }
        if (const auto* text = node.as_string()) return text->get();
        if (const auto* number = node.as_integer()) return number->get();
        if (const auto* flag = node.as_boolean()) return flag->get();
        // `inf` and `nan` are left for their fields to refuse, along with the file's other faults.
        if (const auto* real = node.as_floating_point()) return real->get();
        note(node.source(), "a date or a time means nothing here; put text in quotes");
        // As the text that was probably meant, so that its field has nothing to add.
        std::ostringstream text;
        node.visit([&](const auto& moment) { text << moment; });
        return node.is_time() ? text.str().substr(0, std::string_view("07:00").size()) : text.str();
    }

    Json table_of(const toml::table& table, Origin& origin, std::size_t depth) {
        Json object = Json::object();
        Spellings siblings;
        for (const auto& [key, value] : table) {
            if (key.length() > max_toml_key) {
                note(key.source(), fmt::format("this name is over the limit of {} bytes", max_toml_key));
                continue;
            }
            const std::string name = siblings.settled(lower_case(key.str()));
            if (object.contains(name))
                note(value.source(), fmt::format("\"{}\" is given twice; letter case does not count", name));
            object[name] = value_of(value, origin.within[name], depth + 1);
        }
        return object;
    }

    void note(const toml::source_region& source, std::string cause) {
        document_.note({{*file_, line_of(source)}, std::move(cause)});
    }

    std::shared_ptr<const std::string> file_;
    Document document_;
    std::size_t values_ = 0;
};

/// Takes the first line off the text.
std::string_view next_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

void check_lines(std::string_view text, const std::string& file) {
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = next_line(text);
        const auto refuse = [&](auto limit, std::string_view what) {
            return BadFile(
                Location{file, number}.fault(fmt::format("this line is over the limit of {} {}", limit, what)));
        };
        // A key of very many dotted parts would overflow the parser's stack.
        if (std::ranges::count(line, '.') > max_toml_dots) throw refuse(max_toml_dots, "full stops");
        if (line.size() > max_toml_line) throw refuse(max_toml_line, "bytes");
    }
}

std::optional<toml::parse_error> error_in(std::string_view text) {
    try {
        static_cast<void>(toml::parse(text));
        return std::nullopt;
    } catch (const toml::parse_error& error) {
        return error;
    }
}

/// Whether the slip lies wholly in this `name = value` line, so that the lines after it can be read without it.
bool stands_alone(const toml::parse_error& error, std::string_view line) {
    const auto count = [&](char letter) { return std::ranges::count(line, letter); };
    if (count('=') == 0 || count('[') != count(']') || count('{') != count('}')) return false;
    if (boost::contains(line, R"(""")") || boost::contains(line, "'''")) return false;
    const auto alone = error_in(std::string(line) + '\n');
    return alone && alone->description() == error.description() && !boost::contains(error.description(), "utf-8");
}

/// The parser stops at its first error, so it is started again after each line that can be left out.
std::string syntax_faults(std::string_view text, const std::string& file, const toml::parse_error& first) {
    std::vector<std::string> faults;
    int number = 0;
    int headings = 0;
    for (std::optional error = first; error && faults.size() < max_faults; headings = 1) {
        std::string_view line;
        for (int ahead = line_of(error->source()) - headings; ahead > 0 && !text.empty(); --ahead, ++number)
            line = next_line(text);
        faults.push_back(Location{file, std::max(1, number)}.fault(cure_for(*error, line)));
        // Under a heading of its own, the rest of this table cannot clash with a later one.
        error = stands_alone(*error, line) ? error_in("[-]\n" + std::string(text)) : std::nullopt;
    }
    return fmt::format("{}", fmt::join(faults, "\n"));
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
    check_lines(text, file);
    try {
        return Transcriber(file).transcribe(toml::parse(text));
    } catch (const toml::parse_error& error) {
        throw BadFile(syntax_faults(text, file, error));
    }
}

std::string to_toml(const Json& tree) {
    std::ostringstream text;
    using toml::format_flags;
    text << toml::toml_formatter(table_from(tree, 0), format_flags::allow_unicode_strings) << '\n';
    return text.str();
}

}  // namespace vedette
