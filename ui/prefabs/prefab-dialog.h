/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialogs that name a prefab, and that choose the layers of the selection for it. */
#pragma once

#include "ui/shell/window.h"

/* The first two need a selection, and the last two a chosen prefab. */
void bl_save_prefab_dialog (BlWindow *window);
void bl_add_variation_dialog (BlWindow *window);
void bl_rename_prefab_dialog (BlWindow *window);
