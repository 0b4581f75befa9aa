/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/document.h"

#include "core/edit/blockout/auto-tiling.h"

typedef struct
{
  char *label;
  BlProject *other; /* the project as it is once the command has been undone, or redone */
} Command;

struct _BlDocument
{
  GObject parent;
  BlProject *project;
  BlProject *saved;
  Command *open;
  BlProject *tiled; /* while a command is open: the last snapshot whose auto layers were up to date */
  GPtrArray *undo;
  GPtrArray *redo;
};

G_DEFINE_FINAL_TYPE (BlDocument, bl_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_command (gpointer data)
{
  Command *command = data;

  g_free (command->label);
  bl_shared_unref (command->other);
  g_free (command);
}

static void
bl_document_finalize (GObject *object)
{
  BlDocument *document = BL_DOCUMENT (object);

  bl_shared_unref (document->project);
  bl_shared_unref (document->saved);
  bl_shared_unref (document->tiled);
  g_clear_pointer (&document->open, free_command);
  g_ptr_array_unref (document->undo);
  g_ptr_array_unref (document->redo);
  G_OBJECT_CLASS (bl_document_parent_class)->finalize (object);
}

static void
bl_document_class_init (BlDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_document_finalize;
  changed_signal =
      g_signal_new ("changed", BL_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bl_document_init (BlDocument *document)
{
  document->undo = g_ptr_array_new_with_free_func (free_command);
  document->redo = g_ptr_array_new_with_free_func (free_command);
}

BlDocument *
bl_document_new (const BlProject *project)
{
  BlDocument *document = g_object_new (BL_TYPE_DOCUMENT, NULL);

  document->project = bl_shared_ref (project);
  document->saved = bl_shared_ref (project);
  return document;
}

const BlProject *
bl_document_get_project (BlDocument *document)
{
  return document->project;
}

BlProject *
bl_document_begin (BlDocument *document, const char *label)
{
  /* A key can start a command in the middle of a stroke. The stroke so far then becomes a step of its own. */
  if (document->open != NULL)
    bl_document_commit (document);
  document->open = g_new (Command, 1);
  document->open->label = g_strdup (label);
  document->open->other = bl_shared_ref (document->project);
  bl_shared_set (&document->tiled, document->project);
  return bl_document_edit (document);
}

BlProject *
bl_document_edit (BlDocument *document)
{
  g_return_val_if_fail (document->open != NULL, NULL);
  return bl_shared_edit (&document->project);
}

static void
update_auto_layers (BlDocument *document)
{
  bl_project_update_auto_layers (&document->project, document->tiled);
  bl_shared_set (&document->tiled, document->project);
}

void
bl_document_show (BlDocument *document)
{
  if (document->open != NULL)
    update_auto_layers (document);
  else
    bl_shared_set (&document->tiled, NULL);
  g_signal_emit (document, changed_signal, 0);
}

BlProject *
bl_document_restart (BlDocument *document)
{
  g_return_val_if_fail (document->open != NULL, NULL);
  bl_shared_set (&document->project, document->open->other);
  bl_shared_set (&document->tiled, document->project);
  return bl_document_edit (document);
}

BlProject *
bl_document_amend (BlDocument *document)
{
  g_return_val_if_fail (bl_document_get_undo_label (document) != NULL, NULL);
  document->open = g_ptr_array_steal_index (document->undo, document->undo->len - 1);
  bl_shared_set (&document->tiled, document->project);
  return bl_document_edit (document);
}

void
bl_document_replace (BlDocument *document, const char *label, const BlProject *project)
{
  bl_document_begin (document, label);
  bl_shared_set (&document->project, project);
  bl_document_commit (document);
}

void
bl_document_commit (BlDocument *document)
{
  g_return_if_fail (document->open != NULL);
  update_auto_layers (document);
  g_ptr_array_add (document->undo, g_steal_pointer (&document->open));
  g_ptr_array_set_size (document->redo, 0);
  bl_document_show (document);
}

void
bl_document_cancel (BlDocument *document)
{
  g_return_if_fail (document->open != NULL);
  bl_shared_set (&document->project, document->open->other);
  g_clear_pointer (&document->open, free_command);
  bl_document_show (document);
}

void
bl_document_end (BlDocument *document, gboolean has_changed)
{
  if (has_changed)
    bl_document_commit (document);
  else
    bl_document_cancel (document);
}

gboolean
bl_document_is_editing (BlDocument *document)
{
  return document->open != NULL;
}

static const char *
last_label (BlDocument *document, GPtrArray *commands)
{
  if (document->open != NULL || commands->len == 0)
    return NULL;
  return ((Command *) commands->pdata[commands->len - 1])->label;
}

const char *
bl_document_get_undo_label (BlDocument *document)
{
  return last_label (document, document->undo);
}

const char *
bl_document_get_redo_label (BlDocument *document)
{
  return last_label (document, document->redo);
}

static void
move_last_command (BlDocument *document, GPtrArray *from, GPtrArray *to)
{
  if (last_label (document, from) == NULL)
    return;

  Command *command = g_ptr_array_steal_index (from, from->len - 1);
  BlProject *project = command->other;

  command->other = document->project;
  document->project = project;
  g_ptr_array_add (to, command);
  bl_document_show (document);
}

void
bl_document_undo (BlDocument *document)
{
  move_last_command (document, document->undo, document->redo);
}

void
bl_document_redo (BlDocument *document)
{
  move_last_command (document, document->redo, document->undo);
}

void
bl_document_mark_saved (BlDocument *document, const BlProject *snapshot)
{
  bl_shared_set (&document->saved, snapshot);
  bl_document_show (document);
}

gboolean
bl_document_is_modified (BlDocument *document)
{
  return document->project != document->saved;
}
