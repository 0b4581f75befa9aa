/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-kit.h"

#include "core/model/game/kit-properties.h"

#include <glib/gi18n.h>

static gboolean
is_art (const BlKitNames *names, const char *name)
{
  for (guint i = 0; i < names->animations->len; i++)
    if (g_str_equal (g_array_index (names->animations, BlKitAnimation, i).sprite->name, name))
      return TRUE;
  for (guint i = 0; i < names->tiles->len; i++)
    if (g_str_equal (g_array_index (names->tiles, BlKitTile, i).name, name))
      return TRUE;
  return FALSE;
}

/* Returns the sprites and tiles that the level lists, or NULL if it takes all. */
static GStrv
read_art_list (const BlLevel *level, const BlKitNames *names, BlTask *task)
{
  GStrv list = bl_level_read_list (level, "kit-art");

  for (GStrv name = list; name != NULL && *name != NULL; name++)
    if (!is_art (names, *name))
      bl_task_warn (task, _ ("Level “%s”: “kit-art” lists “%s”, which is no sprite and no named tile"),
                    level->name, *name);
  return list;
}

static gboolean
is_listed (GStrv list, const char *name)
{
  return list == NULL || g_strv_contains ((const char *const *) list, name);
}

static BlPackKitAnimation
add_animation (BlBobStore *bobs, const BlDisplayPlan *plan, const BlKitAnimation *named)
{
  const GArray *frames = named->animation->frames;
  BlRect box = g_array_index (frames, BlFrame, 0).box;
  BlPackKitAnimation record = { .width = box.width, .height = box.height };

  for (guint i = 0; i < frames->len; i++)
    if (MAX (g_array_index (frames, BlFrame, i).box.width, g_array_index (frames, BlFrame, i).box.height)
        > BL_MAX_FRAME_SIDE)
      return (BlPackKitAnimation){ 0 };
  for (int is_mirrored = FALSE; is_mirrored <= TRUE; is_mirrored++)
    {
      g_autoptr (GArray) poses =
          bl_animation_poses (plan->project, named->sprite, named->animation, is_mirrored);

      record.steps[is_mirrored] = 1 + bl_bob_store_add (bobs, poses, NULL);
    }
  return record;
}

static void
count_counters_and_signals (BlPackKit *record, const BlDisplayPlan *plan, BlTask *task)
{
  const GPtrArray *counters = plan->survey->counters;
  g_autoptr (GPtrArray) signals = bl_project_list_signals (plan->project);

  record->counter_count = MIN (counters->len, BL_MAX_PROJECT_COUNTERS);
  record->signal_count = MIN (signals->len, G_MAXUINT16);
  if (counters->len > BL_MAX_PROJECT_COUNTERS && record->level == 0)
    bl_task_warn (task, _ ("The game has room for %d counters, and leaves out “%s” and any after it"),
                  BL_MAX_PROJECT_COUNTERS, (const char *) counters->pdata[BL_MAX_PROJECT_COUNTERS]);
}

void
bl_kit_bake_gather (BlKitBake *kit, const BlDisplayPlan *plan, BlActorCollector *collector,
                    const BlGame *game, guint pack, BlTask *task)
{
  BlKitNames *names = &kit->names;

  bl_kit_names_init (names, plan->project);

  g_auto (GStrv) list = read_art_list (plan->level, names, task);

  kit->record = (BlPackKit){
    .level = pack,
    .level_count = game->level_count,
    .ending = MAX (game->ending, 0),
  };
  count_counters_and_signals (&kit->record, plan, task);
  collector->hero_type = plan->hero == NULL ? 0 : bl_kit_names_find_type (names, plan->hero);
  for (guint i = 0; i < collector->actors->len; i++)
    {
      BlCollectedActor *collected = &g_array_index (collector->actors, BlCollectedActor, i);

      collected->record.type = bl_kit_names_find_type (names, collected->object);
    }
  kit->animations = g_array_new (FALSE, TRUE, sizeof (BlPackKitAnimation));
  g_array_set_size (kit->animations, names->animations->len);
  for (guint i = 0; i < names->animations->len; i++)
    {
      const BlKitAnimation *named = &g_array_index (names->animations, BlKitAnimation, i);

      if (is_listed (list, named->sprite->name))
        g_array_index (kit->animations, BlPackKitAnimation, i) =
            add_animation (&collector->bobs, plan, named);
    }
  kit->wanted_tiles = g_new0 (gboolean, names->tiles->len + 1);
  for (guint i = 0; i < names->tiles->len; i++)
    kit->wanted_tiles[i + 1] = is_listed (list, g_array_index (names->tiles, BlKitTile, i).name);
}

static guint
add_animations (BlPackBuilder *builder, const BlKitBake *kit, const guint16 *offsets)
{
  g_autoptr (GArray) records = g_array_copy (kit->animations);

  for (guint i = 0; i < 2 * records->len; i++)
    {
      guint16 *steps = &g_array_index (records, BlPackKitAnimation, i / 2).steps[i % 2];

      *steps = *steps == 0 ? 0 : offsets[*steps - 1];
    }
  return bl_pack_builder_add_records (builder, records->data, records->len, sizeof (BlPackKitAnimation), 0);
}

void
bl_pack_add_kit (BlPackBuilder *builder, BlPackHeader *header, const BlKitBake *kit,
                 const guint16 *animations)
{
  BlPackKit record = kit->record;

  record.animations = add_animations (builder, kit, animations);
  record.animation_count = kit->animations->len;
  header->kit = bl_pack_builder_add_records (builder, &record, 1, sizeof record, 0);
  header->spare_actors = BL_KIT_MAX_ACTORS;
}

void
bl_kit_bake_clear (BlKitBake *kit)
{
  g_clear_pointer (&kit->wanted_tiles, g_free);
  g_clear_pointer (&kit->animations, g_array_unref);
  bl_kit_names_clear (&kit->names);
}
