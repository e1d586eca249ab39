#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>

#include "core/id_set.hpp"

namespace vedette {

/// True for the ids whose sets run to several words and are in every inner loop.
template <class Id>
inline constexpr bool has_wide_sets = false;

/// IdSet, for those ids. It is always written two words at a time, as it is copied and combined: a processor stalls
/// when it reads back wider than it has just written, and that cost the area rules half their speed.
template <class Id, std::size_t Size>
    requires has_wide_sets<Id>
class IdSet<Id, Size> {
    using Pair [[gnu::vector_size(16)]] = std::uint64_t;
    static_assert(Size > 256 && Size <= 320, "the five words are written out");

public:
    class Iterator {
    public:
        explicit Iterator(unsigned words) : words_(words) {}
        Id operator*() const { return static_cast<Id>(base_ + std::countr_zero(bits_)); }
        void operator++() { bits_ &= bits_ - 1; }
        /// Moves on to the next word that has members, if this one is used up.
        bool operator!=(const IdSet& copy) {
            if (bits_ != 0) return true;
            if (words_ == 0) return false;
            const int word = std::countr_zero(words_);
            words_ &= words_ - 1;
            bits_ = copy.word(word);
            base_ = 64 * word;
            return true;
        }

    private:
        std::uint64_t bits_ = 0;
        unsigned words_;
        int base_ = 0;
    };

    IdSet() = default;
    IdSet(std::initializer_list<Id> ids) {
        for (const Id id : ids) add(id);
    }

    [[nodiscard]] bool has(Id id) const { return ((word(index(id) / 64) >> (index(id) % 64)) & 1U) != 0; }
    [[nodiscard]] bool empty() const {
        const Pair all = pairs_[0] | pairs_[1] | pairs_[2];
        return (all[0] | all[1]) == 0;
    }
    [[nodiscard]] bool meets(const IdSet& other) const { return !(*this & other).empty(); }
    [[nodiscard]] int size() const {
        int count = 0;
        for ([[maybe_unused]] const Id id : *this) ++count;
        return count;
    }
    /// size() > 1, without counting.
    [[nodiscard]] bool has_several() const {
        const unsigned words = words_in_use();
        const std::uint64_t lowest = words == 0 ? 0 : word(std::countr_zero(words));
        return ((words & (words - 1)) | (lowest & (lowest - 1))) != 0;
    }
    [[nodiscard]] Id first() const {
        const unsigned words = words_in_use();
        if (words == 0) return Id{};
        const int at = std::countr_zero(words);
        return static_cast<Id>((64 * at) + std::countr_zero(word(at)));
    }

    void add(Id id) { pairs_[index(id) / 128] |= bit(id, id == Id{} ? 0 : 1); }
    void remove(Id id) { pairs_[index(id) / 128] &= ~bit(id, 1); }
    /// Adds or removes it.
    void set(Id id, bool member) {
        Pair& pair = pairs_[index(id) / 128];
        pair = (pair & ~bit(id, 1)) | bit(id, member && id != Id{} ? 1 : 0);
    }

    template <class Test>
    [[nodiscard]] IdSet where(Test test) const {
        IdSet kept;
        const IdSet copy = *this;
        for (unsigned words = copy.words_in_use(); words != 0; words &= words - 1) {
            const unsigned at = std::countr_zero(words);
            std::uint64_t passed = 0;
            for (std::uint64_t bits = copy.word(at); bits != 0; bits &= bits - 1) {
                const unsigned place = std::countr_zero(bits);
                passed |= static_cast<std::uint64_t>(static_cast<bool>(test(static_cast<Id>((64 * at) + place))))
                          << place;
            }
            kept.pairs_[at / 2] |= as_word(at, passed);
        }
        return kept;
    }
    template <class Test>
    [[nodiscard]] bool any(Test test) const {
        for (const Id id : *this) {  // NOLINT(*-use-anyofallof): the iterator is too plain for the algorithms
            if (test(id)) return true;
        }
        return false;
    }
    template <class Test>
    [[nodiscard]] bool all(Test test) const {
        return !any([&](Id id) { return !test(id); });
    }

    friend IdSet operator|(const IdSet& a, const IdSet& b) {
        return IdSet(a.pairs_[0] | b.pairs_[0], a.pairs_[1] | b.pairs_[1], a.pairs_[2] | b.pairs_[2]);
    }
    friend IdSet operator&(const IdSet& a, const IdSet& b) {
        return IdSet(a.pairs_[0] & b.pairs_[0], a.pairs_[1] & b.pairs_[1], a.pairs_[2] & b.pairs_[2]);
    }
    friend IdSet operator-(const IdSet& a, const IdSet& b) {
        return IdSet(a.pairs_[0] & ~b.pairs_[0], a.pairs_[1] & ~b.pairs_[1], a.pairs_[2] & ~b.pairs_[2]);
    }
    IdSet& operator|=(const IdSet& other) { return *this = *this | other; }
    IdSet& operator&=(const IdSet& other) { return *this = *this & other; }
    IdSet& operator-=(const IdSet& other) { return *this = *this - other; }
    bool operator==(const IdSet& other) const { return ((*this - other) | (other - *this)).empty(); }

    [[nodiscard]] Iterator begin() const { return Iterator(words_in_use()); }
    /// A walk reads from this copy, so the set may change meanwhile.
    [[nodiscard]] IdSet end() const { return *this; }

private:
    IdSet(Pair low, Pair middle, Pair high) : pairs_{low, middle, high} {}

    static std::size_t index(Id id) { return static_cast<std::size_t>(id); }
    static Pair bit(Id id, std::uint64_t value) { return as_word(index(id) / 64, value << (index(id) % 64)); }
    /// The pair that has those bits as that word.
    static Pair as_word(std::size_t at, std::uint64_t bits) {
        const std::uint64_t upper = std::uint64_t{0} - (at & 1U);
        return Pair{bits & ~upper, bits & upper};
    }
    [[nodiscard]] std::uint64_t word(std::size_t at) const {
        std::uint64_t bits = 0;
        std::memcpy(&bits, reinterpret_cast<const std::byte*>(pairs_) + (at * sizeof bits), sizeof bits);
        return bits;
    }
    /// A bit for each word that has members.
    [[nodiscard]] unsigned words_in_use() const {
        const auto used = [&](unsigned at) { return static_cast<unsigned>(word(at) != 0) << at; };
        return used(0) | used(1) | used(2) | used(3) | used(4);
    }

    Pair pairs_[3]{};  // NOLINT(*-avoid-c-arrays): std::array would drop the vector attribute
};

}  // namespace vedette
