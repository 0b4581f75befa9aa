/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-cells.h"

#include "core/engine/pack/pack-grids.h"

/* The blocks that are drawn again in a frame. A pickup that covers more still vanishes at once, up to the
 * most. A kit's game is promised its number. */
#define USUAL_REDRAWS 12
#define KIT_REDRAWS 32
#define MOST_REDRAWS 64

/* Runs repeat less often than single words do, so none is made once the values are half full. */
#define MOST_VALUES_WITH_RUNS 0x8000
#define LONGEST_RUN 256

#define WORD_BITS 16
#define HEAD_WORDS (sizeof (BlPackCover) / sizeof (guint16))

typedef struct
{
  BlPackBuilder *builder;
  const BlBakedCells *cells;
  const BlPackedPlayfield *ground;
  BlPackCells record;
  guint32 flags;       /* the collision flags, in the grids */
  GArray *values;      /* guint16 */
  BlByteStore *parts;  /* the different strings of words in `values` */
  GArray *part_starts; /* guint16: in `values` */
} Packer;

static guint32
add_words (const Packer *packer, const GArray *words)
{
  return bl_pack_builder_add_grid_records (packer->builder, words->data,
                                           (gsize) words->len * g_array_get_element_size ((GArray *) words));
}

static void
append_word (GArray *words, guint word)
{
  g_array_append_vals (words, &(guint16){ word }, 1);
}

/* Returns the bits that hold so many different numbers: a power of two, so that they divide a word. */
static guint
count_bits (guint numbers)
{
  guint bits = 1;

  while (numbers > 1u << bits)
    bits *= 2;
  return bits;
}

static void
count_saved (Packer *packer, guint64 count, guint bits)
{
  packer->record.saved_words += (count * bits + WORD_BITS - 1) / WORD_BITS;
}

/* Returns where the words are in the values. */
static guint16
add_values (Packer *packer, const GArray *words)
{
  guint number = bl_byte_store_add (packer->parts, words->data, words->len * sizeof (guint16));

  if (number == packer->part_starts->len)
    {
      append_word (packer->part_starts, packer->values->len);
      g_array_append_vals (packer->values, words->data, words->len);
    }
  return g_array_index (packer->part_starts, guint16, number);
}

/* Adds the tables that the links name, which are all as long, state by state. */
static guint16
add_tables (Packer *packer, const BlPackLink *links, guint count)
{
  g_autoptr (GArray) words = g_array_new (FALSE, FALSE, sizeof (guint16));
  gsize size;

  bl_byte_store_get (packer->cells->tables, links[0].table, &size);
  for (gsize place = 1; place < size / sizeof (guint16); place++)
    for (guint i = 0; i < count; i++)
      {
        const guint16 *table = bl_byte_store_get (packer->cells->tables, links[i].table, NULL);

        append_word (words, table[0] == BL_LINK_BLOCK
                                ? bl_packed_playfield_word (packer->ground, table[place])
                                : table[place]);
      }
  return add_values (packer, words);
}

static void
add_indices (Packer *packer)
{
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (guint16));

  for (guint i = 0; i < packer->cells->indices->len; i++)
    append_word (
        indices,
        add_tables (packer, &(BlPackLink){ .table = g_array_index (packer->cells->indices, guint16, i) }, 1));
  packer->record.indices = add_words (packer, indices);
}

static guint16
add_choices (Packer *packer, GArray *choices)
{
  g_autoptr (GArray) words = g_array_copy (choices);

  return add_values (packer, g_array_prepend_vals (words, &(guint16){ choices->len }, 1));
}

/* Returns how many of `count` links make a run. The first is not shared. */
static guint
measure_run (const Packer *packer, const BlPackLink *links, guint count)
{
  guint length = 1;

  if (packer->cells->covers.tile_count != 0 || (links->kind & BL_LINK_KINDS) == BL_LINK_RULES
      || packer->values->len > MOST_VALUES_WITH_RUNS)
    return 1;
  while (length < MIN (count, LONGEST_RUN) && links[length].kind == links->kind
         && links[length].row == links->row && links[length].column == links->column + length)
    length++;
  return length;
}

static void
append_links (Packer *packer, GArray *packed, const GArray *links)
{
  for (guint i = 0, length; i < links->len; i += length)
    {
      const BlPackLink *first = &g_array_index (links, BlPackLink, i);
      BlPackLink link = *first;

      length = 1;
      if (!(link.kind & BL_LINK_IS_SHARED))
        {
          length = measure_run (packer, first, links->len - i);
          link.kind = (link.kind & BL_LINK_KINDS) | length;
          link.table = add_tables (packer, first, length);
        }
      g_array_append_val (packed, link);
    }
}

static BlPackSwitchList
add_list (Packer *packer, guint number)
{
  const BlCellChanges *changes = packer->cells->switches.changes;
  const GPtrArray *switches = packer->cells->switches.lists[number].switches;
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (BlPackLink));
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (BlPackSwitch));
  guint32 first_link = bl_pack_builder_add_grid (packer->builder, 0);
  BlPackSwitchList list = { .count = switches->len, .bits = 1, .key = number };
  BlPackSwitch end = { G_MAXUINT16, G_MAXUINT16 };

  for (guint i = 0; i < switches->len; i++)
    {
      const BlSwitch *each = switches->pdata[i];
      BlPackSwitch record = { each->place.y, each->place.x,
                              .choices = each->choices == NULL ? 0 : add_choices (packer, each->choices) };

      bl_pack_set_pair (record.links, first_link + links->len * sizeof (BlPackLink));
      g_array_append_val (records, record);
      append_links (packer, links, each->links);
      list.bits = MAX (list.bits, count_bits (each->state_count));
    }
  bl_pack_set_pair (end.links, first_link + links->len * sizeof (BlPackLink));
  g_array_append_val (records, end);
  add_words (packer, links);
  list.switches = add_words (packer, records);
  count_saved (packer, list.count, list.bits);
  if (number >= BL_SWITCHES_OF_LAYERS)
    {
      const BlLayer *layer = bl_level_get_layer (
          changes->plan->level, g_array_index (changes->layers, guint, number - BL_SWITCHES_OF_LAYERS));

      list.key = g_str_hash (layer->name);
      list.starts_hidden = bl_layer_starts_hidden (layer);
    }
  return list;
}

