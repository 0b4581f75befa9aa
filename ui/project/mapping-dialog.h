/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks what the names in an imported map mean. */
#pragma once

#include "ui/shell/window.h"

void bl_window_map_names (BlWindow *window);
