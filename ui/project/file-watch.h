/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Notices when another program changes a window's project file, and offers to read it again. */
#pragma once

#include "ui/shell/window.h"

void bl_window_watch_file (BlWindow *window);

/* Returns whether the file has changed since the window last read or wrote it. */
gboolean bl_window_file_has_changed (BlWindow *window);
