#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace vedette {

/// A set of small ids, visited in rising order. Id 0 means "none": it is never a member, and first() gives it when the
/// set is empty. Unlike std::bitset it can be walked quickly.
template <class Id, std::size_t Size>
class IdSet {
    static constexpr std::size_t words = (Size + 63) / 64;
    using Words = std::array<std::uint64_t, words>;

public:
    /// Walks a copy, so the set may change meanwhile.
    class Iterator {
    public:
        explicit constexpr Iterator(const Words& bits) : bits_(bits) { skip(); }
        constexpr Id operator*() const { return static_cast<Id>((64 * word_) + std::countr_zero(bits_[word_])); }
        constexpr Iterator& operator++() {
            bits_[word_] &= bits_[word_] - 1;
            skip();
            return *this;
        }
        constexpr bool operator==(std::nullptr_t) const { return word_ == words; }

    private:
        constexpr void skip() {
            while (word_ < words && bits_[word_] == 0) ++word_;
        }

        Words bits_;
        std::size_t word_ = 0;
    };

    constexpr IdSet() = default;
    constexpr IdSet(std::initializer_list<Id> ids) {
        for (const Id id : ids) add(id);
    }

    [[nodiscard]] constexpr bool has(Id id) const { return (bits_[word(id)] & bit(id)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return !meets(*this); }
    [[nodiscard]] constexpr bool meets(const IdSet& other) const {
        std::uint64_t common = 0;
        for (std::size_t i = 0; i < words; ++i) common |= bits_[i] & other.bits_[i];
        return common != 0;
    }
    [[nodiscard]] constexpr int size() const {
        int count = 0;
        // Without a processor's own instruction, each count is a call.
        for (const std::uint64_t bits : bits_) count += bits == 0 ? 0 : std::popcount(bits);
        return count;
    }
    [[nodiscard]] constexpr Id first() const { return empty() ? Id{} : *begin(); }

    constexpr void add(Id id) { bits_[word(id)] |= id == Id{} ? 0 : bit(id); }
    constexpr void remove(Id id) { bits_[word(id)] &= ~bit(id); }

    template <class Test>
    [[nodiscard]] constexpr IdSet where(Test test) const {
        IdSet kept;
        for (const Id id : *this) {
            if (test(id)) kept.add(id);
        }
        return kept;
    }
    template <class Test>
    [[nodiscard]] constexpr bool any(Test test) const {
        for (const Id id : *this) {  // NOLINT(*-use-anyofallof): the iterator is too plain for the algorithms
            if (test(id)) return true;
        }
        return false;
    }
    template <class Test>
    [[nodiscard]] constexpr bool all(Test test) const {
        return !any([&](Id id) { return !test(id); });
    }

    constexpr IdSet& operator|=(const IdSet& other) {
        for (std::size_t i = 0; i < words; ++i) bits_[i] |= other.bits_[i];
        return *this;
    }
    constexpr IdSet& operator&=(const IdSet& other) {
        for (std::size_t i = 0; i < words; ++i) bits_[i] &= other.bits_[i];
        return *this;
    }
    constexpr IdSet& operator-=(const IdSet& other) {
        for (std::size_t i = 0; i < words; ++i) bits_[i] &= ~other.bits_[i];
        return *this;
    }
    friend constexpr IdSet operator|(IdSet a, const IdSet& b) { return a |= b; }
    friend constexpr IdSet operator&(IdSet a, const IdSet& b) { return a &= b; }
    friend constexpr IdSet operator-(IdSet a, const IdSet& b) { return a -= b; }
    constexpr bool operator==(const IdSet&) const = default;

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] static constexpr std::nullptr_t end() { return nullptr; }

private:
    static constexpr std::size_t word(Id id) { return static_cast<std::size_t>(id) / 64; }
    static constexpr std::uint64_t bit(Id id) { return std::uint64_t{1} << (static_cast<std::size_t>(id) % 64); }

    Words bits_{};
};

}  // namespace vedette
