#pragma once

#include "base/sdl.hpp"
#include "text/font_finder.hpp"
#include "text/unicode.hpp"

#include <SDL_ttf.h>

namespace engine {

/// Text that is shaped in one go, because it has one font, one script and one direction.
struct Run {
    /// Valid UTF-8 with no NUL.
    std::string text;
    Script script = no_script;
    bool runs_leftward = false;
};

/// A run in white, with its coverage as alpha.
struct Glyphs {
    /// Null if the run has no width.
    Owned<SDL_Surface, SDL_FreeSurface> surface;
    /// The row on which the letters stand.
    int baseline = 0;
};

/// One font file, opened when first needed. SDL_ttf must be running. Sizes are pixels.
class Font {
public:
    explicit Font(FontFile file) : file_(std::move(file)) {}

    const FontFile& file() const { return file_; }
    /// Tries the file, the first time. SDL then has the reason if it failed.
    bool open();
    /// A font that cannot be opened has nothing, and says so once on standard error.
    bool has(char32_t code_point);

    /// These two need an open font.
    int width(const Run& run, int size);
    Glyphs render(const Run& run, int size);

private:
    void prepare(const Run& run, int size);
    int rise_of(const Run& run) const;

    FontFile file_;
    /// One handle serves every size: a Chinese font costs megabytes each time it is opened.
    Owned<TTF_Font, TTF_CloseFont> handle_;
    bool was_tried_ = false;
    int size_ = 16;
};

} // namespace engine
