/* SPDX-License-Identifier: MIT-0 */
/* A pack's text: its glyphs, its status bar and its messages. The bake has wrapped and placed all of it, so
 * the engine only fills in the counters.
 *
 * Text is a grid of cells, each of which holds a glyph's number. */
#pragma once

#include "core/engine/base/glyph.h"
#include "core/engine/pack/pack.h"

#define BL_MAX_GLYPHS 256
#define BL_TEXT_COLUMNS 40 /* from one row of cells to the next */

#define BL_MAX_BOX_ROWS 4
#define BL_MAX_STATUS_FIELDS 16

#define BL_PAUSE_MESSAGE 0

/* Every pack's glyphs start with these. */
enum
{
  BL_GLYPH_BLANK,
  BL_GLYPH_TOP_LEFT,
  BL_GLYPH_TOP_RIGHT,
  BL_GLYPH_BOTTOM_LEFT,
  BL_GLYPH_BOTTOM_RIGHT,
  BL_GLYPH_LEFT_SIDE,
  BL_GLYPH_RIGHT_SIDE,
  BL_FIRST_OWN_GLYPH,
};

typedef struct
{
  /* Amiga: in grids, a word for each line of each glyph, with the first bitplane in its high byte. VGA: in
   * graphics, a BlVgaBlock for each glyph. */
  uint32_t glyphs;
  uint32_t messages;      /* in grids: a pair for each, with its offset. It is its rows, and then its pages */
  uint32_t status_page;   /* in grids: what never changes in the status bar */
  uint32_t status_fields; /* in grids: for each, a word with its column and then a BlPackField */

  uint16_t inks[2 * BL_TEXT_INKS]; /* Amiga: as in the pack's palette. VGA: registers */
  uint16_t status_field_count;
  uint16_t status_columns; /* up to the last that is used */
  uint16_t box_left;       /* the pixel at which a message's first column starts */
  uint16_t box_rows;       /* of the tallest message */
} BlPackText;

/* A page is a list of words. One below BL_MAX_GLYPHS is the glyph for the next cell. */
enum
{
  BL_TEXT_FIELD = BL_MAX_GLYPHS, /* a BlPackField follows */
  BL_TEXT_NEXT_PAGE,
  BL_TEXT_END,
  BL_TEXT_MOVE, /* plus the number of the cell that comes next */
};

typedef enum
{
  BL_FIELD_NUMBER,
  BL_FIELD_PADDED_NUMBER, /* with zeros before it */
  BL_FIELD_ICONS,         /* one glyph, as many times as the counter says */
} BlFieldKind;

/* A number's glyphs are its ten digits and then this one. */
#define BL_MINUS_GLYPH 10

/* Cells that show a counter. */
typedef struct
{
  uint16_t counter;
  uint16_t kind; /* BlFieldKind */
  uint16_t width;
  uint16_t glyph; /* the icon, or the digit 0 */
} BlPackField;

/* The pack must have text. */
static inline const BlPackText *
bl_pack_text (const BlPack *pack)
{
  return bl_pack_table (pack, pack->header->text);
}
