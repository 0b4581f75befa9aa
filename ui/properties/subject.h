/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the Properties and Rules panels show: the selected objects, the chosen actor type, or the current
 * layer, level, tile or tileset. */
#pragma once

#include "core/edit/properties/property-owner.h"
#include "ui/shell/editor-state.h"

BlOwnerKind bl_editor_get_subject (BlEditorState *state);

/* Going from a selected object to the kind BL_OWNER_TYPE chooses that object's type. */
void bl_editor_set_subject (BlEditorState *state, BlOwnerKind kind);

/* Returns the type that is chosen in the Actors panel, which may be a stock one, or NULL. */
const BlActorType *bl_editor_chosen_type (BlEditorState *state);

/* This also makes it the subject. */
void bl_editor_choose_type (BlEditorState *state, const char *name);

/* Returns a BlOwner for each current thing of that kind. Only objects can be several. */
GArray *bl_editor_list_owners (BlEditorState *state, BlOwnerKind kind);

char *bl_editor_describe_owners (BlEditorState *state, const GArray *owners);
