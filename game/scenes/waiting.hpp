#pragma once

#include "scenes/scenes.hpp"
#include "window/pending.hpp"

namespace twentyfour {

/// An empty table, usually for a single frame, that gives way to the scene which `next` makes of `result`.
template <typename Result, std::invocable<const Result&> Next>
ScenePointer make_when_ready(Context& context, std::future<Result> result, Next next) {
    class Waiting final : public engine::Scene {
    public:
        Waiting(engine::Stage& stage, std::future<Result> coming, Next make) : stage_(stage), make_(std::move(make)) {
            result_.expect(std::move(coming));
        }

        void update() override {
            if (result_.update()) {
                stage_.replace(make_(*result_));
            }
        }
        void lay_out(engine::Page& /*page*/) override {}

    private:
        engine::Stage& stage_;
        Pending<Result> result_;
        Next make_;
    };
    return std::make_unique<Waiting>(context.stage(), std::move(result), std::move(next));
}

} // namespace twentyfour
