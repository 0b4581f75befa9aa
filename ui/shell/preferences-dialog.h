/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/shell/window.h"

void bl_preferences_dialog (BlWindow *window);
