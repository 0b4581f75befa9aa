/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/amiga/fs-uae.h"

#include "core/base/error.h"
#include "exporters/preferences.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define ROM_FOLDER "share/fs-uae/"
#define ROM "aros-amiga-m68k-rom.bin"
#define EXTENDED_ROM "aros-amiga-m68k-ext.bin"

/* A file of our own keeps the user's default configuration, and its machine, out of it. An Amiga has no right
 * Ctrl, so that key is the joystick's button, even when a gamepad is the joystick. */
static const char configuration[] = "[fs-uae]\n"
                                    "floppy_drive_speed = 0\n"
                                    "floppy_drive_volume = 0\n"
                                    "automatic_input_grab = 0\n"
                                    "initial_input_grab = 0\n"
                                    "keyboard_key_rctrl = action_joy_1_fire_button\n"
                                    "title = Blitloom\n";

static const char a500[] = "amiga_model = A500\n"
                           "chip_memory = 512\n"
                           "slow_memory = 512\n";
static const char a1200[] = "amiga_model = A1200\n";

char *
bl_fs_uae_configuration (const BlHardware *hardware)
{
  return g_strconcat (configuration, hardware->chipset == BL_CHIPSET_AGA ? a1200 : a500,
                      hardware->video == BL_VIDEO_NTSC ? "ntsc_mode = 1\n" : "", NULL);
}

/* FS-UAE's "internal" ROM is this same one, but brings 1 MB more memory, which would hide a disk that does
 * not fit. */
static gboolean
unpack_roms (const char *emulator, const char *scratch, GError **error)
{
  g_autofree char *unzip = g_find_program_in_path ("unzip");
  g_autofree char *folder = g_path_get_dirname (emulator);
  g_autofree char *archive = g_canonicalize_filename ("../share/fs-uae/fs-uae.dat", folder);

  if (unzip == NULL)
    return bl_fail (error, BL_ERROR_NO_EMULATOR,
                    _ ("Unpacking the AROS ROM needs the program unzip: install the package of that name, or "
                       "choose a Kickstart ROM in the editor’s Preferences"));
  if (!g_file_test (archive, G_FILE_TEST_EXISTS))
    {
      /* The relative path misses when the program was found in /bin, and that is a link to /usr/bin. */
      g_free (archive);
      archive = g_strdup ("/usr/share/fs-uae/fs-uae.dat");
    }

  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, error, unzip,
                        "-oj", archive, ROM_FOLDER ROM, ROM_FOLDER EXTENDED_ROM, "-d", scratch, NULL);

  if (process == NULL)
    return FALSE;
  if (!g_subprocess_wait_check (process, NULL, NULL))
    return bl_fail (error, BL_ERROR_NO_EMULATOR,
                    _ ("Cannot take the AROS ROM out of %s: install the package fs-uae again, or choose a "
                       "Kickstart ROM in the editor’s Preferences"),
                    archive);
  return TRUE;
}

static void
add_path (GStrvBuilder *command, const char *option, const char *folder, const char *name)
{
  g_autofree char *absolute_folder = g_canonicalize_filename (folder, NULL);
  g_autofree char *path = g_canonicalize_filename (name, absolute_folder);
  g_autofree char *argument = g_strconcat (option, path, NULL);

  g_strv_builder_add (command, argument);
}

static gboolean
add_roms (GStrvBuilder *command, BlPreferences *preferences, const char *emulator, const char *scratch,
          GError **error)
{
  g_autofree char *kickstart = bl_preferences_get (preferences, BL_PREFERENCE_KICKSTART);

  if (kickstart != NULL)
    {
      add_path (command, "--kickstart_file=", ".", kickstart);
      return bl_preference_check (BL_PREFERENCE_KICKSTART, kickstart, error);
    }
  add_path (command, "--kickstart_file=", scratch, ROM);
  add_path (command, "--kickstart_ext_file=", scratch, EXTENDED_ROM);
  return unpack_roms (emulator, scratch, error);
}

GStrv
bl_fs_uae_command (const BlHardware *hardware, const char *path, const char *scratch, GError **error)
{
  g_autoptr (BlPreferences) preferences = bl_preferences_load (error);

  if (preferences == NULL)
    return NULL;

  g_autofree char *emulator = bl_preferences_find_program (
      preferences, BL_PREFERENCE_FS_UAE, "fs-uae",
      _ ("Running an Amiga disk needs the program fs-uae: install the package of that name, or export the "
         "disk and open it in another emulator"),
      error);
  g_autofree char *configuration_path = g_build_filename (scratch, "blitloom.fs-uae", NULL);
  g_autofree char *text = bl_fs_uae_configuration (hardware);

  if (emulator == NULL || !g_file_set_contents (configuration_path, text, -1, error))
    return NULL;

  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();

  g_strv_builder_add (command, emulator);
  add_path (command, "", ".", configuration_path);
  add_path (command, "--base_dir=", scratch, ".");
  add_path (command, "--floppy_drive_0=", ".", path);
  return add_roms (command, preferences, emulator, scratch, error) ? g_strv_builder_end (command) : NULL;
}
