/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes the root element and the mappings. */
#include "core/formats/project/project-file.h"

#include "core/edit/blockout/auto-references.h"
#include "core/edit/mapping/mapping.h"
#include "core/edit/types/plain-properties.h"
#include "core/formats/file-io.h"
#include "core/formats/project/parts.h"
#include "core/formats/write-guard.h"
#include "core/model/game/rules/rule-owner.h"

#include <glib/gi18n.h>

static void
write_mapping (BlXmlWriter *out, const BlProperty *mapping)
{
  bl_xml_open (out, "mapping");
  bl_write_text (out, "subject", mapping->name);
  bl_write_text (out, "roles", mapping->value);
  bl_xml_close (out);
}

static gpointer
read_mapping (BlXml *xml, gpointer parent)
{
  BlProject *project = parent;
  g_autoptr (GError) error = NULL;
  g_autofree char *subject = NULL;
  g_autofree char *roles = NULL;
  BlMapping mapping;

  bl_read_text (xml, "subject", &subject);
  bl_read_text (xml, "roles", &roles);
  if (bl_properties_count (project->mappings) == BL_MAX_PROPERTIES)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("there are more than %d mappings"), BL_MAX_PROPERTIES);
  if (!bl_mapping_parse (subject, roles, &mapping, &error))
    bl_xml_fail (xml, BL_ERROR_DAMAGED, "%s", error->message);
  bl_properties_set (&project->mappings, subject, BL_PROPERTY_STRING, roles);
  return NULL;
}

static void
write_type_order (BlXmlWriter *out, const GPtrArray *names)
{
  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      bl_xml_open (out, "numbered-type");
      bl_write_text (out, "name", names->pdata[i]);
      bl_xml_close (out);
    }
}

static gpointer
read_numbered_type (BlXml *xml, gpointer parent)
{
  BlProject *project = parent;
  char *name = NULL;

  if (project->type_order == NULL)
    project->type_order = g_ptr_array_new_with_free_func (g_free);
  bl_read_text (xml, "name", &name);
  g_ptr_array_add (project->type_order, name);
  return NULL;
}

/* These are needed only where the ids in the file do not tell, as after the newest part has been removed. */
static void
write_last_ids (BlXmlWriter *out, const BlProject *project)
{
  guint highest_tileset = 0;
  guint highest_sprite = 0;

  for (guint i = 0; i < project->tilesets->len; i++)
    highest_tileset = MAX (highest_tileset, bl_project_get_tileset (project, i)->id);
  for (guint i = 0; i < project->sprites->len; i++)
    highest_sprite = MAX (highest_sprite, bl_project_get_sprite (project, i)->id);
  bl_xml_put_int_or (out, "last-tileset", project->last_tileset_id, highest_tileset);
  bl_xml_put_int_or (out, "last-sprite", project->last_sprite_id, highest_sprite);
}

GBytes *
bl_project_to_xml (const BlProject *project, const char *folder)
{
  g_autoptr (BlProject) mended = bl_project_without_dangling_objects (project);
  BlXmlWriter *out = bl_xml_writer_new ();

  bl_project_mend_auto_tiling (&mended);
  bl_xml_open (out, "blitloom");
  bl_xml_put_int (out, "version", BL_FORMAT_VERSION);
  if (mended->name != NULL)
    bl_xml_put_string (out, "name", mended->name);
  bl_xml_put_string (out, "machine", bl_machine_ids ()[mended->machine]);
  bl_xml_put_int_or (out, "lives", mended->lives, BL_DEFAULT_LIVES);
  bl_xml_put_bool_or (out, "status-bar", mended->has_status_bar, FALSE);
  bl_xml_put_bool_or (out, "stock-effects", mended->has_stock_effects, FALSE);
  if (mended->best_score_counter != NULL)
    bl_xml_put_string (out, "best-score", mended->best_score_counter);
  bl_xml_put_bool_or (out, "keeps-progress", mended->keeps_progress, FALSE);
  write_last_ids (out, mended);
  for (int machine = 0; machine < BL_MACHINE_COUNT; machine++)
    bl_write_settings (out, &mended->settings[machine], machine);
  for (guint i = 0; i < mended->profiles->len; i++)
    bl_write_profile (out, mended->profiles->pdata[i], folder);
  for (guint i = 0; i < bl_properties_count (mended->mappings); i++)
    write_mapping (out, bl_properties_get (mended->mappings, i));
  bl_write_palette (out, &mended->palette);
  for (guint i = 0; i < mended->tilesets->len; i++)
    bl_write_tileset (out, bl_project_get_tileset (mended, i), folder);
  for (guint i = 0; i < mended->sprites->len; i++)
    bl_write_sprite (out, bl_project_get_sprite (mended, i));
  for (guint i = 0; i < mended->types->len; i++)
    bl_write_actor_type (out, bl_project_get_type (mended, i));
  write_type_order (out, mended->type_order);
  bl_write_title (out, "title", mended->title);
  bl_write_game_text (out, mended);
  bl_write_sounds (out, mended, folder);
  bl_write_prefabs (out, mended);
  bl_write_auto_tilers (out, mended);
  for (guint i = 0; i < mended->levels->len; i++)
    bl_write_level (out, mended, bl_project_get_level (mended, i));
  for (guint i = 0; i < mended->imports->len; i++)
    bl_write_import_record (out, mended->imports->pdata[i], folder);
  return bl_xml_writer_finish (out);
}

