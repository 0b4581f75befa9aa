/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game's name is the user's text, so it goes in files of its own, and never through make or a shell. */
#include "exporters/kit/release-files.h"

#include "exporters/amiga/fs-uae.h"
#include "exporters/amiga/player/loading/ofs.h"
#include "exporters/amiga/release-name.h"
#include "exporters/amiga/workbench-icon.h"
#include "exporters/dos/dosbox.h"
#include "exporters/dos/program-name.h"
#include "exporters/web/web-files.h"

#define RELEASE BL_KIT_FOLDER "release/"

static void
add_text (BlOutput *output, const char *name, const char *text)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  bl_output_add (output, name, contents);
}

/* The icon's name is longer, and must fit on a disk too. A leading dot would hide the file, or name a folder.
 */
static char *
name_program (const char *label)
{
  g_autofree char *name = g_strstrip (g_strndup (label, BL_OFS_MAX_NAME - strlen (BL_ICON_SUFFIX)));

  if (name[0] == '.')
    name[0] = '_';
  return g_convert (name, -1, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
}

void
bl_kit_add_amiga_release_files (const BlExport *export, BlOutput *output)
{
  g_autofree char *label = bl_amiga_release_name (export);
  g_autofree char *program = name_program (label);
  g_autofree char *configuration =
      bl_fs_uae_configuration (bl_export_find_hardware (export, BL_MACHINE_AMIGA));
  g_autoptr (GBytes) icon = bl_workbench_icon_new (export);

  add_text (output, RELEASE "label", label);
  add_text (output, RELEASE "program-name", program);
  add_text (output, RELEASE "run.fs-uae", configuration);
  bl_output_add (output, RELEASE "icon", icon);
}

void
bl_kit_add_dos_release_files (const BlExport *export, BlOutput *output)
{
  g_autofree char *usage = bl_dos_usage_line (export);
  g_autoptr (GString) literal = g_string_new ("\"");

  for (const char *letter = usage; *letter != '\0'; letter++)
    g_string_append_printf (literal, "\\%03o", (guchar) *letter);
  add_text (output, BL_KIT_FOLDER "dos-usage.inc", g_string_append (literal, "\"\n")->str);
  add_text (output, RELEASE "run.conf", bl_dosbox_run_configuration);
}

void
bl_kit_add_soft_release_files (const BlExport *export, BlOutput *output)
{
  g_autofree char *name = bl_export_game_name (export);

  add_text (output, RELEASE "name", name);
  bl_web_add_page (output, RELEASE, export);
}
