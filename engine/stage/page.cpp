#include "stage/page.hpp"

namespace engine {

Page::Page(Fonts& fonts, const PageFit& fit, Size screen, Seconds now, bool shows_keys, std::optional<Drag> drag)
    : fit_(fit), now_(now), shows_keys_(shows_keys), drag_(std::move(drag)),
      typesetter_(fonts, fit.scale, fit.smallest_text), area_{0, 0, fit.size.width, fit.size.height},
      screen_(area_.centered(screen)) {}

void Page::add(Painter paint) {
    layers_.push_back({{}, [paint = std::move(paint)](const Canvas& canvas, const ControlState&) { paint(canvas); }});
}

void Page::add(Control control, ControlPainter paint) {
    layers_.push_back({control.id, std::move(paint)});
    controls_.push_back(std::move(control));
}

void Page::add_shortcut(Control control) {
    control.bounds = {};
    control.takes_focus = false;
    controls_.push_back(std::move(control));
}

std::optional<ScrollArea> Page::scroll(ScrollPosition& position, const Rect& viewport, float height,
                                       const std::function<void(const Rect&)>& lay_out, float first_offset) {
    if (height <= viewport.height + 0.5F) {
        lay_out(viewport);
        return std::nullopt;
    }
    // Shadows, badges and focus rings reach a little beyond the content.
    constexpr float overhang = 8;
    const float reach = height + 2 * overhang - viewport.height;
    const auto offset_at = [&](Seconds time) {
        return std::clamp(position.at(time).value_or(first_offset), 0.F, reach);
    };
    const ScrollArea area{&position, viewport, offset_at(now_), offset_at(now_ - long_ago), reach};
    const std::array firsts{layers_.size(), controls_.size(), captions_.size()};
    lay_out({viewport.x, viewport.y + overhang - area.offset, viewport.width, height});

    const Rect clip = viewport.inset(-2 * overhang, 0);
    for (Layer& layer : std::span(layers_).subspan(firsts[0])) {
        layer.clip = clip;
    }
    for (Control& control : std::span(controls_).subspan(firsts[1])) {
        control.clip = clip;
        control.scrolled = area.offset;
    }
    for (Caption& caption : std::span(captions_).subspan(firsts[2])) {
        caption.clip = clip;
    }
    return scroll_areas_.emplace_back(area);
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
    scroll_areas_.clear();
    text_field_.reset();
    background_action_ = nullptr;
    for (Layer& layer : layers_) {
        layer.control_id.clear();
    }
}

void Page::cover_above(float edge) {
    const Rect below{screen_.x, edge, screen_.width, screen_.bottom() - edge};
    for (Control& control : controls_) {
        control.clip = control.clip.value_or(below).intersection(below);
    }
    for (Caption& caption : captions_) {
        caption.clip = caption.clip.value_or(below).intersection(below);
    }
}

const Control* Page::find(std::string_view id) const {
    const auto found = std::ranges::find(controls_, id, &Control::id);
    return found != controls_.end() ? &*found : nullptr;
}

void Page::paint(const Canvas& canvas, const std::function<ControlState(const std::string&)>& state_of) const {
    for (const Layer& layer : layers_) {
        if (layer.opacity > 0) {
            layer.paint((layer.clip ? canvas.clipped(*layer.clip) : canvas).moved(layer.offset).faded(layer.opacity),
                        layer.control_id.empty() ? ControlState{} : state_of(layer.control_id));
        }
    }
}

} // namespace engine
