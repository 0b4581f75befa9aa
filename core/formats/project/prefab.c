/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes prefabs. Each variation is written as a level. */
#include "core/model/level/prefab.h"

#include "core/formats/project/parts.h"

#include <glib/gi18n.h>

void
bl_write_prefabs (BlXmlWriter *out, const BlProject *project)
{
  for (guint i = 0; i < project->prefabs->len; i++)
    {
      const BlPrefab *prefab = bl_project_get_prefab (project, i);

      bl_xml_open (out, "prefab");
      bl_xml_put_int (out, "id", prefab->id);
      bl_write_text (out, "name", prefab->name);
      for (guint j = 0; j < prefab->variations->len; j++)
        bl_write_level (out, project, bl_prefab_get_variation (prefab, j));
      bl_xml_close (out);
    }
}

gpointer
bl_read_prefab (BlXml *xml, gpointer parent)
{
  BlProject *project = parent;
  BlPrefab *prefab = bl_prefab_new (bl_xml_int (xml, "id", 1, BL_MAX_ID), "");

  if (project->prefabs->len == BL_MAX_PREFABS)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("there are more than %d prefabs"), BL_MAX_PREFABS);
  if (bl_project_prefab_index (project, prefab->id) >= 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("two prefabs have the id %u"), prefab->id);
  g_ptr_array_add (project->prefabs, prefab);
  bl_read_text (xml, "name", &prefab->name);
  return prefab;
}

static gpointer
read_variation (BlXml *xml, gpointer parent)
{
  BlPrefab *prefab = parent;

  if (prefab->variations->len == BL_MAX_VARIATIONS)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("prefab “%s” has more than %d variations"), prefab->name,
                 BL_MAX_VARIATIONS);
  return bl_read_level_into (xml, prefab->variations);
}

void
bl_check_prefab (BlXml *xml, gpointer part)
{
  const BlPrefab *prefab = part;

  if (prefab->variations->len == 0)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("prefab “%s” has no variation"), prefab->name);
}

const BlXmlElement bl_prefab_children[] = {
  { "level", read_variation, bl_level_children, bl_check_level },
  { 0 },
};
