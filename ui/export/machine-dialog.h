/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The settings that the project keeps for each machine. */
#pragma once

#include "ui/shell/window.h"

void bl_machine_dialog (BlWindow *window);
