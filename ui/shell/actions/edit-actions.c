/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/actions/edit-actions.h"

#include "ui/shell/actions/action.h"

#include <glib/gi18n.h>

char *
bl_describe_undo (BlDocument *document)
{
  const char *label = bl_document_get_undo_label (document);

  return label == NULL ? g_strdup (_ ("Undo")) : g_strdup_printf (_ ("Undo %s"), label);
}

char *
bl_describe_redo (BlDocument *document)
{
  const char *label = bl_document_get_redo_label (document);

  return label == NULL ? g_strdup (_ ("Redo")) : g_strdup_printf (_ ("Redo %s"), label);
}

static void
undo (BlWindow *window)
{
  bl_document_undo (bl_window_get_document (window));
}

static void
redo (BlWindow *window)
{
  bl_document_redo (bl_window_get_document (window));
}

static gboolean
can_undo (BlWindow *window)
{
  return bl_document_get_undo_label (bl_window_get_document (window)) != NULL;
}

static gboolean
can_redo (BlWindow *window)
{
  return bl_document_get_redo_label (bl_window_get_document (window)) != NULL;
}

const BlAction bl_edit_actions[] = {
  { "undo", { "<Control>z" }, undo, .is_enabled = can_undo },
  { "redo", { "<Control><Shift>z", "<Control>y" }, redo, .is_enabled = can_redo },
  { NULL },
};
