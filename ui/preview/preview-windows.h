/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The preview's own window, and that of the memory view. Each is open while its option is on. */
#pragma once

#include "ui/shell/window.h"

void bl_preview_windows_attach (BlWindow *window);
