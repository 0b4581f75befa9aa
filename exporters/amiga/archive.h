/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the archive of player/footprint.h, with its pieces in the order that a game reads them. */
#pragma once

#include "core/bake/packed/packed-game.h"

/* `bakes` has the game's BlBake, and `script` may be NULL. The archive is whole longwords, as a hunk needs.
 */
GBytes *bl_amiga_archive_new (const BlPackedGame *packed, const GPtrArray *bakes, GBytes *version,
                              GBytes *script);

/* Returns the size of its directory. */
guint32 bl_amiga_archive_directory_bytes (GBytes *archive);
