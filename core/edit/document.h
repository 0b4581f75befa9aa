/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A project being edited, with its history.
 *
 * A command is whatever happens between begin and commit. It is kept as the snapshots before and after it, so
 * every edit can be undone, exactly, without code of its own for that. Emits "changed" whenever the project,
 * or whether it is modified, may have changed; a view compares its last snapshot with the new one.
 *
 * Auto layers are brought up to date, as part of the command, whenever it is shown or committed. */
#pragma once

#include "core/model/project/project.h"

#include <glib-object.h>

#define BL_TYPE_DOCUMENT (bl_document_get_type ())
G_DECLARE_FINAL_TYPE (BlDocument, bl_document, BL, DOCUMENT, GObject)

/* Takes a reference to the project, which counts as saved. */
BlDocument *bl_document_new (const BlProject *project);

/* The project is valid until the next edit. Take a reference to keep it as a snapshot. */
const BlProject *bl_document_get_project (BlDocument *document);

/* Opens a command and returns the project to change. `label` is what follows "Undo" in the menu. */
BlProject *bl_document_begin (BlDocument *document, const char *label);

/* Shows an open command's changes so far, as during a stroke. After it, ask again for the project to change.
 */
void bl_document_show (BlDocument *document);
BlProject *bl_document_edit (BlDocument *document);

/* Takes back the open command's changes so far and leaves it open, as a dragged rectangle needs. */
BlProject *bl_document_restart (BlDocument *document);

/* Opens the last command again, so that all of a slider's moves are one step. There must be one to undo. */
BlProject *bl_document_amend (BlDocument *document);

/* Makes one command of replacing the project by one that was computed from a snapshot of it. */
void bl_document_replace (BlDocument *document, const char *label, const BlProject *project);

void bl_document_commit (BlDocument *document);
void bl_document_cancel (BlDocument *document);

/* Commits the open command, or cancels it if it has changed nothing. */
void bl_document_end (BlDocument *document, gboolean has_changed);

gboolean bl_document_is_editing (BlDocument *document);

/* These return the label of the command to undo or redo, or NULL if there is none or one is open. */
const char *bl_document_get_undo_label (BlDocument *document);
const char *bl_document_get_redo_label (BlDocument *document);
void bl_document_undo (BlDocument *document);
void bl_document_redo (BlDocument *document);

/* `snapshot` is what was written, which may be older than the project by now; NULL if nothing is saved. */
void bl_document_mark_saved (BlDocument *document, const BlProject *snapshot);
gboolean bl_document_is_modified (BlDocument *document);
