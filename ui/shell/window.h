/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One project's window. It puts the parts together, and is how an action or a panel finds them. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/preview/preview.h"
#include "ui/shell/status-line.h"

#define BL_TYPE_WINDOW (bl_window_get_type ())
G_DECLARE_FINAL_TYPE (BlWindow, bl_window, BL, WINDOW, GtkApplicationWindow)

BlWindow *bl_window_new (GtkApplication *application);

BlEditorState *bl_window_get_state (BlWindow *window);
BlDocument *bl_window_get_document (BlWindow *window);
BlLevelView *bl_window_get_canvas (BlWindow *window);
BlPreview *bl_window_get_preview (BlWindow *window);
BlStatusLine *bl_window_get_status_bar (BlWindow *window);

/* Runs a job that the window owns, after those before it. The status bar shows `activity` with its progress
 * and Cancel, and then its warnings; an error gets a dialog headed `failure`. */
void bl_window_run_job (BlWindow *window, const BlJobKind *kind, gpointer data, const char *activity,
                        const char *failure);
