/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for the settings that the project keeps for each machine. */
#pragma once

#include "ui/shell/window.h"

void bl_machine_dialog (BlWindow *window);
