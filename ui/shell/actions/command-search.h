/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A field under the menu bar that finds any command by its name, and runs it. */
#pragma once

#include "ui/shell/window.h"

void bl_command_search_open (BlWindow *window);
