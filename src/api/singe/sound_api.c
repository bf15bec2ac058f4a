#include "api/singe/channels.h"
#include "api/singe/jukebox.h"
#include "api/singe/loading.h"
#include "audio/track.h"
#include "base/memory.h"
#include "script/api.h"

enum { FULL_SOUND_VOLUME = 63 };

static RoomVector place_of(double x, double y, double z) {
    return (RoomVector){clamp(x, -1e9, 1e9), clamp(y, -1e9, 1e9), clamp(z, -1e9, 1e9)};
}

static bool check_loops(int position, int loops) {
    return loops >= LOOP_FOR_EVER ||
           fail("Argument %d (loops) must be 0 or more, or -1 to repeat for ever, got %d.", position, loops);
}

// A negative number passes, so that the result of a soundPlay that found no channel can be used unexamined.
static bool check_channel(int channel) {
    if (handle_kind(channel) == &sound_kind) {
        return fail("Argument 1 (channel) must be a channel, got a sound.\nPass the number that soundPlay gave.");
    }
    return channel < CHANNEL_COUNT ||
           fail("Argument 1 (channel) must be from 0 to %d, got %d.", CHANNEL_COUNT - 1, channel);
}

/// soundLoad(path: path) -> clip: Sound
/// Loads a short sound: WAV, Ogg, MP3, FLAC or a tracker module.
/// > local boom = soundLoad("sound/rock.wav")
/// > soundPlay(boom)
static Handle sound_load(const char *path) {
    return handle_create(&sound_kind, loading_sound(path, false));
}

/// soundLoadData(data: string) -> clip: Sound
/// Loads a sound from a string that holds a whole sound file.
/// > local bytes = assert(io.open("sound/rock.wav", "rb")):read("*a")
/// > soundPlay(soundLoadData(bytes))
static Handle sound_load_data(Text data) {
    return handle_create(&sound_kind, loading_decode_sound(copy_bytes(data), false));
}

/// soundUnload(clip: Sound)
/// Frees the memory of a sound that you no longer need, and stops it wherever it is playing.
/// > soundUnload(boom)
static void sound_unload(Handle clip) {
    handle_release(clip);
}

/// soundPlay(clip: Sound, loops: integer = 0, volume: 0..63 = 63) -> channel: integer
/// Plays a sound, and repeats it `loops` more times, or for ever if that is -1. Gives the channel that it plays on, or
/// SOUND_ERROR_FULL if all 64 are busy.
/// > soundPlay(boom)         -- Once, at full volume.
/// > soundPlay(boom, 2, 20)  -- Three times, quietly.
static Outcome sound_play(Clip *clip, int loops, int volume, int *channel) {
    if (!check_loops(2, loops)) {
        return OUTCOME_FAILED;
    }
    *channel = channels_play(clip, loops, (double)volume / FULL_SOUND_VOLUME);
    return true;
}

/// soundPlayAt(clip: Sound, x, y, z, loops: integer = 0, volume: 0..63 = 63) -> channel: integer
/// Plays a sound from a place in the 3D scene: to the left or right of the camera, and fainter beyond ten metres.
/// > soundPlayAt(boom, 4, 0, -2)
static Outcome sound_play_at(Clip *clip, double x, double y, double z, int loops, int volume, int *channel) {
    if (!check_loops(5, loops)) {
        return OUTCOME_FAILED;
    }
    *channel = channels_play_at(clip, loops, (double)volume / FULL_SOUND_VOLUME, place_of(x, y, z));
    return true;
}

/// soundSetPosition(channel: integer, x, y, z) -> found: boolean
/// Moves a sound that soundPlayAt started, and gives whether it was still there to move.
/// > local channel = soundPlayAt(boom, 0, 0, 0)
/// > print(soundSetPosition(channel, 4, 0, -2)) --> true
static Outcome sound_set_position(int channel, double x, double y, double z, bool *found) {
    if (!check_channel(channel)) {
        return OUTCOME_FAILED;
    }
    *found = channel_set_place(channel, place_of(x, y, z));
    return true;
}

/// soundStop(channel: integer) -> stopped: boolean
/// Stops the sound on a channel, and gives whether there was one. onSoundCompleted is still called.
/// > local channel = soundPlay(boom, -1)
/// > print(soundStop(channel)) --> true
static Outcome sound_stop(int channel, bool *stopped) {
    *stopped = channel_stop(channel);
    return check_channel(channel);
}

