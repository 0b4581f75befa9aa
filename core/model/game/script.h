/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A recorded play-through: a GArray of BlScriptLine. */
#pragma once

#include <glib.h>

/* The keys of a line are bits in this order, which is also the engine's. */
#define BL_SCRIPT_KEY_NAMES                                                                                  \
  {                                                                                                          \
    "left", "right", "up", "down", "fire"                                                                    \
  }

/* This is about five hours. */
#define BL_MAX_SCRIPT_FRAMES 1000000

typedef struct
{
  guint frames;
  guint keys;
} BlScriptLine;

typedef GArray BlScript;

BlScript *bl_script_new (void);

/* Appends a line, or makes the last one longer if it has the same keys. */
void bl_script_append (BlScript *script, guint frames, guint keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlScript, g_array_unref)
