// An entry is named after the video's path, so a changed video replaces its own. It is a Header and then the Survey, as
// they lie in this machine's memory.
#include "video/survey_cache.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <zlib.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/path.h"
#include "platform/disk.h"

// Goes up whenever a survey of the same file would come out differently.
enum { EDITION = 2 };
enum { SAMPLES = 4, SAMPLE_SIZE = 4096 };

typedef struct {
    uint64_t words[2];
} Digest;

// What tells this video from another that takes its place.
typedef struct {
    int64_t size, modified;
    Digest samples;
} Identity;

typedef struct {
    uint32_t edition, demuxer_version;
    Identity video;
    uint64_t survey; // A checksum, which must be quick: it is taken at each change of video.
} Header;

static Digest digest_of(const void *data, size_t size) {
    Digest digest;
    ffmpeg.av_md5_sum((uint8_t *)digest.words, data, size);
    return digest;
}

static Identity identity_of(const Demuxer *demuxer) {
    uint8_t samples[SAMPLES][SAMPLE_SIZE] = {0};
    int64_t resume = ftello(demuxer->file), last = larger(0, demuxer->size - SAMPLE_SIZE);
    for (int i = 0; i < SAMPLES && fseeko(demuxer->file, last * i / (SAMPLES - 1), SEEK_SET) == 0; i++) {
        (void)!fread(samples[i], 1, SAMPLE_SIZE, demuxer->file);
    }
    fseeko(demuxer->file, resume, SEEK_SET);
    return (Identity){demuxer->size, disk_modified(demuxer->path), digest_of(samples, sizeof samples)};
}

static Header header_for(Identity video, const Survey *survey) {
    return (Header){EDITION, LIBAVFORMAT_VERSION_INT, video,
                    crc32_z(0, (const Bytef *)survey, survey_size(survey->count))};
}

static char *entry_for(const char *video_path) {
    char *absolute = disk_absolute(video_path), *folder = disk_cache_folder("scorch/video");
    Text key = text_of(absolute ? absolute : video_path);
    char *entry = format_text("%s/%016" PRIx64 ".index", folder, digest_of(key.chars, key.length).words[0]);
    free(folder);
    free(absolute);
    return entry;
}

static bool entry_holds(Bytes entry, Identity video) {
    if (entry.size < sizeof(Header) + sizeof(Survey)) {
        return false;
    }
    const Survey *survey = (const Survey *)(entry.data + sizeof(Header));
    if ((uint64_t)survey->count > MOST_PICTURES || entry.size != sizeof(Header) + survey_size(survey->count)) {
        return false;
    }
    Header expected = header_for(video, survey);
    return memcmp(entry.data, &expected, sizeof expected) == 0 && survey_is_valid(survey);
}

static Survey *load(const char *path, Identity video) {
    Bytes entry = {0};
    if (disk_kind(path) != PATH_FILE || !disk_read(path, &entry) || !entry_holds(entry, video)) {
        free(entry.data);
        return NULL;
    }
    return memmove(entry.data, entry.data + sizeof(Header), entry.size - sizeof(Header));
}

static void store(const char *path, Header header, const Survey *survey) {
    static atomic_bool warned;
    size_t size = survey_size(survey->count);
    uint8_t *entry = allocate(sizeof header + size);
    memcpy(entry, &header, sizeof header);
    memcpy(entry + sizeof header, survey, size);
    char *folder = path_folder(path);
    bool stored = disk_make_folder(folder) && disk_write_atomically(path, entry, sizeof header + size);
    if (!stored && !atomic_exchange(&warned, true)) {
        warn("%s Videos will be indexed each time that they are opened.", failure());
    }
    free(folder);
    free(entry);
}

Survey *survey_cache_get(Demuxer *demuxer, const char *name, Progress progress) {
    // A file from an archive is in memory, where a survey is quick.
    if (!demuxer->path) {
        return survey_make(demuxer, name, progress);
    }
    Identity video = identity_of(demuxer);
    char *path = entry_for(demuxer->path);
    Survey *survey = load(path, video);
    if (!survey) {
        survey = survey_make(demuxer, name, progress);
        if (survey) {
            store(path, header_for(video, survey), survey);
        }
    }
    free(path);
    return survey;
}
