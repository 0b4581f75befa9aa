/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs a player's own drawing code on a back end that counts the work instead of doing it. */
#pragma once

#include "core/engine/game/world.h"
#include "exporters/budget/work.h"

typedef struct
{
  /* The world must outlive the counter, and stay in its pack. */
  gpointer (*create) (const BlWorld *world);
  void (*destroy) (gpointer counter);

  /* Comes before the first step, and after the world has jumped. The players do not time it. */
  void (*jump) (gpointer counter);

  /* Adds the drawing for the step that the world has just made. */
  void (*step) (gpointer counter, BlWork *work);
} BlWorkCounterClass;

extern const BlWorkCounterClass bl_amiga_work_counter;
extern const BlWorkCounterClass bl_vga_work_counter;
