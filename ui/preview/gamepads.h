/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gamepads play in the preview. They are read through SDL, and can be plugged in at any time. */
#pragma once

#include "ui/shell/window.h"

void bl_window_listen_to_gamepads (BlWindow *window);
