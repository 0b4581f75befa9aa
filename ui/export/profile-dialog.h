/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that edits the project's export profiles. */
#pragma once

#include "ui/shell/window.h"

void bl_profile_dialog (BlWindow *window);
