/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Copy-on-write parts.
 *
 * A project is a tree of counted parts. Whoever holds a reference holds a snapshot that never changes: a
 * writer goes down the tree with the *_edit functions, which copy each part that someone else also holds.
 * Undo steps, background work and views therefore share all that an edit left alone, and equal pointers mean
 * equal content.
 *
 * A pointer from an *_edit function may be written through only until the next snapshot is taken. */
#pragma once

#include <glib.h>

typedef struct
{
  gsize size;
  void (*adopt) (gpointer copy); /* makes a bytewise copy own what it points to; may be NULL */
  void (*clear) (gpointer part); /* may be NULL */
} BlSharedClass;

/* The first member of every part. */
typedef struct
{
  gatomicrefcount references;
  const BlSharedClass *class;
} BlShared;

gpointer bl_shared_new (const BlSharedClass *class);
gpointer bl_shared_copy (gconstpointer part);

/* Both accept NULL. */
gpointer bl_shared_ref (gconstpointer part);
void bl_shared_unref (gconstpointer part);

/* `slot` is the address of a pointer to a part. Returns that part, replaced first by a copy if it is shared.
 */
gpointer bl_shared_edit (gpointer slot);

/* Makes the pointer at `slot` hold a reference to `part` instead. Either may be NULL. */
void bl_shared_set (gpointer slot, gconstpointer part);

/* Makes an array that owns a reference to each part in it. */
GPtrArray *bl_shared_list_new (void);
GPtrArray *bl_shared_list_copy (GPtrArray *list);

/* Whether two such arrays hold the very same parts, in the same order. */
gboolean bl_shared_list_equal (const GPtrArray *a, const GPtrArray *b);

/* Replaces an owned string by a copy of `text`. */
void bl_set_string (char **slot, const char *text);
