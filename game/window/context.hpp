#pragma once

#include "common/game_options.hpp"
#include "play/random.hpp"
#include "stage/stage.hpp"
#include "window/surroundings.hpp"

#include <deque>
#include <future>

namespace engine {
class Audio;
class Window;
} // namespace engine

namespace twentyfour {

class Records;

/// All that a scene can reach: words, time, sound, settings, records and the other scenes.
class Context {
public:
    Context(GameOptions options, Surroundings surroundings, Records& records, engine::Window& window,
            engine::Audio& audio, engine::Stage& stage);

    const Messages& messages() const { return messages_; }
    std::string say(std::string_view key, std::initializer_list<Messages::Argument> arguments = {}) const {
        return messages_(key, arguments);
    }

    engine::Stage& stage() const { return stage_; }
    engine::Seconds now() const { return stage_.now(); }
    /// The same moment, as the rules count time.
    Time game_time() const;
    /// What to multiply every movement by: 1, or 0 when motion is reduced and only fades are left.
    float motion() const { return settings().reduced_motion ? 0 : 1; }
    const Surroundings& surroundings() const { return surroundings_; }
    Date today() const { return surroundings_.date_of(surroundings_.wall_clock()); }
    std::uint64_t fresh_seed() { return random_.next(); }

    /// Plays one of assets/sounds.
    void play(const std::string& sound) const;
    /// `action`, with a button's click before it.
    std::function<void()> with_click(std::function<void()> action) const;

    /// The saved settings with this run's flags laid over them.
    const Settings& settings() const { return settings_; }
    /// Saves and applies at once whatever `change` changes. That also lifts any flag that was holding it.
    void change_settings(const std::function<void(Settings&)>& change);
    /// The nickname given on the command line, which is then not asked for.
    const std::optional<Nickname>& given_name() const { return options_.name; }
    GameSetup classic_game();
    /// `setup` with a fresh seed, and the hands that the flags ask for.
    GameSetup dealt_afresh(GameSetup setup);
    const GameOptions& options() const { return options_; }

    Records& records() const { return records_; }
    void save_hand(const GameHeader& game, int number, const HandRecord& hand);
    /// Whether an outcome should still wait for its hand to reach the disk.
    bool is_waiting_for_save() const;
    /// Has `text` shown along the top for a while, after any others that are waiting.
    void announce(std::string text);
    /// What the player must be told about the records just now.
    std::optional<std::string> records_notice() const;

    void update();
    void quit() { quitting_ = true; }
    bool is_quitting() const { return quitting_; }

private:
    bool is_saving() const;

    GameOptions options_;
    Surroundings surroundings_;
    Records& records_;
    engine::Window& window_;
    engine::Audio& audio_;
    engine::Stage& stage_;
    Messages messages_;
    Settings settings_;
    Random random_;

    std::future<bool> save_;
    engine::Seconds save_began_at_ = engine::long_ago;
    std::size_t recoveries_announced_ = 0;
    std::deque<std::string> announcements_;
    std::optional<engine::Seconds> announced_at_; ///< Of the first.
    bool quitting_ = false;
};

} // namespace twentyfour
