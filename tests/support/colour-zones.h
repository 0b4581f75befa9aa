/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes levels with more colours than registers, but not on the same lines. */
#pragma once

#include "tests/support/random-scene.h"

/* Takes two colours from each playfield of a random scene, and gives every third row of its first layer two
 * new ones instead. A sprite backdrop stays as it is. */
void bl_scene_add_colour_zones (BlProject *project, BlRandomScene shape, GRand *random);

/* A level of one or two playfields. Each has zones of noise, one below the other, in colours of their own. */
typedef struct
{
  int width; /* in cells */
  int height;
  int playfields;
  int zone_rows;
  int colours;    /* of each zone */
  int free_lines; /* at the top of each zone, which have only one of its colours */
  int gradients; /* which take a step on each line: the backdrop's, and one of an entry that all zones have */
  double back_parallax_y;
} BlZonedLevel;

BlProject *bl_zoned_project (guint32 seed, BlZonedLevel shape);

/* Makes the back playfield suit a sprite backdrop: it repeats after so many pixels, and has three colours. */
void bl_zoned_project_repeat_back (BlProject *project, int period);
