/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the hero's jump goes, found by playing it with the engine. Only cells stop it, and no actors. */
#pragma once

#include "core/model/project/project.h"

typedef struct
{
  GArray *feet; /* a BlPoint for the start and for each step */
  BlRect start; /* the hero's box at the start, at the highest point, and at the end */
  BlRect apex;
  BlRect end;
  gboolean lands; /* otherwise the arc ends in the air, a screen below its start or below the level */
} BlJumpArc;

/* Plays a running jump to the right for a `direction` of 1, or to the left for -1, with the key held or only
 * tapped. It starts on ground within a cell of `foot`, or else in the air there. Returns NULL if the level
 * has no hero that jumps, or there is no room for it. Its time does not grow with the level's cells. */
BlJumpArc *bl_jump_arc_new (const BlProject *project, const BlLevel *level, BlMachine machine, BlPoint foot,
                            int direction, gboolean is_held);
void bl_jump_arc_free (BlJumpArc *arc);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlJumpArc, bl_jump_arc_free)
