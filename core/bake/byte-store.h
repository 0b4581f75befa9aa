/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Interns strings of bytes: it keeps each once, and numbers them in the order that they first come. */
#pragma once

#include <glib.h>

typedef struct BlByteStore BlByteStore;

BlByteStore *bl_byte_store_new (void);
void bl_byte_store_free (BlByteStore *store);

/* Returns the number of the bytes. It equals the count before the call if they are new. */
guint bl_byte_store_add (BlByteStore *store, gconstpointer bytes, gsize size);

guint bl_byte_store_count (const BlByteStore *store);

/* `size` may be NULL. */
gconstpointer bl_byte_store_get (const BlByteStore *store, guint number, gsize *size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlByteStore, bl_byte_store_free)
