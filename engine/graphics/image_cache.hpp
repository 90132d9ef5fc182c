#pragma once

#include "graphics/bitmap.hpp"

#include <functional>
#include <string>
#include <unordered_map>

namespace engine {

/// Keeps rasterised pictures by name, and forgets the ones longest unused when they outgrow a budget.
class ImageCache {
public:
    /// `make` runs only if the picture is not there, and may use the cache itself.
    Image get(const std::string& key, const std::function<Bitmap()>& make);

    /// Ends a frame. What that frame used always stays; of the rest, at most `spare_bytes` do.
    void trim(std::size_t spare_bytes);

    void clear() { entries_.clear(); }

private:
    struct Entry {
        Image image;
        std::uint64_t last_frame = 0;
    };

    std::unordered_map<std::string, Entry> entries_;
    std::uint64_t frame_ = 0;
};

} // namespace engine
