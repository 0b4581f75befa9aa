/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the time of the worst frame from the players in their emulators. */
#pragma once

#include "exporters/budget/frame-time.h"

/* Returns the path at which the export for bl_take_readings() must be. */
const char *bl_reading_path (BlMachine machine);

/* Plays that export's script in each of its first `count` levels, and gives the worst frame of each. */
void bl_take_readings (const BlComputer *computer, int *readings, guint count);
