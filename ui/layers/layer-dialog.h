/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for the current layer's name, offset, machines and flags. It makes one undo step if it is
 * accepted. */
#pragma once

#include "ui/shell/window.h"

void bl_layer_dialog (BlWindow *window);
