/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the players report in their emulators. */
#pragma once

#include "exporters/budget/stopwatch.h"

#define BL_READING_EXPORT "game"

/* Plays that export's script in each of its first `count` levels, and gives the worst frame of each. */
void bl_take_readings (const BlComputer *computer, int *readings, guint count);
