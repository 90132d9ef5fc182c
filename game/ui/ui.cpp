#include "ui/ui.hpp"

#include "platform/audio.hpp"

namespace twentyfour {

void Ui::play(const std::string& sound) const {
    audio_.play(sound, effects_volume_);
}

std::function<void()> Ui::with_click(std::function<void()> action) const {
    return [this, action = std::move(action)] {
        play("button");
        action();
    };
}

} // namespace twentyfour
