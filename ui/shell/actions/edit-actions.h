/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/edit/document.h"

/* Such as "Undo Paint", or just "Undo" when there is nothing to undo. */
char *bl_describe_undo (BlDocument *document);
char *bl_describe_redo (BlDocument *document);
