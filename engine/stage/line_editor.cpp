#include "stage/line_editor.hpp"

#include "platform/keyboard.hpp"
#include "text/bidi.hpp"
#include "text/unicode.hpp"

namespace engine {

LineEditor::LineEditor(std::string_view text, std::size_t most_characters) : most_characters_(most_characters) {
    insert(text);
    anchor_ = 0;
}

bool LineEditor::handle(const Event& event) {
    if (const auto* typed = std::get_if<TextInput>(&event)) {
        composition_.clear();
        insert(typed->text);
        return true;
    }
    if (const auto* composing = std::get_if<Composition>(&event)) {
        composition_ = single_line(std::string_view(composing->text).substr(0, most_bytes()));
        if (!composition_.empty()) {
            insert({});
        }
        return true;
    }
    const auto* key = std::get_if<KeyPress>(&event);
    // While an input method composes, every key is its own, Enter and Esc too.
    return key != nullptr && (!composition_.empty() || handle_key(*key));
}

void LineEditor::insert(std::string_view text) {
    text_.erase(selection_start(), selection_end() - selection_start());
    caret_ = selection_start();
    const std::string clean = single_line(text.substr(0, most_bytes() - std::min(text_.size(), most_bytes())));
    const std::vector<std::size_t> lengths = grapheme_boundaries(clean);
    const std::size_t used = std::min(grapheme_boundaries(text_).size() - 1, most_characters_);
    const std::size_t length = lengths[std::min(most_characters_ - used, lengths.size() - 1)];
    text_.insert(caret_, clean, 0, length);
    move_caret(caret_ + length, false);
}

void LineEditor::move_caret(std::size_t offset, bool selecting) {
    const std::vector<std::size_t> boundaries = grapheme_boundaries(text_);
    caret_ = *std::ranges::lower_bound(boundaries, std::min(offset, text_.size()));
    if (!selecting) {
        anchor_ = caret_;
    }
}

bool LineEditor::handle_key(const KeyPress& key) {
    if (key.control) {
        return handle_shortcut(key.code);
    }
    const bool collapses = caret_ != anchor_ && !key.shift;
    switch (key.code) {
    case SDLK_LEFT:
    case SDLK_RIGHT:
        if ((key.code == SDLK_LEFT) == reads_from_right(text_)) {
            move_caret(collapses ? selection_end() : neighbour(+1), key.shift);
        } else {
            move_caret(collapses ? selection_start() : neighbour(-1), key.shift);
        }
        return true;
    case SDLK_HOME:
    case SDLK_END:
        move_caret(key.code == SDLK_HOME ? 0 : text_.size(), key.shift);
        return true;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        if (caret_ == anchor_) {
            anchor_ = neighbour(key.code == SDLK_BACKSPACE ? -1 : +1);
        }
        insert({});
        return true;
    case SDLK_INSERT:
        return key.shift && handle_shortcut(SDLK_v);
    default:
        return false;
    }
}

bool LineEditor::handle_shortcut(SDL_Keycode code) {
    if (code == SDLK_a) {
        anchor_ = 0;
        caret_ = text_.size();
    } else if (code == SDLK_v) {
        insert(clipboard_text());
    } else if ((code == SDLK_c || code == SDLK_x) && caret_ != anchor_) {
        set_clipboard_text(text_.substr(selection_start(), selection_end() - selection_start()));
        if (code == SDLK_x) {
            insert({});
        }
    } else {
        return false;
    }
    return true;
}

std::size_t LineEditor::neighbour(int direction) const {
    const std::vector<std::size_t> boundaries = grapheme_boundaries(text_);
    const std::ptrdiff_t index = std::ranges::lower_bound(boundaries, caret_) - boundaries.begin();
    return boundaries[std::clamp<std::ptrdiff_t>(index + direction, 0, std::ssize(boundaries) - 1)];
}

} // namespace engine
