/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/save-ids.h"

#include "core/bake/actors/object-box.h"
#include "core/engine/pack/pack-cells.h"
#include "core/engine/pack/pack-saves.h"

static void
add_string (GChecksum *checksum, const char *string)
{
  g_checksum_update (checksum, (const guchar *) string, (gssize) strlen (string) + 1);
}

static void
add_number (GChecksum *checksum, guint32 number)
{
  number = GUINT32_TO_BE (number);
  g_checksum_update (checksum, (const guchar *) &number, sizeof number);
}

static void
add_words (GChecksum *checksum, gconstpointer words, gsize count)
{
  for (gsize i = 0; i < count; i++)
    add_number (checksum, ((const guint16 *) words)[i]);
}

static GChecksum *
start (const char *name)
{
  GChecksum *checksum = g_checksum_new (G_CHECKSUM_SHA256);

  add_string (checksum, name);
  return checksum;
}

/* Frees the checksum. The result is odd, since 0 stands for no id. */
static guint32
finish (GChecksum *checksum)
{
  guint8 digest[32];
  gsize size = sizeof digest;

  g_checksum_get_digest (checksum, digest, &size);
  g_checksum_free (checksum);
  return (guint32) digest[0] << 24 | digest[1] << 16 | digest[2] << 8 | digest[3] | 1;
}

/* Levels can have the same name, and hashes can collide. */
static guint32
make_unique (GHashTable *taken, guint32 id, guint32 mask)
{
  while (!g_hash_table_add (taken, GUINT_TO_POINTER (id & mask)))
    id += 2;
  return id & mask;
}

/* Any object with a name can be an entrance. */
static guint32
identify_entrances (const BlDisplayPlan *plan)
{
  GChecksum *checksum = start ("");

  for (guint i = 0; i < plan->level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (plan->level, i);

      for (guint j = 0; layer->objects != NULL && j < layer->objects->len; j++)
        {
          const BlObject *object = layer->objects->pdata[j];

          if (object->name == NULL || *object->name == '\0')
            continue;

          BlRect box = bl_object_box (plan->project, layer, object);

          add_number (checksum, box.x + box.width / 2);
          add_number (checksum, box.y + box.height);
        }
    }
  return finish (checksum);
}

/* An actor's values have their places in the order that its rules name them. */
static void
add_variables (const BlRuleOwner *owner, gpointer checksum)
{
  g_autoptr (GArray) rules = bl_rules_parse (bl_rule_owner_text (owner));

  for (guint i = 0; i < rules->len; i++)
    for (guint j = 0; j < g_array_index (rules, BlRule, i).clauses->len * BL_MAX_ARGUMENTS; j++)
      {
        const BlClause *clause = bl_rule_get_clause (&g_array_index (rules, BlRule, i), j / BL_MAX_ARGUMENTS);
        const BlArgument *argument = &clause->arguments[j % BL_MAX_ARGUMENTS];

        if (argument->text != NULL && !argument->is_quoted
            && bl_rule_owner_has_variable (owner, argument->text))
          add_string (checksum, argument->text);
      }
}

static void
add_names (GChecksum *checksum, const GPtrArray *names)
{
  for (guint i = 0; names != NULL && i < names->len; i++)
    add_string (checksum, names->pdata[i]);
}

static void
add_actors (GChecksum *checksum, const BlBake *bake)
{
  const BlPack *pack = bl_bake_get_pack (bake);
  const BlActorKinds *kinds = bl_bake_get_actor_kinds (bake);
  const BlRuleSurvey *survey = kinds->compiler.survey;
  const BlPackActorList *list = bl_pack_table (pack, pack->header->actor_list);

  add_number (checksum, bl_byte_store_count (kinds->compiler.looks));
  add_names (checksum, survey->shared_values);
  bl_level_foreach_rule_owner (survey->project, survey->level, add_variables, checksum);
  for (guint i = 0; pack->header->actor_list != 0 && i < list->actor_count; i++)
    {
      const BlPackActor *actor = (const BlPackActor *) (gconstpointer) (pack->grids + list->actors) + i;
      const BlObject *object = bl_bake_get_placed_object (bake, i);

      add_number (checksum, object->id);
      if (actor->memory == 0 || actor->memory > kinds->record.remembered_actors)
        continue;
      add_number (checksum, actor->memory);
      add_number (checksum, actor->period);
      add_words (checksum, &g_array_index (kinds->kinds, BlPackKind, actor->kind - 1).start, BL_MEMORY_WORDS);
      add_names (checksum, bl_bake_find_actor_values (bake, object));
    }
}

