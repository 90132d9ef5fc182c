#include "graphics/svg.hpp"

#include "base/sdl.hpp"

#include <SDL_image.h>

namespace engine {

Bitmap load_svg(const std::filesystem::path& file, PixelSize size, Color tint) {
    const std::string name = utf8_path(file);
    const Owned<SDL_RWops, SDL_RWclose> stream(SDL_RWFromFile(name.c_str(), "rb"));
    require(stream != nullptr, "Cannot open " + name);
    const Owned<SDL_Surface, SDL_FreeSurface> surface(
        IMG_LoadSizedSVG_RW(stream.get(), std::max(size.width, 1), std::max(size.height, 1)));
    require(surface != nullptr, "Cannot read " + name);

    Bitmap bitmap({surface->w, surface->h});
    SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
                      SDL_PIXELFORMAT_ARGB8888, bitmap.pixels.data(), bitmap.width * 4);
    for (std::uint32_t& pixel : bitmap.pixels) {
        const auto channel = [&](unsigned shift) {
            return (pixel >> shift & 0xffU) * (tint.rgb >> shift & 0xffU) / 255 << shift;
        };
        pixel = premultiplied({channel(16) | channel(8) | channel(0), tint.alpha}, pixel >> 24U);
    }
    return bitmap;
}

} // namespace engine
