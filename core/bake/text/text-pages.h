/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lays text out as the words that core/engine/pack/pack-text.h describes. */
#pragma once

#include "core/bake/text/typesetter.h"

/* The cells of a dialogue box. */
typedef struct
{
  int columns;
  int rows;
} BlBoxSize;

/* Returns the size of the boxes on a screen. If they can, they cover no more than a third of the view, which
 * leaves a hero in its middle in sight. */
BlBoxSize bl_box_size_on_screen (const BlProject *project, int width, int height);

/* Returns the size that fits all of the project's screens. Every machine uses it, so that a message has the
 * same pages everywhere, and one recording serves them all. */
BlBoxSize bl_project_box_size (const BlProject *project);

/* Returns a message's words: its rows, and then its pages. */
GArray *bl_lay_out_message (BlTypesetter *typesetter, const char *text, BlBoxSize size, gboolean is_centred);

/* A card's box has one page of centred lines, and is made for its own screen. */
BlBoxSize bl_card_box_size (const BlSettings *screen);
GArray *bl_lay_out_card_box (BlTypesetter *typesetter, const char *text, BlBoxSize size);

typedef struct
{
  GArray *page;   /* words */
  GArray *fields; /* words */
  guint field_count;
  int columns;
} BlStatusLayout;

/* Lays out a status bar, and leaves out what does not fit. */
BlStatusLayout bl_lay_out_status_bar (BlTypesetter *typesetter, const char *text, int screen_width);
void bl_status_layout_clear (BlStatusLayout *layout);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlStatusLayout, bl_status_layout_clear)
