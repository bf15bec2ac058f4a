// A laserdisc cabinet's scoreboard, in seven-segment digits.
#pragma once

#include "runtime/cabinet_options.h"

enum { SCORE_PANEL_PLAYERS = 2, SCORE_PANEL_BLANK = -1 };

// A number too long for its digits shows as all nines.
extern struct ScorePanel {
    bool is_on, has_second_player;
    int scores[SCORE_PANEL_PLAYERS], lives[SCORE_PANEL_PLAYERS], credits;
} score_panel;

// Puts out all the digits.
void score_panel_clear(void);
// If it is on. Its size goes by the width of the picture's frame.
void score_panel_paint(const TrimOptions *options, int frame_width);
void score_panel_release(void);
