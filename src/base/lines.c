#include "base/lines.h"

#include <errno.h>
#include <iconv.h>

#include "base/memory.h"

static char *decode_utf16(Bytes file) {
    size_t room = file.size * 3 / 2;
    char *text = allocate(room + 1), *end = text, *next = (char *)file.data;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    // Half a character at the end does no harm.
    bool is_text = iconv(converter, &next, &file.size, &end, &room) != SIZE_MAX || errno == EINVAL;
    iconv_close(converter);
    if (!is_text) {
        free(text);
        return NULL;
    }
    return text;
}

char *lines_decode(Bytes file) {
    if (file.size >= 2 && (memcmp(file.data, "\xFF\xFE", 2) == 0 || memcmp(file.data, "\xFE\xFF", 2) == 0)) {
        return decode_utf16(file);
    }
    return memchr(file.data, 0, file.size) ? NULL : copy_text(text_of_file(file).chars);
}

char *lines_take(char **rest) {
    char *line = *rest + strspn(*rest, LINES_BLANKS), *end = line + strcspn(line, "\r\n");
    *rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    while (end > line && strchr(LINES_BLANKS, end[-1])) {
        end--;
    }
    *end = '\0';
    return line;
}
