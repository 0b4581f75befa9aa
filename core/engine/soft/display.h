/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A software model of one machine's display. It carries out the planner's runs on copies of the real buffers
 * and shows them as the hardware would, so that a wrong plan is a wrong picture here too. */
#pragma once

#include "core/engine/game/world.h"
#include "core/preview/memory-view.h"

typedef struct
{
  /* The world outlives the display. Its pack's tiles and maps may change, and move, just before a jump. */
  gpointer (*create) (const BlWorld *world);
  void (*destroy) (gpointer display);

  /* Draws everything afresh. Comes before the first step. */
  void (*jump) (gpointer display);

  /* Does the machine's work for the step that the world has just made. */
  void (*step) (gpointer display);

  /* The screen as the monitor shows it, row by row. */
  void (*scan_out) (gpointer display, BlColour *screen);

  /* Adds each of its buffers to the view, as the last jump or step left it. May be NULL. */
  void (*show_memory) (gpointer display, BlMemoryView *view);

  /* The border's colour on each line, from the one above the screen to the one below. NULL if it is black. */
  void (*scan_border) (gpointer display, BlColour *border);
} BlDisplayClass;

extern const BlDisplayClass bl_amiga_display;
extern const BlDisplayClass bl_vga_display;
