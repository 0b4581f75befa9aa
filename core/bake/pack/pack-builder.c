/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-builder.h"

#include "core/model/game/object-pose.h"

#include <string.h>

#define RECORD_ALIGNMENT 4
#define PARAGRAPH 16

typedef struct
{
  guint offset;
  guint length;
  guint width; /* of each number, in bytes */
} Numbers;

static void
pad (GByteArray *section, guint alignment)
{
  static const guint8 zeros[PARAGRAPH];

  g_byte_array_append (section, zeros, -section->len % alignment);
}

void
bl_pack_builder_init (BlPackBuilder *builder)
{
  BlPackHeader header = { .magic = BL_PACK_MAGIC };

  builder->tables = g_byte_array_new ();
  builder->grids = g_array_new (FALSE, TRUE, sizeof (guint16));
  builder->graphics = g_byte_array_new ();
  builder->numbers = g_array_new (FALSE, FALSE, sizeof (Numbers));
  bl_pack_builder_add_records (builder, &header, 1, sizeof header, offsetof (BlPackHeader, screen_width));
}

void
bl_pack_builder_clear (BlPackBuilder *builder)
{
  g_byte_array_unref (builder->tables);
  g_array_unref (builder->grids);
  g_byte_array_unref (builder->graphics);
  g_array_unref (builder->numbers);
}

guint
bl_pack_builder_add_bytes (BlPackBuilder *builder, const guint8 *bytes, guint count)
{
  guint offset = builder->tables->len;

  g_byte_array_append (builder->tables, bytes, count);
  pad (builder->tables, RECORD_ALIGNMENT);
  return offset;
}

guint
bl_pack_builder_add_records (BlPackBuilder *builder, gconstpointer records, guint count, gsize size,
                             gsize wide_bytes)
{
  guint offset = bl_pack_builder_add_bytes (builder, records, count * size);

  for (guint i = 0; i < count; i++)
    {
      Numbers numbers[] = {
        { offset + i * size, wide_bytes, sizeof (guint32) },
        { offset + i * size + wide_bytes, size - wide_bytes, sizeof (guint16) },
      };

      g_array_append_vals (builder->numbers, numbers, G_N_ELEMENTS (numbers));
    }
  return offset;
}

guint
bl_pack_builder_add_words (BlPackBuilder *builder, const guint16 *words, guint count)
{
  return bl_pack_builder_add_records (builder, words, 1, count * sizeof *words, 0);
}

guint
bl_pack_builder_add_steps (BlPackBuilder *builder, const guint16 *durations, const guint16 *values,
                           guint count)
{
  g_autofree BlPackStep *steps = g_new (BlPackStep, count);
  guint period = 0;

  for (guint i = 0; i < count; i++)
    period = MIN (period + durations[i], G_MAXUINT16);
  for (guint i = 0; i < count; i++)
    {
      guint next = durations[i] == BL_HELD_FRAMES ? i : (i + 1) % count;

      steps[i] = (BlPackStep){ values == NULL ? i : values[i], durations[i],
                               builder->tables->len + next * sizeof *steps, period };
    }
  return bl_pack_builder_add_records (builder, steps, 1, count * sizeof *steps, 0);
}

guint32
bl_pack_builder_align_graphics (BlPackBuilder *builder)
{
  pad (builder->graphics, PARAGRAPH);
  return builder->graphics->len;
}

guint32
bl_pack_builder_add_grid_records (BlPackBuilder *builder, gconstpointer records, gsize size)
{
  guint32 offset = bl_pack_builder_add_grid (builder, size / sizeof (guint16));

  if (size > 0)
    memcpy (bl_pack_builder_grid (builder, offset), records, size);
  return offset;
}

guint32
bl_pack_builder_add_grid (BlPackBuilder *builder, gsize words)
{
  guint32 offset = builder->grids->len * sizeof (guint16);

  g_array_set_size (builder->grids, builder->grids->len + words + words % 2);
  return offset;
}

BlPackHeader *
bl_pack_builder_header (const BlPackBuilder *builder)
{
  return (BlPackHeader *) (gpointer) builder->tables->data;
}

guint16 *
bl_pack_builder_grid (const BlPackBuilder *builder, guint32 offset)
{
  return &g_array_index (builder->grids, guint16, offset / sizeof (guint16));
}

void
bl_pack_builder_finish (BlPackBuilder *builder, BlPack *pack)
{
  BlPackHeader *header = bl_pack_builder_header (builder);

  bl_pack_builder_align_graphics (builder);
  header->tables_size = builder->tables->len;
  header->grids_size = builder->grids->len * sizeof (guint16);
  header->graphics_size = builder->graphics->len;
  bl_pack_open (pack, header, (BlFar) builder->grids->data, builder->graphics->data);
}

static void
swap_numbers (guint8 *bytes, Numbers numbers)
{
  for (guint8 *number = bytes + numbers.offset; number < bytes + numbers.offset + numbers.length;
       number += numbers.width)
    for (guint low = 0, high = numbers.width - 1; low < high; low++, high--)
      {
        guint8 byte = number[low];

        number[low] = number[high];
        number[high] = byte;
      }
}

GBytes *
bl_pack_builder_to_bytes (const BlPackBuilder *builder, const BlHardware *hardware)
{
  const BlPackHeader *header = bl_pack_builder_header (builder);
  GByteArray *bytes =
      g_byte_array_sized_new (header->tables_size + header->grids_size + header->graphics_size);

  g_byte_array_append (bytes, builder->tables->data, header->tables_size);
  g_byte_array_append (bytes, (const guint8 *) builder->grids->data, header->grids_size);
  g_byte_array_append (bytes, builder->graphics->data, header->graphics_size);
  if (hardware->is_big_endian != (G_BYTE_ORDER == G_BIG_ENDIAN))
    {
      for (guint i = 0; i < builder->numbers->len; i++)
        swap_numbers (bytes->data, g_array_index (builder->numbers, Numbers, i));
      swap_numbers (bytes->data, (Numbers){ header->tables_size, header->grids_size, sizeof (guint16) });
    }
  return g_byte_array_free_to_bytes (bytes);
}
