/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/kit/names-header.h"

#include "core/bake/kit-names.h"
#include "core/model/game/rules/rule-owner.h"
#include "core/model/sound/sound-lookup.h"
#include "exporters/kit/tables/owner-names.h"
#include "exporters/raw/constants.h"

static void
add_levels (BlConstants *constants, const BlExport *export)
{
  BlGame game;

  bl_game_init (&game, export->project, export->level, export->project->machine, NULL);
  bl_constants_add (constants, game.level_count, "level count");
  for (guint i = 0; i < export->project->levels->len; i++)
    {
      /* A level that was left out leads to the ending, as an exit to it does. So --level does not break a
       * game's build. */
      gboolean is_in = i >= game.first_level && i < game.first_level + game.level_count;

      bl_constants_add_named (constants, is_in ? (int) (i - game.first_level) : -1, "level %s",
                              bl_project_get_level (export->project, i)->name);
    }
}

static void
add_animations (BlConstants *constants, const BlKitNames *names)
{
  for (guint i = 0; i < names->animations->len; i++)
    {
      const BlKitAnimation *each = &g_array_index (names->animations, BlKitAnimation, i);
      gboolean is_mirrored;

      if (each->animation
          == bl_sprite_choose_animation (each->sprite, BL_MOTION_IDLE, BL_FACING_RIGHT, &is_mirrored))
        bl_constants_add_named (constants, i + 1, "sprite %s", each->sprite->name);
      bl_constants_add_named (constants, i + 1, "animation %s %s", each->sprite->name, each->animation->name);
    }
}

/* An effect that is switched off keeps its name, so that a game still builds. */
static void
add_sounds (BlConstants *constants, const BlProject *project, BlSoundKind kind)
{
  g_autoptr (GPtrArray) sounds = bl_project_list_sounds (project, kind);

  for (guint i = 0; i < sounds->len; i++)
    bl_constants_add_named (constants, i + 1, kind == BL_SOUND_TUNE ? "tune %s" : "effect %s",
                            ((const BlSound *) sounds->pdata[i])->name);
}

static void
add_counters_and_signals (BlConstants *constants, const BlProject *project)
{
  g_autoptr (GPtrArray) counters = bl_project_list_counters (project);
  g_autoptr (GPtrArray) signals = bl_project_list_signals (project);

  for (guint i = 0; i < counters->len; i++)
    bl_constants_add_named (constants, i, "counter %s", (const char *) counters->pdata[i]);
  for (guint i = 0; i < signals->len; i++)
    bl_constants_add_named (constants, i + 1, "signal %s", (const char *) signals->pdata[i]);
}

/* Takes the names. */
static void
add_owner_names (BlConstants *constants, const char *kind, BlByteStore *names)
{
  for (guint i = 1; i < bl_byte_store_count (names); i++)
    bl_constants_add_named (constants, i, "%s %s", kind, (const char *) bl_byte_store_get (names, i, NULL));
  bl_byte_store_free (names);
}

GBytes *
bl_kit_write_assets (const BlExport *export)
{
  g_autoptr (GArray) constants = bl_constants_new ();
  g_autoptr (BlOutput) languages = bl_output_new ();
  g_auto (BlKitNames) names = { 0 };

  bl_kit_names_init (&names, export->project);
  add_levels (constants, export);
  add_animations (constants, &names);
  for (guint i = 0; i < names.tiles->len; i++)
    bl_constants_add_named (constants, i + 1, "tile %s", g_array_index (names.tiles, BlKitTile, i).name);
  for (guint i = 0; i < names.types->len; i++)
    bl_constants_add_named (constants, BL_KIT_FIRST_TYPE + i, "type %s",
                            (const char *) names.types->pdata[i]);
  add_owner_names (constants, "object", bl_kit_list_object_names (export->project));
  add_owner_names (constants, "property", bl_kit_list_property_names (export->project));
  add_sounds (constants, export->project, BL_SOUND_EFFECT);
  add_sounds (constants, export->project, BL_SOUND_TUNE);
  add_counters_and_signals (constants, export->project);
  bl_constants_write (constants, "game", "", languages);
  /* The C header is the first of the files. */
  return g_bytes_ref (g_array_index (languages, BlOutputFile, 0).contents);
}
