/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/dos/stale-files.h"

#include "core/base/system.h"
#include "core/engine/game/replay.h"
#include "core/engine/pack/pack-sound.h"
#include "exporters/dos/player/level-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define NUMBERED_FILE(stem) "^" stem "[1-9][0-9]*\\" BL_DOS_LEVEL_FILE_SUFFIX "$"

/* Earlier releases did not pack their files. */
#define UNPACKED_LEVEL_MAGIC 0x31444c42u /* "BLD1" */
#define UNPACKED_LEVEL_HEADER_BYTES 64

static gboolean
starts_with (const guint16 *words, guint32 magic)
{
  return GUINT16_FROM_LE (words[0]) == (guint16) magic && GUINT16_FROM_LE (words[1]) == magic >> 16;
}

/* A packed file has its magic number after the header of its first block. */
static gboolean
is_packed (const guint16 *words, gsize bytes, guint32 magic)
{
  return bytes >= sizeof (BlBlockHeader) + sizeof magic
         && starts_with (words + sizeof (BlBlockHeader) / sizeof *words, magic);
}

static gboolean
is_level (const guint16 *words, gsize bytes)
{
  return is_packed (words, bytes, BL_LEVEL_FILE_MAGIC)
         || (bytes >= UNPACKED_LEVEL_HEADER_BYTES && starts_with (words, UNPACKED_LEVEL_MAGIC));
}

static gboolean
is_sound (const guint16 *words, gsize bytes)
{
  return is_packed (words, bytes, BL_SOUND_MAGIC)
         || (bytes >= sizeof (BlSoundHeader) && starts_with (words, BL_SOUND_MAGIC));
}

static gboolean
is_shared_art (const guint16 *words, gsize bytes)
{
  return is_packed (words, bytes, BL_SHARED_FILE_MAGIC);
}

/* A script has no magic number, but each step save the last has frames, and keys that fit in a byte. */
static gboolean
is_script (const guint16 *words, gsize bytes)
{
  gsize steps = bytes / BL_REPLAY_STEP_BYTES;

  if (steps == 0 || bytes % BL_REPLAY_STEP_BYTES != 0)
    return FALSE;
  for (; steps > 1; steps--, words += 2)
    if (words[0] == 0 || GUINT16_FROM_LE (words[1]) > G_MAXUINT8)
      return FALSE;
  return words[0] == 0 && (GUINT16_FROM_LE (words[1]) & ~BL_REPLAY_WANTS_CHECKSUMS) == 0;
}

/* The player is known by the name of the script file, which it holds as a string. */
static gboolean
is_player (const char *bytes, gsize size)
{
  return size > 2 && memcmp (bytes, "MZ", 2) == 0
         && bl_memory_contains (bytes, size, BL_DOS_SCRIPT_FILE, sizeof BL_DOS_SCRIPT_FILE);
}

gboolean
bl_dos_recognise_file (GBytes *contents)
{
  gsize size;
  gconstpointer data = g_bytes_get_data (contents, &size);

  return is_level (data, size) || is_sound (data, size) || is_shared_art (data, size)
         || is_script (data, size) || is_player (data, size);
}

/* Returns whether an export wrote the file. */
static gboolean
remove_if_ours (const char *path, gboolean (*is_ours) (const guint16 *, gsize), BlTask *task)
{
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;

  if (file == NULL || !is_ours ((void *) g_mapped_file_get_contents (file), g_mapped_file_get_length (file)))
    return FALSE;
  if (g_remove (path) != 0)
    bl_task_warn (task, _ ("Cannot remove %s, which an earlier export left: %s"), path, g_strerror (errno));
  return TRUE;
}

static gboolean
is_named (const char *name, const char *pattern)
{
  return g_regex_match_simple (pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

void
bl_dos_remove_stale_files (const BlOutput *output, const char *folder, BlTask *task)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (bl_output_has (output, name))
        continue;
      if (g_ascii_strcasecmp (name, BL_DOS_SCRIPT_FILE) == 0 && !remove_if_ours (path, is_script, task))
        bl_task_warn (
            task, _ ("%s is not from an export and was left alone, but PLAY.EXE will try to load it"), path);
      if (is_named (name, NUMBERED_FILE (BL_DOS_LEVEL_FILE_STEM)))
        remove_if_ours (path, is_level, task);
      if (is_named (name, NUMBERED_FILE (BL_DOS_TUNE_FILE_STEM))
          || g_ascii_strcasecmp (name, BL_DOS_EFFECTS_FILE) == 0)
        remove_if_ours (path, is_sound, task);
      if (g_ascii_strcasecmp (name, BL_DOS_SHARED_FILE) == 0)
        remove_if_ours (path, is_shared_art, task);
    }
}
