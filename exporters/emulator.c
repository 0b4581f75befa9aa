/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/emulator.h"

#include "core/base/error.h"
#include "core/base/system.h"
#include "exporters/web/browser.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define QUOTED_BYTES 600

struct BlEmulator
{
  char *folder;
  char *program;
  GSubprocess *process; /* NULL for a browser */
};

/* Without a display, SDL draws off screen, and the emulator runs unseen for ever. */
static gboolean
require_display (GError **error)
{
  static const char *const variables[] = { "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER" };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      const char *value = g_getenv (variables[i]);

      if (value != NULL && *value != '\0')
        return TRUE;
    }
  return bl_fail (error, BL_ERROR_NO_EMULATOR,
                  _ ("The emulator needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set"));
}

/* The folder is Blitloom's own, so nothing in it needs the guard of an export. */
static gboolean
open_in_browser (const BlTarget *target, const BlExport *export, BlTask *task, GError **error)
{
  g_autofree char *folder = bl_browser_get_folder ();
  g_autofree char *page = g_build_filename (folder, target->page, NULL);
  g_autoptr (BlOutput) output = bl_target_build (target, export, task, error);

  return output != NULL && bl_output_write_folder (output, folder, error)
         && (g_getenv ("BROWSER") != NULL || require_display (error)) && bl_browser_open (page, error);
}

BlEmulator *
bl_emulator_start (const BlTarget *target, const BlExport *export, BlTask *task, GError **error)
{
  g_autoptr (BlEmulator) emulator = g_new0 (BlEmulator, 1);
  g_autoptr (BlProperties) options = bl_shared_ref (export->options);
  BlExport with_test_keys = *export;

  bl_properties_set (&options, bl_test_keys_option.name, BL_PROPERTY_STRING, "yes");
  with_test_keys.options = options;
  if (target->page != NULL)
    return open_in_browser (target, &with_test_keys, task, error) ? g_steal_pointer (&emulator) : NULL;
  emulator->folder = g_dir_make_tmp ("blitloom-XXXXXX", error);
  if (emulator->folder == NULL)
    return NULL;

  g_autofree char *path = g_strconcat (emulator->folder, "/game", target->extension, NULL);
  g_autofree char *scratch = g_build_filename (emulator->folder, "emulator", NULL);

  g_mkdir (scratch, 0700);
  if (!bl_target_export (target, &with_test_keys, path, task, error))
    return NULL;

  g_auto (GStrv) command =
      target->emulator_command (bl_export_find_hardware (export, target->machine), path, scratch, error);

  if (command == NULL || !require_display (error))
    return NULL;

  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);

  g_subprocess_launcher_set_cwd (launcher, scratch);
  emulator->program = g_path_get_basename (command[0]);
  emulator->process = g_subprocess_launcher_spawnv (launcher, (const char *const *) command, error);
  return emulator->process == NULL ? NULL : g_steal_pointer (&emulator);
}

gboolean
bl_emulator_wait (BlEmulator *emulator, GError **error)
{
  g_autoptr (GBytes) printed = NULL;

  if (emulator->process == NULL)
    return TRUE;
  if (!g_subprocess_communicate (emulator->process, NULL, NULL, &printed, NULL, error))
    return FALSE;
  if (g_subprocess_get_successful (emulator->process))
    return TRUE;

  gsize length;
  const char *text = g_bytes_get_data (printed, &length);
  gsize quoted = MIN (length, QUOTED_BYTES);
  g_autofree char *tail = g_utf8_make_valid (quoted == 0 ? "" : text + length - quoted, (gssize) quoted);

  return bl_fail (error, BL_ERROR_NO_EMULATOR, _ ("%s failed: %s"), emulator->program, g_strstrip (tail));
}

void
bl_emulator_free (BlEmulator *emulator)
{
  if (emulator == NULL)
    return;
  if (emulator->folder != NULL)
    bl_remove_folder (emulator->folder);
  g_clear_object (&emulator->process);
  g_free (emulator->program);
  g_free (emulator->folder);
  g_free (emulator);
}
