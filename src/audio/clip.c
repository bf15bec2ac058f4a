#include "audio/clip.h"

#include "audio/decoder.h"
#include "base/memory.h"

// Some encoders promise up to one block more than they deliver. The difference stays silent.
enum { FORGIVEN_FRAMES = 4096 };

static Clip *decode_all(Decoder *decoder) {
    SoundShape shape = decoder_shape(decoder);
    size_t size = shape.frames * shape.channels * sizeof(int16_t);
    if (size > (size_t)LARGEST_CLIP_MEGABYTES << 20) {
        fail("It would take %.0f MB once decoded, and the limit for one sound is %d MB. Play it as music instead.",
             ceil((double)size / (1 << 20)), LARGEST_CLIP_MEGABYTES);
        return NULL;
    }
    Clip *clip = allocate(sizeof(Clip) + size);
    clip->shape = shape;
    int read = decoder_read(decoder, clip->samples, (int)shape.frames);
    if (read == 0 || read < shape.frames - FORGIVEN_FRAMES) {
        fail("The file is damaged: only %.2f of its %.2f seconds can be decoded.", (double)read / shape.rate,
             (double)shape.frames / shape.rate);
        free(clip);
        return NULL;
    }
    return clip;
}

Clip *clip_decode(Bytes file) {
    Decoder *decoder = decoder_open(file);
    if (!decoder) {
        return NULL;
    }
    Clip *clip = decode_all(decoder);
    decoder_close(decoder);
    return clip;
}
