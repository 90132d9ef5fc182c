#include "stage/page.hpp"

namespace engine {

void Page::add(Painter paint) {
    layers_.push_back({{}, [paint = std::move(paint)](const Canvas& canvas, const ControlState&) { paint(canvas); }});
}

void Page::add(Control control, ControlPainter paint) {
    layers_.push_back({control.id, std::move(paint)});
    controls_.push_back(std::move(control));
}

void Page::group(float opacity, Point offset, const std::function<void()>& lay_out) {
    const std::size_t first = layers_.size();
    lay_out();
    for (Layer& layer : std::span(layers_).subspan(first)) {
        layer.opacity *= opacity;
        layer.offset = layer.offset + offset;
    }
}

Caption Page::line(std::string_view text, const Rect& box, const TextStyle& style) {
    return captions_.emplace_back(typesetter_.line(text, box, style));
}

Caption Page::paragraph(std::string_view text, const Rect& box, const TextStyle& style) {
    return captions_.emplace_back(typesetter_.paragraph(text, box, style));
}

void Page::cover() {
    controls_.clear();
    captions_.clear();
    text_field_.reset();
    for (Layer& layer : layers_) {
        layer.control_id.clear();
    }
}

const Control* Page::find(std::string_view id) const {
    const auto found = std::ranges::find(controls_, id, &Control::id);
    return found != controls_.end() ? &*found : nullptr;
}

void Page::paint(const Canvas& canvas, const std::function<ControlState(const std::string&)>& state_of) const {
    for (const Layer& layer : layers_) {
        if (layer.opacity > 0) {
            layer.paint(canvas.moved(layer.offset).faded(layer.opacity),
                        layer.control_id.empty() ? ControlState{} : state_of(layer.control_id));
        }
    }
}

} // namespace engine
