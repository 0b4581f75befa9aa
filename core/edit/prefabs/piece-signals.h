/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Signals between the objects of a piece. */
#pragma once

#include "core/model/project/project.h"

/* Returns the id of the one object that listens for the signal, or 0 if none does, or several. */
guint bl_piece_find_only_listener (const BlProject *project, const BlLevel *piece, const char *signal);

/* Gives each signal that the piece both sends to all and hears a name that nothing in `level` uses. One that
 * the level's own rules use is the whole level's, and stays. */
void bl_piece_rename_signals (const BlProject *project, BlLevel *piece, const BlLevel *level);
