/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The mistakes in a project's rules. They are looked for in the background when the edits pause. It emits
 * "checked" after each search. */
#pragma once

#include "core/model/game/rules/rule-check.h"
#include "ui/shell/editor-state.h"

#define BL_TYPE_MISTAKE_WATCH (bl_mistake_watch_get_type ())
G_DECLARE_FINAL_TYPE (BlMistakeWatch, bl_mistake_watch, BL, MISTAKE_WATCH, GObject)

/* Returns the state's one watch. */
BlMistakeWatch *bl_editor_get_mistake_watch (BlEditorState *state);

/* These return the BlRuleMistake records and the counters' names that the last search found, or NULL before
 * the first. */
const GArray *bl_mistake_watch_get_mistakes (BlMistakeWatch *watch);
const GPtrArray *bl_mistake_watch_get_counters (BlMistakeWatch *watch);
