/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `tmx` target: a map for each level, and a file for each tileset. */
#include "core/edit/objects/object-edits.h"
#include "core/model/text/game-text.h"
#include "exporters/tmx/tmx-export.h"

#include <glib/gi18n.h>

#define EXTENSION ".tmx"
#define MAP_TAG_REACH 512

/* Returns the names of the tilesets' files. */
static GPtrArray *
add_tilesets (BlTmxExport *export)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  guint count = export->project->tilesets->len;
  guint32 gid = 1;

  for (guint i = 0; i < count + (export->actors != NULL); i++)
    {
      const BlTileset *tileset = i < count ? bl_project_get_tileset (export->project, i) : export->actors;

      export->first_gids[i] = gid;
      gid += MAX (tileset->tiles->len, 1);
      g_ptr_array_add (names, bl_tmx_add_tileset (export, tileset, i + 1));
    }
  return names;
}

/* Tiled hands out new ids from these two, so they must be past all that the map uses. */
static void
put_next_ids (BlXmlWriter *out, const BlLevel *level, const GPtrArray *extras)
{
  guint layer_id = level->layers->len + 1;
  guint object_id = bl_level_next_object_id (level);

  for (guint i = 0; i < extras->len; i++)
    {
      const BlTmxExtras *added = extras->pdata[i];

      layer_id += (added->tile_objects->len > 0) + (added->flag_runs->len > 0);
      object_id += added->tile_objects->len + added->flag_runs->len;
    }
  bl_xml_put_int (out, "nextlayerid", layer_id);
  bl_xml_put_int (out, "nextobjectid", object_id);
}

/* `extras` has a BlTmxExtras for each layer. */
static void
open_map (BlXmlWriter *out, const BlLevel *level, const GPtrArray *extras)
{
  bl_xml_open (out, "map");
  bl_xml_put_string (out, "version", BL_TMX_VERSION);
  bl_xml_put_string (out, "orientation", "orthogonal");
  bl_xml_put_string (out, "renderorder", "right-down");
  bl_xml_put_int (out, "width", level->width);
  bl_xml_put_int (out, "height", level->height);
  bl_xml_put_int (out, "tilewidth", level->cell_width);
  bl_xml_put_int (out, "tileheight", level->cell_height);
  put_next_ids (out, level, extras);
  bl_xml_put_int (out, "infinite", 0);
  if (level->backdrop != 0)
    bl_xml_put_colour (out, "backgroundcolor", level->backdrop);
}

static void
add_map (BlTmxExport *export, const BlLevel *level, const char *name, const GPtrArray *tilesets)
{
  BlXmlWriter *out = export->out = bl_xml_writer_new ();
  g_autoptr (GPtrArray) extras = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_tmx_extras_free);

  for (guint i = 0; i < level->layers->len; i++)
    g_ptr_array_add (extras, bl_tmx_extras_find (export->project, level, bl_level_get_layer (level, i)));
  export->level = level;
  export->last_layer_id = 0;
  export->last_object_id = bl_level_next_object_id (level) - 1;
  open_map (out, level, extras);
  bl_tmx_write_properties (out, level->properties, 0);
  for (guint i = 0; i < tilesets->len; i++)
    {
      bl_xml_open (out, "tileset");
      bl_xml_put_int (out, "firstgid", export->first_gids[i]);
      bl_tmx_put_text (out, "source", tilesets->pdata[i]);
      bl_xml_close (out);
    }
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind == BL_LAYER_TILES)
        bl_tmx_write_tile_layer (export, layer, extras->pdata[i]);
      else
        bl_tmx_write_object_layer (export, layer);
    }

  g_autoptr (GBytes) map = bl_xml_writer_finish (out);

  bl_output_add (export->output, name, map);
  if (level->gradient_count > 0)
    bl_task_warn (export->task, _ ("level “%s”: Tiled has no gradients"), level->name);
}

static void
warn_of_losses (const BlTmxExport *export)
{
  static const BlSettings unset[BL_MACHINE_COUNT] = { 0 };
  const BlProject *project = export->project;

  if (project->sprites->len > 0)
    bl_task_warn (export->task, _ ("Tiled has no sprites: each actor shows only its first picture"));
  if (project->palette.cycle_count > 0)
    bl_task_warn (export->task, _ ("Tiled has no palette cycles"));
  if (project->title != NULL)
    bl_task_warn (export->task, _ ("Tiled has no place for the title picture"));
  if (!bl_game_text_equal (bl_project_get_text (project), bl_default_game_text ()))
    bl_task_warn (export->task, _ ("Tiled has no place for the game’s font, its text’s colours, the status "
                                   "bar’s layout, or the pause, the ending and the game over"));
  if (memcmp (project->settings, unset, sizeof unset) != 0)
    bl_task_warn (export->task, _ ("Tiled has no place for the machines’ settings"));
  if (project->lives != BL_DEFAULT_LIVES || project->has_status_bar)
    bl_task_warn (export->task, _ ("Tiled has no place for the lives and the status bar"));
  if (bl_export_find_saving (&(BlExport){ .project = project }) != 0)
    bl_task_warn (export->task, _ ("Tiled has no place for what the game keeps between runs"));
  if (project->sounds->len > 0)
    bl_task_warn (export->task,
                  _ ("Tiled has no place for the sounds, or for the music of the game and its cards"));
  if (project->profiles->len > 0)
    bl_task_warn (export->task, _ ("Tiled has no place for the export profiles"));
  if (bl_properties_count (project->mappings) > 0)
    bl_task_warn (export->task, _ ("Tiled has no place for the mappings; what they have set is kept"));
}

static gboolean
build (const BlExport *request, BlOutput *output, BlBudget *budget, BlTask *task, GError **error)
{
  const BlProject *project = request->project;
  g_autofree char *name = g_path_get_basename (request->path == NULL ? "map" EXTENSION : request->path);
  g_autofree char *stem =
      g_strndup (name, strlen (name) - (g_str_has_suffix (name, EXTENSION) ? strlen (EXTENSION) : 0));
  g_autoptr (GHashTable) actor_tiles = g_hash_table_new (NULL, NULL);
  g_autofree char *folder = request->path == NULL ? NULL : g_path_get_dirname (request->path);
  BlTmxExport export = { project, output, task, stem, folder, .actor_tiles = actor_tiles };
  gboolean is_all = request->level == BL_ALL_LEVELS;

  bl_tmx_collect_actors (&export);
  warn_of_losses (&export);

  G_GNUC_UNUSED g_autoptr (BlTileset) actors = export.actors;
  g_autoptr (GPtrArray) tilesets = add_tilesets (&export);

  for (guint i = 0; i < (is_all ? project->levels->len : 1); i++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s-level-%u" EXTENSION, stem, i + 1);

      if (!bl_task_advance (task, i, project->levels->len, error))
        return FALSE;
      add_map (&export, bl_project_get_level (project, is_all ? i : (guint) request->level),
               i == 0 ? name : numbered, tilesets);
    }
  return TRUE;
}

/* Tiled writes these two attributes in the other order, so a map that it has saved is no longer ours. */
static gboolean
recognise (GBytes *contents)
{
  gsize size;
  const char *text = g_bytes_get_data (contents, &size);
  g_autofree char *head = g_strndup (text, MIN (size, MAP_TAG_REACH));

  return size > 0 && g_regex_match_simple (" nextobjectid=\"[0-9]+\" infinite=", head, G_REGEX_RAW, 0);
}

const BlTarget bl_tmx_target = {
  .name = "tmx",
  .label = N_ ("Tiled map"),
  .extension = EXTENSION,
  .build = build,
  .recognise = recognise,
};
