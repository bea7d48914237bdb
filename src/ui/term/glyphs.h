/* Screens are written once, in Unicode. Where a terminal lacks a character, it gets a plainer. */
#ifndef TR_UI_TERM_GLYPHS_H
#define TR_UI_TERM_GLYPHS_H

#include <stdint.h>

typedef enum {
    GLYPHS_ASCII,
    GLYPHS_CONSOLE, /* the Linux console's: lines and whole blocks, but no half blocks or braille */
    GLYPHS_ALL,
} glyph_set;

/* What a terminal can show. */
typedef struct {
    glyph_set glyphs;
    int colours; /* 0, 8, 256, or more if a colour's number is its red, green and blue */
} abilities;

/* 0 if the character is best left out, as a degree sign is in ASCII. */
uint32_t available_glyph(uint32_t glyph, glyph_set set);

#endif
