/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Something drawn over the level. Each is a row of the table in overlays.c, which gives it its switch in the
 * View menu: the action "win.show-ID", and the editor state's option ID. */
#pragma once

#include "ui/canvas/overlays/drawing.h"
#include "ui/shell/editor-state.h"

typedef struct
{
  const char *id;
  const char *label; /* marked with N_() */
  const char *key;   /* such as "<Control>g", or NULL */
  gboolean is_shown_at_first;
  void (*draw) (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport);
} BlOverlay;

/* The table runs from the bottom overlay to the top one, and ends with NULL. */
extern const BlOverlay *const bl_overlays[];
