#include "runtime/score_panel.h"

#include "base/memory.h"
#include "gfx/shapes.h"
#include "gfx/text.h"

// In the panel's own units.
enum { WIDTH = 100, HEIGHT = 128, MARGIN = 8, ROW_HEIGHT = 46, LETTER_SIZE = 8, DIGIT_PITCH = 14 };

static const Color PLATE = COLOR(18, 20, 30, 255), RIM = COLOR(150, 120, 50, 255), LETTERS = COLOR(240, 205, 110, 255);
static const Color LIT = COLOR(255, 48, 32, 255), UNLIT = COLOR(44, 20, 24, 255);

// From the top, clockwise, and then the middle.
static const Region SEGMENTS[] = {
    {2, 0, 7, 2}, {9, 2, 2, 6}, {9, 10, 2, 6}, {2, 16, 7, 2}, {0, 10, 2, 6}, {0, 2, 2, 6}, {2, 8, 7, 2},
};
static const uint8_t SEGMENTS_OF_DIGIT[10] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};

struct ScorePanel score_panel;

static struct {
    double x, y, unit; // In pixels.
    FittedFont letters;
} panel;

void score_panel_clear(void) {
    for (int player = 0; player < SCORE_PANEL_PLAYERS; player++) {
        score_panel.scores[player] = score_panel.lives[player] = SCORE_PANEL_BLANK;
    }
    score_panel.credits = SCORE_PANEL_BLANK;
}

static int pixels(int units) {
    return (int)lround(units * panel.unit);
}

static void fill(int x, int y, int width, int height, Color color) {
    shape_fill((Region){(int)panel.x + pixels(x), (int)panel.y + pixels(y), pixels(width), pixels(height)}, color);
}

static void write_label(int x, int y, const char *label) {
    text_draw((Pen){panel.letters.font, GLYPHS_SMOOTH, LETTERS}, text_of(label), (int)panel.x + pixels(x),
              (int)panel.y + pixels(y));
}

// Against the right margin, without leading zeros.
static void write_number(int y, int digits, int number) {
    int rest = smaller_int(number, (int)pow(10, digits) - 1);
    for (int place = 0; place < digits; place++, rest /= 10) {
        int lit = number >= 0 && (rest > 0 || place == 0) ? SEGMENTS_OF_DIGIT[rest % 10] : 0;
        int x = WIDTH - MARGIN + 2 - (place + 1) * DIGIT_PITCH;
        for (size_t i = 0; i < COUNT_OF(SEGMENTS); i++) {
            Region bar = SEGMENTS[i];
            fill(x + bar.x, y + bar.y, bar.width, bar.height, lit >> i & 1 ? LIT : UNLIT);
        }
    }
}

static void write_player(int player) {
    int top = MARGIN - 2 + player * ROW_HEIGHT;
    bool plays = player == 0 || score_panel.has_second_player;
    write_label(MARGIN, top, player == 0 ? "PLAYER 1" : "PLAYER 2");
    write_label(MARGIN + 40, top + 9, "LIVES");
    write_number(top, 1, plays ? score_panel.lives[player] : SCORE_PANEL_BLANK);
    write_number(top + 22, 6, plays ? score_panel.scores[player] : SCORE_PANEL_BLANK);
}

void score_panel_paint(const TrimOptions *options, int frame_width) {
    if (!score_panel.is_on) {
        return;
    }
    panel.x = options->panel_x;
    panel.y = options->panel_y;
    panel.unit = frame_width / (9 - options->panel_scale / 5) / WIDTH; // The widths that Hypseus gives its own.
    font_fit(&panel.letters, pixels(LETTER_SIZE));
    if (options->panel_clearness == 0) {
        fill(0, 0, WIDTH, HEIGHT, RIM);
        fill(2, 2, WIDTH - 4, HEIGHT - 4, PLATE);
    } else if (options->panel_clearness < 2) {
        fill(0, 0, WIDTH, HEIGHT, color_with_alpha(PLATE, 128));
    }
    for (int player = 0; player < SCORE_PANEL_PLAYERS; player++) {
        write_player(player);
    }
    write_label(MARGIN, HEIGHT - MARGIN - 14, "CREDITS");
    write_number(HEIGHT - MARGIN - 18, 2, score_panel.credits);
}

void score_panel_release(void) {
    font_release(panel.letters.font);
    panel.letters.font = NULL;
}
