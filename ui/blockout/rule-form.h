/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The controls for one rule of the current auto-tiler. Each change goes straight into the project. */
#pragma once

#include "core/model/blockout/auto-tiler.h"
#include "ui/shell/editor-state.h"

#include <gtk/gtk.h>

#define BL_TYPE_RULE_FORM (bl_rule_form_get_type ())
G_DECLARE_FINAL_TYPE (BlRuleForm, bl_rule_form, BL, RULE_FORM, GtkBox)

BlRuleForm *bl_rule_form_new (BlEditorState *state);

/* Shows the rule of that index as it is now. For -1 the form is disabled. */
void bl_rule_form_show (BlRuleForm *form, int index);

/* Returns a picture of the rule's prefab or first tile, or NULL if it has neither. */
GdkTexture *bl_rule_result_picture_new (const BlProject *project, const BlAutoRule *rule, int side);
