/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog in which the user marks the terrains that each tile's corners and edges show. */
#pragma once

#include "ui/shell/window.h"

void bl_marking_dialog (BlWindow *window);
