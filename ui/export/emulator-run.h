/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Starts a temporary export in its target's emulator, as one of the window's jobs. */
#pragma once

#include "exporters/target.h"
#include "ui/shell/window.h"

/* It keeps its own hold on the export's project, options and start. */
void bl_window_run_in_emulator (BlWindow *window, const BlTarget *target, const BlExport *export);
