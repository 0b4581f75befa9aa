/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a designer's text, with its codes in braces, and gathers the glyphs that it needs.
 *
 * Nothing fails here. A code that means nothing is shown as it was typed, a character that the font lacks
 * gets a stand-in, and both are noted as problems. */
#pragma once

#include "core/base/task.h"
#include "core/engine/pack/pack-text.h"
#include "core/model/text/game-text.h"

typedef enum
{
  BL_ITEM_GLYPH,
  BL_ITEM_SPACE, /* where a line may break */
  BL_ITEM_FIELD,
  BL_ITEM_LINE_BREAK,
  BL_ITEM_PAGE_BREAK,
  BL_ITEM_CENTRE,
  BL_ITEM_RIGHT,
} BlTextItemKind;

typedef struct
{
  BlTextItemKind kind;
  int width; /* in cells */
  guint16 glyph;
  BlPackField field;
} BlTextItem;

typedef enum
{
  BL_TEXT_IN_STATUS_BAR,
  BL_TEXT_IN_BOX,
  BL_TEXT_ON_CARD,
} BlTextPlace;

typedef struct
{
  const BlProject *project;
  GArray *glyphs;      /* BlGlyph, by number */
  gboolean is_full;    /* some glyph found no room, and shows as a blank */
  GPtrArray *problems; /* translated sentences */
  GArray *missing;     /* gunichar */
  GPtrArray *counters; /* their names, once a text has needed them */
} BlTypesetter;

/* The project must outlive it. */
BlTypesetter *bl_typesetter_new (const BlProject *project);
void bl_typesetter_free (BlTypesetter *typesetter);

/* Returns the BlTextItem records of a text. */
GArray *bl_typesetter_read (BlTypesetter *typesetter, const char *text, BlTextPlace place);

/* Returns the number of the first of these glyphs, which the others follow. */
guint16 bl_typesetter_add_glyphs (BlTypesetter *typesetter, const BlGlyph *glyphs, guint count);

/* The same problem is kept once. */
void bl_typesetter_complain (BlTypesetter *typesetter, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Warns of all the problems so far, the missing characters too. `place` comes before each, unless it is NULL.
 */
void bl_typesetter_warn (const BlTypesetter *typesetter, BlTask *task, const char *place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTypesetter, bl_typesetter_free)
