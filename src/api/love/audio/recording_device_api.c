// RecordingDevice. The audio lock guards them all.
#include "api/love/audio/recording_device.h"
#include "api/love/binding.h"
#include "api/love/sound/sound_data.h"
#include "audio/lock.h"
#include "audio/microphone.h"
#include "base/memory.h"

enum { MOST_DEVICES = 64, MOST_FRAMES = 1 << 26 };

typedef struct {
    int frames, rate, bits, channels;
} Format;

typedef struct {
    Object object;
    char *name;
    Format format;
    Microphone *microphone; // while it records
} RecordingDevice;

typedef struct {
    RecordingDevice *each[MOST_DEVICES];
    int count;
} Devices;

static Devices known, found;

static void stop_recording(void *object) {
    RecordingDevice *device = object;
    if (device->microphone) {
        microphone_close(device->microphone);
    }
    device->microphone = NULL;
}

static void finish_device(void *device) {
    stop_recording(device);
    free(((RecordingDevice *)device)->name);
}

static const ObjectType recording_device_type = {
    .name = "RecordingDevice", .parent = &object_type, .finish = finish_device};

void recording_devices_forget(void) {
    while (known.count > 0) {
        object_release(known.each[--known.count]);
    }
}

static RecordingDevice *device_named(const char *name) {
    for (int i = 0; i < known.count; i++) {
        if (strcmp(known.each[i]->name, name) == 0) {
            return object_retain(known.each[i]);
        }
    }
    RecordingDevice *device = NEW_OBJECT(RecordingDevice, &recording_device_type);
    device->name = copy_text(name);
    device->format = (Format){8192, 8000, 16, MONO};
    return device;
}

static void note_found(const char *name) {
    if (found.count < MOST_DEVICES) {
        found.each[found.count++] = device_named(name);
    }
}

// Gives a reference to each, and returns how many.
static int find_devices(RecordingDevice **devices) {
    HOLD_AUDIO_LOCK;
    found.count = 0;
    microphones_list(note_found);
    recording_devices_forget();
    for (; known.count < found.count; known.count++) {
        devices[known.count] = known.each[known.count] = object_retain(found.each[known.count]);
    }
    return found.count;
}

/// getRecordingDevices(...)
static int get_recording_devices(lua_State *L) {
    RecordingDevice *devices[MOST_DEVICES] = {0};
    int count = find_devices(devices);
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        love_push_new(L, devices[i]);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static bool check_format(Format format) {
    if ((format.bits != 8 && format.bits != 16) || (format.channels != MONO && format.channels != STEREO)) {
        return fail("Recording %d channels with %d bits per sample is not supported.", format.channels, format.bits);
    }
    return ((format.frames > 0 && format.frames <= MOST_FRAMES) || fail("Invalid number of samples.")) &&
           ((format.rate > 0 && format.rate <= HIGHEST_RATE) || fail("Invalid sample rate."));
}

/// RecordingDevice:start(frames = nil, rate: integer = 8000, bits: integer = 16,
///     channels: integer = 1) -> started: boolean
static Outcome start(RecordingDevice *device, double frames, int rate, int bits, int channels, bool *started) {
    HOLD_AUDIO_LOCK;
    Format format = frames == LEFT_OUT ? device->format : (Format){api_integer(frames), rate, bits, channels};
    if (!check_format(format)) {
        return OUTCOME_FAILED;
    }
    stop_recording(device);
    device->microphone = microphone_open(device->name, format.frames, format.rate, format.bits, format.channels);
    *started = device->microphone != NULL;
    if (*started) {
        device->format = format;
    }
    return true;
}

/// RecordingDevice:getSampleCount() -> count: integer
static int get_sample_count(RecordingDevice *device) {
    HOLD_AUDIO_LOCK;
    return device->microphone ? microphone_waiting(device->microphone) : 0;
}

static SoundData *take_sound(RecordingDevice *device, bool then_stop) {
    HOLD_AUDIO_LOCK;
    Format format = device->format;
    int frames = get_sample_count(device);
    SoundData *sound = frames > 0 ? sound_data_create(frames, format.rate, format.bits, format.channels) : NULL;
    if (sound) {
        microphone_take(device->microphone, sound->data.bytes, frames);
    }
    if (then_stop) {
        stop_recording(device);
    }
    return sound;
}

/// RecordingDevice:getData(...)
static int get_data(lua_State *L) {
    love_push_new(L, take_sound(love_check(L, 1, &recording_device_type), false));
    return 1;
}

/// RecordingDevice:stop(...)
static int stop(lua_State *L) {
    love_push_new(L, take_sound(love_check(L, 1, &recording_device_type), true));
    return 1;
}

/// RecordingDevice:isRecording() -> recording: boolean
static bool is_recording(RecordingDevice *device) {
    return device->microphone != NULL;
}

/// RecordingDevice:getName() -> name: string
static const char *get_name(RecordingDevice *device) {
    return device->name;
}

/// RecordingDevice:getSampleRate() -> rate: integer
static int get_sample_rate(RecordingDevice *device) {
    return device->format.rate;
}

/// RecordingDevice:getBitDepth() -> bits: integer
static int get_bit_depth(RecordingDevice *device) {
    return device->format.bits;
}

/// RecordingDevice:getChannelCount() -> channels: integer
static int get_channel_count(RecordingDevice *device) {
    return device->format.channels;
}

#include "api/love/audio/recording_device_api.bindings.h"
