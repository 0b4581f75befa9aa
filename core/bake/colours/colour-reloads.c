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
