/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that chooses the emulators and the Kickstart ROM. */
#pragma once

#include "ui/shell/window.h"

void bl_preferences_dialog (BlWindow *window);
