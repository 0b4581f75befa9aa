/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The plain full redraw that every faster way of drawing must equal. It shares no drawing code with them. */
#pragma once

#include "core/engine/game/world.h"
#include "core/model/project/project.h"
#include "tests/support/picture.h"

/* Draws the whole level's tile layers but for its markers, transparent where nothing is painted. */
BlTestPicture *bl_reference_level (const BlProject *project, guint level_index);

/* Draws the visible layers instead, markers or not. */
BlTestPicture *bl_reference_canvas (const BlProject *project, guint level_index);

/* Draws the level as a machine has it: without the layers left out of it, over the backdrop, in rounded
 * colours, and grown to cover a screen. The screen at a camera position is a bl_test_picture_cut() of it. */
BlTestPicture *bl_reference_machine (const BlProject *project, guint level_index, BlMachine machine,
                                     int screen_width, int screen_height);

/* Draws the screen of a level in play, with its parallax, animations, actors, gradients, cycles and text.
 * From the world it takes only the step's number, the camera, the lag, the hero's pose and what has been
 * taken.
 *
 * It holds for a level whose palette indices the bake keeps, that leaves entry 0 to the backdrop, and in
 * which each playfield is painted and scrolls differently. */
BlTestPicture *bl_reference_screen (const BlProject *project, guint level_index, BlMachine machine,
                                    const BlWorld *world);

/* Draws the status bar below the view, and any dialogue box. It takes the cells from the world and their
 * glyphs from the pack, and core-bake-text checks those. */
void bl_reference_draw_text (BlTestPicture *picture, int view_height, const BlProject *project,
                             BlMachine machine, const BlWorld *world);

/* Returns the ink of a pixel of one of the pack's glyphs. */
int bl_reference_glyph_ink (const BlPack *pack, BlMachine machine, int glyph, int x, int y);

/* A cell as a repeating playfield has it in one copy of its period. */
typedef struct
{
  BlPoint cell;
  BlPoint shift; /* of that copy */
  BlPoint cut;   /* how much of the cell lies beyond the period, to the right and below */
} BlReferenceCell;

/* Returns BlReferenceCell in drawing order. For a playfield that repeats, they are the cells of one period
 * and of the copies around it. For any other, they are all cells. */
GArray *bl_reference_list_cells (const BlLevel *level, const BlLayer *layer);
