/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One press, drag and release of the pixel tools, on the canvas or in the pixel dialog. */
#pragma once

#include "core/edit/pixels/pixel-brush.h"
#include "ui/canvas/level-picture.h"
#include "ui/shell/editor-state.h"

typedef struct
{
  /* The owner sets these before each call. */
  BlEditorState *state;
  BlDocument *document; /* in which it keeps a command open from the press to the release */
  BlPixelSurface surface;
  BlTileSharing *new_tiles; /* see BlPixelBrush, for these two */
  const BlSelection *within;
  BlRect view;    /* a fill stays inside it */
  BlPoint origin; /* where the surface's pixel 0, 0 is in the view; see bl_pixel_surface_pick() */
  const BlPoint *camera;

  BlPixel ink;
  int mode; /* BlPixelMode */
  BlPoint start;
  BlPoint last;
  gboolean has_painted;
  GError *error; /* why the last stroke stopped */
  BlSheetPages *spare_pages;
} BlPixelStroke;

void bl_pixel_stroke_clear (BlPixelStroke *stroke);

/* These return whether the project has changed. The right button erases, and Ctrl picks a colour. */
gboolean bl_pixel_stroke_press (BlPixelStroke *stroke, BlPoint pixel, gboolean is_secondary,
                                GdkModifierType modifiers);
gboolean bl_pixel_stroke_drag (BlPixelStroke *stroke, BlPoint pixel);
void bl_pixel_stroke_release (BlPixelStroke *stroke);

/* Marks the pixels that a press would paint, or says why it would paint none. It also prepares for that
 * press. */
void bl_pixel_stroke_draw_pointer (BlPixelStroke *stroke, BlPoint pixel, GtkSnapshot *snapshot,
                                   const BlViewport *viewport);
