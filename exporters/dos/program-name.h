/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PLAY.EXE says the game's name before its usage. */
#pragma once

#include "exporters/target.h"

char *bl_dos_usage_line (const BlExport *export);

/* Returns a copy of a stock player with that line. */
GBytes *bl_dos_name_player (GBytes *player, const BlExport *export);
