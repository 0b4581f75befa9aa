/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The body of a form that brings a picture in: its settings, the picture with the grid over it, and the
 * palette that would result. */
#pragma once

#include "core/edit/art/art-import.h"
#include "ui/widgets/form.h"

#define BL_TYPE_ART_IMPORTER (bl_art_importer_get_type ())
G_DECLARE_FINAL_TYPE (BlArtImporter, bl_art_importer, BL, ART_IMPORTER, GtkGrid)

/* Adds itself to the form. The art will be added to `base`. It emits "changed" when a setting has. */
BlArtImporter *bl_art_importer_new (BlForm *form, const BlProject *base, const BlHardware *hardware);

/* Returns the grid of fields beside the picture. The form adds its own fields, and calls the second function
 * where the art's settings should go. */
GtkGrid *bl_art_importer_get_fields (BlArtImporter *importer);
void bl_art_importer_add_settings (BlArtImporter *importer);

/* Copies the art. */
void bl_art_importer_set_art (BlArtImporter *importer, const BlArt *art, BlArtOptions options);
void bl_art_importer_set_hardware (BlArtImporter *importer, const BlHardware *hardware);
BlArtOptions bl_art_importer_get_options (BlArtImporter *importer);

/* Call this from the form's accept function. It returns `base` with any art added. While that is still being
 * worked out it returns NULL, and accepts the form again later. */
const BlProject *bl_art_importer_finish (BlArtImporter *importer, const BlProject *base);
