/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks what the names in an imported map mean. */
#pragma once

#include "ui/shell/window.h"

void bl_window_map_names (BlWindow *window);

/* The texts are marked with N_(). */
typedef struct
{
  const char *title;
  const char *accept;
  const char *note;
  void (*answered) (BlWindow *window, const BlProperties *changed, gpointer data); /* `changed` may be NULL */
  GDestroyNotify free; /* of the data, however the dialog ends; or NULL */
} BlMappingQuestion;

/* Asks about the names in `project`, which need not be the window's. The question must outlive the dialog. */
void bl_window_ask_for_mappings (BlWindow *window, const BlMappingQuestion *question,
                                 const BlProject *project, gpointer data);
