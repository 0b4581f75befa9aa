/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tab beside the canvas. Each is a row of the table in panels.c. It must fit in 224 pixels on the left and
 * 320 on the right. The action "win.panel::TITLE" brings it to the front, and unfolds its dock. */
#pragma once

#include "ui/shell/window.h"

typedef enum
{
  BL_DOCK_TOP_LEFT,
  BL_DOCK_BOTTOM_LEFT,
  BL_DOCK_TOP_RIGHT,
  BL_DOCK_BOTTOM_RIGHT,
} BlDock;

typedef struct
{
  const char *title; /* marked with N_() */
  BlDock dock;
  GtkWidget *(*create) (BlWindow *window);
} BlPanel;

/* The table ends with NULL. */
extern const BlPanel *const bl_panels[];
