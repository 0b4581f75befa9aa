/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that sets the chosen scroll band's lines and factors by number. */
#pragma once

#include "ui/shell/window.h"

void bl_band_dialog (BlWindow *window);
