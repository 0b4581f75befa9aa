/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The longest frame of a level's play, and a script that ends on it. */
#pragma once

#include "core/bake/bake.h"
#include "core/base/rect.h"
#include "core/base/task.h"
#include "core/model/game/script.h"
#include "exporters/budget/frame-time.h"

typedef struct
{
  const BlComputer *computer; /* the one that it was sought on */
  BlFrameTime frame;
  BlRect view; /* what the screen then shows of the level, in pixels */
  guint actors;
  BlScript *script; /* from the level's start. It counts pictures, so that a slow player skips none */

  /* The longest frame of that script on each computer that has the same hardware. */
  double times[BL_MAX_COMPUTERS];

  /* A clearly longer frame, for which the hero was put where the search did not get. Its time is 0 if there
   * is none. */
  BlFrameTime unreached;
  BlRect unreached_view;
  gboolean may_reach_more; /* the search gave up, or the level has puzzles that it may not have solved */
} BlWorstFrame;

/* Searches the level or, given a `script`, plays only that, until it leaves the level. The pack is written
 * to, as in any play. Fails only if it is cancelled. */
gboolean bl_worst_frame_find (BlWorstFrame *worst, const BlBake *bake, BlSoundLoad sound,
                              const BlScript *script, BlTask *task, GError **error);

void bl_worst_frame_clear (BlWorstFrame *worst);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlWorstFrame, bl_worst_frame_clear)
