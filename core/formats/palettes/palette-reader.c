/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/palettes/palette-reader.h"

#include "core/edit/palette/palette-merge.h"
#include "core/formats/file-io.h"
#include "core/formats/git-conflict.h"
#include "core/formats/palettes/readers.h"
#include "core/formats/pictures/picture-reader.h"

#include <glib/gi18n.h>

static const struct
{
  gboolean (*recognise) (GBytes *file);
  gboolean (*read) (GBytes *file, BlPalette *palette, GError **error); /* NULL for a picture */
} formats[] = {
  { bl_iff_palette_recognise, bl_iff_palette_read },
  { bl_picture_recognise },
  { bl_text_palette_recognise, bl_text_palette_read },
  { bl_raw_palette_recognise, bl_raw_palette_read },
};

/* A true-colour picture, such as a strip of swatches, gives its colours in the order that they appear. */
static gboolean
read_picture (GBytes *file, const char *name, BlPalette *palette, BlTask *task, GError **error)
{
  g_autoptr (BlArt) art = bl_picture_parse (file, name, task, error);

  if (art == NULL)
    return FALSE;
  if (art->colours != NULL)
    bl_palette_merge (palette, &art, 1, task);
  *palette = art->palette;
  return TRUE;
}

gboolean
bl_palette_parse (GBytes *file, const char *name, BlPalette *palette, BlTask *task, GError **error)
{
  guint i = 0;

  *palette = (BlPalette){ 0 };
  if (g_bytes_get_size (file) == 0)
    return bl_fail (error, BL_ERROR_DAMAGED, _ ("%s: the file is empty"), name);
  while (i < G_N_ELEMENTS (formats) && !formats[i].recognise (file))
    i++;
  if (i == G_N_ELEMENTS (formats))
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    _ ("%s: this is not a picture, or a palette in GPL, JASC, ACT, text or raw VGA format"),
                    name);
  if (formats[i].read == NULL)
    {
      if (!read_picture (file, name, palette, task, error))
        return FALSE;
    }
  else if (!formats[i].read (file, palette, error))
    {
      g_prefix_error (error, "%s: ", name);
      return bl_blame_git_conflict (file, name, error);
    }
  return palette->count > 0 || bl_fail (error, BL_ERROR_DAMAGED, _ ("%s: the palette has no colours"), name);
}

gboolean
bl_palette_load (const char *path, BlPalette *palette, BlTask *task, GError **error)
{
  g_autoptr (GBytes) file = bl_file_read (path, error);
  g_autofree char *name = g_filename_display_name (path);

  return file != NULL && bl_palette_parse (file, name, palette, task, error);
}
