#include "text/font_finder.hpp"

#ifdef ENGINE_FREEDESKTOP
#include "base/sdl.hpp"

#include <fontconfig/fontconfig.h>
#endif

namespace engine {

std::optional<FontFile> find_system_font([[maybe_unused]] char32_t code_point) {
#ifdef ENGINE_FREEDESKTOP
    const Owned<FcCharSet, FcCharSetDestroy> wanted(FcCharSetCreate());
    FcCharSetAddChar(wanted.get(), code_point);
    const Owned<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcPatternAddBool(pattern.get(), FC_OUTLINE, FcTrue);
    const Owned<FcObjectSet, FcObjectSetDestroy> fields(FcObjectSetBuild(FC_FILE, FC_INDEX, nullptr));
    const Owned<FcFontSet, FcFontSetDestroy> fonts(FcFontList(nullptr, pattern.get(), fields.get()));

    FcChar8* path = nullptr;
    int face = 0;
    if (fonts && fonts->nfont > 0 && FcPatternGetString(fonts->fonts[0], FC_FILE, 0, &path) == FcResultMatch) {
        FcPatternGetInteger(fonts->fonts[0], FC_INDEX, 0, &face);
        return FontFile{reinterpret_cast<const char*>(path), face};
    }
#endif
    return std::nullopt;
}

} // namespace engine
