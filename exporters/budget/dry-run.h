/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays one level on the host without drawing it, and counts the work that each frame gives the machine. */
#pragma once

#include "core/engine/game/pacer.h"
#include "exporters/budget/work-counter.h"

typedef struct
{
  BlWorld world;
  BlPacer pacer;
  gpointer world_memory;
  const BlWorkCounterClass *counter_class;
  gpointer counter;
} BlDryRun;

/* The pack must outlive it, and is written to, as in any play. */
BlDryRun *bl_dry_run_new (const BlPack *pack, BlMachine machine);
void bl_dry_run_free (BlDryRun *dry_run);

void bl_dry_run_restart (BlDryRun *dry_run);

/* Call this after putting the world somewhere else. */
void bl_dry_run_redraw (BlDryRun *dry_run);

/* Plays one picture, which has a step only if the pacer says that one is due.
 * `work` is set only for BL_STEP_MOVED: the players do not time the others. After BL_STEP_LEFT, restart. */
BlStepResult bl_dry_run_step (BlDryRun *dry_run, BlKeys keys, BlWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlDryRun, bl_dry_run_free)