/// soundPause(channel: integer) -> paused: boolean
/// Holds the sound on a channel where it is, and gives whether there was one.
/// > local channel = soundPlay(boom)
/// > soundPause(channel)
/// > print(soundIsPlaying(channel)) --> false
static Outcome sound_pause(int channel, bool *paused) {
    *paused = channel_set_paused(channel, true);
    return check_channel(channel);
}

/// soundResume(channel: integer) -> resumed: boolean
/// Lets a paused channel play on, and gives whether it had a sound.
/// > local channel = soundPlay(boom)
/// > soundPause(channel)
/// > soundResume(channel)
/// > print(soundIsPlaying(channel)) --> true
static Outcome sound_resume(int channel, bool *resumed) {
    *resumed = channel_set_paused(channel, false);
    return check_channel(channel);
}

/// soundIsPlaying(channel: integer) -> playing: boolean
/// Tells whether a channel has a sound that is not paused.
/// > local channel = soundPlay(boom)
/// > print(soundIsPlaying(channel)) --> true
static Outcome sound_is_playing(int channel, bool *playing) {
    *playing = channel_is_playing(channel);
    return check_channel(channel);
}

/// soundFullStop()
/// Stops every channel, but not the music.
/// > soundPlay(boom, -1)
/// > timerAfter(1000, soundFullStop)
static void sound_full_stop(void) {
    channels_stop_all();
}

/// soundGetVolume() -> volume: integer
/// Gives the volume of all sounds together, which starts at 64, the loudest.
/// > print(soundGetVolume()) --> 64
static int sound_get_volume(void) {
    return channels_volume();
}

/// soundSetVolume(volume: 0..64)
/// Sets the volume of all sounds together, those that are playing included.
/// > soundSetVolume(32)
static void sound_set_volume(int volume) {
    channels_set_volume(volume);
}

/// musicLoad(path: path) -> music: Music
/// Loads a piece of music: WAV, Ogg, MP3, FLAC or a tracker module. Unlike a sound, it is unpacked as it plays, so it
/// may be long.
/// > local tune = musicLoad("sound/music.ogg")
/// > musicPlay(tune)
static Handle music_load(const char *path) {
    return handle_create(&music_kind, loading_music(path));
}

/// musicUnload(music: Music)
/// Frees the memory of a piece of music, and stops it if it is playing.
/// > musicUnload(tune)
static void music_unload(Handle music) {
    handle_release(music);
}

/// musicPlay(music: Music, loops: integer = 0) -> status: integer
/// Plays a piece in place of any other, and repeats it `loops` more times, or for ever if that is -1. It always gives
/// 0.
/// > musicPlay(tune, -1)
static Outcome music_play(Decoder *music, int loops, int *status) {
    if (!check_loops(2, loops)) {
        return OUTCOME_FAILED;
    }
    jukebox_play(music, loops);
    *status = 0;
    return true;
}

/// musicStop()
/// Stops the music.
/// > musicPlay(tune)
/// > musicStop()
/// > print(musicIsPlaying()) --> false
static void music_stop(void) {
    jukebox_stop();
}

/// musicPause()
/// Holds the music where it is.
/// > musicPlay(tune)
/// > timerAfter(1000, musicPause)
static void music_pause(void) {
    jukebox_set_paused(true);
}

/// musicResume()
/// Lets paused music play on.
/// > musicPlay(tune)
/// > musicPause()
/// > musicResume()
/// > print(musicIsPlaying()) --> true
static void music_resume(void) {
    jukebox_set_paused(false);
}

/// musicIsPlaying() -> playing: boolean
/// Tells whether there is music that is not paused.
/// > musicPlay(tune)
/// > print(musicIsPlaying()) --> true
static bool music_is_playing(void) {
    return jukebox_is_playing();
}

/// musicGetVolume() -> volume: integer
/// Gives the music's volume, which starts at 64 out of 128.
/// > print(musicGetVolume()) --> 64
static int music_get_volume(void) {
    return jukebox_volume();
}

/// musicSetVolume(volume: 0..128)
/// Sets the music's volume.
/// > musicSetVolume(128)
static void music_set_volume(int volume) {
    jukebox_set_volume(volume);
}

#include "api/singe/sound_api.bindings.h"
