/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The level under a gradient, beside a bar with a handle for each stop. */
#pragma once

#include "core/canvas/cache-map.h"

#include <gtk/gtk.h>

/* The view shows and changes this draft. It belongs to the view's owner, and must outlast the view's events.
 */
typedef struct
{
  const BlProject *project;
  BlLevel *level;  /* a copy */
  BlRect screen;   /* the Amiga's, in the level */
  BlCacheMap *map; /* of the Amiga's layers, for that screen */
  int index;       /* of the gradient; there is none if it is past the level's count */
  int stop;
  void (*changed) (gpointer owner);
  gpointer owner;
} BlGradientDraft;

GtkWidget *bl_gradient_view_new (BlGradientDraft *draft);

/* Returns the chosen gradient, or NULL if the level has none. */
BlGradient *bl_gradient_draft_get (const BlGradientDraft *draft);

/* Returns how many lines the chosen gradient's stops can be on. */
int bl_gradient_draft_count_lines (const BlGradientDraft *draft);
