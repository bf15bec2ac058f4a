// The words of a line in an input file. Each take_ function takes from the front of `*line`, which it cuts up.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

const char *skip_space(const char *line);
// Whether nothing is left but a comment.
bool is_at_end(const char *line);
bool starts_with_digit(const char *line);

// At the end it gives "".
char *take_word(char **line);
// Takes the next word only if it is that one, in any letter case.
bool take_keyword(char **line, const char *keyword);

// These fail, saying what was expected.
bool take_integer(char **line, const char *what, int64_t low, int64_t high, int64_t *number);
bool take_number(char **line, double low, double high, double *number);
// Some of the choices may be NULL.
bool take_choice(char **line, const char *const *choices, size_t count, int *chosen);
// Text in double quotes, in which \" and \\ and \n mean what they do in Lua, and \x1F is any other byte but zero.
bool take_quoted(char **line, const char **text);

// Reads whole numbers from the front of any text, and gives what follows; NULL if there are too few.
const char *read_integers(const char *text, int *const *numbers, size_t count);

// These write a space, and then what the functions above read back exactly.
void print_number(FILE *file, double number);
void print_quoted(FILE *file, const char *text);
