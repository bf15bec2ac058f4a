#include "api/singe/channels.h"

#include "api/singe/callbacks.h"
#include "audio/lock.h"
#include "audio/voice.h"

// The camera first stands about this far from the origin.
enum { FULL_VOLUME_METRES = 10 };

typedef struct {
    Voice voice;
    Voicing voicing;
    const Clip *clip; // As the game knows it.
    Clip *played;     // A reference, for the voice: to that clip, or to its mix in mono.
    double volume;
} Channel;

static struct {
    Channel each[CHANNEL_COUNT];
    uint64_t taken; // A bit for each.
    int next;
    int volume;
} channels;

_Static_assert(CHANNEL_COUNT <= 64, "Each channel needs a bit.");

static uint64_t bit_of(int number) {
    return UINT64_C(1) << number;
}

void channels_start(void) {
    channels = (__typeof__(channels)){.volume = FULL_EFFECTS_VOLUME};
}

void channels_deliver(lua_State *L) {
    // Listed first, so that a callback which starts and stops sounds cannot keep this going.
    int ended[CHANNEL_COUNT], count = 0;
    for (uint64_t left = channels.taken; left; left &= left - 1) {
        int number = __builtin_ctzll(left);
        if (channels.each[number].voice.state == VOICE_STOPPED) {
            ended[count++] = number;
        }
    }
    for (int i = 0; i < count; i++) {
        channels.taken &= ~bit_of(ended[i]);
        callback_run(L, ON_SOUND_COMPLETED, 1, (double[]){ended[i]});
    }
}

static double heard_volume(const Channel *channel) {
    return channel->volume * channels.volume / FULL_EFFECTS_VOLUME;
}

static int play(const Clip *clip, Track track, double volume, const RoomVector *place) {
    for (int tried = 0; tried < CHANNEL_COUNT; tried++) {
        int number = (channels.next + tried) % CHANNEL_COUNT;
        Channel *channel = &channels.each[number];
        if (!(channels.taken & bit_of(number))) {
            channels.taken |= bit_of(number);
            channels.next = (number + 1) % CHANNEL_COUNT;
            clip_release(channel->played);
            *channel =
                (Channel){.voicing = PLAIN_VOICING, .clip = clip, .played = clip_retain(track.clip), .volume = volume};
            if (place) {
                channel->voicing.position = *place;
                channel->voicing.reference_distance = FULL_VOLUME_METRES;
                track.voicing = &channel->voicing;
            }
            voice_play(&channel->voice, track, heard_volume(channel));
            return number;
        }
    }
    return SOUND_ERROR_FULL;
}

int channels_play(Clip *clip, int loops, double volume) {
    return play(clip, (Track){.clip = clip, .loops = loops}, volume, NULL);
}

int channels_play_at(Clip *clip, int loops, double volume, RoomVector place) {
    return play(clip, (Track){.clip = clip_in_mono(clip), .loops = loops}, volume, &place);
}

static void destroy_sound(void *clip) {
    for (int number = 0; number < CHANNEL_COUNT; number++) {
        if (channels.each[number].clip == clip) {
            channel_stop(number);
            clip_release(channels.each[number].played);
            channels.each[number].played = NULL;
        }
    }
    clip_release(clip);
}

const HandleKind sound_kind = {"sound", "soundLoad", .destroy = destroy_sound};

void channels_stop_all(void) {
    for (uint64_t left = channels.taken; left; left &= left - 1) {
        channel_stop(__builtin_ctzll(left));
    }
}

int channels_volume(void) {
    return channels.volume;
}

void channels_set_volume(int volume) {
    channels.volume = volume;
    for (uint64_t left = channels.taken; left; left &= left - 1) {
        Channel *channel = &channels.each[__builtin_ctzll(left)];
        voice_set_volume(&channel->voice, heard_volume(channel));
    }
}

static VoiceState state_of(int channel) {
    return channel >= 0 && channel < CHANNEL_COUNT ? channels.each[channel].voice.state : VOICE_STOPPED;
}

bool channel_is_playing(int channel) {
    return state_of(channel) == VOICE_PLAYING;
}

bool channel_set_paused(int channel, bool paused) {
    if (state_of(channel) == VOICE_STOPPED) {
        return false;
    }
    voice_set_paused(&channels.each[channel].voice, paused);
    return true;
}

bool channel_set_place(int channel, RoomVector place) {
    if (state_of(channel) == VOICE_STOPPED || !channels.each[channel].voice.track.voicing) {
        return false;
    }
    HOLD_AUDIO_LOCK;
    channels.each[channel].voicing.position = place;
    voice_revoice(&channels.each[channel].voice);
    return true;
}

bool channel_stop(int channel) {
    if (state_of(channel) == VOICE_STOPPED) {
        return false;
    }
    voice_stop(&channels.each[channel].voice);
    return true;
}
