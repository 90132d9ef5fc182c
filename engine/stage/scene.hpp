#pragma once

#include "stage/page.hpp"

namespace engine {

class Scene {
public:
    virtual ~Scene() = default;

    /// Input that comes before the page's controls get theirs. Returns whether it was used.
    virtual bool handle(const Event& /*event*/) { return false; }
    /// While it is true, the stage keeps all input for the page that is about to come. It must be for a moment only.
    virtual bool holds_input() const { return false; }
    /// Moves on to the stage's current time. Only the top scene is updated.
    virtual void update() {}
    /// Describes the scene as it is now. It runs after every event and before every frame, and must change nothing;
    /// only the actions that it gives to controls may.
    virtual void lay_out(Page& page) = 0;
    /// The scene above it has gone.
    virtual void resume() {}
};

} // namespace engine