static guint16 *
find_flags (const Packer *packer, BlPoint place)
{
  return bl_pack_builder_grid (packer->builder, packer->flags)
         + (gsize) place.y * packer->ground->flat->plan->level->width + place.x;
}

static void
add_rule_cells (Packer *packer)
{
  const BlCellSwitches *switches = &packer->cells->switches;
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (BlPackRuleCell));

  for (guint i = 0; i < switches->rule_cells->len; i++)
    {
      BlPoint place = g_array_index (switches->rule_cells, BlPoint, i);
      BlCellMeaning meaning = bl_cell_switches_get_meaning (switches, place, -1, (BlCell){ 0 });

      *find_flags (packer, place) |= meaning.flags & BL_COLLISION_RULES;
      g_array_append_vals (records, &(BlPackRuleCell){ place.y, place.x, meaning.rules }, 1);
    }
  packer->record.rule_cell_count = records->len;
  /* A search can end here. */
  g_array_append_vals (records, &(BlPackRuleCell){ G_MAXUINT16, G_MAXUINT16 }, 1);
  packer->record.rule_cells = add_words (packer, records);
}

static void
add_originals (Packer *packer)
{
  const BlCellCovers *covers = &packer->cells->covers;
  const BlFlatPlayfield *flat = packer->ground->flat;
  const BlLevel *level = flat->plan->level;
  BlPoint size = { level->cell_width / BL_TILE_SIZE, level->cell_height / BL_TILE_SIZE };
  g_autoptr (GArray) words = g_array_new (FALSE, FALSE, sizeof (guint16));

  for (BlPoint place = { 0 }; place.y < level->height; place.y++)
    for (place.x = 0; place.x < level->width; place.x++)
      {
        BlPackOriginal head = { *find_flags (packer, place),
                                covers->cells[(gsize) place.y * level->width + place.x] };

        g_array_append_vals (words, &head, HEAD_WORDS);
        for (int y = place.y * size.y; y < (place.y + 1) * size.y; y++)
          for (int x = place.x * size.x; x < (place.x + 1) * size.x; x++)
            append_word (words,
                         bl_packed_playfield_word (packer->ground, flat->map[(gsize) y * flat->columns + x]));
      }
  packer->record.originals = add_words (packer, words);
  packer->record.cover_bits = count_bits (covers->tile_count + 1);
  count_saved (packer, (guint64) level->width * level->height, packer->record.cover_bits);
}

static void
add_covers (Packer *packer)
{
  const BlCellCovers *covers = &packer->cells->covers;
  const BlLevel *level = packer->ground->flat->plan->level;
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (guint16));

  for (guint run = 0; run < bl_byte_store_count (covers->runs); run++)
    {
      gsize size;
      const guint16 *words = bl_byte_store_get (covers->runs, run, &size);

      for (gsize i = 0; i < size / sizeof *words; i++)
        append_word (records, i % covers->cover_words < HEAD_WORDS || words[i] == BL_NO_COVER
                                  ? words[i]
                                  : bl_packed_playfield_word (packer->ground, words[i]));
    }
  packer->record.tile_count = covers->tile_count;
  packer->record.covers = add_words (packer, records);
  packer->record.cover_cells = bl_pack_builder_add_grid_records (
      packer->builder, covers->cells, sizeof (guint16) * level->width * level->height);
  if (packer->cells->switches.set_anywhere != NULL)
    add_originals (packer);
}

gboolean
bl_pack_add_cells (BlPackBuilder *builder, BlPackHeader *header, const BlBakedCells *cells,
                   const BlPackedPlayfield *ground, GError **error)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint16));
  g_autoptr (GArray) part_starts = g_array_new (FALSE, FALSE, sizeof (guint16));
  g_autoptr (BlByteStore) parts = bl_byte_store_new ();
  const BlPackCollision *collision = (gconstpointer) (builder->tables->data + header->collision);
  Packer packer = { builder, cells, ground, { 0 }, collision->flags, values, parts, part_starts };
  BlPackCells *record = &packer.record;
  BlPackSwitchList lists[G_N_ELEMENTS (cells->switches.lists)];

  record->list_count = cells->switches.list_count;
  record->redraws_a_frame =
      CLAMP (cells->most_pickup_blocks, header->kit != 0 ? KIT_REDRAWS : USUAL_REDRAWS, MOST_REDRAWS);
  add_indices (&packer);
  for (guint i = 0; i < record->list_count; i++)
    lists[i] = add_list (&packer, i);
  if (!bl_baked_cells_check_values (values->len, error))
    return FALSE;
  record->values = add_words (&packer, values);
  add_rule_cells (&packer);
  if (cells->covers.tile_count != 0)
    add_covers (&packer);
  record->lists = bl_pack_builder_add_records (builder, lists, record->list_count, sizeof lists[0],
                                               offsetof (BlPackSwitchList, count));
  header->cells =
      bl_pack_builder_add_records (builder, record, 1, sizeof *record, offsetof (BlPackCells, lists));
  return TRUE;
}
