#pragma once

#include <SDL_error.h>

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>

namespace engine {

template <auto Release>
struct Releaser {
    template <typename Handle>
    void operator()(Handle* handle) const {
        Release(handle);
    }
};

/// Owns a C library's handle, such as `Owned<SDL_Surface, SDL_FreeSurface>`.
template <typename Handle, auto Release>
using Owned = std::unique_ptr<Handle, Releaser<Release>>;

/// Throws with SDL's reason unless `succeeded`.
inline void require(bool succeeded, const std::string& what) {
    if (!succeeded) {
        throw std::runtime_error(what + ": " + SDL_GetError());
    }
}

/// SDL takes file names in UTF-8 on every platform.
inline std::string utf8_path(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace engine
