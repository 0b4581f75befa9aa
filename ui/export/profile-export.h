/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs an export profile as one of the window's jobs. */
#pragma once

#include "ui/shell/window.h"

void bl_window_export_profile (BlWindow *window, const BlExportProfile *profile);
