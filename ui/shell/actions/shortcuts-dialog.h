/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Keyboard Shortcuts dialog. */
#pragma once

#include "ui/shell/window.h"

/* Lists every action that has a key, under its menu and by its label there. */
void bl_shortcuts_dialog (BlWindow *window);
