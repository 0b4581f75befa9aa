/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds a picture to a snapshot of a project on another thread, to show the result before it is accepted. */
#pragma once

#include "core/edit/art/art-import.h"
#include "ui/shell/job.h"

typedef struct
{
  BlProject *base;
  BlArt *art;
  BlArtOptions options;
  BlProject *result;  /* NULL if the options do not suit the picture */
  BlProject *picture; /* its last sheet is all of the picture, with its transparency and merged colours; may
                         be NULL */
} BlArtDryRun;

/* Starts a dry run, and calls `finish` with the outcome. */
BlJob *bl_art_dry_run_start (const BlProject *base, const BlArt *art, BlArtOptions options, gpointer owner,
                             void (*finish) (gpointer owner, const BlArtDryRun *dry_run, BlJob *job));

/* Describes what the result has gained, and what its colours mean for that machine. */
char *bl_art_dry_run_describe (const BlProject *base, const BlProject *result, const BlHardware *hardware);
