/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A field for several lines of text, whose every change goes straight into the project. */
#pragma once

#include "core/edit/document.h"

#include <gtk/gtk.h>

/* Calls `void changed (GtkWidget *box, gpointer data)` after each change by the user. */
GtkWidget *bl_text_box_new (GCallback changed, gpointer data);

char *bl_text_box_dup_text (GtkWidget *box);

/* Leaves the cursor alone if the text is the same. */
void bl_text_box_show (GtkWidget *box, const char *text);

/* These open and end a command for the box's whole text. What is typed without leaving the box is one undo
 * step, which starts afresh with each key, so a half-typed word leaves nothing behind. */
BlProject *bl_text_box_begin (GtkWidget *box, BlDocument *document, const char *label);
void bl_text_box_commit (GtkWidget *box, BlDocument *document);

/* Call this when the box turns to the text of something else. */
void bl_text_box_end_step (GtkWidget *box);
