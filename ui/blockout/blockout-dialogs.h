/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialogs for materials and auto-tiling. Each needs a current blockout. */
#pragma once

#include "ui/shell/window.h"

void bl_material_dialog_add (BlWindow *window);
void bl_material_dialog_edit (BlWindow *window);
void bl_assistant_dialog_open (BlWindow *window);

/* It is not modal, so that the user can pick tiles and watch the canvas. */
void bl_rule_window_open (BlWindow *editor);
