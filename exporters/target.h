/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An export, and the targets that it can be made for. Each target is a row of the table in targets.h. */
#pragma once

#include "core/bake/game-packs.h"
#include "core/base/task.h"
#include "core/engine/pack/features.h"
#include "core/model/game/script.h"
#include "exporters/option.h"
#include "exporters/output.h"

typedef struct
{
  const BlProject *project;
  int level;                   /* an index, or BL_ALL_LEVELS */
  BlSettings settings;         /* overrides the project's */
  const BlScript *script;      /* or NULL */
  const BlProperties *options; /* values for the target's own options */
  const char *path;            /* where it will be written, or NULL */
  GPtrArray **bakes;           /* or NULL: gets a reference to what bl_export_bake_packs() returns */
  gboolean is_kit;             /* the levels are for a game with code of its own */
  gboolean wants_checksums;    /* for tests: the player reports checksums of all frames of the script */
  gboolean spares_code;        /* as in BlGame */

  /* If not NULL, the first level starts with the hero's foot at this pixel or, without a hero, the screen's
   * top left corner. */
  const BlPoint *start;

  const char *project_path; /* or NULL; it names a game that has no name of its own */

  /* A target's `build` always finds PAL in the settings. This is the standard that was chosen, or else 0. */
  BlVideo shown_video;
} BlExport;

/* How much of one of a machine's limited things an export takes. */
typedef struct
{
  char *level;      /* the level's name, or NULL for the export as a whole */
  const char *id;   /* for programs, such as "chip-memory" */
  const char *name; /* translated, such as "chip memory" */
  const char *unit; /* translated, such as "bytes" */
  gint64 used;
  gint64 limit;
  const char *advice; /* translated: what to do if it is exceeded; or NULL */
} BlCost;

/* An array of BlCost. */
typedef GArray BlBudget;

BlBudget *bl_budget_new (void);
void bl_budget_add (BlBudget *budget, const char *level, BlCost cost);

/* Returns the first cost that is over its limit, or NULL. */
const BlCost *bl_budget_find_excess (const BlBudget *budget);

/* Fails, naming the first cost that is over its limit. */
gboolean bl_budget_check (const BlBudget *budget, GError **error);

typedef struct
{
  const char *name;  /* as --target takes it */
  const char *label; /* marked with N_() */
  BlMachine machine; /* read it through bl_target_get_machine() */
  /* The output file's extension, with the dot, or NULL if the target writes a folder. Any other files are
   * written beside the output file. */
  const char *extension;

  /* Adds every cost to `budget`, over its limit or not, and the files to `output`. Where a cost is over its
   * limit it need not add the files. Fails only for other causes. */
  gboolean (*build) (const BlExport *export, BlOutput *output, BlBudget *budget, BlTask *task,
                     GError **error);

  /* Returns the command that runs the export at `path` in the target's emulator, as that hardware. It is NULL
   * in a target that has none. `scratch` is an empty folder for the emulator's configuration, which is kept
   * until the emulator ends; the command is started in it. Fails with BL_ERROR_NO_EMULATOR, saying what to
   * install, if the emulator is missing. */
  GStrv (*emulator_command) (const BlHardware *hardware, const char *path, const char *scratch,
                             GError **error);

  /* Removes the stale files of an earlier export, once `output` is in `folder`. May be NULL. */
  void (*tidy_folder) (const BlOutput *output, const char *folder, BlTask *task);

  const BlOption *const *options; /* NULL-terminated, or NULL */

  /* Returns whether a file's contents show that this target wrote it. A target with an extension must have
   * this if it writes files beside the one that is asked for. If it is NULL, a file is known by the notice at
   * the top of generated source. */
  gboolean (*recognise) (GBytes *contents);

  /* Returns whether a companion file is still as an export wrote it. With this, a target's files after the
   * first are companions, such as an icon, and their names are suffixes for the first one's. One that the
   * user has made or changed is left alone. */
  gboolean (*is_untouched_companion) (GBytes *contents);

  /* A subfolder, with its slash, from which the unedited files of earlier exports go. May be NULL. */
  const char *owned_folder;

  /* For a target that can stand for either machine, this takes the place of `machine`. */
  BlMachine (*choose_machine) (const BlExport *export);

  /* If this is set, Run has no emulator, and opens the export's file of this name in the user's browser. */
  const char *page;
} BlTarget;

/* This list ends with NULL. */
extern const BlTarget *const bl_targets[];

const BlTarget *bl_target_find (const char *name);

BlMachine bl_target_get_machine (const BlTarget *target, const BlExport *export);

static inline gboolean
bl_target_can_run (const BlTarget *target)
{
  return target->emulator_command != NULL || target->page != NULL;
}

/* Returns the target that Run uses for a machine. */
const BlTarget *bl_target_for_machine (BlMachine machine);

/* Takes a profile's options, and its level and settings where the export leaves them open. Returns the
 * profile's target. */
const BlTarget *bl_export_take_profile (BlExport *export, const BlExportProfile *profile, GError **error);

/* Returns the export's files. Fails if an option is not the target's, or if anything is over budget. */
BlOutput *bl_target_build (const BlTarget *target, const BlExport *export, BlTask *task, GError **error);

/* Writes the files to the export's path, and leaves other files of a folder alone. If one of them would
 * destroy work (see write-guard.h and export-record.h) or cannot be written, none is written. */
gboolean bl_target_write (const BlTarget *target, const BlExport *export, const BlOutput *output,
                          BlTask *task, GError **error);

/* Fails as bl_target_write() would to spare the user's work, but writes nothing. */
gboolean bl_target_check_path (const BlTarget *target, const BlExport *export, const BlOutput *output,
                               const BlTask *task, GError **error);

/* Returns the paths of the files that bl_target_write() writes, in an array that ends with NULL. */
GPtrArray *bl_target_list_paths (const BlTarget *target, const BlOutput *output, const char *path);

/* Builds the export, and writes it to `path`. */
gboolean bl_target_export (const BlTarget *target, const BlExport *export, const char *path, BlTask *task,
                           GError **error);

/* Bakes the export's levels, and then its title cards, for a machine. Returns an array of BlBake, indexed by
 * pack number. `first_pack` gets the number of the one to start with. */
GPtrArray *bl_export_bake_packs (const BlExport *export, BlMachine machine, guint *first_pack, BlTask *task,
                                 GError **error);

/* Returns the sound files that those bakes need: see bl_bake_sound_files(). */
GPtrArray *bl_export_bake_sounds (const BlExport *export, const GPtrArray *bakes, BlTask *task,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlBudget, g_array_unref)

/* Returns the game's name, as one line of UTF-8 that is never empty. It is the user's text. */
char *bl_export_game_name (const BlExport *export);

/* Returns the features that a player needs for those bakes. */
BlFeatures bl_export_find_features (const BlExport *export, const GPtrArray *bakes);

/* Returns the feature that a player with storage needs besides those, or 0 if the game keeps nothing. */
BlFeatures bl_export_find_saving (const BlExport *export);

/* Returns the hardware that the export's settings, or else the project's, choose for the machine. */
const BlHardware *bl_export_find_hardware (const BlExport *export, BlMachine machine);
