/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/game-loader.h"

#include "exporters/amiga/game-files.h"

#include "core/bake/video-standard.h"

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
  g_clear_error (&loader->error);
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
  if (loader->unweighed != NULL && (bl_pack_features (bl_bake_get_pack (bake)) & BL_OPTIONAL_FEATURES) != 0
      && bl_amiga_export_spares_code (g_steal_pointer (&loader->unweighed)))
    {
      loader->game.spares_code = TRUE;
      return bl_game_loader_load (number, loader);
    }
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
