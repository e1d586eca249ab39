#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>

namespace vedette {

/// A list that never allocates. Unlike boost::container::static_vector it is trivially copyable, as positions must be.
template <class T, std::size_t Capacity>
class FixedList {
public:
    using value_type = T;
    static constexpr std::size_t capacity = Capacity;

    // Written out so that `{}` does not clear the storage, which is never read past size().
    FixedList() {}  // NOLINT(*-use-equals-default, *-member-init)

    void push_back(const T& item) {
        if (size_ == Capacity) throw std::length_error("a fixed-capacity list is full");
        items_[size_++] = item;
    }
    void pop_back() { --size_; }
    void clear() { size_ = 0; }
    template <class Test>
    void erase_if(Test test) {
        size_ = std::remove_if(begin(), end(), test) - begin();
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    T& back() { return items_[size_ - 1]; }
    [[nodiscard]] const T& back() const { return items_[size_ - 1]; }

    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }

private:
    std::uint32_t size_ = 0;
    // In a union, so that not even items with default values are made until they are added.
    union {
        std::array<T, Capacity> items_;
    };
};

}  // namespace vedette
