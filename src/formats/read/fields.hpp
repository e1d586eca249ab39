#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/side.hpp"
#include "formats/errors.hpp"
#include "formats/json.hpp"
#include "formats/spellings.hpp"

namespace vedette {

struct Document;
class Field;

/// Reads a document, gathering its faults instead of stopping at the first. A key that nobody asked for is a fault.
class Reader {
public:
    explicit Reader(const Document& document);

    [[nodiscard]] Field root();
    [[nodiscard]] bool sound() const { return faults_.empty(); }
    /// Throws BadFile with every fault so far.
    void stop_if_faulty() const;
    /// Looks for unknown keys, and then stops if faulty.
    void finish();
    /// One for each Field::warn(), by file and line.
    [[nodiscard]] std::vector<Remark> warnings() const { return {warnings_.begin(), warnings_.end()}; }

private:
    friend class Field;
    struct Asked {
        const Json* table = nullptr;
        std::set<std::string> keys;
    };

    void fault(const std::vector<std::string>& path, std::string_view message);
    void add(std::set<Remark>& remarks, const std::vector<std::string>& path, std::string_view message) const;

    const Document* document_;
    Spellings spellings_;
    /// Faults found, counting each repeat.
    std::size_t reported_ = 0;
    std::map<std::vector<std::string>, Asked> asked_;
    std::set<Remark> faults_;
    std::set<Remark> warnings_;
};

/// One value of a document, which may be absent. Each getter reports a fault and gives a harmless value if the field
/// is of the wrong kind, or is absent and has no `otherwise`.
class Field {
public:
    [[nodiscard]] Field operator[](const std::string& key) const;
    [[nodiscard]] bool present() const { return value_ != nullptr; }
    [[nodiscard]] bool is_table() const;
    [[nodiscard]] bool is_text() const;
    /// Whether it is just that value. If so nothing in it need be asked for.
    [[nodiscard]] bool is(const Json& value) const;
    /// The last part of its path.
    [[nodiscard]] const std::string& key() const { return path_.back(); }

    /// A table's values, by key, and a list's items. Both are empty if it is absent; one bare value is a list of one.
    [[nodiscard]] std::vector<Field> entries() const;
    [[nodiscard]] std::vector<Field> items() const;

    [[nodiscard]] int number(int least, int most, std::optional<int> otherwise = {}) const;
    /// A whole multiple of 1/`parts`, or the nearest double to one. With a power of two for `parts`, it is exact.
    [[nodiscard]] double fraction(double least, double most, int parts, std::optional<double> otherwise = {}) const;
    [[nodiscard]] bool flag(bool otherwise = false) const;
    [[nodiscard]] std::string text(const std::optional<std::string>& otherwise = {}) const;
    /// Text as a name: in lower case, with hyphens between its words.
    [[nodiscard]] std::string word() const;
    /// A name in lower case, as the rest of the document spells it; see spellings.hpp.
    [[nodiscard]] std::string spelt(std::string name) const { return reader_->spellings_.settled(std::move(name)); }

    /// The place among `names` of its word, or of its key. `kind` is what to call them in a fault.
    [[nodiscard]] std::optional<std::size_t> pick(const std::vector<std::string>& names, std::string_view kind) const;
    [[nodiscard]] std::optional<std::size_t> pick_key(const std::vector<std::string>& names,
                                                      std::string_view kind) const;

    template <class Key, class Name, std::size_t Size>
    [[nodiscard]] Key choice(const Table<Key, Name, Size>& names, std::string_view kind) const {
        return static_cast<Key>(pick({names.values.begin(), names.values.end()}, kind).value_or(0));
    }
    /// Nothing if it is absent.
    template <class Key, class Name, std::size_t Size>
    [[nodiscard]] std::optional<Key> choice_if_given(const Table<Key, Name, Size>& names, std::string_view kind) const {
        return present() ? std::optional(choice(names, kind)) : std::nullopt;
    }
    /// The one of `names` that it gives.
    [[nodiscard]] std::string one_of(const std::vector<std::string>& names, std::string_view kind) const {
        return names[pick(names, kind).value_or(0)];
    }
    /// The place among `names` of its word, and the first if it is absent.
    [[nodiscard]] std::size_t pick_or_first(const std::vector<std::string>& names, std::string_view kind) const {
        return present() ? pick(names, kind).value_or(0) : 0;
    }

    void fault(std::string_view message) const;
    /// Reports that there is no `kind` of that name, with the nearest of `names`.
    void unknown(std::string_view kind, std::string_view name, const std::vector<std::string>& names) const;
    /// As a warning, for something that play can do without and a variant may have removed.
    void missing(std::string_view kind, std::string_view name, const std::vector<std::string>& names) const;
    /// Whether `count` is more than `most`. If so it reports "the limit is MOST WHAT".
    bool over_limit(std::size_t count, std::size_t most, std::string_view what) const;  // NOLINT(*-use-nodiscard)
    /// For a value that can be played, but cannot be what its author meant.
    void warn(std::string_view message) const;
    /// For a fault that would make everything after it seem faulty too. Throws BadFile with every fault so far.
    void give_up(std::string_view message) const;

private:
    friend class Reader;
    Field(Reader* reader, const Json* value, std::vector<std::string> path)
        : reader_(reader), value_(value), path_(std::move(path)) {}

    [[nodiscard]] Field child(const Json* value, const std::string& key) const;
    void expected(std::string_view kind) const;
    [[nodiscard]] std::optional<std::size_t> find(const std::string& name, const std::vector<std::string>& names,
                                                  std::string_view kind) const;

    Reader* reader_;
    const Json* value_;
    std::vector<std::string> path_;
};

}  // namespace vedette
