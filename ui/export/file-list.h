/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files that a profile would write, with their sizes, worked out in the background. */
#pragma once

#include "core/model/project/project.h"

#include <gtk/gtk.h>

#define BL_TYPE_FILE_LIST (bl_file_list_get_type ())
G_DECLARE_FINAL_TYPE (BlFileList, bl_file_list, BL, FILE_LIST, GtkBox)

BlFileList *bl_file_list_new (void);
void bl_file_list_show (BlFileList *list, const BlProject *project, const char *origin,
                        const BlExportProfile *profile);
