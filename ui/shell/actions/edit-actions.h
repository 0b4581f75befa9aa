/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Undo and Redo, with their labels for the menu and the toolbar. */
#pragma once

#include "core/edit/document.h"

/* These return a label such as "Undo Paint", or just "Undo" when there is nothing to undo. */
char *bl_describe_undo (BlDocument *document);
char *bl_describe_redo (BlDocument *document);
