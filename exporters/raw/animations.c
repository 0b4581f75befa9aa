/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tables of tile animations and of Bob animations. */
#include "core/base/error.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

guint
bl_raw_animations_add (BlRawAnimations *animations, guint16 owner, const BlRawStep *steps, guint count)
{
  g_autoptr (GByteArray) record = g_byte_array_new ();

  g_byte_array_append (record, (const guint8 *) &owner, sizeof owner);
  g_byte_array_append (record, (const guint8 *) steps, count * sizeof *steps);
  return bl_byte_store_add (animations, record->data, record->len);
}

const BlRawStep *
bl_raw_animations_get (const BlRawAnimations *animations, guint index, guint16 *owner, guint *count)
{
  gsize size;
  const guint16 *record = bl_byte_store_get (animations, index, &size);

  *owner = record[0];
  *count = (size - sizeof *record) / sizeof (BlRawStep);
  return (const BlRawStep *) (record + 1);
}

gboolean
bl_raw_write_animations (BlRaw *raw, const char *name, const BlRawAnimations *animations, GError **error)
{
  BlRawFile *file = bl_raw_add_file (raw, g_strdup (name));
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (BlRawStep));

  bl_raw_file_put (file, bl_byte_store_count (animations), 2);
  for (guint i = 0; i < bl_byte_store_count (animations); i++)
    {
      guint16 owner;
      guint count;
      const BlRawStep *own_steps = bl_raw_animations_get (animations, i, &owner, &count);

      bl_raw_file_put_words (file, (const guint16[]){ owner, steps->len, count }, 3);
      g_array_append_vals (steps, own_steps, count);
    }
  bl_raw_file_put_words (file, (const guint16 *) steps->data, 2 * (gsize) steps->len);
  return steps->len < BL_RAW_NONE
         || bl_fail (error, BL_ERROR_LIMIT,
                     _ ("The animations have %u steps, which is more than %s can number"), steps->len, name);
}
