/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/game-packs.h"

#include "core/bake/display/display-plan.h"

#include <glib/gi18n.h>

void
bl_game_init (BlGame *game, const BlProject *project, int level, BlMachine machine,
              const BlSettings *overrides)
{
  gboolean has_hero = FALSE;
  const BlLayer *layer;
  BlSettings settings = overrides != NULL ? *overrides : (BlSettings){ 0 };

  *game = (BlGame){ project, machine, .overrides = settings, .first_level = MAX (level, 0) };
  bl_settings_fill_in (&settings, &project->settings[machine]);
  settings.video = BL_VIDEO_PAL;
  game->hardware = bl_settings_hardware (&settings, machine);
  game->level_count = level == BL_ALL_LEVELS ? project->levels->len : 1;
  for (guint i = 0; i < game->level_count && !has_hero; i++)
    has_hero =
        bl_level_find_hero (project, bl_project_get_level (project, game->first_level + i), machine, &layer)
        != NULL;
  game->has_test_keys = !has_hero;
  game->pack_count = game->level_count;
  game->ending = has_hero ? (int) game->pack_count++ : BL_NO_PACK;
  game->game_over = has_hero ? (int) game->pack_count++ : BL_NO_PACK;
  game->title = project->title != NULL || project->keeps_progress ? (int) game->pack_count++ : BL_NO_PACK;
}

guint
bl_game_first_pack (const BlGame *game, gboolean has_script)
{
  return has_script || game->title == BL_NO_PACK ? 0 : game->title;
}

guint
bl_game_next_pack (const BlGame *game, guint pack)
{
  if (pack < game->level_count)
    return (pack + 1) % game->level_count;
  return (int) pack == game->title ? 0 : bl_game_first_pack (game, FALSE);
}

int
bl_game_exit_pack (const BlGame *game, guint pack, const char *name)
{
  int level =
      name == NULL ? (int) (game->first_level + pack + 1) : bl_project_find_level (game->project, name, NULL);

  if (level < 0)
    return BL_NO_PACK;
  if ((guint) level < game->first_level || (guint) level >= game->first_level + game->level_count)
    return MAX (game->ending, 0);
  return level - (int) game->first_level;
}

const char *
bl_game_pack_name (const BlGame *game, guint pack)
{
  if (pack < game->level_count)
    return bl_project_get_level (game->project, game->first_level + pack)->name;
  if ((int) pack == game->title)
    return _ ("Title");
  return (int) pack == game->ending ? _ ("Ending") : _ ("Game over");
}
