/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the soft player's game file, which core/engine/soft/game-file.h describes. */
#pragma once

#include "exporters/target.h"

/* It holds the same bakes as that machine's own export, and the script if there is one. */
GBytes *bl_export_make_game_file (const BlExport *export, BlMachine machine, BlTask *task, GError **error);

/* Does the same for a caller that has those bakes already. */
GBytes *bl_game_file_from_bakes (const BlExport *export, BlMachine machine, const GPtrArray *bakes,
                                 BlTask *task, GError **error);
