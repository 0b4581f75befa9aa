/* SPDX-License-Identifier: MIT-0 */
/* The strip below the view that shows lives and pickups: black, with a row of 8×8 glyphs in three more
 * colours. Its first lines are empty, which gives the Amiga's copper time to change the display. */
#pragma once

#include <stdint.h>

#define BL_STATUS_HEIGHT 16
#define BL_STATUS_GLYPHS 10
#define BL_STATUS_GLYPH_SIZE 8
#define BL_STATUS_GLYPH_X 8 /* of the first glyph; the others follow it without gaps */
#define BL_STATUS_GLYPH_Y 4
#define BL_STATUS_MAX_LIVES 99
#define BL_STATUS_MAX_PICKUPS 999

/* The colours are black, white, gold and red, as $0RGB. */
#define BL_STATUS_PALETTE                                                                                    \
  {                                                                                                          \
    0x000, 0xfff, 0xfb2, 0xe34                                                                               \
  }

/* Two bitplanes of a byte a row, with the leftmost pixel in the top bit. */
typedef struct
{
  uint8_t planes[2][BL_STATUS_GLYPH_SIZE];
} BlGlyph;

/* These glyphs are all that a status bar can show. */
#define BL_GLYPH_COUNT 13
extern const BlGlyph bl_glyphs[BL_GLYPH_COUNT];

typedef struct
{
  const BlGlyph *glyphs[BL_STATUS_GLYPHS];
  uint16_t version; /* changes whenever the glyphs do */
} BlStatusBar;

void bl_status_bar_set (BlStatusBar *bar, uint16_t lives, uint16_t pickups);
