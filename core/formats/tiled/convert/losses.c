/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells the user what an import loses. */
#include "core/formats/tiled/convert/convert.h"

#include <glib/gi18n.h>

static const struct
{
  BlTiledLoss loss;
  const char *text;
} loss_texts[] = {
  { BL_LOST_TEXT, N_ ("text objects became rectangles") },
  { BL_LOST_CAPSULE, N_ ("capsules became rectangles") },
  { BL_LOST_FRACTIONS, N_ ("positions were rounded to whole pixels") },
  { BL_LOST_TERRAIN, N_ ("the terrains of flipped tiles are not kept") },
  { BL_LOST_TERRAIN_PROPERTIES, N_ ("the properties of terrains are not kept") },
  { BL_LOST_PROBABILITY, N_ ("the probabilities of terrains are not kept") },
  { BL_LOST_COLLISION,
    N_ ("collision shapes are not kept; map the property “collision-shape” to make those tiles solid") },
  { BL_LOST_LIST_PROPERTY, N_ ("properties that are lists are not kept") },
  { BL_LOST_PARALLAX_ORIGIN, N_ ("the parallax origin is not kept: playfields line up at the top left") },
  { BL_LOST_OVERHANG, N_ ("what lies outside the map is not kept") },
  { BL_LOST_FRAMES, N_ ("animation frames of tiles that the picture does not have are not kept") },
};

void
bl_tiled_note_losses (const BlTiledConverter *converter, guint losses, const char *subject, ...)
{
  va_list arguments;

  if (losses == 0)
    return;
  va_start (arguments, subject);
  g_autofree char *name = g_strdup_vprintf (subject, arguments);
  va_end (arguments);

  for (guint i = 0; i < G_N_ELEMENTS (loss_texts); i++)
    if (losses & loss_texts[i].loss)
      bl_tiled_warn (converter->map->warnings, _ (loss_texts[i].text), 1, "%s", name);
}

void
bl_tiled_warn_of_layer (const BlTiledConverter *converter, const BlLayer *layer, const char *text,
                        gsize count)
{
  bl_tiled_warn (converter->map->warnings, text, count, _ ("layer “%s”"), layer->name);
}

gboolean
bl_tiled_go_on_without (const BlTiledConverter *converter, GError *problem, const char *what, GError **error)
{
  BlTiledMap *map = converter->map->file;

  if (!bl_tiled_can_do_without (problem))
    {
      g_propagate_error (error, problem);
      return FALSE;
    }
  bl_tiled_warn (map->warnings, _ ("the tiles of such a file are blank"), 1, "%s %s", what, problem->message);
  if (map->missing_art == NULL)
    g_propagate_prefixed_error (&map->missing_art, problem, "%s: %s ", map->path, what);
  else
    g_error_free (problem);
  return TRUE;
}
