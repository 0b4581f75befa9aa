/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The project's export profiles, in the editor. */
#pragma once

#include "ui/shell/window.h"

void bl_profile_dialog (BlWindow *window);

/* Runs one, as a job of the window's. */
void bl_window_export_profile (BlWindow *window, const BlProfile *profile);
