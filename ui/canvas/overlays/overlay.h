/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Something drawn over the level. Each is a row of the table in overlays.c, which gives it its switch in the
 * View menu: the action "win.show-ID", and the editor state's option ID. */
#pragma once

#include "ui/canvas/overlays/drawing.h"
#include "ui/shell/editor-state.h"

/* What an overlay lines up with while the canvas shows parallax. Its viewport then counts that one's pixels.
 */
typedef enum
{
  BL_OVERLAY_ON_LAYER, /* the current one, in each copy of it */
  BL_OVERLAY_ON_ACTORS,
  BL_OVERLAY_ON_EACH_PLAYFIELD, /* it is drawn once for each, and asks bl_viewport_shows_playfield() */
} BlOverlayPlane;

typedef struct
{
  const char *id;
  const char *label; /* marked with N_() */
  const char *key;   /* such as "<Control>g", or NULL */
  gboolean is_shown_at_first;
  BlOverlayPlane plane;
  void (*draw) (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport);
} BlOverlay;

/* The table runs from the bottom overlay to the top one, and ends with NULL. */
extern const BlOverlay *const bl_overlays[];
