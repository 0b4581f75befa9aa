/* SPDX-License-Identifier: MIT-0 */
/* Where a dialogue's box lies, and what a display must draw to bring its picture of it up to date. The box is
 * a band across the whole screen, because that is what the Amiga's copper can give bitplanes of its own. */
#pragma once

#include "core/engine/game/text/dialogue.h"

#define BL_BOX_MARGIN 3 /* the lines of paper above and below the frame, which give the copper time */
#define BL_BOX_FRAME 2
#define BL_BOX_FRAME_INK 2
#define BL_BOX_TEXT_Y 9
#define BL_BOX_ROW_HEIGHT 10

/* What a buffer holds of a box. */
typedef struct
{
  uint16_t opening; /* or 0 for none */
  uint16_t page;
  uint16_t shown;
} BlDrawnBox;

/* A display's way to draw text. Lines count from the top of the box. */
typedef struct BlTextCanvas BlTextCanvas;

struct BlTextCanvas
{
  void (*fill) (BlTextCanvas *canvas, int y, int lines, int ink);
  void (*draw_glyph) (BlTextCanvas *canvas, int x, int y, int glyph);
};

static inline int16_t
bl_box_height (int16_t rows)
{
  return 2 * BL_GLYPH_SIZE + rows * BL_BOX_ROW_HEIGHT;
}

/* Returns the box's first line in the view. */
static inline int16_t
bl_box_top (const BlDialogue *dialogue, const BlPackHeader *header)
{
  return dialogue->is_at_top ? 0 : header->view_height - bl_box_height (dialogue->rows);
}

/* Returns whether the buffer has the box that is shown. If so, all else in it is up to date too, since the
 * game has stood still. */
static inline bool
bl_box_is_drawn (const BlDrawnBox *drawn, const BlDialogue *dialogue)
{
  return bl_dialogue_is_shown (dialogue) && drawn->opening == dialogue->opening;
}

/* Draws what the buffer lacks of the box that is shown. Returns false if that was nothing. */
bool bl_box_draw (BlDrawnBox *drawn, const BlDialogue *dialogue, const BlPack *pack, BlTextCanvas *canvas);
