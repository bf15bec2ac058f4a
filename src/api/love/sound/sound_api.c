// love.sound, and the methods of Decoder.
#include "api/love/binding.h"
#include "api/love/sound/sound_decoder.h"
#include "base/embed.h"

EMBED_LUA(sound_glue, "api/love/sound/sound.lua")

enum { USUAL_BUFFER_SIZE = 16384, USUAL_RATE = 44100 };

/// newDecoder(...)
static int new_decoder(lua_State *L) {
    int buffer_size = love_opt_integer(L, 2, USUAL_BUFFER_SIZE);
    luaL_argcheck(L, buffer_size > 0, 2, "the buffer size must be positive");
    return love_return_new(L, sound_decoder_create(sound_file_open(love_take_file_data(L, 1)), buffer_size));
}

/// newSoundData(...)
static int new_sound_data(lua_State *L) {
    if (lua_isnumber(L, 1)) {
        int rate = love_opt_integer(L, 2, USUAL_RATE), bits = love_opt_integer(L, 3, 16),
            channels = love_opt_integer(L, 4, STEREO);
        return love_return_new(L, sound_data_create(api_integer(lua_tonumber(L, 1)), rate, bits, channels));
    }
    if (love_is(L, 1, &decoder_type)) {
        return love_return_new(L, sound_decoder_decode(love_check(L, 1, &decoder_type), INT64_MAX));
    }
    luaL_optnumber(L, 2, 0);
    Decoder *decoder = sound_file_open(love_take_file_data(L, 1));
    SoundData *sound = decoder ? sound_data_decode(decoder, INT64_MAX) : NULL;
    decoder_close(decoder);
    return love_return_new(L, sound);
}

/// Decoder:clone() -> copy: Decoder
static SoundDecoder *clone_decoder(SoundDecoder *decoder) {
    return sound_decoder_create(decoder_copy(decoder->decoder), decoder->buffer_size);
}

/// Decoder:getChannelCount() -> channels: integer
/// Decoder:getChannels() -> channels: integer
static int get_channel_count(SoundDecoder *decoder) {
    return decoder_shape(decoder->decoder).channels;
}

/// Decoder:getBitDepth() -> bits: integer
static int get_bit_depth(SoundDecoder *decoder) {
    return decoder_bits(decoder->decoder);
}

/// Decoder:getSampleRate() -> rate: integer
static int get_sample_rate(SoundDecoder *decoder) {
    return decoder_shape(decoder->decoder).rate;
}

/// Decoder:getDuration() -> seconds
static double get_duration(SoundDecoder *decoder) {
    SoundShape shape = decoder_shape(decoder->decoder);
    return (double)shape.frames / shape.rate;
}

/// Decoder:decode(...)
static int decode(lua_State *L) {
    SoundDecoder *decoder = love_check(L, 1, &decoder_type);
    int frame_size = get_channel_count(decoder) * get_bit_depth(decoder) / 8;
    SoundData *sound = sound_decoder_decode(decoder, larger_int(decoder->buffer_size / frame_size, 1));
    if (sound && sound->frames == 0) {
        object_release(sound);
        lua_pushnil(L);
        return 1;
    }
    return love_return_new(L, sound);
}

/// Decoder:seek(seconds)
static Outcome seek(SoundDecoder *decoder, double seconds) {
    if (seconds < 0) {
        return fail("bad argument #1 to 'seek' (can't seek to a negative position)");
    }
    SoundShape shape = decoder_shape(decoder->decoder);
    monitor_enter(decoder->monitor);
    decoder_seek(decoder->decoder, (int64_t)clamp(seconds * shape.rate, 0, shape.frames));
    monitor_leave(decoder->monitor);
    return true;
}

LOVE_MODULE("sound", .glue = sound_glue)

#include "api/love/sound/sound_api.bindings.h"
