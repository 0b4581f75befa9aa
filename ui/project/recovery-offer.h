/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Offers to recover each autosaved copy that a crash has left. */
#pragma once

#include "ui/shell/window.h"

void bl_window_offer_recovery (BlWindow *window);
