/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The editor's entry point, for a caller that does not include GTK. */
#pragma once

/* Opens the editor, on `path` unless that is NULL, and returns the exit status when its last window closes.
 */
int bl_editor_run (const char *path);
