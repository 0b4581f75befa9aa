/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The longest frame of a level's play, and a script that ends on it. */
#pragma once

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
  BlScript *script; /* from the level's start */

  /* The longest frame of that script on each of the machine's computers. */
  double times[BL_MAX_COMPUTERS];
} BlWorstFrame;

/* Searches the level or, given a `script`, plays only that, until it leaves the level. The pack is written
 * to, as in any play. Fails only if it is cancelled. */
gboolean bl_worst_frame_find (BlWorstFrame *worst, const BlPack *pack, BlMachine machine,
                              const BlScript *script, BlTask *task, GError **error);

void bl_worst_frame_clear (BlWorstFrame *worst);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlWorstFrame, bl_worst_frame_clear)
