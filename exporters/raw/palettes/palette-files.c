/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a raw export's palettes in the machine's form, with their cycles. */
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

static int
convert_gun (const BlRaw *raw, int gun)
{
  return raw->layout.truncates_colours ? gun >> (8 - raw->hardware->bits_per_gun)
                                       : bl_hardware_round_gun (raw->hardware, gun);
}

guint16
bl_raw_amiga_colour (const BlRaw *raw, BlColour colour)
{
  return raw->layout.truncates_colours ? bl_colour_high_half (colour) : bl_colour_to_rgb4 (colour);
}

BlRawFile *
bl_raw_add_palette_file (BlRaw *raw, const char *name)
{
  BlRawFile *file = bl_raw_add_file (raw, g_strdup (name));

  file->is_big_endian = TRUE;
  return file;
}

char *
bl_raw_palette_file_name (const BlRaw *raw, guint index, const char *extension)
{
  return bl_raw_shares_palette (raw) ? g_strdup_printf ("palette.%s", extension)
                                     : g_strdup_printf ("palette%u.%s", index + 1, extension);
}

void
bl_raw_put_colours (const BlRaw *raw, BlRawFile *file, const BlColour *colours, int count)
{
  for (int i = 0; i < count; i++)
    if (bl_raw_is_aga (raw))
      bl_raw_file_put (file, colours[i], 4);
    else if (raw->machine == BL_MACHINE_AMIGA)
      bl_raw_file_put (file, bl_raw_amiga_colour (raw, colours[i]), 2);
    else
      for (int shift = 16; shift >= 0; shift -= 8)
        bl_raw_file_put (file, convert_gun (raw, (int) (colours[i] >> shift & 0xff)), 1);
}

/* Returns a cycle in the export's entries. A cycle whose entries were merged or parted stands still, because
 * it would turn other colours. */
static BlCycle
place_cycle (const BlRaw *raw, const BlRawPalette *palette, int index)
{
  BlCycle cycle = raw->project->palette.cycles[index];
  int first = palette->entries[cycle.first];

  for (int i = cycle.first; i <= cycle.last; i++)
    if (!palette->may_change[i] || palette->entries[i] != first + i - cycle.first)
      {
        /* Where there are several palettes, it is no loss that one has nothing of the cycle. */
        if (bl_raw_shares_palette (raw) || palette->may_change[cycle.first])
          bl_task_warn (raw->task, _ ("At a depth of %d, the cycle of entries %d to %d is left out"),
                        raw->depth, cycle.first, cycle.last);
        return (BlCycle){ .milliseconds = cycle.milliseconds };
      }
  return (BlCycle){ first, palette->entries[cycle.last], cycle.milliseconds, cycle.reversed };
}

static void
write_palette (BlRaw *raw, guint index)
{
  const BlPalette *source = &raw->project->palette;
  const BlRawPalette *palette = bl_raw_palette (raw, index);
  const char *prefix = palette->prefix;
  g_autofree char *name = bl_raw_palette_file_name (raw, index, "raw");

  bl_raw_put_colours (raw, bl_raw_add_palette_file (raw, name), palette->colours,
                      raw->hardware->has_bitplanes ? 1 << raw->depth : BL_MAX_COLOURS);
  g_byte_array_append (bl_raw_add_file (raw, bl_raw_palette_file_name (raw, index, "tab"))->bytes,
                       palette->entries, source->count);
  bl_constants_add (raw->constants, palette->backdrop, "%sBACKDROP_ENTRY", prefix);
  bl_constants_add (raw->constants, source->cycle_count, "%sCYCLES", prefix);
  for (int i = 0; i < source->cycle_count; i++)
    {
      BlCycle cycle = place_cycle (raw, palette, i);

      bl_constants_add (raw->constants, cycle.first, "%sCYCLE%d_FIRST", prefix, i + 1);
      bl_constants_add (raw->constants, cycle.last, "%sCYCLE%d_LAST", prefix, i + 1);
      bl_constants_add (raw->constants, bl_raw_frames (raw, cycle.milliseconds), "%sCYCLE%d_FRAMES", prefix,
                        i + 1);
      bl_constants_add (raw->constants, cycle.reversed, "%sCYCLE%d_REVERSED", prefix, i + 1);
    }
}

void
bl_raw_write_palettes (BlRaw *raw)
{
  bl_constants_add (raw->constants, raw->depth, "DEPTH");
  bl_constants_add (raw->constants, 1 << raw->depth, "COLOURS");
  if (bl_raw_is_aga (raw))
    bl_constants_add (raw->constants, TRUE, "AGA");
  if (bl_raw_is_half_brite (raw))
    bl_constants_add (raw->constants, TRUE, "HALF_BRITE");
  for (guint i = 0; i < raw->palettes->len; i++)
    write_palette (raw, i);
}
