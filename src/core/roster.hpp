#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "core/id_set.hpp"

namespace vedette {

/// A scenario's entries by id. The entry for `none` is blank.
template <class Id, class Entry, std::size_t Capacity>
class Roster {
public:
    Id add(Entry entry) {
        entries_.push_back(std::move(entry));
        const auto id = static_cast<Id>(entries_.size() - 1);
        ids_.add(id);
        return id;
    }

    /// add() must not be called once this is true.
    [[nodiscard]] bool full() const { return entries_.size() == Capacity; }
    [[nodiscard]] const IdSet<Id, Capacity>& ids() const { return ids_; }
    Entry& operator[](Id id) { return entries_[static_cast<std::size_t>(id)]; }
    const Entry& operator[](Id id) const { return entries_[static_cast<std::size_t>(id)]; }

    /// The entry with that `name`, or `none`.
    template <class Name>
    [[nodiscard]] Id named(const Name& name) const {
        for (std::size_t id = 1; id < entries_.size(); ++id) {
            if (entries_[id].name == name) return static_cast<Id>(id);
        }
        return Id::none;
    }

private:
    std::vector<Entry> entries_ = std::vector<Entry>(1);
    IdSet<Id, Capacity> ids_;
};

}  // namespace vedette
