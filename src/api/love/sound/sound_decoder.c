#include "api/love/sound/sound_decoder.h"

#include "base/failure.h"
#include "base/memory.h"

// LÖVE plays tracker modules about 5 dB more quietly than libopenmpt does, and games are balanced for that.
static const float MODULE_GAIN = 0.58F;

static void finish_decoder(void *object) {
    SoundDecoder *decoder = object;
    decoder_close(decoder->decoder);
    monitor_destroy(decoder->monitor);
}

const ObjectType decoder_type = {.name = "Decoder", .parent = &object_type, .finish = finish_decoder};

SoundDecoder *sound_decoder_create(Decoder *decoder, int buffer_size) {
    if (!decoder) {
        return NULL;
    }
    SoundDecoder *created = NEW_OBJECT(SoundDecoder, &decoder_type);
    created->monitor = monitor_create();
    created->decoder = decoder;
    created->buffer_size = buffer_size;
    return created;
}

SoundData *sound_decoder_decode(SoundDecoder *decoder, int64_t most_frames) {
    monitor_enter(decoder->monitor);
    SoundData *sound = sound_data_decode(decoder->decoder, most_frames);
    monitor_leave(decoder->monitor);
    return sound;
}

Decoder *sound_decoder_fork(SoundDecoder *decoder, int64_t *frame) {
    monitor_enter(decoder->monitor);
    *frame = decoder_tell(decoder->decoder);
    monitor_leave(decoder->monitor);
    return decoder_copy(decoder->decoder);
}

Decoder *sound_file_open(FileData *file) {
    Decoder *decoder = decoder_open_leniently(data_take_bytes(&file->data), MODULE_GAIN);
    if (!decoder) {
        fail("Could not decode '%s'. %s", file->name, failure());
    }
    object_release(file);
    return decoder;
}
