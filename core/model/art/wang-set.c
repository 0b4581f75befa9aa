/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/art/wang-set.h"

#include <string.h>

const char *const bl_wang_kind_names[] = { "corner", "edge", "mixed", NULL };

static void
clear_terrain (gpointer terrain)
{
  g_free (((BlWangTerrain *) terrain)->name);
}

static GArray *
new_terrains (void)
{
  GArray *terrains = g_array_new (FALSE, FALSE, sizeof (BlWangTerrain));

  g_array_set_clear_func (terrains, clear_terrain);
  return terrains;
}

static void
adopt_set (gpointer copy)
{
  BlWangSet *set = copy;
  const GArray *terrains = set->terrains;

  set->name = g_strdup (set->name);
  set->ids =
      g_array_append_vals (g_array_new (FALSE, TRUE, sizeof (BlWangId)), set->ids->data, set->ids->len);
  set->terrains = new_terrains ();
  for (guint i = 0; i < terrains->len; i++)
    {
      BlWangTerrain terrain = g_array_index (terrains, BlWangTerrain, i);

      terrain.name = g_strdup (terrain.name);
      g_array_append_val (set->terrains, terrain);
    }
}

static void
clear_set (gpointer part)
{
  BlWangSet *set = part;

  g_array_unref (set->ids);
  g_array_unref (set->terrains);
  g_free (set->name);
}

BlWangSet *
bl_wang_set_new (const char *name, BlWangKind kind)
{
  static const BlSharedClass class = { sizeof (BlWangSet), adopt_set, clear_set };
  BlWangSet *set = bl_shared_new (&class);

  set->name = g_strdup (name);
  set->kind = kind;
  set->terrains = new_terrains ();
  set->ids = g_array_new (FALSE, TRUE, sizeof (BlWangId));
  return set;
}

guint
bl_wang_set_add_terrain (BlWangSet *set, const char *name, BlColour colour)
{
  BlWangTerrain terrain = { g_strdup (name), colour };

  g_array_append_val (set->terrains, terrain);
  return set->terrains->len;
}

BlWangId
bl_wang_set_get_id (const BlWangSet *set, guint tile)
{
  return tile < set->ids->len ? g_array_index (set->ids, BlWangId, tile) : (BlWangId){ 0 };
}

void
bl_wang_set_put_id (BlWangSet *set, guint tile, BlWangId id)
{
  g_array_set_size (set->ids, MAX (set->ids->len, tile + 1));
  g_array_index (set->ids, BlWangId, tile) = id;
}

gboolean
bl_wang_id_is_empty (BlWangId id)
{
  return memcmp (&id, &(BlWangId){ 0 }, sizeof id) == 0;
}

char *
bl_wang_id_to_string (BlWangId id)
{
  GString *text = g_string_new (NULL);

  for (int place = 0; place < BL_WANG_PLACES; place++)
    g_string_append_printf (text, "%s%d", place > 0 ? "," : "", id.terrains[place]);
  return g_string_free (text, FALSE);
}

gboolean
bl_wang_id_from_string (const char *text, guint terrain_count, BlWangId *id)
{
  g_auto (GStrv) numbers = g_strsplit (text, ",", BL_WANG_PLACES);
  guint64 number;

  if (g_strv_length (numbers) != BL_WANG_PLACES)
    return FALSE;
  for (int place = 0; place < BL_WANG_PLACES; place++)
    {
      if (!g_ascii_string_to_unsigned (g_strstrip (numbers[place]), 10, 0, terrain_count, &number, NULL))
        return FALSE;
      id->terrains[place] = number;
    }
  return TRUE;
}
