/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes each machine's settings, and the export profiles that can override them. */
#include "core/formats/project/parts.h"

static void
write_values (BlXmlWriter *out, const BlSettings *settings)
{
  bl_xml_put_int_or (out, "screen-width", settings->screen_width, 0);
  bl_xml_put_int_or (out, "screen-height", settings->screen_height, 0);
  bl_xml_put_int_or (out, "depth", settings->depth, 0);
  bl_xml_put_int_or (out, "speed", settings->speed, 0);
  if (settings->chipset != 0)
    bl_xml_put_string (out, "chipset", bl_chipset_ids[settings->chipset - 1]);
  if (settings->video != 0)
    bl_xml_put_string (out, "video", bl_video_ids[settings->video - 1]);
}

/* Whether the machine has such a setting is for bl_settings_resolve() to say: the project still opens. */
static void
read_values (BlXml *xml, BlSettings *settings)
{
  settings->screen_width = bl_xml_int_or (xml, "screen-width", 0, G_MAXINT16, 0);
  settings->screen_height = bl_xml_int_or (xml, "screen-height", 0, G_MAXINT16, 0);
  settings->depth = bl_xml_int_or (xml, "depth", 0, G_MAXINT16, 0);
  settings->speed = bl_xml_int_or (xml, "speed", 0, G_MAXINT16, 0);
  settings->chipset = bl_xml_choice_or (xml, "chipset", bl_chipset_ids, -1) + 1;
  settings->video = bl_xml_choice_or (xml, "video", bl_video_ids, -1) + 1;
}

void
bl_write_settings (BlXmlWriter *out, const BlSettings *settings, BlMachine machine)
{
  if (memcmp (settings, &(BlSettings){ 0 }, sizeof *settings) == 0)
    return;
  bl_xml_open (out, "settings");
  bl_xml_put_string (out, "machine", bl_machine_ids ()[machine]);
  write_values (out, settings);
  bl_xml_close (out);
}

gpointer
bl_read_settings (BlXml *xml, gpointer parent)
{
  BlProject *project = parent;
  BlSettings *settings = &project->settings[bl_xml_choice_or (xml, "machine", bl_machine_ids (), 0)];

  bl_xml_required (xml, "machine");
  read_values (xml, settings);
  return settings;
}

void
bl_write_profile (BlXmlWriter *out, const BlExportProfile *profile, const char *folder)
{
  bl_xml_open (out, "profile");
  bl_write_text (out, "name", profile->name);
  bl_write_text (out, "target", profile->target);
  bl_write_path (out, "output", profile->output, folder);
  bl_write_text (out, "level", profile->level);
  write_values (out, &profile->settings);
  bl_write_properties (out, profile->options);
  bl_xml_close (out);
}

gpointer
bl_read_profile (BlXml *xml, gpointer project)
{
  BlExportProfile *profile = bl_export_profile_new ("", "");

  g_ptr_array_add (((BlProject *) project)->profiles, profile);
  bl_read_text (xml, "name", &profile->name);
  bl_read_text (xml, "target", &profile->target);
  profile->output = bl_read_path (xml, "output");
  bl_read_text (xml, "level", &profile->level);
  read_values (xml, &profile->settings);
  return profile;
}

const BlXmlElement bl_profile_children[] = {
  { "property", bl_read_property, NULL, bl_read_property_lines, bl_xml_collect,
    .member = offsetof (BlExportProfile, options) },
  { 0 },
};
