#include "graphics/image_cache.hpp"

namespace engine {

Image ImageCache::get(const std::string& key, const std::function<Bitmap()>& make) {
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        Image image = std::make_shared<const Bitmap>(make());
        found = entries_.emplace(key, Entry{std::move(image)}).first;
    }
    found->second.last_frame = frame_;
    return found->second.image;
}

void ImageCache::trim(std::size_t spare_bytes) {
    const auto bytes_of = [](auto entry) { return entry->second.image->pixels.size() * sizeof(std::uint32_t); };
    std::vector<decltype(entries_)::iterator> idle;
    std::size_t idle_bytes = 0;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        if (entry->second.last_frame != frame_) {
            idle.push_back(entry);
            idle_bytes += bytes_of(entry);
        }
    }
    if (idle_bytes > spare_bytes) {
        std::ranges::sort(idle, {}, [](auto entry) { return entry->second.last_frame; });
        for (auto oldest = idle.begin(); idle_bytes > spare_bytes; ++oldest) {
            idle_bytes -= bytes_of(*oldest);
            entries_.erase(*oldest);
        }
    }
    ++frame_;
}

} // namespace engine
