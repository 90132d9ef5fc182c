#include "text/fonts.hpp"

#include "base/sdl.hpp"
#include "text/unicode.hpp"

#include <SDL_ttf.h>
#include <fmt/format.h>

#include <list>
#include <unordered_map>

namespace engine {
namespace fonts_detail {

class Font {
public:
    explicit Font(FontFile file) : file_(std::move(file)) {}

    const FontFile& file() const { return file_; }
    bool has(char32_t code_point) { return TTF_GlyphIsProvided32(at_size(size_), code_point) != 0; }

    /// One handle serves every size: a Chinese font costs megabytes each time it is opened.
    TTF_Font* at_size(int size) {
        if (!handle_) {
            const std::string name = utf8_path(file_.path);
            handle_.reset(TTF_OpenFontIndex(name.c_str(), size, file_.face));
            require(handle_ != nullptr, "Cannot read the font " + name);
            TTF_SetFontHinting(handle_.get(), TTF_HINTING_LIGHT_SUBPIXEL);
        } else if (size != size_) {
            TTF_SetFontSize(handle_.get(), size);
        }
        size_ = size;
        return handle_.get();
    }

private:
    FontFile file_;
    Owned<TTF_Font, TTF_CloseFont> handle_;
    int size_ = 16;
};

struct Run {
    Font* font = nullptr;
    std::string text;
};

struct TtfLifetime {
    TtfLifetime() { require(TTF_Init() == 0, "Cannot start SDL_ttf"); }
    ~TtfLifetime() { TTF_Quit(); }
    TtfLifetime(const TtfLifetime&) = delete;
    TtfLifetime& operator=(const TtfLifetime&) = delete;
};

int width_of(const Run& run, int size) {
    int width = 0;
    TTF_SizeUTF8(run.font->at_size(size), run.text.c_str(), &width, nullptr);
    return width;
}

} // namespace fonts_detail

using namespace fonts_detail;

struct Fonts::Library {
    TtfLifetime lifetime;
    std::list<Font> fonts;
    std::array<std::vector<Font*>, 3> families;
    std::unordered_map<char32_t, Font*> system_fonts;
    std::unordered_map<std::string, int> widths;

    Font* font_in(const FontFile& file) {
        const auto known = std::ranges::find(fonts, file, &Font::file);
        return known != fonts.end() ? &*known : &fonts.emplace_back(file);
    }

    Font* own_font_with(char32_t code_point, Typeface typeface) {
        const auto& family = families[static_cast<std::size_t>(typeface)];
        const auto found = std::ranges::find_if(family, [&](Font* font) { return font->has(code_point); });
        return found != family.end() ? *found : nullptr;
    }

    Font* font_with(char32_t code_point, Typeface typeface) {
        if (Font* font = own_font_with(code_point, typeface)) {
            return font;
        }
        if (!system_fonts.contains(code_point)) {
            const std::optional<FontFile> file = find_system_font(code_point);
            system_fonts[code_point] = file ? font_in(*file) : families.front().front();
        }
        return system_fonts[code_point];
    }

    std::vector<Run> runs_of(std::string_view text, Typeface typeface) {
        std::vector<Run> runs;
        while (!text.empty()) {
            if (const char32_t code_point = take_code_point(text); !is_invisible(code_point)) {
                Font* font = font_with(code_point, typeface);
                if (runs.empty() || runs.back().font != font) {
                    runs.push_back({font});
                }
                runs.back().text += to_utf8(code_point);
            }
        }
        return runs;
    }
};

Fonts::Fonts(const FontFamilies& families) : library_(std::make_unique<Library>()) {
    for (std::size_t typeface = 0; typeface < families.size(); ++typeface) {
        for (const FontFile& file : families[typeface]) {
            if (!std::filesystem::exists(file.path)) {
                throw std::runtime_error("The font " + utf8_path(file.path) + " is missing");
            }
            library_->families[typeface].push_back(library_->font_in(file));
        }
    }
}

Fonts::~Fonts() = default;

int Fonts::width(std::string_view text, Typeface typeface, int size) {
    constexpr std::size_t most_remembered = 2048;
    if (library_->widths.size() > most_remembered) {
        library_->widths.clear();
    }
    const auto [entry, is_new] =
        library_->widths.try_emplace(fmt::format("{} {} {}", static_cast<int>(typeface), size, text), 0);
    if (is_new) {
        for (const Run& run : library_->runs_of(text, typeface)) {
            entry->second += width_of(run, size);
        }
    }
    return entry->second;
}

Bitmap Fonts::render(std::string_view text, Typeface typeface, int size, Color top, Color bottom) {
    const auto em = static_cast<float>(size);
    const float capital_height = 0.73F * em;
    Bitmap bitmap({width(text, typeface, size), 2 * nearest(0.72F * em)});
    const int baseline = bitmap.height / 2 + nearest(capital_height / 2);
    int left = 0;
    for (const Run& run : library_->runs_of(text, typeface)) {
        TTF_Font* font = run.font->at_size(size);
        const Owned<SDL_Surface, SDL_FreeSurface> glyphs(
            TTF_RenderUTF8_Blended(font, run.text.c_str(), {255, 255, 255, 255}));
        if (!glyphs) {
            continue; // A run with no width, such as a lone accent.
        }
        const PixelRect place{left, baseline - TTF_FontAscent(font), glyphs->w, glyphs->h};
        const PixelRect visible = place.intersection(bitmap.area());
        for (int y = visible.y; y < visible.y + visible.height; ++y) {
            const Color color = mix(bottom, top, static_cast<float>(baseline - y) / capital_height);
            const auto* row = static_cast<const std::uint32_t*>(glyphs->pixels) + (y - place.y) * glyphs->pitch / 4;
            for (int x = visible.x; x < visible.x + visible.width; ++x) {
                bitmap.at(x, y) = premultiplied(color, row[x - place.x] >> 24U);
            }
        }
        left += glyphs->w;
    }
    return bitmap;
}

bool Fonts::covers(std::string_view text, Typeface typeface) {
    while (!text.empty()) {
        const char32_t code_point = take_code_point(text);
        if (!is_invisible(code_point) && library_->own_font_with(code_point, typeface) == nullptr) {
            return false;
        }
    }
    return true;
}

} // namespace engine
