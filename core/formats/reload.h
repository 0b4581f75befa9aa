/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the source of a tileset or a sound again, and keeps the project in step with it. */
#pragma once

#include "core/base/task.h"
#include "core/model/project/project.h"

/* Gives the tileset at `index` the picture at `path`, with the same transparency as its last one, and makes
 * that its source.
 *
 * Tiles keep their ids and their boxes, and new boxes of the grid get new ids. A smaller picture is padded. A
 * colour that the source had before goes to the entry that it has become since. A colour that only this
 * tileset used and that the picture no longer has gives its entry to a new one, so the palette does not grow
 * with each reload. What was painted in the project stays: see
 * paint-merge.h. A failure changes nothing. */
gboolean bl_tileset_load_source (BlProject *project, guint index, const char *path, BlTask *task,
                                 GError **error);

/* Writes the tileset's sheet as a PNG, and makes that its source. */
gboolean bl_tileset_save_source (BlProject *project, guint index, const char *path, GError **error);

/* Writes what was painted on the tileset into its source, which it must have. If that has changed, it is
 * reloaded first. BL_ERROR_UNSUPPORTED says that a PNG would do. After a failure the file is as it was, and
 * the project must be thrown away. */
gboolean bl_tileset_write_back (BlProject *project, guint index, BlTask *task, GError **error);

/* Gives each tileset that lacks them its source's colours, if that file is still as it was last read. Call it
 * on a project that will be edited or saved. */
void bl_project_note_source_colours (BlProject *project);

/* Gives a sound, which may be a stock effect, the data in that file, and makes that its source. It keeps its
 * settings: see bl_project_replace_sound(). */
gboolean bl_sound_load_source (BlProject *project, BlSoundKind kind, const char *name, const char *path,
                               BlTask *task, GError **error);

/* Reloads each tileset whose source has changed, or with `is_forced` each that has one. A source that is
 * missing or damaged only gets a warning. Returns how many tilesets look different now. */
guint bl_project_reload_sources (BlProject *project, gboolean is_forced, BlTask *task);

/* Does the same for the sounds, and returns how many have other data now. */
guint bl_project_reload_sounds (BlProject *project, gboolean is_forced, BlTask *task);
