/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/fuzz/targets.h"

#include "core/bake/sound/effect-bake.h"
#include "core/bake/sound/tune-bake.h"
#include "core/edit/sound/sound-edits.h"
#include "core/formats/import.h"
#include "core/formats/palettes/palette-reader.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/pictures/readers.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "core/formats/sound/sound-reader.h"
#include "core/model/level/tile-placement.h"
#include "tests/fuzz/rules.h"
#include "tests/support/rule-project.h"

#include <fcntl.h>
#include <unistd.h>

#define DRAWN_SIDE 64

/* Overwrites in place, because making a new file each time would take longer than most targets do. */
static void
write_file (const char *path, GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  int file = open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);

  if (file < 0 || write (file, data, size) != (gssize) size || ftruncate (file, (off_t) size) != 0
      || close (file) != 0)
    g_error ("cannot write %s", path);
}

static void
use_project (const BlProject *project)
{
  g_autoptr (GBytes) xml = bl_project_to_xml (project, ".");
  g_autoptr (GError) error = NULL;

  write_file ("saved", xml);
  bl_shared_unref (bl_project_load ("saved", NULL, &error));
  if (error != NULL)
    g_error ("what was saved does not open: %s", error->message);
  for (guint i = 0; i < project->levels->len; i++)
    bl_shared_unref (
        bl_level_draw (project, bl_project_get_level (project, i), (BlRect){ 0, 0, DRAWN_SIDE, DRAWN_SIDE }));
}

static gboolean
read_picture (const BlFuzzTarget *target, GBytes *input, GError **error)
{
  if (!target->recognise (input))
    return bl_fail (error, BL_ERROR_UNSUPPORTED, "of another format");

  g_autoptr (BlArt) art = bl_picture_parse (input, "input", NULL, error);

  if (art == NULL || art->image->width * art->image->height > DRAWN_SIDE * DRAWN_SIDE)
    return art != NULL;

  BlArtOptions options = bl_art_guess_options (art, (BlPoint){ BL_DEFAULT_TILE_SIDE, BL_DEFAULT_TILE_SIDE });

  options.use = g_bytes_hash (input) % (BL_ART_AS_SPRITES + 1);

  g_autoptr (BlProject) project = bl_project_new_from_art (art, &options, NULL, NULL);

  if (project != NULL)
    use_project (project);
  return TRUE;
}

static gboolean
read_palette (const BlFuzzTarget *target, GBytes *input, GError **error)
{
  BlPalette palette;

  return bl_palette_parse (input, "input", &palette, NULL, error);
}

static gboolean
read_script (const BlFuzzTarget *target, GBytes *input, GError **error)
{
  g_autoptr (BlScript) script = bl_script_parse (input, error);

  return script != NULL;
}

static gboolean
read_sound (const BlFuzzTarget *target, GBytes *input, GError **error)
{
  g_autoptr (BlSound) sound = bl_sound_read ("input", NULL, error);

  if (sound == NULL)
    return FALSE;

  g_autoptr (BlProject) project = bl_test_rule_project ();

  if (!bl_is_sound_file ("input"))
    g_error ("a sound that can be read is not recognised");
  bl_project_add_sound (project, sound, NULL);
  use_project (project);
  g_bytes_unref (sound->kind == BL_SOUND_EFFECT ? bl_bake_effect_samples (sound)
                                                : bl_bake_tune (sound, NULL, NULL));
  return TRUE;
}

static gboolean
import (const BlFuzzTarget *target, GBytes *input, GError **error)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlProject) project = bl_import (target->entry, NULL, task, error);

  if (project != NULL)
    use_project (project);
  return project != NULL;
}

const BlFuzzTarget bl_fuzz_targets[] = {
  { "aseprite", read_picture, bl_aseprite_recognise },
  { "bmp", read_picture, bl_bmp_recognise },
  { "gif", read_picture, bl_gif_recognise },
  { "iff", read_picture, bl_iff_recognise },
  { "pcx", read_picture, bl_pcx_recognise },
  { "png", read_picture, bl_png_recognise },
  { "palette", read_palette },
  { "script", read_script },
  { "effect", read_sound },
  { "module", read_sound },
  { "rules", bl_fuzz_rules },
  { "project", import, .entry = "input" },
  { "tiled", import, .entry = "input" },
  { "tileset", import, .entry = "uses-tileset.tmx" },
  { "template", import, .entry = "uses-template.tmx" },
  { "ldtk", import, .entry = "input" },
  { "ldtk-level", import, .entry = "uses-level.ldtk" },
};

const int bl_fuzz_target_count = G_N_ELEMENTS (bl_fuzz_targets);

gboolean
bl_fuzz_run (const BlFuzzTarget *target, GBytes *input)
{
  g_autoptr (GError) error = NULL;

  write_file ("input", input);

  gboolean is_read = target->read (target, input, &error);

  if (is_read != (error == NULL))
    g_error ("the result and the error disagree");
  return is_read;
}
