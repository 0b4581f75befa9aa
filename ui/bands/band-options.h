/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The band tool's part of the option bar: the chosen band's factors, or the offer of a repeat. */
#pragma once

#include "ui/shell/editor-state.h"

#include <gtk/gtk.h>

GtkWidget *bl_band_options_new (BlEditorState *state);
