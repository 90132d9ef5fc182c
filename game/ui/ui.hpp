#pragma once

#include "stage/stage.hpp"
#include "words/messages.hpp"

namespace engine {
class Audio;
}

namespace twentyfour {

/// All that a widget can reach: words, time, motion and sound.
class Ui {
public:
    Ui(engine::Stage& stage, engine::Audio& audio, Messages messages)
        : stage_(stage), audio_(audio), messages_(std::move(messages)) {}

    const Messages& messages() const { return messages_; }
    std::string say(std::string_view key, std::initializer_list<Messages::Argument> arguments = {}) const {
        return messages_(key, arguments);
    }

    engine::Seconds now() const { return stage_.now(); }
    engine::Seconds last_input_at() const { return stage_.last_input_at(); }
    /// What to multiply every movement by: 1, or 0 when motion is reduced and only fades are left.
    float motion() const { return motion_; }

    /// Plays one of assets/sounds.
    void play(const std::string& sound) const;
    /// `action`, with a button's click before it.
    std::function<void()> with_click(std::function<void()> action) const;

    /// Hands the keyboard back to the scene's own handling.
    void drop_focus() const { stage_.drop_focus(); }

protected:
    engine::Stage& stage_;
    engine::Audio& audio_;
    Messages messages_;
    float motion_ = 1;
    float effects_volume_ = 1;
};

} // namespace twentyfour
