/* SPDX-License-Identifier: MIT-0 */
/* What a level's pack holds for the text that a kit's game makes as it plays. */
#pragma once

#include <stdint.h>

#define BL_KIT_LATIN_LETTERS 256
#define BL_KIT_MESSAGE_WORDS 768

typedef struct
{
  /* In grids: the glyph of each character of Latin-1, and then BlPackKitLetter records for the others. */
  uint32_t letters;
  uint32_t
      pages; /* in grids: BL_KIT_MESSAGE_WORDS that the game fills, or 0 if the level has no box for it */

  uint16_t other_count;
  uint16_t message; /* the number by which a dialogue finds the pages */
  uint16_t box_columns;
  uint16_t box_rows;
  uint16_t more_glyph;
  uint16_t unused;
} BlPackKitText;

typedef struct
{
  uint16_t character[2];
  uint16_t glyph;
} BlPackKitLetter;
