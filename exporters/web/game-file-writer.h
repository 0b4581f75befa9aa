/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the soft player's game file, which core/engine/soft/game-file.h describes. */
#pragma once

#include "exporters/target.h"

/* It holds the same bakes as that machine's own export, and the script if there is one. `features` may be
 * NULL, and gets those that a player needs for it. */
GBytes *bl_export_make_game_file (const BlExport *export, BlMachine machine, BlFeatures *features,
                                  BlTask *task, GError **error);
