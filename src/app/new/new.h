// `scorch new`: a starter game, or the book's workshop.
#pragma once

// The workshop's folder of the lessons' games.
#define NEW_FINISHED_GAMES "finished"

int new_run(int count, char **words);
