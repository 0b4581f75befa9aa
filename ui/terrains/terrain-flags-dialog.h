/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for the flags that the chosen terrain gives its tiles. */
#pragma once

#include "ui/shell/window.h"

void bl_terrain_flags_dialog (BlWindow *window);
