#include "text/font_finder.hpp"

#ifdef ENGINE_FREEDESKTOP
#include "base/sdl.hpp"

#include <fontconfig/fontconfig.h>
#elif defined(_WIN32)
#include "base/sdl.hpp"

#include <SDL_ttf.h>
#endif

namespace engine {

std::optional<FontFile> find_system_font([[maybe_unused]] char32_t code_point) {
#ifdef ENGINE_FREEDESKTOP
    static const Owned<FcConfig, FcConfigDestroy> installed(FcInitLoadConfigAndFonts());
    const Owned<FcCharSet, FcCharSetDestroy> wanted(FcCharSetCreate());
    FcCharSetAddChar(wanted.get(), code_point);
    const Owned<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcPatternAddBool(pattern.get(), FC_OUTLINE, FcTrue);
    const Owned<FcObjectSet, FcObjectSetDestroy> fields(FcObjectSetBuild(FC_FILE, FC_INDEX, nullptr));
    const Owned<FcFontSet, FcFontSetDestroy> fonts(FcFontList(installed.get(), pattern.get(), fields.get()));

    FcChar8* path = nullptr;
    int face = 0;
    if (fonts && fonts->nfont > 0 && FcPatternGetString(fonts->fonts[0], FC_FILE, 0, &path) == FcResultMatch) {
        FcPatternGetInteger(fonts->fonts[0], FC_INDEX, 0, &face);
        return FontFile{reinterpret_cast<const char*>(path), face};
    }
#elif defined(_WIN32)
    // Windows' own fonts, which between them cover most scripts and symbols.
    const char* windows = SDL_getenv("WINDIR");
    const auto folder = std::filesystem::path(windows != nullptr ? windows : "C:/Windows") / "Fonts";
    for (const char* name : {"segoeui.ttf", "msyh.ttc", "msyh.ttf", "simsunb.ttf", "malgun.ttf", "tahoma.ttf",
                             "Nirmala.ttf", "Nirmala.ttc", "himalaya.ttf", "seguiemj.ttf", "seguisym.ttf"}) {
        const Owned<TTF_Font, TTF_CloseFont> font(TTF_OpenFont(utf8_path(folder / name).c_str(), 16));
        if (font && TTF_GlyphIsProvided32(font.get(), code_point) != 0) {
            return FontFile{folder / name};
        }
    }
#endif
    return std::nullopt;
}

} // namespace engine
