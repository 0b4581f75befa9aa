/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map saves only the properties that differ from their class's defaults. The classes are in the Tiled
 * project, which the map does not name. */
#include "core/formats/file-io.h"
#include "core/formats/tiled/tmx-parser.h"

#include <glib/gi18n.h>

#define PROJECT_SUFFIX ".tiled-project"

/* A damaged project can have a class among its own members. */
#define MAX_NESTED_CLASSES 256

/* Returns the folder's first Tiled project by name, or NULL. */
static char *
find_project_in (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  g_autofree char *first = NULL;

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    if (name[0] != '.' && g_str_has_suffix (name, PROJECT_SUFFIX)
        && (first == NULL || strcmp (name, first) < 0))
      bl_set_string (&first, name);
  return first == NULL ? NULL : g_build_filename (folder, first, NULL);
}

static char *
find_project_above (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  char *project = find_project_in (folder);

  return project != NULL || g_str_equal (folder, path) ? project : find_project_above (folder);
}

static gpointer
read_class (BlXml *xml, gpointer parent)
{
  BlTiledClass *class =
      bl_tiled_add_class (((BlTmxReader *) bl_xml_get_data (xml))->map, bl_xml_string (xml, "name", ""));
  const char *uses = bl_xml_string (xml, "useAs", NULL);

  class->uses = uses == NULL ? NULL : g_strsplit (uses, ",", -1);
  return class;
}

static void
read_file (BlTmxReader reader, const char *referrer, const char *reference, const BlXmlElement *roots)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = bl_file_find (referrer, reference, &error);

  if (path == NULL || !bl_tmx_read_file (path, roots, reader, &error))
    bl_tiled_warn (reader.map->warnings, _ ("classes lack the defaults that it has for their properties"), 1,
                   "%s", error->message);
}

/* Before Tiled 1.9 the classes of objects and tiles were in a file of their own. */
static gpointer
read_object_types (BlXml *xml, gpointer data)
{
  static const BlXmlElement children[] = { { "objecttype", read_class, bl_tmx_properties_children }, { 0 } };
  static const BlXmlElement roots[] = { { "objecttypes", .children = children }, { 0 } };
  const BlTmxReader *reader = data;
  const char *file = bl_xml_string (xml, "objectTypesFile", "");

  if (*file != '\0')
    read_file ((BlTmxReader){ .map = reader->map, .task = reader->task }, reader->project_path, file, roots);
  return data;
}

void
bl_tiled_read_classes (BlTiledMap *map, BlTask *task)
{
  static const BlXmlElement children[] = { { "propertyType", read_class, bl_tmx_properties_children },
                                           { 0 } };
  static const BlXmlElement roots[] = { { "project", read_object_types, children }, { 0 } };
  g_autofree char *map_path = g_canonicalize_filename (map->path, NULL);
  g_autofree char *path = find_project_above (map_path);

  if (path != NULL)
    read_file ((BlTmxReader){ .map = map, .project_path = path, .task = task }, path, path, roots);
}

/* Each member's name starts with `prefix`. */
static void
add_members (const BlTiledMap *map, const BlTiledPart *members, const char *prefix, BlProperties **properties,
             guint *nested)
{
  for (guint i = 0; i < bl_properties_count (members->properties); i++)
    {
      const BlProperty *member = bl_properties_get (members->properties, i);
      g_autofree char *name = g_strconcat (prefix, member->name, NULL);

      bl_properties_set_default (properties, name, member->type, member->value);
    }
  for (guint i = 0; i < bl_properties_count (members->property_classes) && ++*nested <= MAX_NESTED_CLASSES;
       i++)
    {
      const BlProperty *member = bl_properties_get (members->property_classes, i);
      const BlTiledClass *class = g_hash_table_lookup (map->classes, member->value);
      g_autofree char *longer = g_strconcat (prefix, member->name, ".", NULL);

      if (class != NULL)
        add_members (map, &class->part, longer, properties, nested);
    }
}

void
bl_tiled_add_class_defaults (const BlTiledMap *map, const char *class, const char *use,
                             BlProperties **properties)
{
  const BlTiledClass *found = g_hash_table_lookup (map->classes, class);

  if (found != NULL && (found->uses == NULL || g_strv_contains ((const char *const *) found->uses, use)))
    add_members (map, &found->part, "", properties, &(guint){ 0 });
}

void
bl_tiled_complete_properties (const BlTiledMap *map, BlTiledPart *part, const char *use)
{
  add_members (map, &(BlTiledPart){ .property_classes = part->property_classes }, "", &part->properties,
               &(guint){ 0 });
  if (use != NULL)
    bl_tiled_add_class_defaults (map, part->class, use, &part->properties);
}
