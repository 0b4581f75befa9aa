/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/game-loader.h"

#include "exporters/amiga/game-files.h"

#include "core/bake/display/video-standard.h"

void
bl_game_loader_init (BlGameLoader *loader, const BlExport *export, BlMachine machine, BlTask *task)
{
  *loader = (BlGameLoader){ .task = task };
  bl_game_init (&loader->game, export->project, export->level, machine, &export->settings);
  loader->game.is_kit = export->is_kit;
}

void
bl_game_loader_clear (BlGameLoader *loader)
{
  g_clear_pointer (&loader->bake, bl_bake_free);
  g_clear_pointer (&loader->game.memory_savers, g_bytes_unref);
  g_clear_error (&loader->error);
}

/* Returns whether the export gives up anything that could show in this pack. Finding out bakes the whole
 * game. */
static gboolean
follow_export (BlGameLoader *loader, const BlPack *pack)
{
  if (loader->unweighed == NULL || loader->game.machine != BL_MACHINE_AMIGA
      || ((bl_pack_features (pack) & BL_OPTIONAL_FEATURES) == 0 && pack->header->cells == 0))
    return FALSE;

  g_autoptr (BlAmigaGame) game = bl_amiga_game_bake (g_steal_pointer (&loader->unweighed), NULL, NULL);

  if (game == NULL)
    return FALSE;
  loader->game.spares_code = bl_bake_spares_code (game->bakes->pdata[0]);
  loader->game.memory_savers = bl_bakes_list_memory_savers (game->bakes);
  return loader->game.spares_code || loader->game.memory_savers != NULL;
}

const BlPack *
bl_game_loader_load (guint number, gpointer data)
{
  BlGameLoader *loader = data;
  BlBake *bake = loader->error != NULL
                     ? NULL
                     : bl_bake_new_for_game (&loader->game, number, loader->task, &loader->error);

  if (bake == NULL)
    return NULL;
  bl_bake_free (loader->bake);
  loader->bake = bake;
  if (follow_export (loader, bl_bake_get_pack (bake)))
    return bl_game_loader_load (number, loader);
  bl_check_video_standard (bl_bake_get_display_plan (bake), &loader->error);
  return bl_bake_get_pack (bake);
}

gboolean
bl_game_loader_check (BlGameLoader *loader, GError **error)
{
  if (loader->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&loader->error));
  return FALSE;
}
