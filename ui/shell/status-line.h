/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tool's hint, passing messages, the cell under the pointer, and the window's jobs, one at a time. */
#pragma once

#include "ui/shell/editor-state.h"
#include "ui/shell/job.h"

#include <gtk/gtk.h>

#define BL_TYPE_STATUS_LINE (bl_status_line_get_type ())
G_DECLARE_FINAL_TYPE (BlStatusLine, bl_status_line, BL, STATUS_LINE, GtkBox)

BlStatusLine *bl_status_line_new (BlEditorState *state);

/* Shows a message in place of the tool's hint for a few seconds. */
void bl_status_line_say (BlStatusLine *line, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds a widget after the message and the warnings. */
void bl_status_line_add (BlStatusLine *line, GtkWidget *widget);

/* The warnings stay until other warnings, or NULL, replace them. */
void bl_status_line_show_warnings (BlStatusLine *line, const char *const *warnings);

/* See bl_window_run_job(). */
void bl_status_line_queue_job (BlStatusLine *line, BlJob *job, const char *activity, const char *failure);
gboolean bl_status_line_is_busy (BlStatusLine *line);
