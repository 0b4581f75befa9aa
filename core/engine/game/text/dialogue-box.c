/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/text/dialogue-box.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"

/* The glyph for the right follows the one for the left. */
static BL_COLD void
draw_ends (BlTextCanvas *canvas, int right, int y, int glyph)
{
  canvas->draw_glyph (canvas, 0, y, glyph);
  canvas->draw_glyph (canvas, right, y, glyph + 1);
}

/* The corners come last, and cover the ends of the lines and of the sides. */
static void
draw_empty_box (BlTextCanvas *canvas, int right, int height)
{
  int last_y = height - BL_BOX_MARGIN - BL_GLYPH_SIZE;

  canvas->fill (canvas, 0, height, 0);
  canvas->fill (canvas, BL_BOX_MARGIN, BL_BOX_FRAME, BL_BOX_FRAME_INK);
  canvas->fill (canvas, height - BL_BOX_MARGIN - BL_BOX_FRAME, BL_BOX_FRAME, BL_BOX_FRAME_INK);
  for (int y = BL_BOX_MARGIN + BL_GLYPH_SIZE; y < last_y; y += BL_GLYPH_SIZE)
    draw_ends (canvas, right, y, BL_GLYPH_LEFT_SIDE);
  draw_ends (canvas, right, BL_BOX_MARGIN, BL_GLYPH_TOP_LEFT);
  draw_ends (canvas, right, last_y, BL_GLYPH_BOTTOM_LEFT);
}

BL_COLD bool
bl_box_draw (BlDrawnBox *drawn, const BlDialogue *dialogue, const BlPack *pack, BlTextCanvas *canvas)
{
  if (drawn->opening != dialogue->opening || drawn->page != dialogue->page)
    {
      *drawn = (BlDrawnBox){ dialogue->opening, dialogue->page, 0 };
      draw_empty_box (canvas, pack->header->screen_width - BL_GLYPH_SIZE, bl_box_height (dialogue->rows));
    }
  else if (drawn->shown == dialogue->shown)
    return false;
  for (const uint8_t *cell = dialogue->cells + drawn->shown, *end = dialogue->cells + dialogue->shown;
       cell != end; cell++)
    if (*cell != BL_GLYPH_BLANK)
      {
        uint32_t both = bl_divide_both (cell - dialogue->cells, BL_TEXT_COLUMNS);

        canvas->draw_glyph (canvas, bl_pack_text (pack)->box_left + (int) (both >> 16) * BL_GLYPH_SIZE,
                            BL_BOX_TEXT_Y + (int) bl_multiply (both, BL_BOX_ROW_HEIGHT), *cell);
      }
  BL_TALLY (TEXT_CELL, dialogue->shown - drawn->shown);
  drawn->shown = dialogue->shown;
  return true;
}
