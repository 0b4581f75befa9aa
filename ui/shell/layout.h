/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A window's size, dividers and chosen tabs, kept from one start to the next. */
#pragma once

#include "ui/shell/panel.h"

#define BL_DOCK_COUNT (BL_DOCK_BOTTOM_RIGHT + 1)

typedef struct
{
  GtkPaned *left_split;
  GtkPaned *left_docks;
  GtkPaned *right_split;
  GtkNotebook *docks[BL_DOCK_COUNT];
} BlLayout;

/* As the last window was left, or else to suit the screen. */
void bl_layout_restore_size (GtkWindow *window);

/* For when the panels are about to show, as the dividers depend on the size that the window has by then. */
void bl_layout_restore_panels (const BlLayout *layout, GtkWindow *window);

void bl_layout_save (const BlLayout *layout, GtkWindow *window);
