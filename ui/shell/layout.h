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

/* Gives the window the size that the last one was left at, or else one that suits the screen. */
void bl_layout_restore_size (GtkWindow *window);

/* Call this just before the panels show, because the dividers depend on the window's size by then. */
void bl_layout_restore_panels (const BlLayout *layout, GtkWindow *window);

void bl_layout_save (const BlLayout *layout, GtkWindow *window);
