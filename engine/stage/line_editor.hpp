#pragma once

#include "platform/event.hpp"

#include <string_view>

namespace engine {

/// The state of a one-line text field: text, caret, selection and an input method's composition.
/// Offsets are bytes, and always lie between whole characters.
class LineEditor {
public:
    /// It starts with all of `text` selected, and never holds more than `most_characters`.
    explicit LineEditor(std::string_view text = {}, std::size_t most_characters = 64);

    /// Applies typing, composition, editing keys and the clipboard's shortcuts. False for any other event.
    bool handle(const Event& event);
    void insert(std::string_view text);
    void move_caret(std::size_t offset, bool selecting);

    const std::string& text() const { return text_; }
    const std::string& composition() const { return composition_; }
    std::size_t caret() const { return caret_; }
    std::size_t selection_start() const { return std::min(caret_, anchor_); }
    std::size_t selection_end() const { return std::max(caret_, anchor_); }

private:
    /// One character can carry any number of accents, so the bytes need a limit of their own.
    std::size_t most_bytes() const { return most_characters_ * 32; }
    bool handle_key(const KeyPress& key);
    bool handle_shortcut(SDL_Keycode code);
    /// The boundary beside the caret, before it (-1) or after it (+1).
    std::size_t neighbour(int direction) const;

    std::string text_;
    std::string composition_;
    std::size_t most_characters_;
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
};

} // namespace engine
