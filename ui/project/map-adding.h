/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds maps to the open project as levels: it reads them, asks what their names mean, and joins them. */
#pragma once

#include "ui/shell/window.h"

void bl_window_choose_and_add_maps (BlWindow *window);
