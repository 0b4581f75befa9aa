/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/colour-reloads.h"

#include "core/engine/pack/pack-colour-reloads.h"

void
bl_colour_reloads_free (BlColourReloads *reloads)
{
  if (reloads == NULL)
    return;
  bl_colour_lines_clear (&reloads->lines);
  g_free (reloads->registers);
  g_clear_pointer (&reloads->records, g_array_unref);
  g_free (reloads);
}

int
bl_colour_reloads_find_register (const BlColourReloads *reloads, int colour, int y)
{
  int span = bl_colour_lines_find (&reloads->lines, colour, y);

  return span < 0 ? -1 : reloads->registers[span];
}

static int
compare_reloads (gconstpointer first, gconstpointer second)
{
  const BlPackColourReload *a = first;
  const BlPackColourReload *b = second;

  return a->time != b->time ? a->time - b->time : a->target - b->target;
}

void
bl_sort_colour_reloads (GArray *records)
{
  g_array_sort (records, compare_reloads);
}

void
bl_colour_reloads_swap (BlColourReloads *reloads, int a, int b)
{
  for (guint i = 0; i < reloads->lines.spans->len; i++)
    if (reloads->registers[i] == a || reloads->registers[i] == b)
      reloads->registers[i] = a + b - reloads->registers[i];
  for (guint i = 0; i < reloads->records->len; i++)
    {
      BlPackColourReload *record = &g_array_index (reloads->records, BlPackColourReload, i);

      if (record->target == a || record->target == b)
        record->target = a + b - record->target;
    }
  bl_sort_colour_reloads (reloads->records);
}

guint
bl_colour_reloads_add_to_pack (const BlColourReloads *reloads, BlPackBuilder *builder)
{
  g_autoptr (GArray) records = g_array_copy (reloads->records);
  BlPackColourReloads record = { .most_in_view = reloads->most_in_view, .wrap_row = reloads->wrap_row };

  g_array_prepend_vals (records, &(BlPackColourReload){ 0 }, 1);
  g_array_append_vals (records, &(BlPackColourReload){ G_MAXINT32 }, 1);
  record.reloads =
      bl_pack_builder_add_records (builder, records->data, records->len, sizeof (BlPackColourReload),
                                   offsetof (BlPackColourReload, target));
  return bl_pack_builder_add_records (builder, &record, 1, sizeof record, 0);
}
