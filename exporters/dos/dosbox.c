/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/dos/dosbox.h"

#include "exporters/preferences.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define RUN_CONFIGURATION_FILE "blitloom.conf"

/* These settings serve DOSBox 0.74, Staging and DOSBox-X. Each ignores those that only another has. */
#define SETTINGS                                                                                             \
  "[sdl]\n"                                                                                                  \
  "autolock=false\n"                                                                                         \
  "\n"                                                                                                       \
  "[dosbox]\n"                                                                                               \
  "machine=svga_s3\n"                                                                                        \
  "# Staging: leave out the [autoexec] of other files.\n"                                                    \
  "autoexec_section=overwrite\n"                                                                             \
  "# DOSBox-X: do not ask for a folder.\n"                                                                   \
  "working directory option=noprompt\n"                                                                      \
  "\n"                                                                                                       \
  "[render]\n"                                                                                               \
  "aspect=true\n"                                                                                            \
  "scaler=normal3x\n"                                                                                        \
  "\n"                                                                                                       \
  "[cpu]\n"                                                                                                  \
  "core=normal\n"                                                                                            \
  "cputype=386\n"                                                                                            \
  "# About a 486DX2/66.\n"                                                                                   \
  "cycles=fixed 23880\n"                                                                                     \
  "\n"                                                                                                       \
  "[sblaster]\n"                                                                                             \
  "sbtype=sb16\n"                                                                                            \
  "\n"                                                                                                       \
  "[autoexec]\n"                                                                                             \
  "@echo off\n"

#define PLAY_COMMANDS                                                                                        \
  "c:\n"                                                                                                     \
  "cls\n"                                                                                                    \
  "play.exe\n"                                                                                               \
  "if errorlevel 1 pause\n"                                                                                  \
  "exit\n"

/* With -pr, Staging and DOSBox-X take "." for the folder of this file. DOSBox 0.74 can only take the current
 * folder, so where that is the wrong one, drive C is left free for a path on the command line. */
static const char folder_configuration[] =
    "# Start DOSBox in this folder to play. Blitloom never replaces this file.\n"
    "\n" SETTINGS "mount c . -pr\n"
    "if not exist c:\\play.exe goto elsewhere\n" PLAY_COMMANDS ":elsewhere\n"
    "mount -u c\n"
    "echo Start DOSBox in the folder that has PLAY.EXE.\n";

/* DOSBox's shell has no way to quote a quotation mark, a per cent sign or a line end, so the file names no
 * path but a link beside it. */
const char bl_dosbox_run_configuration[] =
    "[midi]\n"
    "mpu401=none\n"
    "mididevice=none\n" SETTINGS "mount c " BL_DOSBOX_DRIVE "\n" PLAY_COMMANDS;

void
bl_dosbox_add_configuration (BlOutput *output)
{
  g_autoptr (GBytes) text = g_bytes_new_static (folder_configuration, strlen (folder_configuration));

  bl_output_add_template (output, BL_DOSBOX_CONFIGURATION_FILE, text);
}

GStrv
bl_dosbox_command (const BlHardware *hardware, const char *path, const char *scratch, GError **error)
{
  g_autoptr (BlPreferences) preferences = bl_preferences_load (error);

  if (preferences == NULL)
    return NULL;

  g_autofree char *emulator = bl_preferences_find_program (
      preferences, BL_PREFERENCE_DOSBOX, "dosbox",
      _ ("Running a DOS program needs the program dosbox: install the package of that name, or "
         "export the program and start PLAY.EXE in another emulator"),
      error);
  g_autofree char *folder = g_canonicalize_filename (path, NULL);
  g_autofree char *configuration_path = g_build_filename (scratch, RUN_CONFIGURATION_FILE, NULL);
  g_autoptr (GFile) drive = g_file_new_build_filename (scratch, BL_DOSBOX_DRIVE, NULL);

  if (emulator == NULL || !g_file_make_symbolic_link (drive, folder, NULL, error)
      || !g_file_set_contents (configuration_path, bl_dosbox_run_configuration, -1, error))
    return NULL;
  /* Staging reads the user's own files before this one unless it is told not to. The others read them only
   * without -conf, and pass over the two options. */
  return g_strdupv ((char *[]){ emulator, (char *) "-conf", (char *) RUN_CONFIGURATION_FILE,
                                (char *) "--noprimaryconf", (char *) "--nolocalconf", NULL });
}
