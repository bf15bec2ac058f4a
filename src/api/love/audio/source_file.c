#include "api/love/audio/source_file.h"

#include "api/love/sound/sound_decoder.h"
#include "audio/lock.h"

// A short sound takes no more bytes than this, as a file and decoded.
enum { REMEMBERED_SOUNDS = 64, SHORT_SOUND_SIZE = 1 << 20 };

typedef struct {
    Decoder *decoder; // never read: it keeps the file
    Clip *clip;
} ShortSound;

static struct {
    ShortSound sounds[REMEMBERED_SOUNDS]; // a ring
    int next;
} memory;

static Source *recall(Bytes file, SourceKind kind) {
    HOLD_AUDIO_LOCK;
    for (const ShortSound *sound = memory.sounds; sound < memory.sounds + REMEMBERED_SOUNDS && sound->clip; sound++) {
        if (decoder_has_file(sound->decoder, file)) {
            return source_of_clip(kind, clip_retain(sound->clip), decoder_bits(sound->decoder));
        }
    }
    return NULL;
}

static void replace_oldest(ShortSound sound) {
    HOLD_AUDIO_LOCK;
    ShortSound *oldest = &memory.sounds[memory.next];
    decoder_close(oldest->decoder);
    clip_release(oldest->clip);
    *oldest = sound;
    memory.next = (memory.next + 1) % REMEMBERED_SOUNDS;
}

void source_files_forget(void) {
    HOLD_AUDIO_LOCK;
    for (int i = 0; i < REMEMBERED_SOUNDS; i++) {
        replace_oldest((ShortSound){0});
    }
    memory.next = 0;
}

// A copy of a decoder holds none of its library's tables, which can be far larger than a short sound.
static Clip *defer_copy(const Decoder *decoder) {
    Decoder *copy = decoder_copy(decoder);
    Clip *clip = clip_defer(copy);
    decoder_close(copy);
    return clip;
}

Source *source_of_file(FileData *file, SourceKind kind) {
    size_t file_size = file->data.size;
    Source *source = recall((Bytes){file->data.bytes, file_size}, kind);
    if (source) {
        object_release(file);
        return source;
    }
    Decoder *decoder = sound_file_open(file);
    if (!decoder) {
        return NULL;
    }
    bool is_short = file_size <= SHORT_SOUND_SIZE && samples_size(decoder_shape(decoder)) <= SHORT_SOUND_SIZE;
    Clip *clip = is_short || kind == SOURCE_STATIC ? defer_copy(decoder) : NULL;
    if (!clip) { // One that is too long to keep decoded streams, whatever it is called.
        source = source_of_stream(decoder);
        source->kind = kind;
        return source;
    }
    if (is_short) {
        replace_oldest((ShortSound){decoder_copy(decoder), clip_retain(clip)});
    }
    source = source_of_clip(kind, clip, decoder_bits(decoder));
    decoder_close(decoder);
    return source;
}
