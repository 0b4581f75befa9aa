/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a copy of a window's unsaved work, for recovery after a crash. */
#pragma once

#include "core/formats/recovery.h"
#include "ui/shell/window.h"

void bl_window_start_autosaving (BlWindow *window);

/* The copy that the window's project was recovered from lasts until that is saved or discarded. */
void bl_window_adopt_recovery (BlWindow *window, BlRecovery *recovery);