static void
add_cells (GChecksum *checksum, const BlPack *pack)
{
  const BlPackCells *cells = bl_pack_table (pack, pack->header->cells);
  const BlPackCollision *collision = bl_pack_table (pack, pack->header->collision);
  const BlPackSwitchList *lists = bl_pack_table (pack, cells->lists);
  const guint16 *values = (gconstpointer) (pack->grids + cells->values);

  if (cells->cover_bits != 0)
    add_words (checksum, (const guint16[]){ cells->tile_count, collision->columns, collision->rows }, 3);
  for (const BlPackSwitchList *list = lists; list < lists + cells->list_count; list++)
    {
      const BlPackSwitch *switches = (gconstpointer) (pack->grids + list->switches);

      add_words (checksum, (const guint16[]){ list->count, list->bits, list->key, list->starts_hidden }, 4);
      for (const BlPackSwitch *each = switches; each < switches + list->count; each++)
        {
          add_words (checksum, (const guint16[]){ each->row, each->column }, 2);
          if (list == &lists[BL_SWITCHES_OF_TILES])
            add_words (checksum, &values[each->choices], 1 + values[each->choices]);
        }
    }
}

/* This covers what the words of core/engine/game/level-memory.c refer to, and no text, art or scenery. */
static guint32
identify_memory (const BlBake *bake)
{
  GChecksum *checksum = start (bl_bake_get_name (bake));

  add_actors (checksum, bake);
  if (bl_bake_get_pack (bake)->header->cells != 0)
    add_cells (checksum, bl_bake_get_pack (bake));
  return finish (checksum);
}

static guint
add_levels (GByteArray *ids, const GPtrArray *bakes)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) memories = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < bakes->len && !bl_bake_get_pack (bakes->pdata[i])->header->is_card; i++)
    {
      const BlBake *bake = bakes->pdata[i];
      const BlPack *pack = bl_bake_get_pack (bake);
      const BlPackRules *rules = bl_pack_table (pack, pack->header->rules);
      BlPackSavedLevel level = { .entrances_id = identify_entrances (bl_bake_get_display_plan (bake)),
                                 .remembered_words = pack->header->rules == 0 ? 0 : rules->remembered_words };

      bl_pack_set_pair (level.name_id,
                        make_unique (names, finish (start (bl_bake_get_name (bake))), G_MAXUINT32));
      if (level.remembered_words != 0)
        level.memory_id = make_unique (memories, identify_memory (bake), G_MAXUINT16);
      g_byte_array_append (ids, (const guint8 *) &level, sizeof level);
    }
  return g_hash_table_size (names);
}

static guint
add_counters (GByteArray *ids, const GPtrArray *counters)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < MIN (counters->len, BL_MAX_PROJECT_COUNTERS); i++)
    {
      guint16 pair[2];

      bl_pack_set_pair (pair, make_unique (names, finish (start (counters->pdata[i])), G_MAXUINT32));
      g_byte_array_append (ids, (const guint8 *) pair, sizeof pair);
    }
  return g_hash_table_size (names);
}

void
bl_bakes_identify_saves (const GPtrArray *bakes, const char *game_name)
{
  g_autoptr (GByteArray) ids = g_byte_array_new ();
  guint32 game_id = finish (start (game_name));
  BlPackSaveIds counts;

  counts.level_count = add_levels (ids, bakes);
  counts.counter_count = add_counters (ids, bl_bake_get_counters (bakes->pdata[0]));
  g_byte_array_prepend (ids, (const guint8 *) &counts, sizeof counts);
  for (guint i = 0; i < bakes->len; i++)
    bl_bake_set_save_ids (bakes->pdata[i], game_id, ids);
}
