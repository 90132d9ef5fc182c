#include "platform/audio.hpp"

#include "base/geometry.hpp"
#include "base/sdl.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <map>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace engine {
namespace {

/// ALSA prints a screenful when it finds no device, and SDL has no switch for that.
class MutedStandardError {
#ifndef _WIN32
public:
    MutedStandardError() {
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ~MutedStandardError() {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }
    MutedStandardError(const MutedStandardError&) = delete;
    MutedStandardError& operator=(const MutedStandardError&) = delete;

private:
    int saved_ = dup(STDERR_FILENO);
#endif
};

int mixer_volume(float volume) {
    return nearest(volume * MIX_MAX_VOLUME);
}

} // namespace

struct Audio::Device {
    std::map<std::string, Owned<Mix_Chunk, Mix_FreeChunk>> effects;
    Owned<Mix_Music, Mix_FreeMusic> music;
    int music_volume = 0;
};

Audio::Audio(std::filesystem::path folder) : folder_(std::move(folder)) {}

Audio::~Audio() {
    if (device_) {
        device_.reset();
        Mix_CloseAudio();
        Mix_Quit();
    }
}

Audio::Device* Audio::device() {
    if (!looked_for_device_) {
        looked_for_device_ = true;
        [[maybe_unused]] const MutedStandardError muted;
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 1024) == 0) {
            device_ = std::make_unique<Device>();
        }
    }
    return device_.get();
}

void Audio::play(const std::string& name, float volume) {
    if (volume <= 0 || device() == nullptr) {
        return;
    }
    auto& effect = device_->effects[name];
    if (!effect) {
        const std::string file = utf8_path(folder_ / (name + ".ogg"));
        effect.reset(Mix_LoadWAV(file.c_str()));
        require(effect != nullptr, "Cannot read " + file);
    }
    Mix_VolumeChunk(effect.get(), mixer_volume(volume));
    Mix_PlayChannel(-1, effect.get(), 0);
}

void Audio::loop(const std::string& name, float volume) {
    if ((volume <= 0 && !device_) || device() == nullptr || device_->music_volume == mixer_volume(volume)) {
        return;
    }
    device_->music_volume = mixer_volume(volume);
    Mix_VolumeMusic(device_->music_volume);
    if (device_->music_volume == 0) {
        Mix_PauseMusic();
    } else if (device_->music) {
        Mix_ResumeMusic();
    } else {
        const std::string file = utf8_path(folder_ / (name + ".ogg"));
        device_->music.reset(Mix_LoadMUS(file.c_str()));
        require(device_->music != nullptr, "Cannot read " + file);
        Mix_FadeInMusic(device_->music.get(), -1, 800);
    }
}

} // namespace engine
