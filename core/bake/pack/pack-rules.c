/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-rules.h"

#include "core/base/error.h"
#include "core/engine/pack/pack-cells.h"

#include <glib/gi18n.h>

static guint32
add_kinds (BlPackBuilder *builder, const GArray *kinds, const guint16 *animations)
{
  g_autoptr (GArray) records = g_array_copy ((GArray *) kinds);

  for (guint i = 0; i < records->len * 2 * BL_HERO_FACINGS; i++)
    {
      guint16 *animation = &g_array_index (records, BlPackKind, i / (2 * BL_HERO_FACINGS))
                                .animations[i / BL_HERO_FACINGS % 2][i % BL_HERO_FACINGS];

      *animation = *animation == 0 ? 0 : animations[*animation - 1];
    }
  return bl_pack_builder_add_grid_records (builder, records->data, records->len * sizeof (BlPackKind));
}

static guint
add_looks (BlPackBuilder *builder, const BlByteStore *looks, const guint16 *animations)
{
  guint count = 2 * bl_byte_store_count (looks);
  g_autofree guint16 *words = g_new (guint16, count + 1);

  for (guint i = 0; i < count; i++)
    words[i] = animations[((const guint16 *) bl_byte_store_get (looks, i / 2, NULL))[i % 2]];
  return count == 0 ? 0 : bl_pack_builder_add_words (builder, words, count);
}

static guint
count_remembered_words (const BlPackBuilder *builder, const BlPackHeader *header, const BlActorKinds *kinds)
{
  const BlPackCells *cells = (gconstpointer) (builder->tables->data + header->cells);

  if (!bl_properties_parameter (kinds->compiler.plan->level->properties, BL_PARAMETER_REMEMBERS))
    return 0;
  return BL_REMEMBERED_HEAD + (kinds->compiler.collector->actors->len + 15) / 16
         + kinds->record.remembered_actors * BL_MEMORY_WORDS + (header->cells == 0 ? 0 : cells->saved_words);
}

gboolean
bl_check_remembered_words (guint words, GError **error)
{
  return words <= BL_REMEMBERED_WORDS
         || bl_fail (
             error, BL_ERROR_LIMIT,
             _ ("Levels that remember need %u bytes for it, and a game has %d. An actor that rules change "
                "takes %d, and any other actor or pickup a bit"),
             2 * words, 2 * BL_REMEMBERED_WORDS, (int) sizeof (BlActorMemory));
}

gboolean
bl_pack_add_rules (BlPackBuilder *builder, BlPackHeader *header, const BlActorKinds *kinds,
                   const guint16 *animations, GError **error)
{
  BlPackRules record = kinds->record;
  guint remembered = count_remembered_words (builder, header, kinds);

  /* An actor's kind is an offset in the grids, for which 0 means none. */
  bl_pack_builder_add_grid (builder, 1);
  record.kinds = add_kinds (builder, kinds->kinds, animations);
  record.code =
      bl_pack_builder_add_grid_records (builder, kinds->code->data, kinds->code->len * sizeof (guint16));
  record.memories = bl_pack_builder_add_grid (builder, kinds->memory_count * BL_MEMORY_WORDS);
  record.listeners = bl_pack_builder_add_grid_records (builder, kinds->listeners->data,
                                                       kinds->listeners->len * sizeof (BlPackListener));
  record.looks = add_looks (builder, kinds->compiler.looks, animations);
  record.remembered_words = remembered;
  record.features = (bl_actor_kinds_need_all_rules (kinds) ? BL_FEATURE_RULES : 0)
                    | (remembered != 0 ? BL_FEATURE_LEVEL_MEMORY : 0);
  header->rules =
      bl_pack_builder_add_records (builder, &record, 1, sizeof record, offsetof (BlPackRules, looks));
  if (kinds->compiler.survey->spawned->len > 0)
    header->spare_actors = BL_MAX_SPAWNED;
  return bl_check_remembered_words (remembered, error);
}
