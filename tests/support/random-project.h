/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes seeded projects and input. The art is noise, so that any misplaced pixel shows. */
#pragma once

#include "core/model/game/script.h"
#include "core/model/project/project.h"

typedef struct
{
  int width; /* in cells */
  int height;
  int colours;    /* the art has one fewer, to leave an entry for the backdrop */
  int cell_width; /* 0 for 16 */
  int cell_height;
  int tiles; /* 0 for 24 */
  /* These layers lie over the first, and have holes, flips, offsets and tiles larger than the grid. Without
   * any, every cell is an opaque tile, so that the level bakes to no more tiles than it has. */
  int scenery_layers;
} BlRandomProject;

BlProject *bl_random_project (guint32 seed, BlRandomProject shape);

/* Makes a level of 150×80 cells, in 32 colours and 24 tiles. Its second layer, "Rocks", has up to 1,200 of
 * them, each offset on both axes in a way of its own, and clear of the others. */
BlProject *bl_random_scatter (int count);

/* Returns a cell with any tile, flips, offset and flags. */
BlCell bl_random_cell (GRand *random, const BlProject *project);

/* The input has long runs, and bursts of reversals after a frame or two. */
BlScript *bl_random_script (guint32 seed, guint frames);

/* Goes right and down for half of the frames, and then back. Every few frames it turns round, or takes any
 * keys, for a moment. It gains about half a step a frame. */
BlScript *bl_random_sweep (guint32 seed, guint frames);

/* Gives 64 entries the form of Extra Half-Brite. Each half is `distance` entries after its colour: 1, or 32
 * as the chips have it. */
void bl_test_give_halves (BlPalette *palette, int distance);
