#include "formats/read/toml_advice.hpp"

#include <algorithm>
#include <locale>
#include <string>

#include "formats/limits.hpp"

namespace vedette {
namespace {

constexpr std::string_view punctuation = " \t\r\n#=,[]{}\"'";
constexpr std::string_view given_twice = "this name is given twice";
constexpr std::string_view heading_twice =
    "this heading stands earlier in the file, or a dotted name above began its table; keep its lines together";
constexpr std::string_view left_over =
    R"(something is left over at the end of this line; a fraction is written 2.5, and a quote inside text \")";
constexpr std::string_view faulty_table =
    "a table in { } keeps to one line, with a comma between its entries and none after the last";

bool begins_with_any(std::string_view token, std::string_view letters) {
    return !token.empty() && letters.find(token[0]) != std::string_view::npos;
}

bool is_bare_word(std::string_view token) {
    return !token.empty() && !begins_with_any(token, punctuation);
}

bool is_start_of_a_name(std::string_view token) {
    if (token.starts_with(R"(""")") || token.starts_with("'''")) return false;
    return begins_with_any(token, "\"'_-") || std::isalnum(token[0], std::locale::classic());
}

/// The comment, text in quotes, bare word or single character that `rest` begins with. Text whose closing quote is
/// missing takes in its line break.
std::string_view first_token(std::string_view rest) {
    if (rest[0] == '#') return rest.substr(0, rest.find('\n'));
    if (!begins_with_any(rest, "\"'")) return rest.substr(0, std::max<std::size_t>(1, rest.find_first_of(punctuation)));
    const std::string_view quotes = rest.substr(0, rest.starts_with(std::string(3, rest[0])) ? 3 : 1);
    std::size_t end = quotes.size();
    while (end < rest.size() && !rest.substr(end).starts_with(quotes) && (quotes.size() == 3 || rest[end] != '\n'))
        end += rest[end] == '\\' && rest[0] == '"' ? 2 : 1;
    // Text of several lines may itself end in quotes.
    return rest.substr(0, quotes.size() == 3 ? rest.find_first_not_of(rest[0], end) : end + 1);
}

/// What was being written at the mistake.
struct Context {
    /// The token that holds the mistake, and how much of it comes before.
    std::string_view token;
    std::size_t accepted = 0;
    /// The token before it in this statement, spaces and comments aside.
    std::string_view previous;
    std::string open_brackets;
    bool in_heading = false;
    /// False between a name's = and the end of its value.
    bool in_name = true;

    void pass(std::string_view next) {
        if (next == "\n" && open_brackets.empty()) *this = {};
        if (begins_with_any(next, " \t\r\n#")) return;
        if (next == "[" && previous.empty()) in_heading = true;
        if (next == "[" || next == "{") open_brackets += next;
        if ((next == "]" || next == "}") && !open_brackets.empty()) open_brackets.pop_back();
        if (next == "=" || next == "}") in_name = false;
        if (next == "{" || (next == "," && open_brackets.ends_with('{'))) in_name = true;
        previous = next;
    }
};

/// All that comes before the mistake is TOML, so it need not be checked.
Context context_at(std::string_view text, std::size_t at) {
    Context context;
    std::string_view token = first_token(text);
    for (; token.size() <= at; token = first_token(text)) {
        context.pass(token);
        text.remove_prefix(token.size());
        at -= token.size();
    }
    context.token = token;
    context.accepted = at;
    return context;
}

/// A name that is well written and yet refused must clash with an earlier one.
std::string_view advice_on_name(const Context& context) {
    const std::string_view rest = context.token.substr(context.accepted);
    const std::string_view before = context.accepted > 0 ? context.token.substr(0, context.accepted) : context.previous;
    const bool at_line_end = begins_with_any(rest, "\r\n#");
    const bool begins_a_name = is_start_of_a_name(rest);
    if (before.empty()) {
        if (at_line_end || begins_with_any(rest, "[ \t")) return heading_twice;
        return begins_a_name ? given_twice
                             : "a line must be name = value, a [heading], or a comment that begins with #";
    }
    if (context.in_heading && context.open_brackets.empty()) return at_line_end ? heading_twice : left_over;
    if (before == "{" || before == ",") return begins_a_name ? given_twice : faulty_table;
    if (before.ends_with('.') && begins_a_name) return given_twice;
    if ((before.ends_with('.') || before == "[") && !at_line_end) return "a name or a heading is mistyped here";
    return context.in_heading
               ? "a heading is a name in square brackets on a line of its own, such as [army.french]"
               : "write name = value, with hyphens and no spaces in the name, and quotes round a name with accents";
}

bool quote_touches_word(const Context& context) {
    if (context.previous.data() + context.previous.size() != context.token.data()) return false;
    return begins_with_any(is_bare_word(context.token) ? context.previous : context.token, "\"'") &&
           is_bare_word(context.token) != is_bare_word(context.previous);
}

std::string_view advice_on_value(const Context& context, IsValue is_value) {
    if (context.open_brackets.size() > max_toml_depth) return "lists and tables nest deeper than 16";
    const std::string_view word = begins_with_any(context.previous, "=[,") ? context.token : context.previous;
    if (is_bare_word(word) && !is_value(word)) {
        // The parser says well enough what is wrong with a number.
        const auto is_letter = [](char letter) { return std::isalpha(letter, std::locale::classic()); };
        if (begins_with_any(word, "0123456789+-") && std::ranges::none_of(word, is_letter)) return {};
        return "text and hexes need quotes round them, as in \"h8\"; only numbers, true and false (in lower case) go "
               "without";
    }
    if (context.previous == "=")
        return is_bare_word(word) || begins_with_any(word, "\"'[{") ? given_twice : "there is nothing after the =";
    if (context.open_brackets.empty()) return left_over;
    if (quote_touches_word(context)) return R"(a quote is astray here; a number has none, and one inside text is \")";
    if (context.open_brackets.ends_with('{')) return faulty_table;
    return "a list needs a comma between its items and a ] at its end; look here and just above";
}

}  // namespace

std::string_view advice_at(std::string_view text, std::size_t at, IsValue is_value) {
    const std::string_view rest = text.substr(at);
    const std::size_t stray_return = text.substr(0, at + 1).rfind('\r');
    if (stray_return != std::string_view::npos && text[stray_return + 1] != '\n')
        return "this file has old Mac line ends; save it again with Unix or Windows ones";
    const Context context = context_at(text, at);
    if (context.accepted > 0 && begins_with_any(context.token, "\"'")) {
        const std::string_view so_far = context.token.substr(0, context.accepted);
        const bool in_an_escape =
            so_far.ends_with('\\') || (so_far.find('\\') != std::string_view::npos && !begins_with_any(rest, "\r\n"));
        return in_an_escape && so_far[0] == '"'
                   ? "a backslash in quotes must be doubled; in a path, use / instead"
                   : R"(the closing quote is missing; text of several lines goes between """)";
    }
    if (context.accepted > 0 && context.token[0] == '#') return {};
    if (rest.starts_with("\u00A0")) return "this line has a no-break space; retype its spaces";
    return context.in_name ? advice_on_name(context) : advice_on_value(context, is_value);
}

}  // namespace vedette