static gpointer
read_project (BlXml *xml, gpointer parent)
{
  BlProjectReader *reader = bl_xml_get_data (xml);
  BlProject *project = reader->project;
  int version = bl_xml_int (xml, "version", 1, G_MAXINT);

  reader->version = version;
  if (version > BL_FORMAT_VERSION)
    bl_xml_fail (
        xml, BL_ERROR_UNSUPPORTED,
        _ ("the project is in format version %d, from a newer Blitloom; this one reads up to version %d"),
        version, BL_FORMAT_VERSION);
  project->name = g_strdup (bl_xml_string (xml, "name", NULL));
  project->machine = bl_xml_choice_or (xml, "machine", bl_machine_ids (), BL_MACHINE_AMIGA);
  project->lives = bl_xml_int_or (xml, "lives", 1, BL_MAX_LIVES, BL_DEFAULT_LIVES);
  project->has_status_bar = bl_xml_bool_or (xml, "status-bar", FALSE);
  project->has_stock_effects = bl_xml_bool_or (xml, "stock-effects", FALSE);
  bl_project_set_best_score_counter (project, bl_xml_string (xml, "best-score", ""));
  project->keeps_progress = bl_xml_bool_or (xml, "keeps-progress", FALSE);
  reader->last_tileset_id = bl_xml_int_or (xml, "last-tileset", 1, BL_MAX_TILESETS, 0);
  project->last_sprite_id = bl_xml_int_or (xml, "last-sprite", 0, BL_MAX_ID, 0);
  return project;
}

static void
finish_project (BlXml *xml, gpointer part)
{
  const BlProjectReader *reader = bl_xml_get_data (xml);
  BlProject *project = part;

  /* Once tilesets' ids have gone round, the last one is not the highest. */
  if (reader->last_tileset_id != 0)
    project->last_tileset_id = reader->last_tileset_id;
  if (reader->version == 1)
    bl_project_keep_properties_plain (project);
  if (project->levels->len == 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the project has no level"));
}

static const BlXmlElement project_children[] = {
  { "settings", bl_read_settings },
  { "profile", bl_read_profile, bl_profile_children },
  { "palette", NULL, bl_palette_children, .member = offsetof (BlProject, palette) },
  { "mapping", read_mapping },
  { "tileset", bl_read_tileset, bl_tileset_children, bl_check_tileset },
  { "sprite", bl_read_sprite, bl_sprite_children },
  { "actor-type", bl_read_actor_type, bl_actor_type_children },
  { "numbered-type", read_numbered_type },
  BL_TITLE_OF ("title", BlProject, title),
  { "text", bl_read_game_text, bl_game_text_children },
  { "music", bl_read_music },
  { "tune", bl_read_tune, NULL, bl_read_sound_data, bl_xml_collect },
  { "effect", bl_read_effect, NULL, bl_read_sound_data, bl_xml_collect },
  { "prefab", bl_read_prefab, bl_prefab_children, bl_check_prefab },
  { "auto-tiler", bl_read_auto_tiler, bl_auto_tiler_children },
  { "level", bl_read_level, bl_level_children, bl_check_level },
  { "import", bl_read_import_record, bl_import_record_children },
  { 0 },
};

BlProject *
bl_project_load (const char *path, BlTask *task, GError **error)
{
  static const BlXmlElement roots[] = { { "blitloom", read_project, project_children, finish_project },
                                        { 0 } };
  g_autoptr (BlProject) project = bl_project_new ();
  g_autoptr (GHashTable) object_ids = g_hash_table_new (NULL, NULL);
  g_autofree char *folder = bl_file_real_folder (path);
  BlProjectReader reader = { .project = project, .folder = folder, .object_ids = object_ids };
  gboolean is_read = bl_xml_read (path, roots, BL_XML_STRICT, &reader, task, error);

  g_free (reader.field_cache);
  for (guint i = 0; is_read && reader.version == 1 && i < project->levels->len; i++)
    bl_keep_steep_slopes (project, bl_project_edit_level (project, i));
  return is_read ? g_steal_pointer (&project) : NULL;
}

gboolean
bl_project_save (const BlProject *project, const char *path, GError **error)
{
  g_autofree char *folder = bl_file_real_folder (path);
  g_autoptr (GBytes) xml = bl_project_to_xml (project, folder);

  return bl_write_file (path, xml, project, NULL, error);
}
