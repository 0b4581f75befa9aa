/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/text-box.h"

#define SHOWING_KEY "bl-is-showing"
#define TYPED_KEY "bl-typed" /* the project after the last key */
#define MARGIN 4

typedef struct
{
  void (*changed) (GtkWidget *box, gpointer data);
  GtkWidget *box;
  gpointer data;
} Watch;

static GtkTextBuffer *
get_buffer (GtkWidget *box)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (box));
}

static void
buffer_changed (GObject *buffer, const Watch *watch)
{
  if (g_object_get_data (buffer, SHOWING_KEY) == NULL)
    watch->changed (watch->box, watch->data);
}

void
bl_text_box_end_step (GtkWidget *box)
{
  g_object_set_data (G_OBJECT (box), TYPED_KEY, NULL);
}

GtkWidget *
bl_text_box_new (GCallback changed, gpointer data)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "left-margin",
                    MARGIN, "right-margin", MARGIN, "top-margin", MARGIN, "bottom-margin", MARGIN, NULL);
  Watch *watch = g_memdup2 (&(Watch){ (void (*) (GtkWidget *, gpointer)) changed, box, data }, sizeof *watch);

  /* Ctrl+Z then goes on to the project's history. */
  gtk_text_buffer_set_enable_undo (get_buffer (box), FALSE);
  g_object_set_data_full (G_OBJECT (get_buffer (box)), "bl-watch", watch, g_free);
  g_signal_connect (get_buffer (box), "changed", G_CALLBACK (buffer_changed), watch);
  g_signal_connect (box, "notify::has-focus", G_CALLBACK (bl_text_box_end_step), NULL);
  return box;
}

char *
bl_text_box_dup_text (GtkWidget *box)
{
  char *text;

  g_object_get (get_buffer (box), "text", &text, NULL);
  return text;
}

void
bl_text_box_show (GtkWidget *box, const char *text)
{
  g_autofree char *shown = bl_text_box_dup_text (box);

  if (g_str_equal (shown, text))
    return;
  bl_text_box_end_step (box);
  g_object_set_data (G_OBJECT (get_buffer (box)), SHOWING_KEY, box);
  gtk_text_buffer_set_text (get_buffer (box), text, -1);
  g_object_set_data (G_OBJECT (get_buffer (box)), SHOWING_KEY, NULL);
}

BlProject *
bl_text_box_begin (GtkWidget *box, BlDocument *document, const char *label)
{
  if (g_object_get_data (G_OBJECT (box), TYPED_KEY) != bl_document_get_project (document))
    return bl_document_begin (document, label);
  bl_document_amend (document);
  return bl_document_restart (document);
}

void
bl_text_box_commit (GtkWidget *box, BlDocument *document)
{
  g_object_set_data_full (G_OBJECT (box), TYPED_KEY, bl_shared_ref (bl_document_get_project (document)),
                          (GDestroyNotify) bl_shared_unref);
  bl_document_commit (document);
}
