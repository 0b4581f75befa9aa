/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A recorded play-through. */
#pragma once

#include <glib.h>

/* The keys of a line are bits in this order, which is also the engine's. */
#define BL_SCRIPT_KEY_NAMES                                                                                  \
  {                                                                                                          \
    "left", "right", "up", "down", "fire", "fire2", "pause"                                                  \
  }

/* This is about five hours. */
#define BL_MAX_SCRIPT_FRAMES 1000000

typedef struct
{
  guint frames;
  guint keys;
} BlScriptLine;

typedef struct
{
  GArray *lines; /* BlScriptLine */

  /* Its frames are game steps, so it holds for every machine. Otherwise they are the machine's pictures. */
  gboolean counts_steps;
} BlScript;

/* The script is empty, and counts pictures. */
BlScript *bl_script_new (void);
BlScript *bl_script_copy (const BlScript *script);
void bl_script_free (BlScript *script);

/* Returns the frames of all lines together. */
guint bl_script_count_frames (const BlScript *script);

/* Keeps only the first `frames`. */
void bl_script_cut (BlScript *script, guint frames);

/* Appends a line, or makes the last one longer if it has the same keys. */
void bl_script_append (BlScript *script, guint frames, guint keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlScript, bl_script_free)
