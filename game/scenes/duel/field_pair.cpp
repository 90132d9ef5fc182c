#include "scenes/duel/field_pair.hpp"

namespace twentyfour {

bool FieldPair::handle(const engine::Event& event) {
    if (const auto* key = std::get_if<engine::KeyPress>(&event); key != nullptr && key->code == SDLK_TAB) {
        if (active_ == (key->shift ? 1 : 0)) {
            select(1 - active_);
            return true;
        }
        return false;
    }
    if (std::holds_alternative<engine::TextInput>(event)) {
        context_.drop_focus();
    }
    return editors_[active_].handle(event);
}

void FieldPair::lay_out(Page& page, const Rect& area, std::size_t index, std::string id, std::string placeholder) {
    add_text_field(page, context_, area,
                   {std::move(id), std::move(placeholder), index == active_, [this, index] { active_ = index; }},
                   editors_.at(index));
}

void FieldPair::select(std::size_t index) {
    active_ = index;
    editors_.at(index) = engine::LineEditor(text(index));
    context_.drop_focus();
}

} // namespace twentyfour
