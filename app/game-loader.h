/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives a simulator the packs of a game. They are baked as play reaches them, so that a level that a script
 * never sees cannot stop it. */
#pragma once

#include "core/bake/bake.h"
#include "exporters/target.h"

typedef struct
{
  BlGame game;
  BlTask *task;
  const BlExport *unweighed; /* or NULL: see bl_game_loader_match_picture() */
  BlBake *bake;              /* of the last pack that was loaded */
  GError *error;             /* from the first pack that could not be baked */
} BlGameLoader;

void bl_game_loader_init (BlGameLoader *loader, const BlExport *export, BlMachine machine, BlTask *task);
void bl_game_loader_clear (BlGameLoader *loader);

/* Makes the packs look as the export's would, which on an Amiga can depend on the size of its other levels.
 */
static inline void
bl_game_loader_match_picture (BlGameLoader *loader, const BlExport *export)
{
  loader->unweighed = export;
}

/* This is a BlPackLoader, whose `data` is a BlGameLoader. */
const BlPack *bl_game_loader_load (guint number, gpointer data);

/* Fails if a pack could not be baked. */
gboolean bl_game_loader_check (BlGameLoader *loader, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlGameLoader, bl_game_loader_clear)
