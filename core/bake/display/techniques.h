/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The means that the bake chose for a level, and those that it could not take, for `check` and the Budget
 * panel to tell. */
#pragma once

#include <glib.h>

typedef enum
{
  BL_TECHNIQUE_DISPLAY, /* the playfields, their bitplanes and the fetch */
  BL_TECHNIQUE_HALF_BRITE,
  BL_TECHNIQUE_SPRITE_BACKDROP,
  BL_TECHNIQUE_LINE_SCROLL,
  BL_TECHNIQUE_SPRITES,
  BL_TECHNIQUE_COLOUR_RELOADS,
  BL_TECHNIQUE_SPEED,
  BL_TECHNIQUE_VIDEO,
} BlTechnique;

typedef struct
{
  BlTechnique technique;
  gboolean is_used; /* if not, the level would gain by it, and the text says what would make it possible */
  char *text;       /* whole sentences, translated, which name the layers or the actors */
} BlTechniqueNote;

/* Returns an empty array of BlTechniqueNote. */
GArray *bl_technique_notes_new (void);

/* Keeps the notes in the order of their techniques. */
void bl_technique_notes_add (GArray *notes, BlTechnique technique, gboolean is_used, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

void bl_technique_notes_remove (GArray *notes, BlTechnique technique);
