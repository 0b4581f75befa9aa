/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A window's size, dividers, folded docks and chosen tabs, kept from one start to the next. */
#pragma once

#include "ui/shell/dock-box.h"
#include "ui/shell/panel.h"

#define BL_DOCK_COUNT (BL_DOCK_BOTTOM_RIGHT + 1)

#define BL_OPTION_LEFT_FOLDED "left-folded"
#define BL_OPTION_RIGHT_FOLDED "right-folded"

typedef struct
{
  GtkPaned *left_split;
  GtkPaned *left_docks;
  GtkPaned *right_split;
  BlDockBox *docks[BL_DOCK_COUNT];
  int right_width; /* when the right docks last showed */
  gboolean is_right_placed;
} BlLayout;

/* Gives the window the size that the last one was left at, or else one that suits the screen. */
void bl_layout_restore_size (GtkWindow *window);

/* Call this just before the panels show, because the dividers depend on the window's size by then. */
void bl_layout_restore_panels (BlLayout *layout, BlWindow *window);

/* Shows or hides the docks of each side, as the editor state's options say. */
void bl_layout_fold (BlLayout *layout, BlWindow *window);

/* Brings the panel with that untranslated title to the front, and unfolds its dock. */
void bl_layout_show_panel (BlWindow *window, const char *title);

void bl_layout_save (BlLayout *layout, BlWindow *editor);
