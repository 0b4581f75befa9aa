/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The map of each cell's flags, with the bits that --flags and --flag-bits choose. */
#include "core/bake/cell-flags.h"
#include "core/base/error.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

static char *
join_names (guint16 flags)
{
  GString *names = g_string_new (NULL);

  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    if (flags & 1 << bit)
      g_string_append_printf (names, "%s%s", names->len > 0 ? "," : "", bl_flag_name (bit));
  return g_string_free (names, FALSE);
}

static gboolean
has_own_list (const BlRaw *raw)
{
  return !g_str_equal (raw->layout.flag_names, "all");
}

static gboolean
read_list (BlRaw *raw, GError **error)
{
  g_auto (GStrv) names = g_strsplit (raw->layout.flag_names, ",", -1);
  g_autofree char *all = join_names (G_MAXUINT16);
  int bits = 8 * raw->layout.flag_bytes;

  for (int place = 0; names[place] != NULL; place++)
    {
      guint16 flag = bl_flag_from_name (g_strstrip (names[place]));

      if (flag == 0)
        return bl_fail (error, BL_ERROR_SETTING, _ ("--flags has “%s”, which is none of %s"), names[place],
                        all);

      guint16 *value = &raw->flag_values[g_bit_nth_lsf (flag, -1)];

      if (*value != 0)
        return bl_fail (error, BL_ERROR_SETTING, _ ("--flags has “%s” twice"), names[place]);
      if (place == bits)
        return bl_fail (error, BL_ERROR_SETTING, _ ("--flags has %u flags, and --flag-bits is %d"),
                        g_strv_length (names), bits);
      *value = 1 << place;
    }
  return TRUE;
}

gboolean
bl_raw_choose_flags (BlRaw *raw, GError **error)
{
  if (has_own_list (raw) && !read_list (raw, error))
    return FALSE;
  for (int bit = 0; !has_own_list (raw) && bit < 8 * raw->layout.flag_bytes; bit++)
    raw->flag_values[bit] = 1 << bit;
  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    if (raw->flag_values[bit] != 0)
      bl_constants_add (raw->constants, raw->flag_values[bit], "FLAG_%s", bl_flag_name (bit));
  return TRUE;
}

/* A flag that the user's own list leaves out gets a warning. With no list, nobody has chosen to lose it. */
static gboolean
check_losses (const BlRaw *raw, const BlLevel *level, const guint16 *flags, GError **error)
{
  guint16 left_out = 0;
  guint16 set = 0;
  gsize first = 0;

  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    left_out |= (raw->flag_values[bit] == 0) << bit;
  for (gsize i = 0; i < (gsize) level->width * level->height; i++)
    set |= flags[i];
  if ((set & left_out) == 0)
    return TRUE;
  while ((flags[first] & left_out) == 0)
    first++;

  g_autofree char *lost = join_names (set & left_out);
  g_autofree char *present = join_names (set);
  int column = (int) (first % level->width);
  int row = (int) (first / level->width);

  if (!has_own_list (raw))
    return bl_fail (
        error, BL_ERROR_DOES_NOT_FIT,
        _ ("Level “%s”, cell %d, %d: a byte has no bit for %s. Choose up to eight with --flags; this "
           "level has %s"),
        level->name, column, row, lost, present);
  bl_task_warn (raw->task, _ ("Level “%s” has flags that --flags leaves out, first in cell %d, %d: %s"),
                level->name, column, row, lost);
  return TRUE;
}

static void
move_bits (const BlRaw *raw, guint16 *flags, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      guint16 value = 0;

      for (int bit = 0; flags[i] >> bit != 0; bit++)
        value |= flags[i] >> bit & 1 ? raw->flag_values[bit] : 0;
      flags[i] = value;
    }
}

gboolean
bl_raw_write_flags (BlRaw *raw, guint number, GError **error)
{
  const BlLevel *level = bl_raw_level (raw, number);
  gsize count = (gsize) level->width * level->height;
  g_autofree guint16 *flags = g_new0 (guint16, count);

  bl_join_cell_flags (raw->project, level, raw->machine, FALSE, flags);
  if (!check_losses (raw, level, flags, error))
    return FALSE;
  if (has_own_list (raw))
    move_bits (raw, flags, count);
  bl_raw_put_grid (raw, bl_raw_add_file (raw, g_strdup_printf ("level%u.flg", number)), flags, level->width,
                   level->height, raw->layout.flag_bytes);
  return TRUE;
}
